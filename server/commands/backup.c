/* backup.c: `sandtable-server backup`. */
#include "commands/commands.h"
#include "commands/config.h"
#include "store/copies.h"

#include <signal.h>
#include <stdio.h>

static const char usage[] =
    "Usage: sandtable-server backup [OPTION]... DEST\n"
    "\n"
    "Copies the database to the file DEST, whether or not a server is using it. An earlier\n"
    "backup there is replaced. 'sandtable-server admin restore' puts one back.\n"
    "\n" DATABASE_FLAGS_USAGE;

static enum exit_code back_up(const struct config *config, struct verdict *why)
{
    if (config->operand_count != 1 || !*config->operands[0]) {
        verdict_set(why, NULL, "name one file for the copy");
        return EXIT_USAGE;
    }
    signal(SIGXFSZ, SIG_IGN);
    return store_back_up(config->database, config->operands[0], why) ? EXIT_OK : EXIT_FAILED;
}

enum exit_code command_backup(int argc, char **argv)
{
    return config_run(argc, argv, CONFIG_FOR_DATABASE, usage, back_up);
}
