/* cartel.c: the agreed exchange of prisoners (2.I, T44). An offer is accepted by its number, so
 * that nobody accepts one that was changed while he was typing. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"

enum deed { OFFER, ACCEPT, DECLINE, WITHDRAW };

struct parley {
    enum deed deed;
    size_t count;
    piece_id units[MAX_WORDS];
};

struct envoy {
    struct position p;
    const struct parley *parley; /* as read so far */
};

static void clear_offer(struct play play)
{
    play.state->exchange_offered_by = NO_SIDE;
    play.state->exchange_offered_in = 0;
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        play.state->units[unit].offered = false;
}

void t2_lapse_exchange(struct play play)
{
    if (play.state->exchange_offered_by == NO_SIDE)
        return;
    clear_offer(play);
    play.action->final = true;
    tell(play.action, EVERYONE, "exchange", "T44", "The offer to exchange prisoners lapses.");
}

void t2_describe_exchange(struct position p, char text[MESSAGE_SIZE])
{
    struct unit_list lists[SIDE_COUNT] = { 0 }; /* by captor */
    side_id by = p.state->exchange_offered_by;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (p.state->units[unit].offered)
            t2_list_add(&lists[holder_of(p, unit)], p.world, unit);
    const struct unit_list *asked = &lists[other_side(by)];
    text_format(text, MESSAGE_SIZE, "Offer %d: %s would free %s for %s", p.state->exchange_offers,
                army_name(p.world, by), lists[by].count ? lists[by].names : "nobody",
                asked->count ? asked->names : "nobody");
}

/* Taking effect. */

static int distance_to_centre(const struct world *world, side_id side, place_id from)
{
    int nearest = COLUMNS;
    for (place_id place = 0; place < SQUARES; place++)
        if (world->ground[place].in_centre[side] && distance_between(from, place) < nearest)
            nearest = distance_between(from, place);
    return nearest;
}

/* In its Replacement Center or nearest to it, and of equals one that the enemy does not control.
 * Its own square always qualifies. */
static place_id homecoming_square(struct position p, piece_id unit)
{
    struct survey survey;
    place_id best = p.state->units[unit].at;
    int least = INT16_MAX;
    t2_survey(&survey, p, side_of(p.world, unit), VISIBLE_ONLY);
    for (place_id place = 0; least && place < SQUARES; place++) {
        if (!t2_may_occupy(&survey, unit, place, NULL))
            continue;
        int cost = 2 * distance_to_centre(p.world, survey.side, place) +
                   ((survey.threat[place] & CONTROLLED) != 0);
        if (cost < least) {
            least = cost;
            best = place;
        }
    }
    return best;
}

static void send_home(struct play play, piece_id unit)
{
    struct unit *u = &play.state->units[unit];
    place_id place;
    t2_discharge(play, unit);
    u->unfit = true;
    do
        place = homecoming_square(position_of(play), unit);
    while (t2_is_blocked(play, place));
    u->at = place;
    event_locate(tell(play.action, EVERYONE, "exchange", "T44",
                      "%s is exchanged, and comes home unfit to %s.", unit_name(play.world, unit),
                      place_name(play.world, place)),
                 unit, place);
}

void t2_check_exchange(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (play.state->units[unit].exchanged)
            send_home(play, unit);
    t2_settle(play);
}

/* The order. */

static bool may_be_offered(const void *context, piece_id unit, struct verdict *why)
{
    const struct envoy *envoy = context;
    const struct unit *u = &envoy->p.state->units[unit];
    const char *name = unit_name(envoy->p.world, unit);
    for (size_t i = 0; i < envoy->parley->count; i++)
        if (envoy->parley->units[i] == unit)
            return refuse(why, "T44", "%s is named twice.", name);
    if (!u->prisoner)
        return refuse(why, "T44", "%s is not a prisoner.", name);
    return !u->exchanged || refuse(why, "T44", "%s is to be exchanged already.", name);
}

static bool is_prisoner(const void *context, piece_id unit)
{
    return ((const struct envoy *)context)->p.state->units[unit].prisoner;
}

static bool is_the_offer(const void *context, int16_t number, struct verdict *why)
{
    const struct state *state = context;
    return number == state->exchange_offers ||
           refuse(why, "T44", "The offer that stands is number %d.", state->exchange_offers);
}

static bool read_answer(struct reader *reader, const struct scene *known, enum deed *deed)
{
    const struct state *state = known->state;
    const struct choice offer = { "the offer's number", is_the_offer, state };
    int16_t number;
    if (state->exchange_offered_by == known->side) {
        *deed = take_keyword(reader, "withdraw", "take your offer back") ? WITHDRAW : OFFER;
    } else if (take_keyword(reader, "accept", "agree to the offer with this number")) {
        *deed = ACCEPT;
        return take_number(reader, &offer, MOST_OFFERS, &number);
    } else {
        *deed = take_keyword(reader, "decline", "turn the offer down") ? DECLINE : OFFER;
    }
    return true;
}

static bool read_exchange(struct reader *reader, const struct scene *known, void *order)
{
    struct parley *parley = order;
    struct envoy envoy = { position_in(known), parley };
    const struct choice prisoner = { "a prisoner", may_be_offered, &envoy, NULL, is_prisoner };
    if (envoy.p.state->exchange_offered_by != NO_SIDE && !read_answer(reader, known, &parley->deed))
        return false;
    while (parley->deed == OFFER && take_piece(reader, &prisoner, &parley->units[parley->count]))
        parley->count++;
    return (parley->deed != OFFER || parley->count) && at_end(reader);
}

/* It takes the place of any offer that stands, whoever made that. */
static void make_offer(struct play play, const struct parley *parley)
{
    struct state *state = play.state;
    char text[MESSAGE_SIZE];
    state->exchange_offered_by = play.action->side;
    state->exchange_offered_in = state->header.turn;
    state->exchange_offers = (int16_t)(state->exchange_offers % MOST_OFFERS + 1);
    for (size_t i = 0; i < parley->count; i++)
        state->units[parley->units[i]].offered = true;
    t2_describe_exchange(position_of(play), text);
    tell(play.action, EVERYONE, "exchange", "T44",
         "%s. 'exchange accept %d' agrees, and 'exchange decline' refuses.", text,
         state->exchange_offers);
}

static void do_exchange(struct action *action, const void *order)
{
    static const char *const deeds[] = {
        [ACCEPT] = "accepts", [DECLINE] = "declines", [WITHDRAW] = "withdraws"
    };
    const struct parley *parley = order;
    struct play play = play_in(action);
    for (piece_id unit = 0; parley->deed == ACCEPT && unit < play.world->unit_count; unit++)
        if (play.state->units[unit].offered)
            play.state->units[unit].exchanged = true;
    clear_offer(play);
    if (parley->deed == OFFER)
        make_offer(play, parley);
    else
        tell(action, EVERYONE, "exchange", "T44", "%s %s the offer to exchange prisoners.",
             army_name(play.world, action->side), deeds[parley->deed]);
}

const struct verb t2_exchange_verb = {
    "exchange",
    "T44",
    "exchange PRISONER...|accept NUMBER|decline|withdraw: offer to send home prisoners of either "
    "side, or answer",
    read_exchange,
    do_exchange,
};
