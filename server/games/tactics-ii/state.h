/* state.h: all that play changes in Tactics II. */
#pragma once

#include "engine/fields.h"
#include "games/tactics-ii/world.h"

/* Each is one decision. The three after MOVEMENT interrupt it. */
enum phase {
    SET_UP,
    HANDICAP, /* T49; it comes before the set-up */
    MONTH,    /* T50 */
    FIRE,     /* T47 */
    FEEDING,  /* T53; before movement, and again after it */
    MOVEMENT,
    DISPLACEMENT, /* T33 */
    AMBUSH,       /* T31: fight or release */
    RELEASE,      /* T31: stay or go back */
    DECLARATION,
    RESOLUTION,
    LOSSES,
    RETREAT,
    CAPTURE, /* T41 */
    ADVANCE,
    GUARD,       /* T42; after a capture, in battle or at the end of the turn */
    ESCORT,      /* T42: the bonus move */
    REPLACEMENT, /* T45 */
    PHASES,
};

/* How a unit came to a square without marching there. */
enum arrival { ON_FOOT, BY_AIR, BY_SEA, BY_PLACEMENT };

enum { MAX_BATTLES = MAX_UNITS / SIDE_COUNT, NO_BATTLE = 0 };
/* T3: one complete turn is three checks, and two are five. */
enum { CHECKS_TO_WIN = 3, CHECKS_TO_REFIT = 3, CHECKS_TO_SURRENDER = 5 };
enum { PRISONERS_TO_A_GUARD = 5, DIVISIONS_TO_A_BEACH = 2, MOST_OFFERS = 999 };
enum { MAX_HIDDEN_DIVISIONS = 6, MAX_HIDDEN_HEADQUARTERS = 1 };

struct unit {
    place_id at;
    int16_t at_sea;
    int16_t eliminated;
    int16_t removed; /* before play, and for good (T49) */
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

    /* This turn (T50-T53). */
    int16_t slowed;     /* squares off its BTA */
    int16_t unsupplied; /* as last judged */
    int16_t fed_by;     /* a beach, while supply is being judged */

    int16_t surrounded;    /* checks in a row (T46) */
    int16_t unseen_checks; /* how many of those only its owner knows of */
    int16_t fired;         /* T47 */

    /* T41-T44 */
    int16_t prisoner;
    piece_id guard;
    int16_t newly_taken; /* its bonus move is still to come */
    int16_t offered;     /* in the offer that stands */
    int16_t exchanged;   /* it goes home at the next check */
    int16_t unfit;
    int16_t refitted; /* checks in a row */
};

struct army {
    int16_t ready;       /* its set-up is committed, or it has agreed the handicap */
    int16_t checks_held; /* in a row, with every enemy city occupied (T6) */

    /* The first turn of a handicapped side (T49). */
    int16_t crossed;   /* a unit has been over the frontier */
    int16_t kept_home; /* it has hidden more than T27 allows */

    int16_t specialist_taken; /* in this replacement period */
};

struct city_state {
    side_id owner;
    int16_t replaced; /* it has yielded its division in this period */
};

struct beach_state {
    side_id open_to;
};

struct card_state {
    int16_t turned; /* since the last shuffle */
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

    int16_t month; /* of the first turn */
    int16_t card;

    /* While supply is being judged. */
    side_id feeder;
    int16_t for_battle; /* movement is over */

    /* An offer to exchange prisoners. */
    side_id exchange_offered_by;
    int16_t exchange_offered_in; /* a turn */
    int16_t exchange_offers;     /* so far, which numbers them */

    struct army armies[SIDE_COUNT];
    struct city_state cities[MAX_CITIES];
    struct beach_state beaches[MAX_BEACHES];
    struct card_state cards[MAX_CARDS];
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
    MARK_PRISONER,
    MARK_GUARD,
    MARK_BONUS_MOVE,
    MARK_EXCHANGED,
    MARK_UNFIT,
    MARK_SLOWED,
    MARK_UNSUPPLIED,
    MARK_SURROUNDED,
    MARK_ARMED,
    MARKS,
};

extern const char *const t2_mark_names[MARKS + 1];
extern const char *const t2_mark_titles[MARKS];
extern const char *const t2_place_mark_names[SIDE_COUNT + 1]; /* a beach open to each side */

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

static inline bool is_fit(const struct unit *unit)
{
    return !unit->prisoner && !unit->unfit;
}

/* It controls squares, fights, and takes and holds cities. */
static inline bool is_effective(const struct unit *unit)
{
    return is_visible(unit) && is_fit(unit);
}

/* Whose counter it is: a prisoner is its captor's (T41). */
static inline side_id holder_of(struct position p, piece_id unit)
{
    side_id side = side_of(p.world, unit);
    return (side_id)(p.state->units[unit].prisoner ? other_side(side) : side);
}

static inline bool are_neighbours(const struct unit *a, const struct unit *b)
{
    return is_on_map(a) && is_on_map(b) && distance_between(a->at, b->at) == 1;
}

static inline bool is_before_play(const struct state *state)
{
    return state->phase == SET_UP || state->phase == HANDICAP;
}

static inline bool is_in_movement(const struct state *state)
{
    return state->phase >= MOVEMENT && state->phase <= RELEASE;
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

/* Not eliminated, removed, or left out of a position. A prisoner is alive. */
bool t2_is_alive(struct position p, piece_id unit);

/* In thirds. */
int t2_movement_left(struct position p, piece_id unit);

/* Of its divisions, or else of its headquarters. */
int t2_hidden_count(struct position p, side_id side, bool divisions);
/* Of T27, as only a handicapped side can be (T49). */
bool t2_is_over_the_limit(struct position p, side_id side);

/* T46: the checks in a row at which the enemy has seen it surrounded. */
static inline int t2_checks_seen(const struct unit *unit)
{
    return unit->surrounded > unit->unseen_checks ? unit->surrounded - unit->unseen_checks : 0;
}
/* T47: it has a weapon still to fire. */
bool t2_is_armed(struct position p, piece_id unit);

/* T42: how many it is named to guard. */
int t2_prisoner_count(struct position p, piece_id guard);
bool t2_has_bonus_move(struct position p, piece_id unit);

void t2_conceal(const struct setting *setting, void *copy, enum audience audience);
void t2_suppose(const struct setting *setting, void *known, enum audience audience);
void t2_show(const struct scene *known, struct view *view);
bool t2_is_sound(const struct setting *setting, const void *state, struct verdict *why);
