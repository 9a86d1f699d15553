#include "match/catching_up.h"

#include "common/text.h"
#include "match/access.h"
#include "match/chat.h"
#include "match/hall.h"
#include "match/roster.h"
#include "match/steps.h"

#include <stdlib.h>

/* The account is read on the loop, so it reaches only so far back. */
enum { MOST_STEPS = 400, MOST_EVENTS = 12, MOST_MESSAGES = 50, SUMMARY_SIZE = 256 };

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static json_t *take_items(struct page page)
{
    json_t *items = json_loads(page.items, 0, NULL);
    free(page.items);
    return items;
}

static bool is_of_kind(const json_t *event, const char *kind)
{
    const char *its = json_string_value(json_object_get(event, "kind"));
    return its && strcmp(its, kind) == 0;
}

/* What the map shows anyway. */
static bool is_routine(const json_t *event)
{
    return !json_object_get(event, "dice") &&
           (is_of_kind(event, "move") || is_of_kind(event, "phase") || is_of_kind(event, "set-up"));
}

/* Drops the oldest, routine ones first, and returns how many. */
static size_t thin_out(json_t *events)
{
    size_t before = json_array_size(events);
    for (size_t i = 0; i < json_array_size(events) && json_array_size(events) > MOST_EVENTS;) {
        if (is_routine(json_array_get(events, i)))
            json_array_remove(events, i);
        else
            i++;
    }
    while (json_array_size(events) > MOST_EVENTS)
        json_array_remove(events, 0);
    return before - json_array_size(events);
}

static void append_count(char out[SUMMARY_SIZE], size_t count, const char *one, const char *many)
{
    if (count)
        text_append(out, SUMMARY_SIZE, "%s%zu %s", *out ? ", " : "", count, count > 1 ? many : one);
}

static json_t *summarise(const json_t *events, bool is_partial)
{
    size_t moves = 0;
    size_t rolls = 0;
    size_t i;
    const json_t *event;
    json_array_foreach (events, i, event) {
        rolls += json_object_get(event, "dice") != NULL;
        moves += !json_object_get(event, "dice") && is_of_kind(event, "move");
    }
    char counts[SUMMARY_SIZE] = "";
    append_count(counts, moves, "move", "moves");
    append_count(counts, rolls, "roll of the dice", "rolls of the dice");
    append_count(counts, json_array_size(events) - moves - rolls,
                 moves + rolls ? "other event" : "event",
                 moves + rolls ? "other events" : "events");
    return json_sprintf("Since you last looked: %s%s.", counts,
                        is_partial ? ", and more before them" : "");
}

static bool add_events(json_t *account, const struct match *match, enum audience audience,
                       int64_t since)
{
    int64_t reached = larger(since, table_seq(match->table, audience) - MOST_STEPS);
    bool is_partial = reached > since;
    struct page page;
    if (!store_read_history(match->hall->store, match->id, audience,
                            (struct page_request){ reached, MOST_STEPS, SIZE_MAX }, &page))
        return false;
    json_t *steps = take_items(page);
    json_t *events = json_array();
    size_t i;
    const json_t *step;
    json_array_foreach (steps, i, step) {
        json_array_extend(events, json_object_get(step, "events"));
        reached = json_integer_value(json_object_get(step, "seq"));
    }
    json_decref(steps);
    if (json_array_size(events))
        json_object_set_new(account, "summary", summarise(events, is_partial));
    json_int_t omitted = (json_int_t)thin_out(events);
    json_object_update_new(account,
                           json_pack("{sI sI so sI}", "since", (json_int_t)since, "seq",
                                     (json_int_t)reached, "events", events, "omitted", omitted));
    return true;
}

static bool add_messages(json_t *messages, const struct match *match, const struct member *player,
                         const char *to, int64_t after, struct failure *failure)
{
    struct page page;
    if (!chat_read(match, player->account, to,
                   (struct page_request){ after, MOST_MESSAGES, SIZE_MAX }, &page, failure))
        return false;
    json_t *items = take_items(page);
    size_t i;
    json_t *message;
    json_array_foreach (items, i, message)
        if (strcmp(json_string_value(json_object_get(message, "from")), player->seat.name) != 0)
            json_array_append(messages, message);
    json_decref(items);
    return true;
}

/* Where a bookmark would be if he had read everything. */
static struct bookmark ends_for(const struct match *match, const struct member *player)
{
    enum audience own = access_own_audience(player->seat.side);
    return (struct bookmark){ table_seq(match->table, own), match->message_counts[CHANNEL_ALL],
                              own == AUDIENCE_PUBLIC ? 0 : match->message_counts[own] };
}

json_t *catch_up(const struct match *match, const struct member *player, enum audience audience,
                 struct failure *failure)
{
    struct bookmark read = player->bookmark;
    struct bookmark ends = ends_for(match, player);
    int64_t since = audience == access_own_audience(player->seat.side)
                        ? smaller(read.seq, ends.seq)
                        : table_seq(match->table, audience);
    json_t *messages = json_array();
    json_t *account = json_pack("{so}", "messages", messages);
    if ((add_events(account, match, audience, since) || fail_to_read(failure)) &&
        add_messages(messages, match, player, "all", larger(read.all, ends.all - MOST_MESSAGES),
                     failure) &&
        (!ends.team || add_messages(messages, match, player, "team",
                                    larger(read.team, ends.team - MOST_MESSAGES), failure)))
        return account;
    json_decref(account);
    return NULL;
}

void catch_up_note_read(struct match *match, struct member *player, struct bookmark read)
{
    struct bookmark ends = ends_for(match, player);
    struct bookmark before = player->bookmark;
    player->bookmark = (struct bookmark){ larger(before.seq, smaller(read.seq, ends.seq)),
                                          larger(before.all, smaller(read.all, ends.all)),
                                          larger(before.team, smaller(read.team, ends.team)) };
    if (memcmp(&before, &player->bookmark, sizeof before) != 0) {
        roster_store(match, player);
        match_note_write(match);
    }
}
