#!/usr/bin/env bash
# Submits a sweep as a Slurm job array, and a job that merges it into DIRECTORY/sweep.csv and sweep.html.
#
#   recipes/slurm.sh DIRECTORY SHARDS FILE [flags of sandbox sweep...]
#
# DIRECTORY, FILE and the program (SANDBOX) must be on a file system that the nodes share. A task that is
# requeued goes on from its progress file. If one fails for good, merge.log says so: run this again, and
# finished shards cost nothing. --output and --html apply to the merged result. COMMAND=matchups, optimise
# or tune runs that in place of a sweep, and names the results. CPUS is the cores of each task, 8 by default.
# Choose a partition or a time limit with sbatch's own variables, such as SBATCH_PARTITION.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# Each file takes its name only once it is whole, so a failure leaves an earlier one as it was.
array=$(
	sbatch --parsable --job-name "fray-${play[0]}" --array "0-$((shards - 1))" --cpus-per-task "${CPUS:-8}" --requeue \
		--open-mode append --output "$directory/shard-%a.log" /dev/stdin "$directory" "$shards" "$resumes" "$sandbox" "${play[@]}" <<'JOB'
#!/bin/sh
directory=$1 shards=$2 resumes=$3 sandbox=$4 command=$5 shard=$SLURM_ARRAY_TASK_ID
shift 5
if $resumes; then set -- "$@" --resume "$directory/progress-$shard.json"; fi
part=$directory/part-$shard.$SLURM_JOB_ID
trap : TERM # Slurm ends the job with this shell, so it must wait for the last save.
if "$sandbox" "$command" --workers "$SLURM_CPUS_PER_TASK" "$@" --shard "$shard/$shards" --output json >"$part"; then
	mv "$part" "$directory/shard-$shard.json" && echo "$SLURM_ARRAY_JOB_ID" >"$directory/shard-$shard.job"
else
	rm -f "$part"
	exit 1
fi
JOB
)

# The merge runs whatever became of the tasks, so that its log names those that failed.
result=$directory/${play[0]}
sbatch --job-name fray-merge --dependency "afterany:${array%%;*}" --output "$directory/merge.log" \
	/dev/stdin "$directory" "$shards" "${array%%;*}" "$result.${format/text/txt}" \
	"$sandbox" merge --output "$format" --html "$result.html" ${merge[@]+"${merge[@]}"} <<'JOB'
#!/bin/sh
directory=$1 shards=$2 array=$3 result=$4 failed=false
shift 4
for shard in $(seq 0 $((shards - 1))); do
	set -- "$@" "$directory/shard-$shard.json"
	if [ "$(cat "$directory/shard-$shard.job" 2>/dev/null)" != "$array" ]; then # What is there is an earlier job's.
		echo "Shard $shard failed: see $directory/shard-$shard.log"
		failed=true
	fi
done
if ! $failed && "$@" >"$result.$SLURM_JOB_ID"; then
	mv "$result.$SLURM_JOB_ID" "$result"
else
	rm -f "$result.$SLURM_JOB_ID"
	exit 1
fi
JOB
