/* host_tasks.h: what the host may do to players and matches, with `sandtable-server admin`. */
#pragma once

#include "api/api.h"
#include "store/tasks.h"

/* Fills in the outcome. The change is on disk only once the store's current batch is.
 *
 * The actions are `ban`, `unban` and `reset` (the detail is a password's hash) for a player, and
 * `end` (the detail is a reason, or "") and `delete` for a match. */
void host_task_carry_out(struct api *api, struct task *task);

/* Carries out the oldest task that is waiting in the database, if there is one. */
void host_tasks_patrol(struct api *api);
