#!/bin/sh
# Writes a C file that holds the given files, for server/embedded.h. They are written as strings,
# which compile many times faster than lists of numbers.
set -eu

echo '#include "embedded.h"'
echo '#pragma GCC diagnostic ignored "-Woverlength-strings"'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "static const char file_${number}[] ="
    od -An -v -tx1 "$file" | sed 's/  *\([0-9a-f]\)/\\x\1/g; s/ //g; s/.*/"&"/'
    echo '"";'
done

echo 'const struct embedded_file embedded_files[] = {'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "{ \"$file\", file_$number, sizeof file_$number - 1 },"
done
echo '{ 0 } };'
