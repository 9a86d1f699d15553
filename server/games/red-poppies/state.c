/* state.c: the field table. These names are stored in matches and written in position files. */
#include "games/red-poppies/state.h"

static const char *const phase_names[RP_PHASES + 1] = {
    "set-up", "registration", "breach",      "placement",  "command",    "runner", "action",
    "halt",   "move-fire",    "return-fire", "melee-fire", "allocation", "over",
};
static const char *const intent_names[] = { "none", "move", "fire", "deploy", "dig", NULL };
static const char *const step_names[] = {
    "none", "enter", "in", "melee", "in-melee", "exit", NULL
};
static const char *const duty_names[] = { "idle", "standing-by", "acted", NULL };
static const char *const quiet_names[] = { "no", "window", "mover", "command", NULL };

#define HAS_EVERY_ROW(type, fields) \
    _Static_assert(sizeof(type) == COUNT(fields) * sizeof(int16_t), "a field has no row")

static const struct field loose_fields[] = {
    ENUM_FIELD(struct rp_state, phase, phase_names),
    SIDE_FIELD(struct rp_state, first),
    SIDE_FIELD(struct rp_state, active),
    NUMBER_FIELD(struct rp_state, couplets, RP_MAX_COUPLETS),
    FLAG_FIELD(struct rp_state, lull),
    NUMBER_FIELD(struct rp_state, window, INT16_MAX),
    PLACE_FIELD(struct rp_state, hallowed),
    SIDE_FIELD(struct rp_state, hallowed_for),
    SIDE_FIELD(struct rp_state, gunner),
    FLAG_FIELD(struct rp_state, preliminary),
    NUMBER_FIELD(struct rp_state, breaches, 2),
    FLAG_FIELD(struct rp_state, entering_mass),
    NAME_FIELD(struct rp_state, battery, DOMAIN_ITEM),
    ENUM_FIELD(struct rp_state, intent, intent_names),
    PLACE_FIELD(struct rp_state, intent_hex),
    PIECE_FIELD(struct rp_state, intent_aim),
    PLACE_FIELD(struct rp_state, target),
    PLACE_FIELD(struct rp_state, focus),
    NUMBER_FIELD(struct rp_state, points_used, RP_MAX_STEPS),
    FLAG_FIELD(struct rp_state, off_road),
    NUMBER_FIELD(struct rp_state, stack_size, RP_STACK_LIMIT),
    FLAG_FIELD(struct rp_state, shot_at),
    FLAG_FIELD(struct rp_state, bereft),
    FLAG_FIELD(struct rp_state, wary),
    FLAG_FIELD(struct rp_state, pause),
    FLAG_FIELD(struct rp_state, halted_as_asked),
};
_Static_assert(offsetof(struct rp_state, path) ==
                   sizeof(struct header) + COUNT(loose_fields) * sizeof(int16_t),
               "a field has no row");

static const struct field step_fields[] = {
    ENUM_FIELD(struct rp_step, kind, step_names),
    PLACE_FIELD(struct rp_step, hex),
};
HAS_EVERY_ROW(struct rp_step, step_fields);

static const struct field side_fields[] = {
    FLAG_FIELD(struct rp_side, registering),
};
HAS_EVERY_ROW(struct rp_side, side_fields);

static const struct field mission_fields[] = {
    PLACE_FIELD(struct rp_mission, cross_hair),
    ENUM_FIELD(struct rp_mission, ammunition, rp_ammunition_names),
    NUMBER_FIELD(struct rp_mission, ready_on, 2 * RP_MAX_TURNS),
    FLAG_FIELD(struct rp_mission, by_runner),
    PLACE_FIELD(struct rp_mission, preregistered),
    FLAG_FIELD(struct rp_mission, disclosed),
    FLAG_FIELD(struct rp_mission, due),
};
HAS_EVERY_ROW(struct rp_mission, mission_fields);

static const struct field impact_fields[] = {
    NAME_FIELD(struct rp_impact, battery, DOMAIN_ITEM),
    PLACE_FIELD(struct rp_impact, at),
    NUMBER_FIELD(struct rp_impact, turn, RP_MAX_TURNS),
    ENUM_FIELD(struct rp_impact, ammunition, rp_ammunition_names),
};
HAS_EVERY_ROW(struct rp_impact, impact_fields);

static const struct field gap_fields[] = {
    FLAG_FIELD(struct rp_gap, breached),
};
HAS_EVERY_ROW(struct rp_gap, gap_fields);

static const struct field ground_fields[] = {
    SIDE_FIELD(struct rp_ground, control),
    SIDE_FIELD(struct rp_ground, manned_by),
    FLAG_FIELD(struct rp_ground, shovel),
    FLAG_FIELD(struct rp_ground, scrape),
};
HAS_EVERY_ROW(struct rp_ground, ground_fields);

static const struct field piece_fields[] = {
    PLACE_FIELD(struct rp_piece, at),
    ENUM_FIELD(struct rp_piece, face, rp_face_names),
    FLAG_FIELD(struct rp_piece, in_trench),
    FLAG_FIELD(struct rp_piece, spent),
    FLAG_FIELD(struct rp_piece, waiting),
    FLAG_FIELD(struct rp_piece, eliminated),
    PLACE_FIELD(struct rp_piece, exited),
    FLAG_FIELD(struct rp_piece, checked_lost),
    ENUM_FIELD(struct rp_piece, duty, duty_names),
    FLAG_FIELD(struct rp_piece, dismissed),
    PLACE_FIELD(struct rp_piece, entry),
    FLAG_FIELD(struct rp_piece, chosen),
    FLAG_FIELD(struct rp_piece, moving),
    FLAG_FIELD(struct rp_piece, provoking),
    NUMBER_FIELD(struct rp_piece, shot, RP_MAX_UNITS),
    PIECE_FIELD(struct rp_piece, aim),
    PIECE_FIELD(struct rp_piece, foe),
    FLAG_FIELD(struct rp_piece, declined),
    ENUM_FIELD(struct rp_piece, quiet, quiet_names),
    FLAG_FIELD(struct rp_piece, reordered),
};
HAS_EVERY_ROW(struct rp_piece, piece_fields);

static const struct section sections[] = {
    LOOSE_FIELDS(loose_fields),
    LIST_SECTION("path", struct rp_state, path, step_fields),
    ARRAY_SECTION("sides", struct rp_state, sides, side_fields, DOMAIN_SIDE),
    ARRAY_SECTION("batteries", struct rp_state, batteries, mission_fields, DOMAIN_ITEM),
    LIST_SECTION("impacts", struct rp_state, impacts, impact_fields),
    ARRAY_SECTION("wires", struct rp_state, wires, gap_fields, DOMAIN_BORDER),
    ARRAY_SECTION("hexes", struct rp_state, hexes, ground_fields, DOMAIN_PLACE),
    ARRAY_SECTION("pieces", struct rp_state, pieces, piece_fields, DOMAIN_PIECE),
};

const struct layout rp_layout = { sizeof(struct rp_state), sections, COUNT(sections) };

void rp_forget_intent(struct rp_state *state)
{
    state->intent = RP_NO_INTENT;
    state->intent_hex = NOWHERE;
    state->intent_aim = NO_PIECE;
    state->wary = state->pause = state->halted_as_asked = false;
    for (size_t i = 0; i < RP_MAX_STEPS; i++)
        state->path[i] = (struct rp_step){ RP_NO_STEP, NOWHERE };
    for (size_t unit = 0; unit < RP_MAX_UNITS; unit++)
        state->pieces[unit].chosen = false;
}
