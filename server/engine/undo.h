/* undo.h: the orders that a side's players may still take back. Held as JSON, in the form in which
 * a snapshot keeps it. */
#pragma once

#include "engine/action.h"
#include "engine/table.h"

/* Beyond these the oldest is forgotten, so that a snapshot and the check on an undo stay small. */
enum { MOST_UNDO_ENTRIES = 256 };

struct undo_stack {
    json_t *entries; /* each {"order", "by", "delta", "seen_by"}, the latest last */
};

/* Does to each side's stack what the step's record says under "undo": "keep" this order, "clear"
 * the stack, or drop the entry with that number. */
void undo_follow(struct undo_stack stacks[SIDE_COUNT], const struct game *game,
                 const struct step *step);

size_t undo_depth(const struct undo_stack *stack);

/* Entries count from 1. Borrowed. */
const json_t *undo_part(const struct undo_stack *stack, size_t entry, const char *key);

/* Reverses an entry's order, and tells only those who knew of it. */
void undo_take_back(const struct undo_stack *stack, size_t entry, struct action *action);
