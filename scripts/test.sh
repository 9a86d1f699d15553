#!/bin/sh
# test.sh BUILD_DIR
# Runs the unit tests and the black-box tests side by side, on the programs in BUILD_DIR.
# The last line counts both: `N passed, N failed`.
set -u

if [ $# -ne 1 ] || [ ! -d "$1" ]; then
    echo "Usage: $0 BUILD_DIR" >&2
    exit 2
fi
SANDTABLE_BUILD=$(cd "$1" && pwd)
export SANDTABLE_BUILD
cd "$(dirname "$0")/.." || exit 1

logs=$(mktemp -d) || exit 1
runners=
trap 'rm -rf "$logs"' EXIT
trap 'kill $runners 2>/dev/null; exit 130' INT TERM

echo "Running the unit tests and the black-box tests"
# Check passes a signal on to its whole process group, which must not include our caller.
setsid "$SANDTABLE_BUILD/unit-tests" 1 2 >"$logs/unit-1" 2>&1 &
first_half=$!
setsid "$SANDTABLE_BUILD/unit-tests" 2 2 >"$logs/unit-2" 2>&1 &
second_half=$!
# These tests spend much of their time waiting, and end too soon for V8's optimiser to pay.
# shellcheck disable=SC2046 # one word a file
node --no-opt --single-threaded --test --test-concurrency="$(($(nproc 2>/dev/null || echo 2) + 2))" \
    --test-reporter=./tests/blackbox/support/reporter.js \
    $(find tests/blackbox -maxdepth 1 -name '*.test.js' ! -name 'faults-*') >"$logs/black-box" 2>&1 &
black_box=$!
runners="$first_half $second_half $black_box"

passed=0
failed=0

# collect NAME PID: shows a runner's output and adds its counts. A runner that crashes, runs
# nothing, or fails with no failed test to show for it counts as one failure.
collect() {
    wait "$2"
    status=$?
    grep -Ev '^(Running suite\(s\):.*| [a-z/_-]+|100%: Checks.*)$' "$logs/$1"
    counts=$(sed -n "s/^${1%-[12]}: \([0-9][0-9]*\) passed, \([0-9][0-9]*\) failed\$/\1 \2/p" "$logs/$1" | tail -n 1)
    counts=${counts:-0 0}
    its_passed=${counts% *}
    its_failed=${counts#* }
    if [ "$its_failed" -eq 0 ] && { [ "$status" -ne 0 ] || [ "$its_passed" -eq 0 ]; }; then
        echo "FAILED: the $1 runner exited with status $status after $its_passed tests"
        its_failed=1
    fi
    passed=$((passed + its_passed))
    failed=$((failed + its_failed))
}

collect unit-1 "$first_half"
collect unit-2 "$second_half"
collect black-box "$black_box"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
