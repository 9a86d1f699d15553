/* board.h: the parts of the result of `board`, for a game's `describe_board` to add.
 * docs/protocol.md says what each means. */
#pragma once

#include "engine/setting.h"

struct legend_entry {
    const char *kind;
    const char *title;
    const char *symbol; /* these two are NULL for "pieces" and "marks" */
    const char *color;
};

/* The geometry of a sheet of hexes, as a new ref. Takes the two arrays. `lower` says which columns
 * sit half a hex lower: "odd" or "even". */
json_t *board_hexes(json_t *row_labels, json_t *column_labels, const char *lower);

/* Takes `geometry`. `colors` are the sides'. */
void board_begin(json_t *board, const struct setting *setting, const char *provenance,
                 json_t *geometry, const char *const colors[SIDE_COUNT]);

/* `part` is "terrain", "borders", "links", "pieces", "marks" or "place_marks". */
void board_legend(json_t *board, const char *part, const struct legend_entry *entries,
                  size_t count);

/* Takes `description`. */
void board_place(json_t *board, const struct setting *setting, place_id place, json_t *description);

void board_border(json_t *board, const struct setting *setting, place_id a, place_id b,
                  const char *kind);
/* `name`, such as a river's, may be NULL. */
void board_named_border(json_t *board, const struct setting *setting, place_id a, place_id b,
                        const char *kind, const char *name);
void board_link(json_t *board, const struct setting *setting, place_id a, place_id b,
                const char *kind);

/* Left out if it has no places. `side` may be NO_SIDE. */
void board_region(json_t *board, const struct setting *setting, const char *kind, const char *name,
                  side_id side, const place_id *places, size_t count);

/* Returns the new chart, borrowed: a sheet (see sheet.h). */
json_t *board_chart(json_t *board, const char *id, const char *title, const char *provenance,
                    const char *columns);
