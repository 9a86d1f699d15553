/* landmarks.c: finds what the optional rules need of the map: each side's Replacement Center, the
 * beaches, and how far each square is from a road. */
#include "games/tactics-ii/supply.h"

#include "engine/datum.h"

static void use_first_city_as_centre(struct world *world, side_id side)
{
    for (int city = 0; city < world->city_count; city++) {
        if (world->cities[city].home != side)
            continue;
        for (size_t i = 0; i < world->cities[city].square_count; i++)
            world->ground[world->cities[city].squares[i]].in_centre[side] = true;
        return;
    }
}

/* F8: a city stands in for one that is outside the scenario's frame. */
static bool read_centre(struct world *world, side_id side, struct verdict *why)
{
    const struct setting *setting = world->setting;
    struct datum bivouacs = datum_key(datum_file(setting, "map", why), "bivouacs");
    struct datum squares =
        datum_key(datum_key(bivouacs, side_name(setting->game, side)), "replacement");
    bool in_play = false;
    for (size_t i = 0; i < datum_count(squares); i++) {
        place_id place;
        if (!datum_name(datum_item(squares, i), setting, DOMAIN_PLACE, &place))
            return false;
        world->ground[place].in_centre[side] = world->ground[place].in_play;
        in_play |= world->ground[place].in_play;
    }
    if (!in_play)
        use_first_city_as_centre(world, side);
    return true;
}

static bool is_unclaimed_beach(const struct world *world, place_id place)
{
    return place != NOWHERE && world->ground[place].in_play &&
           world->ground[place].terrain == BEACH && world->ground[place].beach == NO_BEACH;
}

/* A beach is named for its first square, and any other of its squares stands for it. */
static void add_beach(struct world *world, struct names *names, place_id first)
{
    place_id squares[SQUARES] = { first };
    size_t count = 1;
    int16_t beach = world->ground[first].beach = names_add(names, place_name(world, first));
    world->beach_count++;
    for (size_t i = 0; i < count; i++) {
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id next = world->ground[squares[i]].next[direction];
            if (!is_unclaimed_beach(world, next))
                continue;
            world->ground[next].beach = beach;
            names_add_alias(names, place_name(world, next), beach);
            squares[count++] = next;
        }
    }
}

bool t2_load_landmarks(struct world *world, struct setting *setting, struct verdict *why)
{
    for (place_id place = 0; place < SQUARES; place++) {
        if (!is_unclaimed_beach(world, place))
            continue;
        if (world->beach_count < MAX_BEACHES)
            add_beach(world, &setting->names[DOMAIN_BORDER], place);
        else if (world->with.supply || world->with.isolation)
            return reject(why, "map.json: supply and isolation allow %d separate beaches",
                          MAX_BEACHES);
    }
    if (world->with.supply)
        t2_measure_to_roads(world);
    return read_centre(world, RED, why) && read_centre(world, BLUE, why);
}
