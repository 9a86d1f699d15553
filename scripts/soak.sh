#!/bin/sh
# soak.sh BUILD_DIR [SEED]
# Plays the computer against itself in every scenario of every game, with random options and every
# pairing of players, and then runs the harness at length. Stops at the first fault, showing the
# orders that reproduce it. The seed is new each time unless one is given.
set -u

if [ $# -lt 1 ] || [ $# -gt 2 ] || [ ! -x "$1/sandtable-server" ]; then
    echo "Usage: $0 BUILD_DIR [SEED]; run 'make' first" >&2
    exit 2
fi
server=$1/sandtable-server
unit_tests=$1/unit-tests
seed=${2:-$(date +%s)}
case $seed in
'' | 0?* | *[!0-9]*)
    echo "The seed must be a whole number, not '$seed'." >&2
    exit 2
    ;;
esac
played=0

# soak GAME MATCHES SCENARIO...
soak() {
    game=$1
    matches=$2
    shift 2
    for scenario; do
        for players in staff,staff staff,random random,staff random,random; do
            set -- selfplay "$game" "$scenario" --matches "$matches" --seed $((seed + played)) \
                --players "$players" --mix-options --max-turns 30
            if ! output=$("$server" "$@"); then
                printf '%s\n' "$output"
                echo "FAILED: $server $*"
                exit 1
            fi
            played=$((played + matches))
        done
        echo "$game $scenario: $played matches so far"
    done
}

echo "Soaking from seed $seed"
soak tactics-ii 100 skirmish
soak tactics-ii 10 short standard overbrook
soak royal-tank-corps 20 first-days campaign
soak red-poppies 20 nimy nery gorlice romani caporetto amiens
soak operation-michael 5 butlers-defense fifth-army flesquieres french-flank amiens hindenburg-line
soak operation-michael 1 campaign british-prepare french-rescue germans-sustain
echo "$played matches, no faults"

echo "Giving random orders in the browser by pointing"
SANDTABLE_BUILD=$1 SANDTABLE_SEED=$seed node --test \
    --test-reporter=./tests/blackbox/support/reporter.js tests/blackbox/soak/pointing.js || exit 1

echo "Putting each game through the harness and the twin test"
for promises in tests/unit/games/*/promises.c; do
    suite=${promises#tests/unit/}
    SANDTABLE_SEED=$((seed + 1)) SANDTABLE_EFFORT=20000 CK_RUN_SUITE=${suite%.c} "$unit_tests" || exit 1
done
