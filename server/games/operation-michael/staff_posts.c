/* staff_posts.c: where the staff wants its combat units.
 *
 * The enemy's strength is let run downhill to the objectives that we hold. A settled unit stops
 * some of it, so the next unit finds the traffic heaviest in the gaps: that makes a line, and then
 * thickens it. Good posts, and objectives to take, pull on units that are too far off to reach
 * them in one move. */
#include "games/operation-michael/staff.h"

#include <string.h>

/* The pull counts down from PULL_TOP points, at PULL_SCALE HALVES of marching to the point. */
enum { PULL_TOP = 150, PULL_SCALE = 3 };

static void find_downhill(struct posts *posts)
{
    const struct outlook *outlook = posts->outlook;
    const struct victory *victory = &outlook->p.world->victory;
    om_clear_field(&posts->downhill);
    for (int i = 0; i < victory->hex_count; i++)
        if (controller(outlook->p, victory->hexes[i]) == outlook->side)
            posts->downhill.cost[victory->hexes[i]] = 0;
    om_spread_field(outlook->p.world,
                    (struct spread){ .with_terrain = true, .per_hex = HALVES, .inward = true },
                    &posts->downhill);
}

static void add_menace(struct posts *posts, const struct foe *foe)
{
    enum { RADIUS = 5 };
    const struct world *world = posts->outlook->p.world;
    for (int across = -RADIUS; across <= RADIUS; across++) {
        for (int up = -RADIUS; up <= RADIUS; up++) {
            place_id place =
                place_at(column_of(world, foe->place) + across, row_of(world, foe->place) + up);
            if (place != NOWHERE)
                posts->menace[place] +=
                    foe->attack *
                    as_share(1 - (distance_between(world, place, foe->place) - 1.0) / RADIUS);
        }
    }
}

/* From 0 to 1, by the enemy's strength near an objective. */
static double danger_to(const struct posts *posts, place_id place)
{
    const double from_afar = 0.25;
    const double full_menace = 25;
    return as_share(from_afar + posts->menace[place] / full_menace);
}

/* A unit next to a guarded objective denies the enemy that side of it. */
static void mark_outworks(struct posts *posts)
{
    const double share_of_objective = 0.1;
    const struct outlook *outlook = posts->outlook;
    const struct world *world = outlook->p.world;
    memset(posts->outworks, 0, sizeof posts->outworks);
    for (int i = 0; i < world->victory.hex_count; i++) {
        place_id objective = world->victory.hexes[i];
        for (enum hex_side way = 0; om_needs_guard(outlook, objective) && way < HEX_SIDES; way++)
            if (world->ground[objective].next[way] != NOWHERE)
                posts->outworks[world->ground[objective].next[way]] =
                    share_of_objective * danger_to(posts, objective) *
                    om_objective_worth(outlook, objective);
    }
}

void om_open_posts(struct posts *posts, const struct outlook *outlook)
{
    enum { TO_FIGHT = 6, MOST_FOR_STRENGTH = 20 };
    posts->outlook = outlook;
    memset(posts->menace, 0, sizeof posts->menace);
    for (place_id place = 0; place < HEXES; place++)
        posts->obstacles[place] =
            (int16_t)(ZONE_TOLL * in_enemy_zone(&outlook->picking.survey, place, outlook->side));
    for (const struct foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        posts->obstacles[foe->place] =
            (int16_t)(TO_FIGHT + lesser(foe->defence, MOST_FOR_STRENGTH));
        add_menace(posts, foe);
    }
    find_downhill(posts);
    mark_outworks(posts);
    if (outlook->presses)
        memset(posts->sectors, BEHIND_LINE, sizeof posts->sectors);
    else
        om_draw_line(posts);
}

/* Traffic. */

static void add_to_garrison(struct garrison *garrison, struct position p, piece_id unit)
{
    garrison->defence += om_printed_defence(p, unit) / (p.state->units[unit].unsupplied ? 1.5 : 1);
    garrison->steps += steps_of(p, unit);
    garrison->worth += steps_of(p, unit) * om_step_worth(p, unit);
}

static void man_garrisons(struct posts *posts, const bool settled[MAX_UNITS])
{
    struct position p = posts->outlook->p;
    memset(posts->garrisons, 0, sizeof posts->garrisons);
    memset(posts->covered, false, sizeof posts->covered);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (!settled[unit] || om_is_in_train(p, unit) || force_has(&posts->party, unit))
            continue;
        const place_id *next = p.world->ground[hex_of(p, unit)].next;
        add_to_garrison(&posts->garrisons[hex_of(p, unit)], p, unit);
        posts->covered[hex_of(p, unit)] = true;
        for (enum hex_side way = 0; way < HEX_SIDES; way++)
            if (next[way] != NOWHERE)
                posts->covered[next[way]] = true;
    }
}

static void run_traffic(struct posts *posts)
{
    const double negligible = 0.05;
    const double kept_per_hex = 0.9;
    const double kept_in_a_zone = 0.7;
    const double stopped_per_point = 2;
    const struct outlook *outlook = posts->outlook;
    om_place_foes(outlook, posts->traffic);
    for (int i = posts->downhill.count - 1; i >= 0; i--) {
        place_id place = posts->downhill.order[i];
        double *traffic = &posts->traffic[place];
        if (*traffic < negligible)
            continue;
        double stopping = stopped_per_point * posts->garrisons[place].defence *
                          outlook->p.world->ground[place].defence[outlook->side];
        *traffic *= (posts->covered[place] ? kept_in_a_zone : 1) * *traffic / (*traffic + stopping);
        om_run_downhill(outlook->p.world, &posts->downhill, place, kept_per_hex * *traffic,
                        posts->traffic);
    }
}

/* The worth of one hex. */

/* From 0 towards 1. */
static double heaviness(double traffic)
{
    const double half_heavy = 4;
    return traffic / (traffic + half_heavy);
}

/* A gap in the line matters even where no enemy is heading yet. */
static double line_merit(const struct posts *posts, place_id place)
{
    const double for_traffic = 6;
    const double for_a_gap = 2.5;
    const double if_quiet = 0.8;
    const double per_multiple = 0.2;
    const double behind_the_line = 0.2;
    const struct outlook *outlook = posts->outlook;
    const struct ground *ground = &outlook->p.world->ground[place];
    double worth = for_traffic * heaviness(posts->traffic[place]);
    if (posts->sectors[place] != ON_LINE)
        return posts->sectors[place] == BEHIND_LINE ? behind_the_line * worth : 0;
    for (enum hex_side way = 0; way <= HEX_SIDES; way++) {
        place_id gap = way < HEX_SIDES ? ground->next[way] : place;
        if (gap != NOWHERE && posts->sectors[gap] == ON_LINE && !posts->covered[gap])
            worth += for_a_gap *
                     (heaviness(posts->traffic[gap]) +
                      if_quiet * as_share(2 - outlook->bare.cost[gap] / (1.5 * ENEMY_MARCH)));
    }
    return worth * (1 + per_multiple * (ground->defence[outlook->side] - 1));
}

/* The attack that the enemy could bring against the hex in his turn. */
static double threat_to(const struct posts *posts, place_id place)
{
    const double per_hexside = 11;
    const double spared_for_one_hex = 0.45;
    const struct outlook *outlook = posts->outlook;
    const struct world *world = outlook->p.world;
    const struct ground *ground = &world->ground[place];
    double sides = 0;
    for (enum hex_side way = 0; way < HEX_SIDES; way++) {
        place_id from = ground->next[way];
        if (from == NOWHERE || posts->garrisons[from].steps > 0)
            continue;
        int ways_in = (outlook->bare.cost[from] <= ENEMY_MARCH - ZONE_TOLL) +
                      (outlook->screened.cost[from] <= ENEMY_MARCH - ZONE_TOLL / 2);
        sides += ways_in / (world->waters[ground->water[way]].halves_attack ? 4.0 : 2.0);
    }
    return lesser(per_hexside * sides, spared_for_one_hex * posts->menace[place]);
}

static double expected_loss(const struct outlook *outlook, struct garrison garrison, double threat)
{
    const double never_attacked_below = 1.5;
    const double always_attacked_from = 4.5;
    if (garrison.steps <= 0)
        return 0;
    double ratio = threat / greater(garrison.defence, 1);
    return as_share((ratio - never_attacked_below) /
                    (always_attacked_from - never_attacked_below)) *
           as_share(om_at_odds(outlook->losses[DEFENDER], ratio) / garrison.steps) * garrison.worth;
}

/* Below 0 where the party would save a weak garrison. */
static double added_risk(const struct posts *posts, place_id place)
{
    const struct outlook *outlook = posts->outlook;
    if (posts->menace[place] <= 0)
        return 0;
    double threat =
        threat_to(posts, place) / outlook->p.world->ground[place].defence[outlook->side];
    struct garrison before = posts->garrisons[place];
    struct garrison after = { before.defence + posts->own.defence, before.steps + posts->own.steps,
                              before.worth + posts->own.worth };
    return expected_loss(outlook, after, threat) - expected_loss(outlook, before, threat);
}

/* Of taking it, or of guarding it; each further defender counts for less. */
static double objective_merit(const struct posts *posts, place_id place)
{
    const double fair_garrison = 5;
    const struct outlook *outlook = posts->outlook;
    if (!outlook->p.world->ground[place].points ||
        (controller(outlook->p, place) == outlook->side && !om_needs_guard(outlook, place)))
        return 0;
    double manned = posts->garrisons[place].defence / (fair_garrison * danger_to(posts, place));
    return om_objective_worth(outlook, place) / (1 + manned * (1 + manned));
}

static double standing_merit(const struct posts *posts, place_id place)
{
    const double if_cut_off = 4;
    return line_merit(posts, place) + objective_merit(posts, place) +
           posts->outworks[place] / (1 + posts->garrisons[place].steps) -
           posts->outlook->temper->caution * added_risk(posts, place) -
           if_cut_off * (posts->sectors[place] == BEYOND_LINE);
}

/* The pull. */

static void attract(struct posts *posts, place_id place, double worth)
{
    posts->pull.cost[place] = (int16_t)lesser(FAR - 1, greater(0, PULL_TOP - worth) * PULL_SCALE);
}

/* An objective draws less as troops gather round it, so that the rest go for another. */
static void attract_to_objectives(struct posts *posts, const bool settled[MAX_UNITS])
{
    enum { NEAR = 6 };
    const double at_first = 50;
    const double unguarded = 42;
    const double per_point_gathered = 0.09;
    const double per_victory_point = 1;
    struct position p = posts->outlook->p;
    const struct victory *victory = &p.world->victory;
    for (int i = 0; i < victory->hex_count; i++) {
        place_id goal = victory->hexes[i];
        double gathered = 0;
        if (om_needs_guard(posts->outlook, goal) && posts->garrisons[goal].steps <= 0)
            attract(posts, goal, unguarded);
        if (controller(p, goal) == posts->outlook->side)
            continue;
        for (piece_id unit = 0; unit < p.world->unit_count; unit++)
            if (settled[unit] && distance_between(p.world, goal, hex_of(p, unit)) <= NEAR)
                gathered += face_of(p, unit)->attack;
        attract(posts, goal,
                at_first + per_victory_point * p.world->ground[goal].points -
                    per_point_gathered * gathered);
    }
}

static void attract_to_posts(struct posts *posts)
{
    const struct outlook *outlook = posts->outlook;
    for (place_id place = 0; place < HEXES; place++)
        if ((posts->sectors[place] == ON_LINE || posts->outworks[place] > 0 ||
             om_needs_guard(outlook, place)) &&
            has_room(&outlook->picking.survey, place, posts->party.units[0]))
            attract(posts, place, standing_merit(posts, place));
}

void om_weigh_posts(struct posts *posts, const struct force *party, const bool settled[MAX_UNITS])
{
    const struct outlook *outlook = posts->outlook;
    posts->party = *party;
    posts->own = (struct garrison){ 0 };
    for (int i = 0; i < party->count; i++)
        add_to_garrison(&posts->own, outlook->p, party->units[i]);
    man_garrisons(posts, settled);
    run_traffic(posts);
    om_clear_field(&posts->pull);
    if (outlook->presses)
        attract_to_objectives(posts, settled);
    else
        attract_to_posts(posts);
    place_id start = hex_of(outlook->p, party->units[0]);
    om_spread_field(outlook->p.world,
                    (struct spread){ posts->obstacles, true, 0, true, 2 * ENEMY_MARCH, &start },
                    &posts->pull);
}

/* HQs move last, and are expected to follow a little way. */
static double want_of_supply(const struct posts *posts, place_id place)
{
    const int hq_follows = posts->outlook->p.state->phase == MOVEMENT ? 2 : 0;
    int hexes = om_hexes_out_of_range(posts->outlook, posts->party.units[0], place, false);
    return posts->outlook->temper->supply *
           lesser(posts->outlook->temper->leash, greater(0, hexes - hq_follows));
}

double om_post_merit(const struct posts *posts, place_id place)
{
    return PULL_TOP - (double)posts->pull.cost[place] / PULL_SCALE +
           posts->outlook->temper->locality * standing_merit(posts, place) -
           want_of_supply(posts, place);
}
