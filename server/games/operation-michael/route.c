/* route.c: one search for moves, retreats and advances. All that it needs is public. */
#include "games/operation-michael/route.h"

#include "common/text.h"
#include "engine/fraction.h"

#include <string.h>

/* S2.1, 3.1. */
static const int zone_tolls[PAYERS] = { [ORDINARY] = 2 * HALVES, [STORMTROOPS] = HALVES };

enum payer om_payer(const struct world *world, piece_id unit)
{
    return kind_of(world, unit) == STURMBLOCK ? STORMTROOPS : ORDINARY;
}

struct journey om_journey(const struct survey *survey, piece_id unit, enum gait gait, int hexes)
{
    place_id at = hex_of(survey->p, unit);
    return (struct journey){ .survey = survey,
                             .side = side_of(survey->p.world, unit),
                             .gait = gait,
                             .has[ORDINARY] = gait != MARCH,
                             .budget[ORDINARY] = hexes,
                             .origin = at,
                             .at = at };
}

struct journey om_march(const struct survey *survey, const struct force *force)
{
    struct journey journey = om_journey(survey, force->units[0], MARCH, 0);
    journey.is_whole_move = true;
    for (int i = 0; i < force->count; i++) {
        piece_id unit = force->units[i];
        enum payer payer = om_payer(survey->p.world, unit);
        int left = movement_left(survey->p, unit);
        if (!journey.has[payer] || left < journey.budget[payer])
            journey.budget[payer] = left;
        journey.has[payer] = true;
        journey.is_whole_move &= survey->p.state->units[unit].began == NOWHERE;
    }
    return journey;
}

static int fare(const struct journey *journey, enum payer payer, int ground, int zones)
{
    return ground + (journey->gait == MARCH ? zones * zone_tolls[payer] : 0);
}

int om_fare(const struct journey *journey, enum payer payer)
{
    return fare(journey, payer, journey->ground, journey->zones);
}

static enum payer dearest_payer(const struct journey *journey)
{
    return journey->has[ORDINARY] ? ORDINARY : STORMTROOPS;
}

int om_dearest_fare(const struct journey *journey)
{
    return om_fare(journey, dearest_payer(journey));
}

static int price(const struct journey *journey, struct foothold hold)
{
    return journey->gait == FLIGHT ? hold.zones
                                   : fare(journey, dearest_payer(journey), hold.ground, hold.zones);
}

static bool is_affordable(const struct journey *journey, struct foothold hold)
{
    for (enum payer payer = 0; payer < PAYERS; payer++)
        if (journey->has[payer] &&
            fare(journey, payer, hold.ground, hold.zones) > journey->budget[payer])
            return false;
    return true;
}

/* Whatever it costs. The result is not `reached` if the hex is barred. */
static struct foothold step(const struct journey *journey, place_id from, struct foothold hold,
                            enum hex_side side)
{
    const struct world *world = journey->survey->p.world;
    place_id to = world->ground[from].next[side];
    if (to == NOWHERE || holds_enemy(journey->survey, to, journey->side) ||
        (journey->gait == FLIGHT && distance_between(world, journey->origin, to) <= hold.ground))
        return (struct foothold){ 0 };
    int cost = journey->gait == MARCH ? step_cost(world, from, side) : 1;
    return (struct foothold){
        .ground = (int16_t)(hold.ground + cost),
        .zones = (int8_t)(hold.zones + in_enemy_zone(journey->survey, to, journey->side)),
        .reached = true,
        .from = from,
    };
}

static struct foothold start_of(const struct journey *journey)
{
    return (struct foothold){ (int16_t)journey->ground, (int8_t)journey->zones, true };
}

static bool is_one_hex_free(const struct journey *journey)
{
    return journey->is_whole_move && !journey->route.length;
}

bool om_can_step(const struct journey *journey)
{
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        struct foothold hold = step(journey, journey->at, start_of(journey), side);
        if (hold.reached && (is_one_hex_free(journey) || is_affordable(journey, hold)))
            return true;
    }
    return false;
}

static void note(struct reach *reach, place_id place, struct foothold hold)
{
    if (!reach->hexes[place].reached)
        reach->found[reach->count++] = place;
    hold.queued = reach->hexes[place].queued;
    reach->hexes[place] = hold;
}

static void add_single_hexes(const struct journey *journey, struct reach *reach)
{
    const place_id *next = journey->survey->p.world->ground[journey->at].next;
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        struct foothold hold = step(journey, journey->at, start_of(journey), side);
        if (hold.reached && !reach->hexes[next[side]].reached)
            note(reach, next[side], hold);
    }
}

void om_explore(const struct journey *journey, struct reach *reach)
{
    const struct world *world = journey->survey->p.world;
    place_id queue[HEXES] = { journey->at };
    memset(reach->hexes, 0, sizeof reach->hexes);
    reach->count = 0;
    note(reach, journey->at, start_of(journey));
    for (int head = 0, tail = 1; head != tail; head = (head + 1) % HEXES) {
        place_id from = queue[head];
        reach->hexes[from].queued = false;
        for (enum hex_side side = 0; side < HEX_SIDES; side++) {
            struct foothold hold = step(journey, from, reach->hexes[from], side);
            place_id to = world->ground[from].next[side];
            if (!hold.reached || !is_affordable(journey, hold) ||
                (reach->hexes[to].reached &&
                 price(journey, reach->hexes[to]) <= price(journey, hold)))
                continue;
            note(reach, to, hold);
            if (reach->hexes[to].queued)
                continue;
            reach->hexes[to].queued = true;
            queue[tail] = to;
            tail = (tail + 1) % HEXES;
        }
    }
    if (is_one_hex_free(journey))
        add_single_hexes(journey, reach);
}

void om_go_to(struct journey *journey, const struct reach *reach, place_id place)
{
    struct route *route = &journey->route;
    for (place_id at = place; at != journey->at; at = reach->hexes[at].from)
        route->length++;
    int index = route->length;
    for (place_id at = place; at != journey->at; at = reach->hexes[at].from)
        route->hexes[--index] = at;
    journey->at = place;
    journey->ground = reach->hexes[place].ground;
    journey->zones = (int)reach->hexes[place].zones;
}

struct leg {
    const struct journey *journey;
    struct reach reach;
};

static bool refuse_distance(const struct journey *journey, const char *name, struct verdict *why)
{
    int left = journey->budget[dearest_payer(journey)] - om_dearest_fare(journey);
    if (journey->gait == FLIGHT)
        return refuse(
            why, "S9.0", "No retreat leads to %s: each of at most %d hexes is one further from %s.",
            name, journey->budget[ORDINARY], place_name(journey->survey->p.world, journey->origin));
    if (journey->gait == PURSUIT)
        return refuse(why, "S10.0", "%s is too far: this advance is of %d at most.", name,
                      journey->budget[ORDINARY]);
    return refuse(why, "S3.1", "%s is out of reach with %s MP left.", name,
                  fraction(left < 0 ? 0 : left, HALVES).text);
}

static bool may_go_to(const void *context, place_id place, struct verdict *why)
{
    static const char *const rules[] = { [MARCH] = "S3.3", [FLIGHT] = "S9.0", [PURSUIT] = "S10.0" };
    const struct leg *leg = context;
    const struct journey *journey = leg->journey;
    const struct world *world = journey->survey->p.world;
    const char *name = place_name(world, place);
    if (place == journey->at)
        return journey->may_name_start ||
               refuse(why, rules[journey->gait], "The units are already in %s.", name);
    if (leg->reach.hexes[place].reached)
        return true;
    if (holds_enemy(journey->survey, place, journey->side))
        return refuse(why, rules[journey->gait], "The enemy holds %s.", name);
    if (!world->ground[place].in_play)
        return refuse(why, world->ground[journey->at].in_play ? rules[journey->gait] : "M51",
                      "%s is outside the play area.", name);
    return refuse_distance(journey, name, why);
}

static void hint_cost(const void *context, place_id place, char hint[HINT_SIZE])
{
    const struct leg *leg = context;
    const struct journey *journey = leg->journey;
    struct foothold hold = leg->reach.hexes[place];
    if (journey->gait == MARCH)
        text_format(hint, HINT_SIZE, "%s MP", fraction(price(journey, hold), HALVES).text);
    else if (journey->gait == FLIGHT)
        text_format(hint, HINT_SIZE, "steps lost by stopping here: %d",
                    hold.zones + journey->budget[ORDINARY] - hold.ground);
}

bool om_take_route(struct reader *reader, struct journey *journey)
{
    struct leg leg;
    const struct choice hex = { "a hex", may_go_to, &leg, hint_cost };
    int16_t before = journey->route.length;
    leg.journey = journey;
    /* With no words left and no offers wanted, the take only notes what was missing. */
    for (place_id place;; om_go_to(journey, &leg.reach, place)) {
        if (reads_on(reader))
            om_explore(journey, &leg.reach);
        if (!take_place(reader, &hex, &place))
            return journey->route.length > before;
        journey->may_name_start = false;
    }
}
