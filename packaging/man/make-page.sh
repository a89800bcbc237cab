#!/usr/bin/env bash
# Makes a compressed man page from a template and from the program's own --help, so that the two cannot drift apart.
# Usage: make-page.sh PROGRAM TEMPLATE OUTPUT
set -euo pipefail

readonly program=$1 template=$2 output=$3

help_of() {
    echo "@command $*"
    LC_ALL=C.UTF-8 "$program" "$@" --help
}

all_help() {
    help_of
    local command
    for command in $(help_of | sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p'); do
        help_of "$command"
    done
}

all_help | awk -f "$(dirname "${BASH_SOURCE[0]}")/from-help.awk" - "$template" | gzip -9n >"$output.part"
mv "$output.part" "$output"
