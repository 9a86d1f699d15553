#!/bin/sh
# install.sh BUILD_DIR     installs under $DESTDIR$PREFIX
# install.sh --uninstall   removes the same files
# Neither touches a configuration or a database.
set -eu
umask 022

source=$(dirname "$0")/..
prefix=${PREFIX:-/usr/local}
prefix=${prefix%/}
top=${DESTDIR:-}$prefix

# each_file ACTION: calls ACTION MODE FROM TO for all but the manual.
each_file() {
    for name in sandtable sandtable-server; do
        "$1" 755 "$build/$name" "bin/$name"
        "$1" 644 "$made/$name.man" "share/man/man6/$name.6"
        "$1" 644 "$made/$name.bash" "share/bash-completion/completions/$name"
        "$1" 644 "$made/$name.zsh" "share/zsh/site-functions/_$name"
        "$1" 644 "$made/$name.fish" "share/fish/vendor_completions.d/$name.fish"
    done
    for name in sandtable.service sandtable-backup.service sandtable-backup.timer; do
        "$1" 644 "$made/$name" "lib/systemd/system/$name"
    done
    for name in sandtable.conf Caddyfile nginx.conf notice.sh; do
        "$1" 644 "$source/deploy/$name" "share/sandtable/$name"
    done
    for name in backup.sh notify-mail.sh notify-ntfy.sh; do
        "$1" 755 "$source/deploy/$name" "share/sandtable/$name"
    done
}

put() { install -D -m "$1" "$2" "$top/$3"; }
take() { rm -f "$top/$3"; }

if [ "$1" = --uninstall ]; then
    build='' made=''
    each_file take
    rm -rf "$top/share/doc/sandtable"
    [ ! -d "$top/share/sandtable" ] || rmdir --ignore-fail-on-non-empty "$top/share/sandtable"
    exit
fi

build=$1
made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT
replacement=$(printf '%s\n' "$prefix" | sed 's/[\\&|]/\\&/g')
for name in sandtable sandtable-server; do
    "$source/scripts/manuals.sh" "$build/$name" "$made"
    sed -i "s|@PREFIX@|$replacement|" "$made/$name.man"
done
for unit in "$source"/deploy/*.service "$source"/deploy/*.timer; do
    sed "/^ExecStart=/s|/usr/|$replacement/|" "$unit" >"$made/${unit##*/}"
done
each_file put
rm -rf "$top/share/doc/sandtable"
(cd "$source/docs" && find . -type f) | while read -r page; do
    put 644 "$source/docs/$page" "share/doc/sandtable/$page"
done
