/* staff_combat.c: the staff's choices once it has moved: optional attacks, and advances. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

static int battle_worth(const struct appraisal *a, const struct survey *theirs,
                        const struct battle *battle)
{
    struct prospect prospect = { 0 };
    for (size_t i = 0; i < battle->defenders.count; i++)
        t2_add_defender(&prospect, a, theirs, battle->defenders.units[i]);
    for (size_t i = 0; i < battle->attackers.count; i++)
        t2_add_attacker(&prospect, t2_strength(a->p, battle, battle->attackers.units[i]));
    return t2_prospect_worth(a, &prospect);
}

/* With every idle division that may join it. */
static struct battle reinforced(const struct appraisal *a, struct battle battle)
{
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        bool may_join = is_at_its_disposal(a, unit) && a->p.state->units[unit].battle == NO_BATTLE;
        for (size_t i = 0; may_join && i < battle.defenders.count; i++)
            may_join = t2_may_attack(a->p, unit, battle.defenders.units[i], NULL);
        if (may_join)
            battle.attackers.units[battle.attackers.count++] = unit;
    }
    return battle;
}

/* The server's proposal has the compulsory battles. Each order adds idle divisions to it. */
const char *t2_staff_declare(const struct appraisal *a, char order[ORDER_SIZE])
{
    const struct world *world = a->p.world;
    struct survey theirs;
    struct battle best = { 0 };
    int most = 0;
    t2_survey(&theirs, a->p, other_side(a->side), VISIBLE_ONLY);
    for (piece_id enemy = 0; enemy < world->unit_count; enemy++) {
        int number = a->p.state->units[enemy].battle;
        if (!is_enemy_on_map(a, enemy) || !t2_may_alter_battle(a->p, number, NULL))
            continue;
        struct battle planned = number == NO_BATTLE
                                    ? (struct battle){ .defenders = { 1, { enemy } } }
                                    : t2_battle(a->p, number);
        struct battle battle = reinforced(a, planned);
        int gain = battle_worth(a, &theirs, &battle) - battle_worth(a, &theirs, &planned);
        if (gain > most && (number != NO_BATTLE || gain >= WORTH_ATTACKING)) {
            most = gain;
            best = battle;
        }
    }
    if (!most)
        return NULL;
    text_format(order, ORDER_SIZE, "attack ");
    t2_append_units(order, ORDER_SIZE, world, best.defenders.units, best.defenders.count);
    text_append(order, ORDER_SIZE, " with ");
    t2_append_units(order, ORDER_SIZE, world, best.attackers.units, best.attackers.count);
    return "These divisions need not all attack, but the combat table says that they gain by it.";
}

/* Standing in a city that needs the unit, closing in on defenders yet to be fought, and being over
 * a river all count for a square; being outnumbered there counts against it. */
static int stance(const struct appraisal *a, piece_id unit, place_id place)
{
    enum { HEMMING_IN = 20, BRIDGEHEAD = 10 };
    int city = city_at(a, place);
    place_id from = place_of(a, unit);
    int worth = -t2_peril(a, unit, place);
    if (city != NO_CITY && (!a->survey.friendly_city[city] || a->posts[unit].city == city))
        worth += t2_city_stake(a, city);
    if (place != from && t2_is_across_river(a->p.world, from, place))
        worth += BRIDGEHEAD;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        piece_id other = unit_toward(a, place, direction);
        if (other != NO_PIECE && is_enemy_on_map(a, other) &&
            a->p.state->units[other].battle != NO_BATTLE)
            worth += HEMMING_IN;
    }
    return worth;
}

static const char *reason_to_advance(const struct appraisal *a, piece_id unit, place_id place)
{
    if (city_at(a, place) != NO_CITY)
        return "The defenders have left a square of a city, and cities win the match.";
    if (t2_is_across_river(a->p.world, place_of(a, unit), place))
        return "Advancing gains the far bank, from which attacks are no longer halved.";
    return "On that square the division is safer, or hems in an enemy who has yet to be fought.";
}

const char *t2_staff_advance(const struct appraisal *a, char order[ORDER_SIZE])
{
    const struct world *world = a->p.world;
    struct force attackers = t2_battle(a->p, a->p.state->battle).attackers;
    int most = 0;
    const char *reason = NULL;
    for (piece_id defender = 0; defender < world->unit_count; defender++) {
        place_id place = a->p.state->units[defender].defended;
        for (size_t i = 0; place != NOWHERE && i < attackers.count; i++) {
            piece_id unit = attackers.units[i];
            if (!t2_may_occupy(&a->survey, unit, place, NULL))
                continue;
            int gain = stance(a, unit, place) - stance(a, unit, place_of(a, unit));
            if (gain > most) {
                most = gain;
                reason = reason_to_advance(a, unit, place);
                text_format(order, ORDER_SIZE, "advance %s %s", unit_name(world, unit),
                            place_name(world, place));
            }
        }
    }
    return reason;
}
