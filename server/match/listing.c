#include "match/listing.h"

#include "games/catalogue.h"
#include "match/access.h"
#include "match/roster.h"

struct listing {
    struct store *store;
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
    json_t *seats; /* borrowed from `fields` */
};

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
    }
    return true;
}

static bool add_match(const struct match_row *row, void *context)
{
    struct listing *listing = context;
    struct entry entry = { catalogue_find(row->game, NULL), listing->viewer, NO_SIDE };
    if (!entry.game)
        return true;
    listing->has_more = json_array_size(listing->matches) == listing->most;
    if (listing->has_more)
        return false;
    entry.fields = json_pack("{ss ss ss sb s{}}", "match", row->code, "game", row->game, "scenario",
                             row->scenario, "private", row->is_private, "seats");
    entry.seats = json_object_get(entry.fields, "seats");
    listing->failed =
        store_visit_members(listing->store, row->id, add_member, &entry) == LOOKUP_FAILED;

    json_t *summaries = json_loads(row->progress.summaries, 0, NULL);
    const char *audience = audience_name(entry.game, access_own_audience(entry.viewer_side));
    json_object_update(entry.fields, json_object_get(summaries, audience));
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

json_t *listing_page(struct store *store, struct match_filter filter, size_t most,
                     struct failure *failure)
{
    struct listing listing = { store, filter.viewer, most, json_array() };
    enum lookup outcome = store_visit_matches(store, filter, add_match, &listing);
    json_t *page = NULL;
    if (check_outcome(listing.failed ? LOOKUP_FAILED : outcome, failure)) {
        const json_t *last = listing.has_more ? json_array_get(listing.matches, most - 1) : NULL;
        page = json_pack("{sO sO*}", "matches", listing.matches, "next",
                         json_object_get(last, "match"));
    }
    json_decref(listing.matches);
    return page;
}
