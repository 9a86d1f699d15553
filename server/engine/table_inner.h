/* table_inner.h: the inside of a table, shared by the files that implement table.h. */
#pragma once

#include "engine/action.h"
#include "engine/table.h"
#include "engine/undo.h"
#include "engine/view.h"

/* What one audience has been sent. The numbers never fall. */
struct ledger {
    struct view *view;
    int64_t seq;
    int64_t last_decision;
};

struct table {
    const struct setting *setting;
    struct company *company;
    void *state;
    struct dice dice;
    struct ledger ledgers[AUDIENCE_COUNT];
    struct undo_stack undo[SIDE_COUNT];
};

/* A step being made. */
struct draft {
    struct action action;
    void *before;
    const char *order; /* NULL if nobody gave one */
    bool undoable;     /* unless the action turns out final, or the question changes */
};

/* A table with every field at its default and no views. */
struct table *table_blank(const struct setting *setting, const struct company *company);

/* An audience's view of the present state, its questions not yet numbered. */
struct view *table_draw(const struct table *table, enum audience audience);

/* The counters as a record or snapshot holds them. Returns a new ref. */
json_t *table_counters(const struct table *table);

struct draft draft_begin(struct table *table, side_id side);

/* Makes the diffs and the record, and releases the draft. */
void draft_finish(struct table *table, struct draft *draft, struct step *out);
