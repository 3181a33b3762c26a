# Installs what the other scripts need. Sourced, from the root of the checkout.

CARGO_TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-target}")
export CARGO_TARGET_DIR CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

# The last patch release of the `rust-version` in Cargo.toml.
oldest_rust=1.93.1
tools=$CARGO_TARGET_DIR/tools
conda_rust=$tools/rust-$oldest_rust
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "error: $*" >&2
    exit 1
}

# Installs those of the named Debian packages that are missing.
need_packages() {
    local package missing=() root=()
    command -v dpkg-query >/dev/null || fail "this needs Debian's packages: $*"
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# rustup hangs where it cannot reach its server. So it gets little time if there is another way,
# and is not asked again in a run in which it has hung.
try_rustup() {
    local seconds=900 status=0
    [[ ! -e $scratch/rustup-hangs ]] || return 1
    command -v micromamba >/dev/null && seconds=40
    timeout "$seconds" rustup "$@" </dev/null || status=$?
    ((status != 124)) || touch "$scratch/rustup-hangs"
    return $status
}

# Sets `cargo` to the command for the oldest Rust that the crate claims.
use_oldest_rust() {
    grep -qx "rust-version = \"${oldest_rust%.*}\"" Cargo.toml || fail "Cargo.toml claims another Rust"
    if try_rustup toolchain install --profile minimal --no-self-update "$oldest_rust"; then
        cargo=(rustup run "$oldest_rust" cargo)
    else
        use_conda_rust
    fi
}

# Sets `cargo` to a command that builds for the triple $1, and `build_std` to the flags that build
# the standard crates $2 if they cannot be had ready-made.
use_rust_for() {
    build_std=()
    if has_std rustc "$1" || try_rustup target add "$1"; then
        cargo=(cargo)
        return
    fi
    use_conda_rust
    if ! has_std "$conda_rust/bin/rustc" "$1"; then
        cargo=(env RUSTC_BOOTSTRAP=1 "${cargo[@]}")
        build_std=("-Zbuild-std=$2")
    fi
}

has_std() {
    [[ -d $("$1" --print target-libdir --target "$2") ]]
}

use_conda_rust() {
    if [[ ! -d $conda_rust ]]; then
        command -v micromamba >/dev/null || fail "rustup failed, and micromamba is not installed"
        local parts=(rust rust-src rust-std-{x86_64,aarch64}-unknown-linux-gnu)
        # Its dependencies are a C toolchain, and the system's own is used.
        micromamba create --yes --quiet --no-deps --prefix "$conda_rust" \
            --override-channels --channel conda-forge "${parts[@]/%/=$oldest_rust}" ||
            { rm -rf "$conda_rust"; fail "neither rustup nor conda-forge gave Rust $oldest_rust"; }
    fi
    cargo=(env RUSTC="$conda_rust/bin/rustc" "$conda_rust/bin/cargo")
}
