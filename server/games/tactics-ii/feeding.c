/* feeding.c: judging who is out of supply (T52), and the choice of the divisions that a beach feeds
 * (T53, F6). Only visible divisions are chosen among, or the question would betray the others. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "games/tactics-ii/supply.h"

struct ration {
    piece_id unit;
    int16_t beach;
};

struct quartermaster {
    struct survey survey;
    struct supply supply;
    piece_id unit; /* once it has been read */
};

static void take_stock(struct quartermaster *q, struct position p, side_id side)
{
    t2_survey(&q->survey, p, side, VISIBLE_ONLY);
    t2_trace_supply(&q->supply, p, side);
}

static int room_at(struct position p, int beach)
{
    int room = DIVISIONS_TO_A_BEACH;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        room -= p.state->units[unit].fed_by == beach;
    return room;
}

static bool could_be_fed(const struct quartermaster *q, piece_id unit, int beach)
{
    return q->survey.p.state->units[unit].unsupplied &&
           has_beach(q->supply.of[unit].beaches, beach) && room_at(q->survey.p, beach) > 0;
}

static bool is_in_contact(struct position p, piece_id unit)
{
    const struct unit *units = p.state->units;
    for (piece_id other = 0; is_effective(&units[unit]) && other < p.world->unit_count; other++)
        if (side_of(p.world, other) != side_of(p.world, unit) && is_effective(&units[other]) &&
            are_neighbours(&units[unit], &units[other]))
            return true;
    return false;
}

/* For battle, it matters only to those that might fight. */
static bool has_claim(const struct quartermaster *q, piece_id unit, int beach)
{
    struct position p = q->survey.p;
    return could_be_fed(q, unit, beach) && !p.state->units[unit].hidden &&
           (!p.state->for_battle || is_in_contact(p, unit));
}

static bool is_contested(const struct quartermaster *q)
{
    struct position p = q->survey.p;
    for (int beach = 0; beach < p.world->beach_count; beach++) {
        int claims = 0;
        for (piece_id unit = 0; unit < p.world->unit_count; unit++)
            claims += has_claim(q, unit, beach);
        if (claims && claims > room_at(p, beach))
            return true;
    }
    return false;
}

bool t2_is_beach_contested(struct position p)
{
    struct quartermaster q;
    take_stock(&q, p, p.state->feeder);
    return is_contested(&q);
}

static int distance_to_beach(const struct world *world, place_id from, int beach)
{
    int nearest = COLUMNS;
    for (place_id place = 0; place < SQUARES; place++)
        if (world->ground[place].beach == beach && distance_between(from, place) < nearest)
            nearest = distance_between(from, place);
    return nearest;
}

/* The visible before the hidden; then those in contact, armor, and the nearest. Above zero. */
static int need(struct position p, struct ration ration)
{
    const struct unit *u = &p.state->units[ration.unit];
    int rank = 4 * !u->hidden + 2 * is_in_contact(p, ration.unit) +
               (kind_of(p.world, ration.unit) == ARMOR);
    return (rank + 1) * (COLUMNS + 1) - distance_to_beach(p.world, u->at, ration.beach);
}

/* Its unit is NO_PIECE if no beach can feed another. */
static struct ration neediest(const struct quartermaster *q)
{
    struct position p = q->survey.p;
    struct ration best = { NO_PIECE, NO_BEACH };
    int most = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        for (int16_t beach = 0; q->supply.of[unit].beaches && beach < p.world->beach_count;
             beach++) {
            struct ration ration = { unit, beach };
            if (could_be_fed(q, unit, beach) && need(p, ration) > most) {
                most = need(p, ration);
                best = ration;
            }
        }
    }
    return best;
}

static void feed(struct state *state, struct ration ration)
{
    state->units[ration.unit].unsupplied = false;
    state->units[ration.unit].fed_by = ration.beach;
}

/* `state` is the quartermaster's own, open to change. */
static void mark_the_hungry(const struct quartermaster *q, struct state *state)
{
    const struct world *world = q->survey.p.world;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        const struct line *line = &q->supply.of[unit];
        if (side_of(world, unit) == q->survey.side && state->units[unit].fed_by == NO_BEACH)
            state->units[unit].unsupplied =
                !line->from_city && (is_division(world, unit) || !line->beaches);
    }
}

static void feed_the_rest(const struct quartermaster *q, struct state *state)
{
    for (struct ration ration; (ration = neediest(q)).unit != NO_PIECE;)
        feed(state, ration);
    for (piece_id unit = 0; unit < q->survey.p.world->unit_count; unit++)
        if (side_of(q->survey.p.world, unit) == q->survey.side)
            state->units[unit].fed_by = NO_BEACH;
}

void t2_foresee_supply(const struct world *world, struct state *state)
{
    for (side_id side = 0; world->with.supply && side < SIDE_COUNT; side++) {
        struct quartermaster q;
        take_stock(&q, (struct position){ world, state }, side);
        mark_the_hungry(&q, state);
        feed_the_rest(&q, state);
    }
}

/* Goes on with one side's judgement, and then the next's. False if a question remains. */
static bool judge(struct play play, side_id side, bool afresh)
{
    struct state *state = play.state;
    struct quartermaster q;
    take_stock(&q, position_of(play), side);
    if (afresh)
        mark_the_hungry(&q, state);
    if (is_contested(&q)) {
        state->phase = FEEDING;
        state->feeder = side;
        return false;
    }
    feed_the_rest(&q, state);
    state->feeder = NO_SIDE;
    return !state->for_battle || side != state->active || !play.world->with.supply ||
           judge(play, other_side(side), true);
}

bool t2_judge_supply(struct play play, bool for_battle)
{
    play.state->for_battle = for_battle;
    return !play.world->with.supply || judge(play, play.state->active, true);
}

/* How many beaches it has a claim on, and the last of them. */
static int count_claims(const struct quartermaster *q, piece_id unit, int16_t *last)
{
    int count = 0;
    for (int16_t beach = 0; beach < q->survey.p.world->beach_count; beach++) {
        if (has_claim(q, unit, beach)) {
            count++;
            *last = beach;
        }
    }
    return count;
}

static bool has_any_claim(const struct quartermaster *q, piece_id unit)
{
    int16_t unused;
    return count_claims(q, unit, &unused) > 0;
}

static bool may_be_fed(const void *context, piece_id unit, struct verdict *why)
{
    const struct quartermaster *q = context;
    return t2_is_own(&q->survey, unit, why) &&
           (has_any_claim(q, unit) || refuse(why, "T53",
                                             "%s is not one of the visible divisions that need a "
                                             "beach now, and can trace to one with room.",
                                             unit_name(q->survey.p.world, unit)));
}

static bool may_feed_from(const void *context, int16_t beach, struct verdict *why)
{
    const struct quartermaster *q = context;
    const struct world *world = q->survey.p.world;
    return has_claim(q, q->unit, beach) ||
           refuse(why, "T53", "The beach at %s is closed or full, or %s cannot trace to it.",
                  beach_name(world, beach), unit_name(world, q->unit));
}

static bool read_feed(struct reader *reader, const struct scene *known, void *order)
{
    struct ration *ration = order;
    struct quartermaster q;
    take_stock(&q, position_in(known), known->side);
    if (!t2_take_unit(reader, &q, may_be_fed, &ration->unit))
        return false;
    q.unit = ration->unit;
    const struct choice beach = { "a square of a beach", may_feed_from, &q };
    return (take_name(reader, DOMAIN_BORDER, &beach, &ration->beach) ||
            count_claims(&q, ration->unit, &ration->beach) == 1) &&
           at_end(reader);
}

static void do_feed(struct action *action, const void *order)
{
    const struct ration *ration = order;
    struct play play = play_in(action);
    feed(play.state, *ration);
    event_locate(tell(action, EVERYONE, "supply", "T53", "The beach at %s feeds %s.",
                      beach_name(play.world, ration->beach), unit_name(play.world, ration->unit)),
                 ration->unit, play.state->units[ration->unit].at);
    if (judge(play, action->side, false))
        t2_after_supply(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    const struct state *state = known->state;
    text_format(
        text, PROMPT_SIZE,
        "Turn %d, before %s %s: a beach supplies only two divisions. Choose each with 'feed'.",
        state->header.turn, side_title(known->setting->game, state->active),
        state->for_battle ? "attacks" : "moves");
}

static void feed_the_neediest(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct quartermaster q;
    take_stock(&q, p, known->side);
    struct ration ration = neediest(&q);
    text_format(order, ORDER_SIZE, "feed %s %s", unit_name(p.world, ration.unit),
                beach_name(p.world, ration.beach));
}

static bool is_claimant(const struct scene *known, piece_id unit)
{
    struct quartermaster q;
    if (!position_in(known).state->units[unit].unsupplied)
        return false;
    take_stock(&q, position_in(known), known->side);
    return has_any_claim(&q, unit);
}

static const struct verb feed_verb = {
    "feed",
    "T53",
    "feed UNIT [BEACH]: supply a division from an open beach; if it reaches two, name a square of "
    "one",
    read_feed,
    do_feed,
};
static const struct verb *const verbs[] = { &feed_verb, NULL };

const struct decision t2_feeding_decision = {
    "feeding",
    "T53",
    verbs,
    prompt,
    feed_the_neediest,
    NULL,
    TO_LOWEST,
    is_claimant,
    &plain_standing,
    .by_default = "feed those in battle, armor first, then the nearest",
};
