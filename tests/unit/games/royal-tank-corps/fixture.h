/* fixture.h: what the tests of Royal Tank Corps add to the drill. A position is the real map with
 * only the units named, written as a list of these clauses:
 *
 *   47: b16 b18* bha1! b119@3     units in an area: * spent, ! out of ammunition, @ turn of entry
 *   due: b119 b120                so too broken-down:
 *   british: 47 48                so too german:, rolling: and interdiction:
 *   turn 4      phase barrage      active german      initiative german      scenario first-days
 *
 * An area goes to the only side with units there. Unless the clauses say otherwise it is the
 * British action segment of turn 1. So that neither side passes by itself, each
 * has a fresh unit far off, b164 in 1 and g471 in 96, unless a clause says "no spares". */
#pragma once

#include "tests/unit/support/drill.h"

#define BRITISH AUDIENCE_FIRST_SIDE
#define GERMAN AUDIENCE_SECOND_SIDE

#define GIVEN(clauses) drill_open(__LINE__, rtc_terms(clauses))
#define AT_START(scenario) \
    drill_open(__LINE__, json_pack("{s:s, s:s}", "game", "royal-tank-corps", "scenario", scenario))

/* Where units are: "b16 47; b18 47*; bha1 23!; g84 eliminated". */
#define STANDING(units) rtc_expect_units(__LINE__, units)

/* The offensive and defensive totals before the dice, such as "7+2d6 against 6+2d6". */
#define ODDS(side, order, odds) PREVIEWS(side, order, "odds", odds)

/* From the start of a British action segment to the administrative phase. */
#define END_TURN() (ALLOWED(BRITISH, "end"), ALLOWED(GERMAN, "end"))

/* Returns a new ref to a sandbox's terms. */
json_t *rtc_terms(const char *clauses);
void rtc_expect_units(int line, const char *units);
