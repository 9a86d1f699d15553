#include "api/host_tasks.h"

#include "api/caller.h"
#include "api/player_name.h"
#include "common/text.h"
#include "match/steps.h"

#include <string.h>

enum { REST_AFTER_FAILURE_MILLISECONDS = 1000 };

static bool find_player(struct api *api, const char *name, struct credentials *out,
                        struct failure *failure)
{
    char folded[PLAYER_NAME_SIZE];
    enum lookup found = player_name_fold(name, folded, failure)
                            ? store_find_account(api->store, folded, out)
                            : LOOKUP_MISSING;
    if (found == LOOKUP_MISSING)
        return fail_with(failure, REASON_NOT_FOUND, "there is no player '%s'", name);
    return found == LOOKUP_FOUND || fail_to_read(failure);
}

static bool set_ban(struct api *api, struct task *task, struct failure *failure)
{
    struct credentials player;
    bool bans = strcmp(task->action, "ban") == 0;
    if (!find_player(api, task->subject, &player, failure))
        return false;
    store_set_banned(api->store, player.account.id, bans);
    api_expel_revoked(api, player.account.id, NULL);
    text_format(task->outcome, sizeof task->outcome, "%s is %s.", player.account.name,
                bans ? "banned" : "no longer banned");
    return true;
}

static bool reset_login(struct api *api, struct task *task, struct failure *failure)
{
    struct credentials player;
    if (!find_player(api, task->subject, &player, failure))
        return false;
    store_set_password(api->store, player.account.id, task->detail);
    store_revoke_other_tokens(api->store, player.account.id, "");
    api_expel_revoked(api, player.account.id, NULL);
    text_format(task->outcome, sizeof task->outcome, "%s is logged out everywhere.",
                player.account.name);
    return true;
}

static bool end_match(struct api *api, struct task *task, struct failure *failure)
{
    struct match *match = hall_find_invited(api->hall, task->subject, failure);
    struct step step;
    if (!match)
        return false;
    if (!table_call_off(match->table, *task->detail ? task->detail : NULL, &step))
        return fail_with(failure, REASON_REFUSED, "match %s is over already", match->code);
    match_record_step(match, &step, (struct step_origin){ 0 });
    text_format(task->outcome, sizeof task->outcome, "Match %s is over, with no winner.",
                match->code);
    return true;
}

static bool delete_match(struct api *api, struct task *task, struct failure *failure)
{
    text_format(task->outcome, sizeof task->outcome, "Match %s is deleted.", task->subject);
    return hall_delete(api->hall, task->subject, failure);
}

void host_task_carry_out(struct api *api, struct task *task)
{
    static const struct {
        const char *name;
        bool (*act)(struct api *api, struct task *task, struct failure *failure);
    } actions[] = { { "ban", set_ban },
                    { "unban", set_ban },
                    { "reset", reset_login },
                    { "end", end_match },
                    { "delete", delete_match } };
    struct failure failure;
    task->succeeded = fail_with(&failure, REASON_INVALID, "this server cannot '%s'", task->action);
    for (size_t i = 0; i < COUNT(actions); i++)
        if (strcmp(actions[i].name, task->action) == 0)
            task->succeeded = actions[i].act(api, task, &failure);
    if (!task->succeeded)
        text_format(task->outcome, sizeof task->outcome, "%s", failure.why.message);
}

static void on_task_settled(void *context, bool stored)
{
    struct api *api = context;
    api->next_task_at = uv_now(api->hall->loop) + (stored ? 0 : REST_AFTER_FAILURE_MILLISECONDS);
}

void host_tasks_patrol(struct api *api)
{
    struct task task;
    if (uv_now(api->hall->loop) < api->next_task_at ||
        store_find_task(api->store, &task) != LOOKUP_FOUND)
        return;
    host_task_carry_out(api, &task);
    store_finish_task(api->store, &task);
    if (task.succeeded)
        LOG_WHEN_STORED(api->store, "admin", "action", task.action, "subject", task.subject);
    api->next_task_at = UINT64_MAX;
    store_when_settled(api->store, store_current_ticket(api->store), on_task_settled, api);
}
