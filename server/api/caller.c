#include "api/caller.h"

#include "runtime/encode.h"
#include "runtime/worker.h"

#include <stdlib.h>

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

struct api *api_new(uv_loop_t *loop, struct hall *hall, bool rate_limits)
{
    struct api *api = must_alloc(1, sizeof *api);
    api->hall = hall;
    api->store = hall->store;
    api->password_worker = worker_new(loop, 1); /* one, since each hash takes 64 MiB */
    api->rate_limits = rate_limits;
    api->allowances = allowances_new();
    hall->turns = (struct turn_listener){ notify_of_turn, api };
    return api;
}

void api_finish(struct api *api)
{
    worker_free(api->password_worker);
    api->password_worker = NULL;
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

static void log_out(struct caller *caller)
{
    for (struct subscription *each = LIST_FIRST(&caller->subscriptions), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        end_subscription(caller, each);
    }
    if (caller->account.id != NO_ACCOUNT)
        LIST_REMOVE(caller, link);
}

void caller_free(struct caller *caller)
{
    log_out(caller);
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

void caller_log_in(struct caller *caller, const struct account *account)
{
    if (caller->account.id == account->id)
        return;
    if (caller->account.id != NO_ACCOUNT)
        log_out(caller);
    caller->account = *account;
    LIST_INSERT_HEAD(bucket_for(caller->api, account->id), caller, link);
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
