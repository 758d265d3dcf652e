#!/usr/bin/env bash
# Submits a sweep as a Slurm job array, and a job that merges it into DIRECTORY/sweep.csv and sweep.html.
#
#   recipes/slurm.sh DIRECTORY SHARDS FILE [flags of sandbox sweep...]
#
# DIRECTORY, FILE and the program (SANDBOX) must be on a file system that the nodes share. A task that is
# requeued goes on from its progress file. If one fails for good, run this again: finished shards cost nothing.
# Choose a partition or a time limit with sbatch's own variables, such as SBATCH_PARTITION.
set -euo pipefail

if (($# < 3)); then
	echo "usage: $0 DIRECTORY SHARDS FILE [flags of sandbox sweep...]" >&2
	exit 2
fi
directory=$1 shards=$2 sandbox=${SANDBOX:-sandbox}
shift 2
mkdir -p "$directory"

array=$(
	sbatch --parsable --job-name fray-sweep --array "0-$((shards - 1))" --cpus-per-task "${CPUS:-8}" --requeue \
		--output "$directory/shard-%a.log" /dev/stdin "$directory" "$shards" "$sandbox" "$@" <<'JOB'
#!/bin/sh
directory=$1 shards=$2 sandbox=$3 shard=$SLURM_ARRAY_TASK_ID
shift 3
exec "$sandbox" sweep --workers "$SLURM_CPUS_PER_TASK" "$@" --shard "$shard/$shards" \
	--resume "$directory/progress-$shard.json" --output json >"$directory/shard-$shard.json"
JOB
)

# The merge runs whatever became of the tasks, so that its log names any shard that is missing.
sbatch --job-name fray-merge --dependency "afterany:${array%%;*}" --output "$directory/merge.log" \
	/dev/stdin "$directory" "$sandbox" <<'JOB'
#!/bin/sh
exec "$2" merge "$1"/shard-*.json --output csv --html "$1/sweep.html" >"$1/sweep.csv"
JOB
