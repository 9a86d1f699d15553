/* set_up.c: the secret, simultaneous set-up and the roll for first move (1.IV, 1.V, T1).
 * A side's draft starts as the stock placement and is legal after every order. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"

static void place_stock(const struct world *world, struct state *state, side_id side)
{
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        if (side_of(world, unit) == side && !state->units[unit].removed)
            state->units[unit].at = world->counters[unit].stock;
}

void t2_set_up(const struct setting *setting, void *blank)
{
    const struct world *world = setting->data;
    struct state *state = blank;
    state->header.turn = 1;
    state->first = state->active = RED; /* until the roll */
    for (int city = 0; city < world->city_count; city++)
        state->cities[city].owner = world->cities[city].home;
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        state->units[unit].removed = world->counters[unit].left_out;
    if (world->with.agreed_handicap)
        state->phase = HANDICAP;
    if (world->month != NO_MONTH)
        state->month = (int16_t)world->month;
    place_stock(world, state, RED);
    place_stock(world, state, BLUE);
}

static bool may_shift_to(const void *context, place_id place, struct verdict *why)
{
    const struct selection *selection = context;
    const struct world *world = selection->survey.p.world;
    piece_id unit = selection->unit;
    piece_id occupant = (piece_id)selection->survey.occupant[place];
    place_id from = selection->survey.p.state->units[unit].at;
    if (!t2_may_set_up(world, unit, place, why))
        return false;
    if (occupant == unit)
        return refuse(why, "1.IV", "%s is on %s already.", unit_name(world, unit),
                      place_name(world, place));
    if (occupant != NO_PIECE && !t2_may_set_up(world, occupant, from, NULL))
        return refuse(why, "1.IV", "%s stands on %s, and could not take %s in exchange.",
                      unit_name(world, occupant), place_name(world, place),
                      place_name(world, from));
    return occupant == NO_PIECE || may_command(selection->survey.p.authority, occupant, why);
}

static bool may_shift(const void *context, piece_id unit, struct verdict *why)
{
    const struct selection *selection = context;
    return t2_is_own(&selection->survey, unit, why) &&
           (t2_has_square(selection, unit, may_shift_to) ||
            refuse(why, "1.IV", "%s has no other square to set up on.",
                   unit_name(selection->survey.p.world, unit)));
}

static bool read_shift(struct reader *reader, const struct scene *known, void *order)
{
    return t2_read_unit_order(reader, known, WITH_OWN_HIDDEN, may_shift, may_shift_to, order);
}

static void do_shift(struct action *action, const void *parsed)
{
    const struct unit_order *order = parsed;
    struct play play = play_in(action);
    struct unit *units = play.state->units;
    struct event *event =
        tell(action, only_side(action->side), "set-up", NULL, "%s sets up on %s",
             unit_name(play.world, order->unit), place_name(play.world, order->place));
    event_locate(event, order->unit, order->place);
    for (piece_id other = 0; other < play.world->unit_count; other++) {
        if (units[other].at != order->place)
            continue;
        units[other].at = units[order->unit].at;
        text_append(event->text, sizeof event->text, ", changing places with %s",
                    unit_name(play.world, other));
    }
    text_append(event->text, sizeof event->text, ".");
    units[order->unit].at = order->place;
}

static void do_stock(struct action *action, const void *order)
{
    (void)order;
    place_stock(action->setting->data, action->state, action->side);
    tell(action, only_side(action->side), "set-up", NULL,
         "Your units return to the stock placement.");
}

static side_id roll_for_first_move(struct play play)
{
    for (;;) {
        int red = roll_for(play.action, RED, WANTS_HIGH);
        int blue = roll_for(play.action, BLUE, WANTS_HIGH);
        side_id first = red > blue ? RED : BLUE;
        tell(play.action, EVERYONE, "first-move", "1.V", "RED rolls %d, BLUE %d: %s %s.", red, blue,
             red == blue ? "a tie, so both" : army_name(play.world, first),
             red == blue ? "roll again" : "moves first in every turn");
        if (red != blue)
            return first;
    }
}

static void do_commit(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    play.state->armies[action->side].ready = true;
    tell(action, EVERYONE, "set-up", NULL, "%s has set up.", army_name(play.world, action->side));
    if (!play.state->armies[other_side(action->side)].ready)
        return;
    action->reveals = true;
    tell(action, EVERYONE, "set-up", "T1", "Both set-ups are shown.");
    play.state->first = play.state->active =
        (side_id)(play.world->first == NO_SIDE ? roll_for_first_move(play) : play.world->first);
    if (play.world->with.weather && play.world->month == NO_MONTH)
        play.state->phase = MONTH;
    else
        t2_begin_turn(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    (void)known;
    text_format(text, PROMPT_SIZE,
                "Set up in secret: 'move' units within their areas, then 'end'. "
                "They start in a sound placement.");
}

static const struct verb shift_verb = {
    "move",
    "1.IV",
    "move UNIT SQUARE: set a unit up elsewhere in its area, changing places with a friend there",
    read_shift,
    do_shift,
    .delegated = true,
};
static const struct verb stock_verb = {
    "stock", "1.IV", "stock: return every unit to the stock placement", read_nothing, do_stock,
};
static const struct verb commit_verb = {
    "end", "T1", "end: commit your set-up", read_nothing, do_commit,
};
static const struct verb *const verbs[] = { &shift_verb, &stock_verb, &commit_verb, NULL };

const struct decision t2_set_up_decision = {
    "set-up",
    "1.IV",
    verbs,
    prompt,
    say_end,
    .address = TO_TEAM,
    .concerns = t2_is_in_play,
    .standing = &phase_standing,
    .by_default = "keep the set-up as it stands",
};
