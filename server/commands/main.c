/* main.c: sandtable-server's entry point, which picks the subcommand. */
#include "commands/commands.h"
#include "common/base.h"
#include "common/text.h"

#include <stdio.h>
#include <string.h>

static const struct command {
    const char *name;
    enum exit_code (*run)(int argc, char **argv);
    const char *help;
} commands[] = {
    { "serve", command_serve, "referee matches over the network" },
    { "backup", command_backup, "copy the database, even while it is in use" },
    { "admin", command_admin, "look after players and matches; check or restore the database" },
    { "referee", command_referee, "referee one game on standard input, with no network" },
    { "selfplay", command_selfplay, "play the computer against itself, checking every order" },
    { "data", command_data, "write out a game's board, counters, charts and scenarios to edit" },
    { "check", command_check, "check edited game data" },
    { "verify", command_verify, "referee an exported match again, and check its dice" },
};

static void print_usage(FILE *out)
{
    fputs("Usage: sandtable-server COMMAND [ARGUMENT]...\n\nCommands:\n", out);
    for (size_t i = 0; i < COUNT(commands); i++)
        fprintf(out, "  %-10s%s\n", commands[i].name, commands[i].help);
    fputs("\n'sandtable-server COMMAND --help' explains one; --version prints the version.\n", out);
}

int main(int argc, char **argv)
{
    base_init();
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_usage(stdout);
        return EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("sandtable-server " SANDTABLE_VERSION);
        return EXIT_OK;
    }
    for (size_t i = 0; i < COUNT(commands); i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);

    char shown[64];
    text_copy_safe(shown, sizeof shown, argv[1]);
    fprintf(stderr, "sandtable-server: there is no command '%s'\n\n", shown);
    print_usage(stderr);
    return EXIT_USAGE;
}
