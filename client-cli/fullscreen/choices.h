/* choices.h: what may be added to the order line, sorted into things on the map and words for a
 * menu. It all comes from `options`, looking a word ahead so that a player need not begin with the
 * verb, nor spell out a word such as "with". */
#pragma once

#include "client-cli/play/replica.h"
#include "client-cli/typed.h"

struct choice {
    char word[TYPED_WORD_SIZE];
    char place[TYPED_WORD_SIZE]; /* "" in a menu */
    char *line;                  /* what the order line becomes */
    char *hint;
    bool is_piece;
    bool is_lit;   /* else it can be picked, but is not shown or stepped to */
    bool is_moved; /* the piece, or all of the audience's in the place */
    bool is_meta;
    long rank; /* of its place, in reading order */
    long level;
};

struct choice_list {
    struct choice *items;
    size_t count;
};

/* Start it zeroed. */
struct choices {
    struct choice_list map; /* by place, and there the place itself before its pieces */
    struct choice_list menu;
    bool is_complete;
    json_t *answers; /* of `options`, by prefix */
};

/* Call when the position has changed, and last of all. */
void choices_forget(struct choices *choices);

/* `line` is empty, or ends with a space. */
void choices_gather(struct choices *choices, const struct replica *replica, const char *line);

/* Replaces the menu with those of `words` that begin with `begun`, or whose labels do. */
void choices_complete(struct choices *choices, const struct scene *scene, const json_t *words,
                      const char *line, const char *begun);

/* Puts a whole line, such as one of the client's own commands, first in the menu. */
void choices_suggest(struct choices *choices, const char *line, const char *hint);

/* NULL if there is none. */
const struct choice *choices_find(const struct choice_list *list, const char *word);

long choices_rank_of(const struct scene *scene, const char *place);

/* The square of the distance, in any unit. */
long choices_distance(const struct scene *scene, const char *from, const char *to);
