#!/usr/bin/env bash
# translations.sh update: brings translations/*.ts in line with the source's strings, for Qt Linguist.
# translations.sh check:  fails if that would change them, or if a string has no finished translation.
set -euo pipefail
cd "$(dirname "$0")/.."

update() {
    # A warning means that lupdate may have filed a string under another class than the one that looks it up.
    local warnings
    warnings=$("$(qmake6 -query QT_HOST_BINS)/lupdate" -silent -locations none -no-obsolete \
        -disable-heuristic number -disable-heuristic similartext -I . engine widgets app -ts "$@" 2>&1) || true
    [[ -z $warnings ]] || { echo "$warnings" >&2; exit 1; }
}

case ${1-} in
update)
    update translations/*.ts
    # lupdate drops comments.
    sed -i '/^<TS /a <!-- Model-translated: written by a language model, and not checked by a native speaker. -->' \
        translations/tymbal_{de,es,fr}.ts
    ;;
check)
    copies=$(mktemp -d)
    trap 'rm -r "$copies"' EXIT
    cp translations/*.ts "$copies"
    update "$copies"/*.ts
    status=0
    for file in translations/*.ts; do
        copy=$copies/${file##*/}
        if unfinished=$(grep -c 'type="unfinished"' "$copy"); then
            echo "$file: $unfinished strings have no finished translation. See docs/languages.md." >&2
            status=1
        elif [[ $(grep -c '<source>' "$file") != $(grep -c '<source>' "$copy") ]]; then
            echo "$file has strings that the source no longer has. Run scripts/translations.sh update." >&2
            status=1
        fi
    done
    exit "$status"
    ;;
*)
    echo "Usage: $0 update|check" >&2
    exit 2
    ;;
esac
