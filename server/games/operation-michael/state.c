/* state.c: the field table. These names are stored in matches and written in position files. */
#include "games/operation-michael/state.h"

#include <string.h>

const char *const om_phase_names[PHASES + 1] = {
    "set-up", "replacement",  "break-down",    "barrage",  "movement",
    "combat", "exploitation", "recombination", "finished",
};
static const char *const pause_names[PAUSES + 1] = {
    "none",   "hq-shift", "tank-failure", "entry",   "barrage-loss",
    "losses", "retreat",  "retreat-loss", "advance", "overstack",
};
static const char *const part_names[] = { "none",   "fighting", "retreating",
                                          "paying", "settled",  NULL };

#define ELEMENT_FIELD(name, member, limit)                                    \
    {                                                                         \
        (name), offsetof(struct state, member), FIELD_NUMBER, .most = (limit) \
    }

static const struct field loose_fields[] = {
    ENUM_FIELD(struct state, phase, om_phase_names),
    SIDE_FIELD(struct state, active),
    ENUM_FIELD(struct state, pause, pause_names),
    SIDE_FIELD(struct state, chooser),
    NUMBER_FIELD(struct state, gas_fired, INT8_MAX),
    ELEMENT_FIELD("german_replaced", replaced[GERMANY], INT8_MAX),
    ELEMENT_FIELD("british_replaced", replaced[BRITAIN], INT8_MAX),
    ELEMENT_FIELD("french_replaced", replaced[FRANCE], INT8_MAX),
    ELEMENT_FIELD("american_replaced", replaced[AMERICA], INT8_MAX),
    FLAG_FIELD(struct state, zones_noted),
    NUMBER_FIELD(struct state, next_mask, MAX_MASKS),
    NUMBER_FIELD(struct state, ecms_spent, MAX_ECMS),
    PLACE_FIELD(struct state, target),
    FLAG_FIELD(struct state, overrun),
    NUMBER_FIELD(struct state, owed, MAX_LOSS),
    FLAG_FIELD(struct state, first_loss),
    NUMBER_FIELD(struct state, defender_losses, MAX_LOSS),
    ELEMENT_FIELD("attacker_retreat", retreat[ATTACKER], MAX_RETREAT),
    ELEMENT_FIELD("defender_retreat", retreat[DEFENDER], MAX_RETREAT),
};
_Static_assert(offsetof(struct state, block_types) ==
                   sizeof(struct header) + COUNT(loose_fields) * sizeof(int16_t),
               "a field has no row");

static const struct field block_type_fields[] = {
    { "unseen", 0, FIELD_NUMBER, .most = MAX_BLOCKS },
};

static const struct field hex_fields[] = {
    SIDE_FIELD(struct hex_state, control),
    FLAG_FIELD(struct hex_state, struck),
};
_Static_assert(sizeof(struct hex_state) == COUNT(hex_fields) * sizeof(int16_t),
               "a field has no row");

static const struct field unit_fields[] = {
    PLACE_FIELD(struct unit, at),
    FLAG_FIELD(struct unit, reduced),
    FLAG_FIELD(struct unit, depleted),
    FLAG_FIELD(struct unit, broken),
    FLAG_FIELD(struct unit, unsupplied),
    FLAG_FIELD(struct unit, disorganized),
    NUMBER_FIELD(struct unit, gas, MAX_GAS),
    FLAG_FIELD(struct unit, ecm),
    NUMBER_FIELD(struct unit, rank, MAX_RANK),
    PIECE_FIELD(struct unit, mask),
    FLAG_FIELD(struct unit, eliminated),
    FLAG_FIELD(struct unit, dispersed),
    NUMBER_FIELD(struct unit, due, INT8_MAX),
    FLAG_FIELD(struct unit, lost),
    FLAG_FIELD(struct unit, delayed),
    PLACE_FIELD(struct unit, began),
    NUMBER_FIELD(struct unit, spent, INT16_MAX),
    FLAG_FIELD(struct unit, done),
    FLAG_FIELD(struct unit, pinned),
    FLAG_FIELD(struct unit, ecm_fixed),
    FLAG_FIELD(struct unit, omitted),
    ENUM_FIELD(struct unit, part, part_names),
    FLAG_FIELD(struct unit, hit),
    FLAG_FIELD(struct unit, buried),
    FLAG_FIELD(struct unit, has_zone),
};
_Static_assert(sizeof(struct unit) == COUNT(unit_fields) * sizeof(int16_t), "a field has no row");

static const struct section sections[] = {
    LOOSE_FIELDS(loose_fields),
    LIST_SECTION("sturmblock_types", struct state, block_types, block_type_fields),
    ARRAY_SECTION("hexes", struct state, hexes, hex_fields, DOMAIN_PLACE),
    ARRAY_SECTION("pieces", struct state, units, unit_fields, DOMAIN_PIECE),
};

const struct layout om_layout = { sizeof(struct state), sections, COUNT(sections) };

const struct unit om_absent_unit = { .at = NOWHERE, .mask = NO_PIECE, .began = NOWHERE };

static bool is_listed_before(struct position p, piece_id a, piece_id b)
{
    if (kind_of(p.world, a) != STURMBLOCK || kind_of(p.world, b) != STURMBLOCK)
        return false;
    if (hex_of(p, a) != hex_of(p, b))
        return hex_of(p, a) < hex_of(p, b);
    int by_face = strcmp(face_of(p, a)->text, face_of(p, b)->text);
    /* As unsigned, no mask comes last. */
    return by_face ? by_face > 0
                   : (uint16_t)p.state->units[a].mask < (uint16_t)p.state->units[b].mask;
}

void om_sort_blocks(struct position p, struct force *force)
{
    for (int i = 1; i < force->count; i++) {
        piece_id unit = force->units[i];
        int slot = i;
        for (; slot && is_listed_before(p, unit, force->units[slot - 1]); slot--)
            force->units[slot] = force->units[slot - 1];
        force->units[slot] = unit;
    }
}

struct force om_with_part(struct position p, side_id side, enum part part)
{
    struct force force = { 0 };
    for (piece_id unit = 0; unit < p.world->piece_count; unit++)
        if (p.state->units[unit].part == (int)part && side_of(p.world, unit) == side)
            force_add(&force, unit);
    om_sort_blocks(p, &force);
    return force;
}

int om_steps_in(struct position p, const struct force *force)
{
    int steps = 0;
    for (int i = 0; i < force->count; i++)
        steps += steps_of(p, force->units[i]);
    return steps;
}

int om_printed_defence(struct position p, piece_id unit)
{
    const struct counter *counter = &p.world->counters[unit];
    bool over_open_sights = counter->is_field_gun && p.world->field_guns_defend[counter->side] &&
                            !p.state->units[unit].unsupplied;
    return over_open_sights ? face_of(p, unit)->barrage : face_of(p, unit)->defence;
}

int om_blocks_in_pool(struct position p, int type)
{
    int count = -p.state->block_types[type].unseen;
    for (piece_id unit = p.world->first_block; unit < p.world->unit_count; unit++)
        count += p.world->counters[unit].block_type == type && !is_on_map(p, unit);
    return count;
}

int om_ecms_needed(const struct world *world, piece_id unit)
{
    enum { FOR_A_DIVISION = 3 };
    return world->counters[unit].stacking == DIVISION_STACKING ? FOR_A_DIVISION : 1;
}

int om_ecms_left(struct position p)
{
    int left = p.world->ecm_count - p.state->ecms_spent;
    for (piece_id unit = 0; unit < p.world->first_block; unit++)
        if (p.state->units[unit].ecm)
            left -= om_ecms_needed(p.world, unit);
    return left;
}
