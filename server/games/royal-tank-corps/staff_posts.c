/* staff_posts.c: which areas the staff wants held, and what it is worth to have units in one. */
#include "games/royal-tank-corps/staff.h"

enum {
    STRIKING_DISTANCE = 2, /* from which troops can usually attack */
    MARCHING_DISTANCE = 4,
    RIDING_DISTANCE = 7,
    LARGEST_GARRISON = 6,
    THREAT_TO_A_UNIT = 8,
    FARTHEST_PULL = 12,
};

static const double HOLDING_VICTORY = 10;
static const double HOLDING_GATE = 16; /* a breakout area */
static const double HOLDING_BRIDGE = 2;
static const double HOLDING_FRONT = 1.2;
static const double EASY_PREY = 2.5;
static const double PULL = 0.6;
static const double UNSUPPLIED = 2;
static const double STRANGLING = 0.5; /* for each enemy unit */
static const double UNTIRED = 0.5;    /* for each unit in a victory area */
static const double SPENT_AT_VICTORY = 0.6;
static const double SPENT_ELSEWHERE = 0.25;

/* It has a bridge that leads to a victory area of ours. */
static bool covers_a_bridge(const struct appraisal *a, place_id area)
{
    const struct world *world = a->p.world;
    const struct area_list *neighbours = &world->areas[area].neighbours;
    if (controller(a->p, area) != a->side || a->to_enemy[area] > STRIKING_DISTANCE)
        return false;
    for (size_t i = 0; i < neighbours->count; i++) {
        place_id beyond = neighbours->items[i];
        if (world->borders[area][beyond] == BRIDGE && world->areas[beyond].victory &&
            controller(a->p, beyond) == a->side)
            return true;
    }
    return false;
}

/* One unit if the enemy could walk in, and more as he outweighs our troops round about. */
static int garrison_for(const struct appraisal *a, place_id area)
{
    const struct world *world = a->p.world;
    bool is_gate = world->areas[area].breakout && a->side == GERMAN &&
                   a->to_enemy_cavalry[area] <= RIDING_DISTANCE;
    if (!is_gate && !world->areas[area].victory)
        return covers_a_bridge(a, area);
    if (!is_gate && a->to_enemy[area] > MARCHING_DISTANCE + 1 &&
        a->to_enemy_cavalry[area] > RIDING_DISTANCE)
        return 0;
    int threat = 0;
    RTC_EACH_AREA (world, other) {
        int distance = world->distance[area][other];
        if (distance <= MARCHING_DISTANCE)
            threat += (distance <= STRIKING_DISTANCE ? 4 : 1) * a->troops[a->enemy][other];
        if (distance && distance <= STRIKING_DISTANCE)
            threat -= a->troops[a->side][other];
    }
    threat = (int)dialled(a, DIAL_GARRISON, threat);
    int garrison = 1 + (threat > 0 ? (threat + THREAT_TO_A_UNIT / 2) / THREAT_TO_A_UNIT : 0);
    return garrison < LARGEST_GARRISON ? garrison : LARGEST_GARRISON;
}

/* An enemy area with one way left to supply is cut off by closing that, and one with none stays
 * so while our troops stand in the gaps. */
static void note_noose(struct appraisal *a, const struct supply *theirs, place_id area)
{
    const struct area_list *neighbours = &a->p.world->areas[area].neighbours;
    int own = theirs->distance[area];
    int ways = 0;
    if (!own)
        return;
    for (size_t i = 0; i < neighbours->count; i++)
        ways += theirs->distance[neighbours->items[i]] <= own &&
                theirs->distance[neighbours->items[i]] != FAR &&
                !a->survey.units[a->side][neighbours->items[i]];
    for (size_t i = 0; ways <= 1 && i < neighbours->count; i++) {
        place_id next = neighbours->items[i];
        bool is_held = a->survey.units[a->side][next];
        if (theirs->distance[next] <= own && theirs->distance[next] != FAR && is_held == !ways &&
            !a->survey.units[a->enemy][next])
            a->strangles[next] = (uint8_t)(a->strangles[next] + a->survey.units[a->enemy][area]);
    }
}

/* Whether closing the area does cut anyone off, since a line may go the long way round. */
static bool cuts_a_line(const struct appraisal *a, const struct supply *theirs, place_id area)
{
    struct survey survey = a->survey;
    struct supply after;
    survey.units[a->side][area] = 1;
    rtc_trace_supply(&after, &survey, a->enemy);
    const struct area_list *neighbours = &a->p.world->areas[area].neighbours;
    for (size_t i = 0; i < neighbours->count; i++) {
        place_id next = neighbours->items[i];
        if (survey.units[a->enemy][next] && after.distance[next] != theirs->distance[next] &&
            after.distance[next] == FAR)
            return true;
    }
    return false;
}

void rtc_find_posts(struct appraisal *a)
{
    struct supply theirs;
    RTC_EACH_AREA (a->p.world, area)
        a->garrison[area] = (uint8_t)garrison_for(a, area);
    if (a->is_last_turn || (a->p.state->phase != ACTION && a->p.state->phase != OVERRUN))
        return;
    rtc_trace_supply(&theirs, &a->survey, a->enemy);
    RTC_EACH_AREA (a->p.world, area)
        if (a->survey.units[a->enemy][area] && rtc_is_next_to(&a->survey, a->side, area))
            note_noose(a, &theirs, area);
    RTC_EACH_AREA (a->p.world, area)
        if (a->strangles[area] && !a->survey.units[a->side][area] &&
            (a->to_fresh_troops[area] > MARCHING_DISTANCE || !cuts_a_line(a, &theirs, area)))
            a->strangles[area] = 0;
}

int rtc_troops_besides(const struct appraisal *a, place_id area, const struct group *group)
{
    int troops = a->troops[a->side][area];
    for (size_t i = 0; area == area_of(a->p, group->units[0]) && i < group->count; i++)
        troops -= !is_gun(a->p.world, group->units[i]);
    return troops;
}

bool rtc_needs_garrison(const struct appraisal *a, place_id area, const struct group *group)
{
    return rtc_troops_besides(a, area, group) < a->garrison[area];
}

bool rtc_is_tiring(const struct appraisal *a, piece_id unit)
{
    int tires = a->p.world->days[a->p.state->header.turn].tires;
    return tires && a->p.state->units[unit].entered <= tires;
}

static double holding_value(const struct appraisal *a, const struct area *ground)
{
    if (ground->breakout)
        return HOLDING_GATE * a->urgency;
    return ground->victory ? dialled(a, DIAL_HOLDING, HOLDING_VICTORY) * a->urgency
                           : HOLDING_BRIDGE;
}

/* To the nth of our troops there. */
static double ground_value(const struct appraisal *a, place_id area, int nth)
{
    const struct area *ground = &a->p.world->areas[area];
    double value =
        a->to_enemy[area] <= 1 ? dialled(a, DIAL_FRONT, HOLDING_FRONT + 0.3 * ground->tem) : 0;
    if (nth <= a->garrison[area] ||
        (nth == 1 && ground->victory && controller(a->p, area) != a->side))
        value += holding_value(a, ground);
    if (nth == 1)
        value += dialled(a, DIAL_STRANGLING, STRANGLING) * a->strangles[area];
    /* Few units on weak ground are easy prey. */
    return value / nth - (a->to_enemy[area] <= STRIKING_DISTANCE
                              ? dialled(a, DIAL_EASY_PREY, EASY_PREY) / (nth + ground->tem)
                              : 0);
}

/* Nothing draws a unit from an area that needs it, or two empty areas would pull it to and fro. */
static double pull_on(const struct appraisal *a, piece_id unit, place_id area, bool is_needed)
{
    bool stays_dry = is_kind(a->p.world, unit, TANK) && a->to_objective_dry[area] != FAR;
    int distance = is_needed ? 0 : (stays_dry ? a->to_objective_dry : a->to_objective)[area];
    double pull =
        -dialled(a, DIAL_ADVANCE, PULL) * (distance < FARTHEST_PULL ? distance : FARTHEST_PULL);
    return rtc_supply_distance(&a->supply, a->p.world, unit, area) == FAR ? pull - UNSUPPLIED
                                                                          : pull;
}

/* A gun wants infantry with it, or else to be out of the enemy's reach. */
static double gun_post_value(const struct appraisal *a, piece_id gun, place_id area, int escort)
{
    int enemy = a->to_enemy[area];
    double value = enemy <= rating_of(a->p.world, gun)->range ? 1 : 0;
    if (enemy <= STRIKING_DISTANCE)
        value += escort ? 0.15 * ground_value(a, area, 1) : -3.0 / (enemy ? enemy : 0.5);
    return value + 0.7 * pull_on(a, gun, area, false);
}

double rtc_post_value(const struct appraisal *a, const struct group *group, place_id area)
{
    const struct world *world = a->p.world;
    const struct area *ground = &world->areas[area];
    bool is_relief =
        ground->victory && a->garrison[area] && world->days[a->p.state->header.turn].tires;
    double value = 0;
    int troops = rtc_troops_besides(a, area, group);
    for (size_t i = 0; i < group->count; i++) {
        piece_id unit = group->units[i];
        bool rides = is_kind(world, unit, CAVALRY);
        if (is_gun(world, unit)) {
            value += gun_post_value(a, unit, area, troops);
            continue;
        }
        troops++;
        bool is_needed = ground->victory && troops <= a->garrison[area];
        value += pull_on(a, unit, area, is_needed) +
                 (rides && troops > 1 ? 0 : ground_value(a, area, troops));
        if (rides && a->side == BRITISH && ground->breakout)
            value += 8;
        if (is_relief && !rtc_is_tiring(a, unit))
            value += UNTIRED;
    }
    return value;
}

double rtc_exposure(const struct appraisal *a, const struct group *group, place_id area)
{
    if (a->to_fresh_enemy[area] > STRIKING_DISTANCE)
        return 0;
    return dialled(a, DIAL_EXPOSURE, (double)group->count) *
           (a->p.world->areas[area].victory ? SPENT_AT_VICTORY : SPENT_ELSEWHERE);
}
