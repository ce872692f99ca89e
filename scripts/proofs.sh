# shellcheck shell=bash
# What test-bare-root.sh and test-slurm.sh share.

step() {
    echo "== $*"
}

fail() {
    echo "$*" >&2
    exit 1
}

# await SECONDS COMPLAINT COMMAND...: repeats a command until it succeeds.
await() {
    local deadline=$((SECONDS + $1))
    until "${@:3}" &>/dev/null; do
        ((SECONDS < deadline)) || fail "$2"
        sleep 0.1
    done
}

# isolate SECTION ARGUMENT...: installs a section of packages.txt, and starts the script again as the first process of
# new namespaces. However it ends, its mounts and processes end with it. `namespaces` may hold more options of unshare.
isolate() {
    if [[ ${TYMBAL_ISOLATED:-} == "$1" ]] && (($$ == 1)); then
        trap 'exit 130' INT TERM
        return
    fi
    ((EUID == 0)) || fail "Run this as root: it makes namespaces."
    "$(dirname "${BASH_SOURCE[0]}")/install-packages.sh" "$1"
    # shellcheck disable=SC2154
    TYMBAL_ISOLATED=$1 exec unshare --mount --pid --mount-proc --kill-child "${namespaces[@]}" "$0" "${@:2}"
}

# song FILE HZ PULSES_A_SECOND [SECONDS]: six seconds of a pulsed tone, in faint noise that may last longer.
song() {
    local synth="|sox -V1 -R --rate 32000 --null --type sox - synth"
    sox -R --combine mix "$synth 6 sine $2 synth 6 square amod $3 gain -6" "$synth ${4:-6} whitenoise gain -40" \
        --bits 16 "$1"
}

# make_songs FOLDER: a sub-folder of recordings for each of two made-up species.
make_songs() {
    mkdir -p "$1"/{cricket,katydid}
    for singer in 1 2 3 4 5 6; do
        song "$1/cricket/$singer.wav" $((4400 + 40 * singer)) $((26 + singer))
        song "$1/katydid/$singer.wav" $((11000 + 90 * singer)) $((70 + 2 * singer))
    done
}
