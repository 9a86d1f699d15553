#include "client-cli/commands/listing.h"

#include "client-cli/commands/identity.h"
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "common/text.h"

enum { MOST_FINISHED = 5, MOST_PUBLIC = 15 };

enum urgency { WAITS_FOR_YOU, UNFINISHED, FINISHED, URGENCY_COUNT };

bool listing_has_seat(const json_t *entry)
{
    return json_object_get(entry, "side") && !field_is(entry, "role", "spectator");
}

static enum urgency urgency_of(const json_t *entry)
{
    const json_t *waiting = json_object_get(entry, "waiting");
    if (field_is(entry, "status", "over"))
        return FINISHED;
    bool solitaire = field_is(entry, "side", "both") && json_array_size(waiting);
    return solitaire || list_has_text(waiting, field_text(entry, "side")) ? WAITS_FOR_YOU
                                                                          : UNFINISHED;
}

/* Whole pages, until there are `enough` entries. Returns a new ref or NULL. */
static json_t *fetch_pages(const struct invocation *call, bool mine, size_t enough)
{
    json_t *entries = json_array();
    json_t *after = NULL;
    do {
        json_t *page =
            visit_call(call, "matches", json_pack("{s:b, s:o*}", "mine", mine, "after", after));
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

json_t *listing_own(const struct invocation *call)
{
    json_t *entries =
        remote_player(call->remote) ? fetch_pages(call, true, SIZE_MAX) : json_array();
    json_t *sorted = entries ? json_array() : NULL;
    for (enum urgency urgency = WAITS_FOR_YOU; urgency < URGENCY_COUNT; urgency++) {
        size_t room = urgency == FINISHED && !call->flags[CLI_ALL] ? MOST_FINISHED : SIZE_MAX;
        for (size_t i = 0; i < json_array_size(entries) && room; i++) {
            if (urgency_of(json_array_get(entries, i)) == urgency) {
                json_array_append(sorted, json_array_get(entries, i));
                room--;
            }
        }
    }
    json_decref(entries);
    return sorted;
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

static void describe_state(const json_t *entry, char *out, size_t size)
{
    const json_t *result = json_object_get(entry, "result");
    if (field_is(entry, "status", "open"))
        text_format(out, size, "open");
    else if (field_is(result, "winner", "draw"))
        text_format(out, size, "drawn");
    else if (result)
        text_format(out, size, "%s won", field_text(result, "winner"));
    else if (urgency_of(entry) == WAITS_FOR_YOU)
        text_format(out, size, "your move");
    else if (field_number(entry, "turn") > 0)
        text_format(out, size, "turn %lld", (long long)field_number(entry, "turn"));
    else
        text_format(out, size, "%s", field_text(entry, "phase"));
}

void listing_print(const json_t *matches, bool numbered)
{
    json_t *rows = json_array();
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (matches, i, entry) {
        char number[32] = "";
        char state[SCALAR_TEXT_SIZE];
        char players[SCALAR_TEXT_SIZE];
        if (numbered)
            text_format(number, sizeof number, "%2zu  ", i + 1);
        describe_state(entry, state, sizeof state);
        report_seats(players, sizeof players, json_object_get(entry, "seats"));
        if (json_is_true(json_object_get(entry, "private")))
            text_append(players, sizeof players, "; private");
        json_array_append_new(rows, json_pack("[s+, s++, s, s]", number, field_text(entry, "match"),
                                              field_text(entry, "game"), " ",
                                              field_text(entry, "scenario"), state, players));
    }
    columns_print(
        json_pack("[s, s, s, s]", numbered ? "    Match" : "Match", "Game", "State", "Players"),
        rows);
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
        listing_print(matches, false);
    else
        screen_line(PLAIN, "There are no matches yet. 'sandtable new' starts one.");
    json_decref(answer);
    return EXIT_OK;
}
