#include "api/caller.h"

#include "runtime/encode.h"
#include "runtime/worker.h"

#include <stdlib.h>
#include <string.h>

static struct caller_bucket *bucket_for(struct api *api, account_id account)
{
    return &api->logged_in[account % CALLER_BUCKETS];
}

static void notify(void *context, const char *notification, const char *parameters)
{
    const struct peer *peer = &((struct caller *)context)->peer;
    peer->send(peer->context, PARTS("{\"jsonrpc\":\"2.0\",\"method\":\"", notification,
                                    "\",\"params\":", parameters, "}"));
}

static void notify_of_turn(void *context, account_id player, const char *code, const char *side)
{
    char *parameters = encode_json_new(json_pack("{ss ss}", "match", code, "side", side));
    for (struct caller *each = LIST_FIRST(bucket_for(context, player)); each;
         each = LIST_NEXT(each, link))
        if (each->account.id == player)
            notify(each, "turn", parameters);
    free(parameters);
}

struct api *api_new(struct hall *hall, const struct limits *limits, const char *club_key)
{
    struct api *api = must_alloc(1, sizeof *api);
    api->hall = hall;
    api->store = hall->store;
    api->password_worker = worker_new(hall->loop, 1); /* one, since each hash takes 64 MiB */
    api->export_worker = worker_new(hall->loop, 1);
    api->limits = *limits;
    if (club_key)
        secret_digest(club_key, api->club_key_digest);
    api->allowances = allowances_new();
    hall->turns = (struct turn_listener){ notify_of_turn, api };
    return api;
}

const struct limits *api_limits(const struct api *api)
{
    return &api->limits;
}

void api_finish(struct api *api)
{
    worker_free(api->password_worker);
    api->password_worker = NULL;
    worker_free(api->export_worker);
    api->export_worker = NULL;
    hall_stop_thinking(api->hall);
    store_flush(api->store);
}

void api_free(struct api *api)
{
    api->hall->turns = (struct turn_listener){ 0 };
    allowances_release(&api->allowances);
    free(api);
}

int64_t api_now(const struct api *api)
{
    return (int64_t)uv_now(api->hall->loop) * 1000;
}

struct caller *caller_new(struct api *api, const struct peer *peer)
{
    struct caller *caller = must_alloc(1, sizeof *caller);
    caller->api = api;
    caller->peer = *peer;
    caller->next_seed = dice_seed_random();
    return caller;
}

static void end_subscription(struct caller *caller, struct subscription *subscription)
{
    if (!subscription)
        return;
    LIST_REMOVE(subscription, link);
    caller->subscription_count--;
    watchers_remove(&subscription->watcher);
    free(subscription);
}

void caller_log_out(struct caller *caller)
{
    for (struct subscription *each = LIST_FIRST(&caller->subscriptions), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        end_subscription(caller, each);
    }
    if (caller->account.id != NO_ACCOUNT)
        LIST_REMOVE(caller, link);
    caller->account = (struct account){ NO_ACCOUNT };
}

void caller_free(struct caller *caller)
{
    const struct account account = caller->account;
    caller_log_out(caller);
    caller->account = account; /* for the request in hand */
    caller->gone = true;
    if (!caller->busy)
        free(caller);
}

void caller_release(struct caller *caller)
{
    caller->busy = false;
    if (caller->gone)
        free(caller);
    else
        caller->peer.ready(caller->peer.context);
}

bool caller_is_busy(const struct caller *caller)
{
    return caller->busy;
}

void caller_log_in(struct caller *caller, const struct login *login)
{
    const struct account *account = &login->account;
    memcpy(caller->token_digest, login->token_digest, DIGEST_SIZE);
    if (caller->account.id == account->id)
        return;
    if (caller->account.id != NO_ACCOUNT)
        caller_log_out(caller);
    caller->account = *account;
    LIST_INSERT_HEAD(bucket_for(caller->api, account->id), caller, link);
}

struct expulsion {
    struct api *api;
    account_id account;
    const struct caller *spared; /* busy with the request that asked for this */
};

static void on_revocation_settled(void *context, bool stored)
{
    struct expulsion *expulsion = context;
    struct api *api = expulsion->api;
    for (struct caller *each = LIST_FIRST(bucket_for(api, expulsion->account)); stored && each;
         each = LIST_NEXT(each, link)) {
        if (each->account.id == expulsion->account && each != expulsion->spared &&
            store_check_token(api->store, each->token_digest) != LOOKUP_FOUND) {
            each->expelled = true;
            each->peer.expel(each->peer.context, "this login is no longer good");
        }
    }
    free(expulsion);
}

void api_expel_revoked(struct api *api, account_id account, const struct caller *spared)
{
    struct expulsion *expulsion = must_alloc(1, sizeof *expulsion);
    *expulsion = (struct expulsion){ api, account, spared };
    store_when_settled(api->store, store_current_ticket(api->store), on_revocation_settled,
                       expulsion);
}

struct subscription *caller_subscription(const struct caller *caller, const struct match *match)
{
    struct subscription *each = LIST_FIRST(&caller->subscriptions);
    while (each && each->watcher.match != match)
        each = LIST_NEXT(each, link);
    return each;
}

enum audience subscription_first_audience(const struct subscription *subscription)
{
    enum audience audience = 0;
    while (audience < AUDIENCE_COUNT && !subscription->watcher.audiences[audience])
        audience++;
    return audience;
}

static void end_watch(void *caller, const struct match *match)
{
    caller_unwatch(caller, match);
}

void caller_watch(struct caller *caller, struct match *match, enum audience audience,
                  side_id seat_side, bool is_seated)
{
    struct subscription *earlier = caller_subscription(caller, match);
    if (earlier && !earlier->watcher.dismissed && earlier->watcher.seat_side == seat_side) {
        earlier->watcher.audiences[audience] = true;
        return;
    }
    end_subscription(caller, earlier);
    struct subscription *subscription = must_alloc(1, sizeof *subscription);
    subscription->watcher = (struct watcher){
        .match = match,
        .account = caller->account,
        .seat_side = seat_side,
        .is_seated = is_seated,
        .hear = notify,
        .end = end_watch,
        .context = caller,
    };
    subscription->watcher.audiences[audience] = true;
    LIST_INSERT_HEAD(&caller->subscriptions, subscription, link);
    caller->subscription_count++;
    watchers_add(&subscription->watcher);
}

void caller_unwatch(struct caller *caller, const struct match *match)
{
    end_subscription(caller, caller_subscription(caller, match));
}

void caller_unwatch_audience(struct caller *caller, const struct match *match,
                             enum audience audience)
{
    struct subscription *subscription = caller_subscription(caller, match);
    if (!subscription)
        return;
    subscription->watcher.audiences[audience] = false;
    if (subscription_first_audience(subscription) == AUDIENCE_COUNT)
        end_subscription(caller, subscription);
}
