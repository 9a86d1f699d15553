/* adjust.h: what a game gives the order `adjust`, by which the commanders put the referee right.
 *
 *     adjust move PIECE PLACE | flip PIECE | remove PIECE | restore PIECE PLACE
 *     adjust control PLACE SIDE | track NAME NUMBER | data
 *
 * The proposal is public, so it is judged on the public's knowledge. Only once it is agreed is it
 * tried on the true state, and undone there if that is no longer sound. */
#pragma once

#include "engine/action.h"

enum adjustment_kind {
    ADJUST_MOVE,
    ADJUST_FLIP,
    ADJUST_REMOVE,
    ADJUST_RESTORE,
    ADJUST_CONTROL,
    ADJUST_TRACK,
    ADJUST_DATA, /* no game sees this one */
};

struct adjustment {
    enum adjustment_kind kind;
    piece_id piece; /* as the public knows it */
    place_id place;
    side_id side;
    int16_t track; /* an index into the game's */
    int16_t value;
};

struct span {
    int least; /* not below 0 */
    int most;
};

/* A number in the state that is no secret. */
struct track {
    const char *word;
    const char *title;
    size_t offset;
    struct span (*span)(const struct scene *known);
};

/* The tests get the public's knowledge, and must between them refuse whatever would break an
 * invariant in plain sight. They are asked of every candidate, so they must be quick. */
struct adjuster {
    /* False while a move or a combat is half done, or before the pieces are set up. */
    bool (*is_at_rest)(const struct scene *known);
    const char *when; /* completes "The position can be adjusted only ..." */
    /* Whether the piece may undergo this kind of change. The engine has seen to it that one to be
     * restored is off the board, and any other in sight on it. */
    bool (*may_change)(const struct scene *known, enum adjustment_kind kind, piece_id piece,
                       struct verdict *why);
    bool (*may_stand)(const struct scene *known, piece_id piece, place_id place,
                      struct verdict *why);
    /* The engine has seen to it that the side does not have it already. */
    bool (*may_control)(const struct scene *known, place_id place, side_id side,
                        struct verdict *why);
    const struct track *tracks; /* ends with a NULL word */
    /* Makes the change, and whatever the rules have follow from it, with no dice. A track has been
     * set already. */
    void (*apply)(struct action *action, const struct adjustment *change);
};

/* The rest is for the engine. */

struct reader;
struct table;

bool adjustment_read(struct reader *reader, const struct table *table, struct adjustment *out);

/* The word after `adjust`. */
extern const char *const adjustment_words[ADJUST_DATA + 1];
