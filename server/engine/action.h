/* action.h: what a verb has in hand while it carries out an order: the true state, the die, and
 * the log. Every event names who may hear it. */
#pragma once

#include "common/dice.h"
#include "engine/game.h"
#include "engine/papers.h"

enum { EVENT_PLACES = 48, EVENT_DICE = 12 };

/* What each face of a die is worth to the side that rolls it. Only the differences count. */
struct worth {
    int8_t of_face[DIE_FACES];
};

#define WANTS_HIGH ((struct worth){ { 1, 2, 3, 4, 5, 6 } })
#define WANTS_LOW ((struct worth){ { 6, 5, 4, 3, 2, 1 } })

struct roller {
    side_id side; /* NO_SIDE for a die that favours nobody */
    struct worth worth;
};

struct event {
    audience_set to;
    const char *kind;
    const char *rule; /* may be NULL */
    char text[MESSAGE_SIZE];
    piece_id piece;
    size_t place_count;
    place_id places[EVENT_PLACES];
    int64_t first_roll;
    size_t die_count;
    int dice[EVENT_DICE];
    struct roller rollers[EVENT_DICE];
    int faces;
};

/* A match's supply of rolls. It lives outside the state, so no undo can bring a roll back. */
struct dice {
    struct dice_key key;
    int64_t rolled;
    int *script; /* a referee's rolls, which come first */
    size_t script_count;
    size_t script_used;
};

struct action {
    const struct setting *setting;
    void *state;
    side_id side; /* whose order is being carried out */
    bool final;   /* set it to bar undo; a roll or a reveal does so by itself */
    /* Set it whenever the rules give up a secret. The twin test lets two matches part only then. */
    bool reveals;
    /* The same for a secret of the sender's own: he learns nothing, so he may still undo. */
    bool discloses;

    /* The rest is the engine's. */
    const struct scene *known; /* in which the order was read */
    const char *order;
    const char *sender;
    const char *prompt;    /* his side's */
    struct papers *papers; /* each side's */
    struct dice *dice;
    int untold_faces;
    size_t untold_count;
    int untold[EVENT_DICE];
    struct roller untold_rollers[EVENT_DICE];
    struct event *events;
    size_t event_count;
};

/* Rolls a six-sided die that favours nobody. The next event that is told shows it. */
int roll_die(struct action *action);

/* The same for a die that counts towards a side's luck. */
int roll_for(struct action *action, side_id side, struct worth worth);

/* The same with `count` faces, for a card that is drawn. It needs an event to itself. */
int draw_lot(struct action *action, int count);

/* Puts a piece that enters play under the formation of `like`, or if that is NO_PIECE under the
 * commander. */
void action_assign(struct action *action, piece_id piece, piece_id like);

/* As formation_of, by what the piece's own side knows. */
formation_id action_formation_of(const struct action *action, piece_id piece);

/* The event is good until the next is told. */
struct event *tell(struct action *action, audience_set to, const char *kind, const char *rule,
                   const char *format, ...) PRINTF_LIKE(5, 6);

/* Points an event at a piece and, unless it is NOWHERE, a place. */
void event_locate(struct event *event, piece_id piece, place_id place);

/* What each audience hears, and every die that was rolled, as new refs to arrays. The audiences
 * share the events themselves. */
void action_events(const struct action *action, json_t *heard[AUDIENCE_COUNT]);
json_t *action_dice(const struct action *action);

void action_release(struct action *action);
