#include "match/listing.h"

#include "common/text.h"
#include "games/catalogue.h"
#include "match/access.h"
#include "match/hall.h"
#include "match/loading.h"
#include "match/roster.h"

struct listing {
    struct hall *hall;
    account_id viewer;
    size_t most;
    json_t *matches;
    bool has_more;
    bool failed;
};

struct entry {
    const struct game *game;
    account_id viewer;
    side_id viewer_side;
    json_t *fields;
    const json_t *awaited;
    json_t *seats; /* borrowed from `fields` */
};

static bool is_among(const json_t *names, const char *name)
{
    size_t i;
    const json_t *each;
    json_array_foreach (names, i, each)
        if (json_is_string(each) && strcmp(json_string_value(each), name) == 0)
            return true;
    return false;
}

static bool add_member(const struct member_row *row, void *context)
{
    struct entry *entry = context;
    struct member member;
    if (!roster_read_member(entry->game, row, &member) || member.gone)
        return true;
    const struct seat *seat = &member.seat;
    if (is_seated(&member))
        json_object_set_new(entry->seats, seat->name, seat_json(seat, entry->game));
    if (member.account != NO_ACCOUNT && member.account == entry->viewer) {
        entry->viewer_side = seat->side;
        json_object_update_new(entry->fields, roster_standing(entry->game, &member));
        if (is_among(entry->awaited, seat->name))
            json_object_set_new(entry->fields, "your_turn", json_true());
    }
    return true;
}

/* A match whose summary is damaged is still listed, since opening it mends that. */
static void add_summary(json_t *fields, const struct match_row *row, json_t *summary)
{
    const char *word = NULL;
    json_int_t turn = 0;
    json_t *waiting = NULL;
    if (json_unpack(summary, "{ss sI ss so}", "status", &word, "turn", &turn, "phase", &word,
                    "waiting", &waiting) == 0 &&
        json_is_array(waiting))
        json_object_update(fields, summary);
    else
        json_object_update_new(fields, json_pack("{ss si ss s[]}", "status",
                                                 store_status_name(row->progress.status), "turn", 0,
                                                 "phase", "unknown", "waiting"));
}

static bool add_match(const struct match_row *row, void *context)
{
    struct listing *listing = context;
    struct entry entry = { catalogue_find(row->game, NULL), listing->viewer, NO_SIDE };
    bool is_damaged = !entry.game || !*row->scenario || !strchr(TEXT_ALPHANUMERIC, *row->scenario);
    if (is_damaged)
        return true;
    listing->has_more = json_array_size(listing->matches) == listing->most;
    if (listing->has_more)
        return false;
    struct hall *hall = listing->hall;
    struct clock clock;
    json_t *shown_clock = match_read_clock(row, &clock)
                              ? clock_json(&clock, entry.game, timekeeper_now(&hall->keeper))
                              : NULL;
    entry.fields =
        json_pack("{ss ss ss sb s{} sI so*}", "match", row->code, "game", row->game, "scenario",
                  row->scenario, "private", row->is_private, "seats", "spectators",
                  (json_int_t)hall_count_spectators(hall, row->code), "clock", shown_clock);
    entry.seats = json_object_get(entry.fields, "seats");
    json_t *summaries = json_loads(row->progress.summaries, 0, NULL);
    entry.awaited = json_object_get(summaries, "awaited");
    listing->failed =
        store_visit_members(hall->store, row->id, add_member, &entry) == LOOKUP_FAILED;

    const char *audience = audience_name(entry.game, access_own_audience(entry.viewer_side));
    add_summary(entry.fields, row, json_object_get(summaries, audience));
    json_decref(summaries);
    json_array_append_new(listing->matches, entry.fields);
    return !listing->failed;
}

static bool check_outcome(enum lookup outcome, struct failure *failure)
{
    if (outcome == LOOKUP_MISSING)
        return fail_with(failure, REASON_INVALID, "'after' must be the 'next' of an earlier page");
    return outcome == LOOKUP_FOUND || fail_to_read(failure);
}

json_t *listing_page(struct hall *hall, struct match_filter filter, size_t most,
                     struct failure *failure)
{
    struct listing listing = { hall, filter.viewer, most, json_array() };
    enum lookup outcome = store_visit_matches(hall->store, filter, add_match, &listing);
    json_t *page = NULL;
    if (check_outcome(listing.failed ? LOOKUP_FAILED : outcome, failure)) {
        const json_t *last = listing.has_more ? json_array_get(listing.matches, most - 1) : NULL;
        page = json_pack("{sO sO*}", "matches", listing.matches, "next",
                         json_object_get(last, "match"));
    }
    json_decref(listing.matches);
    return page;
}
