# Functions for the build and test scripts, which all run in this directory.
# shellcheck shell=bash
set -euo pipefail
# With CDPATH set, `cd` may enter another directory of the same name, and it prints the path.
unset CDPATH
cd "$(dirname "${BASH_SOURCE[0]}")"

out=../target/embed
export CARGO_TARGET_DIR=$out/cargo

# fail MESSAGE [EXIT_STATUS]
fail() {
    echo "embed: $1" >&2
    exit "${2:-1}"
}

case $OSTYPE in
msys* | cygwin*)
    fail "these scripts need Linux, macOS or WSL. On native Windows, \`cargo install --locked --path .\` \
installs the command and \`pip install .\` the Python module"
    ;;
esac

# require_command COMMAND INSTALL_HINT
require_command() {
    command -v "$1" >/dev/null || fail "$1 is missing; $2"
}

# require_target TRIPLE
require_target() {
    [[ ! -d $(rustc --print target-libdir --target "$1") ]] || return 0
    # Rust distributes no standard library for tier 3 targets.
    [[ $(RUSTC_BOOTSTRAP=1 rustc -Zunstable-options --print target-spec-json --target "$1") != *'"tier": 3'* ]] ||
        fail "rustup has no libraries for $1. The C library can be built without them: run \
\`rustup component add rust-src\`, and set EIGHT_BUILD_CORE=1"
    fail "Rust's $1 target is missing; run: rustup target add $1"
}

# get_release_target [TRIPLE]: prints the target of the released program for TRIPLE, or for the host.
# On Linux that is musl, since whoever redistributes glibc must offer its source.
get_release_target() {
    local target=${1:-$(rustc --print host-tuple)}
    echo "${target/-linux-gnu/-linux-musl}"
}

# Prints the project's version, which every package uses.
get_version() { sed -n 's/^version = "\(.*\)"/\1/p' ../Cargo.toml | head -n 1; }

# copy_artifact SOURCE NAME: copies a file from Cargo's target directory to target/embed/NAME.
copy_artifact() {
    cp "$CARGO_TARGET_DIR/$1" "$out/$2"
    echo "target/embed/$2"
}

# expect_output TEXT COMMAND...: asserts that COMMAND succeeds and that its output contains TEXT.
expect_output() {
    local output
    output=$("${@:2}" 2>&1) || fail "${*:2} failed: $output"
    [[ $output == *"$1"* ]] || fail "the output of ${*:2} does not contain '$1': $output"
}

# expect_failure TEXT COMMAND...: asserts that COMMAND fails and that its output contains TEXT.
expect_failure() { expect_output "$1" bash -c '! "$@"' - "${@:2}"; }

# assert_static PROGRAM: asserts that it loads no shared library and contains no glibc (LGPL).
assert_static() {
    local headers
    headers=$(readelf --program-headers --dynamic "$1")
    [[ $headers != *INTERP* && $headers != *NEEDED* ]] || fail "$1 is not static"
    ! grep -q 'Fatal glibc error' "$1" || fail "$1 contains glibc"
}

# extract_code_blocks MARKDOWN_FILE LANGUAGE
extract_code_blocks() { awk -v fence="\`\`\`$2" '/^```/ { inside = $0 == fence; next } inside' "../$1"; }

# create_test_directory NAME: creates an empty directory, and prints its path.
create_test_directory() { rm -rf "$out/tests/$1" && mkdir -p "$out/tests/$1" && echo "$out/tests/$1"; }
