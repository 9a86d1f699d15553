#include "engine/undo.h"

#include "engine/fields.h"

#include <string.h>

static void keep(struct undo_stack *stack, const struct game *game, const struct step *step)
{
    json_t *seen_by = json_array();
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        if (step->diffs[audience].seq)
            json_array_append_new(seen_by, json_string(audience_name(game, audience)));
    json_array_append_new(stack->entries,
                          json_pack("{s:O, s:O, s:O, s:o}", "order",
                                    json_object_get(step->record, "order"), "by",
                                    json_object_get(step->record, "by"), "delta",
                                    json_object_get(step->record, "delta"), "seen_by", seen_by));
    if (undo_depth(stack) > MOST_UNDO_ENTRIES)
        json_array_remove(stack->entries, 0);
}

void undo_follow(struct undo_stack stacks[SIDE_COUNT], const struct game *game,
                 const struct step *step)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const json_t *change =
            json_object_get(json_object_get(step->record, "undo"), side_name(game, side));
        if (json_is_integer(change))
            json_array_remove(stacks[side].entries, (size_t)json_integer_value(change) - 1);
        else if (json_is_string(change) && strcmp(json_string_value(change), "keep") == 0)
            keep(&stacks[side], game, step);
        else if (change)
            json_array_clear(stacks[side].entries);
    }
}

size_t undo_depth(const struct undo_stack *stack)
{
    return json_array_size(stack->entries);
}

const json_t *undo_part(const struct undo_stack *stack, size_t entry, const char *key)
{
    return json_object_get(json_array_get(stack->entries, entry - 1), key);
}

static audience_set witnesses(const json_t *seen_by, const struct game *game)
{
    audience_set set = 0;
    size_t i;
    json_t *name;
    enum audience audience;
    json_array_foreach (seen_by, i, name)
        if (audience_named(game, json_string_value(name), &audience))
            set |= (audience_set)(1 << audience);
    return set;
}

void undo_take_back(const struct undo_stack *stack, size_t entry, struct action *action)
{
    const struct game *game = action->setting->game;
    const char *title = side_title(game, action->side);
    audience_set own = only_side(action->side);
    state_apply(action->setting, action->state, undo_part(stack, entry, "delta"), DELTA_OLD, NULL);
    tell(action, own, "undo", NULL, "%s takes back '%s'.", title,
         json_string_value(undo_part(stack, entry, "order")));
    tell(action, (audience_set)(witnesses(undo_part(stack, entry, "seen_by"), game) & ~own), "undo",
         NULL, "%s takes back an order.", title);
}
