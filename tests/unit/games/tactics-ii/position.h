/* position.h: positions written in a line, as a list of these clauses:
 *
 *   r1arm 10-10            b1inf 10-14 hidden       r1amph at-sea       b2inf eliminated
 *   forest 10-12 11-12     sea 9-1..9-20            road 10-1..10-9     river 5/10 15/10
 *   Harlen blue            active blue              first blue          turn 6
 *   reserve=free           scenario skirmish        real map            no spares
 *   phase fire             month june               card W1             blue-beach 41-10
 *   b1inf 10-11 prisoner guard:r1inf
 *
 * Two dots give a rectangle, row by row. Open ground is the map with nothing on it but its cities.
 */
#pragma once

#include "tests/unit/support/drill.h"

/* Each returns a new ref to a sandbox's terms: "game", "scenario", "options" and "position". */
json_t *position_in_play(const char *clauses);
json_t *position_at_set_up(const char *clauses);
