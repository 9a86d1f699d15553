/* operands.c: the command line of a subcommand that has no flags. */
#include "commands/commands.h"

#include <stdio.h>
#include <string.h>

bool take_operands(int argc, char **argv, int count, const char *usage, enum exit_code *code)
{
    bool plain = argc == count + 1;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(usage, stdout);
            *code = EXIT_OK;
            return false;
        }
        plain = plain && *argv[i] && *argv[i] != '-';
    }
    if (!plain)
        fputs(usage, stderr);
    *code = EXIT_USAGE;
    return plain;
}
