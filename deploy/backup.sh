#!/bin/sh
# backup.sh FOLDER KEEP [--config FILE | --db FILE]
# Copies the database to FOLDER/sandtable-TIME.db. Only if that works does it remove the older
# copies there, all but KEEP. Files with other names are left alone.
set -eu

if [ $# -lt 2 ] || ! [ "$2" -ge 1 ] 2>/dev/null; then
    echo "Usage: $0 FOLDER KEEP [--config FILE | --db FILE], where KEEP is 1 or more" >&2
    exit 2
fi
folder=$1
keep=$2
shift 2

# Installed, this is PREFIX/share/sandtable/backup.sh.
server=$(dirname "$0")/../../bin/sandtable-server
[ -x "$server" ] || server=sandtable-server

new=$folder/sandtable-$(date -u +%Y-%m-%dT%H%M%SZ).db
"$server" backup "$@" -- "$new"
echo "Copied the database to $new"

# Oldest first. The new one is spared even if the clock has been set back.
set -- "$folder"/sandtable-????-??-??T??????Z.db
count=$#
for copy; do
    if [ "$count" -gt "$keep" ] && [ "$copy" != "$new" ]; then
        rm -- "$copy"
        count=$((count - 1))
    fi
done
