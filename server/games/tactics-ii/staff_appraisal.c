/* staff_appraisal.c: the staff's judgement: who is strong where, how much to risk, and what a city
 * or a battle is worth. */
#include "games/tactics-ii/staff.h"

#include <stdlib.h>

enum { INFLUENCE_RANGE = 9 }; /* squares: a turn's march across country, with a stretch of road */

/* What its own losses weigh, in percent. */
enum { PRUDENT = 100, PRESSING = 75, BOLD = 55, DESPERATE = 25 };
enum { PATIENT_TURNS = 12 }; /* after which even an equal enemy is pressed */

enum {
    CITY_WORTH = FACTOR_WORTH / 2,
    COUNTED_CITY_WORTH = 2 * FACTOR_WORTH, /* where a turn limit will count it */
    DECISIVE_CITY_WORTH = 8 * FACTOR_WORTH,
    HEADQUARTERS_WORTH = 70, /* it is a garrison, but victory does not count it */
    RETREAT_WORTH = 8,
};

static int influence_at(int distance)
{
    return distance < INFLUENCE_RANGE ? INFLUENCE_RANGE - distance : 0;
}

static void spread_influence(int16_t influence[SQUARES], place_id from, int factor)
{
    struct square centre = square_of(from);
    for (int down = 1 - INFLUENCE_RANGE; down < INFLUENCE_RANGE; down++) {
        for (int across = 1 - INFLUENCE_RANGE; across < INFLUENCE_RANGE; across++) {
            place_id place = place_at((struct square){ centre.row + down, centre.column + across });
            int distance = abs(down) > abs(across) ? abs(down) : abs(across);
            if (place != NOWHERE)
                influence[place] = (int16_t)(influence[place] + factor * influence_at(distance));
        }
    }
}

static void count_units(struct appraisal *a)
{
    const struct world *world = a->p.world;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        place_id place = place_of(a, unit);
        if (place != NOWHERE && is_division(world, unit))
            spread_influence(a->influence[side_of(world, unit)], place, factor_of(world, unit));
        if (is_enemy_on_map(a, unit) && city_at(a, place) != NO_CITY)
            a->enemies_in[city_at(a, place)]++;
    }
}

static int choose_caution(const struct appraisal *a, int own_factors, int enemy_factors)
{
    int city_lead = t2_cities_taken(a->p, a->side) - t2_cities_taken(a->p, other_side(a->side));
    bool ahead = city_lead ? city_lead > 0 : own_factors > enemy_factors;
    if (!ahead && a->turns_left == 1)
        return DESPERATE;
    if ((!ahead && a->turns_left == 2) || own_factors >= 2 * enemy_factors)
        return BOLD;
    if ((!ahead && a->turns_left <= 4) || a->dominant ||
        (!a->p.world->last_turn && a->p.state->header.turn > PATIENT_TURNS))
        return PRESSING;
    return PRUDENT;
}

void t2_appraise(struct appraisal *a, const struct scene *known)
{
    struct position p = position_in(known);
    int own_factors = t2_factors_left(p, known->side);
    int enemy_factors = t2_factors_left(p, other_side(known->side));
    *a = (struct appraisal){
        .p = p,
        .side = known->side,
        .dominant = 2 * own_factors >= 3 * enemy_factors,
        .turns_left =
            p.world->last_turn ? p.world->last_turn - p.state->header.turn + 1 : INT16_MAX,
    };
    a->caution = choose_caution(a, own_factors, enemy_factors);
    t2_survey(&a->survey, p, a->side, WITH_OWN_HIDDEN);
    count_units(a);
    t2_assign_posts(a);
}

/* Whether its home side still owns another city. */
static bool is_last_city(const struct appraisal *a, int city)
{
    side_id home = a->p.world->cities[city].home;
    for (int other = 0; other < a->p.world->city_count; other++)
        if (other != city && a->p.world->cities[other].home == home &&
            a->p.state->cities[other].owner == home)
            return false;
    return true;
}

int t2_city_stake(const struct appraisal *a, int city)
{
    side_id invader = other_side(a->p.world->cities[city].home);
    if (a->turns_left == 1 || a->p.state->armies[invader].checks_held)
        return DECISIVE_CITY_WORTH;
    return a->p.world->last_turn || is_last_city(a, city) ? COUNTED_CITY_WORTH : CITY_WORTH;
}

int t2_peril(const struct appraisal *a, piece_id unit, place_id place)
{
    /* Its own influence goes with it. */
    int factor = is_division(a->p.world, unit) ? factor_of(a->p.world, unit) : 0;
    int brought = influence_at(0) - influence_at(distance_between(place_of(a, unit), place));
    int support = a->influence[a->side][place] + factor * brought;
    int peril = a->influence[other_side(a->side)][place] * a->caution / PRUDENT - support;
    return peril > 0 ? peril : 0;
}

/* A share of the city that the defender stands in, or a little if he threatens one of ours. */
static int ground_worth(const struct appraisal *a, place_id place)
{
    int city = city_at(a, place);
    if (city != NO_CITY)
        return t2_city_stake(a, city) / a->enemies_in[city];
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = a->p.world->ground[place].next[direction];
        if (next != NOWHERE && city_at(a, next) != NO_CITY &&
            a->survey.friendly_city[city_at(a, next)])
            return CITY_WORTH / 2;
    }
    return 0;
}

void t2_add_defender(struct prospect *prospect, const struct appraisal *a,
                     const struct survey *theirs, piece_id defender)
{
    const struct world *world = a->p.world;
    place_id place = place_of(a, defender);
    prospect->defence += factor_of(world, defender) * QUARTERS;
    prospect->quarry += is_division(world, defender) ? factor_of(world, defender) * FACTOR_WORTH
                                                     : HEADQUARTERS_WORTH;
    prospect->prize += ground_worth(a, place);
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = world->ground[place].next[direction];
        if (next != NOWHERE && !(theirs->threat[next] & CONTROLLED) &&
            t2_may_occupy(theirs, defender, next, NULL))
            prospect->exits |= (uint8_t)(1 << direction);
    }
}

void t2_add_attacker(struct prospect *prospect, int strength)
{
    if (!prospect->attack || strength < prospect->lightest)
        prospect->lightest = strength;
    prospect->attack += strength;
}

static int loss_worth(const struct appraisal *a, int quarters)
{
    return quarters * FACTOR_WORTH * a->caution / (QUARTERS * PRUDENT);
}

static int exchange_worth(const struct appraisal *a, const struct prospect *prospect)
{
    if (prospect->attack < prospect->defence)
        return prospect->quarry * prospect->attack / prospect->defence -
               loss_worth(a, prospect->attack);
    int lost = prospect->lightest > prospect->defence ? prospect->lightest : prospect->defence;
    return prospect->quarry + (lost < prospect->attack ? prospect->prize : 0) - loss_worth(a, lost);
}

int t2_prospect_worth(const struct appraisal *a, const struct prospect *prospect)
{
    if (!prospect->attack)
        return 0;
    const int worths[OUTCOMES] = {
        [ATTACKER_ELIMINATED] = -loss_worth(a, prospect->attack),
        [ATTACKER_BACK] = -RETREAT_WORTH,
        [EXCHANGE] = exchange_worth(a, prospect),
        [DEFENDER_BACK] = prospect->prize + (prospect->exits ? RETREAT_WORTH : prospect->quarry),
        [DEFENDER_ELIMINATED] = prospect->prize + prospect->quarry,
    };
    struct odds odds = t2_odds_between(prospect->attack, prospect->defence);
    int total = 0;
    for (int face = 0; face < DIE_FACES; face++)
        total += worths[a->p.world->results[face][odds.worse_column]] +
                 worths[a->p.world->results[face][odds.better_column]];
    return total / (2 * DIE_FACES);
}
