#!/bin/sh
# fuzz.sh BUILD_DIR SECONDS [TARGET]...
# Runs each target, or all, for that long: as many at once as there are processors. What libFuzzer
# has learnt stays in BUILD_DIR/corpus/, and its logs and findings go to BUILD_DIR/findings/.
# With a file in place of SECONDS, one target tries that finding again and says what it is.
set -u
[ $# -ge 2 ] || { echo "Usage: $0 BUILD_DIR SECONDS|FINDING [TARGET]..." >&2; exit 2; }
build=$1
seconds=$2
shift 2

if [ $# -ne 1 ]; then
    # shellcheck disable=SC2046 # one word a game
    [ $# -gt 0 ] || set -- requests data positions records client $(cd server/games && ls -d -- */ | tr -d /)
    printf '%s\n' "$@" | xargs -P "$(nproc)" -n 1 "$0" "$build" "$seconds"
    exit
fi

target=$1
program=$build/fuzz-$target
[ ! -d "server/games/$target" ] || program=$build/fuzz-orders
[ -x "$program" ] || { echo "There is no fuzz target '$target'." >&2; exit 2; }

# In memory where possible, since every commit is synced.
scratch=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
export SANDTABLE_FUZZ_SCRATCH="$scratch" SANDTABLE_FUZZ_GAME="$target" UBSAN_OPTIONS=print_stacktrace=1

if [ -f "$seconds" ]; then
    SANDTABLE_FUZZ_SHOW=1 "$program" -timeout=30 "$seconds"
    exit
fi

log=$build/findings/$target.log
mkdir -p "$build/corpus/$target" "$build/findings"
# Leaks are looked for once, at the end, and allocations are not traced: both are slow.
export ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=32
if "$program" -detect_leaks=0 -max_total_time="$seconds" -max_len=256 -len_control=0 -timeout=30 -rss_limit_mb=4096 \
    -entropic_scale_per_exec_time=1 -close_fd_mask=2 -artifact_prefix="$build/findings/$target-" \
    "$build/corpus/$target" >"$log" 2>&1; then
    echo "$target: $(grep '^Done' "$log"), with no finding"
else
    finding=$(sed -n 's/.*Test unit written to //p' "$log")
    echo "$target: FOUND a fault; see $log. To repeat it: $0 $build $finding $target"
    exit 1
fi
