/* stacks.h: how pieces look on a map, alone or several to a place. The first side's stand in
 * square brackets and the other's in round ones, so that no colour is needed. */
#pragma once

#include "client-cli/draw/scene.h"

#define HIDDEN_SIGN '?'
#define STACK_SIGN '+'

enum { STACK_TEXT_SIZE = 256 };

/* By place, an array for each side that has pieces there, the first side first; in each, the
 * pieces from the top down, each with its `id` added. Returns a new ref. */
json_t *stacks_gather(const struct scene *scene);

/* The labels that fit in `room` characters, and how many more there are: "[1a 2a +3]". With room
 * for no more it is "[1a+", and with less "[+5]". False if some label was left out. */
bool stack_text(const struct scene *scene, const json_t *stack, int room,
                char out[STACK_TEXT_SIZE]);

/* The opening and the closing one. */
const char *stack_brackets(const struct scene *scene, const json_t *stack);

/* Only their number: "[5]". */
void stack_count(const struct scene *scene, const json_t *stack, char out[STACK_TEXT_SIZE]);

/* That of the piece that has most left to do. */
struct look stack_look(const struct scene *scene, const json_t *stack);

struct look piece_look(const struct scene *scene, const json_t *piece);
bool piece_is_hidden(const json_t *piece);
