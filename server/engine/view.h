/* view.h: the one shape in which every game is shown. Views are compared as structs, and JSON is
 * built only for the parts that differ. */
#pragma once

#include "engine/game.h"
#include "engine/table.h"

enum { NO_AMOUNT = -1 };

/* The strings belong to the setting, or are static. */
struct piece_view {
    const char *name; /* NULL: the audience does not see that there is such a piece */
    const char *label;
    const char *kind;
    const char *face;
    side_id side;
    place_id at;
    place_id seen;
    int16_t left;   /* of a move begun, or NO_AMOUNT */
    uint32_t marks; /* a bit for each of the game's marks */
    int16_t level;  /* in a stack: 1 on top, 2 beneath it... Else 0 */
};

/* One thing to say of a place: who controls it, or a mark on it or on one of its borders. */
struct place_view {
    place_id place;
    side_id control;
    int16_t mark;
    place_id across;
};

struct track_view {
    char name[NAME_SIZE];
    char text[MESSAGE_SIZE]; /* "" for a number */
    int number;
};

struct question {
    const struct decision *decision; /* NULL if the side is not waited for */
    int64_t number;
    char prompt[PROMPT_SIZE];
    seat_set seats; /* still to answer; shown to the side alone */
};

struct view {
    /* The engine fills these in. */
    const struct setting *setting;
    const struct company *company;
    enum audience audience;
    enum status status;
    int turn;
    struct result result;
    side_id draw_offered_by;
    struct question questions[SIDE_COUNT];
    json_t *accord; /* the table's, while play goes on */
    json_t *pages;  /* of the audience's own papers, if it is a side */

    /* The game fills these in, the lists through the functions below. */
    const char *phase;
    struct piece_view *pieces; /* by piece number */
    struct place_view *places;
    size_t place_count;
    struct track_view *tracks;
    size_t track_count;
};

/* An empty view. */
struct view *view_new(const struct setting *setting, enum audience audience);
void view_free(struct view *view);

/* A piece_view's `marks`, from a flag for each of the game's. Unrolled in place, since it runs for
 * every piece in every view of every step. */
static inline uint32_t view_marks(const bool *has, size_t count)
{
    uint32_t marks = 0;
#pragma GCC unroll 32
    for (size_t bit = 0; bit < count; bit++)
        marks |= has[bit] ? UINT32_C(1) << bit : 0;
    return marks;
}

void view_control(struct view *view, place_id place, side_id side);
/* `mark` is an index into the game's place_marks. A border has one at most. */
void view_mark_place(struct view *view, place_id place, int mark);
void view_mark_border(struct view *view, place_id place, place_id across, int mark);
void view_track_number(struct view *view, const char *name, int number);
void view_track_text(struct view *view, const char *name, const char *text);

bool same_question(const struct question *a, const struct question *b);

/* These return new refs. The patch is {} if nothing differs. */
json_t *view_json(const struct view *view);
json_t *view_summary(const struct view *view);
json_t *view_patch(const struct view *before, const struct view *after);
