/* orders.h: from a line of words to a checked order, or to the words that may follow it. All of
 * it works on what one side knows. */
#pragma once

#include "engine/game.h"
#include "engine/reader.h"

#include <stdalign.h>

/* The table carries these two out itself. */
extern const struct verb auto_verb;
extern const struct verb undo_verb;

/* Which orders a player may give, beyond those of his side's decision. */
struct desk {
    struct scene known;
    const struct decision *decision; /* NULL if the side is not waited for */
    bool with_meta;                  /* the orders about the match; needs known.authority */
    bool before_play;                /* then none of the game's own is open */
    bool with_undo;
};

struct order {
    const struct verb *verb;
    char text[ORDER_SIZE]; /* in the words that are offered, however it was typed */
    alignas(max_align_t) unsigned char parsed[PARSED_ORDER_SIZE];
};

bool is_meta_verb(const struct game *game, const struct verb *verb);

bool order_read(const struct desk *desk, const char *text, struct order *out, struct verdict *why);

/* Reads a line whose first word is this verb's, whether or not it is open. */
bool order_read_as(const struct desk *desk, const struct verb *verb, const struct words *words,
                   struct order *out, struct verdict *why);

/* The next order of the decision's default. False only through a fault in the game. */
bool order_by_default(const struct desk *desk, struct order *out, struct verdict *why);

/* For any verb but `auto` and `undo`. The order was read at that desk. */
void order_carry_out(struct action *action, const struct desk *desk, const struct order *order);

/* Adds the words that may follow. Returns whether the prefix is an order as it stands. */
bool order_offers(const struct desk *desk, const struct words *prefix, struct offers *offers);
