/* search.h: how `general` chooses a plan. Plans enter with two trials each, until a part of the
 * budget is spent; then the better ones get more and more. All meet the same dice and guesses, and
 * the staff's own plan stays in to the end, as the one to beat. */
#pragma once

#include "bot/plan.h"

struct search;

/* `known` must last as long. `favourite` is the plan of the stage before. */
struct search *search_new(const struct scene *known, const struct plan *favourite, uint64_t seed);
void search_free(struct search *search);

/* Plays one order of one trial. False once the search is over. */
bool search_step(struct search *search);

int search_percent(const struct search *search);

/* The best so far, and how many different plans have been tried. */
struct plan search_choice(const struct search *search);
int search_plans_tried(const struct search *search);
