# Installs what the scripts here need, each thing once. They source it, and may run side by side.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/bonsai-ci"
mkdir -p "$tools"

# once NAME COMMAND...: the command fills the folder that it is started in, $tools/NAME.
once() (
    folder=$tools/$1
    shift
    exec 9> "$tools/once.lock"
    flock 9
    [ -e "$folder/.complete" ] && exit
    rm -rf "$folder"
    mkdir "$folder"
    cd "$folder"
    "$@"
    touch .complete
)

# Installs conda-forge packages into ./rust.
conda() {
    micromamba create --quiet --yes --prefix "$PWD/rust" --channel conda-forge --no-deps "$@"
}

# Installs Debian packages.
debian() (
    exec 9> "$tools/apt.lock"
    flock 9
    [ "$(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" = installed ] && exit
    apt-get update --quiet
    apt-get install --quiet --yes --no-install-recommends "$@"
)

# Sets $cross to a Rust with the standard libraries of the other systems.
cross_rust() {
    local targets=({x86_64,aarch64}-unknown-linux-gnu x86_64-pc-windows-msvc aarch64-apple-darwin)
    targets=("${targets[@]/#/rust-std-}")
    once cross-1.94 conda rust=1.94.0 "${targets[@]/%/=1.94.0}"
    cross=$tools/cross-1.94/rust
}
