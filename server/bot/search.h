/* search.h: how `general` chooses a plan. Its habit is the first champion, and each challenger is a
 * variation on the champion. Both meet the same dice and guesses. A challenger drops out as soon as
 * it falls behind, and takes the title if it is clearly ahead after a full series of trials. */
#pragma once

#include "bot/plan.h"

struct search;

/* `known` must last as long. */
struct search *search_new(const struct scene *known, uint64_t seed);
void search_free(struct search *search);

/* Plays one order of one trial. False once the search is over. */
bool search_step(struct search *search);

int search_percent(const struct search *search);

/* The best so far, and how many different plans have been tried. */
struct plan search_choice(const struct search *search);
int search_plans_tried(const struct search *search);
