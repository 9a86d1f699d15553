/* advice.c: what `check` warns of: a scenario that can be played, but is probably not as its
 * author meant it. */
#include "games/red-poppies/world.h"

#include "common/text.h"

#include <string.h>

enum { DESTROYING_ROLL = 11, BARRAGE_LINES = 2 };

struct adviser {
    const struct setting *setting;
    const struct rp_world *world;
    json_t *warnings;
    const char *where; /* the scenario, or the file if it is the same for all */
};

PRINTF_LIKE(2, 3) static void warn(const struct adviser *adviser, const char *format, ...)
{
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    json_array_append_new(adviser->warnings, json_sprintf("%s: %s", adviser->where, text));
}

static void advise_on_map(const struct adviser *adviser)
{
    for (place_id place = 0; place < RP_HEXES; place++) {
        const struct rp_hex *hex = &adviser->world->map.hexes[place];
        for (enum hex_side side = 0; side < HEX_SIDES; side++) {
            int water = hex->sides[side] & (RP_ROAD_SIDE | RP_STREAM_SIDE | RP_BRIDGE_SIDE);
            if (hex->neighbour[side] > place && water == (RP_ROAD_SIDE | RP_STREAM_SIDE))
                warn(adviser, "The road crosses the stream at %s/%s without a bridge (8.11).",
                     rp_hex_name(place), rp_hex_name(hex->neighbour[side]));
        }
    }
}

static void advise_on_classes(const struct adviser *adviser)
{
    for (int i = 0; i < adviser->world->class_count; i++) {
        const struct rp_class *class = &adviser->world->classes[i];
        for (enum rp_face face = 0; face < RP_FACES; face++)
            if (class->faces[face].cohesion + 1 >= DESTROYING_ROLL)
                warn(adviser,
                     "With cohesion %d, a %s %s is destroyed by any fire that it fails "
                     "against (2.23).",
                     class->faces[face].cohesion, rp_face_names[face], class->id);
    }
}

static void advise_on_units(const struct adviser *adviser)
{
    const struct rp_world *world = adviser->world;
    for (piece_id piece = 0; piece < world->unit_count; piece++) {
        const struct rp_unit *unit = &world->units[piece];
        const char *id = name_of(adviser->setting, DOMAIN_PIECE, piece);
        if (unit->detachment->turn > world->turns)
            warn(adviser, "%s arrives after the last turn.", id);
        if (!strpbrk(id, "0123456789"))
            warn(adviser, "The id %s has no digit, and could be mistaken for a word of an order.",
                 id);
    }
}

static void advise_on_batteries(const struct adviser *adviser)
{
    const struct rp_world *world = adviser->world;
    for (int i = 0; i < world->battery_count; i++) {
        const struct rp_battery *battery = &world->batteries[i];
        const char *id = name_of(adviser->setting, DOMAIN_ITEM, i);
        if (battery->turn > world->turns)
            warn(adviser, "%s arrives after the last turn.", id);
        if (battery->mode == RP_TRENCH_SET &&
            !rp_any(rp_both(world->armies[battery->side].area, world->map.terrain[RP_TRENCH])))
            warn(adviser,
                 "%s has a trench set, but no trench in its side's set-up area from "
                 "which to observe (7.21).",
                 id);
    }
}

static bool is_two_lines(struct rp_hexes hexes)
{
    place_id first = rp_next_hex(hexes, NOWHERE);
    bool rows = rp_count(hexes) == BARRAGE_LINES * RP_COLUMNS;
    bool columns = rp_count(hexes) == BARRAGE_LINES * RP_ROWS;
    RP_EACH_HEX (hex, hexes) {
        rows &= rp_row(hex) == rp_row(first) || rp_row(hex) == rp_row(first) + 1;
        columns &= rp_column(hex) <= rp_column(first) + 1;
    }
    return rows || columns;
}

static void advise_on_army(const struct adviser *adviser, side_id side)
{
    const struct rp_army *army = &adviser->world->armies[side];
    const char *name = side_name(adviser->setting->game, side);
    int units = 0;
    for (piece_id piece = 0; piece < adviser->world->unit_count; piece++)
        units += adviser->world->units[piece].side == side;
    if (!units)
        warn(adviser, "The %s side has no units.", name);
    if (rp_any(rp_both(army->bombarded, army->area)))
        warn(adviser, "The %s bombardment falls on that side's own set-up area.", name);
    int turn = 1;
    while (turn <= RP_MAX_TURNS && !rp_any(army->barrage[turn]))
        turn++;
    if (turn <= RP_MAX_TURNS && !is_two_lines(army->barrage[turn]))
        warn(adviser, "The %s barrage is not two whole rows or columns side by side (7.71).", name);
}

static void advise_on_victory(const struct adviser *adviser)
{
    const struct rp_world *world = adviser->world;
    const struct rp_victory *victory = &world->victory;
    bool met = !victory->exit.needed;
    for (int i = 0; i < victory->objective_count; i++) {
        const struct rp_objective *objective = &victory->objectives[i];
        met &= rp_count(rp_both(objective->hexes, world->armies[victory->attacker].area)) >=
               objective->needed;
    }
    if (met)
        warn(adviser, "The attacker controls all that he needs before play begins.");
    int able = 0;
    for (piece_id piece = 0; piece < world->unit_count; piece++)
        able += world->units[piece].side == victory->attacker &&
                world->units[piece].class->types & victory->exit.types;
    if (able < victory->exit.needed)
        warn(adviser, "The attacker must exit %d units, but has only %d that would count.",
             victory->exit.needed, able);
}

void rp_advise(const struct setting *setting, json_t *warnings)
{
    struct adviser adviser = { setting, rp_world(setting), warnings, "counters.json" };
    advise_on_classes(&adviser);
    adviser.where = setting->scenario;
    advise_on_map(&adviser);
    advise_on_units(&adviser);
    advise_on_batteries(&adviser);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        advise_on_army(&adviser, side);
    advise_on_victory(&adviser);
}
