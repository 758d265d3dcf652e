# A sweep as a Kubernetes Indexed Job. It needs a ReadWriteMany claim named fray-sweep that holds a Linux
# build of sandbox and the scenario, so there is no image to build. Edit the sweep's flags below, then:
#
#   kubectl apply -f recipes/kubernetes.yaml
#   kubectl wait --for=condition=complete --timeout=24h job/fray-sweep
#   sandbox merge shard-*.json --output csv      # wherever the claim is mounted
#
# A pod that fails or is evicted is replaced, and goes on from its progress file. A shard takes its name only
# once it is whole, so neither a failure nor a second pod for one index can spoil it. It needs Kubernetes 1.29.
apiVersion: batch/v1
kind: Job
metadata:
  name: fray-sweep
spec:
  completionMode: Indexed
  completions: 16 # keep SHARDS equal to this
  parallelism: 8
  backoffLimitPerIndex: 3
  podFailurePolicy:
    rules:
      - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]} # an eviction uses up no retry
      - {action: FailJob, onExitCodes: {operator: In, values: [2]}} # a mistyped flag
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
            - |
              part=$(mktemp part-XXXXXX) || exit
              ./sandbox sweep duel --runs 1000000 --vary skills.spear-thrust.damage=14..26:2 \
                --workers 4 --shard "$JOB_COMPLETION_INDEX/$SHARDS" \
                --resume "progress-$JOB_COMPLETION_INDEX.json" --output json >"$part" &
              trap 'kill $!; wait $!; rm -f "$part"; exit 130' TERM
              wait $! || { status=$?; rm -f "$part"; exit "$status"; }
              chmod a+r "$part" && mv "$part" "shard-$JOB_COMPLETION_INDEX.json"
          resources:
            requests: {cpu: "4", memory: 512Mi}
          volumeMounts:
            - {name: sweep, mountPath: /sweep}
      volumes:
        - name: sweep
          persistentVolumeClaim: {claimName: fray-sweep}
