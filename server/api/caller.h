/* caller.h: what the server knows of a connection: its login, and what it watches. */
#pragma once

#include "api/api.h"
#include "api/limits.h"
#include "match/hall.h"
#include "match/watchers.h"

enum { CALLER_BUCKETS = 4096 };

struct api {
    struct hall *hall;
    struct store *store;
    struct worker *password_worker;
    struct worker *export_worker;
    struct limits limits;
    char club_key_digest[DIGEST_SIZE];          /* or "" */
    uint64_t successes, failures[REASON_COUNT]; /* of requests */
    struct allowances allowances;
    uint64_t next_task_at;                                      /* in the loop's time */
    LIST_HEAD(caller_bucket, caller) logged_in[CALLER_BUCKETS]; /* by account */
};

struct subscription {
    LIST_ENTRY(subscription) link;
    struct watcher watcher;
};

struct login {
    struct account account;
    char token_digest[DIGEST_SIZE];
};

struct caller {
    struct api *api;
    struct peer peer;
    bool busy;
    bool gone; /* freed by the transport while it was busy */
    bool expelled;
    struct account account;
    char token_digest[DIGEST_SIZE];
    LIST_ENTRY(caller) link; /* once it is logged in */
    struct dice_seed next_seed;
    LIST_HEAD(, subscription) subscriptions;
    size_t subscription_count;
    struct allowance requests, excess_requests;
};

/* In microseconds, for allowances. */
int64_t api_now(const struct api *api);

/* Changing from one account to another ends every watch. */
void caller_log_in(struct caller *caller, const struct login *login);
void caller_log_out(struct caller *caller);

/* Once the write being made is stored, closes the account's connections whose logins are no longer
 * good. `spared` may be NULL. */
void api_expel_revoked(struct api *api, account_id account, const struct caller *spared);

/* NULL if it is not watching that match. */
struct subscription *caller_subscription(const struct caller *caller, const struct match *match);

enum audience subscription_first_audience(const struct subscription *subscription);

/* Adds to the audiences watched; but one who has since taken a seat starts afresh. */
void caller_watch(struct caller *caller, struct match *match, enum audience audience,
                  side_id seat_side, bool is_seated);
void caller_unwatch(struct caller *caller, const struct match *match);
void caller_unwatch_audience(struct caller *caller, const struct match *match,
                             enum audience audience);

/* The request in hand is done with. This may free the caller. */
void caller_release(struct caller *caller);
