/* staff_bearings.c: how far every square is from where the staff wants a unit to be. */
#include "games/tactics-ii/staff.h"

static bool is_goal(const struct appraisal *a, piece_id unit, enum goal goal, place_id place)
{
    int city = city_at(a, place);
    piece_id occupant = (piece_id)a->survey.occupant[place];
    if (goal == ITS_POST)
        return city == a->posts[unit].city;
    if (goal == REFITTING)
        return a->p.world->ground[place].in_centre[a->side];
    if (goal == HOME)
        return city != NO_CITY && is_home_city(a, city);
    return occupant != NO_PIECE &&
           (is_quarry(a, occupant) || (city != NO_CITY && is_enemy_on_map(a, occupant)));
}

/* Spreads outward from the goals. A square is in the ring at most once. */
void t2_find_bearings(struct bearings *bearings, const struct appraisal *a, piece_id unit,
                      enum goal goal)
{
    const struct world *world = a->p.world;
    int16_t *to_go = bearings->to_go;
    place_id ring[SQUARES];
    bool in_ring[SQUARES];
    size_t added = 0;
    for (place_id place = 0; place < SQUARES; place++) {
        in_ring[place] = is_goal(a, unit, goal, place);
        to_go[place] = in_ring[place] ? 0 : FAR;
        if (in_ring[place])
            ring[added++] = place;
    }
    for (size_t taken = 0; taken < added; taken++) {
        place_id to = ring[taken % SQUARES];
        in_ring[to] = false;
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id from = world->ground[to].next[direction];
            if (from == NOWHERE || to_go[from] <= to_go[to] + ROAD_COST)
                continue;
            int cost = to_go[to] + t2_step_cost(world, from, turned(direction, DIRECTIONS / 2));
            if (cost >= to_go[from] || !t2_may_enter(world, unit, from, NULL))
                continue;
            to_go[from] = (int16_t)cost;
            if (!in_ring[from])
                ring[added++ % SQUARES] = from;
            in_ring[from] = true;
        }
    }
}
