#!/usr/bin/env bash
# The steps of ../test-in-debian13.sh, which gives them their namespaces. Usage: steps.sh FOLDER [-O0]
set -euo pipefail
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
readonly root work=$1 optimisation=("${@:2}")
readonly checkout=/src/redoscope
# shellcheck source=packaging/test/chroots.sh
source "$root/packaging/test/chroots.sh"
# shellcheck source=packaging/test/window.sh
source "$root/packaging/test/window.sh"

build() {
    step "Cloning, and building the packages"
    rm -rf "$work/builder"/{src,out,opt/first}
    git -c safe.directory='*' -c advice.detachedHead=false clone -q --depth 1 "file://$root" "$work/builder$checkout"
    quietly as_root builder "$checkout/dev" package "${optimisation[@]}"
    quietly as_root builder cmake --install "$checkout/build/package" --prefix /opt/first
    mkdir "$work/builder/out"
    mv "$work/builder$checkout"/build/package/*.deb "$work/builder/out"
    rm -rf "$work/builder/src"
}

install_package() {
    local name files=()
    for name in "$@"; do
        files+=("/out/$(basename "$work/clean/out/$name"_*.deb)")
    done
    install_in clean "${files[@]}"
}

# In the sample, Dave deletes 329 order items by mistake.
check_command_line() {
    local program=$1/bin/redoscope-cli
    quietly as_user rm -rf arch undo.sql changes.xlsx .cache
    quietly as_user "$program" sample arch
    quietly as_user "$program" verify arch
    expect "transactions" 'committed .* 329 .*DAVE' as_user "$program" transactions arch
    expect "query" '^329' as_user "$program" query arch --format csv \
        --sql "select count(*) from v\$logmnr_contents where username = 'DAVE' and operation = 'DELETE'"
    quietly as_user "$program" script --undo --dialect plain --filter "user = 'DAVE'" -o undo.sql arch
    expect "undo script" '^329$' as_user grep -ci '^insert into "SHOP"."ORDER_ITEMS"' undo.sql
    quietly as_user "$program" changes -o changes.xlsx arch
    expect "workbook" '^PK$' as_user head -c 2 changes.xlsx
    expect "man page" 'committed\\-only' as_user zcat "$1/share/man/man1/redoscope-cli.1.gz"
    expect "manual" '^# ' as_user cat "$1/share/doc/redoscope/docs/jobs.md"
}

check_no_gui_library() {
    local installed
    installed=$(as_root clean dpkg-query -W)
    if grep -E '^(libqt|qt6|libkf6|libx11|libxcb|libwayland|libe?gl(x|vnd|es)?[0-9]|libopengl|mesa|.*fontconfig)' \
        <<<"$installed"; then
        fail "redoscope-cli brought those GUI packages"
    fi
}

check_example() {
    quietly as_user rm -rf example
    quietly as_user cmake -S "$1/share/doc/libredoscope-dev/examples" -B example -DCMAKE_PREFIX_PATH="$1"
    quietly as_user cmake --build example
    expect "the example's library" "libredoscope.so.1 => (${1#/usr}|$1)/lib" as_user ldd example/print-deletes
    expect "the example" '^delete from "SHOP"."ORDER_ITEMS" where "ORDER_ID" = ' as_user example/print-deletes arch
}

validate() {
    local share=/opt/first/share
    quietly as_root builder desktop-file-validate $share/applications/redoscope.desktop
    # The project has no web site to name. lintian would run appstreamcli again, without that exception.
    quietly as_root builder appstreamcli validate --no-net --override url-homepage-missing=info \
        $share/metainfo/org.redoscope.redoscope.metainfo.xml
    quietly as_root builder sh -c \
        'lintian --allow-root --fail-on error,warning --suppress-tags appstream-metadata-validation-failed /out/*.deb'
}

step "Bootstrapping Debian 13"
bootstrap
copy_base_to builder
build

step "Installing redoscope-cli alone in a clean system"
install_in builder appstream desktop-file-utils lintian x11-utils xdotool xvfb &
tools=$!
rm -rf "$work/clean"
copy_base_to clean
cp -a "$work/builder/out" "$work/clean/"
quietly as_root clean install -d -o nobody -g nogroup /home/user
install_package redoscope-cli
check_no_gui_library
check_command_line /usr

step "Installing redoscope"
install_package redoscope
wait $tools
validate &
validation=$!
start_display
check_window /usr

step "Checking the file types, and building the example against libredoscope-dev"
install_package libredoscope1 libredoscope-dev
install_in clean g++ cmake make desktop-file-utils libglib2.0-bin shared-mime-info
check_file_types
check_example /usr

step "Removing the packages, and trying the other prefix after a move"
quietly as_root clean dpkg --purge redoscope redoscope-cli libredoscope-dev libredoscope1
cp -a "$work/builder/opt/first" "$work/clean/opt/moved"
check_command_line /opt/moved
check_window /opt/moved
check_example /opt/moved

step "Waiting for lintian and the validators"
wait $validation
step "All passed"
