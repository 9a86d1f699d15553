/* invocation.h: the command line. */
#pragma once

#include "client-cli/net/remote.h"
#include "common/version.h"

#include <stddef.h>

enum cli_flag {
    CLI_SIDE,
    CLI_OPTION,
    CLI_OPPONENT,
    CLI_CLOCK,
    CLI_EXPIRY,
    CLI_HINTS,
    CLI_PRIVATE,
    CLI_HOLD,
    CLI_ABSENCE,
    CLI_PLAY,
    CLI_RESUME,
    CLI_NAME,
    CLI_PASSWORD_STDIN,
    CLI_CLUB_KEY,
    CLI_OTHERS,
    CLI_YES,
    CLI_AS,
    CLI_MINE,
    CLI_LIVE,
    CLI_EXEC,
    CLI_FOREVER,
    CLI_ALL,
    CLI_OVERVIEW,
    CLI_UNITS,
    CLI_PLACES,
    CLI_CHARTS,
    CLI_LEGEND,
    CLI_TEAM,
    CLI_SPECTATORS,
    CLI_PREVIEW,
    CLI_POSITION,
    CLI_SERVER,
    CLI_CA_FILE,
    CLI_JSON,
    CLI_PLAIN,
    CLI_HELP,
    CLI_VERSION,
    CLI_FLAG_COUNT,
};

#define CLI_BIT(flag) (UINT64_C(1) << (flag))

enum { MOST_GAME_OPTIONS = 64 };

struct invocation {
    const char *flags[CLI_FLAG_COUNT]; /* NULL if absent, "" for one that takes no value */
    const char *game_options[MOST_GAME_OPTIONS];
    size_t game_option_count;
    const char *command;
    char **words; /* what is not a flag; main drops the subcommand's name */
    size_t word_count;
    struct remote *remote; /* set by visit_connect, and freed by main */
};

/* Reads flags wherever they stand. Prints what is wrong if it returns false. */
bool invocation_read(struct invocation *call, int argc, char **argv);

/* False, with a message, if a flag was given that is neither in `allowed` nor common to all. */
bool invocation_has_only(const struct invocation *call, uint64_t allowed, const char *command);

/* The flag's value, or else that of the environment's variable; NULL if it is empty. */
const char *invocation_setting(const struct invocation *call, enum cli_flag flag,
                               const char *variable);

/* False with --plain or --json, and where there is no terminal that can be drawn on. */
bool invocation_is_full_screen(const struct invocation *call);

void invocation_explain_flags(uint64_t allowed);

/* The words from `first` on, joined by spaces. The caller frees it. */
char *invocation_join_words(const struct invocation *call, size_t first);
