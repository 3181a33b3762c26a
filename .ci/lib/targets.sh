# How each target is built and run. Sourced, after install.sh.

# s390x is first, since it records the trace that the rest verify.
runnable=(s390x x86-64 x86-64-debug x86-64-avx2 x86-64-no-avx aarch64 i686 armv7 riscv64 wasm32 windows)

# Installs what the target $1 needs. Sets `cargo` and `options` to build for it, `runner` to what
# runs the result, and `simd` to the path it must take, where that does not depend on the host.
prepare() {
    local triple=x86_64-unknown-linux-gnu profile=emulated std=std flags=()
    runner=() simd=
    case $1 in
    x86-64) profile=release ;;
    x86-64-debug) profile=dev ;;
    x86-64-avx2) older_x86 Haswell AVX2 ;;
    x86-64-no-avx) older_x86 Nehalem SSE4.2 ;;
    aarch64) linux aarch64-unknown-linux-gnu aarch64-linux-gnu arm64 aarch64 NEON ;;
    i686) linux i686-unknown-linux-gnu i686-linux-gnu i386 i386 ;;
    armv7) linux armv7-unknown-linux-gnueabihf arm-linux-gnueabihf armhf arm portable ;;
    s390x) linux s390x-unknown-linux-gnu s390x-linux-gnu s390x s390x portable ;;
    riscv64) linux riscv64gc-unknown-linux-gnu riscv64-linux-gnu riscv64 riscv64 portable ;;
    wasm32) wasi ;;
    windows) windows ;;
    esac
    use_rust_for "$triple" "$std"
    if [[ $1 == wasm32 && ${build_std[*]} ]]; then
        need_packages wasi-libc
        flags+=(-Clink-self-contained=no -Lnative=/usr/lib/wasm32-wasi)
        flags+=(-Clink-arg=/usr/lib/wasm32-wasi/crt1-command.o)
    fi
    cargo=(env RUSTFLAGS="${flags[*]}" "${cargo[@]}")
    options=(--manifest-path .ci/portable/Cargo.toml --target "$triple" --profile "$profile")
    options+=("${build_std[@]}")
}

# The release build, on the qemu processor model $1.
older_x86() {
    need_packages qemu-user
    profile=release runner=(qemu-x86_64 -cpu "$1,check=off") simd=$2
}

# Takes the names that Rust, gcc, Debian and qemu have for one processor, and its SIMD path.
linux() {
    need_packages qemu-user "gcc-$2" "libc6-dev-$3-cross"
    triple=$1 flags=("-Clinker=$2-gcc") runner=("qemu-$4" -L "/usr/$2") simd=${5-}
}

wasi() {
    command -v node >/dev/null || need_packages nodejs
    triple=wasm32-wasip1 std=std,panic_abort flags=(-Ctarget-feature=+simd128)
    runner=(node --no-warnings .ci/lib/wasi.mjs) simd=simd128
}

windows() {
    need_packages gcc-mingw-w64-x86-64-win32 wine64 wine
    mkdir -p "$tools/wine"
    x86_64-w64-mingw32-gcc -shared -o "$tools/wine/bcryptprimitives.dll" .ci/lib/prng.c -ladvapi32
    triple=x86_64-pc-windows-gnu
    runner=(env WINEPREFIX="$tools/wine/prefix" WINEPATH="$tools/wine" WINEDEBUG=-all)
    # The server quits after each program, and would drop one that starts meanwhile.
    runner+=(sh -c 'wineserver --wait; exec wine "$@"' wine)
}
