#include "client-cli/play/promise.h"

#include "client-cli/fields.h"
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
    char salt[RANDOM_WORD_SIZE];
    remote_random_word(salt);
    json_object_set_new(params, "salt", json_string(salt));
    return true;
}

/* `hello` promises for one connection only, so nothing can be said if that was lost in between. */
bool promise_is_kept(const struct promise *promise, const struct remote *remote, const char *match,
                     const json_t *view)
{
    if (*promise->commitment &&
        field_is(json_object_get(view, "dice"), "commitment", promise->commitment))
        return true;
    if (promise->connection_number != remote_connection_number(remote)) {
        screen_error("Warning: the connection was lost, so the server's promise about the dice "
                     "could not be checked.");
        return true;
    }
    screen_error("The dice of match %s are not those that the server promised, so they may be "
                 "loaded. Do not play it.",
                 match);
    return false;
}
