/* staff_bearings.c: how far a square is from where the staff wants a unit to be. */
#include "games/tactics-ii/staff.h"

enum { VOYAGE_COST = 6 }; /* a voyage is free, but docks get crowded and ports are lost */

static bool is_goal(const struct appraisal *a, piece_id unit)
{
    if (a->p.state->units[unit].prisoner)
        return side_of(a->p.world, unit) == a->side;
    return is_quarry(a, unit) ||
           (is_enemy_on_map(a, unit) && city_at(a, place_of(a, unit)) != NO_CITY);
}

void t2_find_front(struct bearings *bearings, const struct appraisal *a, enum gait gait)
{
    place_id goals[MAX_UNITS];
    size_t count = 0;
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        if (place_of(a, unit) != NOWHERE && is_goal(a, unit))
            goals[count++] = place_of(a, unit);
    t2_take_bearings(bearings, a->maps->in[gait], goals, count);
}

void t2_find_ports(struct appraisal *a)
{
    const struct world *world = a->p.world;
    for (int city = 0; city < world->city_count; city++)
        if (world->cities[city].is_port && a->survey.friendly_city[city])
            a->ports[a->port_count++] = city;
    for (enum gait gait = 0; gait < GAITS; gait++) {
        for (int city = 0; city < world->city_count; city++) {
            const int16_t *to_go = a->maps->to_city[gait][city].to_go;
            int least = FAR;
            for (size_t i = 0; i < a->port_count; i++)
                least = smaller_of(least, to_go[world->cities[a->ports[i]].squares[0]]);
            a->from_port[gait][city] = least;
        }
    }
}

int t2_way_to_port(const struct appraisal *a, piece_id unit, place_id place)
{
    const struct bearings *to_city = a->maps->to_city[gait_of(a->p.world, unit)];
    int least = FAR;
    for (size_t i = 0; i < a->port_count; i++)
        least = smaller_of(least, to_city[a->ports[i]].to_go[place]);
    return least;
}

int t2_way_to_city(const struct appraisal *a, piece_id unit, place_id place, int to_port, int city)
{
    enum gait gait = gait_of(a->p.world, unit);
    int ashore = a->from_port[gait][city];
    if (kind_of(a->p.world, unit) == AMPHIBIOUS)
        ashore = smaller_of(ashore, a->maps->from_beach[city]);
    return smaller_of(a->maps->to_city[gait][city].to_go[place], to_port + VOYAGE_COST + ashore);
}
