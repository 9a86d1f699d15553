#include "client-cli/replay/tape.h"

#include "client-cli/fields.h"
#include "common/base.h"
#include "common/merge_patch.h"

#include <stdlib.h>

enum { KEYFRAME_SPACING = 256 };

static const json_t *patch_at(const struct tape *tape, size_t position)
{
    return json_object_get(json_array_get(tape->steps, position - 1), "patch");
}

struct tape *tape_new(json_t *steps)
{
    struct tape *tape = must_alloc(1, sizeof *tape);
    *tape = (struct tape){ steps, json_object(), 0, json_pack("[{}]"),
                           must_alloc(json_array_size(steps) + 1, sizeof *tape->turns) };
    for (size_t position = 1; position <= tape_length(tape); position++) {
        const json_t *turn = json_object_get(patch_at(tape, position), "turn");
        tape->turns[position] = turn ? json_integer_value(turn) : tape->turns[position - 1];
    }
    tape_seek(tape, 1);
    return tape;
}

void tape_free(struct tape *tape)
{
    if (!tape)
        return;
    json_decref(tape->steps);
    json_decref(tape->view);
    json_decref(tape->keyframes);
    free(tape->turns);
    free(tape);
}

size_t tape_length(const struct tape *tape)
{
    return json_array_size(tape->steps);
}

json_t *tape_events(const struct tape *tape, size_t position)
{
    return json_object_get(json_array_get(tape->steps, position - 1), "events");
}

void tape_seek(struct tape *tape, size_t position)
{
    position = position > tape_length(tape) ? tape_length(tape) : position ? position : 1;
    size_t keyframe = position / KEYFRAME_SPACING;
    if (keyframe >= json_array_size(tape->keyframes))
        keyframe = json_array_size(tape->keyframes) - 1;
    if (position < tape->position || keyframe * KEYFRAME_SPACING > tape->position) {
        json_object_clear(tape->view);
        json_object_update_new(tape->view,
                               json_deep_copy(json_array_get(tape->keyframes, keyframe)));
        tape->position = keyframe * KEYFRAME_SPACING;
    }
    while (tape->position < position) {
        merge_patch_apply(tape->view, patch_at(tape, ++tape->position));
        if (tape->position == json_array_size(tape->keyframes) * KEYFRAME_SPACING)
            json_array_append_new(tape->keyframes, json_deep_copy(tape->view));
    }
}

size_t tape_turn_start(const struct tape *tape, json_int_t turn)
{
    for (size_t position = 1; position <= tape_length(tape); position++)
        if (tape->turns[position] >= turn)
            return position;
    return 0;
}

/* By the text of each event of a turn up to `last`, the positions at which it came. Returns a new
 * ref. */
static json_t *index_events(const struct tape *tape, json_int_t turn, size_t last)
{
    json_t *index = json_object();
    for (size_t position = 1; position <= last; position++) {
        const json_t *events = tape->turns[position] == turn ? tape_events(tape, position) : NULL;
        for (size_t i = 0; i < json_array_size(events); i++) {
            const char *text = field_text(json_array_get(events, i), "text");
            if (!json_object_get(index, text))
                json_object_set_new(index, text, json_array());
            json_array_append_new(json_object_get(index, text), json_integer((json_int_t)position));
        }
    }
    return index;
}

size_t tape_align(const struct tape *tape, const struct tape *other)
{
    json_int_t turn = tape->turns[tape->position];
    size_t aligned = tape_turn_start(other, turn);
    if (!aligned || tape->position == tape_length(tape))
        return tape_length(other);
    json_t *seen = index_events(tape, turn, tape->position);
    json_t *theirs = index_events(other, turn, tape_length(other));
    const char *text = NULL;
    json_t *positions = NULL;
    json_object_foreach (seen, text, positions) {
        size_t same = (size_t)json_integer_value(
            json_array_get(json_object_get(theirs, text), json_array_size(positions) - 1));
        aligned = same > aligned ? same : aligned;
    }
    json_decref(seen);
    json_decref(theirs);
    return aligned;
}
