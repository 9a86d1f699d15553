/* table.h: one game in progress, with no network and no database.
 *
 * A table turns orders into steps. A step holds the diff for each audience and a record for the
 * journal. Whoever stores a snapshot and the steps after it can rebuild the table, undo included,
 * without running a rule. The table judges what each seat may order; the caller decides who has a
 * seat, and who sees an audience's view. */
#pragma once

#include "engine/authority.h"
#include "engine/papers.h"
#include "engine/setting.h"
#include "engine/verdict.h"

#include <jansson.h>

struct table;

enum status { STATUS_OPEN, STATUS_PLAYING, STATUS_OVER };

/* Who is giving an order or asking. */
struct sender {
    side_id side;
    const char *name; /* of one of that side's seats; NULL for its commander */
};

struct diff {
    int64_t seq;    /* 0 if the step gave this audience nothing; then the rest is NULL */
    json_t *patch;  /* an object */
    json_t *events; /* an array */
};

/* A step's record is secret. Its `kind` says which function made it, and with what:
 *
 *   opening      table_new            company (see company_save)
 *   seating      table_seat           company, news?
 *   order        table_order_from     side, by (the seat's name), order, newer_data?
 *   standing     table_standing_step  side, order
 *   expiry       table_expire         side, and forfeit or else order ("auto")
 *   paper        table_write_paper    side, page, key, entry?, news
 *   adoption     table_adopt          adopted?
 *   call_off     table_call_off       why
 *   redraw       table_restore
 *   arrangement  table_arrange
 *
 * The rest says what came of it:
 *
 *   revision   of the game's rules
 *   dice?      every roll, in order
 *   delta      of the state: see state_delta
 *   counters   afterwards: `rolls`, and `decisions` by audience
 *   agreed?    "takeback", "adjust" or "pause", if the order carried one out
 *   adopt?     true if that was `adjust data`: table_adopt must follow
 *   reveals?   true if a secret was given up
 *   papers?    by side, a merge patch of its papers
 *   accord?    the proposal, the pause and the calling off afterwards, if they changed
 *   undo, trail?   see undo.h and trail.h */
struct step {
    struct diff diffs[AUDIENCE_COUNT];
    json_t *record;
};

void step_release(struct step *step);

/* The setting must outlive the table. `first` is the step that takes each view from {}. */
struct table *table_new(const struct setting *setting, const struct company *company,
                        struct step *first);
void table_free(struct table *table);

/* A step in which the seats change or play starts. `news` is its event's text, or NULL. */
void table_seat(struct table *table, const struct company *company, const char *news,
                struct step *out);

/* If the order is refused, `why` has a rule and a message, and nothing has changed. */
bool table_order_from(struct table *table, struct sender sender, const char *text, struct step *out,
                      struct verdict *why);

/* Plays the next order that a standing order gives; false if there is none. Call it until then
 * after every other step, and after a restore. */
bool table_standing_step(struct table *table, struct step *out);

/* The side's time has run out: it forfeits, or its open question gets the default answer, for its
 * whole team. False, with no step, if it is not waited for or the game's default is at fault. */
bool table_expire(struct table *table, side_id side, bool forfeit, struct step *out);

/* A pause stops the clocks, and nothing else. */
bool table_is_paused(const struct table *table);

/* The side whose commander has yet to answer the proposal that stands; NO_SIDE if none does. */
side_id table_owes_answer(const struct table *table);

/* The host ends an open or running match with no winner. Everyone is told `why`, which must be
 * UTF-8 and may be NULL or empty. False, with no step, if the match is over. */
bool table_call_off(struct table *table, const char *why, struct step *out);

/* Carries the position over, by names, to a new table under a setting with other data. Call it
 * straight after a step whose record has `adopt`; `newer` is NULL if that data would not load.
 * `out` is a step either way: of the new table, which needs a snapshot of its own, or, if the
 * position does not fit and NULL is returned, of the old one. The caller frees the table that he
 * has done with. */
struct table *table_adopt(struct table *table, const struct setting *newer, struct step *out);

/* Makes a step again by today's rules, from a record that may be forged; the caller compares the
 * two. False if that is refused. For an opening call company_load and table_new instead, and for
 * an adoption table_adopt. */
bool table_replay(struct table *table, const json_t *record, struct step *out, struct verdict *why);

/* These return new refs: the results of `options`, `preview` and `report` (the last two NULL if
 * refused). An empty query lists the reports. */
json_t *table_options_for(const struct table *table, struct sender sender, const char *prefix);
json_t *table_preview_for(const struct table *table, struct sender sender, const char *text,
                          struct verdict *why);
json_t *table_report(const struct table *table, side_id side, const char *query,
                     struct verdict *why);

/* The same three, for a side's commander. */
static inline bool table_order(struct table *table, side_id side, const char *text,
                               struct step *out, struct verdict *why)
{
    return table_order_from(table, (struct sender){ side }, text, out, why);
}

static inline json_t *table_options(const struct table *table, side_id side, const char *prefix)
{
    return table_options_for(table, (struct sender){ side }, prefix);
}

static inline json_t *table_preview(const struct table *table, side_id side, const char *text,
                                    struct verdict *why)
{
    return table_preview_for(table, (struct sender){ side }, text, why);
}

/* A step that only the side hears of: it sets `key` of PAGE_DIRECTIVES or PAGE_PLANS in the
 * side's papers, which its view shows under `team`. Takes `entry`; NULL erases. The caller has
 * checked the entry, and who may write it. `news` is the event's text. */
void table_write_paper(struct table *table, side_id side, const char *page, const char *key,
                       json_t *entry, const char *news, struct step *out);

/* Borrowed until the next step; NULL if it is empty. */
const json_t *table_page(const struct table *table, side_id side, const char *page);

/* What the sender commands now. It points into the table, and is good until the next step. */
void table_authority(const struct table *table, struct sender sender, struct authority *out);

/* The company's seats that are still to answer the side's open decision. */
seat_set table_seats_awaited(const struct table *table, side_id side);

/* Whether it is a computer's turn to think for this seat, and if so with what authority: it leaves
 * alone the pieces of players below it, and closes no question until they have answered. `out`
 * points to nothing that a step changes. */
bool table_computer_is_due(const struct table *table, struct sender sender, struct authority *out);

/* Returns a new ref. */
json_t *table_view(const struct table *table, enum audience audience);

/* The part of a view that a list of matches shows: `status`, `turn`, `phase`, `result`, `held`,
 * `solitaire`, and `waiting` as an array of sides. Returns a new ref. */
json_t *table_summary(const struct table *table, enum audience audience);

const struct setting *table_setting(const struct table *table);
enum status table_status(const struct table *table);
int table_turn(const struct table *table);
int64_t table_seq(const struct table *table, enum audience audience);

/* The number of the side's open decision, as its own view has it; 0 if it is not waited for. */
int64_t table_decision(const struct table *table, side_id side);

/* A copy of the state with all that the audience does not know erased. The caller frees it. */
void *table_known(const struct table *table, enum audience audience);

/* A position file for the referee, from what the audience knows and nothing else. Laid over the
 * same scenario and data, with a step's dice, it makes that step's order do as it did, unless that
 * turned on a secret. Returns a new ref, or NULL if the open question itself turns on one. */
json_t *table_position(const struct table *table, enum audience audience, struct verdict *why);

/* Secret. All that table_restore needs, each audience's view included. Returns a new ref. */
json_t *table_snapshot(const struct table *table);

/* Rebuilds a table from a snapshot and the steps stored after it, in order. `company` is as it
 * was after the last of them. If this code draws a view otherwise than it was sent, `redraw` is
 * a step that makes up the difference, to be stored like any other; else its record is NULL.
 * Returns NULL if what was stored cannot be read. */
struct table *table_restore(const struct setting *setting, const struct company *company,
                            const json_t *snapshot, const struct step *steps, size_t step_count,
                            struct step *redraw, struct verdict *why);

/* For the referee and tests, never for a live match. */

/* Lays fields, as state_lay_over reads them, over the state. "only": true first takes every piece
 * out of play, and "team" sets the sides' assignments and standing orders. */
bool table_arrange(struct table *table, const json_t *fields, struct step *out,
                   struct verdict *why);

/* These rolls come first; the seed gives the rest. */
void table_script_dice(struct table *table, const int *rolls, size_t count);

/* Whether the game's invariants hold, someone can act, and no default answer has failed. */
bool table_is_sound(const struct table *table, struct verdict *why);
