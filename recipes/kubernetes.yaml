# A sweep as a Kubernetes Indexed Job. It needs a ReadWriteMany claim named fray-sweep that holds a Linux
# build of sandbox and the scenario, so there is no image to build. Edit the sweep's flags below, then:
#
#   kubectl apply -f recipes/kubernetes.yaml
#   kubectl wait --for=condition=complete --timeout=24h job/fray-sweep
#   sandbox merge shard-*.json --output csv      # wherever the claim is mounted
#
# A pod that fails or is evicted is replaced, and goes on from its progress file.
apiVersion: batch/v1
kind: Job
metadata:
  name: fray-sweep
spec:
  completionMode: Indexed
  completions: 16 # keep SHARDS equal to this
  parallelism: 8
  backoffLimit: 16
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: shard
          image: busybox:1.37
          workingDir: /sweep
          env:
            - {name: SHARDS, value: "16"}
          command:
            - sh
            - -c
            - >-
              exec ./sandbox sweep duel --runs 1000000 --vary skills.spear-thrust.damage=14..26:2
              --workers 4 --shard "$JOB_COMPLETION_INDEX/$SHARDS"
              --resume "progress-$JOB_COMPLETION_INDEX.json"
              --output json > "shard-$JOB_COMPLETION_INDEX.json"
          resources:
            requests: {cpu: "4", memory: 512Mi}
          volumeMounts:
            - {name: sweep, mountPath: /sweep}
      volumes:
        - name: sweep
          persistentVolumeClaim: {claimName: fray-sweep}
