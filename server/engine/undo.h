/* undo.h: the orders that each side may still take back. Held as JSON, in the form in which a
 * snapshot keeps it. */
#pragma once

#include "engine/action.h"
#include "engine/table.h"

struct undo_stack {
    json_t *entries; /* each {"order", "delta", "seen_by"}, the latest last */
};

/* Keeps the order and delta of a step's record, and which audiences the step reached. */
void undo_push(struct undo_stack *stack, const struct game *game, const struct step *step);

void undo_truncate(struct undo_stack *stack, size_t depth);
size_t undo_depth(const struct undo_stack *stack);

/* False if the stack is empty, or a later step has changed a field that the last order changed. */
bool undo_possible(const struct undo_stack *stack, const struct setting *setting,
                   const void *state);

/* Reverses the last order, and tells only those who knew of it. */
void undo_last(struct undo_stack *stack, struct action *action);
