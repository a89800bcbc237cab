#!/usr/bin/env bash
# Brings the .ts files up to date with the code, and fails if a text is left to translate.
#
# Usage, in the checkout: translations/update.sh [--check]
#   --check  change nothing, and also fail if the files are out of date
set -euo pipefail

lupdate=$(qtpaths6 --query QT_HOST_BINS)/lupdate
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cp translations/*.ts "$work"

# Usage: gather NAME EXPECTED_WARNINGS ARGUMENT...  Any other warning means a text that would stay English.
gather() {
    "$lupdate" -silent -I . -locations none "${@:3}" -ts "$work/$1.ts" 2>"$work/warnings"
    ! grep -vE "$2" "$work/warnings" >&2
}

# lupdate cannot always tell the namespace of a call, so none is kept: the ids of msg() and msgN() all get the context
# Core, and a class is filed under its bare name.
gather ids 'lacks Q_OBJECT macro|Qualifying with unknown namespace|Cannot invoke tr' core ui \
    -tr-function-alias 'tr=msg,QT_TR_N_NOOP=msgN,QT_TR_NOOP=_1,translate=_2,QT_TRANSLATE_NOOP=_3'
sed -i -E 's|<name>.*</name>|<name>Core</name>|' "$work/ids.ts"
gather window 'Qualifying with unknown namespace' ui
sed -i -E 's|<name>.*::|<name>|' "$work/window.ts"

merge=("$lupdate" -silent -locations none -no-obsolete -disable-heuristic number -disable-heuristic similartext)
for file in "$work"/redoscope_*.ts; do
    if [[ $file == *_en.ts ]]; then # The ids hold their English plural forms themselves.
        "${merge[@]}" -pluralonly "$work/window.ts" -ts "$file"
    else
        "${merge[@]}" "$work/ids.ts" "$work/window.ts" -ts "$file"
    fi
done

for file in "$work"/redoscope_*.ts; do
    if [[ ${1:-} == --check ]]; then diff -u "translations/${file##*/}" "$file"; else cp "$file" translations; fi
done
if grep -h -B2 'type="unfinished"' translations/*.ts | grep '<source>' | sort -u; then
    echo "Those texts are not translated yet; see docs/translations.md." >&2
    exit 1
fi
