#include "client-cli/net/remote.h"

#include "client-cli/fields.h"
#include "client-cli/net/wire.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"
#include "common/version.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    CONNECT_MS = 8000,
    ANSWER_MS = 20000,
    SLOW_ANSWER_MS = 300000,
    PATIENCE_MS = 20000, /* how long a call goes on trying, unless it persists */
    FIRST_BACK_OFF_MS = 100,
    LONGEST_BACK_OFF_MS = 4000,
    SLOW_DOWN_MS = 250,
    PLAYER_SIZE = 128,
    LARGEST_REQUEST = 60000, /* the server hangs up at 64 KiB */
};

struct remote {
    struct endpoint endpoint;
    struct wire *wire;
    char player[PLAYER_SIZE]; /* "" unless logged in. Scenes borrow it across connections */
    char *token;
    char *login_refusal;
    json_t *hello;
    bool has_warned;
    json_t *notices;
    json_int_t last_id;
    unsigned connection_number;
    bool persists;
    bool loss_announced;
    uint32_t back_off_ms;
    uint64_t next_attempt;
    struct failure failure;
    void (*on_stall)(const char *remark);
};

static const char *const keyed_methods[] = {
    "order",    "create", "join",    "invite", "say",   "invitations", "revoke", "seat",  "unseat",
    "computer", "deputy", "command", "ready",  "start", "direct",      "mark",   "erase", "rematch"
};
/* For these a `limit` means only "not so fast". */
static const char *const paced_methods[] = { "order",    "preview", "options", "history", "watch",
                                             "messages", "matches", "board",   "report" };

/* These wait their turn for a thread of the server, which on a busy host takes long. */
static const char *const slow_methods[] = { "hint", "export", "position" };

static bool is_among(const char *method, const char *const *methods, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(method, methods[i]) == 0)
            return true;
    return false;
}

void remote_random_word(char out[RANDOM_WORD_SIZE])
{
    unsigned char bytes[RANDOM_WORD_SIZE / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(out, RANDOM_WORD_SIZE, bytes, sizeof bytes);
}

struct remote *remote_new(const struct endpoint *endpoint)
{
    struct remote *remote = must_alloc(1, sizeof *remote);
    remote->endpoint = *endpoint;
    remote->wire = wire_new(endpoint);
    remote->notices = json_array();
    remote->back_off_ms = FIRST_BACK_OFF_MS;
    return remote;
}

void remote_free(struct remote *remote)
{
    if (!remote)
        return;
    wire_free(remote->wire);
    json_decref(remote->notices);
    free(remote->token);
    free(remote->login_refusal);
    json_decref(remote->hello);
    free(remote);
}

const struct endpoint *remote_endpoint(const struct remote *remote)
{
    return &remote->endpoint;
}

static void replace_text(char **held, const char *text)
{
    char *copy = text ? must_copy(text) : NULL;
    free(*held);
    *held = copy;
}

void remote_set_login(struct remote *remote, const char *name, const char *token)
{
    text_format(remote->player, sizeof remote->player, "%s", name ? name : "");
    replace_text(&remote->login_refusal, NULL);
    replace_text(&remote->token, token);
}

const char *remote_player(const struct remote *remote)
{
    return *remote->player ? remote->player : NULL;
}

const char *remote_token(const struct remote *remote)
{
    return remote->token;
}

const char *remote_login_refusal(const struct remote *remote)
{
    return remote->login_refusal;
}

const json_t *remote_hello(const struct remote *remote)
{
    return remote->hello;
}

void remote_warn_if_exposed(struct remote *remote)
{
    if (!remote->has_warned && endpoint_is_exposed(&remote->endpoint))
        screen_error(
            "Warning: your login goes to %s in clear, where anyone on the way can read it. "
            "Ask the host for a wss:// address.",
            remote->endpoint.authority);
    remote->has_warned = true;
}

void remote_persist(struct remote *remote)
{
    remote->persists = true;
}

const struct failure *remote_failure(const struct remote *remote)
{
    return &remote->failure;
}

bool remote_is_connected(const struct remote *remote)
{
    return wire_is_open(remote->wire);
}

unsigned remote_connection_number(const struct remote *remote)
{
    return remote->connection_number;
}

static void note_error(struct failure *failure, const json_t *error)
{
    const json_t *data = json_object_get(error, "data");
    failure->kind = FAILURE_ANSWERED;
    text_format(failure->reason, sizeof failure->reason, "%s", field_text(data, "reason"));
    text_format(failure->rule, sizeof failure->rule, "%s", field_text(data, "rule"));
    text_format(failure->message, sizeof failure->message, "%s", field_text(error, "message"));
}

static void note_unreached(struct remote *remote)
{
    struct failure *failure = &remote->failure;
    *failure = (struct failure){ .kind = FAILURE_UNREACHED, .reason = "unavailable" };
    text_format(failure->message, sizeof failure->message, "Cannot reach a server at %s: %s.",
                remote->endpoint.url, wire_trouble(remote->wire));
    if (pump_interrupted())
        *failure = (struct failure){ FAILURE_INTERRUPTED, "unavailable", "", "Interrupted." };
}

/* Files notifications until the reply to a request turns up: a new ref, or NULL. An error with no
 * id is about a request that the server did not read, and they are answered in order. */
static json_t *sort_incoming(struct remote *remote, json_int_t awaited)
{
    for (json_t *message; (message = wire_take(remote->wire));) {
        const json_t *id = json_object_get(message, "id");
        if (json_is_null(id) || (id && json_integer_value(id) == awaited))
            return message;
        if (json_object_get(message, "method"))
            json_array_append(remote->notices, message);
        json_decref(message);
    }
    return NULL;
}

static void send_request(struct remote *remote, const char *method, json_t *params)
{
    json_t *request = json_pack("{s:s, s:I, s:s, s:O}", "jsonrpc", "2.0", "id", ++remote->last_id,
                                "method", method, "params", params);
    wire_send(remote->wire, request);
    json_decref(request);
}

static json_t *await_result(struct remote *remote, const char *method, json_int_t id)
{
    bool is_slow = is_among(method, slow_methods, COUNT(slow_methods));
    uint64_t deadline = pump_now() + (is_slow ? SLOW_ANSWER_MS : ANSWER_MS);
    json_t *reply = NULL;
    while (!(reply = sort_incoming(remote, id)) && wire_is_open(remote->wire)) {
        if (wire_still_receiving(remote->wire) + ANSWER_MS >
            deadline) /* a long record, a slow line */
            deadline = wire_still_receiving(remote->wire) + ANSWER_MS;
        if (pump_interrupted() || pump_now() >= deadline)
            wire_drop(remote->wire, "it does not answer");
        else
            pump_turn(deadline);
    }
    json_t *result = json_incref(json_object_get(reply, "result"));
    if (!reply)
        note_unreached(remote);
    else if (!result)
        note_error(&remote->failure, json_object_get(reply, "error"));
    json_decref(reply);
    return result;
}

/* One request on the present connection. Borrows `params`; returns a new ref or NULL. */
static json_t *exchange(struct remote *remote, const char *method, json_t *params)
{
    send_request(remote, method, params);
    return await_result(remote, method, remote->last_id);
}

json_t *remote_glance(struct remote *remote, const char *method, json_t *each_params)
{
    json_t *results = json_array();
    json_int_t id = remote->last_id;
    for (size_t i = 0; i < json_array_size(each_params) && wire_is_open(remote->wire); i++)
        send_request(remote, method, json_array_get(each_params, i));
    for (size_t i = 0; i < json_array_size(each_params); i++) {
        json_t *result = await_result(remote, method, ++id);
        json_array_append_new(results, result ? result : json_null());
    }
    json_decref(each_params);
    return results;
}

void remote_on_stall(struct remote *remote, void (*callback)(const char *remark))
{
    remote->on_stall = callback;
}

static bool failed_for(const struct remote *remote, const char *reason)
{
    return remote->failure.kind == FAILURE_ANSWERED && strcmp(remote->failure.reason, reason) == 0;
}

static bool greet(struct remote *remote)
{
    json_t *params = json_object();
    json_t *hello = exchange(remote, "hello", params);
    bool understood = field_number(hello, "protocol") == PROTOCOL_VERSION;
    if (!understood)
        wire_drop(remote->wire,
                  hello ? "it speaks another version of the protocol" : remote->failure.message);
    json_decref(remote->hello);
    remote->hello = hello;
    json_decref(params);
    return understood;
}

static void note_login_ended(struct remote *remote)
{
    if (*remote->player)
        screen_error("You are no longer logged in as %s: %s", remote->player,
                     remote->failure.message);
    remote->player[0] = '\0';
}

/* A token that the server does not know leaves the connection open, and not logged in. */
static bool present_token(struct remote *remote)
{
    if (!remote->token)
        return true;
    remote_warn_if_exposed(remote);
    json_t *params = json_pack("{s:s}", "token", remote->token);
    json_t *login = exchange(remote, "login", params);
    if (login)
        text_format(remote->player, sizeof remote->player, "%s", field_text(login, "name"));
    else if (failed_for(remote, "limit") || failed_for(remote, "unavailable"))
        wire_drop(remote->wire, remote->failure.message);
    else if (remote->failure.kind == FAILURE_ANSWERED)
        note_login_ended(remote);
    replace_text(&remote->login_refusal, login ? NULL : remote->failure.message);
    json_decref(login);
    json_decref(params);
    return wire_is_open(remote->wire);
}

static bool attempt_connection(struct remote *remote)
{
    if (pump_interrupted()) {
        note_unreached(remote);
        return false;
    }
    if (remote->connection_number && !remote->loss_announced) {
        screen_note("The connection to the server is lost. Trying again...");
        remote->loss_announced = true;
    }
    if (!wire_connect(remote->wire, pump_now() + CONNECT_MS) || !greet(remote) ||
        !present_token(remote)) {
        note_unreached(remote);
        /* The jitter keeps a restarted server's clients from all returning at once. */
        remote->next_attempt =
            pump_now() + remote->back_off_ms / 2 + randombytes_uniform(remote->back_off_ms / 2);
        if (2 * remote->back_off_ms <= LONGEST_BACK_OFF_MS)
            remote->back_off_ms *= 2;
        return false;
    }
    if (remote->loss_announced)
        screen_note("Connected again.");
    remote->loss_announced = false;
    remote->back_off_ms = FIRST_BACK_OFF_MS;
    remote->next_attempt = pump_now() + FIRST_BACK_OFF_MS;
    remote->connection_number++;
    return true;
}

static bool connect_by(struct remote *remote, uint64_t deadline)
{
    while (!wire_is_open(remote->wire)) {
        if (remote->on_stall)
            remote->on_stall("Offline. That will be sent when the server is back; Ctrl-C leaves.");
        pump_sleep_until(remote->next_attempt);
        if (attempt_connection(remote))
            break;
        if (!remote->connection_number || pump_interrupted() || pump_now() >= deadline)
            return false;
    }
    return true;
}

static uint64_t end_of_patience(const struct remote *remote)
{
    return remote->persists ? PUMP_FOREVER : pump_now() + PATIENCE_MS;
}

bool remote_reach(struct remote *remote)
{
    return connect_by(remote, end_of_patience(remote));
}

static json_t *call_until_answered(struct remote *remote, const char *method, json_t *params)
{
    uint64_t deadline = end_of_patience(remote);
    uint64_t pacing_deadline = pump_now() + PATIENCE_MS;
    bool paced = is_among(method, paced_methods, COUNT(paced_methods));
    bool in_doubt = false;
    while (connect_by(remote, deadline)) {
        json_t *result = exchange(remote, method, params);
        if (result)
            return result;
        if (paced && failed_for(remote, "limit") && pump_now() < pacing_deadline) {
            pump_sleep_until(pump_now() + SLOW_DOWN_MS);
            continue;
        }
        if (remote->failure.kind == FAILURE_ANSWERED)
            return NULL;
        in_doubt = json_object_get(params, "key") != NULL;
        if (pump_interrupted() || pump_now() >= deadline)
            break;
    }
    remote->failure.in_doubt = in_doubt;
    if (in_doubt)
        text_append(remote->failure.message, sizeof remote->failure.message,
                    " No answer came, so look whether it was done before you repeat it.");
    return NULL;
}

json_t *remote_call(struct remote *remote, const char *method, json_t *params)
{
    if (is_among(method, keyed_methods, COUNT(keyed_methods))) {
        char key[RANDOM_WORD_SIZE];
        remote_random_word(key);
        json_object_set_new(params, "key", json_string(key));
    }
    json_t *result = NULL;
    if (!params) /* jansson packs no string that is not UTF-8 */
        remote->failure = (struct failure){ FAILURE_ANSWERED, "invalid", "", "That is not UTF-8." };
    else if (json_dumpb(params, NULL, 0, JSON_COMPACT) > LARGEST_REQUEST)
        remote->failure = (struct failure){ FAILURE_ANSWERED, "invalid", "", "That is too long." };
    else
        result = call_until_answered(remote, method, params);
    json_decref(params);
    return result;
}

uint64_t remote_keep_up(struct remote *remote)
{
    if (!wire_is_open(remote->wire) && pump_now() >= remote->next_attempt)
        attempt_connection(remote);
    return wire_is_open(remote->wire) ? PUMP_FOREVER : remote->next_attempt;
}

bool remote_has_notice(struct remote *remote)
{
    for (json_t *stray; (stray = sort_incoming(remote, remote->last_id));)
        json_decref(stray);
    return json_array_size(remote->notices) > 0;
}

json_t *remote_take_notice(struct remote *remote)
{
    return remote_has_notice(remote) ? list_take_first(remote->notices) : NULL;
}
