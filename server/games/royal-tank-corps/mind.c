/* mind.c: Royal Tank Corps as `general` sees it. Nothing is secret. One plan is for a turn's guns
 * and another for its actions, and both are judged when the turn ends. */
#include "engine/mind.h"

#include "games/royal-tank-corps/staff.h"

enum { BUDGET = 8000 };

/* For the British and the Germans in a short battle, and then in a long one. */
static const int8_t habits[DIALS][4] = {
    [DIAL_CAUTION] = { -4, 2, 2, 1 },    [DIAL_PRIZE] = { 0, -2, -2, -1 },
    [DIAL_ATTACK] = { -1, -5, 0, -2 },   [DIAL_ADVANCE] = { 2, -2, 2, -1 },
    [DIAL_HOLDING] = { 0, 7, -2, 4 },    [DIAL_GARRISON] = { 0, 0, 0, 0 },
    [DIAL_FRONT] = { 5, 0, -1, 0 },      [DIAL_EASY_PREY] = { -4, 0, -3, 0 },
    [DIAL_EXPOSURE] = { -3, 0, -3, 0 },  [DIAL_WEAR] = { -1, 1, 0, 0 },
    [DIAL_OVERRUN] = { -1, 0, -1, 0 },   [DIAL_LEAVING] = { 0, 0, -2, 0 },
    [DIAL_SECOND_WAVE] = { 5, 0, 1, 0 }, [DIAL_SAFE_FIRST] = { 0, 0, 0, 0 },
    [DIAL_INERTIA] = { -1, 5, 1, 2 },    [DIAL_COHESION] = { 0, 0, 0, 0 },
    [DIAL_PRESSING] = { 1, -1, -3, 0 },  [DIAL_SHELLING] = { 1, -5, 2, -2 },
    [DIAL_ROLLING] = { 1, 0, 1, 0 },     [DIAL_HELD_GUNS] = { 4, 2, 2, 1 },
    [DIAL_STRANGLING] = { 2, 3, -4, 2 }, [DIAL_ON_THE_WAY] = { -1, -1, 0, 0 },
};

static int habit(const struct scene *known, int dial)
{
    bool is_long = position_in(known).world->last_turn > LONG_MATCH;
    return habits[dial][SIDE_COUNT * is_long + known->side];
}

static struct stage stage_of(const struct scene *known)
{
    const struct state *state = known->state;
    int turn = 2 * state->header.turn;
    bool plans = state->phase == BOMBARDMENT || state->phase == ACTION;
    return (struct stage){ turn + (state->phase >= ACTION), turn + 2, plans ? BUDGET : 0 };
}

static const struct {
    double bias;
    double area;
    double strength; /* the logarithm of the ratio of the armies */
    double holding;  /* controlling a victory area, against the force round it */
    double late_holding;
    double force;
    double fading; /* of a unit's bearing on an area, for each area away */
    double late_area;
    double gun; /* its strength, where a brigade's is its two factors */
} weights = { -0.05, 1.85, 0.5, 0.12, 2.33, 2.72, 0.61, 0.84, 10 };

static double strength_of(const struct world *world, piece_id unit)
{
    const struct rating *rating = rating_of(world, unit);
    return is_gun(world, unit) ? weights.gun : rating->attack + rating->defence;
}

/* The chance that the British end with a victory area. */
static double chance_of_holding(struct position p, double strengths[SIDE_COUNT][MAX_AREAS],
                                place_id area, double lateness)
{
    double force[SIDE_COUNT] = { 2, 2 };
    RTC_EACH_AREA (p.world, other) {
        double bearing = exp(-weights.fading * p.world->distance[area][other]);
        for (side_id side = 0; side < SIDE_COUNT; side++)
            force[side] += bearing * strengths[side][other];
    }
    double held = controller(p, area) == BRITISH ? 1 : -1;
    return chance_from((weights.holding + weights.late_holding * lateness) * held +
                       weights.force * log(force[BRITISH] / force[GERMAN]));
}

static double standing(const struct scene *guessed)
{
    struct position p = position_in(guessed);
    double lateness = 1.0 / (1 + p.world->last_turn - p.state->header.turn);
    double strengths[SIDE_COUNT][MAX_AREAS] = { 0 };
    double armies[SIDE_COUNT] = { 1, 1 };
    RTC_EACH_UNIT (p.world, unit) {
        side_id side = side_of(p.world, unit);
        if (area_of(p, unit) != NOWHERE)
            strengths[side][area_of(p, unit)] += strength_of(p.world, unit);
        if (area_of(p, unit) != NOWHERE ||
            (p.state->units[unit].absence == DUE &&
             p.world->counters[unit].posting.turn <= p.world->last_turn))
            armies[side] += strength_of(p.world, unit);
    }
    double margin = p.world->british_need ? 0.5 - p.world->british_need : 0;
    RTC_EACH_AREA (p.world, area)
        if (p.world->areas[area].victory)
            margin +=
                chance_of_holding(p, strengths, area, lateness) - (p.world->british_need ? 0 : 0.5);
    return standing_from(guessed, BRITISH,
                         weights.bias + (weights.area + weights.late_area * lateness) * margin +
                             weights.strength * (1 - lateness) *
                                 log(armies[BRITISH] / armies[GERMAN]));
}

const struct mind rtc_mind = { habit, stage_of, NULL, standing };
