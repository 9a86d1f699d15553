/* hexes.c: the sheet's geometry and names. */
#include "games/red-poppies/hexes.h"

#include "common/text.h"

const char *const rp_edge_names[RP_EDGES + 1] = { "north", "east", "south", "west", NULL };

#define COLUMN(c) \
    c "01", c "02", c "03", c "04", c "05", c "06", c "07", c "08", c "09", c "10", c "11"

const char *rp_hex_name(place_id hex)
{
    static const char names[RP_HEXES][sizeof "A01"] = {
        COLUMN("A"), COLUMN("B"), COLUMN("C"), COLUMN("D"), COLUMN("E"),
        COLUMN("F"), COLUMN("G"), COLUMN("H"), COLUMN("I"),
    };
    return names[hex];
}

static struct hex on_grid(place_id hex)
{
    return (struct hex){ .row = rp_row(hex), .column = rp_column(hex) };
}

place_id rp_toward(place_id hex, enum hex_side side)
{
    struct hex next = hex_toward(EVEN_COLUMNS_LOWER, on_grid(hex), side);
    return rp_hex_at(next.column, next.row);
}

enum hex_side rp_side_between(place_id from, place_id to)
{
    return hex_side_between(EVEN_COLUMNS_LOWER, on_grid(from), on_grid(to));
}

int rp_range(place_id from, place_id to)
{
    return hex_distance(EVEN_COLUMNS_LOWER, on_grid(from), on_grid(to));
}

bool rp_on_edge(place_id hex, enum rp_edge edge)
{
    if (edge == RP_NORTH || edge == RP_SOUTH)
        return rp_row(hex) == (edge == RP_NORTH ? 1 : RP_ROWS);
    return rp_column(hex) == (edge == RP_WEST ? 1 : RP_COLUMNS);
}

place_id rp_next_hex(struct rp_hexes set, place_id after)
{
    for (int hex = after + 1; hex < RP_HEXES; hex = (hex / 64 + 1) * 64) {
        uint64_t rest = set.bits[hex / 64] >> hex % 64;
        if (rest)
            return (place_id)(hex + __builtin_ctzll(rest));
    }
    return NOWHERE;
}

static bool has_column(struct rp_hexes set, int column, int top, int bottom)
{
    for (int row = top; row <= bottom; row++)
        if (!rp_has(set, rp_hex_at(column, row)))
            return false;
    return true;
}

/* Takes out of the set a block whose top left corner is `first`, and returns the far corner. */
static place_id take_block(struct rp_hexes *set, place_id first)
{
    int top = rp_row(first);
    int bottom = top;
    int right = rp_column(first);
    while (rp_has(*set, rp_hex_at(right, bottom + 1)))
        bottom++;
    while (has_column(*set, right + 1, top, bottom))
        right++;
    struct rp_hexes block = RP_NO_HEXES;
    for (int column = rp_column(first); column <= right; column++)
        for (int row = top; row <= bottom; row++)
            rp_add(&block, rp_hex_at(column, row));
    *set = rp_without(*set, block);
    return rp_hex_at(right, bottom);
}

void rp_append_hexes(char *text, size_t size, struct rp_hexes set)
{
    for (const char *comma = ""; rp_any(set); comma = ", ") {
        place_id first = rp_next_hex(set, NOWHERE);
        place_id last = take_block(&set, first);
        text_append(text, size, "%s%s", comma, rp_hex_name(first));
        if (last != first)
            text_append(text, size, "-%s", rp_hex_name(last));
    }
}
