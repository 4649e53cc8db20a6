# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Each need is a Debian package, and a program or a header that shows it to be there.
BUILD_NEEDS=(
  # Any `c++` will not do: without g++, Debian 12's is Clang 14, which cannot compile <ranges>.
  "g++:${CXX:-g++}"
  cmake:cmake
  ninja-build:ninja
  libabsl-dev:absl/base/config.h
  libcli11-dev:CLI/CLI.hpp
  libfmt-dev:fmt/core.h
  libxxhash-dev:xxhash.h
  libyaml-cpp-dev:yaml-cpp/yaml.h
  nlohmann-json3-dev:nlohmann/json.hpp
)
# shellcheck disable=SC2034 # The other scripts read these.
{
  LLVM_NEEDS=(llvm-22:llvm-tblgen-22 llvm-22-dev:llvm/Target/Target.td)
  TEST_NEEDS=("${LLVM_NEEDS[@]}" libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h rustc:rustc
    lld-22:ld.lld-22 chromium:chromium dpkg-dev:dpkg-shlibdeps file:file make:make git:git
    gcc:gcc clang-22:clang-22 qemu-user:qemu-riscv64 gcc-riscv64-linux-gnu:riscv64-linux-gnu-gcc
    libc6-dev-riscv64-cross:/usr/riscv64-linux-gnu/include/stdio.h
    python3:python3 neovim:nvim
    llvm-19:llvm-tblgen-19 llvm-19-dev:/usr/lib/llvm-19/include/llvm/Pass.h)
}

llvm_include_folder() {
  llvm-config-22 --includedir 2>/dev/null || echo /usr/include
}

is_present() {
  case $1 in
    *.td) [[ -f $(llvm_include_folder)/$1 ]] ;;
    *.h | *.hpp) c++ -std=c++20 -E -x c++ - <<<"#if !__has_include(<$1>)
#error
#endif" &>/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Installs the needs that are missing, or, where there is no apt-get, names them and fails.
need() {
  local each packages=() proofs=()
  for each in "$@"; do
    if ! is_present "${each#*:}"; then
      packages+=("${each%%:*}")
      proofs+=("${each#*:} (Debian's ${each%%:*})")
    fi
  done
  ((${#packages[@]} > 0)) || return 0

  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  if command -v apt-get >/dev/null; then
    echo "Installing ${packages[*]}" >&2
    # One unreachable source need not stop an install from the others.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -qq --no-install-recommends "${packages[@]}" >&2 && return
  fi
  echo "Please install these, and run $0 again:" >&2
  printf '  %s\n' "${proofs[@]}" >&2
  return 1
}

# Configures build/ with the given CMake options, and says nothing unless that fails.
configure() {
  need "${BUILD_NEEDS[@]}"
  cmake -S . -B "${BUILD_FOLDER:-build}" -G Ninja --no-warn-unused-cli "$@" >/dev/null
}

# Configures build/ with the tests, and with warnings as errors.
# shellcheck disable=SC2120 # Other scripts add options.
configure_for_tests() {
  need "${BUILD_NEEDS[@]}" "${TEST_NEEDS[@]}"
  configure -DTABLEWRIGHT_TESTS=ON -DTABLEWRIGHT_WERROR=ON \
    -DCMAKE_INCLUDE_PATH="$(llvm_include_folder)" "$@"
}

job_count() {
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

SANITIZED=build/sanitized

# Builds these targets in $SANITIZED, with Clang, the sanitizers and any MORE_CHECKS. Only the front
# end is optimised: it is most of every run, and the rest would take several times as long to compile.
build_sanitized() {
  need clang-22:clang++-22 \
    libclang-rt-22-dev:/usr/lib/llvm-22/lib/clang/22/include/fuzzer/FuzzedDataProvider.h
  local checks="-fsanitize=${MORE_CHECKS:+$MORE_CHECKS,}address,undefined -fno-sanitize-recover=all"
  # Less code to compile: ASan's checks are calls, and UBSan leaves the libraries' templates alone.
  checks+=" -fsanitize-address-outline-instrumentation -fsanitize-ignorelist=$PWD/cmake/unchecked.txt"
  BUILD_FOLDER=$SANITIZED CXX=clang++-22 configure_for_tests -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="$checks -D_GLIBCXX_ASSERTIONS -gline-tables-only" \
    -DTABLEWRIGHT_FRONT_END_FLAGS=-O1
  cmake --build $SANITIZED --parallel "$(job_count)" --target "$@"
  # After each exception ASan sweeps its pool of stack frames, which at full size is half of a run.
  export ASAN_OPTIONS=max_uar_stack_size_log=16:${ASAN_OPTIONS:-}
}

# The targets' intrinsics are nine tenths of what Target.td includes. This folder has an empty file
# in place of each, to go first on an include path.
hide_intrinsics() {
  local file folder=$PWD/build/no-intrinsics
  mkdir -p "$folder/llvm/IR"
  for file in "$(llvm_include_folder)"/llvm/IR/Intrinsics?*.td; do
    : >"$folder/llvm/IR/${file##*/}"
  done
  echo "$folder"
}

# run_cases FOLDER [CTEST_OPTION...]: holds the programs of a slow build to what the cases expect.
# LEFT_OUT may match the names of cases that do not apply to it.
run_cases() {
  configure_for_tests
  cmake --build build --parallel "$(job_count)" --target case_runner_tests
  local ctest=(env "TABLEWRIGHT_PROGRAMS=$(realpath "$1")"
    ctest --test-dir build --parallel "$(job_count)" --progress --no-tests=error)
  local failed=build/Testing/Temporary/LastTestsFailed.log
  # These use up a generator's whole allowance of work, which takes minutes without optimisation.
  local slow='codegen/fail_automata|faults/fail_limit_register|patterns/fail_(count|inference)_limit'
  rm -f $failed
  FIRST_INCLUDES=$(hide_intrinsics) "${ctest[@]}" -R '^Case\.' -E "$slow${LEFT_OUT:+|$LEFT_OUT}" "${@:2}" && return
  [[ -f $failed ]] || return 1
  echo "== Those again, now with the targets' intrinsics, which some outputs depend on"
  "${ctest[@]}" --rerun-failed --output-on-failure
}
