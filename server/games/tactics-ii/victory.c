/* victory.c: losses, the ownership of cities, and who has won (1.II, T3, T5, T6). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"

void t2_eliminate(struct play play, piece_id unit, const char *rule, const char *cause)
{
    struct unit *u = &play.state->units[unit];
    if (u->hidden)
        t2_reveal(play, unit, rule);
    event_locate(tell(play.action, EVERYONE, "elimination", rule, "%s is eliminated %s.",
                      unit_name(play.world, unit), cause),
                 unit, u->at);
    u->at = NOWHERE;
    u->eliminated = true;
    u->retreating = false;
    t2_discharge(play, unit);
}

/* Who stands in each city. A unit that is hidden (T29) or not fit (T43) counts for nothing. */
struct garrisons {
    bool unit[MAX_CITIES][SIDE_COUNT];
    bool division[MAX_CITIES][SIDE_COUNT];
};

static struct garrisons find_garrisons(struct position p)
{
    struct garrisons garrisons = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        int city = is_effective(u) ? p.world->ground[u->at].city : NO_CITY;
        if (city == NO_CITY)
            continue;
        garrisons.unit[city][side_of(p.world, unit)] = true;
        garrisons.division[city][side_of(p.world, unit)] |= is_division(p.world, unit);
    }
    return garrisons;
}

static bool occupies(const struct garrisons *garrisons, side_id side, int city)
{
    return garrisons->division[city][side] && !garrisons->unit[city][other_side(side)];
}

static void close_beaches(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        const struct unit *u = &play.state->units[unit];
        int beach = is_visible(u) && !u->prisoner ? play.world->ground[u->at].beach : NO_BEACH;
        side_id enemy = other_side(side_of(play.world, unit));
        if (beach == NO_BEACH || play.state->beaches[beach].open_to != enemy)
            continue;
        play.state->beaches[beach].open_to = NO_SIDE;
        event_locate(tell(play.action, EVERYONE, "beach", "T53", "%s closes the beach at %s to %s.",
                          unit_name(play.world, unit), place_name(play.world, u->at),
                          army_name(play.world, enemy)),
                     unit, u->at);
    }
}

void t2_update_cities(struct play play)
{
    close_beaches(play);
    struct garrisons garrisons = find_garrisons(position_of(play));
    for (int city = 0; city < play.world->city_count; city++) {
        side_id taker = other_side(play.state->cities[city].owner);
        if (!occupies(&garrisons, taker, city))
            continue;
        play.state->cities[city].owner = taker;
        struct event *event = tell(play.action, EVERYONE, "capture", "T5", "%s takes %s.",
                                   army_name(play.world, taker), play.world->cities[city].name);
        event_locate(event, NO_PIECE, play.world->cities[city].squares[0]);
    }
}

static bool occupies_every_enemy_city(struct position p, side_id side)
{
    struct garrisons garrisons = find_garrisons(p);
    bool any = false;
    for (int city = 0; city < p.world->city_count; city++) {
        if (p.world->cities[city].home == side)
            continue;
        if (!occupies(&garrisons, side, city))
            return false;
        any = true;
    }
    return any;
}

void t2_check_occupation(struct play play)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct army *army = &play.state->armies[side];
        const char *name = army_name(play.world, side);
        if (occupies_every_enemy_city(position_of(play), side)) {
            army->checks_held++;
            tell(play.action, EVERYONE, "occupation", "T6",
                 "%s occupies every enemy city: check %d of the %d in a row that win.", name,
                 army->checks_held, CHECKS_TO_WIN);
        } else if (army->checks_held) {
            army->checks_held = 0;
            tell(play.action, EVERYONE, "occupation", "T6",
                 "%s no longer occupies every enemy city.", name);
        }
    }
}

int t2_cities_taken(struct position p, side_id side)
{
    int count = 0;
    for (int city = 0; city < p.world->city_count; city++)
        count += p.state->cities[city].owner == side && p.world->cities[city].home != side;
    return count;
}

static bool is_division_left(struct position p, side_id side, piece_id unit)
{
    return side_of(p.world, unit) == side && is_division(p.world, unit) && t2_is_alive(p, unit) &&
           !p.state->units[unit].prisoner;
}

static bool has_division_left(struct position p, side_id side)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (is_division_left(p, side, unit))
            return true;
    return false;
}

int t2_factors_left(struct position p, side_id side)
{
    int total = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (is_division_left(p, side, unit))
            total += factor_of(p.world, unit);
    return total;
}

/* The side with the greater score, or NO_SIDE. */
static side_id leader(int red, int blue)
{
    if (red == blue)
        return NO_SIDE;
    return red > blue ? RED : BLUE;
}

static bool is_over_by_destruction(struct position p, struct result *result)
{
    bool red_stands = has_division_left(p, RED);
    bool blue_stands = has_division_left(p, BLUE);
    if (red_stands && blue_stands)
        return false;
    result->winner = leader(red_stands, blue_stands);
    text_format(result->why, sizeof result->why, "every division of %s is eliminated%s",
                result->winner == NO_SIDE ? "both sides"
                                          : army_name(p.world, other_side(result->winner)),
                p.world->with.prisoners ? " or a prisoner" : "");
    return true;
}

static bool is_over_by_occupation(struct position p, struct result *result)
{
    bool red_holds = p.state->armies[RED].checks_held == CHECKS_TO_WIN;
    bool blue_holds = p.state->armies[BLUE].checks_held == CHECKS_TO_WIN;
    if (!red_holds && !blue_holds)
        return false;
    result->winner = leader(red_holds, blue_holds);
    text_format(result->why, sizeof result->why, "%s occupied every enemy city for a complete turn",
                result->winner == NO_SIDE ? "each side" : army_name(p.world, result->winner));
    return true;
}

/* The house rule H1. Cities taken count, not cities owned: the sides start with unequal numbers. */
static bool is_over_by_time(struct position p, struct result *result)
{
    if (!p.state->time_up)
        return false;
    int cities[SIDE_COUNT] = { t2_cities_taken(p, RED), t2_cities_taken(p, BLUE) };
    int factors[SIDE_COUNT] = { t2_factors_left(p, RED), t2_factors_left(p, BLUE) };
    result->winner = leader(cities[RED], cities[BLUE]);
    text_format(result->why, sizeof result->why,
                "after turn %d, enemy cities held are RED %d, BLUE %d", p.state->header.turn,
                cities[RED], cities[BLUE]);
    if (result->winner == NO_SIDE) {
        result->winner = leader(factors[RED], factors[BLUE]);
        text_append(result->why, sizeof result->why, "; combat factors left are RED %d, BLUE %d",
                    factors[RED], factors[BLUE]);
    }
    return true;
}

bool t2_is_over(const struct scene *known, struct result *result)
{
    struct position p = position_in(known);
    return is_over_by_destruction(p, result) || is_over_by_occupation(p, result) ||
           is_over_by_time(p, result);
}

bool t2_is_decided(struct position p)
{
    struct result unused;
    return t2_is_over(&(struct scene){ p.world->setting, p.state, NO_SIDE }, &unused);
}
