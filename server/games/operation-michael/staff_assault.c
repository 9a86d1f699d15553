/* staff_assault.c: the staff's attacks. For each enemy stack it finds the units that would gain
 * most, by the combat table, and the hexes for them. The best of these raids takes its units, and
 * the others are worked out again from those that are left. */
#include "games/operation-michael/staff.h"

#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VOLUNTEERS = 40, NO_FOE = -1 };

struct volunteer {
    float keenness;
    piece_id unit;
    uint8_t ways; /* a bit for each neighbour of the target that it can reach */
};

struct prospect {
    struct raid raid;
    bool is_stale;
    int count;
    struct volunteer volunteers[MOST_VOLUNTEERS]; /* the keenest first */
};

struct planner {
    const struct outlook *outlook;
    struct raids *raids;
    int16_t foe_at[HEXES];
    bool is_next_to_foe[HEXES];
    int16_t tolls[PAYERS][HEXES];
    int8_t arriving[HEXES];     /* stacking points */
    struct prospect *prospects; /* one for each foe */
};

/* Ground counts only as far as an objective can still be reached from it. */
static double relevance(const struct outlook *outlook, place_id place)
{
    const double hexes_a_turn = 3;
    return as_share(2 - om_distance_to_goal(outlook, place) /
                            (hexes_a_turn * (outlook->turns_left + 1)));
}

/* What the defender stands to lose, with his hex, by the column. */
static void weigh_spoils(const struct outlook *outlook, const struct foe *foe,
                         double spoils[ODDS_COLUMNS])
{
    const struct world *world = outlook->p.world;
    double ground = outlook->temper.ground * relevance(outlook, foe->place) +
                    om_objective_worth(outlook, foe->place);
    double step_worth = leaned(outlook->leaning, DIAL_ATTACK, foe->step_worth) *
                        (1 + whim_for(outlook->leaning, foe->place, NOWHERE));
    int least_retreat = world->ground[foe->place].trench == NO_SIDE ? 1 : 2; /* M25 */
    memset(spoils, 0, ODDS_COLUMNS * sizeof *spoils);
    for (int roll = LOWEST_ROLL; roll <= HIGHEST_ROLL; roll++) {
        double chance = outlook->chances[roll];
        for (int column = 0; column < ODDS_COLUMNS; column++) {
            const struct combat_result *result = &world->combat[roll][column];
            double cleared = result->retreat[DEFENDER] >= least_retreat
                                 ? 1
                                 : as_share(result->steps[DEFENDER] + 1 - foe->steps);
            spoils[column] += chance * (cleared * ground +
                                        lesser(result->steps[DEFENDER], foe->steps) * step_worth);
        }
    }
}

/* The strongest unit loses the first step (S8.0a). */
static double cost_of(const struct outlook *outlook, const struct raid *raid, double ratio)
{
    const double per_point_engaged = 0.03;
    struct position p = outlook->p;
    piece_id strongest = raid->units[0];
    double sum = 0;
    for (int i = 0; i < raid->count; i++) {
        sum += om_step_worth(p, raid->units[i]);
        if (face_of(p, raid->units[i])->attack > face_of(p, strongest)->attack)
            strongest = raid->units[i];
    }
    double first = om_at_odds(outlook->first_loss, ratio);
    double further = om_at_odds(outlook->losses[ATTACKER], ratio) - first;
    return per_point_engaged * sum + outlook->temper.thrift * (first * om_step_worth(p, strongest) +
                                                               further * sum / raid->count);
}

static double gain_by(const struct outlook *outlook, const struct raid *raid, double defence,
                      const double spoils[ODDS_COLUMNS])
{
    const double fair_odds = 2.5;
    const double odds_for_an_objective = 1.3;
    double ratio = raid->attack / defence;
    if (ratio < leaned(outlook->leaning, DIAL_ODDS,
                       (outlook->p.world->ground[raid->foe->place].points ? odds_for_an_objective
                                                                          : fair_odds)))
        return -FAR;
    return om_at_odds(spoils, ratio) - cost_of(outlook, raid, ratio);
}

double om_raid_gain(const struct outlook *outlook, const struct raid *raid, double defence)
{
    double spoils[ODDS_COLUMNS];
    weigh_spoils(outlook, raid->foe, spoils);
    return gain_by(outlook, raid, defence, spoils);
}

/* Volunteers. */

/* Tanks, for what they do for the rest; then those that have come already; then the strong. */
static double keenness(const struct outlook *outlook, piece_id unit, place_id target)
{
    const double tank = 100;
    const double on_the_spot = 20;
    struct position p = outlook->p;
    int hexes = distance_between(p.world, hex_of(p, unit), target);
    return tank * is_working_tank(p, unit) + on_the_spot * (hexes == 1) +
           face_of(p, unit)->attack * om_vigour(p, unit) - hexes / 2.0;
}

static void enrol(struct planner *planner, piece_id unit, place_id target, enum hex_side way)
{
    const struct outlook *outlook = planner->outlook;
    struct prospect *prospect = &planner->prospects[planner->foe_at[target]];
    struct volunteer *list = prospect->volunteers;
    int slot = 0;
    while (slot < prospect->count && list[slot].unit != unit)
        slot++;
    if (slot == MOST_VOLUNTEERS)
        return;
    if (slot == prospect->count) {
        float own = (float)keenness(outlook, unit, target);
        for (prospect->count++; slot && list[slot - 1].keenness < own; slot--)
            list[slot] = list[slot - 1];
        list[slot] = (struct volunteer){ own, unit, 0 };
    }
    list[slot].ways |= (uint8_t)(1 << hex_opposite(way));
}

static bool is_free_to_move(const struct outlook *outlook, piece_id unit)
{
    struct position p = outlook->p;
    place_id at = hex_of(p, unit);
    bool guards = om_needs_guard(outlook, at) &&
                  (outlook->picking.survey.top[at] == unit || !outlook->presses);
    return !has_moved(p, unit) && !guards && outlook->bare.cost[at] < movement_left(p, unit);
}

static void enrol_from(struct planner *planner, piece_id unit, place_id from)
{
    const place_id *next = planner->outlook->p.world->ground[from].next;
    for (enum hex_side way = 0; planner->is_next_to_foe[from] && way < HEX_SIDES; way++)
        if (next[way] != NOWHERE && planner->foe_at[next[way]] != NO_FOE)
            enrol(planner, unit, next[way], way);
}

/* Units of a stack that move alike share one search. */
static void call_on_stack(struct planner *planner, place_id place, bool may_move)
{
    const struct outlook *outlook = planner->outlook;
    struct position p = outlook->p;
    struct cost_field reach;
    piece_id scout = NO_PIECE;
    EACH_IN_STACK (unit, &outlook->picking.survey, place) {
        if (!is_ours_to_order(outlook, unit) || om_is_in_train(p, unit) ||
            (p.state->phase == COMBAT && p.state->units[unit].done))
            continue;
        enrol_from(planner, unit, place);
        if (!may_move || !is_free_to_move(outlook, unit))
            continue;
        if (scout == NO_PIECE || movement_left(p, scout) != movement_left(p, unit) ||
            om_payer(p.world, scout) != om_payer(p.world, unit)) {
            om_clear_field(&reach);
            om_add_source(&reach, place, 0);
            om_spread_field(p.world,
                            (struct spread){ planner->tolls[om_payer(p.world, unit)],
                                             .limit = movement_left(p, unit) },
                            &reach);
            scout = unit;
        }
        for (int i = 1; i < reach.count; i++)
            enrol_from(planner, unit, reach.order[i]);
    }
}

/* One raid. */

/* As far as the hex decides it. An HQ that has yet to move is expected to follow. */
static double strength_from(const struct outlook *outlook, piece_id unit, place_id target,
                            enum hex_side way)
{
    enum { HQ_FOLLOWS = 2 };
    struct position p = outlook->p;
    const struct ground *ground = &p.world->ground[target];
    bool supplied = om_hexes_out_of_range(outlook, unit, ground->next[way], true) <=
                    (p.state->phase < COMBAT ? HQ_FOLLOWS : 0);
    return face_of(p, unit)->attack * om_vigour(p, unit) / (supplied ? 1 : 2) /
           (p.world->waters[ground->water[way]].halves_attack ? 2 : 1);
}

/* HEX_SIDES if there is no room. `joining` has the stacking points that this raid brings. */
static enum hex_side best_way(const struct planner *planner, struct volunteer volunteer,
                              place_id target, const int joining[HEX_SIDES])
{
    const double staying = 0.3;
    const double in_company = 0.1;
    const struct outlook *outlook = planner->outlook;
    struct position p = outlook->p;
    enum hex_side best = HEX_SIDES;
    double most = 0;
    for (enum hex_side way = 0; way < HEX_SIDES; way++) {
        if (!(volunteer.ways >> way & 1))
            continue;
        place_id from = p.world->ground[target].next[way];
        bool stays = from == hex_of(p, volunteer.unit);
        int points =
            om_stacking_at(&outlook->picking.survey, from) + planner->arriving[from] + joining[way];
        if (points + (stays ? 0 : p.world->counters[volunteer.unit].stacking) > STACKING_LIMIT)
            continue;
        double merit = strength_from(outlook, volunteer.unit, target, way) + staying * stays +
                       in_company * (points + p.world->ground[from].defence[outlook->side]);
        if (merit > most) {
            most = merit;
            best = way;
        }
    }
    return best;
}

/* Adds volunteers one by one, and keeps the best raid on the way. */
static void muster(const struct planner *planner, struct prospect *prospect, int most_stacking,
                   const double spoils[ODDS_COLUMNS])
{
    enum { WITH_TANKS = 3 }; /* 2.1b */
    const struct outlook *outlook = planner->outlook;
    struct position p = outlook->p;
    struct raid raid = { prospect->raid.foe };
    place_id target = raid.foe->place;
    int joining[HEX_SIDES] = { 0 };
    bool has_tank = false;
    for (int i = 0; i < prospect->count && raid.count < MOST_IN_A_RAID; i++) {
        piece_id unit = prospect->volunteers[i].unit;
        const struct counter *counter = &p.world->counters[unit];
        if (planner->raids->committed[unit] || counter->stacking > most_stacking ||
            (has_tank && counter->kind == TANK))
            continue;
        enum hex_side way = best_way(planner, prospect->volunteers[i], target, joining);
        if (way == HEX_SIDES)
            continue;
        raid.units[raid.count] = unit;
        raid.from[raid.count] = p.world->ground[target].next[way];
        joining[way] += raid.from[raid.count++] == hex_of(p, unit) ? 0 : counter->stacking;
        bool tripled = has_tank && (counter->kind == INFANTRY || counter->kind == CAVALRY);
        raid.attack += strength_from(outlook, unit, target, way) * (tripled ? WITH_TANKS : 1);
        has_tank |= counter->kind == TANK;
        raid.gain = gain_by(outlook, &raid, raid.foe->defence, spoils);
        if (raid.gain > prospect->raid.gain)
            prospect->raid = raid;
    }
}

/* With and without divisions, whose steps are dear. */
static void work_out(const struct planner *planner, struct prospect *prospect)
{
    double spoils[ODDS_COLUMNS];
    prospect->raid.gain = -FAR;
    prospect->is_stale = false;
    if (!prospect->count)
        return;
    weigh_spoils(planner->outlook, prospect->raid.foe, spoils);
    muster(planner, prospect, 1, spoils);
    muster(planner, prospect, DIVISION_STACKING, spoils);
}

static void commit(struct planner *planner, struct prospect *prospect)
{
    struct position p = planner->outlook->p;
    const struct raid *raid = &prospect->raid;
    planner->raids->items[planner->raids->count++] = *raid;
    for (int i = 0; i < raid->count; i++) {
        planner->raids->committed[raid->units[i]] = true;
        if (raid->from[i] != hex_of(p, raid->units[i]))
            planner->arriving[raid->from[i]] = (int8_t)(planner->arriving[raid->from[i]] +
                                                        p.world->counters[raid->units[i]].stacking);
    }
    prospect->raid.gain = -FAR;
    for (int i = 0; i < planner->outlook->foe_count; i++)
        planner->prospects[i].is_stale = true;
}

static struct prospect *most_promising(struct planner *planner)
{
    struct prospect *best = NULL;
    double most = planner->outlook->least_gain;
    for (int i = 0; i < planner->outlook->foe_count; i++) {
        if (planner->prospects[i].raid.gain > most) {
            best = &planner->prospects[i];
            most = best->raid.gain;
        }
    }
    return best;
}

static void list_prospects(struct planner *planner)
{
    const struct outlook *outlook = planner->outlook;
    const struct state *state = outlook->p.state;
    memset(planner->foe_at, NO_FOE, sizeof planner->foe_at);
    for (int i = 0; i < outlook->foe_count; i++) {
        place_id place = outlook->foes[i].place;
        const place_id *next = outlook->p.world->ground[place].next;
        planner->prospects[i].raid = (struct raid){ &outlook->foes[i] };
        planner->prospects[i].count = 0;
        if (state->phase == COMBAT && state->hexes[place].struck)
            continue;
        planner->foe_at[place] = (int16_t)i;
        for (enum hex_side way = 0; way < HEX_SIDES; way++)
            if (next[way] != NOWHERE)
                planner->is_next_to_foe[next[way]] = true;
    }
}

/* S2.1, 3.1. */
static void set_tolls(struct planner *planner)
{
    const struct outlook *outlook = planner->outlook;
    const struct survey *survey = &outlook->picking.survey;
    EACH_HEX_IN_PLAY(place, outlook)
    {
        bool in_zone = in_enemy_zone(survey, place, outlook->side);
        planner->tolls[ORDINARY][place] = (int16_t)(ZONE_TOLL * in_zone);
        planner->tolls[STORMTROOPS][place] = (int16_t)(HALVES * in_zone);
    }
    for (const struct foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++)
        planner->tolls[ORDINARY][foe->place] = planner->tolls[STORMTROOPS][foe->place] = FAR;
}

void om_plan_raids(const struct outlook *outlook, bool may_move, struct raids *raids)
{
    struct planner planner = { outlook, raids };
    planner.prospects =
        must_resize(NULL, (size_t)outlook->foe_count + 1, sizeof *planner.prospects);
    raids->count = 0;
    memset(raids->committed, false, sizeof raids->committed);
    list_prospects(&planner);
    if (may_move)
        set_tolls(&planner);
    EACH_HEX_IN_PLAY(place, outlook)
    if (is_held_by(&outlook->picking.survey, place, outlook->side))
        call_on_stack(&planner, place, may_move);
    for (int i = 0; i < outlook->foe_count; i++)
        work_out(&planner, &planner.prospects[i]);
    for (struct prospect *best; raids->count < MOST_RAIDS && (best = most_promising(&planner));) {
        if (best->is_stale)
            work_out(&planner, best);
        else
            commit(&planner, best);
    }
    free(planner.prospects);
}
