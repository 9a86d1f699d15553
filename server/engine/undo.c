#include "engine/undo.h"

#include "engine/fields.h"

#include <stdlib.h>
#include <string.h>

void undo_push(struct undo_stack *stack, const struct game *game, const struct step *step)
{
    json_t *seen_by = json_array();
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        if (step->diffs[audience].seq)
            json_array_append_new(seen_by, json_string(audience_name(game, audience)));
    json_array_append_new(stack->entries,
                          json_pack("{s:O, s:O, s:o}", "order",
                                    json_object_get(step->record, "order"), "delta",
                                    json_object_get(step->record, "delta"), "seen_by", seen_by));
}

size_t undo_depth(const struct undo_stack *stack)
{
    return json_array_size(stack->entries);
}

void undo_truncate(struct undo_stack *stack, size_t depth)
{
    while (undo_depth(stack) > depth)
        json_array_remove(stack->entries, undo_depth(stack) - 1);
}

static const json_t *latest(const struct undo_stack *stack, const char *key)
{
    return json_object_get(json_array_get(stack->entries, undo_depth(stack) - 1), key);
}

bool undo_possible(const struct undo_stack *stack, const struct setting *setting, const void *state)
{
    if (!undo_depth(stack))
        return false;
    void *redone = state_copy(setting, state);
    bool untouched = state_apply(setting, redone, latest(stack, "delta"), DELTA_NEW, NULL) &&
                     memcmp(redone, state, setting->game->layout->size) == 0;
    free(redone);
    return untouched;
}

static audience_set witnesses(const struct undo_stack *stack, const struct game *game)
{
    audience_set set = 0;
    size_t i;
    json_t *name;
    enum audience audience;
    json_array_foreach (latest(stack, "seen_by"), i, name)
        if (audience_named(game, json_string_value(name), &audience))
            set |= (audience_set)(1 << audience);
    return set;
}

void undo_last(struct undo_stack *stack, struct action *action)
{
    const struct game *game = action->setting->game;
    const char *title = side_title(game, action->side);
    audience_set own = only_side(action->side);
    state_apply(action->setting, action->state, latest(stack, "delta"), DELTA_OLD, NULL);
    tell(action, own, "undo", NULL, "%s takes back '%s'.", title,
         json_string_value(latest(stack, "order")));
    tell(action, (audience_set)(witnesses(stack, game) & ~own), "undo", NULL,
         "%s takes back an order.", title);
    undo_truncate(stack, undo_depth(stack) - 1);
}
