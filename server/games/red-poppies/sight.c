/* sight.c: line of sight (P14-P18).
 * A line is cut into legs: the hexes that it passes through and the hex sides that it runs along.
 * A shape lies inside its hex, so in a leg the segment may be taken for an endless line, and the
 * sign of a cross product settles everything. */
#include "games/red-poppies/sight.h"

#include "common/text.h"

#include <limits.h>
#include <stdlib.h>

enum {
    COLUMN_WIDTH = 24,
    ROW_HEIGHT = 16,
    MAX_LEGS = 2 * (RP_ROWS + RP_COLUMNS),
    BLOCKING_VEILS = 2,
    MURKY_RANGE = 2,
};

enum {
    OBSTACLES = 1 << RP_BUILDING | 1 << RP_WOODS | 1 << RP_HILL | 1 << RP_SUMMIT | 1 << RP_BRIDGE
};

struct vector {
    int x;
    int y;
};

/* Beyond the edge a hex is NOWHERE. */
struct leg {
    int along;
    bool on_side;
    place_id hexes[2]; /* the second only on a side */
};

struct track {
    struct vector start;
    struct vector way;
    bool elevated; /* a summit hex is at either end */
    int count;
    struct leg legs[MAX_LEGS];
};

static struct vector centre_at(int column, int row)
{
    return (struct vector){ COLUMN_WIDTH * column,
                            ROW_HEIGHT * row + (column % 2 ? 0 : ROW_HEIGHT / 2) };
}

static struct vector centre_of(place_id hex)
{
    return centre_at(rp_column(hex), rp_row(hex));
}

/* Positive on one side of the line, negative on the other. */
static int across(const struct track *track, struct vector point)
{
    return track->way.x * (point.y - track->start.y) - track->way.y * (point.x - track->start.x);
}

/* How far along the line. The 3 undoes the squashing of y, so that right angles are true. */
static int along(const struct track *track, struct vector point)
{
    return track->way.x * (point.x - track->start.x) +
           3 * track->way.y * (point.y - track->start.y);
}

/* The neighbour that lies square across the line from a hex on its positive side. */
static place_id hex_opposite_line(const struct track *track, int column, int row)
{
    struct hex hex = { .row = row, .column = column };
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        struct hex next = hex_toward(EVEN_COLUMNS_LOWER, hex, side);
        struct vector centre = centre_at(next.column, next.row);
        if (across(track, centre) < 0 &&
            along(track, centre) == along(track, centre_at(column, row)))
            return rp_hex_at(next.column, next.row);
    }
    return NOWHERE;
}

/* Keeps the legs in order, and a hex of the sheet first in each. */
static void add_leg(struct track *track, struct leg leg)
{
    if (leg.hexes[0] == NOWHERE || (leg.hexes[1] != NOWHERE && leg.hexes[1] < leg.hexes[0]))
        leg = (struct leg){ leg.along, leg.on_side, { leg.hexes[1], leg.hexes[0] } };
    int at = track->count++;
    for (; at && track->legs[at - 1].along > leg.along; at--)
        track->legs[at] = track->legs[at - 1];
    track->legs[at] = leg;
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static void lay_track(struct track *track, const struct rp_map *map, place_id from, place_id to)
{
    struct vector start = centre_of(from);
    struct vector end = centre_of(to);
    struct vector way = { end.x - start.x, end.y - start.y };
    track->start = start;
    track->way = way;
    track->elevated = rp_holds(map, from, RP_SUMMIT) || rp_holds(map, to, RP_SUMMIT);
    track->count = 0;

    /* The line only touches a hex whose centre is this far across it. */
    int touching = ROW_HEIGHT / 2 * (abs(way.y) + greater(abs(way.x), abs(way.y)));
    bool parallel_to_sides = way.y == 0 || abs(way.x) == abs(way.y);
    int length = along(track, end);
    int top = lesser(rp_row(from), rp_row(to)) - 1;
    int bottom = greater(rp_row(from), rp_row(to)) + 1;
    int right = rp_column((place_id)greater(from, to));
    for (int column = rp_column((place_id)lesser(from, to)); column <= right; column++) {
        for (int row = top; row <= bottom; row++) {
            struct vector centre = centre_at(column, row);
            int offset = across(track, centre);
            bool on_side = parallel_to_sides && offset == touching;
            if (!on_side && abs(offset) >= touching)
                continue;
            struct leg leg = { along(track, centre), on_side, { rp_hex_at(column, row), NOWHERE } };
            if (leg.along <= 0 || leg.along >= length)
                continue;
            if (on_side)
                leg.hexes[1] = hex_opposite_line(track, column, row);
            add_leg(track, leg);
        }
    }
}

/* Crossing (P15). */

/* Where the line runs along the edge of something. */
struct graze {
    int first;
    int last;
    bool positive; /* the side on which the thing lies */
    enum rp_cause cause;
    enum rp_terrain terrain;
};

struct grazes {
    int count;
    struct graze items[2 * (RP_MAX_SHAPES + 1)];
};

/* True if the line passes through the shape. If it runs along an edge, that is noted. */
static bool pierces(const struct track *track, place_id hex, const struct rp_shape *shape,
                    struct grazes *grazes)
{
    struct vector centre = centre_of(hex);
    struct graze graze = { INT_MAX, INT_MIN, false, RP_BY_TERRAIN, shape->terrain };
    bool negative = false;
    for (int i = 0; i < shape->corner_count; i++) {
        struct vector corner = { centre.x + shape->corners[i].x, centre.y + shape->corners[i].y };
        int offset = across(track, corner);
        graze.positive |= offset > 0;
        negative |= offset < 0;
        if (offset == 0) {
            graze.first = lesser(graze.first, along(track, corner));
            graze.last = greater(graze.last, along(track, corner));
        }
    }
    if (graze.positive && negative)
        return true;
    if (graze.first < graze.last)
        grazes->items[grazes->count++] = graze;
    return false;
}

/* One of two that lie on both sides of the same stretch of the line, or NULL. */
static const struct graze *pinching(const struct grazes *grazes)
{
    const struct graze *end = grazes->items + grazes->count;
    for (const struct graze *a = grazes->items; a < end; a++)
        for (const struct graze *b = a + 1; b < end; b++)
            if (a->positive != b->positive &&
                greater(a->first, b->first) < lesser(a->last, b->last))
                return a;
    return NULL;
}

static struct rp_hindrance found_in(const struct leg *leg, enum rp_cause cause,
                                    enum rp_terrain terrain)
{
    return (struct rp_hindrance){ cause, terrain, leg->hexes[0], leg->hexes[1] };
}

/* What the leg crosses of the shapes of some `terrains` (a bit for each) and of `fumes`. */
static struct rp_hindrance crossing(const struct rp_map *map, const struct track *track,
                                    const struct leg *leg, unsigned terrains, struct rp_hexes fumes)
{
    struct grazes grazes;
    grazes.count = 0;
    for (int i = 0; i < 2 && leg->hexes[i] != NOWHERE; i++) {
        place_id place = leg->hexes[i];
        const struct rp_hex *hex = &map->hexes[place];
        if (rp_has(fumes, place)) {
            if (!leg->on_side)
                return found_in(leg, RP_BY_FUMES, 0);
            grazes.items[grazes.count++] =
                (struct graze){ INT_MIN, INT_MAX, across(track, centre_of(place)) > 0,
                                RP_BY_FUMES };
        }
        for (const struct rp_shape *shape = hex->shapes; shape < hex->shapes + hex->shape_count;
             shape++)
            if (terrains >> shape->terrain & 1 && pierces(track, place, shape, &grazes))
                return found_in(leg, RP_BY_TERRAIN, shape->terrain);
    }
    const struct graze *pinch = pinching(&grazes);
    return pinch ? found_in(leg, pinch->cause, pinch->terrain) : found_in(leg, RP_BY_NOTHING, 0);
}

/* The three tests. Each is true if it blocks the line. */

static bool block(struct rp_line *line, const char *rule, struct rp_hindrance hindrance)
{
    *line = (struct rp_line){ RP_BLOCKED, rule, 1, { hindrance } };
    return true;
}

static bool meets_obstacle(const struct rp_map *map, const struct track *track,
                           struct rp_line *line)
{
    unsigned obstacles = track->elevated ? 1 << RP_SUMMIT : OBSTACLES;
    for (int i = 0; i < track->count; i++) {
        struct rp_hindrance found = crossing(map, track, &track->legs[i], obstacles, RP_NO_HEXES);
        if (found.cause)
            return block(line, track->elevated ? "6.024" : "6.023", found);
    }
    return false;
}

static bool meets_veils(const struct rp_map *map, const struct track *track,
                        const struct rp_hindrances *hindrances, struct rp_line *line)
{
    unsigned grain = track->elevated ? 0 : 1 << RP_GRAIN;
    for (int i = 0; i < track->count && line->count < BLOCKING_VEILS; i++) {
        const struct leg *leg = &track->legs[i];
        struct rp_hindrance found = hindrances->murk
                                        ? found_in(leg, RP_BY_MURK, 0)
                                        : crossing(map, track, leg, grain, hindrances->fumes);
        if (found.cause) {
            line->crossed[line->count++] = found;
            line->sight = line->count == BLOCKING_VEILS ? RP_BLOCKED : RP_CONCEALED;
            line->rule = "6.025";
        }
    }
    return line->sight == RP_BLOCKED;
}

static bool meets_mask(const struct track *track, struct rp_hexes masks, struct rp_line *line)
{
    for (int i = 0; i < track->count && !track->elevated; i++) {
        const struct leg *leg = &track->legs[i];
        if (rp_has(masks, leg->hexes[0]) && (!leg->on_side || rp_has(masks, leg->hexes[1])))
            return block(line, "6.022", found_in(leg, RP_BY_INFANTRY, 0));
    }
    return false;
}

struct rp_line rp_trace(const struct rp_map *map, const struct rp_hindrances *hindrances,
                        place_id from, place_id to)
{
    struct rp_line line = { RP_CLEAR, "6.021" };
    struct track track;
    lay_track(&track, map, from, to);
    if (!meets_obstacle(map, &track, &line) && !meets_veils(map, &track, hindrances, &line))
        meets_mask(&track, hindrances->masks, &line);
    return line;
}

void rp_survey(struct rp_map *map)
{
    static const struct rp_hindrances none;
    for (place_id from = 0; from < RP_HEXES; from++) {
        for (place_id to = from; to < RP_HEXES; to++) {
            enum rp_sight sight = rp_trace(map, &none, from, to).sight;
            if (sight != RP_BLOCKED) {
                rp_add(&map->in_view[from], to);
                rp_add(&map->in_view[to], from);
            }
            if (sight == RP_CONCEALED) {
                rp_add(&map->through_grain[from], to);
                rp_add(&map->through_grain[to], from);
            }
        }
    }
}

enum rp_sight rp_sight(const struct rp_map *map, const struct rp_hindrances *hindrances,
                       place_id from, place_id to)
{
    if (!rp_has(map->in_view[from], to) || (hindrances->murk && rp_range(from, to) > MURKY_RANGE))
        return RP_BLOCKED;
    struct rp_line line = { rp_has(map->through_grain[from], to) ? RP_CONCEALED : RP_CLEAR };
    bool veiled = hindrances->murk || rp_any(hindrances->fumes);
    if (!veiled && !rp_any(hindrances->masks))
        return line.sight;
    struct track track;
    lay_track(&track, map, from, to);
    if (!veiled || !meets_veils(map, &track, hindrances, &line))
        meets_mask(&track, hindrances->masks, &line);
    return line.sight;
}

struct rp_hexes rp_seen_from(const struct rp_map *map, const struct rp_hindrances *hindrances,
                             place_id from)
{
    struct rp_hexes seen = RP_NO_HEXES;
    RP_EACH_HEX (to, map->in_view[from])
        if (rp_sight(map, hindrances, from, to) != RP_BLOCKED)
            rp_add(&seen, to);
    return seen;
}

/* Saying why. */

static void append_hindrance(char text[MESSAGE_SIZE], const struct rp_hindrance *hindrance)
{
    static const char *const causes[] = {
        [RP_BY_FUMES] = "smoke or gas",
        [RP_BY_MURK] = "darkness or precipitation",
        [RP_BY_INFANTRY] = "friendly infantry",
    };
    if (hindrance->cause == RP_BY_TERRAIN)
        text_append(text, MESSAGE_SIZE, "%s%s", hindrance->terrain == RP_GRAIN ? "" : "the ",
                    rp_terrain_names[hindrance->terrain]);
    else
        text_append(text, MESSAGE_SIZE, "%s", causes[hindrance->cause]);
    if (hindrance->beside != NOWHERE)
        text_append(text, MESSAGE_SIZE, " along %s/%s", rp_hex_name(hindrance->hex),
                    rp_hex_name(hindrance->beside));
    else if (hindrance->hex != NOWHERE)
        text_append(text, MESSAGE_SIZE, " in %s", rp_hex_name(hindrance->hex));
}

const char *rp_line_text(const struct rp_line *line, char text[MESSAGE_SIZE])
{
    static const char *const openings[] = { "clear", "concealed by ", "blocked by " };
    text_format(text, MESSAGE_SIZE, "%s", openings[line->sight]);
    if (line->count == BLOCKING_VEILS && line->crossed[0].cause == RP_BY_MURK) {
        text_append(text, MESSAGE_SIZE, "darkness or precipitation beyond %d hexes", MURKY_RANGE);
        return text;
    }
    for (int i = 0; i < line->count; i++) {
        text_append(text, MESSAGE_SIZE, "%s", i ? " and then " : "");
        append_hindrance(text, &line->crossed[i]);
    }
    return text;
}
