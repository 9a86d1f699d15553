/* invariants.c: what is true of every position that play can reach. Position files are held to it
 * too, so whatever the rules take for granted is checked here. */
#include "games/operation-michael/rules.h"

#include <string.h>

static bool is_fighting(const struct state *state)
{
    return state->pause >= LOSSES && state->pause <= ADVANCE;
}

static bool has_one_fate(struct position p, piece_id unit, struct verdict *why)
{
    const struct counter *counter = &p.world->counters[unit];
    const struct unit *u = &p.state->units[unit];
    const char *name = unit_name(p.world, unit);
    if ((u->at != NOWHERE) + u->eliminated + u->dispersed + (u->due > 0) > 1)
        return reject(why, "%s is more than one of: on the map, eliminated, dispersed, due", name);
    if (u->dispersed && !counter->is_assault)
        return reject(why, "%s is dispersed, but is no assault division", name);
    if (u->lost && (counter->kind != HEADQUARTERS || !u->due))
        return reject(why, "%s is lost, but is not an HQ that is due", name);
    if (u->due && !u->lost && counter->start.kind != START_ARRIVES)
        return reject(why, "%s is due, but has no entry hex", name);
    if (u->at != NOWHERE && !p.world->ground[u->at].in_play && is_combat_unit(p.world, unit))
        return reject(why, "%s is outside the play area", name);
    return true;
}

static bool has_fitting_marks(struct position p, piece_id unit, struct verdict *why)
{
    const struct counter *counter = &p.world->counters[unit];
    const struct unit *u = &p.state->units[unit];
    const char *name = unit_name(p.world, unit);
    bool takes_ecm =
        counter->side == ALLIED && (counter->kind == INFANTRY || counter->kind == HEADQUARTERS);
    if ((u->reduced && counter->steps < 2) || (u->depleted && counter->kind != HEADQUARTERS) ||
        (u->broken && counter->kind != TANK) || (u->ecm && !takes_ecm))
        return reject(why, "%s has a face or marker that its kind cannot have", name);
    if (u->buried || u->has_zone)
        return reject(why, "%s has a field that only a concealed copy has", name);
    if (u->mask != NO_PIECE && (counter->kind != STURMBLOCK || !is_mask(p.world, u->mask)))
        return reject(why, "%s has a mask that is not its own", name);
    if (u->part != BYSTANDER && (u->at == NOWHERE || !is_fighting(p.state)))
        return reject(why, "%s has a part in no combat", name);
    return true;
}

static bool are_units_sound(const struct survey *survey, struct verdict *why)
{
    struct position p = survey->p;
    bool worn[MAX_COUNTERS] = { 0 };
    for (piece_id unit = 0; unit < p.world->piece_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        bool is_spare =
            unit >= p.world->first_block && (u->at == NOWHERE || is_mask(p.world, unit));
        if (is_spare && memcmp(u, &om_absent_unit, sizeof *u) != 0)
            return reject(why, "%s is not in play, yet has fields set", unit_name(p.world, unit));
        if (is_spare)
            continue;
        if (!has_one_fate(p, unit, why) || !has_fitting_marks(p, unit, why))
            return false;
        if (u->at != NOWHERE && holds_enemy(survey, u->at, side_of(p.world, unit)))
            return reject(why, "both sides are in %s", place_name(p.world, u->at));
        if (u->mask != NO_PIECE && worn[u->mask])
            return reject(why, "two Sturmblocks are shown as %s", unit_name(p.world, u->mask));
        if (u->mask != NO_PIECE)
            worn[u->mask] = true;
    }
    return true;
}

static bool has_any(struct position p, bool (*test)(struct position p, piece_id unit))
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (test(p, unit))
            return true;
    return false;
}

static bool is_waiting_to_enter(struct position p, piece_id unit)
{
    return om_is_due(p, unit) && p.world->counters[unit].start.hex == p.state->target;
}

/* Whether the chooser has anything to choose among. */
static bool has_question(const struct survey *survey)
{
    struct position p = survey->p;
    side_id chooser = p.state->chooser;
    bool has_target = p.state->target != NOWHERE;
    switch ((enum pause)p.state->pause) {
    case HQ_SHIFT:
        return p.state->phase == SET_UP && om_first_to_shift(survey, chooser) != NO_PIECE;
    case TANK_FAILURE:
        return has_any(p, is_working_tank);
    case ENTRY:
        return has_target && has_any(p, is_waiting_to_enter);
    case BARRAGE_LOSS:
        return has_target && is_held_by(survey, p.state->target, chooser);
    case LOSSES:
        return has_target && p.state->owed && om_with_part(p, chooser, FIGHTING).count;
    case RETREAT:
        return has_target && om_with_part(p, chooser, RETREATING).count;
    case RETREAT_LOSS:
        return has_target && p.state->owed && om_with_part(p, chooser, PAYING).count;
    case ADVANCE:
        return has_target && chooser == p.state->active &&
               om_with_part(p, chooser, FIGHTING).count &&
               !holds_enemy(survey, p.state->target, chooser);
    default:
        return p.state->phase >= MOVEMENT && *om_overstacked_hexes(survey, chooser).text;
    }
}

static bool are_points_sound(struct position p, struct verdict *why)
{
    for (enum nation nation = 0; nation < NATIONS; nation++)
        if (replacements_left(p, nation) < 0)
            return reject(why, "more replacements were taken than the turn gives");
    for (int type = 0; type < MAX_BLOCKS; type++)
        if (p.state->block_types[type].unseen)
            return reject(why, "'sturmblock_types' belongs only in a concealed copy");
    return (gas_left(p) >= 0 && om_ecms_left(p) >= 0) ||
           reject(why, "more gas or more markers are in use than there are");
}

bool om_is_sound(const struct setting *setting, const void *true_state, struct verdict *why)
{
    struct position p = { setting->data, true_state };
    const struct state *state = p.state;
    struct survey survey;
    if (state->header.turn < p.world->first_turn || state->header.turn > p.world->last_turn)
        return reject(why, "the turn must be from %d to %d", p.world->first_turn,
                      p.world->last_turn);
    if (state->active == NO_SIDE)
        return reject(why, "no side is active");
    if (state->active == ALLIED && (state->phase == BREAK_DOWN || state->phase == RECOMBINATION))
        return reject(why, "the Allies have no %s phase", om_phase_names[state->phase]);
    if ((state->pause == NO_PAUSE) != (state->chooser == NO_SIDE))
        return reject(why, "a pause and its chooser go together");
    om_survey(&survey, p);
    return are_points_sound(p, why) && are_units_sound(&survey, why) &&
           (state->pause == NO_PAUSE || has_question(&survey) ||
            reject(why, "the pause leaves its chooser nothing to choose"));
}
