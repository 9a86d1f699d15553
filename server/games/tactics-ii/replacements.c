/* replacements.c: every third turn, a side's own cities rebuild eliminated divisions (2.II, T45).
 */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/preview.h"

bool t2_is_capital(const struct world *world, int city)
{
    return world->ground[world->capital[world->cities[city].home]].city == city;
}

static bool spoils(const struct world *world, place_id place, int city)
{
    const struct ground *ground = &world->ground[place];
    return ground->city == city ||
           (ground->in_centre[world->cities[city].home] && t2_is_capital(world, city));
}

static bool is_on_or_beside(const struct world *world, place_id place, int city)
{
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = world->ground[place].next[direction];
        if (next != NOWHERE && spoils(world, next, city))
            return true;
    }
    return spoils(world, place, city);
}

bool t2_city_qualifies(struct position p, int city, struct verdict *why)
{
    const struct city *c = &p.world->cities[city];
    if (p.state->cities[city].owner != c->home)
        return refuse(why, "T45", "The enemy owns %s.", c->name);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (side_of(p.world, unit) != c->home && is_visible(u) && !u->prisoner &&
            is_on_or_beside(p.world, u->at, city))
            return refuse(why, "T45", "%s is in or next to %s%s.", unit_name(p.world, unit),
                          c->name,
                          t2_is_capital(p.world, city) ? " or the Replacement Center" : "");
    }
    return true;
}

static bool is_specialist(const struct world *world, piece_id unit)
{
    return kind_of(world, unit) != INFANTRY && kind_of(world, unit) != ARMOR;
}

static bool may_form_on(const void *context, place_id place, struct verdict *why)
{
    const struct selection *selection = context;
    struct position p = selection->survey.p;
    int city = p.world->ground[place].city;
    if (city == NO_CITY || p.world->cities[city].home != selection->survey.side)
        return refuse(why, "T45", "%s is not in a city that began as yours.",
                      place_name(p.world, place));
    if (p.state->cities[city].replaced)
        return refuse(why, "T45", "%s has yielded its one division.", p.world->cities[city].name);
    if (t2_is_capital(p.world, city) != (kind_of(p.world, selection->unit) == ARMOR))
        return refuse(why, "T45",
                      "Armor is rebuilt in the capital, and every other division elsewhere.");
    return t2_city_qualifies(p, city, why) &&
           t2_may_occupy(&selection->survey, selection->unit, place, why);
}

static bool may_return(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    struct position p = survey->p;
    const char *name = unit_name(p.world, unit);
    if (side_of(p.world, unit) != survey->side || !p.state->units[unit].eliminated ||
        !is_division(p.world, unit))
        return refuse(why, "T45", "Only your own eliminated divisions return, and %s is not one.",
                      name);
    if (is_specialist(p.world, unit) && p.state->armies[survey->side].specialist_taken)
        return refuse(why, "T45",
                      "You have had this period's one mountain, parachute or amphibious division.");
    return t2_has_square(context, unit, may_form_on) ||
           refuse(why, "T45", "No city of yours can rebuild %s now.", name);
}

/* Armor, then paratroops, amphibious, mountain and infantry; or NO_PIECE. */
static piece_id first_to_return(struct selection *selection, struct position p)
{
    piece_id best = NO_PIECE;
    t2_survey(&selection->survey, p, p.state->active, VISIBLE_ONLY);
    selection->unit = NO_PIECE;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if ((best == NO_PIECE || kind_of(p.world, unit) > kind_of(p.world, best)) &&
            may_return(selection, unit, NULL))
            best = unit;
    return best;
}

bool t2_is_replacement_possible(struct position p)
{
    struct selection selection;
    return first_to_return(&selection, p) != NO_PIECE;
}

static bool read_replace(struct reader *reader, const struct scene *known, void *order)
{
    return t2_read_unit_order(reader, known, VISIBLE_ONLY, may_return, may_form_on, order);
}

static void form(struct play play, piece_id unit, place_id place)
{
    int city = play.world->ground[place].city;
    play.state->units[unit].eliminated = false;
    play.state->units[unit].at = place;
    play.state->cities[city].replaced = true;
    if (is_specialist(play.world, unit))
        play.state->armies[play.state->active].specialist_taken = true;
    action_assign(play.action, unit, NO_PIECE);
    event_locate(tell(play.action, EVERYONE, "replacement", "T45", "%s is rebuilt in %s, on %s.",
                      unit_name(play.world, unit), play.world->cities[city].name,
                      place_name(play.world, place)),
                 unit, place);
    t2_settle(play);
}

static void do_replace(struct action *action, const void *parsed)
{
    const struct unit_order *order = parsed;
    struct play play = play_in(action);
    action->final = true;
    if (!t2_is_blocked(play, order->place))
        form(play, order->unit, order->place);
    if (!t2_is_replacement_possible(position_of(play)))
        t2_after_replacements(play);
}

static void preview_replace(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct unit_order *order = parsed;
    struct position p = position_in(known);
    preview_text(preview, "%s is rebuilt on %s.", unit_name(p.world, order->unit),
                 place_name(p.world, order->place));
    t2_preview_blocked(p, order->place, preview);
}

static void do_end(struct action *action, const void *order)
{
    (void)order;
    t2_after_replacements(play_in(action));
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "After turn %d: 'replace' one division in each safe city of yours, armor in the "
                "capital. 'auto' takes them all; 'end' forgoes the rest.",
                position_in(known).state->header.turn);
}

/* In the first city by row, and if it can be, not on top of one of its own hidden units. */
static void take_all(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct selection selection;
    place_id best = NOWHERE;
    selection.unit = first_to_return(&selection, p);
    for (place_id place = 0; selection.unit != NO_PIECE && place < SQUARES; place++)
        if ((best == NOWHERE || t2_hidden_on(p, best) != NO_PIECE) &&
            may_form_on(&selection, place, NULL))
            best = place;
    if (best == NOWHERE)
        say_end(known, order);
    else
        text_format(order, ORDER_SIZE, "replace %s %s", unit_name(p.world, selection.unit),
                    place_name(p.world, best));
}

static const struct verb replace_verb = {
    "replace",
    "T45",
    "replace UNIT SQUARE: rebuild an eliminated division in one of your cities",
    read_replace,
    do_replace,
    preview_replace,
};
static const struct verb end_verb = {
    "end", "T45", "end: take no more replacements; none is saved", read_nothing, do_end,
};
static const struct verb *const verbs[] = { &replace_verb, &end_verb, NULL };

const struct decision t2_replacement_decision = {
    "replacement",
    "T45",
    verbs,
    prompt,
    take_all,
    .standing = &plain_standing,
    .by_default = "take them all",
};
