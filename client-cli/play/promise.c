#include "client-cli/play/promise.h"

#include "client-cli/fields.h"
#include "client-cli/record/commitments.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"

bool promise_take(struct promise *promise, struct remote *remote, json_t *params)
{
    json_t *hello = remote_call(remote, "hello", json_object());
    if (!hello)
        return false;
    text_format(promise->commitment, sizeof promise->commitment, "%s",
                field_text(hello, "commitment"));
    promise->connection_number = remote_connection_number(remote);
    json_decref(hello);
    remote_random_word(promise->salt);
    json_object_set_new(params, "salt", json_string(promise->salt));
    return true;
}

/* `hello` promises for one connection only, so nothing can be said if that was lost in between. */
bool promise_is_kept(const struct promise *promise, const struct remote *remote, const char *match,
                     const json_t *view)
{
    const json_t *seat = json_object_get(json_object_get(view, "seats"), remote_player(remote));
    if (*promise->commitment &&
        field_is(json_object_get(view, "dice"), "commitment", promise->commitment)) {
        commitment_remember(match, promise->commitment,
                            field_is(seat, "role", "organiser") ? NULL : promise->salt);
        return true;
    }
    if (promise->connection_number != remote_connection_number(remote)) {
        screen_error("Warning: the connection was lost, so the server's promise about the dice "
                     "could not be checked.");
        commitment_remember_view(match, view);
        return true;
    }
    screen_error("The dice of match %s are not those that the server promised, so they may be "
                 "loaded. Do not play it.",
                 match);
    return false;
}

/* Only the salt of one who sits down before play starts is used. */
void promise_note_terms(const struct remote *remote, const json_t *terms, const char *salt)
{
    bool was_seated = json_object_get(json_object_get(terms, "seats"), remote_player(remote));
    if (terms && !field_is(terms, "status", "over"))
        commitment_remember(field_text(terms, "match"), field_text(terms, "commitment"),
                            field_is(terms, "status", "open") && !was_seated ? salt : NULL);
}
