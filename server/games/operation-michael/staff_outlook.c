/* staff_outlook.c: what the staff makes of a position: whether it must take ground, how strong the
 * enemy's stacks may be, how far he can come, and how far its own HQs reach. */
#include "games/operation-michael/staff.h"

#include <string.h>

static const struct temper pressing = {
    .thrift = 0.85,
    .ground = 3,
    .least_gain = 0,
    .caution = 0.08,
    .supply = 1.2,
    .leash = 8,
    .locality = 1,
    .inertia = 0.5,
    .tenacity = 5,
    .garrison = 5,
    .shyness = 4,
};

static const struct temper holding = {
    .thrift = 1,
    .ground = 0,
    .least_gain = 0.5,
    .caution = 0.45,
    .supply = 1.2,
    .leash = 2,
    .locality = 1,
    .inertia = 1.5,
    .tenacity = 5,
    .garrison = 5,
    .shyness = 9,
};

static struct temper temper_under(const struct leaning *leaning, struct temper temper)
{
    temper.thrift = leaned(leaning, DIAL_THRIFT, temper.thrift);
    temper.ground = leaned(leaning, DIAL_GROUND, temper.ground);
    temper.caution = leaned(leaning, DIAL_CAUTION, temper.caution);
    temper.supply = leaned(leaning, DIAL_SUPPLY, temper.supply);
    temper.inertia = leaned(leaning, DIAL_INERTIA, temper.inertia);
    temper.garrison = leaned(leaning, DIAL_GARRISON, temper.garrison);
    temper.shyness = leaned(leaning, DIAL_SHYNESS, temper.shyness);
    temper.least_gain += leaned(leaning, DIAL_LEAST_GAIN, 1) - 1;
    temper.locality /= leaned(leaning, DIAL_ADVANCE, 1);
    return temper;
}

/* The side that began with fewer of the objectives presses until it has them all. The other does so
 * once it has none, or if it is losing as the end draws near. */
static bool must_press(const struct outlook *outlook)
{
    enum { LAST_TURNS = 2 };
    struct position p = outlook->p;
    const struct victory *victory = &p.world->victory;
    int at_first = 0;
    int held = 0;
    for (int i = 0; i < victory->hex_count; i++) {
        at_first += p.world->ground[victory->hexes[i]].home == outlook->side;
        held += controller(p, victory->hexes[i]) == outlook->side;
    }
    if (2 * at_first < victory->hex_count)
        return held < victory->hex_count;
    bool is_losing = outlook->side == victory->scorer ? om_points_held(p) < victory->to_draw
                                                      : om_points_held(p) >= victory->to_win;
    return !held || (is_losing && outlook->turns_left < LAST_TURNS);
}

/* A counter is worth something beyond its strength, for the ground that it covers; a Sturmblock's
 * less, since it goes back to the pool. */
double om_step_worth(struct position p, piece_id unit)
{
    const double presence = kind_of(p.world, unit) == STURMBLOCK ? 0.5 : 1.5;
    const double hq = 7;
    const double tank = 6;
    const struct face *face = face_of(p, unit);
    if (kind_of(p.world, unit) == HEADQUARTERS)
        return hq;
    if (kind_of(p.world, unit) == TANK)
        return tank;
    return presence + (face->attack + face->defence + face->barrage) / 2.0 / steps_of(p, unit);
}

double om_vigour(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return 1.0 / (1 << (u->unsupplied + u->disorganized + u->gas));
}

/* The enemy's combat units that are on the map and out of sight, taken to be at full strength. */
static struct foe sum_of_hidden(const struct outlook *outlook)
{
    struct position p = outlook->p;
    struct foe sum = { NOWHERE };
    int unseen[MAX_BLOCKS];
    for (int type = 0; type < p.world->block_type_count; type++)
        unseen[type] = p.state->block_types[type].unseen;
    for (piece_id unit = (piece_id)(p.world->piece_count - 1); unit >= 0; unit--) {
        const struct counter *counter = &p.world->counters[unit];
        bool hidden = p.state->units[unit].buried && is_combat_unit(p.world, unit);
        if (is_mask(p.world, unit))
            unseen[counter->block_type] -= is_on_map(p, unit);
        else if (counter->kind == STURMBLOCK)
            hidden = unseen[counter->block_type]-- > 0;
        if (!hidden)
            continue;
        sum.attack += counter->faces[FRONT].attack;
        sum.defence += counter->faces[FRONT].defence;
        sum.steps += counter->steps;
    }
    return sum;
}

/* How likely a stack is to hide them, against one with a brigade on top. */
static double hiding_room(const struct outlook *outlook, place_id place)
{
    const double under_a_division = 0.15;
    const double on_an_objective = 2.5;
    struct position p = outlook->p;
    piece_id top = outlook->picking.survey.top[place];
    if (!is_combat_unit(p.world, top) && !p.state->units[top].has_zone)
        return 0;
    if (p.world->counters[top].stacking == DIVISION_STACKING)
        return under_a_division;
    return p.world->ground[place].points ? on_an_objective : 1;
}

static void list_foes(struct outlook *outlook)
{
    const double most_hidden_steps = 2 * (STACKING_LIMIT - 1);
    const struct survey *survey = &outlook->picking.survey;
    struct position p = outlook->p;
    struct foe hidden = sum_of_hidden(outlook);
    double room = 0;
    outlook->foe_count = 0;
    EACH_HEX_IN_PLAY(place, outlook)
    {
        if (holds_enemy(survey, place, outlook->side)) {
            outlook->foes[outlook->foe_count++].place = place;
            room += hiding_room(outlook, place);
        }
    }
    for (struct foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        piece_id top = survey->top[foe->place];
        double share =
            room > 0 && hidden.steps > 0
                ? lesser(hiding_room(outlook, foe->place) / room, most_hidden_steps / hidden.steps)
                : 0;
        foe->attack = (face_of(p, top)->attack + share * hidden.attack) /
                      (1 << (p.state->units[top].unsupplied + p.state->units[top].disorganized));
        foe->defence = greater(1, om_printed_defence(p, top) + share * hidden.defence) *
                       om_vigour(p, top) *
                       p.world->ground[foe->place].defence[other_side(outlook->side)];
        foe->steps = steps_of(p, top) + share * hidden.steps;
        foe->step_worth = om_step_worth(p, top);
    }
}

void om_place_foes(const struct outlook *outlook, double attack[HEXES])
{
    memset(attack, 0, HEXES * sizeof *attack);
    for (int i = 0; i < outlook->foe_count; i++)
        attack[outlook->foes[i].place] = outlook->foes[i].attack;
}

static void measure_enemy_reach(struct outlook *outlook)
{
    const struct survey *survey = &outlook->picking.survey;
    side_id enemy = other_side(outlook->side);
    int16_t tolls[HEXES];
    EACH_HEX_IN_PLAY(place, outlook)
    tolls[place] = (int16_t)(holds_enemy(survey, place, enemy)
                                 ? ENEMY_MARCH
                                 : ZONE_TOLL * in_enemy_zone(survey, place, enemy));
    om_clear_field(&outlook->bare);
    for (int i = 0; i < outlook->foe_count; i++)
        if (outlook->foes[i].attack > 0)
            om_add_source(&outlook->bare, outlook->foes[i].place, 0);
    outlook->screened = outlook->bare;
    om_spread_field(outlook->p.world, (struct spread){ .limit = 2 * ENEMY_MARCH }, &outlook->bare);
    om_spread_field(outlook->p.world, (struct spread){ tolls, .limit = 2 * ENEMY_MARCH },
                    &outlook->screened);
}

static bool can_supply(struct position p, piece_id hq, bool to_attack)
{
    const struct unit *u = &p.state->units[hq];
    return kind_of(p.world, hq) == HEADQUARTERS && u->at != NOWHERE &&
           !(to_attack && (u->depleted || u->unsupplied));
}

enum { MOST_HEXES_OUT = 8 };

static void measure_hq_range(struct outlook *outlook)
{
    struct position p = outlook->p;
    struct paths paths;
    memset(outlook->in_range, false, sizeof outlook->in_range);
    outlook->hqs[false].count = outlook->hqs[true].count = 0;
    for (piece_id hq = 0; hq < p.world->first_block; hq++) {
        if (!is_ours(outlook, hq) || !can_supply(p, hq, false))
            continue;
        bool is_replenished = can_supply(p, hq, true);
        force_add(&outlook->hqs[false], hq);
        if (is_replenished)
            force_add(&outlook->hqs[true], hq);
        om_trace_from_hq(&outlook->picking.survey, hq, &paths);
        int span = (face_of(p, hq)->range + 1) * (TOP_ROW + 1); /* places go column by column */
        int last = (int)lesser(hex_of(p, hq) + span, HEXES - 1);
        for (int place = (int)greater(hex_of(p, hq) - span, 0); place <= last; place++) {
            outlook->in_range[false][place] |= paths.length[place] != UNREACHED;
            outlook->in_range[true][place] |= (paths.length[place] != UNREACHED) & is_replenished;
        }
    }
}

int om_distance_to_hq(const struct outlook *outlook, place_id place, bool to_attack)
{
    const struct force *hqs = &outlook->hqs[to_attack];
    int nearest = COLUMNS;
    for (int i = 0; i < hqs->count; i++) {
        int hexes = distance_between(outlook->p.world, place, hex_of(outlook->p, hqs->units[i]));
        nearest = hexes < nearest ? hexes : nearest;
    }
    return nearest;
}

/* A hex that is near an HQ but cut off from it counts as one hex out. */
static int hexes_beyond_any_hq(const struct outlook *outlook, place_id place, bool to_attack)
{
    const struct force *hqs = &outlook->hqs[to_attack];
    if (outlook->in_range[to_attack][place])
        return 0;
    if (!hqs->count)
        return MOST_HEXES_OUT;
    return (int)greater(1, om_distance_to_hq(outlook, place, to_attack) -
                               face_of(outlook->p, hqs->units[0])->range);
}

int om_hexes_out_of_range(const struct outlook *outlook, piece_id unit, place_id place,
                          bool to_attack)
{
    struct position p = outlook->p;
    piece_id parent = p.world->counters[unit].parent;
    int hexes = hexes_beyond_any_hq(outlook, place, to_attack);
    if (p.world->parent_hqs[outlook->side] && parent != NO_PIECE) {
        int from_parent =
            can_supply(p, parent, to_attack)
                ? distance_between(p.world, place, hex_of(p, parent)) - face_of(p, parent)->range
                : MOST_HEXES_OUT;
        hexes = from_parent > hexes ? from_parent : hexes;
    }
    return (int)greater(0, lesser(hexes, MOST_HEXES_OUT));
}

static void read_combat_table(struct outlook *outlook)
{
    const double steps_for_a_retreat = 0.3;
    for (int roll = LOWEST_ROLL; roll <= HIGHEST_ROLL; roll++)
        outlook->chances[roll] = ways_to_roll(2, roll) / (double)(DIE_FACES * DIE_FACES);
    for (int column = 0; column < ODDS_COLUMNS; column++) {
        outlook->losses[ATTACKER][column] = outlook->losses[DEFENDER][column] = 0;
        outlook->first_loss[column] = 0;
        for (int roll = LOWEST_ROLL; roll <= HIGHEST_ROLL; roll++) {
            const struct combat_result *result = &outlook->p.world->combat[roll][column];
            double chance = outlook->chances[roll];
            for (enum role role = 0; role < ROLES; role++)
                outlook->losses[role][column] +=
                    chance * (result->steps[role] + steps_for_a_retreat * result->retreat[role]);
            outlook->first_loss[column] += chance * (result->steps[ATTACKER] > 0);
        }
    }
}

static double need_to_yield(const struct outlook *outlook)
{
    const double a_match = 1;
    const double long_match = 10; /* turns */
    struct position p = outlook->p;
    double ours = 1;
    double his = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (is_ours(outlook, unit) && !om_is_in_train(p, unit))
            ours += face_of(p, unit)->defence;
    for (int i = 0; i < outlook->foe_count; i++)
        his += outlook->foes[i].attack;
    return as_share(2 * (leaned(outlook->leaning, DIAL_YIELDING, his / ours) - a_match)) *
           as_share(outlook->turns_left / long_match);
}

void om_take_outlook(struct outlook *outlook, const struct scene *known, unit_test may_join)
{
    const double more_while_yielding = 3;
    om_begin_picking(&outlook->picking, known, "M1", may_join, &outlook->picked);
    outlook->p = position_in(known);
    outlook->side = known->side;
    outlook->turns_left = outlook->p.world->last_turn - outlook->p.state->header.turn;
    outlook->presses = must_press(outlook);
    outlook->leaning = known->leaning;
    outlook->temper = temper_under(known->leaning, outlook->presses ? pressing : holding);
    int spare = om_points_held(outlook->p) - outlook->p.world->victory.to_win;
    outlook->margin = spare < 0 ? -spare : spare + 1;
    outlook->hex_count = 0;
    for (place_id place = 0; place < HEXES; place++)
        if (outlook->p.world->ground[place].in_play)
            outlook->hexes[outlook->hex_count++] = place;
    list_foes(outlook);
    outlook->yielding = outlook->presses ? 0 : need_to_yield(outlook);
    outlook->least_gain = outlook->temper.least_gain + more_while_yielding * outlook->yielding;
    measure_enemy_reach(outlook);
    measure_hq_range(outlook);
    read_combat_table(outlook);
}

double om_objective_worth(const struct outlook *outlook, place_id place)
{
    const double at_the_end = 25;
    const double if_decisive = 3;
    return leaned(outlook->leaning, DIAL_PRIZE, outlook->p.world->ground[place].points) *
           (outlook->temper.tenacity + at_the_end / (outlook->turns_left + 1)) *
           (1 + if_decisive / outlook->margin);
}

int om_distance_to_goal(const struct outlook *outlook, place_id place)
{
    const struct victory *victory = &outlook->p.world->victory;
    int nearest = COLUMNS;
    for (int i = 0; i < victory->hex_count; i++)
        if (controller(outlook->p, victory->hexes[i]) != outlook->side)
            nearest =
                (int)lesser(nearest, distance_between(outlook->p.world, place, victory->hexes[i]));
    return nearest;
}

bool om_needs_guard(const struct outlook *outlook, place_id place)
{
    bool enemy_moves_again = outlook->turns_left > 0 || outlook->side == GERMAN;
    return outlook->p.world->ground[place].points && enemy_moves_again &&
           controller(outlook->p, place) == outlook->side &&
           (outlook->presses ? &outlook->screened : &outlook->bare)->cost[place] <= 2 * ENEMY_MARCH;
}

double om_at_odds(const double by_column[ODDS_COLUMNS], double ratio)
{
    if (ratio >= BEST_ODDS)
        return by_column[BEST_ODDS];
    int column = (int)ratio;
    return by_column[column] + (ratio - column) * (by_column[column + 1] - by_column[column]);
}
