# Writes a man page. The file `ending` has the line for NAME, and then the closing sections.

function roff(words) {
    gsub(/\\/, "\\e", words)
    gsub(/'/, "\\(aq", words)
    return (words ~ /^\./ ? "\\&" : "") escaped(words, "-")
}

# The program's own flags are listed once, and not again under each command.
function is_common(p, e,    own) {
    for (own = 1; p && is_flag(p, e) && own <= entries[0]; own++)
        if (term[0, own] == term[p, e] && text[0, own] == text[p, e])
            return 1
    return 0
}

function print_entries(p,    e, in_flags) {
    for (e = 1; e <= entries[p]; e++) {
        if (is_common(p, e))
            continue
        if (!p && is_flag(p, e) && !in_flags++)
            print ".PP\nEvery command takes these flags:"
        if (term[p, e] != "")
            print ".TP\n\\fB" roff(term[p, e]) "\\fR"
        else if (e > 1)
            print ".PP"
        print roff(text[p, e])
    }
}

END {
    getline summary <ending
    printf ".TH %s 6 %s \"Sandtable %s\"\n.nh\n.ad l\n", toupper(program), date, version
    print ".SH NAME\n" roff(program) " \\- " summary
    print ".SH SYNOPSIS\n\\fB" roff(program) "\\fR" roff(substr(usage[0], length(program) + 1))
    print ".SH DESCRIPTION"
    print_entries(0)
    print ".SH COMMANDS"
    for (p = 1; p <= pages; p++) {
        print ".SS " roff(substr(usage[p], length(program) + 2))
        print_entries(p)
    }
    while ((getline line <ending) > 0)
        print line
}
