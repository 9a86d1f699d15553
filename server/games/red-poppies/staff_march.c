/* staff_march.c: the staff's search for a move. It follows every path a point at a time, with the
 * chance that each unit is still going, and weighs where they would end, halt or fall. */
#include "games/red-poppies/staff.h"

#include "common/text.h"

#include <stdlib.h>
#include <string.h>

static const double SCORING_EXIT = 280;
static const double COMING_ON = 2.5; /* in steps */
static const double LEAST_FOR_COMING_ON = 10;
static const double ONE_SHOT = 0.45; /* the chance, at each step, that it is taken */
static const double SHARED_WITH_A_PEER = 0.2;
static const double PINNING = 0.8; /* of the readiness of an enemy whose hex is entered */

enum { MOST_LEGS = 512 };

/* A path, as far as its last step. Members of the party are indexed 0 and 1. */
struct leg {
    struct rp_walk walk;
    struct rp_step step;
    int16_t before;
    bool has_checked_lost;
    bool is_caught; /* by wire */
    double going[RP_STACK_LIMIT];
    double banked; /* the value of hexes captured, and of units stopped on the way */
    double risk;
    double value; /* if the move ends here */
};

struct march {
    const struct rp_appraisal *a;
    struct rp_stack stack;
    rp_units peers;
    int size;
    piece_id units[RP_STACK_LIMIT];
    enum rp_face faces[RP_STACK_LIMIT];
    rp_units watchers;
    double one_shot;
    struct rp_hexes shelled;
    struct rp_hexes barraged;
    double values[RP_STACK_LIMIT][RP_HEXES][RP_FACES][2]; /* plus 1, once it is known */
    int16_t kept[RP_HEXES][2][2];                         /* in a trench, and off the road */
    int16_t count;
    struct leg legs[MOST_LEGS];
};

static inline double value_at(struct march *march, int member, struct rp_post post)
{
    double *known = &march->values[member][post.hex][post.face][post.in_trench];
    post.moving = false;
    if (*known < 1)
        *known = 1 + rp_value_at(march->a, march->units[member], post, march->stack.movers,
                                 march->peers);
    return *known - 1;
}

static inline struct rp_post post_after(const struct march *march, const struct leg *leg,
                                        int member)
{
    piece_id unit = march->units[member];
    bool is_caught = leg->is_caught && !rp_is(march->a->p, unit, RP_TANK);
    return (struct rp_post){ leg->walk.at, is_caught ? RP_DISPERSED : march->faces[member],
                             rp_among(leg->walk.in_trench, unit), .moving = true };
}

static rp_units foes_in(const struct march *march, place_id hex)
{
    return march->a->in_hex[hex] & rp_front_against(march->a, march->units[0])->on_map;
}

/* Hazards. */

/* Adds a check that has that chance of being made. */
static void add_check(struct rp_odds *sum, struct rp_odds check, double chance)
{
    double passed = 1 - sum->fails - sum->dies;
    sum->fails += chance * passed * check.fails;
    sum->dies += chance * passed * check.dies;
}

static void add_footing(const struct march *march, piece_id unit, enum rp_face face,
                        struct rp_odds *sum)
{
    struct rp_odds check = rp_odds_at(march->a, unit, face, 0);
    add_check(sum, (struct rp_odds){ check.fails + check.dies, 0 }, 1);
}

static void add_shellfire(const struct march *march, piece_id unit, struct rp_post post,
                          struct rp_odds *sum)
{
    const struct rp_appraisal *a = march->a;
    for (int i = rp_has(march->shelled, post.hex) ? rp_impact_count(a->p) : 0; i-- > 0;) {
        const struct rp_impact *impact = &a->p.state->impacts[i];
        if (impact->at == post.hex && impact->turn == a->p.state->header.turn)
            add_check(sum,
                      rp_odds_of_shelling(a, impact->battery,
                                          (enum rp_ammunition)impact->ammunition, unit, post),
                      1);
    }
    if (rp_has(march->barraged, post.hex)) {
        bool is_sheltered = rp_is_sheltered(a->p, post.hex, post.in_trench);
        *sum = (struct rp_odds){ is_sheltered ? 1 - sum->dies : 0, is_sheltered ? sum->dies : 1 };
    }
}

/* The enemy does not fire into a hex that he has men in. */
static void add_reaction_fire(const struct march *march, piece_id unit, struct rp_post post,
                              struct rp_odds *sum)
{
    const struct rp_appraisal *a = march->a;
    rp_units foes = foes_in(march, post.hex);
    rp_units watchers = (foes ? march->watchers & foes : march->watchers) & a->covering[post.hex];
    RP_EACH_UNIT (watcher, watchers)
        add_check(sum, rp_odds_under(a, watcher, unit, post),
                  rp_is(a->p, watcher, RP_MACHINE_GUN) ? 1 : march->one_shot);
}

static void run_the_gauntlet(struct march *march, const struct rp_passage *passage, int member,
                             struct leg *leg)
{
    piece_id unit = march->units[member];
    struct rp_post post = post_after(march, leg, member);
    struct rp_odds odds = { 0 };
    if (rp_among(passage->may_stray, unit) && !leg->has_checked_lost)
        add_footing(march, unit, post.face, &odds);
    if (rp_among(passage->may_bog, unit))
        add_footing(march, unit, post.face, &odds);
    if (leg->step.kind == RP_ENTER)
        add_shellfire(march, unit, post, &odds);
    double unopposed = odds.dies;
    add_reaction_fire(march, unit, post, &odds);
    leg->risk += leg->going[member] * (odds.dies - unopposed) * march->a->units[unit].worth;
    post.face = RP_DISPERSED;
    if (odds.fails > 0)
        leg->banked += leg->going[member] * odds.fails * value_at(march, member, post);
    leg->going[member] *= 1 - odds.fails - odds.dies;
}

/* The search. */

static double chance_of_any(const struct march *march, const struct leg *leg)
{
    return 1 - (1 - leg->going[0]) * (march->size > 1 ? 1 - leg->going[1] : 1);
}

static double value_of_ending(struct march *march, const struct leg *leg)
{
    double value = leg->banked;
    for (int member = 0; member < march->size; member++)
        value += leg->going[member] * value_at(march, member, post_after(march, leg, member));
    return value;
}

static bool has_been_through(const struct march *march, int16_t index, place_id hex)
{
    for (; index; index = march->legs[index].before)
        if (march->legs[index].walk.at == hex)
            return true;
    return march->legs[0].walk.at == hex;
}

/* A hex is taken, or the enemy in it pinned, by whoever gets there. */
static double value_of_entering(const struct march *march, place_id hex)
{
    rp_units foes = foes_in(march, hex);
    double value = foes ? 0 : rp_capture_value(march->a, march->a->side, hex);
    RP_EACH_UNIT (foe, foes)
        value += PINNING * march->a->units[foe].readiness;
    return value;
}

/* A path is dropped if one that is no longer comes to the same place in better shape. */
static void keep(struct march *march, const struct leg *leg)
{
    int16_t *kept = &march->kept[leg->walk.at][leg->walk.in_trench != 0][leg->walk.off_road];
    const struct leg *rival = &march->legs[*kept];
    bool is_comparable = *kept && !leg->walk.stopped_by;
    if ((*kept && rival->value >= leg->value) || march->count == MOST_LEGS)
        return;
    int16_t index =
        (int16_t)(is_comparable && rival->walk.used == leg->walk.used ? *kept : march->count++);
    march->legs[index] = *leg;
    if (!leg->walk.stopped_by)
        *kept = index;
}

static void try_step(struct march *march, int16_t from, struct rp_step step)
{
    struct leg leg = march->legs[from];
    struct rp_passage passage = { 0 };
    if (!rp_may_step(&march->stack, &leg.walk, step, NULL))
        return;
    if (step.kind == RP_ENTER) {
        passage = rp_passage_to(&march->stack, &leg.walk, step.hex);
        leg.banked += chance_of_any(march, &leg) * value_of_entering(march, step.hex);
    }
    leg.walk = rp_after_step(&march->stack, leg.walk, step);
    leg.step = step;
    leg.before = from;
    leg.is_caught = passage.caught;
    for (int member = 0; member < march->size; member++)
        run_the_gauntlet(march, &passage, member, &leg);
    leg.has_checked_lost |= passage.may_stray != 0;
    leg.value = value_of_ending(march, &leg);
    keep(march, &leg);
}

static bool is_on_a_road(const struct march *march, place_id hex)
{
    for (enum hex_side side = 0; side < HEX_SIDES; side++)
        if (march->a->p.world->map.hexes[hex].sides[side] & RP_ROAD_SIDE)
            return true;
    return false;
}

/* Most steps lead where another path has come as soon, with no loss and no less to show for it. */
static bool is_forestalled(const struct march *march, const struct leg *from, place_id hex)
{
    for (int off_road = 0; !from->walk.in_trench && off_road <= 1; off_road++) {
        int16_t kept = march->kept[hex][false][off_road];
        const struct leg *rival = &march->legs[kept];
        if (off_road && !from->walk.off_road && is_on_a_road(march, hex))
            break;
        if (kept && rival->going[0] >= from->going[0] && rival->going[1] >= from->going[1] &&
            rival->banked >= from->banked + value_of_entering(march, hex))
            return true;
    }
    return false;
}

static void search(struct march *march)
{
    for (int16_t from = 0; from < march->count; from++) {
        const struct rp_walk walk = march->legs[from].walk;
        if (walk.stopped_by || walk.used >= march->stack.allowance + !walk.off_road)
            continue;
        struct rp_hexes next = rp_next_hexes(&march->stack, &walk);
        RP_EACH_HEX (hex, next)
            if (!is_forestalled(march, &march->legs[from], hex) &&
                !has_been_through(march, from, hex))
                try_step(march, from, (struct rp_step){ RP_ENTER, hex });
        if (walk.at != NOWHERE && rp_holds(&march->a->p.world->map, walk.at, RP_TRENCH))
            try_step(march, from, (struct rp_step){ RP_GO_IN, NOWHERE });
    }
}

/* Endings. */

/* For those of the party who get there; `members` has a bit for each. */
static double gain_of_melee(struct march *march, const struct leg *leg, unsigned members)
{
    const struct rp_appraisal *a = march->a;
    place_id hex = leg->walk.at;
    rp_units foes = foes_in(march, hex);
    rp_units fighters = 0;
    for (int member = 0; member < march->size; member++)
        fighters |= members >> member & 1 ? rp_only(march->units[member]) : 0;
    const struct rp_bout bout = rp_best_bout(a, fighters, foes);
    double gain =
        leaned(a->leaning, DIAL_MELEE, bout.harm) + bout.clears * rp_capture_value(a, a->side, hex);
    for (int member = 0; member < march->size; member++) {
        const struct rp_estimate *estimate = &a->units[march->units[member]];
        struct rp_post post = post_after(march, leg, member);
        if (!(members >> member & 1))
            continue;
        struct rp_odds odds = rp_odds_in_melee(a, march->units[member], post.face, fighters, foes);
        gain -= odds.dies * value_at(march, member, post) + odds.fails * estimate->if_dispersed;
        if (!rp_has(estimate->approach->goals, hex))
            gain += bout.clears * (1 - odds.dies) * RP_STEPS_TO_BREAK_FREE * estimate->pace;
    }
    return gain;
}

/* A lone survivor is asked again, so he need not go on at a loss. */
static double expected_gain_of_melee(struct march *march, const struct leg *leg)
{
    const double *going = leg->going;
    if (march->size == 1)
        return going[0] * gain_of_melee(march, leg, 1);
    return going[0] * going[1] * gain_of_melee(march, leg, 3) +
           going[0] * (1 - going[1]) * rp_most(gain_of_melee(march, leg, 1), 0) +
           going[1] * (1 - going[0]) * rp_most(gain_of_melee(march, leg, 2), 0);
}

static double value_of_leaving(const struct march *march, const struct leg *leg)
{
    struct rp_position p = march->a->p;
    double value = leg->banked;
    for (int member = 0; member < march->size; member++) {
        piece_id unit = march->units[member];
        if (rp_exit_scores(p, unit, leg->walk.at) &&
            rp_exits_scored(p) < p.world->victory.exit.needed)
            value += leg->going[member] * (leaned(march->a->leaning, DIAL_EXIT, SCORING_EXIT) +
                                           2 * march->a->units[unit].worth);
    }
    return value;
}

/* The value of the best way to end there, and the last step that it takes, if any. */
static double best_ending(struct march *march, const struct leg *leg, struct rp_step *last)
{
    static const enum rp_step_kind kinds[] = { RP_GO_IN_AND_MELEE, RP_MELEE, RP_LEAVE };
    double best = leg->value;
    *last = (struct rp_step){ RP_NO_STEP, NOWHERE };
    for (size_t i = 0; i < COUNT(kinds); i++) {
        const struct rp_step step = { (int16_t)kinds[i], NOWHERE };
        bool is_in_reach = step.kind == RP_LEAVE
                               ? march->a->p.world->victory.exit.needed > 0
                               : leg->walk.at != NOWHERE && foes_in(march, leg->walk.at);
        if (!is_in_reach || !rp_may_step(&march->stack, &leg->walk, step, NULL))
            continue;
        double value = step.kind == RP_LEAVE ? value_of_leaving(march, leg)
                                             : leg->value + expected_gain_of_melee(march, leg);
        if (value > best) {
            best = value;
            *last = step;
        }
    }
    return best;
}

/* A reinforcement that stays off the map is worse off than at its best entry hex. */
static double value_of_staying(struct march *march)
{
    const struct rp_appraisal *a = march->a;
    double value = 0;
    if (march->legs[0].walk.at != NOWHERE)
        return value_of_ending(march, &march->legs[0]);
    RP_EACH_UNIT (unit, march->stack.movers)
        value +=
            a->units[unit].worth - rp_most(COMING_ON * a->units[unit].pace, LEAST_FOR_COMING_ON);
    return value;
}

static void write_path(const struct march *march, int16_t index, struct rp_step last,
                       struct rp_idea *idea)
{
    char *order = idea->order;
    struct rp_step steps[RP_MAX_STEPS + 1];
    size_t first = RP_MAX_STEPS;
    steps[first] = last;
    for (; index; index = march->legs[index].before)
        steps[--first] = march->legs[index].step;
    RP_EACH_UNIT (unit, march->stack.movers)
        text_append(order, ORDER_SIZE, "%s ", rp_name(march->a->p, unit));
    if (march->stack.face != RP_FACES)
        text_append(order, ORDER_SIZE, "%s ", rp_face_names[march->stack.face]);
    idea->entry = steps[first].hex;
    rp_append_steps(order, ORDER_SIZE, steps + first, COUNT(steps) - first);
}

/* Reinforcements come on formed, where they have the choice. */
static enum rp_face entering_face(struct rp_position p, rp_units movers)
{
    bool must_turn = false;
    RP_EACH_UNIT (unit, movers) {
        if (!rp_piece(p, unit)->waiting || p.world->units[unit].detachment->faces_fixed ||
            !rp_class_of(p, unit)->faces[RP_FORMED].movement)
            return RP_FACES;
        must_turn |= rp_piece(p, unit)->face != RP_FORMED;
    }
    return must_turn ? RP_FORMED : RP_FACES;
}

static struct march *begin_march(const struct rp_appraisal *a, rp_units movers, rp_units peers)
{
    struct rp_position p = a->p;
    struct march *march = must_resize(NULL, 1, sizeof *march);
    memset(march, 0, offsetof(struct march, legs));
    march->a = a;
    march->stack = rp_stack_of(p, movers, entering_face(p, movers));
    march->peers = peers & ~movers;
    RP_EACH_UNIT (unit, movers) {
        march->faces[march->size] = rp_moving_face(&march->stack, unit);
        march->units[march->size++] = unit;
    }
    march->watchers = a->fronts[other_side(a->side)].on_map & RP_UNITS_WITH(p, spent, false);
    march->one_shot = ONE_SHOT / (1 + SHARED_WITH_A_PEER * rp_how_many(march->peers));
    march->shelled = rp_either(rp_shelled(p, RP_SHELL), rp_shelled(p, RP_GAS));
    march->barraged = rp_barraged(p);
    march->legs[march->count++] = (struct leg){
        rp_walk_so_far(&march->stack),
        .has_checked_lost = rp_piece(p, rp_first(movers))->checked_lost,
        .going = { 1, 1 },
    };
    march->legs[0].value = value_of_staying(march);
    return march;
}

static const char *reason_for(const struct march *march, int16_t index, struct rp_step last)
{
    const struct rp_appraisal *a = march->a;
    const struct leg *leg = &march->legs[index];
    if (last.kind == RP_LEAVE)
        return "Units that leave the map here count towards victory.";
    if (last.kind != RP_NO_STEP)
        return "This melee should gain more, in enemy losses and in ground, than it costs.";
    for (; index; index = march->legs[index].before) {
        place_id hex = march->legs[index].walk.at;
        if (!foes_in(march, hex) && rp_capture_value(a, a->side, hex) > 0)
            return "This move takes a hex that counts for victory.";
    }
    return rp_reason_for_post(a, march->units[0], post_after(march, leg, 0));
}

void rp_think_of_moving(const struct rp_appraisal *a, rp_units movers, rp_units peers,
                        struct rp_idea *best)
{
    struct march *march = begin_march(a, movers, peers);
    double staying = march->legs[0].value;
    RP_EACH_UNIT (unit, a->p.state->phase == RP_HALT ? 0 : movers)
        staying += a->units[unit].readiness;
    search(march);
    int16_t best_leg = 0;
    struct rp_step best_last = { RP_NO_STEP, NOWHERE };
    double best_value = staying;
    for (int16_t index = 0; index < march->count; index++) {
        struct rp_step last;
        double value = best_ending(march, &march->legs[index], &last);
        if (value <= best_value)
            continue;
        best_value = value;
        best_leg = index;
        best_last = last;
    }
    if (rp_propose(best, best_value - staying, NULL, "move ")) {
        best->reason = reason_for(march, best_leg, best_last);
        best->risk = march->legs[best_leg].risk;
        write_path(march, best_leg, best_last, best);
    }
    free(march);
}
