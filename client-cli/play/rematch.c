#include "client-cli/play/rematch.h"

#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/logins.h"
#include "client-cli/play/promise.h"

static void report_call(const struct replica *replica, bool json)
{
    news_print_failure("", remote_failure(replica->remote));
    if (json)
        news_print_failure_json(remote_failure(replica->remote), 0);
}

/* Only he who asks first is promised anything. */
static bool has_promised_dice(struct replica *replica, const struct promise *promise,
                              const char *match, bool json)
{
    bool was_asked_for = replica->rematch != NULL;
    if (was_asked_for || !replica_update(replica) ||
        (replica->rematch && !field_is(replica->rematch, "by", remote_player(replica->remote))))
        return true;
    json_t *watched = remote_call(replica->remote, "watch", json_pack("{s:s}", "match", match));
    if (!watched)
        report_call(replica, json);
    bool kept = watched &&
                promise_is_kept(promise, replica->remote, match, json_object_get(watched, "view"));
    json_decref(watched);
    return kept;
}

/* It is to be found wherever the last match was. */
static void remember_server(const struct replica *replica, const char *match)
{
    json_t *logins = logins_load();
    if (logins_server_of_match(logins, replica->match))
        logins_save_match(remote_endpoint(replica->remote)->url, match);
    json_decref(logins);
}

/* Those of a rematch that has been asked for, as a new ref. NULL if it is private. */
static json_t *terms_on_offer(const struct replica *replica)
{
    const char *match = field_text(replica->rematch, "next"); /* as the notification has it */
    if (!replica->rematch)
        return NULL;
    return remote_call(
        replica->remote, "terms",
        json_pack("{s:s}", "match", *match ? match : field_text(replica->rematch, "match")));
}

json_t *rematch_request(struct replica *replica, bool json)
{
    struct promise promise;
    json_t *terms = terms_on_offer(replica);
    json_t *params = json_object();
    json_t *next = promise_take(&promise, replica->remote, params)
                       ? replica_ask(replica, "rematch", json_incref(params))
                       : NULL;
    json_decref(params);
    const char *match = field_text(next, "match");
    if (next)
        promise_note_terms(replica->remote, terms, promise.salt);
    else
        report_call(replica, json);
    json_decref(terms);
    if (!next || !has_promised_dice(replica, &promise, match, json)) {
        json_decref(next);
        return NULL;
    }
    remember_server(replica, match);
    if (json)
        screen_json(next);
    else
        screen_line(PLAIN, "The rematch is %s, and you play %s.", match, field_text(next, "side"));
    if (!json && json_object_get(next, "invite"))
        screen_line(PLAIN, "Your opponent accepts with: sandtable rematch %s", replica->match);
    return next;
}
