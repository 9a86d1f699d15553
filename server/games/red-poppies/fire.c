/* fire.c: the order to fire, and the rolling of shots: alone, in reaction, or both ways at once
 * (6.1-6.3, P21, P25-P27). */
#include "games/red-poppies/fire.h"

#include "engine/preview.h"

struct aiming {
    struct rp_asker asker;
    rp_shot_test *test;
};

static bool may_aim_at_hex(const void *context, place_id hex, struct verdict *why)
{
    const struct aiming *aiming = context;
    const struct rp_shot shot = { rp_first(aiming->asker.named), hex, NO_PIECE };
    return aiming->test(aiming->asker.p, shot, why);
}

static bool may_aim_at_unit(const void *context, piece_id enemy, struct verdict *why)
{
    const struct aiming *aiming = context;
    struct rp_position p = aiming->asker.p;
    return aiming->test(p, rp_shot_at(p, rp_first(aiming->asker.named), enemy), why);
}

bool rp_take_target(struct reader *reader, const struct rp_asker *asker, rp_shot_test *test,
                    struct rp_shot *out)
{
    const struct aiming aiming = { *asker, test };
    piece_id firer = rp_first(asker->named);
    place_id hex;
    piece_id enemy;
    if (rp_take_hex(reader, &aiming, may_aim_at_hex, &hex))
        *out = (struct rp_shot){ firer, hex, NO_PIECE };
    else if (rp_take_enemy(reader, &aiming.asker, may_aim_at_unit, &enemy))
        *out = rp_shot_at(asker->p, firer, enemy);
    else
        return false;
    return true;
}

/* Rolling. */

static void announce(struct rp_play play, struct rp_shot shot, const char *rule, const char *verb)
{
    struct event *event = tell(play.action, EVERYONE, "fire", rule, "%s %s %s.",
                               rp_name(play.p, shot.firer), verb, rp_shot_text(play.p, shot).text);
    event_locate(event, shot.firer, rp_piece(play.p, shot.firer)->at);
    event_locate(event, shot.firer, shot.hex);
}

static void roll_shot(struct rp_play play, struct rp_shot shot, struct rp_losses *losses)
{
    rp_units targets = rp_shot_targets(play.p, shot);
    RP_EACH_UNIT (target, targets) {
        struct rp_check check = rp_shot_check(play.p, shot, target);
        rp_roll_check(play, &check, losses);
    }
    play.state->pieces[shot.firer].spent = true;
}

void rp_fire_in_reaction(struct rp_play play, struct rp_shot shot)
{
    struct rp_losses losses = { 0 };
    rp_units moving = rp_shot_targets(play.p, shot) & RP_UNITS_WITH(play.p, moving, true);
    announce(play, shot, "6.33", "reacts with");
    roll_shot(play, shot, &losses);
    if (rp_is(play.p, shot.firer, RP_MACHINE_GUN) && moving) {
        bool jammed = losses.doubles & moving;
        play.state->pieces[shot.firer].spent = jammed;
        tell(play.action, EVERYONE, "fire", "6.32", "%s %s.", rp_name(play.p, shot.firer),
             jammed ? "is spent by the doubles" : "stays unspent");
    }
    rp_suffer(play, losses);
}

/* The shot that was declared in that place in the window's list, from 1. */
static bool listed_shot(struct rp_position p, int place, struct rp_shot *out)
{
    rp_units firers = RP_UNITS_WITH(p, shot, place);
    if (!firers)
        return false;
    piece_id firer = rp_first(firers);
    *out = (struct rp_shot){ firer, p.state->focus, rp_piece(p, firer)->aim };
    return true;
}

void rp_fire_listed_shots(struct rp_play play)
{
    struct rp_shot shot;
    for (int place = 1; listed_shot(play.p, place, &shot); place++) {
        if (RP_UNITS_WITH(play.p, provoking, true) && rp_may_shoot(play.p, shot, NULL))
            rp_fire_in_reaction(play, shot);
        else
            tell(play.action, EVERYONE, "fire", "P26", "%s has no target left, and stays unspent.",
                 rp_name(play.p, shot.firer));
    }
}

void rp_declare_shot(struct rp_play play, struct rp_shot shot)
{
    struct rp_piece *firer = &play.state->pieces[shot.firer];
    announce(play, shot, shot.aim == NO_PIECE ? "6.11" : "6.21", "opens");
    firer->provoking = true;
    firer->aim = shot.aim;
    play.state->target = shot.hex;
    rp_forget_intent(play.state);
    rp_open_window(play, RP_RETURN_FIRE, firer->at);
}

void rp_resolve_firefight(struct rp_play play)
{
    struct rp_losses losses = { 0 };
    piece_id firer = rp_first(RP_UNITS_WITH(play.p, provoking, true));
    struct rp_shot shot = { firer, play.state->target, rp_piece(play.p, firer)->aim };
    roll_shot(play, shot, &losses);
    for (int place = 1; listed_shot(play.p, place, &shot); place++)
        roll_shot(play, shot, &losses);
    rp_suffer(play, losses);
    rp_forget_window(play);
    rp_finish_action(play);
}

/* The order. */

static bool has_a_shot(struct rp_position p, piece_id unit, struct verdict *why)
{
    rp_units enemies = rp_on_map(p, other_side(rp_side_of(p, unit)));
    RP_EACH_UNIT (enemy, enemies)
        if (rp_may_shoot(p, rp_shot_at(p, unit, enemy), NULL))
            return true;
    return refuse(why, "P20", "%s has no enemy that it can fire at.", rp_name(p, unit));
}

static bool may_be_told_to_fire(const void *context, piece_id unit, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    return rp_may_act_on_map(p, unit, why) && rp_has_command(p, rp_only(unit), why);
}

static bool may_fire(const void *context, piece_id unit, struct verdict *why)
{
    return may_be_told_to_fire(context, unit, why) &&
           has_a_shot(((const struct rp_asker *)context)->p, unit, why);
}

static bool read_fire(struct reader *reader, const struct scene *known, void *shot)
{
    struct rp_asker asker = rp_asker_in(known);
    /* Once a target is named, what is wrong with it is the better refusal. */
    bool names_target = reader->next + 1 < reader->words->count;
    return rp_take_unit(reader, &asker, names_target ? may_be_told_to_fire : may_fire) &&
           rp_take_target(reader, &asker, rp_may_shoot, shot) && at_end(reader);
}

static void do_fire(struct action *action, const void *parsed)
{
    const struct rp_shot *shot = parsed;
    struct rp_play play = rp_play_in(action);
    play.state->intent_hex = shot->hex;
    play.state->intent_aim = shot->aim;
    rp_act(play, RP_TO_FIRE, rp_only(shot->firer));
}

static void preview_fire(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct rp_shot *shot = parsed;
    struct rp_position p = rp_position_in(known);
    struct rp_state declared = *p.state;
    struct rp_position then = { p.setting, p.world, &declared };
    declared.phase = RP_RETURN_FIRE;
    declared.target = shot->hex;
    declared.focus = declared.pieces[shot->firer].at;
    declared.pieces[shot->firer].provoking = true;
    rp_preview_shot(p, *shot, preview);
    if (rp_eligible(then))
        preview_warning(preview, "6.36", "Could fire back: %s.", rp_threat_text(then).text);
    rp_preview_command(p, rp_only(shot->firer), preview);
}

const struct verb rp_fire_verb = {
    "fire",    "6.01",  "fire UNIT HEX|ENEMY: area fire at a hex, or anti-tank fire at an AFV",
    read_fire, do_fire, preview_fire,
};
