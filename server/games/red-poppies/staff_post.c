/* staff_post.c: what it is worth to have a unit end its turn in a hex, on a face: the ground gained
 * or held, the shots that it will have and the company that it keeps, less what may hit it. */
#include "games/red-poppies/staff.h"

static const double PROSPECT = 0.35;     /* of its best shot next turn */
static const double GUN_PROSPECT = 0.55; /* for each of the next turns */
static const double GUN_TURNS = 3;
static const double LIMBERED = 0.45;
static const double AFTER_THE_MURK = 0.5;
static const double ON_THE_MOVE = 0.7; /* a shot at where the enemy is going */
static const double STACKED = 1.45;

static const double WORST_SHOT = 0.3; /* the chance that the enemy takes it */
static const double OTHER_SHOTS = 0.1;
static const double MOST_EXPOSURE = 0.6;
static const double DISPERSAL = 0.15; /* beside destruction */
static const double SHELLS_COME = 0.7;

static const double GUN_IN_GARRISON =
    0.3;                             /* until the end is near, its field of fire comes first */
static const double SHELTER = 0.02;  /* of its worth, for each point */
static const double IN_A_MASS = 1.2; /* in steps */
static const double IN_A_PAIR = 0.4;

static const double WHIM = 0.3; /* of its worth */

enum { MURKY_RANGE = 2 };

static double progress(const struct rp_appraisal *a, piece_id unit, place_id hex)
{
    const struct rp_estimate *estimate = &a->units[unit];
    const struct rp_approach *approach = estimate->approach;
    place_id start = estimate->start;
    double steps = approach->steps[start] - approach->steps[hex];
    double peril = approach->peril[start] - approach->peril[hex];
    if (rp_piece(a->p, unit)->waiting)
        peril += approach->toll[start];
    return estimate->pace * steps + estimate->daring * peril;
}

static double shot_at(const struct rp_appraisal *a, piece_id unit, struct rp_post post,
                      piece_id enemy, struct rp_post target)
{
    const struct rp_world *world = a->p.world;
    if (!rp_has(world->map.in_view[post.hex], target.hex))
        return 0;
    struct rp_odds odds = rp_odds_of_fire(a, unit, post, enemy, target);
    double harm = odds.dies * a->units[enemy].if_destroyed +
                  odds.fails * (a->units[enemy].if_dispersed + DISPERSAL * a->units[enemy].worth);
    if (harm > 0 && rp_is_murky(world, a->p.state->header.turn + 1) &&
        rp_apart(a, post.hex, target.hex) > MURKY_RANGE)
        return rp_is(a->p, unit, RP_GUN) && !rp_is_murky(world, world->turns)
                   ? AFTER_THE_MURK * harm
                   : 0;
    return harm;
}

static double best_shot(const struct rp_appraisal *a, piece_id unit, struct rp_post post)
{
    const struct rp_front *enemies = rp_front_against(a, unit);
    double *known = &a->units[unit].notes->best_shot[post.hex][post.face];
    double best = 0;
    if (*known >= 1)
        return *known - 1;
    RP_EACH_UNIT (enemy, enemies->on_map) {
        struct rp_post target = rp_post_of(a, enemy);
        double weight = a->in_hex[target.hex] & enemies->on_map & ~rp_only(enemy) ? STACKED : 1;
        if (!rp_has(rp_front_of(a, unit)->occupied, target.hex))
            best = rp_most(best, weight * shot_at(a, unit, post, enemy, target));
        if (enemies->eagerness < 1 || rp_is(a->p, enemy, RP_GUN))
            continue;
        target = (struct rp_post){ a->units[enemy].heading, target.face, .moving = true };
        best = rp_most(best, ON_THE_MOVE * weight * shot_at(a, unit, post, enemy, target));
    }
    *known = 1 + best;
    return *known - 1;
}

static double prospects(const struct rp_appraisal *a, piece_id unit, struct rp_post post,
                        rp_units party)
{
    rp_units foes = a->in_hex[post.hex] & rp_front_against(a, unit)->on_map;
    if (!a->turns_after)
        return 0;
    if (foes)
        return PROSPECT * rp_best_bout(a, party, foes).harm / rp_how_many(party);
    if (!rp_is(a->p, unit, RP_GUN))
        return PROSPECT * best_shot(a, unit, post);
    bool is_limbered = post.face == RP_FORMED;
    double turns = rp_least(GUN_TURNS, a->turns_after - is_limbered);
    post.face = RP_DISPERSED;
    return GUN_PROSPECT * turns * (is_limbered ? LIMBERED : 1) * best_shot(a, unit, post);
}

static double share_lost(struct rp_odds odds, enum rp_face face)
{
    return odds.dies + (face == RP_FORMED ? DISPERSAL * odds.fails : 0);
}

static double exposure_to_fire(const struct rp_appraisal *a, piece_id unit, struct rp_post post,
                               rp_units enemies)
{
    double worst = 0;
    double total = 0;
    RP_EACH_UNIT (enemy, enemies & a->covering[post.hex]) {
        double share = share_lost(rp_odds_under(a, enemy, unit, post), post.face);
        worst = rp_most(worst, share);
        total += share;
    }
    return rp_least(WORST_SHOT * worst + OTHER_SHOTS * (total - worst), MOST_EXPOSURE);
}

/* The share of the unit that the enemy's units are expected to take before it acts again. */
static double exposure(const struct rp_appraisal *a, piece_id unit, struct rp_post post,
                       rp_units party)
{
    const struct rp_front *front = rp_front_against(a, unit);
    rp_units enemies = a->turns_after ? front->on_map : front->free_to_act;
    double *known = &a->units[unit].notes->exposure[post.hex][post.face][post.in_trench];
    if (a->in_hex[post.hex] & enemies)
        return WORST_SHOT * share_lost(rp_odds_in_melee(a, unit, post.face, party,
                                                        a->in_hex[post.hex] & enemies),
                                       post.face);
    if (post.dug_in)
        return exposure_to_fire(a, unit, post, enemies);
    if (*known < 1)
        *known = 1 + exposure_to_fire(a, unit, post, enemies);
    return *known - 1;
}

/* The share that survives the cross hairs and barrages of both sides. */
static double share_spared(const struct rp_appraisal *a, piece_id unit, struct rp_post post)
{
    const struct rp_world *world = a->p.world;
    int next_turn = a->p.state->header.turn + 1;
    double spared = 1;
    for (side_id side = 0; a->turns_after && side < SIDE_COUNT; side++)
        if (rp_has(world->armies[side].barrage[next_turn], post.hex) &&
            !rp_is_sheltered(a->p, post.hex, post.in_trench))
            return 0;
    for (int battery = 0; battery < world->battery_count; battery++) {
        const struct rp_mission *mission = &a->p.state->batteries[battery];
        if (mission->cross_hair == NOWHERE || mission->ready_on > next_turn ||
            rp_apart(a, mission->cross_hair, post.hex) > 1)
            continue;
        struct rp_odds odds =
            rp_odds_of_shelling(a, battery, (enum rp_ammunition)mission->ammunition, unit, post);
        spared *= 1 - SHELLS_COME * rp_chance_to_land(a, battery, mission->cross_hair, post.hex) *
                          share_lost(odds, post.face);
    }
    return spared;
}

/* Units that end together can be moved by one command. */
static double company(const struct rp_appraisal *a, piece_id unit, struct rp_post post,
                      rp_units party, rp_units peers)
{
    rp_units settled = rp_front_of(a, unit)->on_map & ~party & ~peers;
    double steps = rp_how_many(party) > 1 || a->in_hex[post.hex] & settled ? IN_A_PAIR : 0;
    rp_units beside = a->in_hex[post.hex];
    const place_id *neighbours = a->p.world->map.hexes[post.hex].neighbour;
    for (enum hex_side side = 0; post.face == RP_FORMED && side < HEX_SIDES; side++)
        beside |= neighbours[side] == NOWHERE ? 0 : a->in_hex[neighbours[side]];
    RP_EACH_UNIT (other, post.face == RP_FORMED ? settled & beside : 0)
        if (rp_piece(a->p, other)->face == RP_FORMED && rp_are_identical(a->p, unit, other))
            return (steps + IN_A_MASS) * a->units[unit].pace;
    return steps * a->units[unit].pace;
}

double rp_value_at(const struct rp_appraisal *a, piece_id unit, struct rp_post post, rp_units party,
                   rp_units peers)
{
    const struct rp_estimate *estimate = &a->units[unit];
    int others = rp_how_many(a->in_hex[post.hex] & rp_front_of(a, unit)->on_map & ~party);
    double garrison = rp_garrison_value(a, a->side, post.hex, rp_how_many(party), others);
    if (rp_is(a->p, unit, RP_GUN) && a->turns_after > 1)
        garrison *= GUN_IN_GARRISON;
    double value =
        estimate->worth * (1 + SHELTER * rp_shelter(a, post, false)) + progress(a, unit, post.hex) +
        leaned(a->leaning, DIAL_PROSPECT, prospects(a, unit, post, party)) +
        leaned(a->leaning, DIAL_COMPANY, company(a, unit, post, party, peers)) + garrison;
    if (post.face == RP_FORMED)
        value += rp_value_of_forming(a, unit, post.hex);
    value +=
        WHIM * estimate->worth * whim_for(a->leaning, unit, post.hex * RP_FACES + (int)post.face);
    double lost = rp_least(leaned(a->leaning, DIAL_EXPOSURE, exposure(a, unit, post, party)), 1);
    return rp_most(value, 1) * (1 - lost) * share_spared(a, unit, post);
}

const char *rp_reason_for_post(const struct rp_appraisal *a, piece_id unit, struct rp_post post)
{
    const struct rp_post start = rp_post_of(a, unit);
    rp_units alone = rp_only(unit);
    post.moving = false;
    if (start.hex == NOWHERE)
        return "Reinforcements do nothing off the map, and this is their best way on.";
    if (a->in_hex[post.hex] & rp_front_against(a, unit)->on_map)
        return "An enemy whose hex is entered can fire on nobody else.";
    if (share_spared(a, unit, post) > share_spared(a, unit, start))
        return "Artillery is about to fall where it stands, and it is safer here.";
    if (rp_garrison_value(a, a->side, post.hex, 1, 0) >
        rp_garrison_value(a, a->side, start.hex, 1, 0))
        return "This hex counts for victory, and the enemy could come for it.";
    if (post.in_trench && !start.in_trench)
        return "Down in a trench it has the best cover there is.";
    if (progress(a, unit, post.hex) > 0)
        return rp_shelter(a, post, false)
                   ? "This gains ground towards its goal, and ends in cover."
                   : "The ground gained towards its goal is worth any fire on the way.";
    if (prospects(a, unit, post, alone) > prospects(a, unit, start, alone))
        return "From here it will have a better shot next turn.";
    if (exposure(a, unit, post, alone) < exposure(a, unit, start, alone))
        return "It is less exposed to the enemy's fire here.";
    if (rp_shelter(a, post, false) > rp_shelter(a, start, false))
        return "There is cover here, and none where it stands.";
    return "It is better placed here to act with its fellows under one command.";
}
