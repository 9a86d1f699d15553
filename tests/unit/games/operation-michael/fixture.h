/* fixture.h: what the tests of Operation Michael's rules add to the drill.
 *
 * A position is a list of clauses:
 *     german movement            who is active, and the phase
 *     turn=4                     a field of the state, or failing that an option
 *     scenario french-flank      else the campaign
 *     b41-14 20.10 reduced gas=2 a piece, perhaps a hex, and its fields
 *     20.10 woods town           a hex's terrain
 *     20.10|20.11 river road     a hexside's */
#pragma once

#include "tests/unit/support/drill.h"

#define GERMANS AUDIENCE_FIRST_SIDE
#define ALLIES AUDIENCE_SECOND_SIDE

/* Only the pieces named, on open ground. */
#define GIVEN(position) drill_open(__LINE__, om_position(position, true))
/* The scenario's own units on the real map; at its set-up, unless the position says otherwise. */
#define IN_SCENARIO(position) drill_open(__LINE__, om_position(position, false))

/* Where units truly are, with their faces and marks: "g1 20.10 7-5-6 reduced; s1". A unit that is
 * named alone is not in play at all. */
#define STANDING(units) om_expect_standing(__LINE__, units)
#define AT(unit, hex) SEES(AUDIENCE_ALL, "pieces/" unit "/at", hex)
#define MARKED(unit, marks) SEES(AUDIENCE_ALL, "pieces/" unit "/marks", marks)
#define HELD_BY(hex, side) SEES(PUBLIC, "places/" hex "/control", side)
#define ODDS(side, order, odds) PREVIEWS(side, order, "odds", odds)
/* The totals in a preview, such as "22 against 6". */
#define WEIGHS(side, order, totals) CONTAINS(drill_preview(side, order, "text"), ": " totals ",")

/* Ends phases, and answers any other question by default, until this one is asked: "allied combat".
 * TOLD then looks at the last order. */
#define UNTIL(question) om_play_until(__LINE__, question)

json_t *om_position(const char *clauses, bool on_open_ground);
void om_expect_standing(int line, const char *units);
void om_play_until(int line, const char *question);
