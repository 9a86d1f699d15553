/* world.h: all that an Operation Michael match never changes: the map, the counters, how each one
 * starts, the charts, the victory conditions and the options, as read from data/.
 * The scenario's own figures and the variants 6.2-6.4 are already worked into the counters, their
 * arrivals and the turn track. docs/games/operation-michael-scenarios.md describes the files. */
#pragma once

#include "common/dice.h"
#include "common/hex.h"
#include "engine/game.h"

enum side_number { GERMAN, ALLIED };

/* BRITAIN takes in the Commonwealth. AMERICA has no HQ, replacements or supply edge (M10). */
enum nation { GERMANY, BRITAIN, FRANCE, AMERICA, NATIONS };

/* The map. Every hex of the sheet is a place, in play or not, named as in "01.26" (or "1.26").
 * Places are numbered by column and then row, so the lowest place has the lowest hex number. */

enum { COLUMNS = 57, TOP_ROW = 35, HEXES = COLUMNS * TOP_ROW + COLUMNS / 2 };

/* Movement counts in halves of a point, for the sake of roads. */
enum { HALVES = 2 };

enum terrain {
    CLEAR,
    DEVASTATED_ZONE,
    SINGLE_TRENCH,
    MULTIPLE_TRENCH,
    WOODS,
    VILLAGE,
    TOWN,
    DEVASTATED_TOWN,
    CITY,
    TERRAINS
};

enum water { DRY, STREAM, RIVER, WATERS }; /* a canal is a RIVER */

enum edge { NORTH_EDGE = 1, EAST_EDGE = 2, SOUTH_EDGE = 4, WEST_EDGE = 8 };

struct ground {
    struct hex hex;   /* for common/hex.h, with ODD_COLUMNS_LOWER: its row is not the printed one */
    const char *name; /* of its village, town or city; or NULL */
    bool in_play;     /* inside the scenario's frame (M42) */
    /* NOWHERE beyond the frame. A hex outside it leads only to hexes nearer to it, and nothing
     * leads out again: that is the whole way of the guns of M51. */
    place_id next[HEX_SIDES];
    uint8_t edges; /* the edges of the frame that it lies on: bits of enum edge */

    uint16_t terrains;           /* a bit for each enum terrain: see has_terrain */
    uint8_t cost;                /* to enter, in HALVES: the dearest of its terrains (M4) */
    uint8_t defence[SIDE_COUNT]; /* the multiplier for a defender of each side (M4) */
    uint8_t defence_terrain;     /* the enum terrain that gives it, to name in a preview */
    side_id trench;              /* whose own trench it is (M4, M57); NO_SIDE if it has none */
    uint8_t water[HEX_SIDES];    /* an enum water for each hexside */
    uint8_t roads;               /* a bit for each hexside that a road crosses */

    side_id home;      /* the side of the front that it lies on, and so its first owner (M3) */
    bool forward_zone; /* 5.0g */
    uint8_t points;    /* what it scores in this scenario: see struct victory */
};

/* Where a unit with a free set-up may stand: a corps area, all the areas of a German army (for its
 * guns, 5.0f) or a "w/i 1" circle. It holds only hexes in play on its side of the front (5.0d). */
enum { MAX_ZONES = 64, MAX_ZONE_HEXES = 160, NO_ZONE = -1 };

struct zone {
    char name[2 * NAME_SIZE]; /* to follow "in": "the 3 Corps area", "the circle around 41.10" */
    side_id side;
    bool is_circle; /* its brigades are exempt from option 4.3 (M41) */
    bool is_army;   /* it is made of corps areas */
    int16_t hex_count;
    place_id hexes[MAX_ZONE_HEXES];
};

/* The counters. Pieces are numbered: the scenario's units, then the Sturmblock pool, which together
 * make `unit_count`; then the masks, up to `piece_count`. */

enum { MAX_UNITS = 448, MAX_BLOCKS = 64, MASKS_PER_BLOCK = 4 };
enum { MAX_MASKS = MAX_BLOCKS * MASKS_PER_BLOCK, MAX_COUNTERS = MAX_UNITS + MAX_MASKS };
enum { MAX_STRENGTH = 30, MAX_ALLOWANCE = 12, MAX_RANGE = 15, NO_DIVISION = -1 };
enum { STACKING_LIMIT = 4, DIVISION_STACKING = 3 };

/* Static troops are INFANTRY; railway engineers are ENGINEER. */
enum kind { INFANTRY, CAVALRY, STURMBLOCK, ENGINEER, TANK, ARTILLERY, HEADQUARTERS, KINDS };

/* The BACK is a reduced unit, a Depleted HQ or a Broken Down tank. Other units of one step have the
 * same values on both. */
enum face_side { FRONT, BACK, FACES };

struct face {
    int8_t attack;    /* 0 for artillery and HQs */
    int8_t defence;   /* for artillery 1, whatever option 4.2 says */
    int8_t allowance; /* in whole points */
    int8_t barrage;
    int8_t range;  /* of a gun's fire, or an HQ's supply */
    bool exploits; /* exploit capable without a marker (M28) */
    char text[12]; /* "11-9-6"; a gun's "10-9-1"; an HQ's "[5]-1-4" */
};

enum start_kind {
    START_FIXED,   /* on `hex` */
    START_FREE,    /* anywhere in `zone`; `hex` is the default, legal under option 4.3 too */
    START_ARRIVES, /* at `hex` on `turn` */
    START_POOL,    /* a Sturmblock or a mask */
};

struct start {
    enum start_kind kind;
    place_id hex;
    int16_t zone;
    int16_t turn;
    enum face_side face; /* BACK for "(r)" and "(d)" (5.0c) */
};

struct counter {
    const char *name;  /* "41st Brigade, 14th Division" */
    const char *label; /* at most three characters */
    side_id side;
    enum nation nation;
    enum kind kind;
    int8_t steps;      /* 1 or 2 */
    int8_t stacking;   /* 1, or DIVISION_STACKING */
    bool is_assault;   /* a division that may break down (3.1d) */
    bool is_field_gun; /* 4.2a */
    int8_t block_type; /* of a Sturmblock or a mask: those of one type are interchangeable */
    struct face faces[FACES];
    int16_t division; /* of a brigade: a name in DOMAIN_GROUP, such as "14div"; or NO_DIVISION */
    piece_id parent;  /* its corps' HQ (M39), whatever option 4.1 says; or NO_PIECE */
    struct start start;
};

/* The charts. */

enum { LOWEST_ROLL = 2, HIGHEST_ROLL = 2 * DIE_FACES, MAX_LOSS = 9, MAX_RETREAT = 6 };
/* Column 0 is 1:2, and any other column n is n:1. */
enum { BEST_ODDS = 6, ODDS_COLUMNS = BEST_ODDS + 1 };

enum role { ATTACKER, DEFENDER, ROLES };

struct combat_result {
    int8_t steps[ROLES];
    int8_t retreat[ROLES]; /* in hexes; no result makes both retreat */
    char code[12];         /* "A2D2r1" */
};

enum { BARRAGE_COLUMNS = 6 };

struct barrage_column {
    int least;      /* strength; column 0, which only a shift reaches, has 0 */
    char title[12]; /* "7-12" */
};

enum barrage_result { BARRAGE_NO_EFFECT, BARRAGE_DISORGANIZED, BARRAGE_STEP_LOSS };

struct terrain_effect {
    int cost;        /* in HALVES */
    int defence;     /* a multiplier */
    int own_defence; /* the same, for the side that dug the trench */
};

struct water_effect {
    int cost; /* in HALVES, added unless a road crosses */
    bool halves_attack;
};

enum { MAX_TURN = 30, MAX_TRACK_POINTS = 40, MAX_ECMS = 40 };

struct turn_values {
    int gas[SIDE_COUNT];
    int replacements[NATIONS];
    int hq_number[NATIONS]; /* the least roll that replenishes (1.3a) */
};

/* Add up the `points` of the hexes that `scorer` holds at the end. With `to_win` or more it wins;
 * else with `to_draw` or more it draws; else it loses. Where the two are equal there is no draw. */
enum { MAX_OBJECTIVES = 96 };

struct victory {
    side_id scorer;
    int to_win;
    int to_draw;
    int16_t hex_count;
    place_id hexes[MAX_OBJECTIVES]; /* those with points */
};

/* Strings belong to the setting's files. */
struct world {
    const struct setting *setting;

    bool parent_hqs[SIDE_COUNT];        /* option 4.1 */
    bool field_guns_defend[SIDE_COUNT]; /* option 4.2 */
    bool one_brigade_forward;           /* option 4.3 */
    bool british_prepare;               /* 6.2 */
    bool french_rescue;                 /* 6.3 */
    bool germans_sustain;               /* 6.4 */

    bool is_campaign;     /* 6.1-6.4, where a unit can start Out of Supply (M11) */
    bool has_free_set_up; /* some unit is START_FREE, and 5.0f, 5.0g and 4.3 apply (M37, M41) */
    int first_turn;
    int last_turn;
    int ecm_count; /* Exploit Capable Markers (1.1b) */
    struct victory victory;

    struct ground ground[HEXES];
    int16_t prize_count;
    place_id prizes[HEXES];        /* the hexes in play that are worth holding */
    uint8_t supply_edges[NATIONS]; /* bits of enum edge (1.4b) */
    int16_t zone_count;
    struct zone zones[MAX_ZONES];
    /* The names of rivers and streams, from 1, and which of them runs along each hexside. */
    uint8_t course_count;
    const char *course_names[UINT8_MAX + 1];
    uint8_t courses[HEXES][HEX_SIDES];

    piece_id first_block; /* the pool runs from here to unit_count, the strongest type first */
    piece_id unit_count;
    /* From unit_count to here are the masks: spare pieces, never enlisted, under whose ids others
     * may be shown a Sturmblock. Each Sturmblock's counter is copied to MASKS_PER_BLOCK of them:
     * mask number n, counting from 0, copies piece first_block + n % block_count(world). */
    piece_id piece_count;
    int8_t block_type_count;
    struct counter counters[MAX_COUNTERS];

    struct terrain_effect terrain[TERRAINS];
    struct water_effect waters[WATERS];
    int road_cost;                                               /* in HALVES */
    struct combat_result combat[HIGHEST_ROLL + 1][ODDS_COLUMNS]; /* by the sum of the dice */
    struct combat_result hopeless;                               /* below 1:2, unrolled (M24) */
    struct barrage_column barrage_columns[BARRAGE_COLUMNS];
    enum barrage_result barrage[DIE_FACES + 1][BARRAGE_COLUMNS]; /* by the die */
    struct turn_values track[MAX_TURN + 1];                      /* by turn */
};

/* The names end with NULL. The kinds' are those of the board's legend. */
extern const char *const om_nation_names[NATIONS + 1]; /* "british" */
extern const char *const om_kind_names[KINDS + 1];     /* "infantry" */
extern const char *const om_terrain_titles[TERRAINS];  /* "Multiple trench" */
extern const char *const om_odds_titles[ODDS_COLUMNS]; /* "1:2" */

/* For the game's table, whose sides are "german" and "allied". om_describe_board gives every legend
 * but "marks" and "place_marks". om_advise adds a line of text to the array `warnings` for each map
 * constraint that the data do not meet. */
extern const struct game_option om_options[];
bool om_load(struct setting *setting, struct verdict *why);
void om_unload(void *data);
void om_describe_board(const struct setting *setting, json_t *board);
void om_advise(const struct setting *setting, json_t *warnings);

/* By the printed column and row. NOWHERE if it is off the sheet. */
static inline place_id place_at(int column, int row)
{
    int lowest = column % 2; /* only even columns have a row 0 */
    if (column < 1 || column > COLUMNS || row < lowest || row > TOP_ROW)
        return NOWHERE;
    return (place_id)((column - 1) * TOP_ROW + (column - 1) / 2 + row - lowest);
}

static inline int column_of(const struct world *world, place_id place)
{
    return world->ground[place].hex.column;
}

/* As printed. */
static inline int row_of(const struct world *world, place_id place)
{
    return TOP_ROW + 1 - world->ground[place].hex.row;
}

static inline int distance_between(const struct world *world, place_id a, place_id b)
{
    return hex_distance(ODD_COLUMNS_LOWER, world->ground[a].hex, world->ground[b].hex);
}

/* HEX_SIDES if they are not neighbours. */
static inline enum hex_side side_between(const struct world *world, place_id from, place_id to)
{
    return hex_side_between(ODD_COLUMNS_LOWER, world->ground[from].hex, world->ground[to].hex);
}

static inline bool has_terrain(const struct world *world, place_id place, enum terrain terrain)
{
    return world->ground[place].terrains >> terrain & 1;
}

/* Where a lost HQ may return (M16): no village. */
static inline bool is_town_or_city(const struct world *world, place_id place)
{
    return world->ground[place].terrains & (1 << TOWN | 1 << DEVASTATED_TOWN | 1 << CITY);
}

/* In HALVES, hex plus hexside, as if there were no road (S6.2). There must be a hex that way. */
static inline int cross_country_cost(const struct world *world, place_id from, enum hex_side side)
{
    const struct ground *ground = &world->ground[from];
    return world->ground[ground->next[side]].cost + world->waters[ground->water[side]].cost;
}

/* In HALVES, zones of control aside (S3.2). */
static inline int step_cost(const struct world *world, place_id from, enum hex_side side)
{
    bool by_road = world->ground[from].roads >> side & 1;
    return by_road ? world->road_cost : cross_country_cost(world, from, side);
}

static inline bool zone_has(const struct zone *zone, place_id place)
{
    for (int i = 0; i < zone->hex_count; i++)
        if (zone->hexes[i] == place)
            return true;
    return false;
}

static inline const char *place_name(const struct world *world, place_id place)
{
    return name_of(world->setting, DOMAIN_PLACE, place);
}

/* Its id, as typed. */
static inline const char *unit_name(const struct world *world, piece_id unit)
{
    return name_of(world->setting, DOMAIN_PIECE, unit);
}

static inline side_id side_of(const struct world *world, piece_id unit)
{
    return world->counters[unit].side;
}

static inline enum kind kind_of(const struct world *world, piece_id unit)
{
    return world->counters[unit].kind;
}

static inline int block_count(const struct world *world)
{
    return world->unit_count - world->first_block;
}

static inline bool is_mask(const struct world *world, piece_id piece)
{
    return piece >= world->unit_count;
}
