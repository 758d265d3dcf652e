# Sourced by the scripts here. It moves to the root, and makes a scratch directory, $work.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

module=github.com/fraysim/fray
tools=$PWD/bin/tools
PATH=$tools:$PATH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
	echo "$(basename "$0"): $*" >&2
	exit 1
}

# Tools go in bin/tools at pinned versions, so that the library's go.mod never hears of them.
install_tool() {
	case $1 in
	golangci-lint) GOBIN=$tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2 ;;
	apidiff) GOBIN=$tools go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261009195045-ca0d7ba23607 ;;
	*) fail "no such tool: $1" ;;
	esac
}
