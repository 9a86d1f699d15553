/* world.h: what play never changes in Royal Tank Corps: the map, the counters and the turn track.
 * The strings and outlines belong to the setting's files. */
#pragma once

#include "engine/datum.h"
#include "engine/game.h"

enum { BRITISH, GERMAN };

enum {
    MAX_AREAS = 128,
    MAX_NEIGHBOURS = 12,
    MAX_RAILWAYS = 4,
    MAX_TEM = 4,
    MAX_UNITS = 320,
    MAX_DIVISIONS = 64,
    MAX_RATINGS = 64,
    MAX_TURNS = 30,
    MAX_MOVE = 12,
    STACK_LIMIT = 8, /* 9.35 */
    NO_DIVISION = -1,
    FAR = 255, /* the distance between areas that no path joins */
};

struct area_list {
    size_t count;
    place_id items[MAX_NEIGHBOURS];
};

enum border { NO_BORDER, LAND, WATER, BRIDGE };

struct area {
    const char *name;
    char title[2 * NAME_SIZE]; /* "Cambrai (56)" */
    int tem;
    side_id start;
    side_id supplies;
    side_id entry;
    bool victory;
    bool breakout; /* 3.2: cavalry here wins at once */
    bool br;       /* 5.1 */
    bool blocking;
    bool tank_return;
    struct area_list neighbours;
    size_t railway_count;
    struct area_list railways[MAX_RAILWAYS]; /* each leads away from this area */
    const json_t *centre;
    const json_t *outline;
};

enum kind { INFANTRY, STOSSTRUPPEN, CAVALRY, TANK, ARTILLERY, HORSE_ARTILLERY, KINDS };

extern const char *const rtc_kind_names[KINDS + 1];

/* The values that several counters share. */
struct rating {
    const char *title;
    enum kind kind;
    int attack; /* a gun's strength */
    int defence;
    int spent_defence;
    int move;
    int range;
    char face[NAME_SIZE];
    char spent_face[NAME_SIZE];
};

/* What a unit shares with its division, if it has one. */
struct posting {
    side_id side;
    const char *formation;
    int turn; /* of arrival; 0 for the set-up */
};

struct division {
    const char *name;
    struct posting posting;
    place_id needs;   /* 6.2: it comes only if its side controls this area */
    bool shuns_tanks; /* 10.2 */
};

struct counter {
    const char *name;
    const char *label;
    const struct rating *rating;
    struct posting posting;
    int16_t division;
    place_id start;
};

struct day {
    const char *date;
    int resupply[SIDE_COUNT];
    int tires; /* fatigue strikes units that entered by this turn */
};

struct world {
    const struct setting *setting;
    const char *map_provenance;
    const char *counters_provenance;
    const char *track_provenance;

    int width;
    int height;
    place_id area_count;
    struct area areas[MAX_AREAS];
    uint8_t borders[MAX_AREAS][MAX_AREAS];
    uint8_t distance[MAX_AREAS][MAX_AREAS];
    bool clear_fire[MAX_AREAS][MAX_AREAS]; /* C11: some shortest path is not blocked */

    size_t rating_count;
    struct rating ratings[MAX_RATINGS];
    int16_t division_count;
    struct division divisions[MAX_DIVISIONS];
    piece_id unit_count;
    struct counter counters[MAX_UNITS];

    struct day days[MAX_TURNS + 1]; /* by turn */
    int last_turn;
    int british_need; /* victory areas; 0 if the side with more wins */
};

/* Each declares its variable. */
#define RTC_EACH_AREA(world, area) for (place_id area = 0; (area) < (world)->area_count; (area)++)
#define RTC_EACH_UNIT(world, unit) for (piece_id unit = 0; (unit) < (world)->unit_count; (unit)++)

/* In this order. */
bool rtc_load_map(struct world *world, struct setting *setting, struct verdict *why);
bool rtc_load_calendar(struct world *world, struct verdict *why);
bool rtc_load_forces(struct world *world, struct setting *setting, struct verdict *why);

void rtc_describe_board(const struct setting *setting, json_t *board);

/* An id that an order could hold, and that nothing else has. */
bool rtc_is_free_id(const struct setting *setting, struct datum owner, const char *id);

static inline const struct rating *rating_of(const struct world *world, piece_id unit)
{
    return world->counters[unit].rating;
}

static inline side_id side_of(const struct world *world, piece_id unit)
{
    return world->counters[unit].posting.side;
}

static inline bool is_kind(const struct world *world, piece_id unit, enum kind kind)
{
    return rating_of(world, unit)->kind == kind;
}

/* C9 */
static inline bool is_gun(const struct world *world, piece_id unit)
{
    return is_kind(world, unit, ARTILLERY) || is_kind(world, unit, HORSE_ARTILLERY);
}

static inline bool is_infantry(const struct world *world, piece_id unit)
{
    return is_kind(world, unit, INFANTRY) || is_kind(world, unit, STOSSTRUPPEN);
}

static inline bool share_division(const struct world *world, piece_id a, piece_id b)
{
    int division = world->counters[a].division;
    return division != NO_DIVISION && division == world->counters[b].division;
}

static inline bool is_in_range(const struct world *world, piece_id gun, place_id from, place_id to)
{
    return world->distance[from][to] <= rating_of(world, gun)->range;
}

static inline const char *unit_id(const struct world *world, piece_id unit)
{
    return name_of(world->setting, DOMAIN_PIECE, unit);
}

static inline const char *area_id(const struct world *world, place_id area)
{
    return name_of(world->setting, DOMAIN_PLACE, area);
}

static inline const char *area_title(const struct world *world, place_id area)
{
    return world->areas[area].title;
}

static inline const char *army_name(const struct world *world, side_id side)
{
    return side_title(world->setting->game, side);
}
