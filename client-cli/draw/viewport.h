/* viewport.h: a window of any size on a board of any geometry, which scrolls and zooms.
 *
 * It paints into a picture and prints nothing. Whether there is colour or UTF-8 is asked of
 * terminal/screen.h. Places and pieces are named by their ids; any that is unknown is ignored. */
#pragma once

#include "client-cli/draw/projection.h"

enum heading { HEADING_NORTH, HEADING_EAST, HEADING_SOUTH, HEADING_WEST };

struct viewport;

/* Keeps a ref to the board, which must be that of every scene that it is given. */
struct viewport *viewport_new(json_t *board);
void viewport_free(struct viewport *viewport);

/* For a board that was fetched again. It keeps its place, and does nothing if it is the same. */
void viewport_change_board(struct viewport *viewport, json_t *board);

/* The size includes the rulers. Both keep the same ground in the middle. Until a zoom is set, it
 * is close where the whole board fits so, and else normal. */
void viewport_resize(struct viewport *viewport, int width, int height);
void viewport_set_zoom(struct viewport *viewport, enum zoom zoom);
enum zoom viewport_zoom(const struct viewport *viewport);

/* By characters and lines, as far as the board goes. */
void viewport_scroll(struct viewport *viewport, int across, int down);

/* Scrolls no further than it must to show the place with a margin. */
void viewport_reveal(struct viewport *viewport, const char *place);

/* Centres on an array of places or, if they do not fit, where most of them show. With none, it
 * centres on the most pieces, the audience's first. Returns the one of those places that
 * is nearest the middle, for a cursor; NULL only if the board cannot be drawn. */
const char *viewport_centre(struct viewport *viewport, const struct scene *scene,
                            const json_t *places);

/* The same, but of the views that show as many of the places, one that shows the most pieces. */
const char *viewport_survey(struct viewport *viewport, const struct scene *scene,
                            const json_t *places);

bool viewport_shows(const struct viewport *viewport, const char *place);

/* The next place that way, or the same at the board's edge. East and west keep to a row of hexes.
 * From an unknown place, the one in the middle of the window. Borrowed from the board. */
const char *viewport_step(const struct viewport *viewport, const char *place, enum heading heading);

/* Exactly the viewport's size, and good until the next call. */
const struct picture *viewport_paint(struct viewport *viewport, const struct scene *scene,
                                     const struct overlays *overlays);

/* At a cell of the last picture; NULL if there is none. The piece is the one whose label is there,
 * or else the top of the stack that is. Good until the next painting. */
const char *viewport_place_at(const struct viewport *viewport, int x, int y);
const char *viewport_piece_at(const struct viewport *viewport, int x, int y);

/* What the marks mean at this zoom, in as many lines as that takes. The caller frees its cells. */
struct picture viewport_legend(const struct viewport *viewport, const struct scene *scene,
                               int width);
