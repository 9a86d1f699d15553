/* match.h: a match in memory: its table, its people, and who is watching.
 *
 * What is in memory may be ahead of the disk. So whatever is read from a match may be sent only
 * once `last_write` is settled, and if that write fails the match is unloaded, to be read back
 * from the store when it is next wanted. */
#pragma once

#include "bot/player.h"
#include "match/clock.h"
#include "match/shelf.h"
#include "store/journal.h"
#include "store/members.h"

#include <sys/queue.h>

struct hall;
struct hint;
struct invitation;
struct thought;

#define COMPUTER_NAME_PREFIX "computer-"

/* Chat has these after one for each side. */
enum chat_room { CHANNEL_ALL = SIDE_COUNT, CHANNEL_SPECTATORS, CHANNEL_COUNT };

/* A player; or, with NO_SIDE, the organiser or a spectator who came by invitation. */
struct member {
    struct seat seat;
    account_id account; /* NO_ACCOUNT for the computer */
    enum level level;   /* if it is the computer */
    char salt[DICE_SALT_SIZE];
    side_id allegiance; /* the side that he has sat on, if any; it outlasts his seat */
    bool gone;          /* removed, and an outsider again */
    int64_t seen;       /* in the hall's time */
    int64_t stored_seen;
    struct bookmark bookmark;
    struct intent intent;        /* of the computer */
    int64_t told_of[SIDE_COUNT]; /* what he knows to be waiting for him (see turns.c), or 0 */
};

/* The one order that a computer player is working out. */
struct computer_turn {
    struct thought *thought;        /* or NULL */
    struct shared_setting *setting; /* held for it */
    bool outdated;                  /* the table was replaced meanwhile */
    bool interrupted; /* by a failed commit: load the match again, though nobody asks for it */
    size_t member;    /* who thinks, or last did */
    side_id side;
    int64_t seq, decision; /* of the position that it was shown */
};

struct match {
    /* These last as long as the match is in memory. */
    LIST_ENTRY(match) link;
    struct hall *hall;
    match_id id;
    char code[MATCH_CODE_SIZE];
    bool is_private;
    bool held; /* its start, until everyone is ready */
    bool hints;
    bool deleted;
    bool has_chores;
    int64_t absence; /* in seconds, after which a commander may be relieved */
    struct dice_seed seed;
    struct shared_setting *setting;
    LIST_HEAD(, watcher) watchers;
    size_t spectators, announced_spectators;
    struct computer_turn computer;
    struct hint *hints_in_hand;       /* the first is being worked out, and the rest wait */
    struct intent hinted[SIDE_COUNT]; /* the plan that each side's hints follow */
    store_ticket last_write;
    uint64_t last_used;     /* in the loop's time */
    int64_t last_departure; /* of a watcher while it was unloaded, in the hall's time */
    STAILQ_ENTRY(match) chores_link;

    /* These are dropped when it is unloaded. */
    struct table *table;
    struct member *members; /* none is ever taken out */
    size_t member_count;
    struct invitation *invitations;
    size_t invitation_count;
    struct clock clock;
    bool started;
    char rematch[MATCH_CODE_SIZE]; /* "" until one is asked for */
    char rematch_by[PLAYER_NAME_SIZE];
    char salts[SIDE_COUNT][DICE_SALT_SIZE];
    bool answering;       /* standing orders may have more to say */
    bool answered_late;   /* they have done so apart from the step that set them off */
    bool summaries_hold;  /* no step has changed them since they were written */
    bool awaits_computer; /* as last written, as is the next */
    json_t *summaries;
    int64_t step_count;
    int64_t snapshot_step;
    int64_t message_counts[CHANNEL_COUNT];
};

static inline const struct setting *match_setting(const struct match *match)
{
    return shared_setting(match->setting);
}

static inline const struct game *match_game(const struct match *match)
{
    return match_setting(match)->game;
}
