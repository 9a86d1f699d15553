/* staff_odds.c: the staff's quick reckoning of checks that units might have to make in places where
 * they are not. It leaves out masks, hallowed ground and the cover of an AFV. */
#include "games/red-poppies/staff.h"

#include "games/red-poppies/mission.h"

enum { GREATEST_SURVIVED = 10, CONCEALED_IN_MURK = 2 };

static inline double chance_of_at_most(int roll)
{
    static const double ways[] = { 0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36 };
    int row = roll < 0 ? 0 : roll;
    return ways[row < (int)COUNT(ways) ? row : (int)COUNT(ways) - 1] * (1.0 / RP_WAYS);
}

static inline struct rp_odds odds_at(int cohesion, int modifier)
{
    double lives = chance_of_at_most(GREATEST_SURVIVED - modifier);
    return (struct rp_odds){ rp_most(lives - chance_of_at_most(cohesion - modifier), 0),
                             1 - lives };
}

double rp_chance_of_at_most(int roll)
{
    return chance_of_at_most(roll);
}

struct rp_odds rp_odds_at(const struct rp_appraisal *a, piece_id unit, enum rp_face face,
                          int modifier)
{
    return odds_at(rp_class_of(a->p, unit)->faces[face].cohesion, modifier);
}

static inline struct rp_bearing bearing_of(const struct rp_appraisal *a, place_id from, place_id to,
                                           int range)
{
    return (struct rp_bearing){ (int8_t)(range ? -(range / 2) : 1),
                                rp_has(a->p.world->map.through_grain[from], to) ||
                                    (a->weather.murk && range == CONCEALED_IN_MURK) };
}

void rp_take_bearings(struct rp_appraisal *a, piece_id unit)
{
    const struct rp_map *map = &a->p.world->map;
    const struct rp_values *values = rp_values_of(a->p, unit);
    struct rp_estimate *estimate = &a->units[unit];
    place_id from = rp_piece(a->p, unit)->at;
    int reach = rp_has(rp_front_against(a, unit)->occupied, from) ? 0 : values->range;
    bool is_veiled = a->weather.murk || rp_any(a->weather.fumes);
    estimate->power[false] = values->firepower;
    estimate->power[true] = values->anti_tank;
    estimate->plunges = rp_is(a->p, unit, RP_MORTAR | RP_HOWITZER);
    if (values->firepower == RP_NO_FIRE && values->anti_tank == RP_NO_FIRE)
        return;
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        int range = rp_apart(a, from, hex);
        if (range > reach || !rp_has(map->in_view[from], hex) ||
            (!range && rp_is(a->p, unit, RP_MORTAR)) ||
            (is_veiled && range > 1 && rp_sight(map, &a->weather, from, hex) == RP_BLOCKED))
            continue;
        rp_add(&estimate->covers, hex);
        a->covering[hex] |= rp_only(unit);
        estimate->bearings[hex] = bearing_of(a, from, hex, range);
    }
}

static inline struct rp_odds odds_of_shot(const struct rp_appraisal *a, int power, bool plunges,
                                          struct rp_bearing bearing, piece_id target,
                                          struct rp_post at)
{
    const struct rp_class *class = rp_class_of(a->p, target);
    int shelter = rp_shelter(a, at, plunges);
    int modifier = power + bearing.modifier + (at.face == RP_FORMED) -
                   (shelter > bearing.concealed ? shelter : bearing.concealed) +
                   at.moving * (class->types & RP_AFV ? -1 : 1);
    return odds_at(class->faces[at.face].cohesion, modifier);
}

struct rp_odds rp_odds_of_fire(const struct rp_appraisal *a, piece_id firer, struct rp_post from,
                               piece_id target, struct rp_post at)
{
    const struct rp_values *values = &rp_class_of(a->p, firer)->faces[from.face];
    int power = rp_is(a->p, target, RP_AFV) ? values->anti_tank : values->firepower;
    int range = rp_apart(a, from.hex, at.hex);
    if (power == RP_NO_FIRE || range > values->range || (!range && rp_is(a->p, firer, RP_MORTAR)))
        return (struct rp_odds){ 0 };
    return odds_of_shot(a, power, rp_is(a->p, firer, RP_MORTAR | RP_HOWITZER),
                        bearing_of(a, from.hex, at.hex, range), target, at);
}

struct rp_odds rp_odds_under(const struct rp_appraisal *a, piece_id firer, piece_id target,
                             struct rp_post at)
{
    const struct rp_estimate *estimate = &a->units[firer];
    int power = estimate->power[rp_is(a->p, target, RP_AFV)];
    if (power == RP_NO_FIRE || !rp_has(estimate->covers, at.hex))
        return (struct rp_odds){ 0 };
    return odds_of_shot(a, power, estimate->plunges, estimate->bearings[at.hex], target, at);
}

struct rp_odds rp_odds_of_shelling(const struct rp_appraisal *a, int battery,
                                   enum rp_ammunition ammunition, piece_id target,
                                   struct rp_post at)
{
    const struct rp_battery *guns = &a->p.world->batteries[battery];
    if (ammunition == RP_SMOKE)
        return (struct rp_odds){ 0 };
    int modifier =
        guns->firepower + (at.face == RP_FORMED) + at.moving - rp_shelter(a, at, guns->howitzer);
    return rp_odds_at(a, target, at.face, ammunition == RP_GAS ? 0 : modifier);
}

int rp_melee_modifier(const struct rp_appraisal *a, piece_id unit, piece_id foe)
{
    const struct rp_class *class = rp_class_of(a->p, unit);
    int value = rp_is(a->p, foe, RP_AFV) ? class->melee_against_afv : class->melee;
    bool surprises =
        a->p.state->header.turn == 1 && a->p.world->armies[rp_side_of(a->p, unit)].infiltrates;
    return surprises ? 2 * value : value;
}

double rp_chance_to_land(const struct rp_appraisal *a, int battery, place_id aim, place_id hex)
{
    int range = rp_apart(a, aim, hex);
    if (range > 1)
        return 0;
    double hits = (double)(RP_ON_TARGET - rp_accuracy(a->p, battery, aim).total) / DIE_FACES;
    return range ? (1 - hits) / HEX_SIDES : hits;
}
