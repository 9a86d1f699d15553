/* attack.c: declaring an attack (9.4, 9.5, C24). Its preview reckons on the strongest defence that
 * the rules allow, and so tells nothing of what the defender means to do. */
#include "games/royal-tank-corps/sortie.h"

#include "engine/preview.h"
#include "games/royal-tank-corps/totals.h"

#define FAILURE "the lead attacker is eliminated, and play passes"

static bool read_attack(struct reader *reader, const struct scene *known, void *order)
{
    return rtc_read_sortie(reader, known, TO_ATTACK, order);
}

static enum approach approach_of(const struct march *march, const struct route *route)
{
    if (!route->length)
        return IN_PLACE;
    return march->disengages ? INFILTRATED : MOVED_IN;
}

static void do_attack(struct action *action, const void *parsed)
{
    const struct sortie *order = parsed;
    const struct route *route = &order->route;
    struct play play = play_in(action);
    struct state *state = play.state;
    struct survey survey;
    rtc_survey(&survey, position_of(play));
    struct march march = rtc_march(&survey, &order->group);
    state->phase = DEFENCE;
    state->acted = true;
    state->lead = order->group.units[0];
    state->area = route_end(&march, route);
    state->from = route->length > 1 ? route->areas[route->length - 2] : march.origin;
    state->approach = (int16_t)approach_of(&march, route);
    if (route->length)
        rtc_set_out(play, order, TO_ATTACK);
    for (size_t i = 0; i < order->group.count; i++)
        state->units[order->group.units[i]].attacking = true;
    event_locate(tell(action, EVERYONE, "attack", route->length ? "9.5" : "9.4",
                      "%s attacks in %s with %s; %s leads.", army_name(play.world, action->side),
                      area_title(play.world, state->area),
                      rtc_names(play.world, &order->group).text, unit_id(play.world, state->lead)),
                 state->lead, state->area);
}

static void preview_attack(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct sortie *order = parsed;
    const struct group *group = &order->group;
    struct position p = position_in(known);
    struct survey survey;
    rtc_survey(&survey, p);
    struct march march = rtc_march(&survey, group);
    place_id area = route_end(&march, &order->route);
    if (order->route.length)
        rtc_preview_route(p, order, preview);
    struct defence best = rtc_defence_against(p, group, area);
    struct contest contest = rtc_attack_contest(p, group, area, best);
    preview_text(preview, "%s would lead an attack in %s, against at worst a defence led by %s.",
                 unit_id(p.world, group->units[0]), area_title(p.world, area),
                 unit_id(p.world, best.lead));
    rtc_preview_contest(preview, &contest, FAILURE);
    if (best.sos != NO_PIECE) {
        json_t *battle = preview_add_battle(preview);
        contest = rtc_attack_contest(
            p, group, area, rtc_best_defence(&survey, other_side(known->side), area, false));
        preview_text(battle, "If %s fires no SOS", unit_id(p.world, best.sos));
        rtc_preview_contest(battle, &contest, FAILURE);
    }
    if (approach_of(&march, &order->route) == INFILTRATED)
        preview_warning(preview, "10.3", "If the attack fails, every attacker is eliminated.");
    if (rtc_group_has_kind(p.world, group, TANK))
        preview_warning(preview, "10.6", "An attack roll of %d or more (7/12) breaks a tank down.",
                        BREAKDOWN_ROLL);
}

const struct verb rtc_attack_verb = {
    .word = "attack",
    .rule = "9.5",
    .help =
        "attack AREA with UNIT|DIVISION..., or attack UNIT|DIVISION... [AREA...]: the first leads",
    .read = read_attack,
    .carry_out = do_attack,
    .preview = preview_attack,
    .delegated = true,
};
