/* staff_melee.c: what the staff expects of a melee, and whom it attacks in one. */
#include "games/red-poppies/staff.h"

static struct rp_bout bout_of(const struct rp_appraisal *a, rp_units fighters, rp_units foes,
                              piece_id first_foe, piece_id second_foe)
{
    struct rp_bout bout = { 0, 1, { first_foe, second_foe } };
    RP_EACH_UNIT (foe, foes) {
        int modifier = 0;
        RP_EACH_UNIT (fighter, fighters)
            if ((fighter == rp_first(fighters) ? first_foe : second_foe) == foe)
                modifier += rp_melee_modifier(a, fighter, foe);
        struct rp_odds odds = rp_odds_at(a, foe, rp_post_of(a, foe).face, modifier);
        bout.harm +=
            odds.dies * a->units[foe].if_destroyed + odds.fails * a->units[foe].if_dispersed;
        bout.clears *= odds.dies;
    }
    return bout;
}

static rp_units open_to(const struct rp_appraisal *a, piece_id fighter, rp_units foes)
{
    piece_id chosen = rp_piece(a->p, fighter)->foe;
    return chosen != NO_PIECE && rp_among(foes, chosen) ? rp_only(chosen) : foes;
}

struct rp_bout rp_best_bout(const struct rp_appraisal *a, rp_units fighters, rp_units foes)
{
    piece_id second = rp_next_unit(fighters, rp_first(fighters));
    rp_units first_choices = open_to(a, rp_first(fighters), foes);
    rp_units second_choices =
        second == NO_PIECE ? rp_only(rp_first(foes)) : open_to(a, second, foes);
    struct rp_bout best = { -1 };
    RP_EACH_UNIT (first_foe, first_choices)
        RP_EACH_UNIT (second_foe, second_choices) {
            struct rp_bout bout = bout_of(a, fighters, foes, first_foe, second_foe);
            if (bout.harm > best.harm)
                best = bout;
        }
    return best;
}

struct rp_odds rp_odds_in_melee(const struct rp_appraisal *a, piece_id unit, enum rp_face face,
                                rp_units fighters, rp_units foes)
{
    int modifier = 0;
    RP_EACH_UNIT (foe, foes)
        modifier += rp_melee_modifier(a, foe, unit);
    if (rp_how_many(fighters) <= rp_how_many(foes))
        return rp_odds_at(a, unit, face, modifier / rp_how_many(fighters));
    struct rp_odds attacked = rp_odds_at(a, unit, face, modifier);
    struct rp_odds let_be = rp_odds_at(a, unit, face, 0);
    return (struct rp_odds){ (attacked.fails + let_be.fails) / 2,
                             (attacked.dies + let_be.dies) / 2 };
}

void rp_think_of_allocating(const struct rp_appraisal *a, rp_units own, struct rp_idea *best)
{
    struct rp_position p = a->p;
    rp_units in_melee =
        RP_UNITS_WITH(p, provoking, true) | rp_units_in(p, p.state->focus, rp_reactor(p));
    rp_units fighters = in_melee & a->fronts[a->side].on_map;
    const struct rp_bout bout = rp_best_bout(a, fighters, in_melee & ~fighters);
    RP_EACH_UNIT (unit, fighters & own)
        if (rp_piece(p, unit)->foe == NO_PIECE)
            rp_propose(best, 1, "Shared out so, your attacks should do the enemy most harm.",
                       "attack %s with %s", rp_name(p, bout.foe[unit != rp_first(fighters)]),
                       rp_name(p, unit));
}
