/* ground.h: what terrain and other units allow: entry, the cost of a step, and control
 * (1.VII-1.IX). A check that takes a verdict may be given NULL. */
#pragma once

#include "games/tactics-ii/state.h"

/* T8, in thirds. */
enum { ROAD_COST = 1, OPEN_COST = 3, ROUGH_COST = 6 };

int t2_step_cost(const struct world *world, place_id from, enum direction direction);

/* By terrain alone. */
bool t2_may_enter(const struct world *world, piece_id unit, place_id place, struct verdict *why);
bool t2_may_set_up(const struct world *world, piece_id unit, place_id place, struct verdict *why);

/* Between neighbours. */
bool t2_is_across_river(const struct world *world, place_id from, place_id to);
bool t2_is_road_between(const struct world *world, place_id from, place_id to);

/* T11. A unit that is hidden, unfit or a prisoner controls nothing. */
bool t2_controls(struct position p, piece_id unit, place_id place);

/* T14: it is a mountain division, standing in the mountains. */
bool t2_is_in_fastness(struct position p, piece_id unit);

/* Any counter that it holds, hidden ones too where the position has them. */
bool t2_has_counter_in_city(struct position p, side_id side, int city);

enum threat {
    WATCHED = 1,    /* next to an enemy counter */
    CONTROLLED = 2, /* T11 */
    BARRED = 4,     /* T14 */
};

/* T34 has some choices made as if even one's own hidden units were not there. */
enum sight { WITH_OWN_HIDDEN, VISIBLE_ONLY };

/* The board as it bears on one side's units. It takes no account of hidden enemies, even if made
 * from the true state. */
struct survey {
    struct position p;
    side_id side;
    int8_t occupant[SQUARES]; /* a piece, or NO_PIECE */
    uint8_t threat[SQUARES];
    bool friendly_city[MAX_CITIES]; /* T5: owned, with no enemy in it */
    bool watched_city[MAX_CITIES];  /* T30 */
    bool frontier_reveals;          /* T49 */
};

void t2_survey(struct survey *survey, struct position p, side_id side, enum sight sight);

/* Terrain, T9, T14 and T49: all that any way of entering a square needs. */
bool t2_may_occupy(const struct survey *survey, piece_id unit, place_id place, struct verdict *why);

/* The same, T13 and T41-T43: for a move of the unit's own choosing. */
bool t2_may_move_into(const struct survey *survey, piece_id unit, place_id place,
                      struct verdict *why);

bool t2_is_barred(const struct survey *survey, piece_id unit, place_id place);

/* T14: it is a unit of the surveyed side, standing on a square barred to it. */
bool t2_must_leave(const struct survey *survey, piece_id unit);

/* Whether the square is in a city of the enemy's, which the unit might take (T5). */
bool t2_threatens_city(const struct survey *survey, piece_id unit, place_id place);

/* Whether T30 would reveal a hidden unit there, so far as the side can tell. */
bool t2_would_reveal(const struct survey *survey, place_id place);
