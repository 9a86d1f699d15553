/* state.c: the field table. These names are stored in matches and written in position files. */
#include "games/tactics-ii/state.h"

static const char *const phase_names[PHASES + 1] = {
    "set-up",      "movement",   "displacement", "ambush",  "release",
    "declaration", "resolution", "losses",       "retreat", "advance",
};
static const char *const arrival_names[] = { "on-foot", "by-air", "by-sea", "by-placement", NULL };

static const struct field loose_fields[] = {
    ENUM_FIELD(struct state, phase, phase_names),
    SIDE_FIELD(struct state, first),
    SIDE_FIELD(struct state, active),
    FLAG_FIELD(struct state, time_up),
    NUMBER_FIELD(struct state, battle, MAX_BATTLES),
    PIECE_FIELD(struct state, mover),
    PLACE_FIELD(struct state, came_from),
    PLACE_FIELD(struct state, target),
    ENUM_FIELD(struct state, arrival, arrival_names),
};
_Static_assert(offsetof(struct state, armies) ==
                   sizeof(struct header) + COUNT(loose_fields) * sizeof(int16_t),
               "a field has no row");

static const struct field army_fields[] = {
    FLAG_FIELD(struct army, ready),
    NUMBER_FIELD(struct army, checks_held, CHECKS_TO_WIN),
};
_Static_assert(sizeof(struct army) == COUNT(army_fields) * sizeof(int16_t), "a field has no row");

static const struct field city_fields[] = {
    SIDE_FIELD(struct city_state, owner),
};
_Static_assert(sizeof(struct city_state) == COUNT(city_fields) * sizeof(int16_t),
               "a field has no row");

static const struct field unit_fields[] = {
    PLACE_FIELD(struct unit, at),
    FLAG_FIELD(struct unit, at_sea),
    FLAG_FIELD(struct unit, eliminated),
    FLAG_FIELD(struct unit, hidden),
    PLACE_FIELD(struct unit, vanished_at),
    NUMBER_FIELD(struct unit, spent, MAX_ALLOWANCE *THIRDS),
    FLAG_FIELD(struct unit, flown),
    FLAG_FIELD(struct unit, sailed),
    FLAG_FIELD(struct unit, stopped),
    FLAG_FIELD(struct unit, ambushing),
    NUMBER_FIELD(struct unit, battle, MAX_BATTLES),
    FLAG_FIELD(struct unit, retreating),
    PLACE_FIELD(struct unit, defended),
};
_Static_assert(sizeof(struct unit) == COUNT(unit_fields) * sizeof(int16_t), "a field has no row");

static const struct section sections[] = {
    LOOSE_FIELDS(loose_fields),
    ARRAY_SECTION("armies", struct state, armies, army_fields, DOMAIN_SIDE),
    ARRAY_SECTION("cities", struct state, cities, city_fields, DOMAIN_REGION),
    ARRAY_SECTION("pieces", struct state, units, unit_fields, DOMAIN_PIECE),
};

const struct layout t2_layout = { sizeof(struct state), sections, COUNT(sections) };

bool t2_is_alive(struct position p, piece_id unit)
{
    /* A concealed copy has no square for a hidden unit, nor for one that is being set up. */
    const struct unit *u = &p.state->units[unit];
    return !u->eliminated && (is_on_map(u) || u->at_sea || u->hidden || p.state->mover == unit ||
                              p.state->phase == SET_UP);
}

int t2_movement_left(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return u->stopped ? 0 : p.world->kinds[kind_of(p.world, unit)].allowance * THIRDS - u->spent;
}
