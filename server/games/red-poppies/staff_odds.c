/* staff_odds.c: the staff's quick reckoning of checks that units might have to make in places where
 * they are not. It leaves out masks, hallowed ground and the cover of an AFV. */
#include "games/red-poppies/staff.h"

#include "games/red-poppies/mission.h"

enum { GREATEST_SURVIVED = 10, CONCEALED_IN_MURK = 2 };

double rp_chance_of_at_most(int roll)
{
    static const int ways[] = { 0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35 };
    if (roll < 0)
        return 0;
    return roll < (int)COUNT(ways) ? (double)ways[roll] / RP_WAYS : 1;
}

struct rp_odds rp_odds_at(const struct rp_appraisal *a, piece_id unit, enum rp_face face,
                          int modifier)
{
    double lives = rp_chance_of_at_most(GREATEST_SURVIVED - modifier);
    double passes = rp_chance_of_at_most(rp_class_of(a->p, unit)->faces[face].cohesion - modifier);
    return (struct rp_odds){ rp_most(lives - passes, 0), 1 - lives };
}

int rp_shelter(const struct rp_appraisal *a, struct rp_post post, bool plunging)
{
    if (post.in_trench)
        return plunging ? 2 : 3;
    return post.dug_in || rp_has(a->p.world->map.cover, post.hex) ||
           a->p.state->hexes[post.hex].scrape;
}

struct rp_odds rp_odds_of_fire(const struct rp_appraisal *a, piece_id firer, struct rp_post from,
                               piece_id target, struct rp_post at)
{
    const struct rp_values *values = &rp_class_of(a->p, firer)->faces[from.face];
    bool is_armored = rp_is(a->p, target, RP_AFV);
    int power = is_armored ? values->anti_tank : values->firepower;
    int range = rp_range(from.hex, at.hex);
    if (power == RP_NO_FIRE || range > values->range || (!range && rp_is(a->p, firer, RP_MORTAR)))
        return (struct rp_odds){ 0 };
    int shelter = rp_shelter(a, at, rp_is(a->p, firer, RP_MORTAR | RP_HOWITZER));
    if (!shelter)
        shelter = rp_has(a->p.world->map.through_grain[from.hex], at.hex) ||
                  (a->weather.murk && range == CONCEALED_IN_MURK);
    int modifier = power + (range ? -(range / 2) : 1) + (at.face == RP_FORMED) - shelter;
    if (at.moving)
        modifier += is_armored ? -1 : 1;
    return rp_odds_at(a, target, at.face, modifier);
}

struct rp_odds rp_odds_under(const struct rp_appraisal *a, piece_id firer, piece_id target,
                             struct rp_post at)
{
    if (!rp_has(a->units[firer].covers, at.hex))
        return (struct rp_odds){ 0 };
    return rp_odds_of_fire(a, firer, rp_post_of(a, firer), target, at);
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
    int range = rp_range(aim, hex);
    if (range > 1)
        return 0;
    double hits = (double)(RP_ON_TARGET - rp_accuracy(a->p, battery, aim).total) / DIE_FACES;
    return range ? (1 - hits) / HEX_SIDES : hits;
}
