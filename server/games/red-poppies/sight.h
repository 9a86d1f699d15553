/* sight.h: line of sight (6.02, P14-P18), exactly, in whole numbers. Range is not considered.
 * A hex always sees itself and its neighbours clearly. */
#pragma once

#include "games/red-poppies/world.h"

enum rp_sight {
    RP_CLEAR,
    RP_CONCEALED, /* seen, with the -1 on offer (P17) */
    RP_BLOCKED,
};

/* What hinders sight besides the ground. All zero is a clear day and no mask. */
struct rp_hindrances {
    struct rp_hexes fumes; /* smoke and gas */
    bool murk;             /* darkness or precipitation: see rp_is_murky */
    /* The hexes of friendly infantry if the viewer is infantry, and otherwise none (P18). The ends
     * of the line may be among them. */
    struct rp_hexes masks;
};

static inline bool rp_is_murky(const struct rp_world *world, int turn)
{
    return turn <= RP_MAX_TURNS && (world->darkness[turn] || world->precipitation[turn]);
}

/* Mostly a look-up in a table. */
enum rp_sight rp_sight(const struct rp_map *map, const struct rp_hindrances *hindrances,
                       place_id from, place_id to);

/* Every hex to which the line is not blocked, `from` included. */
struct rp_hexes rp_seen_from(const struct rp_map *map, const struct rp_hindrances *hindrances,
                             place_id from);

enum rp_cause { RP_BY_NOTHING, RP_BY_TERRAIN, RP_BY_FUMES, RP_BY_MURK, RP_BY_INFANTRY };

/* Something that a line crosses. */
struct rp_hindrance {
    enum rp_cause cause;
    enum rp_terrain terrain; /* if RP_BY_TERRAIN */
    place_id hex;
    /* Where the line runs along a side of `hex`, the hex across it; otherwise NOWHERE, as it is
     * beyond the edge. */
    place_id beside;
};

/* A line's sight, and why. Obstacles are named before concealment, and that before a mask. */
struct rp_line {
    enum rp_sight sight;
    const char *rule; /* to cite for it */
    /* Nearest first: nothing if clear; two if concealment blocks it; otherwise one. */
    int count;
    struct rp_hindrance crossed[2];
};

struct rp_line rp_trace(const struct rp_map *map, const struct rp_hindrances *hindrances,
                        place_id from, place_id to);

/* Words to follow "the line is": "clear", "concealed by grain in D02", "blocked by the building
 * in C06". Returns `text`. */
const char *rp_line_text(const struct rp_line *line, char text[MESSAGE_SIZE]);

/* For the loader: fills in the map's `in_view` and `through_grain` from its shapes. */
void rp_survey(struct rp_map *map);
