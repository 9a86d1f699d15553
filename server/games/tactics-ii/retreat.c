/* retreat.c: going back two squares (T25, T34). The winner routes each loser, choosing as if no
 * unit of either side were hidden. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/preview.h"
#include "games/tactics-ii/battle.h"

struct retreat {
    piece_id unit;
    place_id via;
    place_id to;
};

/* Every way that any loser could go. */
struct retreats {
    struct survey survey; /* the losers' */
    size_t count;
    struct retreat all[MAX_COMBATANTS * DIRECTIONS * DIRECTIONS];
    struct retreat chosen; /* as read so far */
};

static struct force losers_in(struct position p)
{
    struct force losers = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count && losers.count < MAX_COMBATANTS; unit++)
        if (p.state->units[unit].retreating)
            losers.units[losers.count++] = unit;
    return losers;
}

side_id t2_side_routing_retreat(struct position p)
{
    return other_side(side_of(p.world, losers_in(p).units[0]));
}

static bool may_retreat_into(const struct survey *survey, piece_id unit, place_id place,
                             struct verdict *why)
{
    return t2_may_occupy(survey, unit, place, why) &&
           (!(survey->threat[place] & CONTROLLED) ||
            refuse(why, "T25", "%s cannot retreat into %s, which its enemy controls.",
                   unit_name(survey->p.world, unit), place_name(survey->p.world, place)));
}

static void add_retreats_via(struct retreats *retreats, piece_id unit, place_id via)
{
    struct position p = retreats->survey.p;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id to = p.world->ground[via].next[direction];
        if (to != NOWHERE && distance_between(p.state->units[unit].at, to) == 2 &&
            may_retreat_into(&retreats->survey, unit, to, NULL))
            retreats->all[retreats->count++] = (struct retreat){ unit, via, to };
    }
}

static void find_retreats(struct retreats *retreats, struct position p)
{
    struct force losers = losers_in(p);
    t2_survey(&retreats->survey, p, side_of(p.world, losers.units[0]), VISIBLE_ONLY);
    retreats->count = 0;
    for (size_t i = 0; i < losers.count; i++) {
        piece_id unit = losers.units[i];
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id via = p.world->ground[p.state->units[unit].at].next[direction];
            if (via != NOWHERE && may_retreat_into(&retreats->survey, unit, via, NULL))
                add_retreats_via(retreats, unit, via);
        }
    }
}

static int city_squares_entered(const struct retreats *retreats, const struct retreat *retreat)
{
    return t2_threatens_city(&retreats->survey, retreat->unit, retreat->via) +
           t2_threatens_city(&retreats->survey, retreat->unit, retreat->to);
}

/* Out of the winner's cities, then far from the loser's capital, then the lowest row and column. */
static bool suits_winner_better(const struct retreats *retreats, const struct retreat *a,
                                const struct retreat *b)
{
    place_id capital = retreats->survey.p.world->capital[retreats->survey.side];
    int intrudes = city_squares_entered(retreats, a) - city_squares_entered(retreats, b);
    int farther = distance_between(a->to, capital) - distance_between(b->to, capital);
    if (intrudes || farther)
        return intrudes ? intrudes < 0 : farther > 0;
    return a->to != b->to ? a->to < b->to : a->via < b->via;
}

/* The winner's best that agrees with `wanted`, in which NOWHERE stands for any square; or NULL. */
static const struct retreat *matching(const struct retreats *retreats, struct retreat wanted)
{
    const struct retreat *best = NULL;
    for (size_t i = 0; i < retreats->count; i++) {
        const struct retreat *retreat = &retreats->all[i];
        if (retreat->unit == wanted.unit && (wanted.via == NOWHERE || retreat->via == wanted.via) &&
            (wanted.to == NOWHERE || retreat->to == wanted.to) &&
            (!best || suits_winner_better(retreats, retreat, best)))
            best = retreat;
    }
    return best;
}

bool t2_is_retreat_possible(struct position p)
{
    struct retreats retreats;
    if (!losers_in(p).count)
        return false;
    find_retreats(&retreats, p);
    return retreats.count > 0;
}

/* Those with no route wait for the others, and are lost once no other can go. */
static void continue_retreat(struct play play)
{
    if (t2_is_retreat_possible(position_of(play)))
        return;
    struct force losers = losers_in(position_of(play));
    for (size_t i = 0; i < losers.count; i++)
        t2_eliminate(play, losers.units[i], "T25", "for want of a line of retreat");
    t2_begin_advance(play);
}

void t2_begin_retreat(struct play play, const piece_id *losers, size_t count)
{
    play.state->phase = RETREAT;
    for (size_t i = 0; i < count; i++)
        play.state->units[losers[i]].retreating = true;
    continue_retreat(play);
}

static bool may_go_now(const void *context, piece_id unit, struct verdict *why)
{
    const struct retreats *retreats = context;
    const char *name = unit_name(retreats->survey.p.world, unit);
    if (!retreats->survey.p.state->units[unit].retreating)
        return refuse(why, "T25", "%s is not one of the units that must retreat.", name);
    return matching(retreats, (struct retreat){ unit, NOWHERE, NOWHERE }) ||
           refuse(why, "T25", "%s has no route yet, and waits for the others.", name);
}

/* A square next to the loser is taken as the one to pass, and any other as the one to end on. */
static struct retreat with_square(const struct retreats *retreats, place_id place)
{
    struct retreat retreat = retreats->chosen;
    place_id from = retreats->survey.p.state->units[retreat.unit].at;
    if (retreat.via == NOWHERE && distance_between(from, place) == 1)
        retreat.via = place;
    else
        retreat.to = place;
    return retreat;
}

static bool may_go_by(const void *context, place_id place, struct verdict *why)
{
    const struct retreats *retreats = context;
    const struct world *world = retreats->survey.p.world;
    piece_id unit = retreats->chosen.unit;
    if (matching(retreats, with_square(retreats, place)))
        return true;
    return why && may_retreat_into(&retreats->survey, unit, place, why) &&
           refuse(why, "T25", "%s is on no open route of two steps that ends two squares from %s.",
                  place_name(world, place),
                  place_name(world, retreats->survey.p.state->units[unit].at));
}

static bool read_retreat(struct reader *reader, const struct scene *known, void *order)
{
    struct retreats retreats;
    struct retreat *chosen = &retreats.chosen;
    find_retreats(&retreats, position_in(known));
    *chosen = (struct retreat){ NO_PIECE, NOWHERE, NOWHERE };
    if (!t2_take_unit(reader, &retreats, may_go_now, &chosen->unit))
        return false;
    while (chosen->to == NOWHERE) {
        place_id place;
        if (!t2_take_square(reader, &retreats, may_go_by, &place))
            return false;
        *chosen = with_square(&retreats, place);
    }
    *(struct retreat *)order = *matching(&retreats, *chosen);
    return at_end(reader);
}

static void go(struct play play, const struct retreat *retreat)
{
    struct unit *u = &play.state->units[retreat->unit];
    struct event *event =
        tell(play.action, EVERYONE, "retreat", "T25", "%s retreats by %s to %s.",
             unit_name(play.world, retreat->unit), place_name(play.world, retreat->via),
             place_name(play.world, retreat->to));
    event_locate(event, retreat->unit, u->at);
    event_locate(event, retreat->unit, retreat->via);
    event_locate(event, retreat->unit, retreat->to);
    u->retreating = false;
    u->at = retreat->via;
    t2_settle(play);
    u->at = retreat->to;
    t2_settle(play);
}

static void do_retreat(struct action *action, const void *order)
{
    const struct retreat *retreat = order;
    struct play play = play_in(action);
    action->final = true;
    if (t2_is_blocked(play, retreat->via) || t2_is_blocked(play, retreat->to))
        tell(action, EVERYONE, "retreat", "T34", "It blocks the route chosen for %s.",
             unit_name(play.world, retreat->unit));
    else
        go(play, retreat);
    continue_retreat(play);
}

static void preview_retreat(const struct scene *known, const void *order, json_t *preview)
{
    const struct retreat *retreat = order;
    struct position p = position_in(known);
    struct retreats retreats;
    const char *name = unit_name(p.world, retreat->unit);
    const place_id route[] = { p.state->units[retreat->unit].at, retreat->via, retreat->to };
    find_retreats(&retreats, p);
    preview_route(preview, known->setting, route, COUNT(route), 0);
    preview_text(preview, "%s retreats by %s to %s.", name, place_name(p.world, retreat->via),
                 place_name(p.world, retreat->to));
    if (city_squares_entered(&retreats, retreat))
        preview_warning(preview, "T5",
                        "%s enters a city of yours, and takes it if you have no unit there.", name);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE,
                "You won battle %d: 'retreat' each loser two squares, by the route that suits you.",
                p.state->battle);
}

static void drive_from_home(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct retreats retreats;
    find_retreats(&retreats, p);
    const struct retreat *best =
        matching(&retreats, (struct retreat){ retreats.all[0].unit, NOWHERE, NOWHERE });
    text_format(order, ORDER_SIZE, "retreat %s %s", unit_name(p.world, best->unit),
                place_name(p.world, best->to));
}

static bool has_one_route(const struct scene *known)
{
    struct retreats retreats;
    find_retreats(&retreats, position_in(known));
    return retreats.count == 1;
}

static const struct verb retreat_verb = {
    "retreat",
    "T25",
    "retreat UNIT [SQUARE] SQUARE: send a loser two squares back, by way of a square if you name "
    "it",
    read_retreat,
    do_retreat,
    preview_retreat,
};
static const struct verb *const verbs[] = { &retreat_verb, NULL };

const struct decision t2_retreat_decision = {
    "retreat",       "T25",
    verbs,           prompt,
    drive_from_home, has_one_route,
    TO_LOWEST,       t2_is_in_this_battle,
    &plain_standing, .by_default = "drive the losers as far as can be from their capital",
};
