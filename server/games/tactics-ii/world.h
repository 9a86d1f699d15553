/* world.h: all that a Tactics II match never changes: the board, the counters, the combat table
 * and the options, as read from data/. */
#pragma once

#include "common/dice.h"
#include "common/square.h"
#include "engine/datum.h"
#include "engine/game.h"

enum side_number { RED, BLUE };

enum { ROWS = 44, COLUMNS = 56, SQUARES = ROWS * COLUMNS };
enum { MAX_UNITS = 120, MAX_CITIES = 24, MAX_CITY_SQUARES = 24, MAX_AREAS = 16 };
enum { MAX_BEACHES = 64, MAX_CARDS = 24, MAX_ZONES = 8, MONTHS = 12 };
enum { NO_CITY = -1, NO_AREA = 0, NO_BEACH = -1, NO_CARD = -1, NO_MONTH = -1 };
enum { FOLD_LINE = 28, VARIANT_LINE = 20 }; /* RED's last column (1.III), or last row (1.XII) */

enum terrain { SEA, CLEAR, FOREST, MOUNTAIN, BEACH, CITY, DOCK, TERRAINS };

/* Whether a line of supply may cross mountains (T51). */
enum going { LOWLAND, HIGHLAND, GOINGS };

struct ground {
    uint8_t terrain;
    uint8_t rivers; /* a bit for each direction in which a step crosses one (T10) */
    uint8_t roads;  /* likewise, for road links */
    bool in_play;
    int16_t city;
    int16_t beach;
    int16_t to_road[GOINGS];    /* steps overland on an empty map (T51) */
    bool in_centre[SIDE_COUNT]; /* it is in the side's Replacement Center area */
    uint8_t area[SIDE_COUNT];   /* which of a side's set-up areas it lies in */
    place_id next[DIRECTIONS];  /* NOWHERE beyond the ground in play */
};

struct city {
    const char *name;
    side_id home; /* its first owner */
    bool is_port;
    size_t square_count;
    place_id squares[MAX_CITY_SQUARES];
};

/* In the order in which an exchange gives them up by default. */
enum kind { INFANTRY, MOUNTAINEERS, AMPHIBIOUS, PARACHUTE, HEADQUARTERS, ARMOR, KINDS };

/* Movement counts in thirds of a square (T8), and strength in quarters of a factor (T22). */
enum { THIRDS = 3, QUARTERS = 4, MAX_ALLOWANCE = 15, MAX_FACTOR = 20 };

struct kind_values {
    const char *title;
    int factor;
    int allowance; /* the BTA, in squares */
    char face[12];
};

/* Of a headquarters. */
enum echelon { CORPS, ARMY, ARMY_GROUP, ECHELONS, NO_ECHELON = ECHELONS };

struct counter {
    const char *key; /* its id without the side's letter */
    const char *name;
    const char *label;
    const char *formation;
    side_id side;
    enum kind kind;
    enum echelon echelon;
    uint8_t area;
    place_id stock;
    bool left_out; /* by a preset (T49, T54) */
};

enum outcome {
    ATTACKER_ELIMINATED,
    ATTACKER_BACK,
    EXCHANGE,
    DEFENDER_BACK,
    DEFENDER_ELIMINATED,
    OUTCOMES
};
enum { BEST_RATIO = 7, EVEN_COLUMN = BEST_RATIO - 1, ODDS_COLUMNS = 2 * BEST_RATIO - 1 };

enum season { SPRING, SUMMER, FALL, WINTER, SEASONS };

struct rectangle {
    struct square first;
    struct square last;
};

struct zone {
    const char *name;
    struct rectangle extent;
};

struct card {
    const char *title;
    enum season season;
    int slows[MAX_ZONES]; /* squares off the BTA */
};

/* Chapter Two. */
struct optional_rules {
    bool prisoners;
    bool replacements;
    bool isolation;
    bool nuclear;
    bool weather;
    bool supply;
    bool agreed_handicap;
    side_id handicapped;    /* by the preset, or NO_SIDE */
    const char *short_game; /* the preset's name, or NULL */
};

/* Strings belong to the setting's files. */
struct world {
    const struct setting *setting;
    bool free_reserve; /* T28 */
    bool line_20;      /* T7 */
    int last_turn;     /* 0 for none */
    side_id first;     /* NO_SIDE unless the scenario says who moves first */
    int month;         /* likewise, NO_MONTH */
    struct optional_rules with;

    struct ground ground[SQUARES];
    int16_t city_count;
    struct city cities[MAX_CITIES];
    place_id capital[SIDE_COUNT];
    int16_t beach_count;
    const char *river_names[SQUARES]; /* of a river on the square's east or south side; or NULL */
    const char *area_names[SIDE_COUNT][MAX_AREAS];

    struct kind_values kinds[KINDS];
    piece_id unit_count;
    struct counter counters[MAX_UNITS];

    enum outcome results[DIE_FACES][ODDS_COLUMNS];
    bool captures[DIE_FACES][ODDS_COLUMNS]; /* T41; none with the rule off */

    int zone_count;
    struct zone zones[MAX_ZONES];
    int16_t card_count;
    struct card cards[MAX_CARDS];

    /* What the staff works out from the map when it is first asked: one block from malloc. */
    _Atomic(struct staff_maps *) staff_maps;
};

extern const char *const t2_terrain_names[TERRAINS + 1];
extern const char *const t2_kind_names[KINDS + 1];
extern const char *const t2_echelon_names[ECHELONS + 1];
extern const char *const t2_month_names[MONTHS + 1]; /* from April */
extern const char *const t2_outcome_codes[OUTCOMES];
extern const char *const t2_outcome_meanings[OUTCOMES];

/* Each reads its part of the setting's files; in this order. */
bool t2_load_board(struct world *world, struct setting *setting, struct verdict *why);
bool t2_load_forces(struct world *world, struct setting *setting, struct verdict *why);
bool t2_load_deployment(struct world *world, struct verdict *why);
bool t2_load_landmarks(struct world *world, struct setting *setting, struct verdict *why);
bool t2_load_charts(struct world *world, struct verdict *why);
bool t2_load_weather(struct world *world, struct setting *setting, struct verdict *why);

/* For the loaders: reads a square's name, or a rectangle's two corners. */
bool t2_read_place(struct datum name, place_id *out);
bool t2_read_rectangle(struct datum corners, struct rectangle *out);
bool t2_within(struct rectangle rectangle, place_id place);

void t2_describe_board(const struct setting *setting, json_t *board);
void t2_describe_charts(const struct world *world, json_t *board);
void t2_describe_weather(const struct world *world, json_t *board);
void t2_describe_weapons(json_t *board);

static inline struct square square_of(place_id place)
{
    return (struct square){ place / COLUMNS + 1, place % COLUMNS + 1 };
}

/* NOWHERE if it is off the map. */
static inline place_id place_at(struct square square)
{
    if (square.row < 1 || square.row > ROWS || square.column < 1 || square.column > COLUMNS)
        return NOWHERE;
    return (place_id)((square.row - 1) * COLUMNS + square.column - 1);
}

static inline int distance_between(place_id a, place_id b)
{
    return square_distance(square_of(a), square_of(b));
}

static inline enum direction direction_between(place_id from, place_id to)
{
    return square_direction(square_of(from), square_of(to));
}

static inline bool is_across_frontier(const struct world *world, side_id side, place_id place)
{
    struct square square = square_of(place);
    bool in_red_half = world->line_20 ? square.row <= VARIANT_LINE : square.column <= FOLD_LINE;
    return in_red_half != (side == RED);
}

static inline const char *place_name(const struct world *world, place_id place)
{
    return name_of(world->setting, DOMAIN_PLACE, place);
}

/* For a unit that is in play. */
static inline const char *place_or_sea(const struct world *world, place_id place)
{
    return place == NOWHERE ? "sea" : place_name(world, place);
}

static inline const char *unit_name(const struct world *world, piece_id unit)
{
    return name_of(world->setting, DOMAIN_PIECE, unit);
}

static inline const char *army_name(const struct world *world, side_id side)
{
    return side_title(world->setting->game, side);
}

static inline side_id side_of(const struct world *world, piece_id unit)
{
    return world->counters[unit].side;
}

static inline enum kind kind_of(const struct world *world, piece_id unit)
{
    return world->counters[unit].kind;
}

static inline bool is_division(const struct world *world, piece_id unit)
{
    return kind_of(world, unit) != HEADQUARTERS;
}

static inline int factor_of(const struct world *world, piece_id unit)
{
    return world->kinds[kind_of(world, unit)].factor;
}
