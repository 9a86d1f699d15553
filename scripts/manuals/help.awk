# Reads a program's --help, followed by that of each command, for the writers beside this file.
#
# Page 0 is the program's own; the others go up to `pages`. Page p has command[p], usage[p] and
# entries[p] entries. Entry e is a paragraph, text[p, e], or a row of a list, which has term[p, e] too.

BEGIN { pages = -1 }

function add_entry(its_term, its_text) {
    entries[pages]++
    term[pages, entries[pages]] = its_term
    text[pages, entries[pages]] = its_text
}

function extend_entry(more,    so_far) {
    so_far = text[pages, entries[pages]]
    sub(/^ +/, "", more)
    text[pages, entries[pages]] = so_far (so_far == "" ? "" : " ") more
}

/^Usage: / {
    command[++pages] = $3
    usage[pages] = substr($0, length("Usage: ") + 1)
    in_paragraph = 0
    next
}
/^$/ { in_paragraph = 0; next }
/^  [^ ]/ {
    row = substr($0, 3)
    if (match(row, /  +/))
        add_entry(substr(row, 1, RSTART - 1), substr(row, RSTART + RLENGTH))
    else
        add_entry(row, "")
    in_paragraph = 0
    next
}
/^ / || in_paragraph { extend_entry($0); next }
{ add_entry("", $0); in_paragraph = 1 }

function first_word(words) {
    sub(/ .*/, "", words)
    return words
}

function is_flag(p, e) { return term[p, e] ~ /^--/ }
function is_command(p, e) { return p == 0 && term[p, e] ~ /^[a-z]/ }
function takes_value(p, e) { return term[p, e] ~ / / }
function names_path(words) { return words ~ /FILE|DIR|PROGRAM|RECORD|DEST|BACKUP/ }

# Whether some argument of a command, or of one of its actions, is a path.
function takes_path(p,    e) {
    for (e = 1; usage[p] ~ / ACTION/ && e <= entries[p]; e++)
        if (!is_flag(p, e) && names_path(term[p, e]))
            return 1
    return names_path(usage[p])
}

# The words that may be a command's first argument, where they are known.
function first_arguments(p,    words, e, forms, count, i, found) {
    split(usage[p], words, " ")
    if (words[3] ~ /^GAME/)
        return games
    for (e = 1; words[3] == "ACTION" && e <= entries[p]; e++) {
        count = is_flag(p, e) ? 0 : split(term[p, e], forms, ", ")
        for (i = 1; i <= count; i++)
            found = found (found == "" ? "" : " ") first_word(forms[i])
    }
    return found
}

# A page's flags: "all", those that take a "value", or those that take a "path".
function flags(p, which,    e, found) {
    for (e = 1; e <= entries[p]; e++)
        if (is_flag(p, e) && (which == "all" || (which == "value" && takes_value(p, e)) ||
                              (which == "path" && names_path(term[p, e]))))
            found = found (found == "" ? "" : " ") first_word(term[p, e])
    if (which == "all" && (" " found " ") !~ / --help /)
        found = found (found == "" ? "" : " ") "--help" (p ? "" : " --version")
    return found
}

# Puts a backslash before each of `characters`.
function escaped(words, characters,    i, each, out) {
    for (i = 1; i <= length(words); i++) {
        each = substr(words, i, 1)
        out = out (index(characters, each) ? "\\" : "") each
    }
    return out
}
