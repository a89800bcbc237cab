# Bash completion for redoscope and redoscope-cli. It asks their --help, so it knows each command and option.
# shellcheck shell=bash

# Prints a line for each entry under the headings that match $1: its names, and the form of its value if it has one.
_redoscope_entries() {
    sed -En "/^($1):/,/^\$/{ s/, -/,-/; s/ (REQUIRED|Needs:|Excludes:).*//; s/^  ([^ ]+( [^ ]+)?).*/\\1/p; }"
}

_redoscope_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_redoscope() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 command=() help names form options=
    # Bash cuts --format=csv into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $program != *-cli ]] || ((COMP_CWORD == 1)) || command=("${COMP_WORDS[1]}")
    COMPREPLY=()
    help=$("$program" "${command[@]}" --help 2>/dev/null) || return 0

    while read -r names form; do
        if [[ ,$names, == *,"$previous",* && $form ]]; then
            if [[ $form =~ ^[a-z0-9|-]+$ ]]; then
                _redoscope_offer "${form//|/ }" "$word"
            elif [[ $form =~ PATH|FILE|FOLDER ]]; then
                compopt -o default 2>/dev/null
            fi
            return 0
        fi
        options+=" ${names//,/ }"
    done < <(_redoscope_entries '[^ ].*' <<<"$help" | grep '^-')

    if [[ $word == -* ]]; then
        _redoscope_offer "$options" "$word"
    elif [[ $help == *Subcommands:* && ${#command[@]} == 0 ]]; then
        _redoscope_offer "$(_redoscope_entries Subcommands <<<"$help")" "$word"
    elif form=$(_redoscope_entries Positionals <<<"$help") && [[ $form == *\|* ]]; then
        form=${form#* }
        _redoscope_offer "${form//|/ }" "$word"
    else
        compopt -o default 2>/dev/null
    fi
    return 0
}

complete -F _redoscope redoscope redoscope-cli
