/* state.h: all that play changes in Tactics II. */
#pragma once

#include "engine/fields.h"
#include "games/tactics-ii/world.h"

/* Each is one decision. The three after MOVEMENT interrupt it. */
enum phase {
    SET_UP,
    MOVEMENT,
    DISPLACEMENT, /* T33 */
    AMBUSH,       /* T31: fight or release */
    RELEASE,      /* T31: stay or go back */
    DECLARATION,
    RESOLUTION,
    LOSSES,
    RETREAT,
    ADVANCE,
    PHASES,
};

/* How a unit came to a square without marching there. */
enum arrival { ON_FOOT, BY_AIR, BY_SEA, BY_PLACEMENT };

enum { MAX_BATTLES = MAX_UNITS / SIDE_COUNT, NO_BATTLE = 0 };
enum { CHECKS_TO_WIN = 3 }; /* T3: one complete turn */

struct unit {
    place_id at;
    int16_t at_sea;
    int16_t eliminated;
    int16_t hidden;
    place_id vanished_at;

    /* This movement phase. */
    int16_t spent; /* thirds */
    int16_t flown;
    int16_t sailed;
    int16_t stopped;   /* its move is ended */
    int16_t ambushing; /* just revealed, and its owner has yet to choose */

    /* This combat phase. */
    int16_t battle;
    int16_t retreating;
    place_id defended; /* where it stood when its battle was fought */
};

struct army {
    int16_t ready;       /* its set-up is committed */
    int16_t checks_held; /* in a row, with every enemy city occupied (T6) */
};

struct city_state {
    side_id owner;
};

struct state {
    struct header header;
    int16_t phase;
    side_id first;
    side_id active;
    int16_t time_up;
    int16_t battle; /* being fought */

    /* A move that has run into the hidden reserve. */
    piece_id mover;
    place_id came_from; /* NOWHERE for the sea */
    place_id target;    /* the square that was taken (T33) */
    int16_t arrival;

    struct army armies[SIDE_COUNT];
    struct city_state cities[MAX_CITIES];
    struct unit units[MAX_UNITS];
};

extern const struct layout t2_layout;

enum mark {
    MARK_HIDDEN,
    MARK_AT_SEA,
    MARK_ELIMINATED,
    MARK_MOVED,
    MARK_STOPPED,
    MARK_FLOWN,
    MARK_SAILED,
    MARK_ARRIVING,
    MARK_AMBUSHING,
    MARK_MUST_LEAVE,
    MARK_ATTACKING,
    MARK_DEFENDING,
    MARK_RETREATING,
    MARKS,
};

extern const char *const t2_mark_names[MARKS + 1];
extern const char *const t2_mark_titles[MARKS];

/* A state to reason about, true or concealed. */
struct position {
    const struct world *world;
    const struct state *state;
    const struct authority *authority; /* of the player who is asking, if one is */
};

static inline struct position position_in(const struct scene *scene)
{
    return (struct position){ scene->setting->data, scene->state, scene->authority };
}

static inline bool is_on_map(const struct unit *unit)
{
    return unit->at != NOWHERE;
}

/* On the map for both sides to see. No other unit affects the enemy (T29). */
static inline bool is_visible(const struct unit *unit)
{
    return is_on_map(unit) && !unit->hidden;
}

static inline bool has_moved(const struct unit *unit)
{
    return unit->spent || unit->flown || unit->sailed || unit->stopped;
}

static inline void forget_move(struct unit *unit)
{
    unit->spent = 0;
    unit->flown = unit->sailed = unit->stopped = false;
}

/* Neither eliminated, nor left out of a position. */
bool t2_is_alive(struct position p, piece_id unit);

/* In thirds. */
int t2_movement_left(struct position p, piece_id unit);

void t2_conceal(const struct setting *setting, void *copy, enum audience audience);
void t2_show(const struct scene *known, struct view *view);
bool t2_is_sound(const struct setting *setting, const void *state, struct verdict *why);
