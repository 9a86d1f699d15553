/* bombardment.c: the bombardment phase (7.2-7.9, C10-C15). losses.c takes the steps. */
#include "games/royal-tank-corps/bombardment.h"

#include "common/text.h"
#include "engine/fraction.h"
#include "engine/preview.h"
#include "engine/standing.h"

#include <string.h>

struct aiming {
    struct survey survey;
    side_id side;
    const struct reader *reader;
    struct group guns;
};

static void begin_aiming(struct aiming *aiming, const struct scene *known)
{
    *aiming = (struct aiming){ .side = known->side };
    rtc_survey(&aiming->survey, position_in(known));
}

bool rtc_is_open_target(struct position p, side_id side, place_id area, enum target target,
                        struct verdict *why)
{
    side_id enemy = other_side(side);
    if (!rtc_targets_in(p, enemy, area, target).count)
        return refuse(why, "C10", "The enemy has no %s in %s.", rtc_target_names[target],
                      area_title(p.world, area));
    return !p.state->areas[area].bombarded[enemy][target] ||
           refuse(why, "7.3", "The %s in %s have been bombarded this turn.",
                  rtc_target_names[target], area_title(p.world, area));
}

static bool may_be_shelled(const void *context, place_id area, struct verdict *why)
{
    const struct aiming *aiming = context;
    struct position p = aiming->survey.p;
    if (!aiming->survey.units[other_side(aiming->side)][area])
        return refuse(why, "C10", "The enemy has nothing in %s.", area_title(p.world, area));
    for (size_t i = 0; i < aiming->guns.count; i++)
        if (!rtc_reaches(p, aiming->guns.units[i], area, why))
            return false;
    return rtc_is_open_target(p, aiming->side, area, TROOPS, NULL) ||
           rtc_is_open_target(p, aiming->side, area, GUNS, NULL) ||
           refuse(why, "7.3", "Every target in %s has been bombarded this turn.",
                  area_title(p.world, area));
}

static bool may_join(const void *context, piece_id gun, struct verdict *why)
{
    const struct aiming *aiming = context;
    struct position p = aiming->survey.p;
    if (!rtc_may_fire(&aiming->survey, aiming->side, gun, "7.4", why))
        return false;
    if (rtc_group_has(&aiming->guns, gun))
        return refuse(why, "7.4", "%s is named twice.", unit_id(p.world, gun));
    if (aiming->guns.count && area_of(p, gun) != area_of(p, aiming->guns.units[0]))
        return refuse(why, "7.4", "Guns that fire together must be in one area.");
    if (aiming->reader && !is_last_word(aiming->reader))
        return true;
    RTC_EACH_AREA (p.world, area)
        if (rtc_reaches(p, gun, area, NULL) && may_be_shelled(aiming, area, NULL))
            return true;
    return refuse(why, "7.31", "%s has no target in range.", unit_id(p.world, gun));
}

static void hint_gun(const void *context, piece_id gun, char hint[HINT_SIZE])
{
    rtc_unit_hint(((const struct aiming *)context)->survey.p, gun, hint);
}

static void hint_area(const void *context, place_id area, char hint[HINT_SIZE])
{
    const struct aiming *aiming = context;
    rtc_area_hint(&aiming->survey, aiming->side, area, hint);
}

/* 7.41: the kind must be named only where there are both. */
static bool read_target(struct reader *reader, const struct scene *known, struct bombardment *fire)
{
    static const char *const hints[TARGETS] = { "infantry, cavalry and tanks", "artillery" };
    struct position p = position_in(known);
    int present = 0;
    for (enum target target = 0; target < TARGETS; target++) {
        struct verdict bar = { 0 };
        if (rtc_targets_in(p, other_side(known->side), fire->area, target).count) {
            fire->target = target;
            present++;
        }
        rtc_is_open_target(p, known->side, fire->area, target, &bar);
        if (take_keyword_unless(reader, rtc_target_names[target], hints[target], &bar))
            return true;
    }
    return present == 1;
}

static bool read_bombard(struct reader *reader, const struct scene *known, void *order)
{
    struct bombardment *fire = order;
    struct aiming aiming;
    const struct choice gun = { "a gun", may_join, &aiming, hint_gun };
    const struct choice area = { "an area", may_be_shelled, &aiming, hint_area };
    struct verdict bar = { 0 };
    begin_aiming(&aiming, known);
    aiming.reader = reader;
    for (piece_id named; take_piece(reader, &gun, &named);)
        group_add(&aiming.guns, named);
    fire->guns = aiming.guns;
    if (!fire->guns.count || !take_place(reader, &area, &fire->area) ||
        !read_target(reader, known, fire))
        return false;
    if (known->side != position_in(known).state->initiative)
        verdict_set(&bar, "7.7", "Only the side with the initiative fires a hurricane.");
    fire->hurricane =
        take_keyword_unless(reader, "hurricane", "three dice, but likelier to run out", &bar);
    return at_end(reader);
}

void rtc_write_bombardment(const struct world *world, const struct bombardment *fire,
                           char order[ORDER_SIZE])
{
    text_format(order, ORDER_SIZE, "bombard %s %s %s%s", rtc_words(world, &fire->guns).text,
                area_id(world, fire->area), rtc_target_names[fire->target],
                fire->hurricane ? " hurricane" : "");
}

static void describe(const struct world *world, const struct bombardment *fire,
                     char text[MESSAGE_SIZE])
{
    text_format(text, MESSAGE_SIZE, "%s bombard%s the %s in %s%s.",
                rtc_names(world, &fire->guns).text, fire->guns.count == 1 ? "s" : "",
                rtc_target_names[fire->target], area_title(world, fire->area),
                fire->hurricane ? ", in a hurricane" : "");
}

static void preview_bombard(const struct scene *known, const void *order, json_t *preview)
{
    const struct bombardment *fire = order;
    struct survey survey;
    char text[MESSAGE_SIZE];
    rtc_survey(&survey, position_in(known));
    struct contest contest = rtc_bombardment_contest(&survey, fire);
    int mishaps = 0;
    int rolls = 0;
    for (int roll = contest.dice; roll <= contest.dice * DIE_FACES; roll++) {
        rolls += ways_to_roll(contest.dice, roll);
        mishaps += roll >= MISHAP_ROLL ? ways_to_roll(contest.dice, roll) : 0;
    }
    describe(survey.p.world, fire, text);
    preview_text(preview, "%s", text);
    rtc_preview_contest(preview, &contest, "no effect");
    preview_warning(preview, "7.8", "The guns run out of ammunition with a chance of %s.",
                    fraction(mishaps, rolls).text);
    if (survey.units[known->side][fire->area])
        preview_warning(preview, "7.9", "Your own units there are hit with a chance of %s.",
                        fraction(mishaps, rolls).text);
}

void rtc_end_bombardment(struct play play)
{
    struct state *state = play.state;
    rtc_settle_control(play);
    state->phase = BOMBARDMENT;
    state->area = NOWHERE;
    state->target = TROOPS;
    state->roll = state->owed = state->paid = 0;
    state->acted = true;
    rtc_pass_segment(play);
}

/* C15 */
void rtc_check_friendly_fire(struct play play)
{
    struct state *state = play.state;
    struct group own = rtc_units_in(position_of(play), state->active, state->area);
    struct group fresh = { 0 };
    if (state->roll < MISHAP_ROLL || !own.count) {
        rtc_end_bombardment(play);
        return;
    }
    for (size_t i = 0; i < own.count; i++) {
        if (is_fresh(position_of(play), own.units[i]))
            group_add(&fresh, own.units[i]);
        rtc_spend(play, own.units[i]);
    }
    if (fresh.count) {
        tell(play.action, EVERYONE, "friendly-fire", "7.9", "Friendly fire leaves %s spent.",
             rtc_names(play.world, &fresh).text);
        rtc_end_bombardment(play);
        return;
    }
    tell(play.action, EVERYONE, "friendly-fire", "7.9",
         "Friendly fire falls on spent units: one is lost.");
    state->phase = FRIENDLY_FIRE;
    state->owed = 1;
    state->paid = 0;
}

static void spend_guns(struct play play, const struct group *guns)
{
    bool run_out = play.state->roll >= MISHAP_ROLL;
    for (size_t i = 0; i < guns->count; i++) {
        rtc_spend(play, guns->units[i]);
        play.state->units[guns->units[i]].no_ammo = run_out;
    }
    if (run_out)
        tell(play.action, EVERYONE, "ammunition", "7.8", "Out of ammunition: %s.",
             rtc_names(play.world, guns).text);
}

static void do_bombard(struct action *action, const void *order)
{
    const struct bombardment *fire = order;
    struct play play = play_in(action);
    struct state *state = play.state;
    side_id enemy = other_side(action->side);
    struct survey survey;
    char text[MESSAGE_SIZE];
    rtc_survey(&survey, position_of(play));
    struct contest contest = rtc_bombardment_contest(&survey, fire);
    describe(play.world, fire, text);
    event_locate(tell(action, EVERYONE, "bombardment", "7.4", "%s", text), fire->guns.units[0],
                 fire->area);
    state->area = fire->area;
    state->target = (int16_t)fire->target;
    state->areas[fire->area].bombarded[enemy][fire->target] = true;

    int steps = rtc_roll_contest(play, &contest, "7.5");
    if (!steps)
        tell(action, EVERYONE, "result", "7.6", "The bombardment does no damage.");
    spend_guns(play, &fire->guns);
    if (steps && steps < contest.steps) {
        state->phase = BOMBARDMENT_LOSSES;
        state->owed = (int16_t)steps;
        return;
    }
    struct group targets = rtc_targets_in(position_of(play), enemy, fire->area, fire->target);
    if (steps)
        rtc_eliminate(play, &targets, "7.63", "");
    rtc_check_friendly_fire(play);
}

void rtc_begin_bombardment(struct play play)
{
    rtc_begin_phase(play, BOMBARDMENT, play.state->initiative);
}

static void do_pass(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    tell(action, EVERYONE, "pass", "C10", "%s holds its fire.",
         army_name(play.world, action->side));
    if (!rtc_pass_segment(play))
        return;
    RTC_EACH_AREA (play.world, area)
        memset(play.state->areas[area].bombarded, 0, sizeof play.state->areas[area].bombarded);
    rtc_begin_barrage(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    const struct state *state = known->state;
    text_format(text, PROMPT_SIZE,
                "Turn %d, bombardment %d: 'bombard GUN... AREA', lead gun first, or 'end' to "
                "pass%s.",
                state->header.turn, state->segment + 1, state->idle ? " and close the phase" : "");
}

static bool has_nothing_to_fire(const struct scene *known)
{
    struct aiming aiming;
    begin_aiming(&aiming, known);
    RTC_EACH_UNIT (aiming.survey.p.world, gun)
        if (may_join(&aiming, gun, NULL))
            return false;
    return true;
}

/* Standing orders: a gun may be given a target, on which it fires whenever it can. */

static bool is_any_area(const void *context, place_id area, struct verdict *why)
{
    (void)context;
    (void)area;
    (void)why;
    return true;
}

static bool read_task(struct reader *reader, const struct scene *known, void *policy)
{
    (void)known;
    struct bombardment *task = policy;
    const struct choice area = { "an area", is_any_area };
    if (!take_keyword(reader, "at", "at AREA [guns] [hurricane]: fire on it whenever possible") ||
        !take_place(reader, &area, &task->area))
        return false;
    task->target = take_keyword(reader, "guns", "on the artillery there") ? GUNS : TROOPS;
    task->hurricane = take_keyword(reader, "hurricane", "when you have the initiative");
    return at_end(reader);
}

static bool has_task(const struct aiming *aiming, const struct scene *known, piece_id gun,
                     struct bombardment *task)
{
    return may_join(aiming, gun, NULL) &&
           standing_for(known, &rtc_bombardment_decision, gun, task, sizeof *task) == STANCE_POLICY;
}

static bool still_fits(const struct scene *known, piece_id gun, const struct bombardment *task)
{
    struct position p = position_in(known);
    return rtc_reaches(p, gun, task->area, NULL) &&
           rtc_is_open_target(p, known->side, task->area, task->target, NULL);
}

/* A pass would waste a gun whose target has gone, so then its owner is asked. */
static bool fire_by_standing_order(const struct scene *known, char order[ORDER_SIZE])
{
    const struct world *world = known->setting->data;
    struct aiming aiming;
    struct bombardment fire = { 0 };
    bool any_task = false;
    begin_aiming(&aiming, known);
    RTC_EACH_UNIT (world, gun) {
        struct bombardment task;
        if (!has_task(&aiming, known, gun, &task))
            continue;
        any_task = true;
        if (!still_fits(known, gun, &task))
            continue;
        if (!aiming.guns.count)
            fire = task;
        if (task.area == fire.area && task.target == fire.target)
            group_add(&aiming.guns, gun);
    }
    if (!aiming.guns.count) {
        say_end(known, order);
        return !any_task &&
               standing_for(known, &rtc_bombardment_decision, NO_PIECE, NULL, 0) != STANCE_ASK;
    }
    fire.guns = aiming.guns;
    fire.hurricane = fire.hurricane && known->side == position_in(known).state->initiative;
    rtc_put_strongest_first(world, &fire.guns);
    rtc_write_bombardment(world, &fire, order);
    return true;
}

static bool is_artillery(const struct scene *known, piece_id unit)
{
    return is_gun(known->setting->data, unit);
}

static const struct standing standing = { true, is_artillery, read_task, fire_by_standing_order };

static const struct verb bombard_verb = {
    .word = "bombard",
    .rule = "7.4",
    .help = "bombard GUN... AREA [troops|guns] [hurricane]: the first gun leads",
    .read = read_bombard,
    .carry_out = do_bombard,
    .preview = preview_bombard,
    .delegated = true,
};
static const struct verb end_verb = { "end", "C10", "end: pass; two in a row close the phase",
                                      read_nothing, do_pass };
static const struct verb *const verbs[] = { &bombard_verb, &end_verb, NULL };

const struct decision rtc_bombardment_decision = {
    .name = "bombardment",
    .rule = "7.2",
    .verbs = verbs,
    .prompt = prompt,
    .standing_order = say_end,
    .has_one_answer = has_nothing_to_fire,
    .address = TO_TEAM,
    .concerns = rtc_is_fresh_gun,
    .standing = &standing,
    .by_default = "fire the guns that have a target, then pass",
};
