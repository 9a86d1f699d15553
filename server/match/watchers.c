#include "match/watchers.h"

#include "match/access.h"
#include "match/attendance.h"
#include "match/hall.h"
#include "match/roster.h"
#include "match/steps.h"
#include "runtime/encode.h"

#include <stdlib.h>
#include <string.h>

enum { CROWD = 16 };

static struct watcher *undismissed(struct watcher *watcher)
{
    while (watcher && watcher->dismissed)
        watcher = LIST_NEXT(watcher, link);
    return watcher;
}

static struct watcher *first_watcher(const struct match *match)
{
    return undismissed(LIST_FIRST(&match->watchers));
}

static struct watcher *next_watcher(const struct watcher *watcher)
{
    return undismissed(LIST_NEXT(watcher, link));
}

bool watchers_include(const struct match *match, account_id account)
{
    const struct watcher *each = first_watcher(match);
    while (each && each->account.id != account)
        each = next_watcher(each);
    return each != NULL;
}

/* The first of the watchers that are this seated player, or NULL. */
static const struct watcher *seated_watcher(const struct match *match, account_id account)
{
    const struct watcher *each = first_watcher(match);
    while (each && (!each->is_seated || each->account.id != account))
        each = next_watcher(each);
    return each;
}

static void insert_in_order(json_t *names, const char *name)
{
    size_t at = 0;
    while (at < json_array_size(names) &&
           strcmp(json_string_value(json_array_get(names, at)), name) < 0)
        at++;
    json_array_insert_new(names, at, json_string(name));
}

json_t *watchers_presence(const struct match *match)
{
    json_t *names = json_array();
    for (const struct watcher *each = first_watcher(match); each; each = next_watcher(each))
        if (each->is_seated && seated_watcher(match, each->account.id) == each)
            insert_in_order(names, each->account.name);
    return json_pack("{so sI}", "connected", names, "spectators", (json_int_t)match->spectators);
}

static char *address(const struct match *match, json_t *parameters)
{
    json_t *addressed = json_pack("{ss}", "match", match->code);
    json_object_update_new(addressed, parameters);
    return encode_json_new(addressed);
}

/* To all but the connection `except`. Frees the parameters. */
static void send_to_all(const struct match *match, const char *notification, char *parameters,
                        const void *except)
{
    for (const struct watcher *each = first_watcher(match); each; each = next_watcher(each))
        if (each->context != except)
            each->hear(each->context, notification, parameters);
    free(parameters);
}

void watchers_send(const struct match *match, const char *notification, json_t *parameters)
{
    send_to_all(match, notification, address(match, parameters), NULL);
}

struct announcement {
    const struct match *match;
    const char *notification;
    json_t *parameters;
};

static void on_announcement_settled(void *context, bool stored)
{
    struct announcement *held = context;
    if (stored)
        watchers_send(held->match, held->notification, held->parameters);
    else
        json_decref(held->parameters);
    free(held);
}

void watchers_announce(struct match *match, const char *notification, json_t *parameters)
{
    struct announcement *held = must_alloc(1, sizeof *held);
    *held = (struct announcement){ match, notification, parameters };
    match_note_write(match);
    store_when_settled(match->hall->store, match->last_write, on_announcement_settled, held);
}

/* The connection that is the cause learns of it from its reply. */
static void announce_presence(struct match *match, const void *cause)
{
    match->announced_spectators = match->spectators;
    send_to_all(match, "presence",
                address(match, json_pack("{so}", "presence", watchers_presence(match))), cause);
}

void watchers_announce_spectators(struct match *match)
{
    if (match->spectators != match->announced_spectators)
        announce_presence(match, NULL);
}

/* Asked while the watcher is not in the list. */
static bool is_news(const struct watcher *watcher)
{
    return watcher->is_seated ? !seated_watcher(watcher->match, watcher->account.id)
                              : watcher->match->spectators < CROWD;
}

void watchers_add(struct watcher *watcher)
{
    struct match *match = watcher->match;
    bool arrives = is_news(watcher);
    LIST_INSERT_HEAD(&match->watchers, watcher, link);
    match->spectators += !watcher->is_seated;
    attendance_note(match, watcher->account.id);
    if (arrives)
        announce_presence(match, watcher->context);
}

void watchers_remove(struct watcher *watcher)
{
    struct match *match = watcher->match;
    LIST_REMOVE(watcher, link);
    match->spectators -= !watcher->is_seated;
    attendance_note(match, watcher->account.id);
    if (is_news(watcher))
        announce_presence(match, watcher->context);
}

struct dismissal {
    struct match *match;
    account_id account;
};

/* Those of one account, or with NULL all. */
static void end_dismissed(struct match *match, const account_id *account, const char *why)
{
    char *parameters = encode_json_new(json_pack("{ss ss}", "match", match->code, "why", why));
    for (struct watcher *each = LIST_FIRST(&match->watchers), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        if (each->dismissed && (!account || each->account.id == *account)) {
            each->hear(each->context, "unwatched", parameters);
            each->end(each->context, match);
        }
    }
    free(parameters);
}

static void on_dismissal_settled(void *context, bool stored)
{
    struct dismissal *dismissal = context;
    end_dismissed(dismissal->match, &dismissal->account,
                  stored ? "You are no longer on that side of this match."
                         : "A change of seats could not be stored. Watch the match again.");
    free(dismissal);
}

void watchers_end_all(struct match *match, const char *why)
{
    for (struct watcher *each = first_watcher(match); each; each = next_watcher(each))
        each->dismissed = true;
    end_dismissed(match, NULL, why);
}

void watchers_dismiss(struct match *match, account_id account)
{
    for (struct watcher *each = first_watcher(match); each; each = next_watcher(each))
        each->dismissed = each->account.id == account;
    struct store *store = match->hall->store;
    struct dismissal *dismissal = must_alloc(1, sizeof *dismissal);
    *dismissal = (struct dismissal){ match, account };
    store_when_settled(store, store_current_ticket(store), on_dismissal_settled, dismissal);
}

/* Puts two members in front of those of the diff, which is thus encoded only once. */
static char *address_diff(const struct match *match, enum audience audience, const char *diff)
{
    return encode_joined(PARTS("{\"match\":\"", match->code, "\",\"audience\":\"",
                               audience_name(match_game(match), audience), "\",",
                               diff + sizeof "{" - 1));
}

void watchers_send_diff(const struct match *match, enum audience audience, const char *diff)
{
    char *parameters = NULL;
    for (const struct watcher *each = first_watcher(match); each; each = next_watcher(each)) {
        if (!each->audiences[audience])
            continue;
        if (!parameters)
            parameters = address_diff(match, audience, diff);
        each->hear(each->context, "diff", parameters);
    }
    free(parameters);
}

/* His seat is looked up, since he may have taken one after he began to watch. */
static bool hears(const struct watcher *watcher, enum chat_room channel)
{
    if (channel == CHANNEL_SPECTATORS)
        return roster_side_of(watcher->match, watcher->account.id) == NO_SIDE;
    return channel == CHANNEL_ALL ||
           (enum audience)channel == access_own_audience(watcher->seat_side);
}

void watchers_send_chat(const struct match *match, enum chat_room channel, const char *message)
{
    for (const struct watcher *each = first_watcher(match); each; each = next_watcher(each))
        if (hears(each, channel))
            each->hear(each->context, "chat", message);
}
