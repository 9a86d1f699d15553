/* scene.h: a board and a view of it, which is all that anything is drawn from. */
#pragma once

#include "client-cli/draw/outline.h"
#include "client-cli/terminal/screen.h"
#include "common/hex.h"

#include <jansson.h>

/* Borrowed, as is everything that the functions below return. */
struct scene {
    json_t *board;
    json_t *view;
    const char *audience;
    const char *player; /* who is looking; NULL if he is not logged in */
};

struct grid_point {
    int row;
    int column;
};

/* The board's entry for a place, and the view's. NULL if there is none. */
json_t *scene_place(const struct scene *scene, const char *place);
json_t *scene_place_state(const struct scene *scene, const char *place);

/* `kind` is "square", "hex" or "area". */
bool scene_has_geometry(const struct scene *scene, const char *kind);

/* False if the board has no such place, or is no grid. */
bool scene_locate(const struct scene *scene, const char *place, struct grid_point *out);

/* Its middle, in units that are the same both ways; good for directions on any board. */
struct point scene_position(const struct scene *scene, const char *place);

enum hex_shift scene_hex_shift(const struct scene *scene);

/* Where a piece is, or was last seen; "" if neither is known. */
const char *scene_whereabouts(const json_t *piece);

/* The id of the piece that a typed_word names by id or label, the audience's own first; or NULL. */
const char *scene_find_piece(const struct scene *scene, const char *word);

/* The id of the place that a typed_word is; NULL if there is none. */
const char *scene_place_called(const struct scene *scene, const char *word);

/* The place that the user means by its id or name, a piece, or a region's name; or NULL. */
const char *scene_find_place(const struct scene *scene, const char *typed);

json_t *scene_piece(const struct scene *scene, const char *id);

/* The legend's entry for a `kind` in a `section` such as "terrain". */
json_t *scene_legend(const struct scene *scene, const char *section, const char *kind);

/* Its title, or failing that the kind itself. */
const char *scene_title(const struct scene *scene, const char *section, const char *kind);

const char *scene_side_title(const struct scene *scene, const char *side);
colour scene_side_colour(const struct scene *scene, const char *side);
bool scene_is_first_side(const struct scene *scene, const char *side);
bool scene_is_side(const struct scene *scene, const char *word);

/* A capital for the first side, and a small letter for the other. */
int scene_side_initial(const struct scene *scene, const char *side);

/* For a side's name in running text: legible on a dark or a light background. */
struct look scene_side_look(const struct scene *scene, const char *side);

/* Who holds a place; "" if nobody. */
const char *scene_control(const struct scene *scene, const char *place);

/* A region is in force during the phase that it is named after, such as "set-up". */
bool scene_region_in_force(const struct scene *scene, const json_t *region);

/* The audience's open decision, or NULL if it is not waited for. */
json_t *scene_question(const struct scene *scene);
