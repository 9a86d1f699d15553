/* tasks.h: the table through which the host's commands reach a running server. Only the server
 * changes players and matches, so what it has in memory stays true. */
#pragma once

#include "store/accounts.h"

enum { TASK_WORD_SIZE = 128, TASK_DETAIL_SIZE = 256 };

struct task {
    int64_t id;
    char action[TASK_WORD_SIZE];
    char subject[TASK_WORD_SIZE];
    char detail[TASK_DETAIL_SIZE];
    bool succeeded;
    char outcome[MESSAGE_SIZE];
};

/* For the server: the oldest that has no outcome, and writing one. */
enum lookup store_find_task(struct store *store, struct task *out);
void store_finish_task(struct store *store, const struct task *task);

/* For the command, which waits for the outcome and fills it in. False if the task could not be
 * posted, or was withdrawn for want of an answer. */
bool store_run_task(const char *path, struct task *task, struct verdict *why);
