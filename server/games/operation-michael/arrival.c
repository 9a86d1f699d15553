/* arrival.c: reinforcements (S5.0), and where they enter if the enemy holds their hex (M7). */
#include "games/operation-michael/rules.h"

#include <limits.h>

static bool arrives_at(struct position p, piece_id unit, place_id entry)
{
    return om_is_due(p, unit) && !p.state->units[unit].lost &&
           p.world->counters[unit].start.hex == entry;
}

/* The nearest hexes that could serve for an entry hex, itself included. */
struct gates {
    int count;
    place_id hexes[HEXES];
};

static void find_gates(struct position p, place_id entry, struct gates *gates)
{
    struct survey survey;
    uint8_t edges = p.world->ground[entry].edges;
    int nearest = INT_MAX;
    om_survey(&survey, p);
    gates->count = 0;
    for (place_id place = 0; place < HEXES; place++) {
        const struct ground *ground = &p.world->ground[place];
        if (!ground->in_play || (edges && !(ground->edges & edges)) ||
            holds_enemy(&survey, place, p.state->active))
            continue;
        int distance = distance_between(p.world, entry, place);
        if (distance < nearest) {
            nearest = distance;
            gates->count = 0;
        }
        if (distance == nearest)
            gates->hexes[gates->count++] = place;
    }
}

static void enter(struct play play, place_id entry, place_id gate)
{
    struct force column = { 0 };
    for (piece_id unit = 0; unit < play.world->first_block; unit++) {
        if (!arrives_at(position_of(play), unit, entry))
            continue;
        play.state->units[unit].due = 0;
        om_put(play, unit, gate);
        force_add(&column, unit);
    }
    /* The schedule is public. */
    event_locate(tell(play.action, EVERYONE, "arrival", entry == gate ? "S5.0" : "M7",
                      "Arriving in %s: %s.", place_name(play.world, gate),
                      om_ids(play.world, &column).text),
                 NO_PIECE, gate);
    play.action->reveals = true;
}

void om_bring_reinforcements(struct play play)
{
    struct position p = position_of(play);
    struct gates gates;
    om_resume(play);
    play.state->target = NOWHERE;
    for (piece_id unit = 0; unit < p.world->first_block; unit++) {
        place_id entry = p.world->counters[unit].start.hex;
        if (!arrives_at(p, unit, entry))
            continue;
        find_gates(p, entry, &gates);
        if (gates.count > 1) {
            play.state->target = entry;
            om_pause(play, ENTRY, p.state->active);
            return;
        }
        if (gates.count)
            enter(play, entry, gates.hexes[0]);
    }
    om_mark_orphans(play, p.state->active);
}

static bool is_gate(const void *context, place_id place, struct verdict *why)
{
    const struct gates *gates = context;
    for (int i = 0; i < gates->count; i++)
        if (gates->hexes[i] == place)
            return true;
    return refuse(why, "M7", "The units enter at a nearest hex of their edge that is free.");
}

static bool read_enter(struct reader *reader, const struct scene *known, void *order)
{
    struct position p = position_in(known);
    struct gates gates;
    find_gates(p, p.state->target, &gates);
    return take_place(reader, &(struct choice){ "a hex", is_gate, &gates }, order) &&
           at_end(reader);
}

static void do_enter(struct action *action, const void *order)
{
    struct play play = play_in(action);
    enter(play, play.state->target, *(const place_id *)order);
    om_bring_reinforcements(play);
    om_fit_masks(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE,
                "The enemy holds the entry hex %s: bring its units on nearby with 'enter HEX'.",
                place_name(p.world, p.state->target));
}

static void take_the_first_gate(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct gates gates;
    find_gates(p, p.state->target, &gates);
    text_format(order, ORDER_SIZE, "enter %s", place_name(p.world, gates.hexes[0]));
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return arrives_at(p, unit, p.state->target);
}

static const struct verb enter_verb = {
    "enter", "M7", "enter HEX: bring the reinforcements on here", read_enter, do_enter,
};
static const struct verb *const verbs[] = { &enter_verb, NULL };

const struct decision om_entry_decision = {
    "entry",
    "M7",
    verbs,
    prompt,
    take_the_first_gate,
    .address = TO_LOWEST,
    .concerns = concerns,
    .standing = &plain_standing,
    .by_default = "the lowest hex number",
};
