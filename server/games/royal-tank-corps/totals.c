/* totals.c: offensive and defensive totals, for the log and for previews alike. */
#include "games/royal-tank-corps/totals.h"

#include "common/text.h"
#include "engine/preview.h"

enum {
    BLIND_RANGE = 4,
    BLIND_STRENGTH = 1,
    GUN_PITS = 8, /* 7.5 */
    UNCROWDED = 4,
    INTEGRITY = 3,
    POINTS_A_STEP = 2,
    POINTS_A_STEP_OF_SHELLED_TROOPS = 3,
};

static void add_unless_zero(struct modifiers *list, int value, const char *rule, const char *reason)
{
    if (value)
        modifier_add(list, value, rule, reason);
}

/* C11 */
static bool fires_blind(const struct survey *survey, piece_id gun, place_id target)
{
    const struct world *world = survey->p.world;
    place_id from = area_of(survey->p, gun);
    side_id side = side_of(world, gun);
    return (world->distance[from][target] >= BLIND_RANGE || !world->clear_fire[from][target]) &&
           !survey->units[side][target] && !rtc_is_next_to(survey, side, target);
}

/* C12 */
static void add_cover(struct modifiers *list, int tem, int units)
{
    int crowding = units > UNCROWDED ? units - UNCROWDED : 0;
    modifier_add(list, 2 * tem, "7.5", "terrain, doubled");
    add_unless_zero(list, crowding < 2 * tem ? -crowding : 1 - 2 * tem, "7.5", "crowding");
}

struct contest rtc_bombardment_contest(const struct survey *survey, const struct bombardment *fire)
{
    struct position p = survey->p;
    piece_id lead = fire->guns.units[0];
    struct group targets =
        rtc_targets_in(p, other_side(side_of(p.world, lead)), fire->area, fire->target);
    struct contest contest = {
        .dice = fire->hurricane ? DICE_IN_A_HURRICANE : DICE_IN_A_ROLL,
        .points_a_step = fire->target == GUNS ? POINTS_A_STEP : POINTS_A_STEP_OF_SHELLED_TROOPS,
        .steps = rtc_group_steps(p, &targets),
    };
    if (fires_blind(survey, lead, fire->area))
        modifier_add(&contest.offence, BLIND_STRENGTH, "7.32", "lead gun, with no spotter");
    else
        modifier_add(&contest.offence, rating_of(p.world, lead)->attack, "7.5", "lead gun");
    add_unless_zero(&contest.offence, (int)fire->guns.count - 1, "7.5", "supporting guns");
    if (fire->target == GUNS)
        modifier_add(&contest.defence, GUN_PITS, "7.5", "gun positions");
    else
        add_cover(&contest.defence, p.world->areas[fire->area].tem, (int)targets.count);
    return contest;
}

/* C28 */
static bool has_integrity(const struct world *world, const struct group *attackers)
{
    piece_id lead = attackers->units[0];
    int comrades = 0;
    for (size_t i = 0; i < attackers->count; i++)
        comrades += is_infantry(world, attackers->units[i]) &&
                    share_division(world, lead, attackers->units[i]);
    return is_infantry(world, lead) && comrades >= INTEGRITY;
}

struct modifiers rtc_attack_modifiers(const struct world *world, const struct group *attackers)
{
    struct modifiers list = { 0 };
    modifier_add(&list, rating_of(world, attackers->units[0])->attack, "10.2", "lead unit");
    add_unless_zero(&list, (int)attackers->count - 1, "10.2", "supports");
    add_unless_zero(&list, has_integrity(world, attackers), "10.2", "divisional integrity");
    return list;
}

/* C29 */
static struct modifiers defence_modifiers(struct position p, const struct group *defenders,
                                          struct defence defence)
{
    struct modifiers list = { 0 };
    int supports = 0;
    for (size_t i = 0; i < defenders->count; i++) {
        piece_id unit = defenders->units[i];
        supports += is_fresh(p, unit) && unit != defence.lead && unit != defence.gun;
    }
    modifier_add(&list, defence_of(p, defence.lead), "10.2",
                 is_fresh(p, defence.lead) ? "lead unit" : "lead unit, spent");
    if (defence.gun != NO_PIECE)
        modifier_add(&list, rating_of(p.world, defence.gun)->attack, "10.2", "gun in the area");
    add_unless_zero(&list, supports, "10.2", "fresh supports");
    add_unless_zero(&list, defence.sos != NO_PIECE, "10.2", "SOS barrage");
    modifier_add(&list, p.world->areas[area_of(p, defence.lead)].tem, "10.2", "terrain");
    return list;
}

static struct group units_beside(struct position p, piece_id unit)
{
    return rtc_units_in(p, side_of(p.world, unit), area_of(p, unit));
}

struct contest rtc_attack_contest(struct position p, const struct group *attackers, place_id area,
                                  struct defence defence)
{
    struct group defenders = rtc_units_in(p, side_of(p.world, defence.lead), area);
    struct contest contest = {
        .offence = rtc_attack_modifiers(p.world, attackers),
        .defence = defence_modifiers(p, &defenders, defence),
        .dice = DICE_IN_A_ROLL,
        .points_a_step = POINTS_A_STEP,
        .steps = rtc_group_steps(p, &defenders),
    };
    return contest;
}

int rtc_defence_total(struct position p, struct defence defence)
{
    struct group defenders = units_beside(p, defence.lead);
    return defence_modifiers(p, &defenders, defence).total;
}

/* C30 */
bool rtc_may_fire_sos(const struct survey *survey, piece_id gun, piece_id lead, struct verdict *why)
{
    struct position p = survey->p;
    if (!share_division(p.world, gun, lead))
        return refuse(why, "C30", "Only a gun of the lead defender's own division fires SOS.");
    if (area_of(p, gun) == area_of(p, lead))
        return refuse(why, "C30", "A gun in the attacked area fires no SOS.");
    return rtc_may_fire(survey, side_of(p.world, lead), gun, "C30", why) &&
           rtc_reaches(p, gun, area_of(p, lead), why);
}

piece_id rtc_covering_gun(struct position p, piece_id lead)
{
    struct group beside = units_beside(p, lead);
    struct group guns = { 0 };
    for (size_t i = 0; is_infantry(p.world, lead) && i < beside.count; i++)
        if (is_gun(p.world, beside.units[i]) && is_fresh(p, beside.units[i]))
            group_add(&guns, beside.units[i]);
    rtc_put_strongest_first(p.world, &guns);
    return guns.count ? guns.units[0] : (piece_id)NO_PIECE;
}

struct defence rtc_defence_led_by(const struct survey *survey, piece_id lead, bool with_sos)
{
    const struct world *world = survey->p.world;
    struct defence defence = { lead, rtc_covering_gun(survey->p, lead), NO_PIECE };
    for (piece_id gun = 0; with_sos && gun < world->unit_count; gun++)
        if (share_division(world, gun, lead) && rtc_may_fire_sos(survey, gun, lead, NULL) &&
            (defence.sos == NO_PIECE ||
             rating_of(world, gun)->attack < rating_of(world, defence.sos)->attack))
            defence.sos = gun;
    return defence;
}

struct defence rtc_best_defence(const struct survey *survey, side_id side, place_id area,
                                bool with_sos)
{
    struct group defenders = rtc_units_in(survey->p, side, area);
    struct defence best = { NO_PIECE, NO_PIECE, NO_PIECE };
    int highest = -1;
    for (size_t i = 0; i < defenders.count; i++) {
        struct defence defence = rtc_defence_led_by(survey, defenders.units[i], with_sos);
        int total = defence_modifiers(survey->p, &defenders, defence).total;
        if (total > highest || (total == highest && best.sos != NO_PIECE)) {
            best = defence;
            highest = total;
        }
    }
    return best;
}

struct defence rtc_defence_against(struct position p, const struct group *attackers, place_id area)
{
    struct state after = *p.state;
    struct survey survey;
    for (size_t i = 0; i < attackers->count; i++)
        after.units[attackers->units[i]].at = area;
    rtc_survey(&survey, (struct position){ p.world, &after });
    return rtc_best_defence(&survey, other_side(side_of(p.world, attackers->units[0])), area, true);
}

/* C13, C32: a part of a step is a whole one. */
static int steps_for(const struct contest *contest, int points)
{
    return points > 0 ? (points + contest->points_a_step - 1) / contest->points_a_step : 0;
}

struct chances rtc_chances(const struct contest *contest)
{
    struct chances chances = { 0 };
    int edge = contest->offence.total - contest->defence.total;
    for (int defence = DICE_IN_A_ROLL; defence <= DICE_IN_A_ROLL * DIE_FACES; defence++) {
        int defence_ways = ways_to_roll(DICE_IN_A_ROLL, defence);
        for (int offence = contest->dice; offence <= contest->dice * DIE_FACES; offence++) {
            int steps = steps_for(contest, edge + offence - defence);
            int ways = defence_ways * ways_to_roll(contest->dice, offence);
            chances.ways[steps > contest->steps ? contest->steps + 1 : steps] += ways;
            chances.out_of += ways;
        }
    }
    return chances;
}

void rtc_preview_contest(json_t *battle, const struct contest *contest, const char *failure)
{
    struct chances chances = rtc_chances(contest);
    char text[MESSAGE_SIZE];
    text_format(text, sizeof text, "%d+%dd6 against %d+2d6", contest->offence.total, contest->dice,
                contest->defence.total);
    preview_odds(battle, text);
    preview_modifiers(battle, "offence", &contest->offence);
    preview_modifiers(battle, "defence", &contest->defence);
    if (chances.ways[0])
        preview_chance(battle, "fails", failure, chances.ways[0], chances.out_of);
    for (int steps = 1; steps <= contest->steps; steps++) {
        char result[NAME_SIZE];
        text_format(result, sizeof result, "%d step%s", steps, plural(steps));
        text_format(text, sizeof text, "the defenders pay %d of their %d", steps, contest->steps);
        if (chances.ways[steps])
            preview_chance(battle, result, text, chances.ways[steps], chances.out_of);
    }
    if (chances.ways[contest->steps + 1])
        preview_chance(battle, "wiped out", "more than the defenders can pay: all are eliminated",
                       chances.ways[contest->steps + 1], chances.out_of);
}

static int tell_total(struct play play, const char *whose, int roll, const struct modifiers *list,
                      const char *rule)
{
    char text[MESSAGE_SIZE] = "";
    modifiers_append(text, sizeof text, list);
    event_locate(tell(play.action, EVERYONE, "roll", rule, "%s: roll %d%s = %d.", whose, roll, text,
                      roll + list->total),
                 NO_PIECE, play.state->area);
    return roll + list->total;
}

int rtc_roll_contest(struct play play, const struct contest *contest, const char *rule)
{
    play.state->roll = (int16_t)rtc_roll(play, play.state->active, contest->dice);
    int points = tell_total(play, "Offence", play.state->roll, &contest->offence, rule);
    points -=
        tell_total(play, "Defence", rtc_roll(play, other_side(play.state->active), DICE_IN_A_ROLL),
                   &contest->defence, rule);
    int steps = steps_for(contest, points);
    if (steps)
        tell(play.action, EVERYONE, "result", rule, "%d loss point%s: %d step%s to pay.", points,
             plural(points), steps, plural(steps));
    return steps;
}
