/* hexes.h: the sheet of 99 hexes that every scenario uses (3.01), and sets of its hexes.
 * A hex's number rises with its name: A01 is 0, A02 is 1, B01 is 11. */
#pragma once

#include "common/hex.h"
#include "engine/ids.h"

#include <stdbool.h>
#include <stddef.h>

enum { RP_COLUMNS = 9, RP_ROWS = 11, RP_HEXES = RP_COLUMNS * RP_ROWS };

enum rp_edge { RP_NORTH, RP_EAST, RP_SOUTH, RP_WEST, RP_EDGES };

extern const char *const rp_edge_names[RP_EDGES + 1]; /* ends with NULL */

/* Rows and columns count from 1. NOWHERE if it is off the sheet. */
static inline place_id rp_hex_at(int column, int row)
{
    bool on_sheet = column >= 1 && column <= RP_COLUMNS && row >= 1 && row <= RP_ROWS;
    return (place_id)(on_sheet ? (column - 1) * RP_ROWS + row - 1 : NOWHERE);
}

static inline int rp_column(place_id hex)
{
    return hex / RP_ROWS + 1;
}

static inline int rp_row(place_id hex)
{
    return hex % RP_ROWS + 1;
}

const char *rp_hex_name(place_id hex);

/* NOWHERE beyond the edge. The order of `enum hex_side` is that of the scatter die (7.17). */
place_id rp_toward(place_id hex, enum hex_side side);
/* HEX_SIDES if they are not neighbours. */
enum hex_side rp_side_between(place_id from, place_id to);
int rp_range(place_id from, place_id to); /* 6.031 */
bool rp_on_edge(place_id hex, enum rp_edge edge);

/* A set of hexes, passed by value. */
struct rp_hexes {
    uint64_t bits[2];
};

#define RP_NO_HEXES ((struct rp_hexes){ { 0, 0 } })

/* False for NOWHERE. */
static inline bool rp_has(struct rp_hexes set, place_id hex)
{
    return hex >= 0 && (hex < 64 ? set.bits[0] >> hex : set.bits[1] >> (hex - 64)) & 1;
}

/* Adds nothing for NOWHERE. */
static inline void rp_add(struct rp_hexes *set, place_id hex)
{
    if (hex >= 0)
        set->bits[hex / 64] |= (uint64_t)1 << hex % 64;
}

static inline struct rp_hexes rp_either(struct rp_hexes a, struct rp_hexes b)
{
    return (struct rp_hexes){ { a.bits[0] | b.bits[0], a.bits[1] | b.bits[1] } };
}

static inline struct rp_hexes rp_both(struct rp_hexes a, struct rp_hexes b)
{
    return (struct rp_hexes){ { a.bits[0] & b.bits[0], a.bits[1] & b.bits[1] } };
}

static inline struct rp_hexes rp_without(struct rp_hexes a, struct rp_hexes b)
{
    return (struct rp_hexes){ { a.bits[0] & ~b.bits[0], a.bits[1] & ~b.bits[1] } };
}

static inline bool rp_any(struct rp_hexes set)
{
    return set.bits[0] || set.bits[1];
}

static inline int rp_count(struct rp_hexes set)
{
    return __builtin_popcountll(set.bits[0]) + __builtin_popcountll(set.bits[1]);
}

/* The set's lowest hex above `after`, which may be NOWHERE; NOWHERE if there is none. */
place_id rp_next_hex(struct rp_hexes set, place_id after);

/* Declares `hex`. */
#define RP_EACH_HEX(hex, set) \
    for (place_id hex = rp_next_hex(set, NOWHERE); (hex) != NOWHERE; (hex) = rp_next_hex(set, hex))

/* Adds "A05-I05, E07" or the like to `text`: the set, in the form that scenarios use. */
void rp_append_hexes(char *text, size_t size, struct rp_hexes set);
