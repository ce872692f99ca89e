#!/usr/bin/env bash
# Checks layout with clang-format and code with clang-tidy: lint.sh [FILE...]
# Without files it checks the whole tree, shell scripts, Python and translations included. It needs a finished build in
# build/, and micromamba to install ruff, which Debian 12 lacks.
set -euo pipefail
cd "$(dirname "$0")/.."

files=("$@")
if ((${#files[@]} == 0)); then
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
# clang-tidy cannot read GCC's precompiled headers.
mkdir -p build/lint
sed -E 's/ -Winvalid-pch -include [^ ]+//' build/compile_commands.json >build/lint/compile_commands.json
# Headers are checked through the sources that include them.
printf '%s\n' "${files[@]}" | sed -n '/\.cpp$/p' |
    xargs -r -d '\n' -n 1 -P "$(nproc)" clang-tidy-22 -p build/lint --quiet --extra-arg=-Wno-error
echo "Lint is clean: ${#files[@]} files."
