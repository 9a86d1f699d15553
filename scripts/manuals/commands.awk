# Lists the commands in a program's --help, and fails if it finds none.
END {
    for (e = 1; e <= entries[0]; e++)
        if (is_command(0, e) && ++count)
            print first_word(term[0, e])
    if (!count) {
        print program " --help lists no commands" >"/dev/stderr"
        exit 1
    }
}
