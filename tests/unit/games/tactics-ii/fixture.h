/* fixture.h: what the tests of Tactics II add to the drill. position.h says how a position is
 * written. */
#pragma once

#include "tests/unit/games/tactics-ii/position.h"

#define RED AUDIENCE_FIRST_SIDE
#define BLUE AUDIENCE_SECOND_SIDE

/* Open ground, with RED to move and a spare division far off for each side. */
#define GIVEN(position) drill_open(__LINE__, position_in_play(position))
/* A scenario's set-up, with all its units, on the real map. */
#define AT_SET_UP(position) drill_open(__LINE__, position_at_set_up(position))

/* Neither side moves, until it is RED's turn again. */
#define NEXT_TURN() (ALLOWED(RED, "end"), ALLOWED(BLUE, "end"))

/* BLUE ends its turn, and RED's begins, with its weather and its supply. */
#define AT_REDS_TURN(position) (GIVEN("active blue;" position), ALLOWED(BLUE, "end"))

#define REPORTS(side, query, words) CONTAINS(drill_report(side, query, "sheets.rows"), words)

/* Where units truly are, written as in a position. */
#define STANDING(units) drill_standing(__LINE__, units)

void drill_standing(int line, const char *units);
