/* staff_combat.c: the staff's attacks, overruns and advances, as orders. */
#include "games/operation-michael/staff.h"

static struct force force_of(const struct raid *raid)
{
    struct force force = { 0 };
    for (int i = 0; i < raid->count; i++)
        force_add(&force, raid->units[i]);
    return force;
}

const char *om_staff_attack(const struct scene *known, char order[ORDER_SIZE])
{
    struct outlook outlook;
    struct raids raids;
    om_take_outlook(&outlook, known, om_may_attack);
    om_plan_raids(&outlook, false, &raids);
    if (!raids.count)
        return NULL;
    struct force force = force_of(&raids.items[0]);
    text_format(order, ORDER_SIZE, "attack %s %s",
                place_name(outlook.p.world, raids.items[0].foe->place),
                om_ids(outlook.p.world, &force).text);
    return outlook.p.world->ground[raids.items[0].foe->place].points
               ? "A victory hex is worth the likely losses of this attack."
               : "Of the attacks open, this should gain most for what it costs.";
}

/* It needs no attack supply (M14), and crosses no river (S6.2). */
static struct raid overrun_by(struct position p, const struct force *stack)
{
    enum { WITH_TANKS = 3 }; /* 2.1b */
    struct raid raid = { 0 };
    bool has_tank = false;
    for (int i = 0; i < stack->count; i++)
        has_tank |= is_working_tank(p, stack->units[i]);
    for (; raid.count < stack->count && raid.count < MOST_IN_A_RAID; raid.count++) {
        piece_id unit = raid.units[raid.count] = stack->units[raid.count];
        enum kind kind = kind_of(p.world, unit);
        raid.attack += face_of(p, unit)->attack * om_vigour(p, unit) *
                       (has_tank && (kind == INFANTRY || kind == CAVALRY) ? WITH_TANKS : 1);
    }
    return raid;
}

/* Before the Combat Phase, which could bring more to bear, it asks for better odds. */
static void consider_overruns(const struct outlook *outlook, struct raid *best)
{
    struct position p = outlook->p;
    const double least_odds =
        leaned(outlook->leaning, DIAL_OVERRUN_ODDS, p.state->phase == MOVEMENT ? 4.5 : 3);
    struct force tops = om_overrun_targets(&outlook->picking);
    struct raid raid = overrun_by(p, &outlook->picked);
    for (raid.foe = outlook->foes; raid.foe < outlook->foes + outlook->foe_count; raid.foe++) {
        if (raid.attack < least_odds * raid.foe->defence ||
            !force_has(&tops, outlook->picking.survey.top[raid.foe->place]))
            continue;
        raid.gain = om_raid_gain(outlook, &raid, raid.foe->defence);
        if (raid.gain > best->gain)
            *best = raid;
    }
}

static bool may_charge(const struct picking *picking, piece_id unit, struct verdict *why)
{
    return !has_moved(picking->survey.p, unit) && om_may_overrun(picking, unit, why);
}

/* Overruns come before all moves, which can then use the gaps. */
const char *om_staff_overrun(const struct scene *known, char order[ORDER_SIZE])
{
    struct outlook outlook;
    if (om_last_mover(known) != NO_PIECE)
        return NULL;
    om_take_outlook(&outlook, known, may_charge);
    struct raid best = { .gain = outlook.least_gain };
    for (place_id place = 0; place < HEXES; place++) {
        if (!is_held_by(&outlook.picking.survey, place, known->side) ||
            (!outlook.presses && om_needs_guard(&outlook, place)))
            continue;
        outlook.picked.count = 0;
        om_pick_stack(&outlook.picking, place);
        if (outlook.picked.count)
            consider_overruns(&outlook, &best);
    }
    if (!best.count)
        return NULL;
    struct force force = force_of(&best);
    text_format(order, ORDER_SIZE, "overrun %s %s", om_ids(outlook.p.world, &force).text,
                place_name(outlook.p.world, best.foe->place));
    return "This stack looks weak enough to overrun, which needs no attack supply and opens a way.";
}

/* The unit that the emptied hex suits best, if it suits any better than its own. */
const char *om_staff_advance(const struct scene *known, char order[ORDER_SIZE])
{
    struct outlook outlook;
    struct posts posts;
    bool settled[MAX_UNITS] = { 0 };
    om_take_outlook(&outlook, known, NULL);
    om_open_posts(&posts, &outlook);
    struct position p = outlook.p;
    struct force attackers = om_with_part(p, known->side, FIGHTING);
    place_id target = p.state->target;
    double most = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        settled[unit] = is_ours(&outlook, unit);
    for (int i = 0; i < attackers.count; i++) {
        piece_id unit = attackers.units[i];
        if (hex_of(p, unit) == target || !has_room(&outlook.picking.survey, target, unit))
            continue;
        om_weigh_posts(&posts, &(struct force){ 1, { unit } }, settled);
        double gain = om_post_merit(&posts, target) - om_post_merit(&posts, hex_of(p, unit));
        if (gain > most) {
            most = gain;
            text_format(order, ORDER_SIZE, "advance %s", unit_name(p.world, unit));
        }
    }
    if (most <= 0)
        return NULL;
    return p.world->ground[target].points ? "A victory hex is yours only once you have entered it."
                                          : "The emptied hex is a better post than the one it has.";
}
