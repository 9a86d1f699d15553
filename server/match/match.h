/* match.h: a match in memory: its table, its people, and who is watching.
 *
 * What is in memory may be ahead of the disk. So whatever is read from a match may be sent only
 * once `last_write` is settled, and if that write fails the match is unloaded, to be read back
 * from the store when it is next wanted. */
#pragma once

#include "bot/player.h"
#include "match/shelf.h"
#include "store/journal.h"

#include <sys/queue.h>

struct hall;

#define ROLE_COMMANDER "commander"
#define ROLE_SPECTATOR "spectator"
#define COMPUTER_NAME_PREFIX "computer-"

/* Chat has a channel for each side and one, the public's, for everyone. */
enum { CHANNEL_COUNT = AUDIENCE_PUBLIC + 1 };

/* A player, or a spectator who came by invitation, whose side is NO_SIDE. */
struct member {
    struct seat seat;
    account_id account; /* NO_ACCOUNT for the computer */
    enum level level;   /* if it is the computer */
    char salt[DICE_SALT_SIZE];
};

/* The one order that a computer player is working out. */
struct computer_turn {
    bool thinking;
    bool outdated;    /* the match was unloaded meanwhile */
    bool interrupted; /* by a failed commit: load the match again, though nobody asks for it */
    side_id side;
    int64_t seq; /* of the position that it was shown */
};

struct match {
    /* These last as long as the match is in memory. */
    LIST_ENTRY(match) link;
    struct hall *hall;
    match_id id;
    char code[MATCH_CODE_SIZE];
    bool is_private;
    struct dice_seed seed;
    struct shared_setting *setting;
    LIST_HEAD(, watcher) watchers;
    struct computer_turn computer;
    store_ticket last_write;
    uint64_t last_used; /* in the loop's time */

    /* These are dropped when it is unloaded. */
    struct table *table;
    struct member *members;
    size_t member_count;
    bool started;
    int64_t step_count;
    int64_t snapshot_step;
    int64_t decisions[SIDE_COUNT]; /* as of the last step */
    json_t *summaries;             /* as last written */
    int64_t message_counts[CHANNEL_COUNT];
};

static inline const struct game *match_game(const struct match *match)
{
    return shared_setting(match->setting)->game;
}
