/* fixture.h: what the tests of Red Poppies' rules add to the drill.
 *
 * A position is a list of clauses, laid over open ground on turn 1 of 6, with Central to give the
 * first command of three couplets. The Allies' area is rows 1-2 and Central's rows 10-11; Central
 * must take A01. Each side has a packed mortar in a far corner, which can see and harm nothing.
 *
 *     ci1 regular E05 dispersed in spent French    a unit: Allied if its id begins with 'a'
 *     woods C04 C05                                any key of a scenario's map
 *     darkness 1-2                                 or precipitation, or date
 *     turn 2                                       or couplets, active or first
 *     allied {'infiltration': true}                keys for a side, or for victory
 *     state {'hallowed': 'E05'}                    fields of the state
 *     no spares
 */
#pragma once

#include "tests/unit/support/drill.h"

#define ALLIED AUDIENCE_FIRST_SIDE
#define CENTRAL AUDIENCE_SECOND_SIDE

#define GIVEN(position) rp_drill_given(__LINE__, position, true)
/* The same, as a scenario whose units have their default set-up there. The Allies begin. */
#define AT_SET_UP(position) rp_drill_given(__LINE__, position, false)

/* Each unit's hex and marks, in this order: "ci1 E05 dispersed spent in-trench moving". */
#define UNITS(units) rp_drill_units(__LINE__, units)
/* The net modifier of each check that the order brings on. */
#define NETS(side, order, nets) PREVIEWS(side, order, "battles.odds", nets)
#define WARNS(side, order, words) CONTAINS(drill_preview(side, order, "warnings.text"), words)
#define MARKED(hex, marks) SEES(PUBLIC, "places." hex ".marks", marks)

/* Both sides pass until the turn ends; then these dice are rolled, the initiative's first. */
#define NEXT_TURN(dice) rp_drill_next_turn(__LINE__, dice)

void rp_drill_given(int line, const char *clauses, bool in_play);
/* Why the position is impossible. */
struct reading rp_drill_impossible(const char *clauses);
void rp_drill_units(int line, const char *units);
void rp_drill_next_turn(int line, const char *dice);
