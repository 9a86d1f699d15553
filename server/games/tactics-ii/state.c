/* state.c: the field table. These names are stored in matches and written in position files. */
#include "games/tactics-ii/state.h"

static const char *const phase_names[PHASES + 1] = {
    "set-up",       "handicap", "month",   "fire",        "feeding",    "movement",
    "displacement", "ambush",   "release", "declaration", "resolution", "losses",
    "retreat",      "capture",  "advance", "guard",       "escort",     "replacement",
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
    ENUM_FIELD(struct state, month, t2_month_names),
    NAME_FIELD(struct state, card, DOMAIN_ITEM),
    SIDE_FIELD(struct state, feeder),
    FLAG_FIELD(struct state, for_battle),
    SIDE_FIELD(struct state, exchange_offered_by),
    NUMBER_FIELD(struct state, exchange_offered_in, INT16_MAX),
    NUMBER_FIELD(struct state, exchange_offers, MOST_OFFERS),
};
_Static_assert(offsetof(struct state, armies) ==
                   sizeof(struct header) + COUNT(loose_fields) * sizeof(int16_t),
               "a field has no row");

static const struct field army_fields[] = {
    FLAG_FIELD(struct army, ready),
    NUMBER_FIELD(struct army, checks_held, CHECKS_TO_WIN),
    FLAG_FIELD(struct army, crossed),
    FLAG_FIELD(struct army, kept_home),
    FLAG_FIELD(struct army, specialist_taken),
};
_Static_assert(sizeof(struct army) == COUNT(army_fields) * sizeof(int16_t), "a field has no row");

static const struct field city_fields[] = {
    SIDE_FIELD(struct city_state, owner),
    FLAG_FIELD(struct city_state, replaced),
};
_Static_assert(sizeof(struct city_state) == COUNT(city_fields) * sizeof(int16_t),
               "a field has no row");

static const struct field beach_fields[] = { SIDE_FIELD(struct beach_state, open_to) };
static const struct field card_fields[] = { FLAG_FIELD(struct card_state, turned) };

static const struct field unit_fields[] = {
    PLACE_FIELD(struct unit, at),
    FLAG_FIELD(struct unit, at_sea),
    FLAG_FIELD(struct unit, eliminated),
    FLAG_FIELD(struct unit, removed),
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
    NUMBER_FIELD(struct unit, slowed, MAX_ALLOWANCE),
    FLAG_FIELD(struct unit, unsupplied),
    NAME_FIELD(struct unit, fed_by, DOMAIN_BORDER),
    NUMBER_FIELD(struct unit, surrounded, CHECKS_TO_SURRENDER - 1),
    NUMBER_FIELD(struct unit, unseen_checks, CHECKS_TO_SURRENDER - 1),
    FLAG_FIELD(struct unit, fired),
    FLAG_FIELD(struct unit, prisoner),
    PIECE_FIELD(struct unit, guard),
    FLAG_FIELD(struct unit, newly_taken),
    FLAG_FIELD(struct unit, offered),
    FLAG_FIELD(struct unit, exchanged),
    FLAG_FIELD(struct unit, unfit),
    NUMBER_FIELD(struct unit, refitted, CHECKS_TO_REFIT - 1),
};
_Static_assert(sizeof(struct unit) == COUNT(unit_fields) * sizeof(int16_t), "a field has no row");

static const struct section sections[] = {
    LOOSE_FIELDS(loose_fields),
    ARRAY_SECTION("armies", struct state, armies, army_fields, DOMAIN_SIDE),
    ARRAY_SECTION("cities", struct state, cities, city_fields, DOMAIN_REGION),
    ARRAY_SECTION("beaches", struct state, beaches, beach_fields, DOMAIN_BORDER),
    ARRAY_SECTION("cards", struct state, cards, card_fields, DOMAIN_ITEM),
    ARRAY_SECTION("pieces", struct state, units, unit_fields, DOMAIN_PIECE),
};

const struct layout t2_layout = { sizeof(struct state), sections, COUNT(sections) };

bool t2_is_alive(struct position p, piece_id unit)
{
    /* A concealed copy has no square for a hidden unit, nor for one that is being set up. */
    const struct unit *u = &p.state->units[unit];
    return !u->eliminated && !u->removed &&
           (is_on_map(u) || u->at_sea || u->hidden || p.state->mover == unit ||
            is_before_play(p.state));
}

int t2_movement_left(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    int allowance = p.world->kinds[kind_of(p.world, unit)].allowance - u->slowed;
    return u->stopped ? 0 : allowance * THIRDS - u->spent;
}

int t2_hidden_count(struct position p, side_id side, bool divisions)
{
    int count = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        count += side_of(p.world, unit) == side && p.state->units[unit].hidden &&
                 is_division(p.world, unit) == divisions;
    return count;
}

bool t2_is_over_the_limit(struct position p, side_id side)
{
    return t2_hidden_count(p, side, true) > MAX_HIDDEN_DIVISIONS ||
           t2_hidden_count(p, side, false) > MAX_HIDDEN_HEADQUARTERS;
}

bool t2_is_armed(struct position p, piece_id unit)
{
    return p.world->with.nuclear && p.world->counters[unit].echelon != NO_ECHELON &&
           !p.state->units[unit].fired && t2_is_alive(p, unit);
}

int t2_prisoner_count(struct position p, piece_id guard)
{
    int count = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        count += p.state->units[unit].guard == guard;
    return count;
}

bool t2_has_bonus_move(struct position p, piece_id unit)
{
    const struct unit *units = p.state->units;
    if (holder_of(p, unit) != p.state->active || !is_visible(&units[unit]))
        return false;
    for (piece_id other = 0; other < p.world->unit_count; other++)
        if (units[other].newly_taken && (other == unit || units[other].guard == unit))
            return true;
    return false;
}
