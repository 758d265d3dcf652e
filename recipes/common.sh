# Sourced by the recipes, with their arguments. It sets:
#
#   directory, shards, sandbox
#   play     the command and flags of each shard
#   merge    the flags that are about the whole result, and so go to `sandbox merge`
#   resumes  whether the command can go on from a progress file
#   format   that of the merged result

if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
	echo "usage: [COMMAND=sweep|matchups|optimise|tune] $0 DIRECTORY SHARDS FILE [flags of that command...]" >&2
	exit 2
fi
directory=$1 shards=$2 sandbox=${SANDBOX:-sandbox} play=("${COMMAND:-sweep}") merge=()
shift 2

case ${play[0]} in
sweep | matchups) resumes=true format=csv ;;
optimise | optimize | tune) resumes=false format=text ;;
*)
	echo "$0: COMMAND is sweep, matchups, optimise or tune, not ${play[0]}" >&2
	exit 2
	;;
esac

while (($#)); do
	case $1 in
	--output) format=${2:?--output needs a value} && shift ;;
	--output=*) format=${1#*=} ;;
	--html) merge+=("$1" "${2:?--html needs a file}") && shift ;;
	--html=* | --details | --force) merge+=("$1") ;;
	--shard | --shard=* | --resume | --resume=* | -h | --help)
		echo "$0: a shard can't be given $1" >&2
		exit 2
		;;
	*) play+=("$1") ;;
	esac
	shift
done
mkdir -p "$directory"
