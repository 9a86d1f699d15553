#include "client-cli/draw/frame.h"

#include "client-cli/draw/chain.h"
#include "client-cli/fields.h"

#include <limits.h>
#include <stdlib.h>

enum { FOCUS_MARGIN = 3, SHOWN_SCORE = 1000, OWN_WEIGHT = 2, OFFICER_WEIGHT = 20 };

/* Where a frame may start along one axis. */
struct span {
    int first;
    int last;
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static void stretch(struct map_frame *frame, const struct scene *scene, const char *place)
{
    struct grid_point point;
    if (!scene_locate(scene, place, &point))
        return;
    if (!frame->rows)
        *frame = (struct map_frame){ point.row, point.column, 1, 1 };
    int bottom = most(frame->top + frame->rows, point.row + 1);
    int right = most(frame->left + frame->columns, point.column + 1);
    frame->top = least(frame->top, point.row);
    frame->left = least(frame->left, point.column);
    frame->rows = bottom - frame->top;
    frame->columns = right - frame->left;
}

struct map_frame frame_around(const struct scene *scene, const json_t *places)
{
    struct map_frame frame = { 0 };
    for (size_t i = 0; i < json_array_size(places); i++)
        stretch(&frame, scene, item_text(places, i));
    const char *id = NULL;
    json_t *place = NULL;
    if (!places)
        json_object_foreach (json_object_get(scene->board, "places"), id, place)
            stretch(&frame, scene, id);
    return frame;
}

bool frame_holds(struct map_frame frame, struct grid_point point)
{
    return point.row >= frame.top && point.row < frame.top + frame.rows &&
           point.column >= frame.left && point.column < frame.left + frame.columns;
}

json_t *frame_places(const struct scene *scene, struct map_frame frame)
{
    json_t *places = json_array();
    const char *id = NULL;
    json_t *place = NULL;
    struct grid_point point;
    json_object_foreach (json_object_get(scene->board, "places"), id, place)
        if (scene_locate(scene, id, &point) && frame_holds(frame, point))
            json_array_append_new(places, json_string(id));
    return places;
}

const char *frame_middle(const struct scene *scene, struct map_frame frame)
{
    const char *nearest = NULL;
    int shortest = INT_MAX;
    const char *id = NULL;
    json_t *place = NULL;
    json_object_foreach (json_object_get(scene->board, "places"), id, place) {
        struct grid_point point;
        if (!scene_locate(scene, id, &point))
            continue;
        int distance = abs(frame.top + frame.rows / 2 - point.row) +
                       abs(frame.left + frame.columns / 2 - point.column);
        if (distance < shortest) {
            nearest = id;
            shortest = distance;
        }
    }
    return nearest;
}

struct map_frame frame_panned(const struct scene *scene, struct map_frame frame,
                              struct grid_point way)
{
    struct map_frame board = frame_around(scene, NULL);
    frame.top += way.row * (frame.rows - frame.rows / 4);
    frame.left += way.column * (frame.columns - frame.columns / 4);
    frame.top = least(most(frame.top, board.top), board.top + board.rows - frame.rows);
    frame.left = least(most(frame.left, board.left), board.left + board.columns - frame.columns);
    return frame;
}

static struct span starts_holding(struct span board, int size, int focus_start, int focus_size,
                                  bool centred)
{
    if (!focus_size)
        return board;
    int margin = least(FOCUS_MARGIN, size / 4);
    struct span wanted = { focus_start + focus_size + margin - size, focus_start - margin };
    if (centred || wanted.first > wanted.last)
        wanted.first = wanted.last = (wanted.first + wanted.last) / 2;
    return (struct span){ least(most(wanted.first, board.first), board.last),
                          least(most(wanted.last, board.first), board.last) };
}

struct weighted_point {
    struct grid_point at;
    int weight;
};

/* The caller frees the array. */
static struct weighted_point *locate_pieces(const struct scene *scene, size_t *count)
{
    json_t *pieces = json_object_get(scene->view, "pieces");
    int own_weight = chain_is_shared(scene) ? OFFICER_WEIGHT : OWN_WEIGHT;
    struct weighted_point *points = must_alloc(json_object_size(pieces), sizeof *points);
    const char *id = NULL;
    json_t *piece = NULL;
    *count = 0;
    json_object_foreach (pieces, id, piece)
        if (scene_locate(scene, scene_whereabouts(piece), &points[*count].at))
            points[(*count)++].weight = chain_is_own(scene, piece) ? own_weight : 1;
    return points;
}

/* The caller frees the array. */
static struct weighted_point *locate_places(const struct scene *scene, const json_t *places,
                                            size_t *count)
{
    struct weighted_point *points = must_alloc(json_array_size(places), sizeof *points);
    *count = 0;
    for (size_t i = 0; i < json_array_size(places); i++)
        if (scene_locate(scene, item_text(places, i), &points[*count].at))
            points[(*count)++].weight = 1;
    return points;
}

/* Points shown count first, and then how near the middle they are. */
static long score(struct map_frame frame, const struct weighted_point *points, size_t count)
{
    long shown = 0;
    long row_sum = 0;
    long column_sum = 0;
    for (size_t i = 0; i < count; i++) {
        if (!frame_holds(frame, points[i].at))
            continue;
        long weight = points[i].weight;
        shown += weight;
        row_sum += weight * (2 * (points[i].at.row - frame.top) + 1 - frame.rows);
        column_sum += weight * (2 * (points[i].at.column - frame.left) + 1 - frame.columns);
    }
    return shown ? shown * SHOWN_SCORE - (labs(row_sum) + labs(column_sum)) / shown : 0;
}

struct map_frame frame_choose(const struct scene *scene, int rows, int columns, const json_t *focus,
                              bool centred)
{
    struct map_frame board = frame_around(scene, NULL);
    struct map_frame wanted = focus ? frame_around(scene, focus) : (struct map_frame){ 0 };
    rows = least(rows, board.rows);
    columns = least(columns, board.columns);
    bool scattered = wanted.rows > rows || wanted.columns > columns;
    if (scattered) /* its middle might hold none of it */
        wanted = (struct map_frame){ 0 };
    if (scattered && !centred)
        stretch(&wanted, scene, item_text(focus, json_array_size(focus) - 1));
    struct span tops = starts_holding((struct span){ board.top, board.top + board.rows - rows },
                                      rows, wanted.top, wanted.rows, centred);
    struct span lefts =
        starts_holding((struct span){ board.left, board.left + board.columns - columns }, columns,
                       wanted.left, wanted.columns, centred);

    size_t count = 0;
    struct weighted_point *points =
        scattered && centred ? locate_places(scene, focus, &count) : locate_pieces(scene, &count);
    struct map_frame best = { (tops.first + tops.last) / 2, (lefts.first + lefts.last) / 2, rows,
                              columns };
    long best_score = score(best, points, count);
    for (int top = tops.first; top <= tops.last; top++) {
        for (int left = lefts.first; left <= lefts.last; left++) {
            struct map_frame frame = { top, left, rows, columns };
            long frame_score = score(frame, points, count);
            if (frame_score > best_score) {
                best = frame;
                best_score = frame_score;
            }
        }
    }
    free(points);
    return best;
}
