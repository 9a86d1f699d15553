/* table_inner.h: the inside of a table, shared by the files that implement table.h. */
#pragma once

#include "engine/action.h"
#include "engine/orders.h"
#include "engine/table.h"
#include "engine/undo.h"
#include "engine/view.h"

/* What one audience has been sent. The numbers never fall. */
struct ledger {
    struct view *view;
    int64_t seq;
    int64_t last_decision;
};

/* So many answers in a row that no player typed can only be a loop. */
enum { MOST_UNTYPED_ANSWERS = 2 * MAX_PIECES };

struct table {
    const struct setting *setting;
    struct company *company;
    void *state;
    struct dice dice;
    struct ledger ledgers[AUDIENCE_COUNT];
    struct undo_stack undo[SIDE_COUNT];
    struct papers papers[SIDE_COUNT];
    json_t *accord;       /* "proposal", "paused" and "called_off": see agreements.c */
    json_t *trail;        /* see trail.h */
    int standing_answers; /* since a player's last order */
    struct verdict fault; /* of the game's own; its message is empty until there is one */
};

static inline const struct question *table_question(const struct table *table, side_id side)
{
    return &table->ledgers[side].view->questions[side];
}

/* A step being made. */
struct draft {
    struct action action;
    void *before;
    json_t *pages_before[SIDE_COUNT];
    json_t *accord_before;
    json_t *record;    /* so far */
    const char *order; /* NULL if nobody gave one */
    const char *sender;
    bool plays;     /* it may change the position, and so end a proposal */
    side_id marked; /* whose mark it leaves on the trail, if the public sees it */
    bool undoable;  /* unless the action turns out final, or the question changes */
    size_t undone;  /* the entry of the side's stack that it takes back, from 1; else 0 */
};

/* A desk, with the storage that it points to. */
struct workplace {
    struct desk desk;
    struct authority authority;
};

/* The sender's question as `audience` knows it. */
void workplace_open(struct workplace *place, const struct table *table, struct sender sender,
                    enum audience audience);
void workplace_close(struct workplace *place);

/* True if the match is over in the scene, or has been called off. */
bool table_result(const struct table *table, const struct scene *scene, struct result *result);

/* By the state as it stands, which may be ahead of the views. */
bool table_is_asking(const struct table *table, side_id side);

/* The name of the sender's seat; "" if the side has no commander yet. */
const char *sender_name(const struct table *table, struct sender sender);

/* table_undo.c. The sender's latest entry on his side's stack, from 1, if it can be taken back;
 * else 0, and `why` says so. `known` is what his side knows. */
size_t table_undoable_entry(const struct table *table, struct sender sender, const void *known,
                            struct verdict *why);

/* table_defaults.c. The first order that `auto` would give. */
bool table_read_default(const struct table *table, struct workplace *place, struct sender sender,
                        struct order *out, struct verdict *why);
/* Gives defaults until the question on the desk is no longer the sender's. */
void table_play_default(struct table *table, struct action *action, const struct desk *desk,
                        struct sender sender);
void table_play_forced_answers(struct table *table, struct action *action);
/* False, with the fault noted, once that many untyped answers are too many. */
bool table_may_answer_on(struct table *table, int given);

/* table_readiness.c. Who has which of a side's pieces. */
struct posting {
    const struct company *company;
    const struct chain *chain;
};

seat_set table_seats_to_answer(const struct table *table, const struct scene *scene,
                               const struct question *question);
/* Call it when seats or assignments have changed. */
void table_review_readiness(struct table *table, side_id side, struct posting before);
bool closes_phase(const struct desk *desk, const struct verb *verb);
void table_warn_of_the_unready(const struct table *table, const struct desk *desk, json_t *preview);

/* table_team.c. Call it with a side's own view before and after each step. */
void table_note_movers(struct table *table, const struct draft *draft, const struct view *before,
                       const struct view *after);
/* Adds to a refusal which team-mate has put a piece on a place that the order names. */
void table_name_mover(const struct table *table, struct sender sender, const char *text,
                      struct verdict *why);

/* A table with every field at its default and no views. */
struct table *table_blank(const struct setting *setting, const struct company *company);

/* What the audience knows, made into a whole state by the game's `suppose`. The caller frees it. */
void *table_supposed(const struct table *table, enum audience audience);

/* An audience's view of the present state, its questions not yet numbered. */
struct view *table_draw(const struct table *table, enum audience audience);

/* The counters as a record or snapshot holds them. Returns a new ref. */
json_t *table_counters(const struct table *table);

/* table.h lists the kinds. */
struct draft draft_begin(struct table *table, side_id side, const char *kind);

/* Adds to the step's record. Takes `value`, which may be NULL. */
void draft_note(struct draft *draft, const char *key, json_t *value);

/* Makes the diffs and the record, and releases the draft. */
void draft_finish(struct table *table, struct draft *draft, struct step *out);
