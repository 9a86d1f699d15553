/* load_front.c: the ground as a scenario divides it: which side each hex begins with (M3), the
 * frame's hard edges (M42) and the way in from outside them (M51). */
#include "games/operation-michael/load.h"

/* A search outwards from some hexes, over the whole sheet. */
struct ripple {
    int count;
    place_id queue[HEXES];
    place_id source[HEXES]; /* the nearest, and of those the first to be dropped */
    int16_t rings[HEXES];   /* 1 at a source; 0 where the search has not come */
};

static void reach(struct ripple *ripple, place_id place, place_id source, int rings)
{
    if (place == NOWHERE || ripple->rings[place])
        return;
    ripple->queue[ripple->count++] = place;
    ripple->source[place] = source;
    ripple->rings[place] = (int16_t)rings;
}

static void drop(struct ripple *ripple, place_id place)
{
    reach(ripple, place, place, 1);
}

static void spread(const struct world *world, struct ripple *ripple)
{
    for (int i = 0; i < ripple->count && ripple->count < HEXES; i++) {
        place_id place = ripple->queue[i];
        for (enum hex_side side = 0; side < HEX_SIDES; side++)
            reach(ripple, world->ground[place].next[side], ripple->source[place],
                  ripple->rings[place] + 1);
    }
}

static void give_to_nearest_unit(struct world *world)
{
    struct ripple ripple = { 0 };
    /* The Germans go first, and so win ties. */
    for (side_id side = GERMAN; side < SIDE_COUNT; side++) {
        for (piece_id unit = 0; unit < world->unit_count; unit++) {
            const struct counter *counter = &world->counters[unit];
            if (counter->side == side && stands_at_start(counter) &&
                world->ground[counter->start.hex].in_play) {
                world->ground[counter->start.hex].home = side;
                drop(&ripple, counter->start.hex);
            }
        }
    }
    spread(world, &ripple);
    for (int i = 0; i < ripple.count; i++) {
        place_id place = ripple.queue[i];
        world->ground[place].home = world->ground[ripple.source[place]].home;
    }
}

static void cut_to_frame(struct world *world)
{
    struct ripple ripple = { 0 };
    for (place_id place = 0; place < HEXES; place++)
        if (world->ground[place].in_play)
            drop(&ripple, place);
    spread(world, &ripple);
    for (place_id place = 0; place < HEXES; place++) {
        for (enum hex_side side = 0; side < HEX_SIDES; side++) {
            place_id *next = &world->ground[place].next[side];
            if (*next != NOWHERE && !world->ground[*next].in_play &&
                ripple.rings[*next] >= ripple.rings[place])
                *next = NOWHERE;
        }
    }
}

static void mark_edges(struct world *world)
{
    int west = COLUMNS;
    int east = 1;
    for (place_id place = 0; place < HEXES; place++) {
        if (!world->ground[place].in_play)
            continue;
        east = column_of(world, place);
        west = east < west ? east : west;
    }
    for (place_id place = 0; place < HEXES; place++) {
        struct ground *ground = &world->ground[place];
        if (ground->in_play)
            ground->edges = (uint8_t)((ground->next[HEX_N] == NOWHERE ? NORTH_EDGE : 0) |
                                      (ground->next[HEX_S] == NOWHERE ? SOUTH_EDGE : 0) |
                                      (ground->hex.column == west ? WEST_EDGE : 0) |
                                      (ground->hex.column == east ? EAST_EDGE : 0));
    }
}

bool om_load_front(struct loader *loader)
{
    enum { BY_MAP, BY_NEAREST_UNIT };
    static const char *const fronts[] = { "map", "nearest-unit", NULL };
    struct datum front = om_scenario_part(loader, "front");
    int choice = BY_MAP;
    if (datum_is_given(front) && !datum_choice(front, fronts, &choice))
        return false;
    if (choice == BY_NEAREST_UNIT)
        give_to_nearest_unit(loader->world);
    cut_to_frame(loader->world);
    mark_edges(loader->world);
    return true;
}
