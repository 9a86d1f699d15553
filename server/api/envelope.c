#include "api/envelope.h"

#include "common/text.h"
#include "runtime/encode.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    int code;
} reasons[REASON_COUNT] = {
    [REASON_INVALID] = { "invalid", -32602 },
    [REASON_REFUSED] = { "refused", -32001 },
    [REASON_STALE] = { "stale", -32002 },
    [REASON_FORBIDDEN] = { "forbidden", -32003 },
    [REASON_NOT_FOUND] = { "not-found", -32004 },
    [REASON_LIMIT] = { "limit", -32005 },
    [REASON_UNAVAILABLE] = { "unavailable", -32006 },
};

const char *reason_name(enum reason reason)
{
    return reasons[reason].name;
}

static bool nests_within(const char *text, size_t size, int most)
{
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < size && depth <= most; i++) {
        if (text[i] == '"')
            in_string = !in_string;
        else if (in_string)
            i += text[i] == '\\';
        else
            depth += (text[i] == '{' || text[i] == '[') - (text[i] == '}' || text[i] == ']');
    }
    return depth <= most;
}

static bool parse(const char *text, size_t size, struct envelope *out, struct failure *failure)
{
    /* jansson skips a NUL after a number. */
    if (memchr(text, '\0', size))
        return fail_with(failure, REASON_INVALID, "the message holds a NUL byte");
    json_error_t error;
    out->message = json_loadb(text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!out->message && json_error_code(&error) == json_error_null_character)
        return fail_with(failure, REASON_INVALID, "a string must not hold \\u0000");
    return out->message ||
           fail_with(failure, REASON_INVALID, "the message is not JSON: %s", error.text);
}

static bool read_members(struct envelope *out, struct failure *failure)
{
    if (!json_is_object(out->message))
        return fail_with(failure, REASON_INVALID, "a message must be one request object; %s",
                         "batches are not accepted");
    const json_t *id = json_object_get(out->message, "id");
    if (id && !json_is_string(id) && !json_is_number(id) && !json_is_null(id))
        return fail_with(failure, REASON_INVALID, "'id' must be a string, a number or null");
    out->id = id;
    const char *version = json_string_value(json_object_get(out->message, "jsonrpc"));
    if (!version || strcmp(version, "2.0") != 0)
        return fail_with(failure, REASON_INVALID, "'jsonrpc' must be \"2.0\"");
    out->method = json_string_value(json_object_get(out->message, "method"));
    if (!out->method)
        return fail_with(failure, REASON_INVALID, "'method' must be a string");
    json_t *given = json_object_get(out->message, "params");
    /* Libraries write "no parameters" in all of these ways. */
    if (!given || json_is_null(given) || (json_is_array(given) && !json_array_size(given)))
        return true;
    out->parameters = given;
    return json_is_object(given) ||
           fail_with(failure, REASON_INVALID, "'params' must be an object of named parameters");
}

bool envelope_read(const char *text, size_t size, int most_nesting, struct envelope *out,
                   struct failure *failure)
{
    *out = (struct envelope){ .code = CODE_PARSE_ERROR };
    if (!nests_within(text, size, most_nesting))
        return fail_with(failure, REASON_INVALID, "a message may be nested %d levels deep",
                         most_nesting);
    if (!parse(text, size, out, failure))
        return false;
    out->code = CODE_INVALID_REQUEST;
    if (!read_members(out, failure))
        return false;
    out->code = CODE_BY_REASON;
    out->is_notification = !out->id;
    return true;
}

static void send_reply(const struct envelope *request, const struct peer *peer, const char *member,
                       const char *value)
{
    /* Not by encode_json, which rounds: an id such as a random fraction must come back exact. */
    char *id = json_dumps(request->id ? request->id : json_null(), JSON_ENCODE_ANY);
    peer->send(peer->context,
               PARTS("{\"jsonrpc\":\"2.0\",\"id\":", id, ",\"", member, "\":", value, "}"));
    free(id);
}

void envelope_send_result(const struct envelope *request, const struct peer *peer,
                          const char *result)
{
    if (!request->is_notification)
        send_reply(request, peer, "result", result);
}

void envelope_send_error(const struct envelope *request, const struct peer *peer,
                         const struct failure *failure)
{
    /* A flood is warned before it is closed, whatever it is made of. */
    if (request->is_notification && failure->reason != REASON_LIMIT)
        return;
    /* A message may quote what the caller sent. */
    char message[MESSAGE_SIZE];
    text_copy_safe(message, sizeof message, failure->why.message);
    bool has_own_code = failure->reason == REASON_INVALID && request->code != CODE_BY_REASON;
    char *error = encode_json_new(json_pack(
        "{si ss s{ss ss*}}", "code", has_own_code ? request->code : reasons[failure->reason].code,
        "message", message, "data", "reason", reasons[failure->reason].name, "rule",
        failure->reason == REASON_REFUSED ? failure->why.rule : NULL));
    send_reply(request, peer, "error", error);
    free(error);
}
