#!/bin/bash
# Surveys field recordings as a Slurm job array. See --help.
# The script is also the batch script of both jobs that it submits, with --as-shard or --as-merge as its first argument.
set -euo pipefail
export OPENBLAS_NUM_THREADS=1 # else it starts an idle thread for each of a node's cores

usage() {
    cat <<'END'
Usage: tymbal-slurm MODEL FOLDER... -o OUT [OPTION...] [-- SBATCH OPTION...]
Survey folders as a Slurm job array, then merge. Run it again to resume.

Options:
  -o, --output <OUT>  A .csv table of the detections, or a .tymbal-survey.
  --shards <N>        Split the recordings into this many jobs of equal
                      duration. The default is 20.
  --at-once <N>       Run no more than this many shards at a time.
  --threshold <P>     The least confidence of a detection, from 0 to 1.
  --time-expansion <N>
                      Files play this many times slower than life, unless
                      their metadata gives another factor.
  --force             Replace an existing output, and shards that were made
                      with another model, threshold or number of shards.
  -h, --help          Show this help.

Options after -- go to sbatch: -- --partition=long --time=2:00:00 -c 8
END
}

fail() {
    echo "tymbal-slurm: $1" >&2
    exit "${2:-1}"
}

wrong_usage() {
    fail "$1"$'\nSee "tymbal-slurm --help".' 2
}

# run_shard CLI FOLDER COUNT ARGUMENT...: only this task writes the files that are named for its index.
run_shard() {
    local cli=$1 folder=$2 count=$3 index=$SLURM_ARRAY_TASK_ID status=0
    local survey=$folder/$index.tymbal-survey
    "$cli" survey "${@:4}" --shard "$index/$count" -o "$survey" \
        --threads "${SLURM_CPUS_PER_TASK:-$SLURM_CPUS_ON_NODE}" || status=$?
    # An earlier submission's shard must not pass for this one's. Status 1 may mean only that damaged recordings were
    # skipped, but not if the survey was never touched.
    if ((status <= 1)) && [[ ! $folder/submitted -nt $survey ]]; then
        touch "$folder/$index.ran"
    fi
    exit "$status"
}

# run_merge CLI FOLDER COUNT ARGUMENT...
run_merge() {
    local cli=$1 folder=$2 count=$3 index shards=()
    cd "$folder"
    for ((index = 1; index <= count; index++)); do
        if [[ -e $index.ran ]]; then
            shards+=("$index.tymbal-survey")
        elif [[ -e $index.log ]]; then
            echo "Shard $index/$count did not finish. See $folder/$index.log" >&2
        else
            echo "Shard $index/$count is missing: it never started." >&2
        fi
    done
    ((${#shards[@]} == count)) || fail "Nothing was merged. Submit the same command again to resume."
    exec "$cli" merge "${shards[@]}" "${@:4}"
}

read_arguments() {
    operands=() threshold=() expansion=() force=() sbatch_options=() output='' count=20 at_once=''
    while (($# > 0)); do
        [[ $1 != --?*=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
        case $1 in
        -o | --output | --shards | --at-once | --threshold | --time-expansion)
            (($# > 1)) || wrong_usage "$1 needs a value"
            case $1 in
            --shards) count=$2 ;;
            --at-once) at_once=$2 ;;
            --threshold) threshold=(--threshold "$2") ;;
            --time-expansion) expansion=(--time-expansion "$2") ;;
            *) output=$2 ;;
            esac
            shift
            ;;
        --force) force=(--force) ;;
        -h | --help) usage && exit ;;
        --) sbatch_options=("${@:2}") && break ;;
        -*) wrong_usage "there is no option $1; those of sbatch go after --" ;;
        *) operands+=("$1") ;;
        esac
        shift
    done

    local whole='^([1-9][0-9]{0,3}|10000)$' fraction='^(0|0?\.[0-9]+|1(\.0*)?)$'
    ((${#operands[@]} > 1)) || wrong_usage "give a MODEL and a FOLDER"
    [[ $output == ?*.csv || $output == ?*.tymbal-survey ]] || wrong_usage "--output must end in .csv or .tymbal-survey"
    [[ $count =~ $whole ]] || wrong_usage "--shards takes a whole number from 1 to 10000, not \"$count\""
    [[ ${at_once:-1} =~ $whole ]] || wrong_usage "--at-once takes a whole number from 1 to 10000, not \"$at_once\""
    [[ ${threshold[1]-0} =~ $fraction ]] || wrong_usage "--threshold takes a number from 0 to 1, not \"${threshold[1]}\""
    [[ ${expansion[1]-1} =~ ^([1-9][0-9]?|100)$ ]] ||
        wrong_usage "--time-expansion takes a whole number from 1 to 100, not \"${expansion[1]}\""
    [[ $output == /* ]] || output=$PWD/$output
    folder=${output%.*}.shards
}

# Finds now what would otherwise fail after hours in the queue.
check_submission() {
    local path queued
    for path in "$output" "${output%.*}.tymbal-survey"; do
        [[ ! -e $path || ${#force[@]} -gt 0 ]] || wrong_usage "$path exists; add --force to replace it"
    done
    [[ $folder != *\\* ]] || wrong_usage "Slurm cannot write logs to a path with a backslash, such as $folder"
    for path in "${operands[@]}"; do
        [[ -e $path ]] || fail "$path does not exist"
    done
    "$cli" card "${operands[0]}" >/dev/null || exit 1
    command -v sbatch >/dev/null || fail "there is no sbatch here; run this on a cluster's login node"
    # Not every shared file system locks files, so two jobs are never given the same shard.
    if [[ -s $folder/jobs ]]; then
        queued=$(squeue --all --noheader --format=%F)
        if queued=$(grep -Fx -f "$folder/jobs" <<<"$queued" | sort -u | paste -sd ' '); then
            fail "this survey is still queued or running. Wait, or stop it with: scancel $queued"
        fi
    fi
}

# submit NAME LOG OPTION... SCRIPT ARGUMENT...: prints the job's id.
submit() {
    sbatch --job-name="$1" "${sbatch_options[@]}" --parsable --chdir="$PWD" --nodes=1 --ntasks=1 \
        --output="${folder//%/%%}/$2" "${@:3}" | cut -d ';' -f 1 | tee -a "$folder/jobs"
}

case ${1:-} in
--as-shard) run_shard "${@:2}" ;;
--as-merge) run_merge "${@:2}" ;;
esac

self=$(realpath "$0")
cli=${self%/*}/tymbal-cli
read_arguments "$@"
check_submission

mkdir -p "$folder"
rm -f "$folder"/{jobs,merge.log,[0-9]*.log,[0-9]*.ran}
touch "$folder/submitted"
array=$(submit tymbal-survey %a.log --array="1-$count${at_once:+%$at_once}" \
    "$self" --as-shard "$cli" "$folder" "$count" "${operands[@]}" "${threshold[@]}" "${expansion[@]}" "${force[@]}")
[[ -n $array ]] || fail "sbatch queued nothing"
# It runs however the shards end, so as to report those that did not finish.
if ! merge=$(submit tymbal-merge merge.log --dependency="afterany:$array" --cpus-per-task=1 \
    "$self" --as-merge "$cli" "$folder" "$count" -o "$output" "${force[@]}"); then
    scancel "$array"
    fail "the merge could not be submitted, so the shards were cancelled"
fi
echo "$array $merge"
echo "Job $array runs the shards, and job $merge merges them. The outcome will be in $folder/merge.log" >&2
