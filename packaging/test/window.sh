# Drives the installed window. The X server and xdotool run in the builder, so that they add nothing to the clean system.
# shellcheck shell=bash disable=SC2154

# eventually WHAT COMMAND...
eventually() {
    local deadline=$((SECONDS + 180))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "$1"$'\n'"$(cat "$work/window.log" 2>/dev/null)"
        sleep 0.5
    done
}

start_display() {
    rm -f "$work/display"
    as_root builder Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1366x768x24 -fbdir /tmp \
        >"$work/display" 2>"$work/window.log" &
    eventually "Xvfb did not start" test -s "$work/display"
    display=DISPLAY=:$(<"$work/display")
}

on_display() {
    as_root builder env "$display" "$@"
}

window_named() {
    on_display xdotool search --onlyvisible --name "$1"
}

press_in() {
    on_display xdotool windowfocus "$(window_named "$1")" "${@:2}"
}

# A user's theme of a higher revision replaces KSyntaxHighlighting's own. Nothing else paints in magenta.
mark_keywords() {
    local themes=.local/share/org.kde.syntax-highlighting/themes
    as_user mkdir -p $themes
    as_user tee $themes/marked.theme >/dev/null <<'END'
{"metadata": {"name": "Breeze Light", "revision": 9999},
 "text-styles": {"Normal": {"text-color": "#000000"},
                 "Keyword": {"text-color": "#000000", "background-color": "#ff00ff"}}}
END
}

# Selects a change in the list of changes, and looks at the screen.
shows_marked_sql() {
    press_in 'Synthetic sample' key ctrl+2 Down
    sleep 0.5
    (($(od -v -An -w4 -tx4 "$work/builder/tmp/Xvfb_screen0" | grep -c 'ff00ff$') > 500))
}

# The blue of resources/icons/redoscope.svg.
has_svg_icon() {
    on_display xprop -id "$(window_named 'Synthetic sample')" -len 1000000 32c _NET_WM_ICON | grep -c $((0xff1b4f9c))
}

check_window() {
    quietly as_user rm -rf .cache .config sample.redocase
    mark_keywords
    # shellcheck disable=SC2016
    as_user "$display" sh -c 'echo $$ >pid && exec "$0" --sample' "$1/bin/redoscope" >"$work/window.log" 2>&1 &
    local job=$!
    eventually "The window did not open the sample" window_named 'Synthetic sample'
    eventually "The window has no SVG icon" has_svg_icon
    eventually "No SQL of the sample was coloured by KSyntaxHighlighting" shows_marked_sql

    press_in 'Synthetic sample' key ctrl+shift+s
    eventually "Save Case did not ask for a name" window_named 'Save the Case'
    press_in 'Save the Case' key ctrl+a type sample.redocase
    press_in 'Save the Case' key Return
    eventually "No case was saved through Qt's SQLite driver" window_named '^sample.redocase'

    local pid plugin
    pid=$(as_user cat pid)
    for plugin in platforms/libqxcb imageformats/libqsvg sqldrivers/libqsqlite; do
        expect "Qt's plugins" "$plugin" cat "/proc/$pid/maps"
    done
    kill "$pid"
    wait $job || true
    expect "man page" '\\-\\-sample' as_user zcat "$1/share/man/man1/redoscope.1.gz"
}

expect_file_type() {
    expect "the type of $1" "content-type: $2" as_user gio info -a standard::content-type "$1"
}

check_file_types() {
    local log name
    log=$(as_user find arch -name '*.arc' -print -quit)
    for name in unnamed redo01.log 1_15_1224959854.dbf o1_mf_1_15_k3x9_.arc; do
        quietly as_user cp "$log" $name
        expect_file_type $name application/x-oracle-redo-log
    done
    quietly as_user cp sample.redocase renamed
    expect_file_type sample.redocase application/x-redoscope-case
    expect_file_type renamed application/x-redoscope-case
    as_user tee redo.log alert.log 1_2_3.dbf <<<text >/dev/null
    expect_file_type redo.log text/
    expect_file_type alert.log text/
    expect_file_type 1_2_3.dbf application/vnd.dbf
    expect "the program for logs" 'Default.*: redoscope.desktop' as_user gio mime application/x-oracle-redo-log
}
