#!/bin/sh
# manuals.sh PROGRAM FOLDER
# Writes a program's man page and its completions for bash, zsh and fish: FOLDER/NAME.man, .bash,
# .zsh and .fish. They are made from what --help prints, so that they cannot fall behind it.
set -eu

program=$1
folder=$2
name=$(basename "$program")
root=$(dirname "$0")/..
parts=$root/scripts/manuals
help=$folder/$name.help

mkdir -p "$folder"
"$program" --help >"$help"
commands=$(awk -v program="$name" -f "$parts/help.awk" -f "$parts/commands.awk" "$help")
for command in $commands; do
    "$program" "$command" --help >>"$help"
done

games=$(cd "$root/server/games" && for data in */data; do printf '%s ' "${data%/data}"; done)
version=$("$program" --version)
date=$(date -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}" +%F)
for kind in man bash zsh fish; do
    awk -v program="$name" -v games="${games% }" -v version="${version##* }" -v date="$date" \
        -v ending="$root/deploy/man/$name.roff" \
        -f "$parts/help.awk" -f "$parts/$kind.awk" "$help" >"$folder/$name.$kind"
done
rm "$help"
