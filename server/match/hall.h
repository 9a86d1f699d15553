/* hall.h: the matches in memory. They are loaded when wanted and leave when idle, so a pointer to
 * one is good only until the loop turns, or for as long as the match is watched or has a write
 * pending. */
#pragma once

#include "match/match.h"
#include "match/notifier.h"
#include "match/timekeeper.h"

enum { HALL_BUCKETS = 4096, HALL_IDLE_MILLISECONDS = 60 * 1000 };

/* Told when a match begins to wait for a player, who need not be watching it. */
struct turn_listener {
    void (*hear)(void *context, account_id player, const char *code, const char *side);
    void *context;
};

struct hall {
    uv_loop_t *loop;
    struct store *store;
    struct shelf *shelf;
    struct scheduler *scheduler; /* NULL after hall_stop_thinking */
    bool closing;
    struct timekeeper keeper;
    struct notifier notifier;
    struct turn_listener turns;
    int64_t (*now)(void); /* milliseconds since 1970; a test may put its own clock here */
    int64_t opened;
    size_t match_count;
    uint64_t steps_stored;
    size_t standing_steps_at_once; /* in one match, before the others have their turn */
    uv_timer_t watchman;
    uint64_t last_sweep;
    uv_idle_t choreman;
    STAILQ_HEAD(chore_queue, match) chores;
    LIST_HEAD(match_bucket, match) buckets[HALL_BUCKETS];
};

/* Each path may be NULL, and must outlive the hall. */
struct hall_settings {
    const char *notifier;   /* a program */
    const char *clock_file; /* see timekeeper.h */
    bool asleep;            /* no computer thinks */
};

/* Sets the computer players going in the stored matches that wait for one. */
struct hall *hall_new(uv_loop_t *loop, struct store *store, struct shelf *shelf,
                      struct hall_settings settings);

/* The first part of stopping: ends the computers' thoughts, and the hints in hand. */
void hall_stop_thinking(struct hall *hall);

/* Finishes the writes in flight. Nobody may be watching. The loop has to run on to release the
 * memory. */
void hall_free(struct hall *hall);

/* Returns the match, loaded. To an outsider a private match is one that does not exist. */
struct match *hall_find(struct hall *hall, const char *code, account_id viewer,
                        struct failure *failure);

/* The same for someone who holds an invitation to it. */
struct match *hall_find_invited(struct hall *hall, const char *code, struct failure *failure);

struct match_plan {
    const struct game *game;
    const char *scenario;
    const json_t *options; /* may be NULL */
    bool is_private;
    bool held;
    int64_t absence;
    struct clock_terms clock;
    bool hints;
    struct dice_seed seed;
    const struct account *creator;
    side_id side;     /* NO_SIDE to organise */
    const char *salt; /* may be NULL */
    bool has_opponent;
    enum level opponent;
};

struct match *hall_create(struct hall *hall, const struct match_plan *plan,
                          struct failure *failure);

/* Removes a match from the store, even one that cannot be loaded, and sends its watchers away. It
 * first waits for the writes in flight. */
bool hall_delete(struct hall *hall, const char *code, struct failure *failure);

/* How many spectators it has; it need not be in memory. */
size_t hall_count_spectators(struct hall *hall, const char *code);

/* On the loop's next turn, stores the match's attendance and goes on with its standing orders.
 * This may be called where writing may not. */
void hall_add_chores(struct match *match);

/* Lets go of the matches that have not been used since that time, and that nothing waits on. */
void hall_sweep(struct hall *hall, uint64_t unused_since);
