/* losses.c: paying steps, after a bombardment (7.63, C13), friendly fire (7.9) or an attack (10.31,
 * C32). No more is ever owed than the units can pay, so every choice leads to a full payment. */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"
#include "engine/standing.h"

enum loss { FLIP, ELIMINATE, RETREAT };

struct payment {
    enum loss loss;
    struct group group;
    place_id area; /* of a retreat */
};

struct paying {
    const struct scene *known;
    const struct reader *reader;
    const struct payment *so_far;
};

static const char *rule_of(const struct state *state)
{
    if (state->phase == FRIENDLY_FIRE)
        return "7.9";
    return state->phase == BOMBARDMENT_LOSSES ? "7.63" : "10.31";
}

static struct group payers(const struct scene *known)
{
    struct position p = position_in(known);
    if (p.state->phase == BOMBARDMENT_LOSSES)
        return rtc_targets_in(p, known->side, p.state->area, (enum target)p.state->target);
    return rtc_units_in(p, known->side, p.state->area);
}

static int steps_left(const struct state *state)
{
    return state->owed - state->paid;
}

static int worth_of(struct position p, enum loss loss, const struct group *group)
{
    return loss == FLIP ? (int)group->count : rtc_group_steps(p, group);
}

static bool may_pay(const void *context, piece_id unit, struct verdict *why)
{
    const struct paying *paying = context;
    struct position p = position_in(paying->known);
    struct group liable = payers(paying->known);
    struct group named = paying->so_far->group;
    enum loss loss = paying->so_far->loss;
    const char *rule = rule_of(p.state);
    const char *id = unit_id(p.world, unit);
    if (!rtc_group_has(&liable, unit))
        return refuse(why, rule, "The loss falls on %s, not on %s.",
                      rtc_names(p.world, &liable).text, id);
    if (rtc_group_has(&named, unit))
        return refuse(why, rule, "%s is named twice.", id);
    if (loss == FLIP && !is_fresh(p, unit))
        return refuse(why, rule, "%s is spent already.", id);
    group_add(&named, unit);
    if (worth_of(p, loss, &named) > steps_left(p.state))
        return refuse(why, rule, "That would pay %d steps, and exactly %d must be paid.",
                      worth_of(p, loss, &named), steps_left(p.state));
    return loss != RETREAT || !is_last_word(paying->reader) ||
           rtc_best_retreat(p, unit) != NOWHERE ||
           refuse(why, "10.41", "%s has nowhere to retreat to.", id);
}

static bool may_retreat_to(const void *context, place_id area, struct verdict *why)
{
    const struct paying *paying = context;
    return rtc_may_retreat(position_in(paying->known), paying->so_far->group.units[0], area, why);
}

static void hint_unit(const void *context, piece_id unit, char hint[HINT_SIZE])
{
    rtc_unit_hint(position_in(((const struct paying *)context)->known), unit, hint);
}

static void hint_area(const void *context, place_id area, char hint[HINT_SIZE])
{
    const struct scene *known = ((const struct paying *)context)->known;
    struct survey survey;
    rtc_survey(&survey, position_in(known));
    rtc_area_hint(&survey, known->side, area, hint);
}

static bool read_payment(struct reader *reader, const struct scene *known, enum loss loss,
                         struct payment *order)
{
    const struct paying paying = { known, reader, order };
    const struct choice unit = { "a unit", may_pay, &paying, hint_unit };
    const struct choice area = { "an area", may_retreat_to, &paying, hint_area };
    order->loss = loss;
    for (piece_id named; take_piece(reader, &unit, &named);) {
        group_add(&order->group, named);
        if (loss == RETREAT)
            return take_place(reader, &area, &order->area) && at_end(reader);
    }
    return order->group.count && at_end(reader);
}

static bool read_flip(struct reader *reader, const struct scene *known, void *order)
{
    return read_payment(reader, known, FLIP, order);
}

static bool read_eliminate(struct reader *reader, const struct scene *known, void *order)
{
    return read_payment(reader, known, ELIMINATE, order);
}

static bool read_retreat(struct reader *reader, const struct scene *known, void *order)
{
    return read_payment(reader, known, RETREAT, order);
}

static void suffer(struct play play, const struct payment *order)
{
    const struct group *group = &order->group;
    piece_id first = group->units[0];
    if (order->loss == ELIMINATE) {
        rtc_eliminate(play, group, rule_of(play.state), "");
        return;
    }
    for (size_t i = 0; i < group->count; i++)
        rtc_spend(play, group->units[i]);
    if (order->loss == FLIP) {
        event_locate(tell(play.action, EVERYONE, "loss", rule_of(play.state), "%s %s spent.",
                          rtc_names(play.world, group).text, group->count == 1 ? "is" : "are"),
                     first, play.state->area);
        return;
    }
    play.state->units[first].at = order->area;
    play.state->units[first].retreated = true;
    event_locate(tell(play.action, EVERYONE, "retreat", "10.41", "%s retreats to %s, spent.",
                      unit_id(play.world, first), area_title(play.world, order->area)),
                 first, order->area);
}

static void do_pay(struct action *action, const void *parsed)
{
    const struct payment *order = parsed;
    struct play play = play_in(action);
    struct state *state = play.state;
    state->paid = (int16_t)(state->paid + worth_of(position_of(play), order->loss, &order->group));
    suffer(play, order);
    if (steps_left(state))
        return;
    if (state->phase == BOMBARDMENT_LOSSES)
        rtc_check_friendly_fire(play);
    else if (state->phase == FRIENDLY_FIRE)
        rtc_end_bombardment(play);
    else
        rtc_finish_attack(play);
}

/* Defaults. */

static bool suits(struct position p, enum loss loss, piece_id unit)
{
    if (loss == RETREAT)
        return p.state->phase == ATTACK_LOSSES && !is_fresh(p, unit) &&
               rtc_best_retreat(p, unit) != NOWHERE;
    return is_fresh(p, unit) == (loss == FLIP);
}

/* By defence as it stands, and then by attack. */
static bool is_weaker(struct position p, piece_id a, piece_id b)
{
    if (defence_of(p, a) != defence_of(p, b))
        return defence_of(p, a) < defence_of(p, b);
    return rating_of(p.world, a)->attack < rating_of(p.world, b)->attack;
}

/* One step, by the weakest unit that can pay it in this way. */
static bool write_step(const struct scene *known, enum loss loss, char order[ORDER_SIZE])
{
    static const char *const words[] = { "flip", "eliminate", "retreat" };
    struct position p = position_in(known);
    struct group liable = payers(known);
    piece_id weakest = NO_PIECE;
    for (size_t i = 0; i < liable.count; i++)
        if ((weakest == NO_PIECE || is_weaker(p, liable.units[i], weakest)) &&
            suits(p, loss, liable.units[i]))
            weakest = liable.units[i];
    if (weakest == NO_PIECE)
        return false;
    text_format(order, ORDER_SIZE, "%s %s", words[loss], unit_id(p.world, weakest));
    if (loss == RETREAT)
        text_append(order, ORDER_SIZE, " %s", area_id(p.world, rtc_best_retreat(p, weakest)));
    return true;
}

static void hold(const struct scene *known, char order[ORDER_SIZE])
{
    if (!write_step(known, FLIP, order) && !write_step(known, RETREAT, order))
        write_step(known, ELIMINATE, order);
}

static bool has_one_answer(const struct scene *known)
{
    struct position p = position_in(known);
    struct group liable = payers(known);
    if (liable.count == 1 && is_fresh(p, liable.units[0]))
        return true;
    for (size_t i = 0; p.state->phase == ATTACK_LOSSES && i < liable.count; i++)
        if (rtc_best_retreat(p, liable.units[i]) != NOWHERE)
            return false;
    return rtc_group_steps(p, &liable) == steps_left(p.state);
}

static bool read_policy(struct reader *reader, const struct scene *known, void *parsed)
{
    (void)known;
    bool *yields = parsed;
    *yields = take_keyword(reader, "yield", "get as many units away as the loss allows");
    return (*yields || take_keyword(reader, "hold", "keep as many units there as it allows")) &&
           at_end(reader);
}

static bool pay_by_standing_order(const struct scene *known, char order[ORDER_SIZE])
{
    bool yields = false;
    if (standing_for(known, &rtc_attack_losses_decision, NO_PIECE, &yields, sizeof yields) ==
        STANCE_ASK)
        return false;
    if (!yields || !write_step(known, RETREAT, order))
        hold(known, order);
    return true;
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return area_of(p, unit) == p.state->area &&
           (p.state->phase != BOMBARDMENT_LOSSES ||
            is_gun(p.world, unit) == (p.state->target == GUNS));
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    const char *title = area_title(p.world, p.state->area);
    int owed = p.state->owed;
    if (p.state->phase == FRIENDLY_FIRE)
        text_format(text, PROMPT_SIZE, "Your own shells fall on %s: 'eliminate UNIT' there.",
                    title);
    else if (p.state->phase == BOMBARDMENT_LOSSES)
        text_format(text, PROMPT_SIZE,
                    "Your %s in %s lose %d step%s in all. Each is 'flip UNIT' if it is fresh, or "
                    "'eliminate UNIT' if it is spent.",
                    rtc_target_names[p.state->target], title, owed, plural(owed));
    else
        text_format(
            text, PROMPT_SIZE,
            "Your units in %s lose %d step%s in all. Each is 'flip UNIT' if it is fresh, or "
            "'retreat UNIT AREA' or 'eliminate UNIT' if it is spent.",
            title, owed, plural(owed));
}

/* With no rule of their own, these cite their decision's. */
static const struct verb flip_verb = {
    "flip", NULL, "flip UNIT...: turn fresh units spent, for a step each", read_flip, do_pay,
};
static const struct verb eliminate_verb = {
    .word = "eliminate",
    .help = "eliminate UNIT...: a spent unit pays one step, a fresh one two",
    .read = read_eliminate,
    .carry_out = do_pay,
};
static const struct verb retreat_verb = {
    .word = "retreat",
    .rule = "10.41",
    .help = "retreat UNIT AREA: a spent unit pays one step, a fresh one two",
    .read = read_retreat,
    .carry_out = do_pay,
};
static const struct verb *const shelling_verbs[] = { &flip_verb, &eliminate_verb, NULL };
static const struct verb *const friendly_fire_verbs[] = { &eliminate_verb, NULL };
static const struct verb *const attack_verbs[] = { &flip_verb, &retreat_verb, &eliminate_verb,
                                                   NULL };

static const struct standing hold_or_yield = { .read = read_policy,
                                               .answer = pay_by_standing_order };

#define LOSS_DECISION(name, rule, verbs, standing, habit)                                       \
    {                                                                                           \
        (name), (rule), (verbs), prompt, hold, has_one_answer, TO_LOWEST, concerns, (standing), \
            (habit)                                                                             \
    }

const struct decision rtc_bombardment_losses_decision =
    LOSS_DECISION("bombardment-losses", "7.63", shelling_verbs, &plain_standing,
                  "flip fresh units, the weakest first; then eliminate the weakest");
const struct decision rtc_friendly_fire_decision = LOSS_DECISION(
    "friendly-fire", "7.9", friendly_fire_verbs, &plain_standing, "eliminate the weakest");
const struct decision rtc_attack_losses_decision =
    LOSS_DECISION("attack-losses", "10.31", attack_verbs, &hold_or_yield,
                  "flip, then retreat, and eliminate last");
