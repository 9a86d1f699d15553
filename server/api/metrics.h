/* metrics.h: how the server is doing, for /healthz and /metrics. */
#pragma once

#include "api/api.h"

#include <stdint.h>

/* What the transport counts. */
struct traffic {
    uint64_t connections;
    uint64_t refused, dropped; /* connections, so far */
};

/* False from a failed commit until one succeeds. */
bool api_is_healthy(const struct api *api);

/* In Prometheus's text format. The caller frees it. */
char *api_metrics(const struct api *api, struct traffic traffic);
