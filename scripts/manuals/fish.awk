# Writes the completions for fish.

function quoted(words) { return "'" escaped(words, "\\'") "'" }

function offer(condition, what) {
    print "complete -c " program " -n " quoted(condition) " " what
}

function offer_flags(condition, p,    e, value) {
    for (e = 1; e <= entries[p]; e++) {
        value = !takes_value(p, e) ? "" : names_path(term[p, e]) ? " -rF" : " -x"
        if (is_flag(p, e))
            offer(condition, "-l " substr(first_word(term[p, e]), 3) value " -d " quoted(text[p, e]))
    }
}

END {
    for (p = 1; p <= pages; p++)
        commands = commands " " command[p]
    at_start = "not __fish_seen_subcommand_from" commands

    print "# Completions for " program ", made from its --help.\n"
    print "complete -c " program " -f -l help\ncomplete -c " program " -f"
    offer(at_start, "-l version")
    offer_flags(at_start, 0)
    for (e = 1; e <= entries[0]; e++)
        if (is_command(0, e))
            offer(at_start, "-a " first_word(term[0, e]) " -d " quoted(text[0, e]))
    for (p = 1; p <= pages; p++) {
        inside = "__fish_seen_subcommand_from " command[p]
        words = first_arguments(p)
        offer_flags(inside, p)
        if (words != "")
            offer(inside "; and not __fish_seen_subcommand_from " words, "-a " quoted(words))
        if (takes_path(p))
            offer(inside (words == "" ? "" : "; and __fish_seen_subcommand_from " words), "-F")
    }
}
