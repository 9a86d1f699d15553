/* config.h: the server's settings, from flags and from a file that can give each of them. */
#pragma once

#include "api/limits.h"
#include "common/version.h"
#include "match/hall.h"
#include "net/net.h"

#define DEFAULT_LISTEN "127.0.0.1:1917"

/* The lines of a usage text for the two flags that every command with a database has. */
#define DATABASE_FLAGS_USAGE                                                               \
    "  --config FILE       settings, one 'KEY = VALUE' a line; flags override them\n"      \
    "  --db FILE           the database (default $XDG_DATA_HOME/sandtable/sandtable.db,\n" \
    "                      or the same under ~/.local/share)\n"

struct config {
    struct net_settings net;
    struct hall_settings hall;
    struct limits limits;
    const char *database;
    const char *data; /* may be NULL, as may the next */
    const char *club_key;
    bool no_rate_limits, json, help;
    char **operands;
    size_t operand_count;
    char **kept; /* the strings above */
    size_t kept_count;
};

enum config_use {
    CONFIG_TO_SERVE,
    CONFIG_FOR_DATABASE, /* only --config, --db and --json are flags; there may be operands */
};

/* Reads the settings, and prints the usage or else calls `run`. Prints what goes wrong. */
enum exit_code config_run(int argc, char **argv, enum config_use use, const char *usage,
                          enum exit_code (*run)(const struct config *, struct verdict *why));

/* The text of the file at `path`, which this changes. */
bool config_read_text(struct config *config, const char *path, char *text, struct verdict *why);
void config_release(struct config *config);
