/* survey.c: stacks and zones of control. It works alike on a true and on a concealed state. */
#include "games/operation-michael/survey.h"

#include <string.h>

int om_natural_rank(struct position p, piece_id unit)
{
    enum { PER_DEFENCE = MAX_STRENGTH + 1 };
    const struct face *face = face_of(p, unit);
    if (!is_combat_unit(p.world, unit))
        return kind_of(p.world, unit) == HEADQUARTERS ? 1 : 2;
    return (face->defence + 1) * PER_DEFENCE + face->attack;
}

int om_weight(struct position p, piece_id unit)
{
    int rank = p.state->units[unit].rank;
    return (kind_of(p.world, unit) == TANK ? MAX_RANK : 0) +
           (rank ? rank : om_natural_rank(p, unit));
}

/* Among equals. A Sturmblock's id is a secret, so those in sight go by their masks (M58). */
static int seniority(struct position p, piece_id unit)
{
    if (kind_of(p.world, unit) != STURMBLOCK)
        return unit;
    piece_id mask = p.state->units[unit].mask;
    return mask == NO_PIECE ? MAX_COUNTERS + unit : mask;
}

static bool lies_above(struct position p, piece_id a, piece_id b)
{
    int difference = om_weight(p, a) - om_weight(p, b);
    return difference ? difference > 0 : seniority(p, a) < seniority(p, b);
}

piece_id om_top_of(struct position p, const struct force *force)
{
    piece_id top = force->units[0];
    for (int i = 1; i < force->count; i++)
        if (lies_above(p, force->units[i], top))
            top = force->units[i];
    return top;
}

/* S2.0, 1.9a, 3.2c. */
static bool exerts_zone(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return u->has_zone || (face_of(p, unit)->attack > 0 && !u->disorganized && !u->gas);
}

void om_survey_stacks(struct survey *survey, struct position p)
{
    survey->p = p;
    memset(survey->top, NO_PIECE, sizeof survey->top);
    for (piece_id unit = 0; unit < p.world->piece_count; unit++) {
        place_id at = hex_of(p, unit);
        if (at == NOWHERE)
            continue;
        piece_id *link = &survey->top[at];
        while (*link != NO_PIECE && lies_above(p, *link, unit))
            link = &survey->below[*link];
        survey->below[unit] = *link;
        *link = unit;
    }
}

void om_survey(struct survey *survey, struct position p)
{
    om_survey_stacks(survey, p);
    memset(survey->zones, 0, sizeof survey->zones);
    for (piece_id unit = 0; unit < p.world->piece_count; unit++) {
        if (hex_of(p, unit) == NOWHERE || !exerts_zone(p, unit))
            continue;
        const place_id *next = p.world->ground[hex_of(p, unit)].next;
        uint8_t zone = (uint8_t)(1 << side_of(p.world, unit));
        for (enum hex_side side = 0; side < HEX_SIDES; side++)
            if (next[side] != NOWHERE)
                survey->zones[next[side]] |= zone;
    }
}

bool om_is_shown(const struct survey *survey, piece_id unit)
{
    struct position p = survey->p;
    if (!is_on_map(p, unit))
        return false;
    bool is_on_parade =
        p.state->pause == TANK_FAILURE && p.state->chooser == GERMAN && is_working_tank(p, unit);
    return survey->top[hex_of(p, unit)] == unit || p.state->units[unit].part != BYSTANDER ||
           is_on_parade;
}

struct force om_stack_at(const struct survey *survey, place_id place)
{
    struct force stack = { 0 };
    EACH_IN_STACK (unit, survey, place)
        force_add(&stack, unit);
    return stack;
}

int om_stacking_at(const struct survey *survey, place_id place)
{
    int points = 0;
    EACH_IN_STACK (unit, survey, place)
        points += survey->p.world->counters[unit].stacking;
    return points;
}

bool om_stack_has_zone(const struct survey *survey, place_id place)
{
    EACH_IN_STACK (unit, survey, place)
        if (exerts_zone(survey->p, unit))
            return true;
    return false;
}

place_id om_neighbour_held_by(const struct survey *survey, place_id place, side_id side)
{
    const place_id *next = survey->p.world->ground[place].next;
    for (enum hex_side way = 0; way < HEX_SIDES; way++)
        if (next[way] != NOWHERE && is_held_by(survey, next[way], side))
            return next[way];
    return NOWHERE;
}
