#!/usr/bin/env bash
# Builds and tests this checkout in a Debian 13 chroot. Debian 12 has no KSyntaxHighlighting for Qt 6, so this is how
# that path gets tested from there. The chroot is kept, which makes a second run quick.
#
# Usage, as root: packaging/test-in-debian13.sh [CHROOT]     (default: build/debian13)
# As with ./dev, CI=true makes compiler warnings errors.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly root
readonly shared="$root/../shared"
readonly checkout=/src/redoscope

fail() {
    echo "$*" >&2
    exit 1
}

((EUID == 0)) || fail "A chroot needs root. Run: sudo $0"
command -v debootstrap >/dev/null || fail "debootstrap is missing. Run: apt-get install debootstrap"
jail=$(realpath -m "${1:-$root/build/debian13}")
readonly jail

create_chroot() {
    local marker="$jail/.redoscope-chroot"
    [[ ! -e $marker ]] || return 0
    # Files below this folder get replaced, so it must be one that this script made.
    [[ -z $(ls -A "$jail" 2>/dev/null) ]] || fail "$jail is not empty, and not a finished chroot. Remove it, or name another."
    mkdir -p "$jail"
    debootstrap --variant=minbase trixie "$jail"
    touch "$marker"
}

# Sources are copied with new times, since a changed file can be older than the last build. The chroot's ccache keeps
# that cheap.
copy_sources() {
    mkdir -p "$jail$checkout"
    find "$jail$checkout" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --files-from=- --ignore-failed-read -cf - | tar -C "$jail$checkout" -xmf -
    rm -rf "$jail/src/shared"
    [[ ! -d $shared ]] || cp -a "$shared/." "$jail/src/shared"
}

in_chroot() {
    chroot "$jail" env --chdir="$checkout" HOME=/root TMPDIR=/tmp LC_ALL=C.UTF-8 "$@"
}

create_chroot
copy_sources
in_chroot ./dev test

# The test names the highlighter that it ran on.
report=$(in_chroot build/release/bin/redoscope-window-tests SqlTest) || fail "$report"
grep -F 'PASS   : redoscope::test::SqlTest::highlightsSql(KSyntaxHighlighting)' <<<"$report" ||
    fail "The tests passed, but the window was not built with KSyntaxHighlighting."
echo "Debian 13: all tests passed, with KSyntaxHighlighting."
