/* staff_fire.c: the staff's gas and shell. It plans its attacks as if every stack within range were
 * at half strength, and fires where that makes most difference. Guns with no attack to prepare
 * shell the strongest enemy near at hand. One shoot is ordered at a time, so each die counts. */
#include "games/operation-michael/staff.h"

struct battery {
    struct outlook outlook;
    struct force guns;
    double worth[MAX_UNITS]; /* by foe: of halving his defence */
};

/* NO_PIECE if none has the range. */
static piece_id lightest_gun(const struct battery *battery, place_id target)
{
    struct position p = battery->outlook.p;
    piece_id best = NO_PIECE;
    for (int i = 0; i < battery->guns.count; i++) {
        piece_id gun = battery->guns.units[i];
        if (om_is_in_range(p, gun, target) &&
            (best == NO_PIECE || om_barrage_halves(p, gun) < om_barrage_halves(p, best)))
            best = gun;
    }
    return best;
}

static bool has_target(const struct battery *battery)
{
    for (int i = 0; i < battery->outlook.foe_count; i++)
        if (lightest_gun(battery, battery->outlook.foes[i].place) != NO_PIECE)
            return true;
    return false;
}

static void weigh_targets(struct battery *battery)
{
    const double per_point_spared = 0.05;
    struct outlook *outlook = &battery->outlook;
    struct raids raids;
    bool in_range[MAX_UNITS] = { 0 };
    for (int i = 0; i < outlook->foe_count; i++) {
        in_range[i] = lightest_gun(battery, outlook->foes[i].place) != NO_PIECE;
        outlook->foes[i].defence /= in_range[i] ? 2 : 1;
        battery->worth[i] = 0;
    }
    om_plan_raids(outlook, true, &raids);
    for (const struct raid *raid = raids.items; raid < raids.items + raids.count; raid++) {
        double defence = raid->foe->defence;
        if (in_range[raid->foe - outlook->foes])
            battery->worth[raid->foe - outlook->foes] =
                raid->gain - greater(0, om_raid_gain(outlook, raid, 2 * defence)) +
                per_point_spared * defence;
    }
}

/* Even with no attack in view, gas lifts a zone of control for the troops near it. */
static const char *fire_gas(const struct battery *battery, char order[ORDER_SIZE])
{
    const double for_a_zone = 0.5;
    const struct outlook *outlook = &battery->outlook;
    const struct survey *survey = &outlook->picking.survey;
    const char *reason = NULL;
    double most = 0;
    for (int i = 0; gas_left(outlook->p) > 0 && i < outlook->foe_count; i++) {
        place_id place = outlook->foes[i].place;
        piece_id gun = lightest_gun(battery, place);
        double worth = battery->worth[i] +
                       for_a_zone * (outlook->presses && om_stack_has_zone(survey, place) &&
                                     touches_enemy(survey, place, other_side(outlook->side)));
        if (gun != NO_PIECE && worth > most) {
            most = worth;
            reason =
                battery->worth[i] > 0
                    ? "Gas halves the defence of a hex that can be attacked this turn, and the "
                      "lightest gun does it as well as any."
                    : "Gas lifts this stack's zone of control, so that your troops can get past.";
            text_format(order, ORDER_SIZE, "gas %s %s", place_name(outlook->p.world, place),
                        unit_name(outlook->p.world, gun));
        }
    }
    return reason;
}

/* What this much shell is likely to be worth. `halves` is twice its strength. */
static double shell_worth(const struct battery *battery, int index, int halves)
{
    const double per_point_spoiled = 0.15;
    const struct outlook *outlook = &battery->outlook;
    const struct survey *survey = &outlook->picking.survey;
    const struct foe *foe = &outlook->foes[index];
    bool spotted = touches_enemy(survey, foe->place, other_side(outlook->side));
    int column = om_barrage_column(outlook->p.world, halves, spotted);
    double disorder = outlook->p.state->units[survey->top[foe->place]].disorganized
                          ? 0
                          : battery->worth[index] + per_point_spoiled * (1 + foe->attack);
    double sum = 0;
    for (int roll = 1; roll <= DIE_FACES; roll++) {
        enum barrage_result result = outlook->p.world->barrage[roll][column];
        sum += (result != BARRAGE_NO_EFFECT) * disorder +
               (result == BARRAGE_STEP_LOSS) * foe->step_worth;
    }
    return sum / DIE_FACES;
}

static int count_targets(const struct battery *battery, piece_id gun)
{
    const struct outlook *outlook = &battery->outlook;
    int count = 0;
    for (int i = 0; i < outlook->foe_count; i++)
        count += !outlook->p.state->hexes[outlook->foes[i].place].struck &&
                 om_is_in_range(outlook->p, gun, outlook->foes[i].place);
    return count;
}

/* The guns that gain most on this target, when each costs what it might do elsewhere. */
static double mass_guns(const struct battery *battery, int index, struct force *best)
{
    const double per_gun = 0.3;
    const double per_half_point = 0.01;
    struct position p = battery->outlook.p;
    struct force guns = { 0 };
    int halves = 0;
    double cost = 0;
    double most = -FAR;
    best->count = 0;
    for (int i = 0; i < battery->guns.count; i++) {
        piece_id gun = battery->guns.units[i];
        if (!om_is_in_range(p, gun, battery->outlook.foes[index].place))
            continue;
        force_add(&guns, gun);
        halves += om_barrage_halves(p, gun);
        if (count_targets(battery, gun) > 1)
            cost += per_gun + per_half_point * om_barrage_halves(p, gun);
        double gain = shell_worth(battery, index, halves) - cost;
        if (gain > most) {
            most = gain;
            *best = guns;
        }
    }
    return most;
}

static const char *fire_shell(const struct battery *battery, char order[ORDER_SIZE])
{
    const struct outlook *outlook = &battery->outlook;
    const char *reason = NULL;
    double most = -FAR;
    for (int i = 0; i < outlook->foe_count; i++) {
        place_id place = outlook->foes[i].place;
        struct force guns;
        double gain = outlook->p.state->hexes[place].struck ? -FAR : mass_guns(battery, i, &guns);
        if (gain > most) {
            most = gain;
            reason = battery->worth[i] > 0 ? "A hit would disorganize this hex, and so halve its "
                                             "defence against an attack this turn."
                                           : "These guns have no attack to prepare, and a hit here "
                                             "would spoil the enemy's own.";
            text_format(order, ORDER_SIZE, "barrage %s %s", place_name(outlook->p.world, place),
                        om_ids(outlook->p.world, &guns).text);
        }
    }
    return reason;
}

const char *om_staff_fire(const struct scene *known, char order[ORDER_SIZE])
{
    struct battery battery;
    om_take_outlook(&battery.outlook, known, om_may_fire);
    battery.guns = om_all_to_pick(&battery.outlook.picking);
    if (!has_target(&battery))
        return NULL;
    weigh_targets(&battery);
    const char *reason = fire_gas(&battery, order);
    return reason ? reason : fire_shell(&battery, order);
}
