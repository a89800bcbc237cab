#!/usr/bin/env bash
# Builds the packages of this checkout's last commit in a Debian 13 chroot, and tries them in a clean one.
#
# Usage, as root: packaging/test-in-debian13.sh [-O0] [--keep FOLDER]
#   -O0            compile without optimisation, which is several times quicker
#   --keep FOLDER  work there and leave the chroots, so that the next run finds Debian and the compiler's cache
# As with ./dev, CI=true makes compiler warnings errors.
set -euo pipefail

fail() {
    echo "$*" >&2
    exit 1
}

work=
keep=false
optimisation=()
while (($#)); do
    case $1 in
    -O0) optimisation=(-O0) ;;
    --keep) keep=true && work=$(realpath -m "${2:?--keep needs a folder}") && shift ;;
    *) fail "Usage: $0 [-O0] [--keep FOLDER]" ;;
    esac
    shift
done

((EUID == 0)) || fail "A chroot needs root. Run this with sudo."
for tool in debootstrap eatmydata git; do
    command -v $tool >/dev/null || fail "$tool is missing. Run: apt-get install $tool"
done

[[ $work ]] || work=$(mktemp -d "${TMPDIR:-/var/tmp}/redoscope-packages.XXXXXX")
# What is below this folder gets replaced, so it must be one that this script made.
[[ -e $work/.redoscope-chroots || -z $(ls -A "$work" 2>/dev/null) ]] || fail "$work is not empty. Name another folder."
mkdir -p "$work"
touch "$work/.redoscope-chroots"

steps=
# shellcheck disable=SC2317
clean_up() {
    [[ -z $steps ]] || kill -KILL "$steps" 2>/dev/null || true
    # The lock is free when the last process of the steps has gone.
    $keep || flock "$work" rm -rf --one-file-system "$work"
}
trap clean_up EXIT
trap 'exit 1' HUP INT TERM

# In namespaces of their own, so that every mount and process ends with them, however they end.
(
    exec 9<"$work"
    flock --nonblock 9 || fail "Another run is using $work."
    exec unshare --mount --pid --mount-proc --kill-child \
        "$(dirname "${BASH_SOURCE[0]}")/test/steps.sh" "$work" "${optimisation[@]}"
) &
steps=$!
status=0
wait "$steps" || status=$?
steps=
exit $status
