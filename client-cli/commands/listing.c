#include "client-cli/commands/listing.h"

#include "client-cli/commands/identity.h"
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/play/clocks.h"
#include "common/text.h"

enum { MOST_FINISHED = 5, MOST_PUBLIC = 15 };

bool listing_has_seat(const json_t *entry)
{
    return json_object_get(entry, "side") && !field_is(entry, "role", "spectator");
}

bool listing_waits(const json_t *entry)
{
    return json_is_true(json_object_get(entry, "your_turn"));
}

json_int_t listing_seconds_left(const json_t *entry)
{
    return clocks_seconds_left(json_object_get(entry, "clock"), field_text(entry, "side"));
}

/* Lower comes first: what waits for the user, by the time that he has for it. */
static uint64_t rank_of(const json_t *entry)
{
    if (field_is(entry, "status", "over"))
        return UINT64_MAX;
    if (!listing_waits(entry))
        return UINT64_MAX - 1;
    json_int_t left = listing_seconds_left(entry);
    return left < 0 ? UINT64_MAX - 2 : (uint64_t)left;
}

/* Whole pages, until there are `enough` entries. Returns a new ref or NULL. */
static json_t *fetch_pages(const struct invocation *call, bool mine, size_t enough)
{
    json_t *entries = json_array();
    json_t *after = NULL;
    do {
        json_t *page = visit_call(call, "matches",
                                  json_pack("{s:b, s:b, s:o*}", "mine", mine, "live",
                                            call->flags[CLI_LIVE] != NULL, "after", after));
        if (!page) {
            json_decref(entries);
            return NULL;
        }
        json_array_extend(entries, json_object_get(page, "matches"));
        bool more = json_array_size(entries) < enough;
        after = more ? json_incref(json_object_get(page, "next")) : NULL;
        json_decref(page);
    } while (after);
    return entries;
}

json_t *listing_all_own(const struct invocation *call)
{
    json_t *entries = fetch_pages(call, true, SIZE_MAX);
    json_t *sorted = entries ? json_array() : NULL;
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (entries, i, entry) {
        size_t place = i;
        while (place && rank_of(json_array_get(sorted, place - 1)) > rank_of(entry))
            place--;
        json_array_insert(sorted, place, entry);
    }
    json_decref(entries);
    return sorted;
}

json_t *listing_own(const struct invocation *call)
{
    json_t *matches = remote_player(call->remote) ? listing_all_own(call) : json_array();
    for (size_t count = json_array_size(matches);
         !call->flags[CLI_ALL] && count > MOST_FINISHED &&
         field_is(json_array_get(matches, count - 1 - MOST_FINISHED), "status", "over");)
        json_array_remove(matches, --count);
    return matches;
}

json_t *listing_fetch(const struct invocation *call)
{
    json_t *matches = listing_own(call);
    if (!matches || call->flags[CLI_MINE])
        return matches;
    size_t most = call->flags[CLI_ALL] ? SIZE_MAX : json_array_size(matches) + MOST_PUBLIC;
    json_t *others = fetch_pages(call, false, most);
    if (!others) {
        json_decref(matches);
        return NULL;
    }
    for (size_t i = 0; i < json_array_size(others) && json_array_size(matches) < most; i++) {
        json_t *entry = json_array_get(others, i);
        if (!list_find(matches, "match", field_text(entry, "match")))
            json_array_append(matches, entry);
    }
    json_decref(others);
    return matches;
}

void listing_describe_state(const json_t *entry, char *out, size_t size)
{
    const json_t *result = json_object_get(entry, "result");
    if (field_is(entry, "status", "open"))
        text_format(out, size, "open");
    else if (field_is(result, "winner", "draw"))
        text_format(out, size, "drawn");
    else if (result)
        text_format(out, size, "%s won", field_text(result, "winner"));
    else if (listing_waits(entry))
        text_format(out, size, "your move");
    else if (field_number(entry, "turn") > 0)
        text_format(out, size, "turn %lld", (long long)field_number(entry, "turn"));
    else
        text_format(out, size, "%s", field_text(entry, "phase"));
}

/* The user's own time if it is running, else that of whoever's is. */
static void describe_clock(const json_t *entry, char *out, size_t size)
{
    const json_t *clock = json_object_get(entry, "clock");
    char time[CLOCK_TEXT_SIZE];
    const char *side = NULL;
    json_t *face = NULL;
    text_format(out, size, "%s",
                field_is(entry, "status", "over")                ? ""
                : json_is_true(json_object_get(clock, "paused")) ? "paused"
                                                                 : field_text(clock, "terms"));
    json_object_foreach (json_object_get(clock, "sides"), side, face) {
        if (clocks_seconds_left(clock, side) >= 0) {
            clocks_write_time(time, clocks_seconds_left(clock, side));
            text_format(out, size, "%s %s", side, time);
        }
    }
    if (listing_seconds_left(entry) >= 0) {
        clocks_write_time(time, listing_seconds_left(entry));
        text_format(out, size, "%s left", time);
    }
}

/* Returns a new ref. */
static json_t *row_of(const json_t *entry, const char *number)
{
    char state[SCALAR_TEXT_SIZE];
    char clock[SCALAR_TEXT_SIZE];
    char watching[SCALAR_TEXT_SIZE];
    char players[SCALAR_TEXT_SIZE];
    listing_describe_state(entry, state, sizeof state);
    describe_clock(entry, clock, sizeof clock);
    report_seats(players, sizeof players, json_object_get(entry, "seats"));
    if (json_is_true(json_object_get(entry, "private")))
        text_append(players, sizeof players, "; private");
    return json_pack("[s+, s++, s, s, s, s]", number, field_text(entry, "match"),
                     field_text(entry, "game"), " ", field_text(entry, "scenario"), state, clock,
                     scalar_text(json_object_get(entry, "spectators"), watching), players);
}

static void drop_column(json_t *heading, const json_t *rows, size_t column)
{
    json_array_remove(heading, column);
    for (size_t i = 0; i < json_array_size(rows); i++)
        json_array_remove(json_array_get(rows, i), column);
}

static void print_table(const json_t *matches, bool numbered, bool counts_watchers)
{
    enum { CLOCK_COLUMN = 3, WATCHERS_COLUMN };
    json_t *rows = json_array();
    bool has_clocks = false;
    for (size_t i = 0; i < json_array_size(matches); i++) {
        char number[32] = "";
        if (numbered)
            text_format(number, sizeof number, "%2zu  ", i + 1);
        json_array_append_new(rows, row_of(json_array_get(matches, i), number));
        has_clocks |= *item_text(json_array_get(rows, i), CLOCK_COLUMN) != '\0';
    }
    json_t *heading = json_pack("[s, s, s, s, s, s]", numbered ? "    Match" : "Match", "Game",
                                "State", "Clock", "Watching", "Players");
    if (!counts_watchers)
        drop_column(heading, rows, WATCHERS_COLUMN);
    if (!has_clocks)
        drop_column(heading, rows, CLOCK_COLUMN);
    columns_print(heading, rows);
}

void listing_print(const json_t *matches, bool numbered)
{
    print_table(matches, numbered, false);
}

enum exit_code sandtable_list(struct invocation *call)
{
    enum exit_code code = visit_connect(call, NULL, NULL);
    if (code != EXIT_OK)
        return code;
    json_t *matches =
        identity_check(call, call->flags[CLI_MINE] != NULL) ? listing_fetch(call) : NULL;
    if (!matches)
        return EXIT_FAILED;
    json_t *answer = json_pack("{s:o}", "matches", matches);
    if (call->flags[CLI_JSON])
        screen_json(answer);
    else if (json_array_size(matches))
        print_table(matches, false, call->flags[CLI_LIVE] != NULL);
    else if (call->flags[CLI_LIVE])
        screen_line(PLAIN, "No match is being played.");
    else
        screen_line(PLAIN, "There are no matches yet. 'sandtable new' starts one.");
    json_decref(answer);
    return EXIT_OK;
}
