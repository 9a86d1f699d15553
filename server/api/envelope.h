/* envelope.h: JSON-RPC 2.0 around requests and replies. */
#pragma once

#include "api/api.h"
#include "match/failure.h"

#include <jansson.h>

enum envelope_code {
    CODE_BY_REASON = 0, /* each reason has a code of its own */
    CODE_PARSE_ERROR = -32700,
    CODE_INVALID_REQUEST = -32600,
    CODE_METHOD_NOT_FOUND = -32601,
};

struct envelope {
    json_t *message;      /* owns what follows */
    const json_t *id;     /* NULL if it has none that could be read */
    bool is_notification; /* well formed, but with no id: it wants no reply */
    const char *method;
    json_t *parameters;      /* an object, or NULL */
    enum envelope_code code; /* for the reply, if the request fails */
};

/* Release `message` whether or not this succeeds. */
bool envelope_read(const char *text, size_t size, int most_nesting, struct envelope *out,
                   struct failure *failure);

const char *reason_name(enum reason reason);

void envelope_send_result(const struct envelope *request, const struct peer *peer,
                          const char *result);
void envelope_send_error(const struct envelope *request, const struct peer *peer,
                         const struct failure *failure);
