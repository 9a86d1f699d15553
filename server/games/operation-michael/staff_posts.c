/* staff_posts.c: where the staff wants its combat units.
 *
 * The enemy's strength is let run downhill to the objectives that we hold. A settled unit stops
 * some of it, so the next unit finds the traffic heaviest in the gaps: that makes a line, and then
 * thickens it. Good posts, and objectives to take, pull on units that are too far off to reach
 * them in one move. */
#include "games/operation-michael/staff.h"

#include <stdlib.h>
#include <string.h>

/* The pull counts down from PULL_TOP points, at PULL_SCALE HALVES of marching to the point. */
enum { PULL_TOP = 150, PULL_SCALE = 3 };
enum { PULL_MARGIN = 4 }; /* it is spread so far beyond the party that it pulls on */

static void find_downhill(struct posts *posts)
{
    const struct outlook *outlook = posts->outlook;
    const struct victory *victory = &outlook->p.world->victory;
    om_clear_field(&posts->downhill);
    for (int i = 0; i < victory->hex_count; i++)
        if (controller(outlook->p, victory->hexes[i]) == outlook->side)
            om_add_source(&posts->downhill, victory->hexes[i], 0);
    om_flood_field(outlook->p.world, FAR, &posts->downhill);
}

static void add_menace(struct posts *posts, const struct foe *foe)
{
    enum { RADIUS = 5 };
    const struct world *world = posts->outlook->p.world;
    int column = column_of(world, foe->place);
    int row = row_of(world, foe->place);
    double per_hex = foe->attack / RADIUS;
    for (int across = -RADIUS; across <= RADIUS; across++) {
        int columns = abs(across);
        int half_up = across % 2 ? (column % 2 ? 1 : -1) : 0; /* even columns stand higher */
        for (int up = -RADIUS; up <= RADIUS; up++) {
            place_id place = place_at(column + across, row + up);
            int halves = abs(2 * up + half_up);
            int hexes = columns + (halves > columns ? (halves - columns) / 2 : 0);
            if (place != NOWHERE && hexes <= RADIUS)
                posts->menace[place] += per_hex * (hexes ? RADIUS + 1 - hexes : RADIUS);
        }
    }
}

/* From 0 to 1, by the enemy's strength near an objective. */
static double danger_to(const struct posts *posts, place_id place)
{
    const double from_afar = 0.15;
    const double full_menace = 25;
    return as_share(from_afar + posts->menace[place] / full_menace);
}

/* A unit next to a guarded objective denies the enemy that side of it. */
static void mark_outworks(struct posts *posts)
{
    const double share_of_objective = 0.15;
    const struct outlook *outlook = posts->outlook;
    const struct world *world = outlook->p.world;
    memset(posts->outworks, 0, sizeof posts->outworks);
    for (int i = 0; i < world->victory.hex_count; i++) {
        place_id objective = world->victory.hexes[i];
        for (enum hex_side way = 0; om_needs_guard(outlook, objective) && way < HEX_SIDES; way++)
            if (world->ground[objective].next[way] != NOWHERE)
                posts->outworks[world->ground[objective].next[way]] =
                    leaned(outlook->leaning, DIAL_OUTWORKS, share_of_objective) *
                    danger_to(posts, objective) * om_objective_worth(outlook, objective);
    }
}

void om_open_posts(struct posts *posts, const struct outlook *outlook)
{
    enum { TO_FIGHT = 6, MOST_FOR_STRENGTH = 20 };
    posts->outlook = outlook;
    memset(posts->menace, 0, sizeof posts->menace);
    EACH_HEX_IN_PLAY(place, outlook)
    posts->obstacles[place] =
        (int16_t)(ZONE_TOLL * in_enemy_zone(&outlook->picking.survey, place, outlook->side));
    for (const struct foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        posts->obstacles[foe->place] = (int16_t)leaned(
            outlook->leaning, DIAL_OBSTACLES, (TO_FIGHT + lesser(foe->defence, MOST_FOR_STRENGTH)));
        add_menace(posts, foe);
    }
    mark_outworks(posts);
    om_clear_field(&posts->pull);
    posts->weakest_pull = 0;
    if (outlook->presses) {
        memset(posts->sectors, BEHIND_LINE, sizeof posts->sectors);
        memset(posts->traffic, 0, sizeof posts->traffic);
    } else {
        find_downhill(posts);
        om_draw_line(posts);
    }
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
    const double for_traffic = 9;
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
            worth += for_a_gap * (heaviness(posts->traffic[gap]) +
                                  if_quiet * (outlook->bare.cost[gap] <= 2 * ENEMY_MARCH));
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
    const struct outlook *outlook = posts->outlook;
    if (!outlook->p.world->ground[place].points ||
        (controller(outlook->p, place) == outlook->side && !om_needs_guard(outlook, place)))
        return 0;
    double manned =
        posts->garrisons[place].defence / (outlook->temper.garrison * danger_to(posts, place));
    return om_objective_worth(outlook, place) / (1 + manned * (1 + manned));
}

static double standing_merit(const struct posts *posts, place_id place)
{
    const double if_cut_off = 2.5;
    return leaned(posts->outlook->leaning, DIAL_LINE, line_merit(posts, place)) +
           objective_merit(posts, place) +
           posts->outworks[place] / (1 + posts->garrisons[place].steps) -
           posts->outlook->temper.caution * added_risk(posts, place) -
           if_cut_off * (posts->sectors[place] == BEYOND_LINE);
}

/* The pull. */

static void attract(struct posts *posts, place_id place, double worth)
{
    om_add_source(&posts->pull, place, (int)(greater(0, PULL_TOP - worth) * PULL_SCALE));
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
                    leaned(posts->outlook->leaning, DIAL_GATHERING, per_point_gathered) * gathered);
    }
}

/* An empty objective behind the line is to be taken back. */
static bool is_a_post(const struct posts *posts, place_id place)
{
    const struct outlook *outlook = posts->outlook;
    if (holds_enemy(&outlook->picking.survey, place, outlook->side))
        return false;
    if (posts->sectors[place] == ON_LINE || posts->outworks[place] > 0)
        return true;
    if (!outlook->p.world->ground[place].points)
        return false;
    return controller(outlook->p, place) == outlook->side ? om_needs_guard(outlook, place)
                                                          : posts->sectors[place] == BEHIND_LINE;
}

static void attract_to_posts(struct posts *posts)
{
    const struct outlook *outlook = posts->outlook;
    EACH_HEX_IN_PLAY(place, outlook)
    if (is_a_post(posts, place) && has_room(&outlook->picking.survey, place, posts->party.units[0]))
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
    place_id start = hex_of(outlook->p, party->units[0]);
    /* The objectives pull alike on all who press, so the field may serve again. */
    if (outlook->presses && posts->pull.cost[start] + PULL_MARGIN <= posts->weakest_pull)
        return;
    om_clear_field(&posts->pull);
    if (outlook->presses) {
        attract_to_objectives(posts, settled);
    } else {
        run_traffic(posts);
        attract_to_posts(posts);
    }
    om_spread_field(outlook->p.world,
                    (struct spread){ posts->obstacles, true, PULL_MARGIN, &start }, &posts->pull);
    posts->weakest_pull = posts->pull.cost[start] + PULL_MARGIN;
}

/* HQs move last, and are expected to follow a little way. */
static double want_of_supply(const struct posts *posts, place_id place)
{
    const int hq_follows = posts->outlook->p.state->phase == MOVEMENT ? 2 : 0;
    int hexes = om_hexes_out_of_range(posts->outlook, posts->party.units[0], place, false);
    return posts->outlook->temper.supply *
           lesser(posts->outlook->temper.leash, greater(0, hexes - hq_follows));
}

double om_post_merit(const struct posts *posts, place_id place)
{
    return PULL_TOP -
           lesser(posts->pull.cost[place], posts->weakest_pull + ENEMY_MARCH) / PULL_SCALE +
           posts->outlook->temper.locality * standing_merit(posts, place) -
           want_of_supply(posts, place);
}

const char *om_reason_for_post(const struct posts *posts, place_id place)
{
    const struct outlook *outlook = posts->outlook;
    place_id start = hex_of(outlook->p, posts->party.units[0]);
    if (outlook->p.world->ground[place].points && controller(outlook->p, place) != outlook->side)
        return "This takes a victory hex that the enemy has left empty.";
    if (om_needs_guard(outlook, place))
        return "The enemy could soon reach this victory hex, so it needs a garrison.";
    if (outlook->presses && posts->pull.cost[place] < posts->pull.cost[start])
        return "This is the best way on towards a victory hex, allowing for the enemy and for "
               "supply.";
    if (posts->sectors[start] == BEYOND_LINE && posts->sectors[place] != BEYOND_LINE)
        return "It stands beyond the line that can be held: fall back before it is cut off.";
    if (posts->sectors[place] == ON_LINE && !posts->covered[place])
        return "This closes a gap in the line: zones of control slow the enemy and cut his supply.";
    if (posts->sectors[place] == ON_LINE)
        return "This thickens the line, so that an attack on it costs the enemy more.";
    if (posts->outworks[place] > 0)
        return "From here it denies the enemy one side of a threatened victory hex.";
    if (posts->pull.cost[place] < posts->pull.cost[start])
        return "It is needed elsewhere in the defence, and this is on the way.";
    if (want_of_supply(posts, place) < want_of_supply(posts, start))
        return "This brings it nearer to an HQ: out of supply it fights at half strength.";
    if (added_risk(posts, place) < added_risk(posts, start))
        return "Less is likely to be lost to the enemy's next attacks with it here.";
    return "It is of more use to the defence of your ground here than where it stands.";
}
