/* records.c: match records, as both programs' `verify` reads them. */
#include "client-cli/record/luck.h"
#include "match/record_referee.h"
#include "tests/fuzz/support/club.h"
#include "tests/fuzz/support/edits.h"

enum { ROUNDS = 25 };

static json_t *records;

/* A takeback, a mark and a resignation give it more kinds of step. */
static json_t *record_of(const struct club_game *game)
{
    static const char *const orders[] = { "takeback", "takeback accept", "resign" };
    struct guest guests[2];
    guest_arrive(&guests[0]);
    guest_arrive(&guests[1]);
    json_t *match = club_start_match(game, guests);
    club_play(match, guests, ROUNDS);
    guest_call(&guests[0], "mark", json_pack("{sO ss}", "match", match, "text", "Here"));
    for (size_t i = 0; i < COUNT(orders); i++)
        guest_call(&guests[i % 2], "order",
                   json_pack("{sO ss}", "match", match, "order", orders[i]));
    json_t *record =
        json_incref(guest_call(&guests[0], "export", json_pack("{so}", "match", match)));
    guest_leave(&guests[0]);
    guest_leave(&guests[1]);
    return record;
}

void target_prepare(void)
{
    club_open();
    records = json_array();
    for (size_t i = 0; i < COUNT(club_games); i++) {
        json_array_append_new(records, record_of(&club_games[i]));
        json_t *report = record_referee(json_array_get(records, i));
        fuzz_require(json_is_true(json_object_get(report, "ok")), "a true record verifies");
        json_decref(report);
    }
}

/* Most of what is read is in the steps and the histories. */
static json_t *spoilt(json_t *record, struct feed *feed)
{
    if (feed_one_in(feed, 4))
        return edited(record, feed);
    const char *part = feed_one_in(feed, 3) ? "histories" : "steps";
    json_t *copy = json_copy(record);
    fuzz_show("in %s:", part);
    json_object_set_new(copy, part, edited(json_object_get(record, part), feed));
    return copy;
}

void target_try(struct feed *feed)
{
    size_t nth = feed_below(feed, json_array_size(records));
    fuzz_show("%s", club_games[nth].game);
    json_t *record = spoilt(json_array_get(records, nth), feed);
    struct audit audit;
    if (audit_record(record, &audit))
        json_decref(luck_reckon(record));
    json_decref(record_referee(record));
    json_decref(record);
}
