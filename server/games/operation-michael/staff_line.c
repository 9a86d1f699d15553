/* staff_line.c: where the side that holds draws its line.
 *
 * Each hex leans to one side: to ours if it is an objective or well behind our troops, to the
 * enemy's if he is in it or near it. Each hexside has a price to defend, lower behind a river or in
 * cover. The line is the cheapest cut, so it is unbroken, gives up salients and follows rivers.
 * It is found by letting the enemy's leanings flow into ours until the hexsides are full. */
#include "games/operation-michael/staff.h"

#include <string.h>

struct network {
    const struct world *world;
    int leaning[HEXES];         /* above 0 to the enemy */
    int room[HEXES][HEX_SIDES]; /* out of the hex */
    int16_t depth[HEXES];       /* hexes from one that leans to us, or FAR if there is no way */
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

static void measure_from(const struct world *world, const double troops[HEXES],
                         struct cost_field *reach)
{
    for (place_id place = 0; place < HEXES; place++)
        reach->cost[place] = troops[place] > 0 ? 0 : FAR;
    om_spread_field(world, (struct spread){ .with_terrain = true, .limit = 3 * ENEMY_MARCH },
                    reach);
}

/* Fans the enemy's strength out from each stack, back to his supply edges. */
static void trace_wakes(const struct outlook *outlook, double wakes[HEXES])
{
    const struct world *world = outlook->p.world;
    int edges = world->supply_edges[outlook->side == GERMAN ? BRITAIN : GERMANY];
    struct cost_field rear;
    for (place_id place = 0; place < HEXES; place++)
        rear.cost[place] = world->ground[place].edges & edges ? 0 : FAR;
    om_spread_field(world, (struct spread){ .per_hex = 1 }, &rear);
    for (int i = rear.count - 1; i >= 0; i--)
        om_run_downhill(world, &rear, rear.order[i], wakes[rear.order[i]], wakes);
}

/* In HALVES. An army that is outmatched gives ground early, as long as there is ground to give. */
static double stand_off_for(const struct outlook *outlook, const double own[HEXES],
                            const double body[HEXES])
{
    const double at_the_least = 2;
    const double if_outmatched = 12;
    const double long_match = 10; /* turns */
    double ours = 1;
    double his = 0;
    for (place_id place = 0; place < HEXES; place++) {
        ours += own[place];
        his += body[place];
    }
    return at_the_least + if_outmatched * as_share(2 * (his / ours - 1)) *
                              as_share(outlook->turns_left / long_match);
}

static void set_leanings(const struct posts *posts, struct network *network)
{
    const double most_for_ground = 4;
    const double most_against = 12;
    const double per_victory_point = 50;
    const double per_own_point = 6;
    const double per_enemy_point = 10;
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
    double stand_off = stand_off_for(outlook, own, body);
    memcpy(wakes, body, sizeof wakes);
    trace_wakes(outlook, wakes);
    measure_from(p.world, own, &ours);
    measure_from(p.world, body, &his);
    for (place_id place = 0; place < HEXES; place++) {
        const struct ground *ground = &p.world->ground[place];
        double lead = stand_off + lesser(ours.cost[place] / 2.0, ENEMY_MARCH) - his.cost[place];
        double leaning = greater(-most_for_ground, lesser(most_against, lead)) +
                         lesser(per_point_of_wake * wakes[place], 2 * most_against) +
                         per_enemy_point * body[place] - per_own_point * own[place];
        if (ground->home != outlook->side)
            leaning = greater(leaning, most_for_ground);
        if (controller(p, place) == outlook->side)
            leaning -= per_victory_point * ground->points;
        network->leaning[place] = ground->in_play ? (int)leaning : 0;
    }
}

static void set_prices(const struct outlook *outlook, struct network *network)
{
    const double in_any_ground = 6;
    const double in_the_open = 14;
    const struct world *world = network->world;
    for (place_id place = 0; place < HEXES; place++) {
        const struct ground *ground = &world->ground[place];
        for (enum hex_side way = 0; way < HEX_SIDES; way++) {
            network->room[place][way] = 0;
            if (!ground->in_play || ground->next[way] == NOWHERE)
                continue;
            int multiplier = world->ground[ground->next[way]].defence[outlook->side] *
                             (world->waters[ground->water[way]].halves_attack ? 2 : 1);
            network->room[place][way] = (int)(in_any_ground + in_the_open / multiplier);
        }
    }
}

static void sound_depths(struct network *network)
{
    network->count = 0;
    for (place_id place = 0; place < HEXES; place++) {
        network->depth[place] = network->leaning[place] < 0 ? 0 : FAR;
        if (!network->depth[place])
            network->order[network->count++] = place;
    }
    for (int head = 0; head < network->count; head++) {
        place_id to = network->order[head];
        for (enum hex_side way = 0; way < HEX_SIDES; way++) {
            place_id from = network->world->ground[to].next[way];
            if (from == NOWHERE || network->depth[from] != FAR ||
                !network->room[from][hex_opposite(way)])
                continue;
            network->depth[from] = (int16_t)lesser(network->depth[to] + 1, FAR - 1);
            network->order[network->count++] = from;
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
            if (!network->room[from][way] || network->depth[to] >= network->depth[from])
                continue;
            int amount = (int)lesser(network->leaning[from], network->room[from][way]);
            network->leaning[from] -= amount;
            network->leaning[to] += amount;
            network->room[from][way] -= amount;
            network->room[to][hex_opposite(way)] += amount;
            flowed = true;
        }
    }
    return flowed;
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
    memset(posts->sectors, BEYOND_LINE, HEXES);
    for (int i = 0; i < network.count; i++) {
        const place_id *next = network.world->ground[network.order[i]].next;
        bool borders = false;
        for (enum hex_side way = 0; way < HEX_SIDES; way++)
            borders |= next[way] != NOWHERE && network.depth[next[way]] == FAR;
        posts->sectors[network.order[i]] = borders ? ON_LINE : BEHIND_LINE;
    }
}
