/* world.h: what play never changes in Red Poppies: the ground, the counters, and one scenario's
 * forces, artillery, weather and goal. docs/games/red-poppies-scenarios.md gives the files' form.
 *
 * Names: hexes are DOMAIN_PLACE ("E07"), units DOMAIN_PIECE ("g1"), batteries DOMAIN_ITEM, and
 * wire DOMAIN_BORDER ("E05/E06", either way round). Each is numbered as in the arrays here. */
#pragma once

#include "engine/setting.h"
#include "games/red-poppies/hexes.h"

enum { RP_ALLIED, RP_CENTRAL };

enum {
    RP_MAX_TURNS = 12, /* the records track */
    RP_STACK_LIMIT = 2,
    RP_MAX_UNITS = 64, /* of both sides together, as are the next two */
    RP_MAX_BATTERIES = 8,
    RP_MAX_DETACHMENTS = 24,
    RP_MAX_WIRES = 64,
    RP_MAX_CLASSES = 48,
    RP_MAX_OBJECTIVES = 8,
    RP_MAX_MOVEMENT = 9, /* on any face */
    RP_MAX_CORNERS = 8,
    RP_MAX_SHAPES = 42, /* in one hex */
    RP_NO_WIRE = -1,
};

/* The ground. */

/* A hex may hold several. Every summit is a hill; both hexes of a bridge hold RP_BRIDGE (P19). */
enum rp_terrain {
    RP_BUILDING,
    RP_WOODS,
    RP_HILL,
    RP_SUMMIT,
    RP_GRAIN,
    RP_BRIDGE,
    RP_CRATER,
    RP_TRENCH,
    RP_TERRAINS,
};

extern const char *const rp_terrain_names[RP_TERRAINS + 1]; /* singular; ends with NULL */

/* What a hex side carries, as bits; the same from either hex. A bridge is also road and stream. */
enum rp_crossing {
    RP_ROAD_SIDE = 1 << 0,
    RP_STREAM_SIDE = 1 << 1,
    RP_BRIDGE_SIDE = 1 << 2,
    RP_WIRE_SIDE = 1 << 3,   /* as printed, breached or not */
    RP_TRENCH_SIDE = 1 << 4, /* the two trenches connect (8.72) */
};

/* From a hex's centre, y downward. The hex's corners are at (±16, 0) and (±8, ±8). */
struct rp_point {
    int8_t x;
    int8_t y;
};

/* A convex part of a depiction (P14). */
struct rp_shape {
    uint8_t terrain; /* enum rp_terrain */
    uint8_t corner_count;
    struct rp_point corners[RP_MAX_CORNERS];
};

struct rp_hex {
    const char *name;              /* such as "Mount Meredith", or NULL */
    place_id neighbour[HEX_SIDES]; /* NOWHERE beyond the edge */
    uint8_t sides[HEX_SIDES];      /* enum rp_crossing; 0 toward the edge */
    uint8_t off_edge[RP_EDGES];    /* RP_ROAD_SIDE and RP_TRENCH_SIDE where they run off (10.11) */
    int16_t wire[HEX_SIDES];       /* an index into `wires`, or RP_NO_WIRE */
    uint8_t shape_count;
    struct rp_shape shapes[RP_MAX_SHAPES];
};

/* hexes[0] < hexes[1], and wires are numbered in the order of their names. */
struct rp_wire {
    place_id hexes[2];
};

struct rp_map {
    struct rp_hex hexes[RP_HEXES];
    struct rp_hexes terrain[RP_TERRAINS];
    struct rp_hexes cover;          /* bridge, building, crater, hill or woods */
    struct rp_hexes interior_woods; /* 5.441 */
    int16_t wire_count;
    struct rp_wire wires[RP_MAX_WIRES];
    /* From each hex, on a clear day: all that it sees, and those of them seen through grain. */
    struct rp_hexes in_view[RP_HEXES];
    struct rp_hexes through_grain[RP_HEXES];
};

static inline bool rp_holds(const struct rp_map *map, place_id hex, enum rp_terrain terrain)
{
    return rp_has(map->terrain[terrain], hex);
}

/* The counters. */

/* Bits. Horse artillery is RP_GUN and RP_CAVALRY (5.14). A tank is also RP_AFV, and the last three
 * are also RP_GUN. */
enum rp_type {
    RP_INFANTRY = 1 << 0,
    RP_CAVALRY = 1 << 1,
    RP_GUN = 1 << 2,
    RP_AFV = 1 << 3,
    RP_TANK = 1 << 4,        /* ignores and breaches wire (8.81) */
    RP_MACHINE_GUN = 1 << 5, /* 6.32 */
    RP_MORTAR = 1 << 6,      /* never fires into its own hex (6.01); trenches give only -2 */
    RP_HOWITZER = 1 << 7,    /* trenches give only -2 */
};

enum { RP_TYPES = 8 };

extern const char *const rp_type_names[RP_TYPES + 1]; /* by bit; ends with NULL */

enum rp_face { RP_FORMED, RP_DISPERSED, RP_FACES };

extern const char *const rp_face_names[RP_FACES + 1]; /* ends with NULL */

enum { RP_NO_FIRE = -1 }; /* a dash on the counter; 0 is a real value */

struct rp_values {
    int firepower; /* or RP_NO_FIRE */
    int anti_tank; /* or RP_NO_FIRE */
    int range;
    int movement;
    int cohesion;
    char text[NAME_SIZE]; /* "2/-/4/3/8" */
};

struct rp_class {
    const char *id; /* a piece's kind in the view and the legend: "regular", "field-gun" */
    const char *title;
    const char *label; /* at most three characters */
    unsigned types;    /* enum rp_type */
    struct rp_values faces[RP_FACES];
    int melee;
    int melee_against_afv;
};

/* Whether it may dig and be IN a trench (P4). */
static inline bool rp_can_entrench(const struct rp_class *class)
{
    return class->types & (RP_INFANTRY | RP_GUN) && !(class->types & (RP_CAVALRY | RP_AFV));
}

/* The forces. */

enum rp_arrival {
    RP_SETS_UP,  /* before turn 1 */
    RP_ENTERS,   /* walks on across an edge (10.11) */
    RP_IS_PLACED /* appears in the initiative phase (10.12) */
};

/* Units that come into play on the same terms. */
struct rp_detachment {
    const char *id;
    side_id side;
    enum rp_arrival arrival;
    int turn;                  /* the first in which it may arrive; 0 if it sets up */
    enum rp_edge edge;         /* by which it enters */
    struct rp_hexes hexes;     /* where it may set up, enter or be placed; never empty */
    place_id listed[RP_HEXES]; /* the same rp_count(hexes) hexes, in the scenario's order */
    bool faces_fixed;          /* its units must begin on their default faces (5.11) */
};

struct rp_unit {
    side_id side;
    const struct rp_class *class;
    const char *nation; /* one nation is one pointer (P2) */
    const struct rp_detachment *detachment;
    /* The default set-up, which is legal as a whole. A reinforcement's hex is NOWHERE. */
    place_id hex;
    enum rp_face face;
};

/* Off-map artillery. */

enum rp_mode { RP_AIRCRAFT, RP_FLARE, RP_RUNNER, RP_TELEPHONE, RP_TRENCH_SET, RP_MODES };
enum rp_ammunition { RP_SHELL, RP_GAS, RP_SMOKE, RP_AMMUNITIONS };

extern const char *const rp_mode_names[RP_MODES + 1]; /* both end with NULL */
extern const char *const rp_ammunition_names[RP_AMMUNITIONS + 1];

struct rp_battery {
    side_id side;
    const char *title;
    int firepower;
    enum rp_mode mode;
    bool howitzer;
    int turn;                   /* the first in which it may be called */
    bool fires[RP_AMMUNITIONS]; /* the date is allowed for (7.41) */
    /* The default for its preregistered hex; NOWHERE if it is allowed none. A flare has one. */
    place_id preregistered;
};

/* The table of 7.2. `bombarded` is true once a bombardment or barrage has been fired (P34). */
int rp_signal_number(const struct rp_map *map, enum rp_mode mode, bool bombarded);
int rp_relay_delay(enum rp_mode mode, bool bombarded);

enum rp_bombardment { RP_NO_BOMBARDMENT, RP_PULVERIZING, RP_PARALYZING };

struct rp_army {
    const char *title;    /* "British" */
    struct rp_hexes area; /* its set-up area (5.442, P42); may be empty, and is not the enemy's */
    bool infiltrates;
    enum rp_bombardment bombardment; /* that it fires (7.6) */
    struct rp_hexes bombarded;       /* by default the enemy's area */
    /* By turn, the hexes under its creeping barrage (7.7); empty in a turn without one. */
    struct rp_hexes barrage[RP_MAX_TURNS + 1];
};

/* Victory (P43). The attacker must meet every objective and the exit; the defender sets up first.
 */

struct rp_objective {
    struct rp_hexes hexes;
    int needed; /* how many of them he must control */
};

struct rp_exit {
    int needed; /* units; 0 if the scenario asks for none */
    enum rp_edge edge;
    struct rp_hexes hexes; /* from which leaving by that edge scores */
    unsigned types;        /* a unit of any of these scores */
};

struct rp_victory {
    side_id attacker;
    int objective_count; /* with none, the exit wins at once */
    struct rp_objective objectives[RP_MAX_OBJECTIVES];
    struct rp_exit exit;
    char text[MESSAGE_SIZE]; /* to follow "must": "control E07-E08" */
};

struct rp_world {
    struct rp_map map;
    int class_count;
    struct rp_class classes[RP_MAX_CLASSES];

    int turns;
    int date;                             /* 19140823 */
    bool darkness[RP_MAX_TURNS + 1];      /* by turn: night or fog (9.01) */
    bool precipitation[RP_MAX_TURNS + 1]; /* by turn */
    struct rp_army armies[SIDE_COUNT];
    int detachment_count;
    struct rp_detachment detachments[RP_MAX_DETACHMENTS];
    piece_id unit_count;
    struct rp_unit units[RP_MAX_UNITS]; /* the Allies' first, each side's as listed (P21) */
    int16_t battery_count;
    struct rp_battery batteries[RP_MAX_BATTERIES]; /* likewise (P31) */
    struct rp_victory victory;
};

static inline const struct rp_world *rp_world(const struct setting *setting)
{
    return setting->data;
}

/* For `struct game`, whose sides must be { "allied", "central" }. The board lacks only the legends
 * of "marks" and "place_marks". */
bool rp_load(struct setting *setting, struct verdict *why);
void rp_unload(void *data);
void rp_describe_board(const struct setting *setting, json_t *board);
void rp_advise(const struct setting *setting, json_t *warnings);
