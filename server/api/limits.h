/* limits.h: every limit on what a client may do. docs/hosting.md has the same table. */
#pragma once

#include "match/invitations.h" /* has that on one match's invitations */
#include "match/plans.h"       /* has those on directives and marks */

/* These always hold. */
enum {
    MOST_MESSAGE_BYTES = 64 * 1024,
    MOST_UNREAD_BYTES = 4 * 1024 * 1024, /* queued for one connection */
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

/* --no-rate-limits lifts these. */
enum {
    MOST_CONNECTIONS = 10000,
    MOST_CONNECTIONS_PER_ADDRESS = 1000,
    MOST_WATCHED_MATCHES = 200,
    REQUESTS_PER_SECOND = 1000,
    EXCESS_REQUESTS_PER_MINUTE = 10000, /* refused as `limit`; one more closes the connection */
    SIGN_UPS_PER_HOUR = 100,            /* by address */
    MATCHES_PER_HOUR = 100,             /* by account, as are the next four */
    INVITATIONS_PER_HOUR = 300,
    CHAT_MESSAGES_PER_MINUTE = 300,
    HINTS_PER_MINUTE = 120,
    TEAM_CHANGES_PER_MINUTE = 300, /* to seats, directives and marks */
    WRONG_PASSWORDS_PER_NAME = 10, /* in ten minutes, as is the next */
    WRONG_PASSWORDS_PER_ADDRESS = 30,
};
