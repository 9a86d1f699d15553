#!/bin/sh
# packages.sh check|install GROUP...
# Finds which packages the groups (build, test, faults, fuzz, deb, deploy, lint) lack. `install` fetches them on
# Debian and Ubuntu; `check`, and any other system, names them and fails.
set -eu
cd "$(dirname "$0")/.."

action=$1
shift
missing=
needs_node_modules=false

program() { command -v "$1" >/dev/null 2>&1 || missing="$missing $2"; }
library() { pkg-config --exists "$1" 2>/dev/null || missing="$missing $2"; }
browser() {
    for each in "${SANDTABLE_CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
        ! command -v "$each" >/dev/null 2>&1 || return 0
    done
    missing="$missing $(grep -qs '^ID=debian' /etc/os-release && echo chromium-headless-shell || echo chromium)"
}

for group in "$@"; do
    case $group in
    build)
        compiler=${CC:-cc} # may have more words, as in "ccache gcc"
        program "${compiler%% *}" "gcc libc6-dev"
        program pkg-config pkg-config
        library libwebsockets "libwebsockets-dev libwebsockets-evlib-uv"
        library openssl libssl-dev
        library libuv libuv1-dev
        library jansson libjansson-dev
        library sqlite3 libsqlite3-dev
        library libsodium libsodium-dev
        library libedit libedit-dev
        library ncursesw libncurses-dev
        ;;
    test)
        library check check
        program node nodejs
        program npm npm
        program tmux tmux
        program sqlite3 sqlite3
        program prlimit util-linux
        program openssl openssl
        needs_node_modules=true
        browser
        ;;
    deb)
        program make make
        program dpkg-shlibdeps dpkg-dev
        ;;
    deploy)
        PATH=$PATH:/usr/sbin:/sbin
        for each in caddy nginx zsh fish mandoc strace; do program $each $each; done
        program systemd-analyze systemd
        ;;
    faults)
        program valgrind valgrind
        ;;
    fuzz)
        program clang clang
        [ -e "$(clang -print-runtime-dir 2>/dev/null)" ] || missing="$missing libclang-rt-dev"
        program llvm-symbolizer llvm
        ;;
    lint)
        program clang-format clang-format
        program clang-tidy clang-tidy
        ;;
    esac
done

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

if [ -n "$missing" ]; then
    if [ "$action" = check ] || ! command -v apt-get >/dev/null 2>&1; then
        echo "Sandtable needs these packages (by their Debian names):$missing" >&2
        echo "Install them and try again." >&2
        [ "$*" != build ] || echo "On Debian and Ubuntu, 'make run' does it for you." >&2
        exit 1
    fi
    echo "Installing:$missing"
    # One unreachable source fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || true
    # shellcheck disable=SC2086 # one word a package
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing </dev/null
fi

too_old() {
    echo "Sandtable needs $1 or later, as in Debian 12 and Ubuntu 24.04; this machine has $2." >&2
    exit 1
}

library_from() { pkg-config --atleast-version="$2" "$1" || too_old "$1 $2" "$(pkg-config --modversion "$1")"; }

library_from libwebsockets 4.1
library_from jansson 2.14
if $needs_node_modules; then
    node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' || too_old "Node.js 18" "$(node --version)"
fi

if $needs_node_modules && ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    echo "Installing the Node.js packages of the black-box tests"
    npm ci --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed-lock.json
fi
