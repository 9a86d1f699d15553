#include "client-cli/play/queries.h"

#include "client-cli/draw/news.h"
#include "client-cli/fields.h"

#include <string.h>

/* Prints the result if JSON is wanted. True if it is yet to be put in words. */
static bool needs_words(const json_t *result, bool json)
{
    if (result && json)
        screen_json(result);
    return result && !json;
}

json_t *query_rule(struct remote *remote, const char *game, const char *number, bool json)
{
    number += strspn(number, "([");
    json_t *rule = remote_call(remote, "rule",
                               json_pack("{s:s, s:s%}", "game", game, "number", number, strcspn(number, ")]")));
    if (needs_words(rule, json))
        screen_line(PLAIN, "%s: %s", field_text(rule, "rule"), field_text(rule, "text"));
    return rule;
}

json_t *query_hint(const struct replica *replica, bool json)
{
    json_t *hint = replica_call(replica, "hint", json_object());
    if (needs_words(hint, json))
        screen_line(PLAIN, "Hint: '%s'. %s", field_text(hint, "order"), field_text(hint, "reason"));
    return hint;
}

json_t *query_chat(const struct replica *replica, bool json)
{
    json_t *messages = replica_recall_chat(replica);
    json_t *chat = messages ? json_pack("{s:o}", "messages", messages) : NULL;
    if (!needs_words(chat, json))
        return chat;
    news_print_all(messages);
    if (!json_array_size(messages))
        screen_line(FAINT, "Nothing has been said.");
    return chat;
}

json_t *query_notices(struct remote *remote, const bool *on, bool json)
{
    json_t *state = remote_call(remote, "notices", json_pack("{s:o*}", "on", on ? json_boolean(*on) : NULL));
    if (!needs_words(state, json))
        return state;
    bool is_on = json_is_true(json_object_get(state, "on"));
    screen_line(PLAIN, "Notices are %s.", is_on ? "on" : "off");
    if (!json_is_true(json_object_get(state, "available")))
        screen_line(PLAIN, "This server has no notifier, and sends none. 'sandtable wait' needs none.");
    else if (is_on)
        screen_line(PLAIN, "Tell the host where to send them: the server takes no address.");
    return state;
}
