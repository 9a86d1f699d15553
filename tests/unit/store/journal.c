/* Paging through what one audience was sent, among steps that sent it nothing. */
#include "store/journal.h"

#include "tests/unit/store/scratch_store.h"
#include "tests/unit/support/json.h"
#include "tests/unit/support/test.h"

#include <stdlib.h>

enum { STEPS = 60, PUBLIC_EVERY = 3, PUBLIC_STEPS = STEPS / PUBLIC_EVERY };

static match_id write_journal(struct store *store)
{
    json_t *object = json_object();
    json_t *array = json_array();
    store_add_game_data(store, "digest", object);
    match_id match = store_add_match(
        store, &(struct match_row){ 0, "code", "game", "s", "{}", "digest", .seed = "",
                                    .clock = "none", .expiry = "defaults" });
    for (int64_t number = 1; number <= STEPS; number++) {
        struct step_row row = { number, .record = object };
        int64_t seq = row.seqs[AUDIENCE_PUBLIC] = number / PUBLIC_EVERY;
        if (number % PUBLIC_EVERY == 0)
            row.diffs[AUDIENCE_PUBLIC] = store_encode_diff(&(struct diff){ seq, object, array });
        store_add_step(store, match, &row);
        free(row.diffs[AUDIENCE_PUBLIC]);
    }
    store_set_snapshot(store, match, STEPS - 10, object);
    store_flush(store);
    json_decref(object);
    json_decref(array);
    return match;
}

TEST(a_page_starts_just_after_any_seq)
{
    struct store *store = scratch_store_open();
    match_id match = write_journal(store);
    for (int64_t after = 0; after <= PUBLIC_STEPS + 1; after++) {
        struct page page;
        struct page_request two = { after, 2, SIZE_MAX };
        ck_assert(store_read_history(store, match, AUDIENCE_PUBLIC, two, &page));
        json_t *steps = json_from(page.items);
        for (int64_t i = 0; i < 3; i++) {
            json_t *seq = json_object_get(json_array_get(steps, (size_t)i), "seq");
            ck_assert_int_eq(json_integer_value(seq),
                             i < 2 && after + i < PUBLIC_STEPS ? after + i + 1 : 0);
        }
        ck_assert_int_eq(page.next, after + 2 < PUBLIC_STEPS ? after + 2 : 0);
        json_decref(steps);
        free(page.items);
    }
    scratch_store_close(store);
}

TEST(a_page_ends_at_its_bytes_but_is_never_empty)
{
    struct store *store = scratch_store_open();
    struct page page;
    ck_assert(store_read_history(store, write_journal(store), AUDIENCE_PUBLIC,
                                 (struct page_request){ 4, 100, 1 }, &page));
    ck_assert_str_eq(page.items, "[{\"seq\":5,\"patch\":{},\"events\":[]}]");
    ck_assert_int_eq(page.next, 5);
    free(page.items);
    scratch_store_close(store);
}

TEST(a_page_with_a_damaged_step_is_not_read)
{
    struct store *store = scratch_store_open();
    match_id match = write_journal(store);
    scratch_sql("UPDATE steps SET public_diff = '{\"seq\":' WHERE public_seq = 5");
    struct page page;
    struct page_request all = { 0, STEPS, SIZE_MAX };
    ck_assert(!store_read_history(store, match, AUDIENCE_PUBLIC, all, &page));
    scratch_store_close(store);
}

TEST(loading_reads_from_the_snapshot_on_and_notices_a_gap)
{
    struct store *store = scratch_store_open();
    match_id match = write_journal(store);
    struct stored_journal journal;
    ck_assert(store_read_journal(store, match, &journal));
    ck_assert_uint_eq(journal.step_count, 10);
    ck_assert_int_eq(journal.steps[9].diffs[AUDIENCE_PUBLIC].seq, PUBLIC_STEPS);
    store_release_journal(&journal);

    scratch_sql("DELETE FROM steps WHERE number = 55");
    ck_assert(!store_read_journal(store, match, &journal));
    store_release_journal(&journal);
    scratch_store_close(store);
}
