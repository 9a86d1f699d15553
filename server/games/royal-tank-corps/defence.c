/* defence.c: the defender's lead and guns (C29, C30), and then the dice (10.3, C31-C33). */
#include "games/royal-tank-corps/totals.h"

#include "common/text.h"
#include "engine/preview.h"
#include "engine/standing.h"

enum sos_policy { SOS_ALWAYS, SOS_NEVER, SOS_FOR_VICTORY };

struct defending {
    struct survey survey;
    side_id side;
    piece_id lead;
};

static bool may_lead(const void *context, piece_id unit, struct verdict *why)
{
    const struct defending *defending = context;
    struct position p = defending->survey.p;
    return rtc_is_own(p, defending->side, unit, "10.2", why) &&
           (area_of(p, unit) == p.state->area ||
            refuse(why, "10.2", "%s is not in %s.", unit_id(p.world, unit),
                   area_title(p.world, p.state->area)));
}

static bool may_add_strength(const void *context, piece_id gun, struct verdict *why)
{
    struct position p = ((const struct defending *)context)->survey.p;
    return may_lead(context, gun, why) &&
           ((is_gun(p.world, gun) && is_fresh(p, gun)) ||
            refuse(why, "C29", "%s is not a fresh gun.", unit_id(p.world, gun)));
}

static bool may_fire_sos(const void *context, piece_id gun, struct verdict *why)
{
    const struct defending *defending = context;
    return rtc_may_fire_sos(&defending->survey, gun, defending->lead, why);
}

static void hint_lead(const void *context, piece_id unit, char hint[HINT_SIZE])
{
    const struct survey *survey = &((const struct defending *)context)->survey;
    rtc_unit_hint(survey->p, unit, hint);
    text_append(hint, HINT_SIZE, ": defence %d",
                rtc_defence_total(survey->p, rtc_defence_led_by(survey, unit, false)));
}

static bool read_defend(struct reader *reader, const struct scene *known, void *order)
{
    struct defence *defence = order;
    struct defending defending = { .side = known->side };
    const struct choice lead = { "a unit", may_lead, &defending, hint_lead };
    const struct choice gun = { "a gun", may_add_strength, &defending };
    const struct choice sos = { "a gun", may_fire_sos, &defending };
    struct verdict no_gun = { 0 };
    struct verdict no_sos = { 0 };
    rtc_survey(&defending.survey, position_in(known));
    if (!take_piece(reader, &lead, &defending.lead))
        return false;
    *defence = rtc_defence_led_by(&defending.survey, defending.lead, true);
    if (defence->gun == NO_PIECE)
        verdict_set(&no_gun, "C29", "It takes an infantry lead, and a fresh gun in its area.");
    if (defence->sos == NO_PIECE)
        verdict_set(
            &no_sos, "C30",
            "SOS takes a fresh gun of the lead's division, in range and clear of the enemy.");
    defence->sos = NO_PIECE;
    if (take_keyword_unless(reader, "with", "which gun adds its strength", &no_gun) &&
        !take_piece(reader, &gun, &defence->gun))
        return false;
    if (take_keyword_unless(reader, "sos", "+1, and the gun is spent", &no_sos) &&
        !take_piece(reader, &sos, &defence->sos))
        return false;
    return at_end(reader);
}

static struct contest contest_of(struct position p, const struct defence *defence)
{
    struct group attackers = rtc_attackers(p);
    return rtc_attack_contest(p, &attackers, p.state->area, *defence);
}

static void preview_defend(const struct scene *known, const void *order, json_t *preview)
{
    const struct defence *defence = order;
    struct position p = position_in(known);
    struct contest contest = contest_of(p, defence);
    preview_text(preview, "%s would lead the defence of %s.", unit_id(p.world, defence->lead),
                 area_title(p.world, p.state->area));
    rtc_preview_contest(preview, &contest, "the attack is beaten off");
}

/* C31 */
static void repulse(struct play play)
{
    struct state *state = play.state;
    struct group attackers = rtc_attackers(position_of(play));
    state->failed = true;
    tell(play.action, EVERYONE, "result", "10.3", "The attack fails.");
    if (state->approach == INFILTRATED) {
        rtc_eliminate(play, &attackers, "10.3", ", with no way back");
        return;
    }
    rtc_eliminate(play, &(struct group){ 1, { state->lead } }, "10.3", "");
    struct group supports = rtc_attackers(position_of(play));
    if (state->approach == IN_PLACE || !supports.count)
        return;
    for (size_t i = 0; i < supports.count; i++)
        state->units[supports.units[i]].at = state->from;
    event_locate(tell(play.action, EVERYONE, "retreat", "10.4", "%s fall%s back to %s.",
                      rtc_names(play.world, &supports).text, supports.count == 1 ? "s" : "",
                      area_title(play.world, state->from)),
                 supports.units[0], state->from);
}

static void do_defend(struct action *action, const void *order)
{
    const struct defence *defence = order;
    struct play play = play_in(action);
    struct state *state = play.state;
    struct contest contest = contest_of(position_of(play), defence);
    event_locate(tell(action, EVERYONE, "defence", "10.2", "%s leads the defence.",
                      unit_id(play.world, defence->lead)),
                 defence->lead, state->area);
    if (defence->sos != NO_PIECE) {
        rtc_spend(play, defence->sos);
        tell(action, EVERYONE, "sos", "C30", "%s fires an SOS barrage.",
             unit_id(play.world, defence->sos));
    }
    int steps = rtc_roll_contest(play, &contest, "10.2");
    if (steps && steps <= contest.steps) {
        state->phase = ATTACK_LOSSES;
        state->owed = (int16_t)steps;
        return;
    }
    struct group defenders = rtc_units_in(position_of(play), action->side, state->area);
    if (steps)
        rtc_eliminate(play, &defenders, "C33", ": that is more than can be paid");
    else
        repulse(play);
    rtc_finish_attack(play);
}

static void write_defence(const struct scene *known, bool with_sos, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct survey survey;
    rtc_survey(&survey, p);
    struct defence best = rtc_best_defence(&survey, known->side, p.state->area, with_sos);
    text_format(order, ORDER_SIZE, "defend %s", unit_id(p.world, best.lead));
    if (best.sos != NO_PIECE)
        text_append(order, ORDER_SIZE, " sos %s", unit_id(p.world, best.sos));
}

static void defend_by_default(const struct scene *known, char order[ORDER_SIZE])
{
    write_defence(known, true, order);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    struct group attackers = rtc_attackers(p);
    char best[ORDER_SIZE];
    defend_by_default(known, best);
    text_format(text, PROMPT_SIZE,
                "%s leads an attack of %d+2d6 on you in %s. Name your lead with 'defend UNIT', "
                "adding 'sos GUN' to spend its division's gun for +1; 'auto' says '%s'.",
                unit_id(p.world, p.state->lead), rtc_attack_modifiers(p.world, &attackers).total,
                area_title(p.world, p.state->area), best);
}

/* The lead need not pay first, so it is no choice between leads that give the same total. */
static bool has_one_answer(const struct scene *known)
{
    struct position p = position_in(known);
    struct group defenders = rtc_units_in(p, known->side, p.state->area);
    struct survey survey;
    rtc_survey(&survey, p);
    int total = rtc_defence_total(p, rtc_defence_led_by(&survey, defenders.units[0], false));
    for (size_t i = 0; i < defenders.count; i++) {
        struct defence defence = rtc_defence_led_by(&survey, defenders.units[i], true);
        if (defence.sos != NO_PIECE || rtc_defence_total(p, defence) != total)
            return false;
    }
    return true;
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    if (area_of(p, unit) == p.state->area)
        return true;
    if (!rtc_is_fresh_gun(known, unit))
        return false;
    struct group defenders = rtc_units_in(p, known->side, p.state->area);
    struct survey survey;
    rtc_survey(&survey, p);
    for (size_t i = 0; i < defenders.count; i++)
        if (rtc_may_fire_sos(&survey, unit, defenders.units[i], NULL))
            return true;
    return false;
}

static bool read_policy(struct reader *reader, const struct scene *known, void *parsed)
{
    (void)known;
    enum sos_policy *policy = parsed;
    if (!take_keyword(reader, "sos", "the best lead, and SOS as follows"))
        return false;
    if (take_keyword(reader, "never", "save the guns"))
        *policy = SOS_NEVER;
    else if (take_keyword(reader, "victory", "only for victory areas"))
        *policy = SOS_FOR_VICTORY;
    else if (!take_keyword(reader, "always", "whenever it raises the defence"))
        return false;
    return at_end(reader);
}

static bool defend_by_standing_order(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    enum sos_policy policy = SOS_ALWAYS;
    if (standing_for(known, &rtc_defence_decision, NO_PIECE, &policy, sizeof policy) == STANCE_ASK)
        return false;
    write_defence(known,
                  policy == SOS_ALWAYS ||
                      (policy == SOS_FOR_VICTORY && p.world->areas[p.state->area].victory),
                  order);
    return true;
}

static const struct standing standing = { .read = read_policy, .answer = defend_by_standing_order };

static const struct verb defend_verb = {
    .word = "defend",
    .rule = "10.2",
    .help = "defend UNIT [with GUN] [sos GUN]: name the lead defender, and roll",
    .read = read_defend,
    .carry_out = do_defend,
    .preview = preview_defend,
};
static const struct verb *const verbs[] = { &defend_verb, NULL };

const struct decision rtc_defence_decision = {
    .name = "defence",
    .rule = "10.2",
    .verbs = verbs,
    .prompt = prompt,
    .standing_order = defend_by_default,
    .has_one_answer = has_one_answer,
    .address = TO_LOWEST,
    .concerns = concerns,
    .standing = &standing,
    .by_default = "the best lead, with SOS whenever it helps",
};
