#!/usr/bin/env bash
# Runs each parser under libFuzzer, ASan and UBSan: fuzz.sh [SECONDS [FUZZER...]]
# Each fuzzer in tests/fuzz gets 60 seconds unless told otherwise. Inputs that reach new code are kept in
# build-fuzz/corpus for the next run, and those that fail in build-fuzz/finds.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-60}
fuzzers=("${@:2}")
((${#fuzzers[@]} > 0)) || mapfile -t fuzzers < <(basename -s .cpp tests/fuzz/*Fuzzer.cpp)

scripts/install-packages.sh build fuzz
cmake --preset fuzz
cmake --build --preset fuzz --target WriteSeeds "${fuzzers[@]}"

programs=build-fuzz/tests/fuzz
"$programs/WriteSeeds" build-fuzz/corpus
if [[ " ${fuzzers[*]} " == *" ModelFuzzer "* && ! -d build-fuzz/corpus/ModelFuzzer ]]; then
    cmake --build --preset fuzz --target WriteModelSeeds
    "$programs/WriteModelSeeds" build-fuzz/corpus/ModelFuzzer
fi
mkdir -p build-fuzz/finds
status=0
for fuzzer in "${fuzzers[@]}"; do
    echo "== $fuzzer"
    longest=4096
    [[ $fuzzer != ModelFuzzer ]] || longest=262144
    "$programs/$fuzzer" "build-fuzz/corpus/$fuzzer" -dict=tests/fuzz/text.dict -max_total_time="$seconds" \
        -max_len="$longest" -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
        -artifact_prefix="build-fuzz/finds/$fuzzer-" || status=1
done
exit "$status"
