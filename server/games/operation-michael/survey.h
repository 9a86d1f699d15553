/* survey.h: a position indexed by hex: its stacks, top first, and the zones of control (S2.0). */
#pragma once

#include "games/operation-michael/state.h"

struct survey {
    struct position p;
    piece_id top[HEXES];
    piece_id below[MAX_COUNTERS];
    uint8_t zones[HEXES]; /* a bit for each side that controls the hex */
};

#define EACH_IN_STACK(unit, survey, place) \
    for (piece_id unit = (survey)->top[place]; (unit) != NO_PIECE; (unit) = (survey)->below[unit])

void om_survey(struct survey *survey, struct position p);

/* Quicker, for those who do not ask about `zones`. */
void om_survey_stacks(struct survey *survey, struct position p);

/* The heavier of two units lies above: tanks (2.1f), then the owner's order, then by defence. */
int om_weight(struct position p, piece_id unit);
/* The rank that a unit has by its face alone. */
int om_natural_rank(struct position p, piece_id unit);
piece_id om_top_of(struct position p, const struct force *force);

/* Whether the enemy sees it. */
bool om_is_shown(const struct survey *survey, piece_id unit);

struct force om_stack_at(const struct survey *survey, place_id place);
int om_stacking_at(const struct survey *survey, place_id place);
bool om_stack_has_zone(const struct survey *survey, place_id place);

/* A neighbouring hex that units of this side hold, or NOWHERE. */
place_id om_neighbour_held_by(const struct survey *survey, place_id place, side_id side);

static inline bool is_held_by(const struct survey *survey, place_id place, side_id side)
{
    return survey->top[place] != NO_PIECE && side_of(survey->p.world, survey->top[place]) == side;
}

/* These are from the point of view of `side`. */

static inline bool holds_enemy(const struct survey *survey, place_id place, side_id side)
{
    return is_held_by(survey, place, other_side(side));
}

static inline bool in_enemy_zone(const struct survey *survey, place_id place, side_id side)
{
    return survey->zones[place] >> other_side(side) & 1;
}

static inline bool touches_enemy(const struct survey *survey, place_id place, side_id side)
{
    return om_neighbour_held_by(survey, place, other_side(side)) != NOWHERE;
}

static inline bool has_room(const struct survey *survey, place_id place, piece_id unit)
{
    return om_stacking_at(survey, place) + survey->p.world->counters[unit].stacking <=
           STACKING_LIMIT;
}
