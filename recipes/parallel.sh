#!/usr/bin/env bash
# Plays a sweep as shards under GNU parallel, and prints the merged CSV.
#
#   recipes/parallel.sh DIRECTORY SHARDS FILE [flags of sandbox sweep...]
#
# A shard that fails is tried up to three times, and goes on from its progress file. So does the whole
# sweep if you run this again. DIRECTORY keeps the shards, for `sandbox merge` in another form.
# --output and --html apply to the merged result. COMMAND=matchups, optimise or tune runs that in place of
# a sweep. SANDBOX names the program. Options for parallel go in PARALLEL, as in PARALLEL='--jobs 4'.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# The command travels in the environment, since parallel would replace a {} in one of its values.
printf -v command '%q ' "$sandbox" "${play[0]}" --workers 1 "${play[@]:1}"
export command directory shards resumes

# A shard takes its name only once it is whole, so a failure leaves an earlier one as it was.
play_shard() {
	local flags=(--shard "$1/$shards" --output json) part=$directory/part-$1.$$
	if $resumes; then flags+=(--resume "$directory/progress-$1.json"); fi
	if eval "$command" '"${flags[@]}"' >"$part"; then
		mv "$part" "$directory/shard-$1.json"
	else
		rm -f "$part"
		return 1
	fi
}
export -f play_shard

seq 0 $((shards - 1)) |
	PARALLEL_SHELL=$BASH parallel --retries 3 --halt soon,fail=1 --joblog "$directory/jobs.log" play_shard

files=()
for ((shard = 0; shard < shards; shard++)); do files+=("$directory/shard-$shard.json"); done
"$sandbox" merge "${files[@]}" --output "$format" ${merge[@]+"${merge[@]}"}
