# Reads a notice from standard input, for the notifiers beside this file.
notice=$(cat)

# field NAME. No string in a notice holds a quotation mark or a backslash.
field() { printf '%s\n' "$notice" | sed -n 's/.*"'"$1"'":"\([^"]*\)".*/\1/p'; }

# listed_in FILE: the word after the player's name, whatever its case and the line endings.
listed_in() {
    PLAYER=$(field player) awk '
        { sub(/^\357\273\277/, ""); sub(/\r$/, "") }
        tolower($1) == tolower(ENVIRON["PLAYER"]) { print $2; exit }' "$1"
}
