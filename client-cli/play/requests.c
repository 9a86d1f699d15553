/* requests.c: commands at the prompt that are one request to the server. */
#include "client-cli/fields.h"
#include "client-cli/play/queries.h"
#include "client-cli/play/rematch.h"
#include "client-cli/play/sitting.h"
#include "client-cli/typed.h"

/* Steals a result that has been printed. */
static void conclude(const struct sitting *sitting, json_t *result)
{
    if (!result)
        sitting_report_failure(sitting);
    json_decref(result);
}

void request_rule(struct sitting *sitting, const char *number)
{
    const char *game = field_text(sitting->replica.scene.board, "game");
    if (*number)
        conclude(sitting, query_rule(sitting->replica.remote, game, number, sitting->setup.json));
    else
        screen_error("Name the rule, as it was cited. For example: rule 5.1");
}

void request_hint(struct sitting *sitting, const char *rest)
{
    (void)rest;
    json_decref(sitting->hint);
    sitting->hint = query_hint(&sitting->replica, sitting->setup.json);
    conclude(sitting, json_incref(sitting->hint));
}

void request_terms(struct sitting *sitting, const char *rest)
{
    (void)rest;
    conclude(sitting, query_terms(sitting->replica.remote, "match", sitting->replica.match,
                                  sitting->setup.json));
}

void request_chat(struct sitting *sitting, const char *rest)
{
    if (*rest)
        screen_error("'chat' prints what has been said. To talk: say TEXT, or team TEXT.");
    else
        conclude(sitting, query_chat(&sitting->replica, sitting->setup.json));
}

void request_notices(struct sitting *sitting, const char *rest)
{
    bool on = false;
    if (*rest && !typed_yes_or_no(rest, &on))
        screen_error("Write: notices [on|off]");
    else
        conclude(sitting,
                 query_notices(sitting->replica.remote, *rest ? &on : NULL, sitting->setup.json));
}

void request_rematch(struct sitting *sitting, const char *rest)
{
    (void)rest;
    json_decref(sitting->next_match);
    sitting->next_match = rematch_request(&sitting->replica, sitting->setup.json);
}
