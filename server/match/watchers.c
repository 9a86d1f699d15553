#include "match/watchers.h"

#include "match/access.h"
#include "match/attendance.h"
#include "match/hall.h"
#include "runtime/encode.h"

#include <stdlib.h>
#include <string.h>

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

/* Asked while the watcher is not in the list. */
static bool changes_presence(const struct watcher *watcher)
{
    return watcher->is_seated && !seated_watcher(watcher->match, watcher->account.id);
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
    return json_pack("{so}", "connected", names);
}

/* The cause's own connection learns of it from its reply. */
static void announce_presence(const struct watcher *cause)
{
    const struct match *match = cause->match;
    char *parameters = encode_json_new(
        json_pack("{ss so}", "match", match->code, "presence", watchers_presence(match)));
    for (const struct watcher *each = first_watcher(match); each; each = next_watcher(each))
        if (each->context != cause->context)
            each->hear(each->context, "presence", parameters);
    free(parameters);
}

void watchers_add(struct watcher *watcher)
{
    bool arrives = changes_presence(watcher);
    LIST_INSERT_HEAD(&watcher->match->watchers, watcher, link);
    attendance_note(watcher->match, watcher->account.id);
    if (arrives)
        announce_presence(watcher);
}

void watchers_remove(struct watcher *watcher)
{
    LIST_REMOVE(watcher, link);
    attendance_note(watcher->match, watcher->account.id);
    if (changes_presence(watcher))
        announce_presence(watcher);
}

struct dismissal {
    struct match *match;
    account_id account;
};

static void on_dismissal_settled(void *context, bool stored)
{
    struct dismissal *dismissal = context;
    struct match *match = dismissal->match;
    const char *why = stored ? "You are no longer on that side of this match."
                             : "A change of seats could not be stored. Watch the match again.";
    char *parameters = encode_json_new(json_pack("{ss ss}", "match", match->code, "why", why));
    for (struct watcher *each = LIST_FIRST(&match->watchers), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        if (each->dismissed && each->account.id == dismissal->account) {
            each->hear(each->context, "unwatched", parameters);
            each->end(each->context, match);
        }
    }
    free(parameters);
    free(dismissal);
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

void watchers_send_chat(const struct match *match, enum audience channel, const char *message)
{
    for (const struct watcher *each = first_watcher(match); each; each = next_watcher(each))
        if (channel == AUDIENCE_PUBLIC || channel == access_own_audience(each->seat_side))
            each->hear(each->context, "chat", message);
}
