#!/usr/bin/env bash
# Checks layout with clang-format and code with clang-tidy: lint.sh [FILE...]
# Without files it checks the whole tree, shell scripts, Python and translations included. It needs a finished build in
# build/, and micromamba to install ruff, which Debian 12 lacks.
set -euo pipefail
cd "$(dirname "$0")/.."

# clang-tidy cannot read GCC's precompiled headers. Named files go without, which shows any #include that they lack.
mkdir -p build/lint
precompiled=
plugin=()
files=("$@")
if ((${#files[@]} == 0)); then
    # The whole tree takes half the time with Clang's own.
    precompiled=' -include-pch \1.pch'
    ninja -C build -t commands | sed -nE '/ -x c\+\+-header /{
        s/^.*c\+\+ (-D.*) -include (\S+) -MD .* -c /clang++-22 \1 -w -fpch-instantiate-templates -Xclang -include -Xclang \2 -o \2.pch /p}' |
        xargs -d '\n' -n 1 -P "$(nproc)" sh -c
    clang++-22 -shared -fPIC -isystem "$(llvm-config-22 --includedir)" -o build/lint/OwnCodeOnly.so scripts/lint/OwnCodeOnly.cpp
    plugin=(--load "$PWD/build/lint/OwnCodeOnly.so")
    git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources
    ruff=$PWD/build/lint/ruff
    [[ -x $ruff/bin/ruff ]] || micromamba create --yes --quiet --prefix "$ruff" --channel conda-forge --no-deps ruff=0.16.9
    "$ruff/bin/ruff" format --check tests/bench/suite
    "$ruff/bin/ruff" check tests/bench/suite
    mypy tests/bench/suite
    scripts/translations.sh check
    mapfile -t files < <(git ls-files --cached --others --exclude-standard '*.cpp' '*.h')
fi

clang-format-22 --dry-run --Werror "${files[@]}"
sed -E "s/ -Winvalid-pch -include ([^ ]+)/$precompiled/" build/compile_commands.json >build/lint/compile_commands.json
# Headers are checked through the sources that include them.
printf '%s\n' "${files[@]}" | sed -n '/^scripts/d; /\.cpp$/p' |
    xargs -r -d '\n' -n 1 -P "$(nproc)" clang-tidy-22 -p build/lint --quiet --extra-arg=-Wno-error "${plugin[@]}"
echo "Lint is clean: ${#files[@]} files."
