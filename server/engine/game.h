/* game.h: what a game gives the engine. docs/architecture.md walks through it.
 *
 * A game is pure functions over a flat struct of int16_t that begins with a `struct header`.
 * Only `set_up`, a verb's `carry_out` and `is_sound` ever see the true state. Everything else gets
 * a scene, whose state has been through `conceal`. */
#pragma once

#include "engine/authority.h"
#include "engine/ids.h"
#include "engine/rng.h"
#include "engine/setting.h"
#include "engine/verdict.h"

struct action;
struct adjuster;
struct layout;
struct leaning;
struct mind;
struct reader;
struct standing;
struct view;

enum {
    ORDER_SIZE = 512,        /* an order's text, as a computer player or a default writes it */
    PARSED_ORDER_SIZE = 256, /* the most that a verb's `read` may fill in */
    PROMPT_SIZE = 320,
};

/* The part of every state that the engine reads. */
struct header {
    int16_t turn;
    side_id resigned;
    side_id draw_offered_by;
    int16_t draw_offered_in; /* a turn */
    int16_t draw_agreed;
    int16_t out_of_time; /* the side that has `resigned` did so by its clock */
};

/* A position as one audience knows it, and the side whose orders are in question. */
struct scene {
    const struct setting *setting;
    const void *state;
    side_id side;
    const struct authority *authority; /* of the player who is asking: see authority.h */
    const struct leaning *leaning;     /* for the staff alone, and mostly NULL: see mind.h */
};

/* One kind of order. */
struct verb {
    const char *word;
    const char *rule;
    const char *help;
    /* Takes the words after the verb from the reader and fills in `order`, which starts zeroed.
     * This one function both checks an order and offers the next words: see reader.h. */
    bool (*read)(struct reader *reader, const struct scene *known, void *order);
    /* Cannot fail. What the side did not know may cut the order short. */
    void (*carry_out)(struct action *action, const void *order);
    /* Adds to the result of `preview`: see preview.h. May be NULL. */
    void (*preview)(const struct scene *known, const void *order, json_t *preview);
    /* In a decision put TO_TEAM, or among the `anytime_verbs`: any officer may give it, for the
     * pieces that he commands. Otherwise it is the commander's. */
    bool delegated;
};

/* To which of a side's players a question is put. The commander may always answer. */
enum address {
    TO_COMMANDER,
    /* A phase. Each officer with a piece concerned gives `delegated` orders, all at once, and says
     * `ready`; the commander ends it. */
    TO_TEAM,
    /* A choice. The lowest player who commands every piece concerned has all its verbs, as do his
     * superiors. */
    TO_LOWEST,
    /* Each player answers for those of his own pieces that are concerned, until none is. Its verbs
     * and its default must touch no others. */
    TO_EACH,
};

/* One kind of question that a side can be asked. */
struct decision {
    const char *name;
    const char *rule;
    const struct verb *const *verbs; /* ends with NULL */
    /* The prompt is the question's identity: when its text changes, so does the decision number,
     * and earlier orders can no longer be undone. */
    void (*prompt)(const struct scene *known, char text[PROMPT_SIZE]);
    /* The next order of the default answer. `auto` repeats it until the question changes.
     * If it is illegal or gets nowhere, the player is asked and table_is_sound fails. */
    void (*standing_order)(const struct scene *known, char order[ORDER_SIZE]);
    /* True if there is only one next order, which is then given without asking. It is shown the
     * public's knowledge, so that skipping a question betrays nothing. May be NULL. */
    bool (*has_one_answer)(const struct scene *known);

    enum address address;
    /* Whether one of the side's pieces has a part in the question. NULL if all have. */
    bool (*concerns)(const struct scene *known, piece_id piece);
    const struct standing *standing; /* see standing.h; NULL if the player must always be asked */
    const char *by_default;          /* with `standing`: what the default does, such as "go back" */
};

/* The `standing_order` of a decision whose default is `end`. */
void say_end(const struct scene *known, char order[ORDER_SIZE]);

struct game_option {
    const char *id;
    const char *title;
    const char *const *values; /* ends with NULL; the first is the default */
    bool house_rule;
};

struct result {
    side_id winner; /* NO_SIDE for a draw */
    char why[PROMPT_SIZE];
};

struct game {
    const char *id;
    const char *title;
    const char *sides[SIDE_COUNT];
    const char *side_titles[SIDE_COUNT]; /* as sentences name them */
    int revision;                        /* rises when a ruling changes; noted in each step */
    const char *sequence_rule;           /* cited against an order out of turn */
    const char *undo_rule;               /* cited when nothing can be undone */
    const char *undo_limits;             /* a clause that says what cannot be */
    const char *concession_rule;         /* cited for resignations and draws */
    const char *command_rule;            /* cited against an order beyond a player's authority */
    const struct game_option *options;   /* ends with a NULL id */
    const struct decision *const *decisions; /* every kind; ends with NULL */
    /* Orders open to a side whether or not it is waited for. Ends with NULL; may be NULL. */
    const struct verb *const *anytime_verbs;
    /* What a side may look up: one named for each of the staff_posts, and any others. Each has a
     * `read`, and a `preview` that writes the report (see sheet.h). Ends with NULL. */
    const struct verb *const *reports;
    const struct layout *layout;
    const char *const *marks;       /* names for the bits of a view's marks; ends with NULL */
    const char *const *place_marks; /* likewise, for view_mark_place; may be NULL */
    int move_fraction; /* a view's `left` counts in 1/move_fraction of a movement point */

    /* Reads setting->files into setting->data, names the pieces and places, and enlists the pieces.
     * `unload` is called whether or not it succeeds. */
    bool (*load)(struct setting *setting, struct verdict *why);
    void (*unload)(void *data);
    /* Adds a sentence to the array for each thing in data that loaded, and can be played, which
     * departs from what the built-in data promise. May be NULL. */
    void (*advise)(const struct setting *setting, json_t *warnings);
    /* Adds the parts that board.h lists. */
    void (*describe_board)(const struct setting *setting, json_t *board);

    /* `state` starts with every field at its default. */
    void (*set_up)(const struct setting *setting, void *state);
    /* Erases from a copy whatever the audience does not know. NULL where nothing is secret. */
    void (*conceal)(const struct setting *setting, void *copy, enum audience audience);
    /* Makes a concealed copy into a state that `is_sound` accepts and that looks the same to the
     * audience, as far as can be, by leaving out or inventing what was erased. NULL with `conceal`.
     */
    void (*suppose)(const struct setting *setting, void *known, enum audience audience);
    /* What known->side is being asked, or NULL. */
    const struct decision *(*asked)(const struct scene *known);
    /* True once the game's own rules have ended it. */
    bool (*is_over)(const struct scene *known, struct result *result);
    /* Fills in the phase, pieces, places and tracks. known->side is NO_SIDE for the public. */
    void (*show)(const struct scene *known, struct view *view);
    /* Whether the true state keeps every invariant. */
    bool (*is_sound)(const struct setting *setting, const void *state, struct verdict *why);
    const struct adjuster *adjuster; /* what `adjust` may change: see adjust.h */

    /* The next order of the `staff` computer player, for the pieces that known->authority may
     * command. If it is not that player's to give, such as `end`, `auto` is given in its place.
     * Returns why, as a constant sentence for `hint`; NULL if it only plays the default. */
    const char *(*staff)(const struct scene *known, struct rng *rng, char order[ORDER_SIZE]);
    const struct mind *mind; /* what `general` needs to look ahead: see mind.h */
};
