/* http.h: what the port serves besides WebSockets. For server/net/ only. */
#pragma once

#include "api/metrics.h"

#include <libwebsockets.h>
#include <stdbool.h>

/* `traffic` is NULL for a caller who may not read /metrics. False closes the socket. */
bool http_answer(struct lws *socket, const char *path, const struct api *api,
                 const struct traffic *traffic);
