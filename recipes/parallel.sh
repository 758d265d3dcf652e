#!/usr/bin/env bash
# Plays a sweep as shards under GNU parallel, and prints the merged CSV.
#
#   recipes/parallel.sh DIRECTORY SHARDS FILE [flags of sandbox sweep...]
#
# A shard that fails is tried up to three times, and goes on from its progress file. So does the whole
# sweep if you run this again. DIRECTORY keeps the shards, for `sandbox merge` in another form.
# SANDBOX names the program. Options for parallel go in PARALLEL, as in PARALLEL='--jobs 4'.
set -euo pipefail

if (($# < 3)); then
	echo "usage: $0 DIRECTORY SHARDS FILE [flags of sandbox sweep...]" >&2
	exit 2
fi
export directory=$1 shards=$2
sandbox=${SANDBOX:-sandbox}
shift 2

# The command travels in the environment, since parallel would replace a {} in one of its values.
printf -v sweep '%q ' "$sandbox" sweep --workers 1 "$@"
export sweep
play() {
	eval "$sweep" '--shard "$1/$shards" --resume "$directory/progress-$1.json" --output json' >"$directory/shard-$1.json"
}
export -f play

mkdir -p "$directory"
seq 0 $((shards - 1)) |
	PARALLEL_SHELL=$BASH parallel --retries 3 --halt soon,fail=1 --joblog "$directory/jobs.log" play
"$sandbox" merge "$directory"/shard-*.json --output csv
