/* registration.c: choosing preregistered hexes, in secret, once both sides have set up (7.31). */
#include "games/red-poppies/rules.h"

#include "common/text.h"
#include "engine/standing.h"

struct registration {
    int16_t battery;
    place_id hex;
};

static void go_on_when_both_are_done(struct rp_play play)
{
    if (!play.state->sides[RP_ALLIED].registering && !play.state->sides[RP_CENTRAL].registering)
        rp_bombard(play, true);
}

void rp_begin_registration(struct rp_play play)
{
    const struct rp_world *world = play.p.world;
    play.state->phase = RP_REGISTRATION;
    for (int battery = 0; battery < world->battery_count; battery++)
        if (world->batteries[battery].preregistered != NOWHERE)
            play.state->sides[world->batteries[battery].side].registering = true;
    go_on_when_both_are_done(play);
}

static bool may_register(const void *context, int16_t battery, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    return p.world->batteries[battery].preregistered != NOWHERE ||
           refuse(why, "7.31", "The scenario gives %s no preregistered hex.",
                  rp_battery_name(p, battery));
}

static bool read_register(struct reader *reader, const struct scene *known, void *parsed)
{
    struct registration *order = parsed;
    struct rp_asker asker = rp_asker_in(known);
    if (!rp_take_battery(reader, &asker, may_register))
        return false;
    order->battery = asker.battery;
    return rp_take_hex(reader, NULL, rp_any_will_do, &order->hex) && at_end(reader);
}

static void do_register(struct action *action, const void *parsed)
{
    const struct registration *order = parsed;
    struct rp_play play = rp_play_in(action);
    play.state->batteries[order->battery].preregistered = order->hex;
    event_locate(tell(action, only_side(action->side), "registration", "7.31",
                      "%s is preregistered on %s.", rp_battery_name(play.p, order->battery),
                      rp_hex_name(order->hex)),
                 NO_PIECE, order->hex);
}

static void do_end(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    play.state->sides[action->side].registering = false;
    tell(action, EVERYONE, "registration", "7.31", "%s has recorded its preregistered hexes.",
         rp_side_title(play.p, action->side));
    go_on_when_both_are_done(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    (void)known;
    text_format(text, PROMPT_SIZE,
                "Preregister in secret with 'register BATTERY HEX', then 'end'. Each battery "
                "starts on a likely hex.");
}

static const struct verb register_verb = {
    "register",    "7.31",      "register BATTERY HEX: choose its preregistered hex",
    read_register, do_register,
};
static const struct verb end_verb = {
    "end", "7.31", "end: keep these hexes", read_nothing, do_end,
};
static const struct verb *const verbs[] = { &register_verb, &end_verb, NULL };

const struct decision rp_registration_decision = {
    "registration",
    "7.31",
    verbs,
    prompt,
    say_end,
    .standing = &phase_standing,
    .by_default = "keep the hexes as they stand",
};
