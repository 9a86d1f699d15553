/* papers.h: what a side keeps for itself beside the game's state: assignments, who is ready,
 * standing orders, directives and plan marks. No rule reads them, and the enemy never does.
 *
 * The pages are never changed in place once a view holds them, so two views that hold the same
 * pages show the same. A step's record has a merge patch of each side's that it changed. */
#pragma once

#include "engine/company.h"

#define PAGE_ASSIGNED "assigned"
#define PAGE_UNDER "under"
#define PAGE_STANDING "standing"
#define PAGE_DIRECTIVES "directives"
#define PAGE_PLANS "plans"
/* No view shows these. */
#define PAGE_READY "ready"     /* by player, the prompt that he has finished with */
#define PAGE_MOVERS "movers"   /* by piece, the player who moved it in this phase */
#define PAGE_BY_HAND "by-hand" /* not empty while the side's standing orders rest */

struct papers {
    json_t *pages;      /* page -> key -> entry */
    struct chain chain; /* PAGE_ASSIGNED and PAGE_UNDER, as numbers */
};

/* Borrowed; NULL if there is none. */
const json_t *papers_entry(const struct papers *papers, const char *page, const char *key);

/* Takes `entry`; NULL erases it. */
void papers_write(struct papers *papers, const char *page, const char *key, json_t *entry);
void papers_clear(struct papers *papers, const char *page);

void papers_assign_piece(struct papers *papers, const struct setting *setting, piece_id piece,
                         formation_id formation);
void papers_assign_formation(struct papers *papers, const struct setting *setting,
                             formation_id formation, formation_id above);

/* Whether an officer has reported ready for the question that has this prompt. */
bool is_ready(const struct papers *papers, const struct seat *seat, const char *prompt);

/* Takes `pages`, and works out the chain from them. */
void papers_replace(struct papers *papers, const struct setting *setting, side_id side,
                    json_t *pages);

/* The `team` of a view: a new ref, or NULL if there is nothing to show. */
json_t *papers_shown(const json_t *pages);
