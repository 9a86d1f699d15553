/* state.c: the field table. These names are stored in matches and written in position files. */
#include "games/royal-tank-corps/state.h"

static const char *const phase_names[] = {
    "reinforcement",
    "bombardment",
    "bombardment-losses",
    "friendly-fire",
    "barrage",
    "action",
    "defence",
    "attack-losses",
    "breakdown",
    "overrun",
    "fatigue",
    "ended",
    NULL,
};
static const char *const absence_names[] = { "none",        "due",       "eliminated",
                                             "broken-down", "cancelled", NULL };
static const char *const barrage_names[] = { "none", "rolling", "interdiction", NULL };
static const char *const approach_names[] = { "in-place", "moved-in", "infiltrated", NULL };
const char *const rtc_target_names[TARGETS + 1] = { "troops", "guns" };

static const struct field loose_fields[] = {
    ENUM_FIELD(struct state, phase, phase_names),
    SIDE_FIELD(struct state, initiative),
    SIDE_FIELD(struct state, active),
    NUMBER_FIELD(struct state, segment, INT16_MAX / 2),
    NUMBER_FIELD(struct state, idle, 1),
    FLAG_FIELD(struct state, acted),
    PLACE_FIELD(struct state, area),
    PLACE_FIELD(struct state, from),
    PIECE_FIELD(struct state, lead),
    ENUM_FIELD(struct state, approach, approach_names),
    ENUM_FIELD(struct state, target, rtc_target_names),
    NUMBER_FIELD(struct state, roll, HIGHEST_ROLL),
    FLAG_FIELD(struct state, failed),
    NUMBER_FIELD(struct state, owed, MOST_STEPS),
    NUMBER_FIELD(struct state, paid, MOST_STEPS),
};
_Static_assert(offsetof(struct state, areas) ==
                   sizeof(struct header) + COUNT(loose_fields) * sizeof(int16_t),
               "a field has no row");

#define BOMBARDED_FIELD(name, side, target)                                      \
    {                                                                            \
        (name), offsetof(struct area_state, bombarded[side][target]), FIELD_FLAG \
    }

static const struct field area_fields[] = {
    SIDE_FIELD(struct area_state, control),
    ENUM_FIELD(struct area_state, barrage, barrage_names),
    BOMBARDED_FIELD("british_troops_bombarded", BRITISH, TROOPS),
    BOMBARDED_FIELD("british_guns_bombarded", BRITISH, GUNS),
    BOMBARDED_FIELD("german_troops_bombarded", GERMAN, TROOPS),
    BOMBARDED_FIELD("german_guns_bombarded", GERMAN, GUNS),
};
_Static_assert(sizeof(struct area_state) == COUNT(area_fields) * sizeof(int16_t),
               "a field has no row");

static const struct field unit_fields[] = {
    PLACE_FIELD(struct unit, at),
    FLAG_FIELD(struct unit, spent),
    FLAG_FIELD(struct unit, no_ammo),
    ENUM_FIELD(struct unit, absence, absence_names),
    NUMBER_FIELD(struct unit, entered, MAX_TURNS),
    FLAG_FIELD(struct unit, moved),
    NUMBER_FIELD(struct unit, used, MAX_MOVE),
    FLAG_FIELD(struct unit, attacking),
    NUMBER_FIELD(struct unit, overrun, MAX_MOVE),
    FLAG_FIELD(struct unit, retreated),
};
_Static_assert(sizeof(struct unit) == COUNT(unit_fields) * sizeof(int16_t), "a field has no row");

static const struct section sections[] = {
    LOOSE_FIELDS(loose_fields),
    ARRAY_SECTION("areas", struct state, areas, area_fields, DOMAIN_PLACE),
    ARRAY_SECTION("pieces", struct state, units, unit_fields, DOMAIN_PIECE),
};

const struct layout rtc_layout = { sizeof(struct state), sections, COUNT(sections) };
