/* failure.h: why a request was not carried out, in the protocol's terms. */
#pragma once

#include "engine/verdict.h"

enum reason {
    REASON_INVALID,
    REASON_REFUSED,
    REASON_STALE,
    REASON_FORBIDDEN,
    REASON_NOT_FOUND,
    REASON_LIMIT,
    REASON_UNAVAILABLE,
    REASON_COUNT,
};

struct failure {
    enum reason reason;
    struct verdict why;
};

/* These are false, so that a check can return one. */
#define fail_as(failure, because) ((failure)->reason = (because), false)
#define fail_with(failure, because, ...) \
    (verdict_set(&(failure)->why, NULL, __VA_ARGS__), fail_as((failure), (because)))
#define fail_by_verdict(failure) \
    fail_as((failure), (failure)->why.forbidden ? REASON_FORBIDDEN : REASON_REFUSED)
#define fail_to_read(failure) \
    fail_with((failure), REASON_UNAVAILABLE, "the server could not read its database")
