#!/bin/sh
# soak.sh BUILD_DIR [SEED]
# Plays the computer against itself in every scenario, with every combination of options and every
# pairing of players. Stops at the first fault, showing the orders that reproduce it. The seed is
# new each time unless one is given.
set -u

if [ $# -lt 1 ] || [ $# -gt 2 ] || [ ! -x "$1/sandtable-server" ]; then
    echo "Usage: $0 BUILD_DIR [SEED]; run 'make' first" >&2
    exit 2
fi
server=$1/sandtable-server
seed=${2:-$(date +%s)}
case $seed in
'' | 0?* | *[!0-9]*)
    echo "The seed must be a whole number, not '$seed'." >&2
    exit 2
    ;;
esac
played=0

# soak SCENARIO MATCHES FLAG...
soak() {
    scenario=$1
    matches=$2
    shift 2
    set -- selfplay tactics-ii "$scenario" --matches "$matches" --seed $((seed + played)) \
        --max-turns 30 "$@"
    if ! output=$("$server" "$@"); then
        printf '%s\n' "$output"
        echo "FAILED: $server $*"
        exit 1
    fi
    played=$((played + matches))
}

echo "Soaking from seed $seed"
for players in staff,staff staff,random random,staff random,random; do
    for limit in none 6 12 24; do
        for reserve in march free; do
            for frontier in fold line-20; do
                set -- --players "$players" --option "turn-limit=$limit" \
                    --option "reserve=$reserve" --option "frontier=$frontier"
                soak skirmish 20 "$@"
                soak short 2 "$@"
                soak standard 2 "$@"
            done
        done
        echo "$players, turn-limit=$limit: $played matches so far"
    done
done
echo "$played matches, no faults"
