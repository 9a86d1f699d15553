# Writes the completions for zsh.

function quoted(words) {
    gsub(/'/, "'\"'\"'", words)
    return "'" words "'"
}

function flag_spec(p, e,    flag, value) {
    flag = first_word(term[p, e])
    value = substr(term[p, e], length(flag) + 2)
    return "*" flag (value == "" ? "" : "=") "[" escaped(text[p, e], "\\[]:") "]" \
        (value == "" ? "" : ":" escaped(value, ":") ":" (names_path(value) ? "_files" : " "))
}

function print_flags(p,    e, helps) {
    for (e = 1; e <= entries[p]; e++) {
        if (is_flag(p, e))
            print "        " quoted(flag_spec(p, e)) " \\"
        helps += term[p, e] == "--help"
    }
    if (!helps)
        print "        --help " (p ? "" : "--version ") "\\"
}

END {
    print "#compdef " program "\n# Made from its --help.\n"
    print "local context state state_descr line\nlocal -A opt_args\nlocal -a commands=("
    for (e = 1; e <= entries[0]; e++)
        if (is_command(0, e))
            print "    " quoted(first_word(term[0, e]) ":" text[0, e])
    print ")\n\n_arguments \\"
    print_flags(0)
    print "        '1: :{_describe command commands}' '*:: :->arguments' && return"
    print "[[ $state == arguments ]] || return\n\ncase $words[1] in"
    for (p = 1; p <= pages; p++) {
        print command[p] ")\n    _arguments \\"
        print_flags(p)
        if (first_arguments(p) != "")
            print "        '1: :(" first_arguments(p) ")' \\"
        # A blank action would show a message, and that keeps a flag from being filled in.
        print "        '*: :" (takes_path(p) ? "_files" : "{false}") "' ;;"
    }
    print "esac"
}
