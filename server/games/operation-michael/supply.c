/* supply.c: supply paths (S12.0), the Supply Phase (1.4), and the depletion and replenishment of
 * HQs (1.2e, 1.3). */
#include "games/operation-michael/rules.h"

#include <string.h>

static bool is_open(const struct survey *survey, place_id place, side_id side)
{
    return survey->top[place] == NO_PIECE ? !in_enemy_zone(survey, place, side)
                                          : is_held_by(survey, place, side);
}

/* Outward from the first `count` hexes of the queue. A longer path than a byte holds reads as the
 * longest that it does. */
static void spread(const struct survey *survey, side_id side, place_id queue[HEXES], int count,
                   int limit, struct paths *paths)
{
    memset(paths->length, UNREACHED, sizeof paths->length);
    for (int i = 0; i < count; i++)
        paths->length[queue[i]] = 0;
    for (int head = 0; head < count && paths->length[queue[head]] < limit; head++) {
        const place_id *next = survey->p.world->ground[queue[head]].next;
        int length = paths->length[queue[head]] + 1;
        for (enum hex_side way = 0; way < HEX_SIDES; way++) {
            place_id to = next[way];
            if (to == NOWHERE || paths->length[to] != UNREACHED || !is_open(survey, to, side))
                continue;
            paths->length[to] = (uint8_t)(length < UNREACHED ? length : UNREACHED - 1);
            queue[count++] = to;
        }
    }
}

void om_trace_from_edges(const struct survey *survey, enum nation nation, struct paths *paths)
{
    const struct world *world = survey->p.world;
    side_id side = side_of_nation(nation);
    place_id queue[HEXES];
    int count = 0;
    for (place_id place = 0; place < HEXES; place++)
        if (world->ground[place].edges & world->supply_edges[nation] &&
            is_open(survey, place, side))
            queue[count++] = place;
    spread(survey, side, queue, count, UNREACHED, paths);
}

void om_trace_from_hq(const struct survey *survey, piece_id hq, struct paths *paths)
{
    place_id queue[HEXES];
    queue[0] = hex_of(survey->p, hq);
    spread(survey, side_of(survey->p.world, hq), queue, 1, face_of(survey->p, hq)->range, paths);
}

bool om_may_use_hq(const struct world *world, piece_id unit, piece_id hq)
{
    const struct counter *counter = &world->counters[unit];
    return kind_of(world, hq) == HEADQUARTERS && side_of(world, hq) == counter->side &&
           (!world->parent_hqs[counter->side] || counter->parent == NO_PIECE ||
            counter->parent == hq);
}

static bool is_near_hq(struct position p, piece_id unit, piece_id hq)
{
    return om_may_use_hq(p.world, unit, hq) && is_on_map(p, hq) &&
           distance_between(p.world, hex_of(p, unit), hex_of(p, hq)) <= face_of(p, hq)->range;
}

struct force om_hqs_in_range(const struct survey *survey, piece_id unit)
{
    struct force hqs = { 0 };
    struct paths paths;
    for (piece_id hq = 0; hq < survey->p.world->first_block; hq++) {
        if (!is_near_hq(survey->p, unit, hq))
            continue;
        om_trace_from_hq(survey, hq, &paths);
        if (paths.length[hex_of(survey->p, unit)] != UNREACHED)
            force_add(&hqs, hq);
    }
    return hqs;
}

int om_units_around(struct position p, piece_id hq, place_id place)
{
    int count = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        count += is_on_map(p, unit) && is_combat_unit(p.world, unit) &&
                 om_may_use_hq(p.world, unit, hq) &&
                 distance_between(p.world, place, hex_of(p, unit)) <= face_of(p, hq)->range;
    return count;
}

static void supply_from_edges(const struct survey *survey, enum nation nation,
                              bool supplied[MAX_UNITS])
{
    struct position p = survey->p;
    struct paths paths;
    om_trace_from_edges(survey, nation, &paths);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        place_id at = hex_of(p, unit);
        if (at != NOWHERE && p.world->counters[unit].nation == nation &&
            !is_combat_unit(p.world, unit))
            supplied[unit] = paths.length[at] != UNREACHED || !p.world->ground[at].in_play;
    }
}

/* M10. */
void om_find_supplied(const struct survey *survey, side_id side, bool supplied[MAX_UNITS])
{
    struct position p = survey->p;
    struct paths paths;
    memset(supplied, false, MAX_UNITS * sizeof *supplied);
    for (enum nation nation = 0; nation < NATIONS; nation++)
        if (side_of_nation(nation) == side)
            supply_from_edges(survey, nation, supplied);
    for (piece_id hq = 0; hq < p.world->first_block; hq++) {
        if (kind_of(p.world, hq) != HEADQUARTERS || !supplied[hq])
            continue;
        om_trace_from_hq(survey, hq, &paths);
        for (piece_id unit = 0; unit < p.world->unit_count; unit++)
            if (is_on_map(p, unit) && is_combat_unit(p.world, unit) &&
                om_may_use_hq(p.world, unit, hq) && paths.length[hex_of(p, unit)] != UNREACHED)
                supplied[unit] = true;
    }
}

static void tell_supply(struct play play, side_id side, const char *rule, const char *heading,
                        const struct force *units)
{
    if (units->count)
        tell(play.action, only_side(side), "supply", rule, "%s: %s.", heading,
             om_ids(play.world, units).text);
}

void om_check_supply(struct play play)
{
    struct survey survey;
    bool supplied[MAX_UNITS];
    struct force cut_off = { 0 };
    struct force restored = { 0 };
    side_id side = play.state->active;
    om_survey(&survey, position_of(play));
    om_find_supplied(&survey, side, supplied);
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        struct unit *u = &play.state->units[unit];
        if (u->at == NOWHERE || side_of(play.world, unit) != side ||
            u->unsupplied != supplied[unit])
            continue;
        u->unsupplied = !supplied[unit];
        force_add(u->unsupplied ? &cut_off : &restored, unit);
    }
    tell_supply(play, side, "1.4a", "Out of Supply", &cut_off);
    tell_supply(play, side, "1.4a", "Back in supply", &restored);
    play.action->reveals = true;
}

/* M11. */
void om_mark_stragglers(struct play play)
{
    struct position p = position_of(play);
    struct force stragglers[SIDE_COUNT] = { 0 };
    for (piece_id unit = 0; p.world->is_campaign && unit < p.world->unit_count; unit++) {
        if (!is_on_map(p, unit) || !is_combat_unit(p.world, unit))
            continue;
        piece_id hq = 0;
        while (hq < p.world->first_block && !is_near_hq(p, unit, hq))
            hq++;
        play.state->units[unit].unsupplied = hq == p.world->first_block;
        if (play.state->units[unit].unsupplied)
            force_add(&stragglers[side_of(p.world, unit)], unit);
    }
    for (side_id side = 0; side < SIDE_COUNT; side++)
        tell_supply(play, side, "1.4c", "Out of Supply at the start", &stragglers[side]);
}

/* 4.1b. */
void om_mark_orphans(struct play play, side_id side)
{
    struct position p = position_of(play);
    struct force orphans = { 0 };
    for (piece_id unit = 0; p.world->parent_hqs[side] && unit < p.world->unit_count; unit++) {
        piece_id parent = p.world->counters[unit].parent;
        if (side_of(p.world, unit) != side || !is_on_map(p, unit) || parent == NO_PIECE ||
            !is_combat_unit(p.world, unit) || is_on_map(p, parent) ||
            p.state->units[unit].unsupplied)
            continue;
        play.state->units[unit].unsupplied = true;
        force_add(&orphans, unit);
    }
    tell_supply(play, side, "4.1b", "Out of Supply without their HQ", &orphans);
}

static bool is_active_hq(struct position p, piece_id unit)
{
    return kind_of(p.world, unit) == HEADQUARTERS && side_of(p.world, unit) == p.state->active &&
           is_on_map(p, unit);
}

/* M15. */
void om_replenish(struct play play)
{
    struct position p = position_of(play);
    for (piece_id hq = 0; hq < p.world->first_block; hq++) {
        struct unit *u = &play.state->units[hq];
        if (!is_active_hq(p, hq) || !u->depleted)
            continue;
        play.action->reveals = true;
        if (u->unsupplied)
            continue;
        int needed = this_turn(p)->hq_number[p.world->counters[hq].nation];
        int roll = roll_for(play.action, side_of(p.world, hq), WANTS_HIGH);
        u->depleted = roll < needed;
        tell(play.action, EVERYONE, "replenishment", "1.3a", "%s needs %d and rolls %d: it %s.",
             unit_name(p.world, hq), needed, roll,
             u->depleted ? "stays Depleted" : "is Replenished");
    }
}

void om_deplete(struct play play)
{
    for (piece_id hq = 0; hq < play.world->first_block; hq++) {
        struct unit *u = &play.state->units[hq];
        if (!is_active_hq(position_of(play), hq) || !u->done)
            continue;
        u->depleted = true;
        tell(play.action, EVERYONE, "depletion", "1.2e", "%s is Depleted.",
             unit_name(play.world, hq));
    }
}
