/* reports.h: a match in words: its state, charts, reports and briefing. */
#pragma once

#include "client-cli/draw/scene.h"

/* The turn, the phase and the tracks; in a team, the looker's pieces, directives and plans. */
void report_turn(const struct scene *scene);

/* The result, the audience's question, or who is waited for. */
void report_question(const struct scene *scene);

/* About how many lines the question takes, and the two together. */
int report_question_height(const struct scene *scene);
int report_height(const struct scene *scene);

/* The game, its options, the players, and who holds each region. */
void report_match(const struct scene *scene);

/* A result of `report`, and about how many lines it takes. */
void report_sheets(const json_t *report);
int report_lines(const json_t *report);

/* One chart, or all if `id` is "". False if there is no such chart. */
bool report_charts(const struct scene *scene, const char *id);

void report_briefing(const struct scene *scene);

/* An option of `games`: its title, marked if it is a house rule, and its values. */
void report_option(char *out, size_t size, const json_t *option);

/* "ann (red), bob (blue) and 3 officers", from the `seats` of a view or of an entry of `matches`.
 */
void report_seats(char *out, size_t size, json_t *seats);
