/* offline.h: the command line that `referee` and `selfplay` share. */
#pragma once

#include "commands/commands.h"
#include "engine/sandbox.h"

#include <getopt.h>

/* A command's own flags take values from FIRST_OWN_FLAG up. */
enum { FLAG_HELP = 256, FLAG_OPTION, FLAG_SEED, FLAG_DATA, FLAG_POSITION, FIRST_OWN_FLAG };

#define OFFLINE_FLAGS                                                                             \
    { "help", no_argument, NULL, FLAG_HELP }, { "option", required_argument, NULL, FLAG_OPTION }, \
        { "seed", required_argument, NULL, FLAG_SEED },                                           \
        { "data", required_argument, NULL, FLAG_DATA },                                           \
    {                                                                                             \
        "position", required_argument, NULL, FLAG_POSITION                                        \
    }

#define OFFLINE_USAGE                                                        \
    "  --option K=V      set one of the game's options; may be repeated\n"   \
    "  --position FILE   start from this position, laid over the scenario\n" \
    "  --seed N          the seed of the dice (default 1)\n"                 \
    "  --data DIR        take the game's data from DIR/GAME/, file by file\n"

struct offline_command {
    const char *name;
    const char *usage;
    const struct option *flags;
    void *own;
    bool (*read_own_flag)(void *own, int flag, const char *value, struct verdict *why);
    /* The terms are known to open. */
    enum exit_code (*run)(void *own, struct sandbox_terms terms);
};

enum exit_code offline_main(const struct offline_command *command, int argc, char **argv);

bool offline_number(const char *flag, const char *value, int64_t least, int64_t *out,
                    struct verdict *why);

/* Prints one line of JSON and flushes it. Takes the reference. */
void offline_print(json_t *line);
