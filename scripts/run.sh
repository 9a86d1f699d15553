#!/bin/sh
# run.sh BUILD_DIR [HOST:PORT]
# The last step of `make run`: a short match against the computer, on a server of the user's own.
# With no terminal to play on, two computer players fight it instead.
set -eu

server=$1/sandtable-server
client=$1/sandtable
game=red-poppies
scenario=nimy
address=${2:-127.0.0.1:1917}

if [ ! -t 0 ] || [ ! -t 1 ]; then
    exec "$server" selfplay "$game" "$scenario" --players staff,staff --narrate
fi

server_answers() {
    # With no saved logins, so that a damaged file of them is not taken for a missing server.
    XDG_CONFIG_HOME=/dev/null "$client" games --server "$address" >/dev/null 2>&1
}

stop_server() {
    kill "$server_pid" 2>/dev/null || true
    wait "$server_pid" 2>/dev/null || true
    echo "Stopped the server. 'make run' starts it again, and resumes any open match."
}

start_server() {
    data=${XDG_DATA_HOME:-$HOME/.local/share}/sandtable
    log=$data/server.log
    (umask 077 && mkdir -p "$data")
    : >"$log" # or the last run's first line would pass for this one's
    "$server" serve --listen "$address" --db "$data/sandtable.db" </dev/null >"$log" 2>&1 &
    server_pid=$!
    trap stop_server EXIT
    trap 'exit 0' HUP INT TERM
    until grep -qs '^listening on ' "$log"; do
        if ! kill -0 "$server_pid" 2>/dev/null; then
            echo "The server could not start on $address:" >&2
            cat "$log" >&2
            trap - EXIT
            exit 1
        fi
        sleep 0.1
    done
    address=$(sed -n 's/^listening on //p' "$log")
    echo "Started a server on $address until you leave. Its matches and log are in $data."
}

server_answers || start_server
"$client" new "$game" "$scenario" --opponent staff --resume --play --server "$address"
