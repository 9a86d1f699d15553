/* plans.h: what a side has written down for itself: plan marks, directives and standing orders. */
#pragma once

#include "client-cli/draw/scene.h"

#define PLAN_SIGN '!'
#define PLAN_INK COLOUR(0xA000A0)

/* PLAN_SIGN on a marked place or an arrow's head, the way that it points at its tail; else 0. */
int plans_sign(const struct scene *scene, const char *place);

/* Adds to an array of news the lines that stay under the map: the directives that bind the looker,
 * and the plan marks in brief. */
void plans_add_reminders(const struct scene *scene, json_t *items);

/* Every directive and plan mark. */
void plans_print(const struct scene *scene);

void plans_print_standing(const struct scene *scene);
