# Makes and enters the chroots below $work: base is a fresh Debian 13, and builder and clean are copies of it.
# shellcheck shell=bash disable=SC2154

step() {
    printf '[%3d s] %s\n' "$SECONDS" "$*"
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Shows what a command printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$*"$'\n'"$(tail -n 80 <<<"$output")"
}

# expect WHAT PATTERN COMMAND...: the command succeeds, and a line of its output matches.
expect() {
    local output
    output=$("${@:3}") || fail "$1: status $? from ${*:3}"
    grep -qE -- "$2" <<<"$output" || fail "$1: nothing like '$2' in:"$'\n'"$(head -n 40 <<<"$output")"
}

readonly environment=(env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8)

as_root() {
    chroot "$work/$1" "${environment[@]}" HOME=/root DEBIAN_FRONTEND=noninteractive CI="${CI:-}" \
        http_proxy="${http_proxy:-}" eatmydata "${@:2}"
}

# In the clean chroot, with no privileges.
as_user() {
    chroot --userspec=nobody:nogroup "$work/clean" "${environment[@]}" HOME=/home/user env --chdir=/home/user "$@"
}

install_in() {
    quietly as_root "$1" apt-get install -y "${@:2}"
}

bootstrap() {
    local mirror proxy=
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    export http_proxy=${proxy:-${http_proxy:-}}
    [[ ! -e $work/base/etc/apt/apt.conf.d/minimal ]] || return 0

    # This machine's own mirror, or else debootstrap's default.
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    rm -rf "$work/base" "$work/builder"
    quietly eatmydata debootstrap --variant=minbase --include=eatmydata trixie "$work/base" ${mirror:+"$mirror"}
    cp /etc/hosts "$work/base/etc/"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$work/base/usr/sbin/policy-rc.d" # Starts no services.
    quietly as_root base apt-get update -o Acquire::Languages=none
    printf '%s;\n' 'APT::Install-Recommends false' 'Acquire::Languages none' 'Acquire::Retries 3' 'Dpkg::Use-Pty false' \
        >"$work/base/etc/apt/apt.conf.d/minimal"
}

copy_base_to() {
    [[ -e $work/$1 ]] || cp -a "$work/base" "$work/$1"
    mount -t proc proc "$work/$1/proc"
}
