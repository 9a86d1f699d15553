# Writes the completions for bash.

function print_case(pattern, p, words) {
    printf "    %s) flags='%s' valued='%s' pathed='%s' words='%s' files=%s ;;\n", pattern,
        flags(p, "all"), flags(p, "value"), flags(p, "path"), words, takes_path(p) ? "yes" : ""
}

END {
    name = "_" program
    gsub(/-/, "_", name)
    for (p = 1; p <= pages; p++)
        commands = commands (p > 1 ? " " : "") command[p]

    print "# Completions for " program ", made from its --help.\n"
    print name "_grammar() {\n    case $1 in"
    print_case("''", 0, commands)
    for (p = 1; p <= pages; p++)
        print_case(command[p], p, first_arguments(p))
    print "    *) flags= valued= pathed= words= files= ;;\n    esac\n}\n"

    print name "() {"
    print "    local flags valued pathed words files command= flag= word"
    print "    local typed=${COMP_WORDS[COMP_CWORD]#=}"
    print "    " name "_grammar ''"
    print "    local line=${COMP_LINE:0:COMP_POINT} earlier"
    print "    read -ra earlier <<<\"$line\""
    print "    # Bash cuts words at = and :, so they are read from the line itself."
    print "    if [[ $line != *' ' ]]; then"
    print "        word=${earlier[-1]}"
    print "        unset 'earlier[-1]'"
    print "        [[ $word != --*=* ]] || earlier+=(\"${word%%=*}\")"
    print "    fi"
    print "    for word in \"${earlier[@]:1}\"; do"
    print "        if [[ $flag ]]; then flag="
    print "        elif [[ \" $valued \" == *\" $word \"* ]]; then flag=$word"
    print "        elif [[ $word == -* ]]; then continue"
    print "        elif [[ $command ]]; then words="
    print "        else command=$word; " name "_grammar \"$command\""
    print "        fi"
    print "    done"
    print "    if [[ $flag ]]; then"
    print "        words= files="
    print "        [[ \" $pathed \" != *\" $flag \"* ]] || files=yes"
    print "    elif [[ $typed == -* ]]; then"
    print "        words=$flags"
    print "    fi"
    print "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$typed\")"
    print "    [[ $words || ! $files ]] || compopt -o default"
    print "}\n"
    print "complete -F " name " " program
}
