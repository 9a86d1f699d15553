/* staff_line.c: where the side that holds draws its line.
 *
 * Each hex leans to one side: to ours if it is an objective or well behind our troops, to the
 * enemy's if he is in it or near it. Each hexside has a price to defend, lower behind a river or in
 * cover. The line is the cheapest cut, so it is unbroken, gives up salients and follows rivers.
 * It is found by letting the enemy's leanings flow into ours until the hexsides are full. Only a
 * band along the front is in dispute: the ground on either side of it just leans on its edge. */
#include "games/operation-michael/staff.h"

#include <string.h>

enum claim { HIS, OURS, DISPUTED };

struct network {
    const struct world *world;
    uint8_t claims[HEXES];
    int band_count;
    place_id band[HEXES];           /* the hexes in dispute. The rest is only for them */
    int leaning[HEXES];             /* above 0 to the enemy */
    int16_t room[HEXES][HEX_SIDES]; /* into the hex, from another of the band */
    int16_t depth[HEXES];           /* hexes from one that leans to us, or FAR if there is no way */
    int count;
    place_id order[HEXES];
};

/* The enemy's attack strength by hex, less stacks with few others near them: a raider is no reason
 * to give up a line. */
static void find_main_body(const struct posts *posts, double body[HEXES])
{
    const double least_support = 0.4; /* of the mean */
    const struct outlook *outlook = posts->outlook;
    double sum = 0;
    om_place_foes(outlook, body);
    for (int i = 0; i < outlook->foe_count; i++)
        sum += posts->menace[outlook->foes[i].place];
    for (int i = 0; i < outlook->foe_count; i++)
        if (posts->menace[outlook->foes[i].place] < least_support * sum / outlook->foe_count)
            body[outlook->foes[i].place] = 0;
}

/* Where our troops began the phase, so that the line stays put while they move. */
static void find_own_troops(const struct outlook *outlook, double defence[HEXES])
{
    struct position p = outlook->p;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (is_ours(outlook, unit) && !om_is_in_train(p, unit))
            defence[om_starting_hex(p, unit)] += face_of(p, unit)->defence;
}

static void measure_from(const struct outlook *outlook, const double troops[HEXES], int limit,
                         struct cost_field *reach)
{
    om_clear_field(reach);
    EACH_HEX_IN_PLAY(place, outlook)
    if (troops[place] > 0)
        om_add_source(reach, place, 0);
    om_flood_field(outlook->p.world, limit, reach);
}

/* Fans the enemy's strength out from each stack, back to his own end of the map. */
static void trace_wakes(const struct outlook *outlook, double wakes[HEXES])
{
    bool eastward = outlook->side == ALLIED;
    for (int i = 0; i < outlook->hex_count; i++) {
        place_id place = outlook->hexes[eastward ? i : outlook->hex_count - 1 - i];
        const place_id *next = outlook->p.world->ground[place].next;
        place_id upper = next[eastward ? HEX_NE : HEX_NW];
        place_id lower = next[eastward ? HEX_SE : HEX_SW];
        if (upper != NOWHERE)
            wakes[upper] += wakes[place] / 2;
        if (lower != NOWHERE)
            wakes[lower] += wakes[place] / 2;
    }
}

/* In HALVES. An army that is outmatched gives ground early, as long as there is ground to give. */
static double stand_off_for(const struct outlook *outlook)
{
    const double at_the_least = 2;
    const double if_outmatched = 5;
    return at_the_least + if_outmatched * outlook->yielding;
}

static void set_leanings(const struct posts *posts, struct network *network)
{
    const double most_for_ground = 4;
    const double most_against = 12;
    const double per_victory_point = 50;
    const double per_own_point = 4;
    const double per_enemy_point = 10;
    const double if_unmanned = 5;
    const double per_point_of_wake = 1;
    const struct outlook *outlook = posts->outlook;
    struct position p = outlook->p;
    double own[HEXES] = { 0 };
    double body[HEXES];
    double wakes[HEXES];
    struct cost_field ours;
    struct cost_field his;
    find_own_troops(outlook, own);
    find_main_body(posts, body);
    double stand_off = stand_off_for(outlook);
    memcpy(wakes, body, sizeof wakes);
    trace_wakes(outlook, wakes);
    measure_from(outlook, own, ENEMY_MARCH / 2, &ours);
    measure_from(outlook, body, (int)stand_off + ENEMY_MARCH, &his);
    network->band_count = 0;
    EACH_HEX_IN_PLAY(place, outlook)
    {
        const struct ground *ground = &p.world->ground[place];
        double lead = stand_off + (ours.cost[place] == FAR ? if_unmanned : ours.cost[place] / 2.0) -
                      his.cost[place];
        double leaning = greater(-most_for_ground, lesser(most_against, lead)) +
                         lesser(per_point_of_wake * wakes[place], 2 * most_against) +
                         per_enemy_point * body[place] - per_own_point * own[place];
        if (ground->home != outlook->side)
            leaning = greater(leaning, most_for_ground);
        if (controller(p, place) == outlook->side)
            leaning -= per_victory_point * ground->points;
        network->leaning[place] = (int)leaning;
        if (leaning < 0)
            network->claims[place] = his.cost[place] == FAR ? OURS : DISPUTED;
        else
            network->claims[place] =
                ours.cost[place] == FAR && leaning >= most_for_ground ? HIS : DISPUTED;
        if (network->claims[place] == DISPUTED)
            network->band[network->band_count++] = place;
    }
}

/* Of defending the hex against the neighbour that lies across that water. */
static int price_of(const struct outlook *outlook, place_id place, enum water water)
{
    const double in_any_ground = 4;
    const double in_the_open = 24;
    const struct world *world = outlook->p.world;
    return (int)(in_any_ground + in_the_open / (world->ground[place].defence[outlook->side] *
                                                (world->waters[water].halves_attack ? 2 : 1)));
}

static void set_prices(const struct outlook *outlook, struct network *network)
{
    for (int i = 0; i < network->band_count; i++) {
        place_id place = network->band[i];
        const struct ground *ground = &network->world->ground[place];
        for (enum hex_side way = 0; way < HEX_SIDES; way++) {
            place_id next = ground->next[way];
            network->room[place][way] = 0;
            if (next == NOWHERE)
                continue;
            if (network->claims[next] == OURS)
                network->leaning[place] -= price_of(outlook, next, ground->water[way]);
            else if (network->claims[next] == HIS)
                network->leaning[place] += price_of(outlook, place, ground->water[way]);
            else
                network->room[place][way] = (int16_t)price_of(outlook, place, ground->water[way]);
        }
    }
}

static void sound_depths(struct network *network)
{
    network->count = 0;
    for (int i = 0; i < network->band_count; i++) {
        place_id place = network->band[i];
        network->depth[place] = network->leaning[place] < 0 ? 0 : FAR;
        if (!network->depth[place])
            network->order[network->count++] = place;
    }
    for (int head = 0; head < network->count; head++) {
        place_id to = network->order[head];
        const place_id *next = network->world->ground[to].next;
        for (enum hex_side way = 0; way < HEX_SIDES; way++) {
            if (!network->room[to][way] || network->depth[next[way]] != FAR)
                continue;
            network->depth[next[way]] = (int16_t)lesser(network->depth[to] + 1, FAR - 1);
            network->order[network->count++] = next[way];
        }
    }
}

/* False once nothing more can flow. */
static bool let_flow(struct network *network)
{
    bool flowed = false;
    for (int i = network->count - 1; i >= 0 && network->depth[network->order[i]]; i--) {
        place_id from = network->order[i];
        for (enum hex_side way = 0; network->leaning[from] > 0 && way < HEX_SIDES; way++) {
            place_id to = network->world->ground[from].next[way];
            if (to == NOWHERE || network->claims[to] != DISPUTED ||
                network->depth[to] >= network->depth[from])
                continue;
            int16_t *room = &network->room[to][hex_opposite(way)];
            int amount = network->leaning[from] < *room ? network->leaning[from] : *room;
            network->leaning[from] -= amount;
            network->leaning[to] += amount;
            *room = (int16_t)(*room - amount);
            network->room[from][way] = (int16_t)(network->room[from][way] + amount);
            flowed |= amount > 0;
        }
    }
    return flowed;
}

/* A line that is much further from our objectives than the enemy is shields nothing. In HALVES. */
static double farthest_use(const struct posts *posts)
{
    const double beyond_the_enemy = 6;
    const struct outlook *outlook = posts->outlook;
    double sum = 0;
    double strength = 1;
    for (const struct foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        sum += foe->attack * posts->downhill.cost[foe->place];
        strength += foe->attack;
    }
    return sum / strength + beyond_the_enemy;
}

void om_draw_line(struct posts *posts)
{
    const struct outlook *outlook = posts->outlook;
    struct network network;
    network.world = outlook->p.world;
    set_leanings(posts, &network);
    set_prices(outlook, &network);
    do
        sound_depths(&network);
    while (let_flow(&network));
    for (int i = 0; i < network.band_count; i++)
        network.claims[network.band[i]] = network.depth[network.band[i]] == FAR ? HIS : OURS;
    double farthest = farthest_use(posts);
    memset(posts->sectors, BEYOND_LINE, HEXES);
    EACH_HEX_IN_PLAY(place, outlook)
    {
        const place_id *next = network.world->ground[place].next;
        if (network.claims[place] == HIS)
            continue;
        bool borders = false;
        for (enum hex_side way = 0; way < HEX_SIDES; way++)
            borders |= next[way] != NOWHERE && network.claims[next[way]] == HIS;
        posts->sectors[place] =
            borders && posts->downhill.cost[place] <= farthest ? ON_LINE : BEHIND_LINE;
    }
}
