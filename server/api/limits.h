/* limits.h: every limit on what a client may do. docs/hosting.md has the same table. */
#pragma once

#include "api/allowance.h"
#include "match/invitations.h" /* has that on one match's invitations */
#include "match/plans.h"       /* has those on directives and marks */

/* These are part of the protocol. */
enum {
    MOST_ORDER_BYTES = 4096,
    MOST_CHAT_BYTES = 4096,
    MOST_KEY_BYTES = 128,
    MOST_PASSWORD_BYTES = 1024,
    LEAST_NAME_CHARACTERS = 2,
    MOST_NAME_CHARACTERS = 16,
    PAGE_MATCHES = 50,
    PAGE_MESSAGES = 100,
    PAGE_STEPS = 500,
    PAGE_BYTES = 256 * 1024,
};

/* These the host may set. */
enum limit {
    LIMIT_MESSAGE_BYTES,
    LIMIT_NESTING,
    LIMIT_UNREAD_BYTES, /* queued for one connection */
    /* The rest can be lifted. */
    LIMIT_CONNECTIONS,
    LIMIT_ADDRESS_CONNECTIONS,
    LIMIT_WATCHED_MATCHES,
    LIMIT_REQUESTS,
    LIMIT_ADDRESS_REQUESTS,
    LIMIT_EXCESS_REQUESTS, /* refused as `limit`; one more closes the connection */
    LIMIT_SIGN_UPS,
    LIMIT_NAME_GUESSES,
    LIMIT_ADDRESS_GUESSES,
    LIMIT_LOGINS,
    LIMIT_OPEN_MATCHES,
    LIMIT_COMPUTER_MATCHES,
    LIMIT_NEW_MATCHES,
    LIMIT_INVITATIONS,
    LIMIT_CHAT,
    LIMIT_HINTS,
    LIMIT_TEAM_CHANGES,
    LIMIT_EXPORTS,
    LIMIT_COUNT,
};

enum { LIFTED = 0 };

struct limits {
    int most[LIMIT_COUNT]; /* or LIFTED */
};

struct limits limits_by_default(void);

/* Lifts all that can be. */
void limits_lift(struct limits *limits);

/* By its name in `hello`. */
bool limit_named(const char *name, enum limit *out);
const char *limit_name(enum limit limit);

/* `value` is a number, or "none". */
bool limits_set(struct limits *limits, enum limit limit, const char *value, struct verdict *why);

/* Whether one who has `count` already may have no more. */
bool limit_is_reached(const struct limits *limits, enum limit limit, int64_t count);

/* For a limit on how often. Its count is LIFTED if the limit is. */
struct rate limit_rate(const struct limits *limits, enum limit limit);

/* The `limits` of `hello`. Returns a new ref. */
json_t *limits_describe(const struct limits *limits);
