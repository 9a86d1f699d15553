#include "client-cli/play/queries.h"

#include "client-cli/draw/news.h"
#include "client-cli/draw/terms.h"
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
    json_t *rule = remote_call(
        remote, "rule",
        json_pack("{s:s, s:s%}", "game", game, "number", number, strcspn(number, ")]")));
    if (needs_words(rule, json))
        screen_line(PLAIN, "%s: %s", field_text(rule, "rule"), field_text(rule, "text"));
    return rule;
}

void query_explain_terms(struct remote *remote, const json_t *terms)
{
    json_t *catalogue = remote_call(remote, "games", json_object());
    terms_print(terms,
                list_find(json_object_get(catalogue, "games"), "id", field_text(terms, "game")));
    json_decref(catalogue);
}

json_t *query_terms(struct remote *remote, const char *key, const char *value, bool json)
{
    json_t *terms = remote_call(remote, "terms", json_pack("{s:s}", key, value));
    if (!needs_words(terms, json))
        return terms;
    query_explain_terms(remote, terms);
    if (field_is(terms, "role", "spectator"))
        screen_line(STRONG, "The invitation is to watch.");
    else if (json_object_get(terms, "role"))
        screen_line(STRONG, "The invitation is to play %s, as %s.", field_text(terms, "side"),
                    field_text(terms, "role"));
    return terms;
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
    json_t *state =
        remote_call(remote, "notices", json_pack("{s:o*}", "on", on ? json_boolean(*on) : NULL));
    if (!needs_words(state, json))
        return state;
    bool is_on = json_is_true(json_object_get(state, "on"));
    screen_line(PLAIN, "Notices are %s.", is_on ? "on" : "off");
    if (!json_is_true(json_object_get(state, "available")))
        screen_line(PLAIN,
                    "This server has no notifier, and sends none. 'sandtable wait' needs none.");
    else if (is_on)
        screen_line(PLAIN, "Tell the host where to send them: the server takes no address.");
    return state;
}
