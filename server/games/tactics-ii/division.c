/* division.c: who must fight, and a division into battles that satisfies them all (T20, T21).
 *
 * An active division and an enemy unit that controls its square are "engaged", and every engaged
 * unit must be in a battle. The proposal makes only battles with a lone unit on one side or the
 * other: any engaged unit can join such a battle, or split a partner off from one, so it never
 * fails. */
#include "games/tactics-ii/battle.h"

struct rivals {
    size_t count;
    piece_id units[DIRECTIONS];
};

struct front {
    struct position p;
    struct rivals engaged[MAX_UNITS];
    bool any_optional_attack;
};

static bool is_attacker(struct position p, piece_id unit)
{
    return side_of(p.world, unit) == p.state->active;
}

static void add_rival(struct front *front, piece_id unit, piece_id rival)
{
    struct rivals *rivals = &front->engaged[unit];
    rivals->units[rivals->count++] = rival;
}

static void find_front(struct front *front, struct position p)
{
    struct survey survey;
    *front = (struct front){ p };
    t2_survey(&survey, p, p.state->active, VISIBLE_ONLY);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (!is_attacker(p, unit) || !is_visible(u))
            continue;
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id next = p.world->ground[u->at].next[direction];
            piece_id enemy = (piece_id)(next == NOWHERE ? NO_PIECE : survey.occupant[next]);
            if (enemy == NO_PIECE || is_attacker(p, enemy) || !t2_may_attack(p, unit, enemy, NULL))
                continue;
            if (t2_controls(p, enemy, u->at)) {
                add_rival(front, unit, enemy);
                add_rival(front, enemy, unit);
            } else {
                front->any_optional_attack = true;
            }
        }
    }
}

static int16_t battle_of(const struct front *front, piece_id unit)
{
    return front->p.state->units[unit].battle;
}

/* A defender need only be attacked; an attacker must face a unit that controls its square. */
static bool is_satisfied(const struct front *front, piece_id unit)
{
    const struct rivals *rivals = &front->engaged[unit];
    if (!rivals->count)
        return true;
    if (battle_of(front, unit) == NO_BATTLE)
        return false;
    for (size_t i = 0; i < rivals->count; i++)
        if (battle_of(front, rivals->units[i]) == battle_of(front, unit))
            return true;
    return !is_attacker(front->p, unit);
}

static bool is_whole(const struct front *front, struct verdict *why)
{
    const struct world *world = front->p.world;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (is_satisfied(front, unit))
            continue;
        const char *rival = unit_name(world, front->engaged[unit].units[0]);
        if (is_attacker(front->p, unit))
            return refuse(why, "T20", "%s must attack a unit that controls its square, such as %s.",
                          unit_name(world, unit), rival);
        return refuse(why, "T20", "%s controls the square of %s, and must be attacked.",
                      unit_name(world, unit), rival);
    }
    return true;
}

bool t2_is_division_whole(struct position p, struct verdict *why)
{
    struct front front;
    find_front(&front, p);
    return is_whole(&front, why);
}

bool t2_is_any_attack_possible(struct position p)
{
    struct front front;
    find_front(&front, p);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (front.engaged[unit].count)
            return true;
    return front.any_optional_attack;
}

/* With nothing optional, there is a choice just where two engaged units each have another rival. */
bool t2_is_division_forced(struct position p)
{
    struct front front;
    find_front(&front, p);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct rivals *rivals = &front.engaged[unit];
        for (size_t i = 0; rivals->count > 1 && i < rivals->count; i++)
            if (front.engaged[rivals->units[i]].count > 1)
                return false;
    }
    return !front.any_optional_attack;
}

int16_t t2_unused_battle_number(struct position p)
{
    int16_t number = 1;
    while (t2_battle_exists(p, number))
        number++;
    return number;
}

void t2_drop_empty_battles(const struct world *world, struct state *state)
{
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (state->units[unit].battle == NO_BATTLE)
            continue;
        struct battle battle =
            t2_battle((struct position){ world, state }, state->units[unit].battle);
        if (!battle.attackers.count || !battle.defenders.count)
            state->units[unit].battle = NO_BATTLE;
    }
}

/* Building. `state` is the front's own state, open to change. */

static void pair_off(const struct front *front, struct state *state, piece_id unit, piece_id rival)
{
    state->units[unit].battle = state->units[rival].battle = NO_BATTLE;
    state->units[unit].battle = state->units[rival].battle = t2_unused_battle_number(front->p);
}

static bool is_alone_on_its_side(const struct front *front, piece_id unit)
{
    struct battle battle = t2_battle(front->p, battle_of(front, unit));
    return (is_attacker(front->p, unit) ? battle.attackers.count : battle.defenders.count) == 1;
}

/* Puts a unit in a battle with this rival: the rival's own if it fights there alone, else anew. */
static void face(const struct front *front, struct state *state, piece_id unit, piece_id rival)
{
    if (battle_of(front, rival) != NO_BATTLE && is_alone_on_its_side(front, rival))
        state->units[unit].battle = battle_of(front, rival);
    else
        pair_off(front, state, unit, rival);
}

/* One that is in no battle, or failing that one whose battle can be joined, disturbs least. */
static piece_id handiest_rival(const struct front *front, piece_id unit)
{
    const struct rivals *rivals = &front->engaged[unit];
    piece_id handiest = rivals->units[0];
    for (size_t i = 0; i < rivals->count; i++) {
        if (battle_of(front, rivals->units[i]) == NO_BATTLE)
            return rivals->units[i];
        if (is_alone_on_its_side(front, rivals->units[i]))
            handiest = rivals->units[i];
    }
    return handiest;
}

static void satisfy_all(const struct front *front, struct state *state)
{
    for (piece_id unit = 0; unit < front->p.world->unit_count; unit++) {
        if (is_satisfied(front, unit))
            continue;
        state->units[unit].battle = NO_BATTLE;
        t2_drop_empty_battles(front->p.world, state);
        face(front, state, unit, handiest_rival(front, unit));
    }
}

static int total_gain(const struct front *front)
{
    bool counted[MAX_BATTLES + 1] = { [NO_BATTLE] = true };
    int total = 0;
    for (piece_id unit = 0; unit < front->p.world->unit_count; unit++) {
        if (counted[battle_of(front, unit)])
            continue;
        counted[battle_of(front, unit)] = true;
        struct battle battle = t2_battle(front->p, battle_of(front, unit));
        total += t2_expected_gain(front->p.world, t2_odds(front->p, &battle));
    }
    return total;
}

/* Keeps the change only if the division stays whole and gains by it. */
static bool try_facing(const struct front *front, struct state *state, piece_id unit,
                       piece_id rival, int *gain)
{
    if (battle_of(front, unit) == battle_of(front, rival))
        return false;
    struct state before = *state;
    state->units[unit].battle = NO_BATTLE;
    t2_drop_empty_battles(front->p.world, state);
    face(front, state, unit, rival);
    satisfy_all(front, state);
    int trial = total_gain(front);
    if (!is_whole(front, NULL) || trial <= *gain) {
        *state = before;
        return false;
    }
    *gain = trial;
    return true;
}

static void improve(const struct front *front, struct state *state)
{
    int gain = total_gain(front);
    for (bool improved = true; improved;) {
        improved = false;
        for (piece_id unit = 0; unit < front->p.world->unit_count; unit++)
            for (size_t i = 0; i < front->engaged[unit].count; i++)
                improved |= try_facing(front, state, unit, front->engaged[unit].units[i], &gain);
    }
}

static void number_from_one(const struct world *world, struct state *state)
{
    int16_t numbers[MAX_BATTLES + 1] = { 0 };
    int16_t count = 0;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        int16_t *battle = &state->units[unit].battle;
        if (*battle != NO_BATTLE && !numbers[*battle])
            numbers[*battle] = ++count;
        *battle = numbers[*battle];
    }
}

void t2_propose_battles(const struct world *world, struct state *state)
{
    struct front front;
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        state->units[unit].battle = NO_BATTLE;
    find_front(&front, (struct position){ world, state });
    satisfy_all(&front, state);
    improve(&front, state);
    number_from_one(world, state);
}

/* Whether the unit may face everyone who is against it in that battle. */
static bool fits(const struct front *front, piece_id unit, int16_t number)
{
    struct battle battle = t2_battle(front->p, number);
    bool attacks = is_attacker(front->p, unit);
    const struct force *against = attacks ? &battle.defenders : &battle.attackers;
    for (size_t i = 0; i < against->count; i++)
        if (!(attacks ? t2_may_attack(front->p, unit, against->units[i], NULL)
                      : t2_may_attack(front->p, against->units[i], unit, NULL)))
            return false;
    return true;
}

/* For the units left out whose rivals are all spoken for. */
static void join_planned_battles(const struct front *front, struct state *state)
{
    for (piece_id unit = 0; unit < front->p.world->unit_count; unit++) {
        const struct rivals *rivals = &front->engaged[unit];
        if (!rivals->count || battle_of(front, handiest_rival(front, unit)) == NO_BATTLE)
            continue;
        for (size_t i = 0; i < rivals->count && battle_of(front, unit) == NO_BATTLE; i++)
            if (fits(front, unit, battle_of(front, rivals->units[i])))
                state->units[unit].battle = battle_of(front, rivals->units[i]);
    }
}

void t2_complete_battles(const struct world *world, struct state *state)
{
    struct front front;
    find_front(&front, (struct position){ world, state });
    if (!t2_battle_count(front.p))
        t2_propose_battles(world, state);
    join_planned_battles(&front, state);
    /* Splitting a player's battle can leave another unit unsatisfied. Splitting one of the
     * proposal's kind cannot, and each round leaves fewer units in the player's. */
    while (!is_whole(&front, NULL))
        satisfy_all(&front, state);
}
