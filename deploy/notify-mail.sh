#!/bin/sh
# A notifier that sends mail through the machine's `sendmail`: see docs/hosting.md.
# The host lists addresses in a file, a player a line:   ann ann@example.org
set -eu
. "$(dirname "$0")/notice.sh"

address=$(listed_in "${SANDTABLE_ADDRESSES:-/etc/sandtable/addresses}")
[ -n "$address" ] || exit 0

printf 'To: %s\nSubject: %s\nContent-Type: text/plain; charset=utf-8\n\n%s\n\n%s\n' \
    "$address" "$(field text)" "$(field text)" "$(field url)" | sendmail -i -- "$address"
