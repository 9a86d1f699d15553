#!/bin/sh
# A notifier that posts to ntfy: see docs/hosting.md.
# The host lists topics in a file, a player a line:   ann https://ntfy.example.org/ann-k3f9x2
set -eu
. "$(dirname "$0")/notice.sh"

topic=$(listed_in "${SANDTABLE_TOPICS:-/etc/sandtable/topics}")
[ -n "$topic" ] || exit 0

curl --silent --show-error --fail --max-time 20 --header "Click: $(field url)" \
    --data-raw "$(field text)" --url "$topic"
