/* authority.h: which of a side's pieces one player may order, and which questions are his.
 * Wherever an authority is NULL, the player is the side's commander and has no team. */
#pragma once

#include "engine/company.h"

struct decision;
struct scene;
struct table;
struct words;

struct authority {
    const struct setting *setting;
    side_id side;
    bool is_commander;
    bool is_relieved;   /* he is the commander, but another is acting for him */
    bool is_ready;      /* he has told his commander that he has finished */
    formation_set held; /* empty for a staff post */
    struct chain chain; /* with the other side's as the match began */

    /* These are NULL in a copy that leaves the table, for a computer player. */
    const struct company *company;
    const json_t *standing;
    const struct table *table; /* only for the orders by agreement */
};

/* False only for a piece of the player's own side that another commands; the verdict then says
 * who, and is `forbidden`. take_piece asks this by itself. A verb must ask wherever it orders
 * pieces that the line does not name, and wherever it looks ahead to see if a word leads on. So
 * must a computer staff, in choosing what to order. */
bool may_command(const struct authority *authority, piece_id piece, struct verdict *why);

/* For a part of a delegated order that is the commander's alone. `deed`: "moves prisoners". */
bool may_speak_for_side(const struct authority *authority, const char *deed, struct verdict *why);

/* The formation that the piece now belongs to, as far as this side knows. */
formation_id formation_of(const struct setting *setting, const struct authority *authority,
                          piece_id piece);

/* The rest is for the engine. */

enum remit { REMIT_NOTHING, REMIT_DELEGATED, REMIT_EVERYTHING };

/* Which of a decision's orders known->authority may give. */
enum remit authority_remit(const struct scene *known, const struct decision *decision);

/* The seats that a decision is put to, whether or not they have reported ready. */
seat_set seats_addressed(const struct scene *known, const struct decision *decision,
                         const struct company *company, const struct chain *chain);

/* Why the order's verb is not this player's to use, and who commands a piece that it names.
 * `decision` is NULL unless the verb would answer it. Always false. */
bool forbid_order(const struct scene *known, const struct decision *decision,
                  const struct words *order, struct verdict *why);
