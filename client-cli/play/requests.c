/* requests.c: commands at the prompt that are one request to the server. */
#include "client-cli/fields.h"
#include "client-cli/play/promise.h"
#include "client-cli/play/sitting.h"

#include <string.h>

void request_rule(struct sitting *sitting, const char *number)
{
    number += strspn(number, "([");
    size_t length = strcspn(number, ")]");
    if (!length) {
        screen_error("Name the rule, as it was cited. For example: rule 5.1");
        return;
    }
    json_t *rule = remote_call(sitting->replica.remote, "rule",
                               json_pack("{s:s, s:s%}", "game",
                                         field_text(sitting->replica.scene.board, "game"), "number",
                                         number, length));
    if (rule)
        screen_line(PLAIN, "%s: %s", field_text(rule, "rule"), field_text(rule, "text"));
    else
        sitting_report_failure(sitting);
    json_decref(rule);
}

void request_hint(struct sitting *sitting, const char *rest)
{
    (void)rest;
    json_decref(sitting->hint);
    sitting->hint = replica_call(&sitting->replica, "hint", json_object());
    if (sitting->hint)
        screen_line(PLAIN, "Hint: '%s'. %s", field_text(sitting->hint, "order"),
                    field_text(sitting->hint, "reason"));
    else
        sitting_report_failure(sitting);
}

/* Only he who asks first is promised anything. */
static bool has_promised_dice(struct sitting *sitting, const struct promise *promise,
                              const char *match)
{
    struct replica *replica = &sitting->replica;
    bool was_asked_for = replica->rematch != NULL;
    if (was_asked_for || !replica_update(replica) ||
        (replica->rematch && !field_is(replica->rematch, "by", remote_player(replica->remote))))
        return true;
    json_t *watched = remote_call(replica->remote, "watch", json_pack("{s:s}", "match", match));
    if (!watched)
        sitting_report_failure(sitting);
    bool kept = watched &&
                promise_is_kept(promise, replica->remote, match, json_object_get(watched, "view"));
    json_decref(watched);
    return kept;
}

void request_rematch(struct sitting *sitting, const char *rest)
{
    (void)rest;
    struct promise promise;
    json_t *params = json_object();
    json_t *next = promise_take(&promise, sitting->replica.remote, params)
                       ? replica_ask(&sitting->replica, "rematch", json_incref(params))
                       : NULL;
    const char *match = field_text(next, "match");
    if (!next) {
        sitting_report_failure(sitting);
    } else if (has_promised_dice(sitting, &promise, match)) {
        screen_line(PLAIN, "The rematch is %s, and you play %s.", match, field_text(next, "side"));
        json_decref(sitting->next_match);
        sitting->next_match = json_incref(next);
    }
    json_decref(next);
    json_decref(params);
}
