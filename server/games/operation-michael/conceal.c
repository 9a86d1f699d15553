/* conceal.c: every secret of Operation Michael, and the one place where they are erased (M58).
 *
 * Sturmblocks are interchangeable, so their own ids would tell of their travels beneath other
 * units. Others see one under a mask, which it is given when it surfaces and loses when buried.
 * Which mask depends only on what everyone has seen. */
#include "games/operation-michael/rules.h"

#include <string.h>

static bool looks_like(struct position p, piece_id mask, piece_id block)
{
    enum face_side up = p.state->units[block].reduced ? BACK : FRONT;
    return strcmp(p.world->counters[mask].faces[up].text, face_of(p, block)->text) == 0;
}

static bool is_setting_up(const struct state *state, side_id side)
{
    return state->phase == SET_UP && state->pause == NO_PAUSE &&
           (side == GERMAN || state->active == ALLIED);
}

/* A reduced Sturmblock's type is a secret, so it takes a mask of any type. Every other set of
 * masks is kept from those, so that a full one always finds its own. */
static piece_id take_mask(const struct world *world, struct state *state, bool worn[MAX_COUNTERS],
                          piece_id block)
{
    int count = world->piece_count - world->unit_count;
    for (int number = state->next_mask % count;; number = (number + 1) % count) {
        piece_id mask = (piece_id)(world->unit_count + number);
        if (worn[mask] || number / block_count(world) % 2 != state->units[block].reduced ||
            !looks_like((struct position){ world, state }, mask, block))
            continue;
        state->next_mask = (int16_t)(number + 1);
        worn[mask] = true;
        return mask;
    }
}

static void fit_masks(const struct survey *survey, struct state *state)
{
    const struct world *world = survey->p.world;
    bool worn[MAX_COUNTERS] = { 0 };
    bool any_bare = false;
    for (piece_id block = world->first_block; block < world->unit_count; block++) {
        struct unit *u = &state->units[block];
        bool shown = om_is_shown(survey, block);
        if (u->mask != NO_PIECE && (!shown || !looks_like(survey->p, u->mask, block)))
            u->mask = NO_PIECE;
        if (u->mask != NO_PIECE)
            worn[u->mask] = true;
        any_bare |= shown && u->mask == NO_PIECE;
    }
    /* By hex and not by id, which is the secret. */
    for (place_id place = 0; any_bare && place < HEXES; place++)
        EACH_IN_STACK (unit, survey, place)
            if (kind_of(world, unit) == STURMBLOCK && state->units[unit].mask == NO_PIECE &&
                om_is_shown(survey, unit))
                state->units[unit].mask = take_mask(world, state, worn, unit);
}

void om_fit_masks(struct play play)
{
    struct survey survey;
    om_survey_stacks(&survey, position_of(play));
    fit_masks(&survey, play.state);
}

/* Markers and breakdowns are announced by name, and so stay known of a buried unit. */
static struct unit as_seen(const struct survey *survey, piece_id unit)
{
    const struct unit *u = &survey->p.state->units[unit];
    struct unit seen = om_absent_unit;
    seen.ecm = u->ecm;
    seen.broken = u->broken;
    if (is_setting_up(survey->p.state, side_of(survey->p.world, unit)) ||
        !om_is_shown(survey, unit)) {
        seen.buried = true;
        return seen;
    }
    seen.at = u->at;
    seen.reduced = u->reduced;
    seen.depleted = u->depleted;
    seen.unsupplied = u->unsupplied;
    seen.disorganized = u->disorganized;
    seen.gas = u->gas;
    seen.part = u->part;
    seen.hit = u->hit;
    if (survey->top[u->at] == unit) {
        seen.rank = MAX_RANK;
        seen.has_zone = om_stack_has_zone(survey, u->at);
    }
    return seen;
}

void om_conceal(const struct setting *setting, void *copy, enum audience audience)
{
    const struct world *world = setting->data;
    struct state *state = copy;
    struct survey survey;
    struct unit seen[MAX_UNITS] = { 0 };
    om_survey_stacks(&survey, (struct position){ world, state });
    fit_masks(&survey, state); /* a position file gives none */
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        if (is_on_map(survey.p, unit) && audience != audience_of(side_of(world, unit)))
            seen[unit] = as_seen(&survey, unit);
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        struct unit *u = &state->units[unit];
        if (u->at == NOWHERE || audience == audience_of(side_of(world, unit)))
            continue;
        if (kind_of(world, unit) != STURMBLOCK) {
            *u = seen[unit];
            continue;
        }
        state->block_types[world->counters[unit].block_type].unseen++;
        if (!seen[unit].buried)
            state->units[u->mask] = seen[unit];
        *u = om_absent_unit;
    }
}

/* A Sturmblock that is in the pool, for all that is known, and has this face; or NO_PIECE. */
static piece_id spare_block(struct position p, piece_id mask, bool reduced)
{
    enum face_side up = reduced ? BACK : FRONT;
    for (piece_id block = p.world->first_block; block < p.world->unit_count; block++)
        if (!is_on_map(p, block) && strcmp(p.world->counters[mask].faces[up].text,
                                           p.world->counters[block].faces[up].text) == 0)
            return block;
    return NO_PIECE;
}

/* The full ones go first, since a reduced one may be of any type. */
static void unmask(const struct world *world, struct state *state, bool reduced)
{
    for (piece_id mask = world->unit_count; mask < world->piece_count; mask++) {
        if (state->units[mask].at == NOWHERE || state->units[mask].reduced != reduced)
            continue;
        piece_id block = spare_block((struct position){ world, state }, mask, reduced);
        if (block != NO_PIECE) {
            state->units[block] = state->units[mask];
            state->units[block].mask = mask;
        }
        state->units[mask] = om_absent_unit;
    }
}

/* Puts a buried unit beneath a top that has a zone only thanks to what it covers. */
static void lend_zone(const struct world *world, struct state *state, piece_id top)
{
    struct survey survey;
    place_id place = state->units[top].at;
    state->units[top].has_zone = false;
    om_survey_stacks(&survey, (struct position){ world, state });
    for (piece_id unit = 0; unit < world->unit_count && !om_stack_has_zone(&survey, place);
         unit++) {
        struct unit *u = &state->units[unit];
        bool is_free = unit < world->first_block ? u->buried : u->at == NOWHERE;
        if (!is_free || side_of(world, unit) != side_of(world, top) || kind_of(world, unit) == TANK)
            continue;
        const struct unit was = *u;
        u->at = place;
        u->buried = false;
        om_survey_stacks(&survey, (struct position){ world, state });
        if (!om_stack_has_zone(&survey, place))
            *u = was;
    }
}

/* Masks become Sturmblocks. What is buried is left out, but for what a zone of control needs. */
void om_suppose(const struct setting *setting, void *known, enum audience audience)
{
    (void)audience;
    const struct world *world = setting->data;
    struct state *state = known;
    memset(state->block_types, 0, sizeof state->block_types);
    unmask(world, state, false);
    unmask(world, state, true);
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        if (state->units[unit].has_zone)
            lend_zone(world, state, unit);
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        state->units[unit].buried = false;
}
