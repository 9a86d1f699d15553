/* staff_attack.c: the staff's choice of attack: each lead, with each number of supports, on each
 * area in reach, by the exact odds against the strongest defence and by what could follow it up. */
#include "games/royal-tank-corps/staff.h"

#include "common/text.h"

static const double TAKING_VICTORY = 14;
static const double CLEARING_VICTORY = 6; /* one that is ours already */
static const double ON_THE_WAY = 3;       /* any other area, less as it lies off the way */
static const double OVER_THE_CANAL = 1;
static const double STEP_WORTH = 0.4;
static const double SECOND_WAVE = 0.6; /* the share of what it gains that goes to the first */
static const double IMPULSE = 1.5;
static const double WEAR = 0.15;
static const double OVERRUNNING = 0.25; /* for each unit and MP left */
static const double LEAVING_POST = 0.6;
static const double KILL_WORTH = 1;
static const double SAFE_FIRST = 2; /* holds a risky attack back until the surer ones are made */
static const double HOPELESS = 0.3; /* a chance of winning */
static const double FORLORN = 0.05; /* the same, when the battle hangs on it */

enum { MOST_APPROACHES = 1024, POINTS_A_STEP = 2 };

/* A lead that can reach an area, and the movement that it would have left there. */
struct approach_march {
    piece_id lead;
    place_id area;
    int left;
};

/* The two strongest attacks on an area that come from different areas. */
struct waves {
    int offence[2];
    place_id origin[2];
};

struct assault {
    struct group group;
    place_id area;
    double wins;
    double clears;
    double opens; /* how much likelier it makes a second wave to clear the area */
    double gain;
};

struct planning {
    const struct appraisal *a;
    size_t count;
    struct approach_march approaches[MOST_APPROACHES];
    struct waves waves[MAX_AREAS];
    int steps[MAX_AREAS]; /* that the defenders can pay; 0 until the next is filled in */
    int defence[MAX_AREAS][MOST_STEPS]; /* by the steps paid */
    struct assault best;
};

/* Comrades bring integrity. Tanks come last, since each could lead an attack of its own. */
static int support_rank(const struct world *world, piece_id lead, piece_id unit)
{
    if (is_kind(world, unit, TANK))
        return 3;
    if (is_gun(world, unit))
        return 2;
    return !share_division(world, lead, unit);
}

/* The lead, and then all who could follow it, the likeliest first. */
static struct group line_up(const struct appraisal *a, piece_id lead, bool in_place)
{
    enum { RANKS = 4 };
    const struct world *world = a->p.world;
    const struct group *stack = &a->stacks[a->side][area_of(a->p, lead)];
    struct group group = { 1, { lead } };
    for (int rank = 0; rank < RANKS; rank++) {
        for (size_t i = 0; i < stack->count; i++) {
            piece_id unit = stack->units[i];
            if (unit != lead && support_rank(world, lead, unit) == rank &&
                rtc_is_at_hand(a, unit) && (in_place || !is_gun(world, unit)) &&
                rtc_may_support(world, lead, unit, NULL))
                group_add(&group, unit);
        }
    }
    return group;
}

/* Each step takes a support away, and the last flip weakens the lead. */
static void reckon_defence(struct planning *planning, place_id area)
{
    const struct appraisal *a = planning->a;
    const struct group *stack = &a->stacks[a->enemy][area];
    int tem = a->p.world->areas[area].tem;
    int fresh = a->survey.fresh[a->enemy][area];
    int spent = 0;
    for (size_t i = 0; i < stack->count; i++)
        if (rating_of(a->p.world, stack->units[i])->spent_defence > spent)
            spent = rating_of(a->p.world, stack->units[i])->spent_defence;
    int full = rtc_defence_total(a->p, rtc_best_defence(&a->survey, a->enemy, area, true));
    planning->steps[area] = rtc_group_steps(a->p, stack);
    for (int paid = 0; paid < planning->steps[area]; paid++)
        planning->defence[area][paid] = paid < fresh || !paid ? full - paid : spent + tem;
}

static bool stops_breakout(const struct appraisal *a, place_id area)
{
    return a->side == GERMAN && a->p.world->areas[area].breakout && !a->to_enemy_cavalry[area] &&
           !a->survey.units[GERMAN][area];
}

static double prize_for_clearing(const struct appraisal *a, place_id area)
{
    const struct area *ground = &a->p.world->areas[area];
    if (ground->victory || (ground->breakout && a->garrison[area]))
        return dialled(a, DIAL_PRIZE, a->urgency) *
               (controller(a->p, area) == a->side ? CLEARING_VICTORY : TAKING_VICTORY);
    return 0.5 + dialled(a, DIAL_ON_THE_WAY, ON_THE_WAY) / (1 + a->to_objective[area]) +
           (ground->br ? OVER_THE_CANAL : 0);
}

/* Defenders who are only worn down may fall to an attack from another area. */
static double opening_for_second_wave(const struct planning *planning, const struct odds_on *odds,
                                      place_id origin, place_id area)
{
    const struct appraisal *a = planning->a;
    const struct waves *waves = &planning->waves[area];
    int offence = waves->offence[waves->origin[0] == origin];
    double unaided = 0;
    double total = 0;
    for (int paid = 0; offence && paid < odds->steps; paid++) {
        const struct odds_on second = { offence - planning->defence[area][paid], POINTS_A_STEP };
        double clears = rtc_chance_of_steps(a, &second, odds->steps - paid);
        if (!paid)
            unaided = clears;
        total += (clears - unaided) *
                 (rtc_chance_of_steps(a, odds, paid) - rtc_chance_of_steps(a, odds, paid + 1));
    }
    return total;
}

static double fruits_of_victory(const struct appraisal *a, const struct odds_on *odds,
                                const struct assault *assault)
{
    const struct group *defenders = &a->stacks[a->enemy][assault->area];
    double prize = prize_for_clearing(a, assault->area);
    double value = prize * (0.7 * assault->clears +
                            dialled(a, DIAL_SECOND_WAVE, SECOND_WAVE) * assault->opens);
    if (stops_breakout(a, assault->area))
        value += 30 * a->urgency * assault->wins; /* any foothold does */
    for (int step = 1; step <= odds->steps; step++)
        value += rtc_chance_of_steps(a, odds, step) *
                 (dialled(a, DIAL_ATTACK, STEP_WORTH) + 0.25 * prize / odds->steps);
    double wipes_out = rtc_chance_of_steps(a, odds, odds->steps + 1);
    for (size_t i = 0; i < defenders->count; i++)
        value += wipes_out * dialled(a, DIAL_ATTACK, KILL_WORTH) *
                 rtc_unit_value(a->p.world, defenders->units[i]);
    return value;
}

static bool can_overrun(const struct world *world, piece_id lead)
{
    return is_kind(world, lead, TANK) || is_kind(world, lead, STOSSTRUPPEN);
}

static double cost_of(const struct appraisal *a, const struct assault *assault)
{
    const struct world *world = a->p.world;
    const struct group *group = &assault->group;
    place_id origin = area_of(a->p, group->units[0]);
    bool infiltrates = origin != assault->area && a->survey.units[a->enemy][origin];
    double at_stake = IMPULSE;
    for (size_t i = 0; i < (infiltrates ? group->count : 1); i++)
        at_stake += rtc_unit_value(world, group->units[i]);
    double shift = rtc_post_value(a, group, assault->area) - rtc_post_value(a, group, origin);
    return (1 - assault->wins) * dialled(a, DIAL_CAUTION, at_stake) +
           dialled(a, DIAL_WEAR, WEAR) * (double)group->count +
           rtc_exposure(a, group, assault->area) +
           (rtc_group_has_kind(world, group, TANK) ? 0.4 : 0) -
           assault->wins * (shift < 0 ? dialled(a, DIAL_LEAVING, LEAVING_POST) : 0.15) * shift;
}

/* False if it is hopeless. `left` is the movement that an overrun would leave it. */
static bool reckon(const struct planning *planning, struct assault *assault, int left)
{
    const struct appraisal *a = planning->a;
    const struct world *world = a->p.world;
    place_id area = assault->area;
    piece_id lead = assault->group.units[0];
    const struct odds_on odds = {
        rtc_attack_modifiers(world, &assault->group).total - planning->defence[area][0],
        POINTS_A_STEP,
        planning->steps[area],
    };
    bool decisive = stops_breakout(a, area) || (a->is_last_turn && world->areas[area].victory);
    assault->wins = rtc_chance_of_steps(a, &odds, 1);
    if (assault->wins < (decisive ? FORLORN : HOPELESS))
        return false;
    assault->clears = rtc_chance_of_steps(a, &odds, odds.steps);
    assault->opens = opening_for_second_wave(planning, &odds, area_of(a->p, lead), area);
    assault->gain =
        fruits_of_victory(a, &odds, assault) * (1 + whim_for(a->known->leaning, area, NOWHERE)) -
        cost_of(a, assault);
    if (can_overrun(world, lead))
        assault->gain += rtc_chance_of_steps(a, &odds, odds.steps + 1) *
                         (double)assault->group.count * dialled(a, DIAL_OVERRUN, OVERRUNNING) *
                         left;
    return true;
}

static double precedence(const struct appraisal *a, const struct assault *assault)
{
    return assault->gain / (1 + dialled(a, DIAL_SAFE_FIRST, SAFE_FIRST) * (1 - assault->wins));
}

static void weigh_approach(struct planning *planning, const struct approach_march *approach)
{
    const struct appraisal *a = planning->a;
    place_id area = approach->area;
    struct assault assault = { line_up(a, approach->lead, area == area_of(a->p, approach->lead)),
                               area };
    if (!planning->steps[area])
        reckon_defence(planning, area);
    for (; assault.group.count && reckon(planning, &assault, approach->left);
         assault.group.count--) {
        if (precedence(a, &assault) <= precedence(a, &planning->best))
            continue;
        struct march march = rtc_march(&a->survey, &assault.group);
        if (rtc_can_attack(&march, area, NULL))
            planning->best = assault;
    }
}

static void note_wave(struct waves *waves, place_id origin, int offence)
{
    if (offence > waves->offence[0] && waves->origin[0] != origin) {
        waves->offence[1] = waves->offence[0];
        waves->origin[1] = waves->origin[0];
    }
    size_t rank = offence <= waves->offence[0] && waves->origin[0] != origin;
    if (offence > waves->offence[rank]) {
        waves->offence[rank] = offence;
        waves->origin[rank] = origin;
    }
}

static void find_approaches(struct planning *planning, piece_id lead)
{
    const struct appraisal *a = planning->a;
    struct march march = rtc_march(&a->survey, &(struct group){ 1, { lead } });
    struct group all = line_up(a, lead, false);
    int offence = rtc_attack_modifiers(a->p.world, &all).total;
    struct reach reach;
    rtc_reach(&reach, &march, &(struct route){ 0 });
    RTC_EACH_AREA (a->p.world, area) {
        if ((area != march.origin && reach.cost[area] == FAR) || !holds_enemy(&march, area) ||
            planning->count == MOST_APPROACHES)
            continue;
        planning->approaches[planning->count++] =
            (struct approach_march){ lead, area,
                                     march.disengages ? 0 : march.allowance - reach.cost[area] };
        note_wave(&planning->waves[area], march.origin, offence);
    }
}

static bool are_alike(const struct world *world, piece_id a, piece_id b)
{
    return rating_of(world, a) == rating_of(world, b) &&
           world->counters[a].division == world->counters[b].division;
}

static void survey_stack(struct planning *planning, const struct group *stack)
{
    const struct world *world = planning->a->p.world;
    piece_id tried = NO_PIECE;
    for (size_t i = 0; i < stack->count; i++) {
        piece_id lead = stack->units[i];
        if (is_gun(world, lead) || !rtc_is_at_hand(planning->a, lead) ||
            (tried != NO_PIECE && are_alike(world, lead, tried)))
            continue;
        find_approaches(planning, lead);
        tried = lead;
    }
}

static const char *reason_for(const struct appraisal *a, const struct assault *assault)
{
    place_id area = assault->area;
    piece_id lead = assault->group.units[0];
    if (stops_breakout(a, area))
        return "Enemy cavalry in this area may win the battle outright, and any foothold there "
               "stops that.";
    if (assault->clears < 0.5 && assault->opens > 0.1)
        return "This attack is to wear the defenders down, so that a second from another area can "
               "clear them out.";
    if (a->p.world->areas[area].victory)
        return controller(a->p, area) == a->side ? "The enemy has a foothold in your victory area, "
                                                   "and this is the best attack to throw him out."
                                                 : "This is a victory area, and the chance of "
                                                   "taking it is worth the risk to the lead unit.";
    if (can_overrun(a->p.world, lead) && !a->survey.units[a->enemy][area_of(a->p, lead)] &&
        assault->clears >= 0.5)
        return "Tanks and Stosstruppen that destroy every defender overrun the area and go on, and "
               "the odds here are good.";
    if (a->survey.units[a->side][area])
        return "This follows up your foothold in the area, at odds that are worth the risk.";
    if (!a->survey.fresh[a->enemy][area])
        return "The defenders are all spent, so they are weak now and will not be next turn.";
    return "Of the attacks open to you, this gains most for the risk of losing the lead unit and "
           "the impulse.";
}

void rtc_staff_attack(const struct appraisal *a, struct proposal *proposal)
{
    struct planning planning = { a };
    const struct assault *best = &planning.best;
    RTC_EACH_AREA (a->p.world, area)
        if (a->survey.fresh[a->side][area])
            survey_stack(&planning, &a->stacks[a->side][area]);
    for (size_t i = 0; i < planning.count; i++)
        weigh_approach(&planning, &planning.approaches[i]);
    if (!best->group.count)
        return;
    proposal->reason = reason_for(a, best);
    proposal->gain = best->gain;
    proposal->group = best->group;
    proposal->risk = 1 - best->wins;
    text_format(proposal->order, ORDER_SIZE, "attack %s %s",
                rtc_words(a->p.world, &best->group).text, area_id(a->p.world, best->area));
}
