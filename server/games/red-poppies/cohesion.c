/* cohesion.c: the cohesion check, and what it does to a unit (2.2). */
#include "games/red-poppies/rules.h"

#include "common/text.h"
#include "engine/preview.h"

enum { DESTROYED_ON = 11, LEAST_ROLL = 2, GREATEST_ROLL = 2 * DIE_FACES };

enum outcome { PASSES, FAILS, DESTROYED, OUTCOMES };

static const char *const outcome_names[OUTCOMES] = { "passes", "fails", "destroyed" };
static const char *const outcome_texts[OUTCOMES] = { "it holds", "dispersed and spent",
                                                     "destroyed" };

static enum outcome outcome_of(struct rp_position p, const struct rp_check *check, int roll)
{
    int total = roll + check->modifiers.total;
    if (total >= DESTROYED_ON && !check->harmless)
        return DESTROYED;
    return total > rp_values_of(p, check->unit)->cohesion ? FAILS : PASSES;
}

void rp_add_hallowed_ground(struct rp_position p, struct rp_check *check)
{
    const struct rp_state *state = p.state;
    if (state->hallowed_for == rp_side_of(p, check->unit) &&
        rp_range(state->hallowed, rp_piece(p, check->unit)->at) <= 1)
        modifier_add(&check->modifiers, -1, "5.456", "hallowed ground");
}

void rp_roll_check(struct rp_play play, const struct rp_check *check, struct rp_losses *losses)
{
    piece_id unit = check->unit;
    int first = roll_for(play.action, rp_side_of(play.p, unit), WANTS_LOW);
    int second = roll_for(play.action, rp_side_of(play.p, unit), WANTS_LOW);
    enum outcome outcome = outcome_of(play.p, check, first + second);
    char modifiers[MESSAGE_SIZE] = "";
    modifiers_append(modifiers, sizeof modifiers, &check->modifiers);
    event_locate(tell(play.action, EVERYONE, "check", check->rule,
                      "%s checks %s: roll %d%s = %d against cohesion %d: %s.",
                      rp_name(play.p, unit), check->cause, first + second, modifiers,
                      first + second + check->modifiers.total, rp_values_of(play.p, unit)->cohesion,
                      outcome_texts[outcome]),
                 unit, rp_piece(play.p, unit)->at);
    if (first == second)
        losses->doubles |= rp_only(unit);
    if (outcome == FAILS)
        losses->failed |= rp_only(unit);
    if (outcome == DESTROYED)
        losses->destroyed |= rp_only(unit);
}

void rp_disperse(struct rp_play play, piece_id unit)
{
    play.state->pieces[unit].face = RP_DISPERSED;
    play.state->pieces[unit].spent = true;
}

void rp_take_off_map(struct rp_play play, piece_id unit)
{
    struct rp_piece *piece = &play.state->pieces[unit];
    piece->at = NOWHERE;
    piece->in_trench = piece->spent = piece->moving = piece->provoking = false;
    piece->duty = RP_IDLE;
}

void rp_suffer(struct rp_play play, struct rp_losses losses)
{
    RP_EACH_UNIT (unit, losses.failed) {
        rp_disperse(play, unit);
        play.state->pieces[unit].moving = false; /* 5.43 */
    }
    RP_EACH_UNIT (unit, losses.destroyed) {
        rp_take_off_map(play, unit);
        play.state->pieces[unit].eliminated = true;
    }
    if (losses.destroyed)
        rp_update_control(play);
}

struct rp_chances rp_chances_of(struct rp_position p, const struct rp_check *check)
{
    int ways[OUTCOMES] = { 0 };
    for (int roll = LEAST_ROLL; roll <= GREATEST_ROLL; roll++)
        ways[outcome_of(p, check, roll)] += ways_to_roll(2, roll);
    return (struct rp_chances){ ways[PASSES], ways[FAILS], ways[DESTROYED] };
}

void rp_preview_check(struct rp_position p, const struct rp_check *check, json_t *preview)
{
    struct rp_chances chances = rp_chances_of(p, check);
    const int ways[OUTCOMES] = { chances.passes, chances.fails, chances.destroyed };
    char odds[NAME_SIZE];
    json_t *battle = preview_add_battle(preview);
    text_format(odds, sizeof odds, "%+d", check->modifiers.total);
    preview_text(battle, "%s checks %s, against cohesion %d", rp_name(p, check->unit), check->cause,
                 rp_values_of(p, check->unit)->cohesion);
    preview_odds(battle, odds);
    preview_modifiers(battle, NULL, &check->modifiers);
    for (enum outcome outcome = 0; outcome < OUTCOMES; outcome++)
        if (ways[outcome])
            preview_chance(battle, outcome_names[outcome], outcome_texts[outcome], ways[outcome],
                           RP_WAYS);
}
