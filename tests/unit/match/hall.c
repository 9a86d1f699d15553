/* Matches leave memory and come back the same, whatever has changed meanwhile. */
#include "common/merge_patch.h"
#include "games/catalogue.h"
#include "tests/unit/api/club.h"
#include "tests/unit/support/test.h"

#include <sys/stat.h>

#define MATCH "{'match':'$M'}"

static struct club club;

static size_t matches_in_memory(void)
{
    size_t count = 0;
    for (size_t i = 0; i < HALL_BUCKETS; i++)
        for (const struct match *each = LIST_FIRST(&club.hall->buckets[i]); each;
             each = LIST_NEXT(each, link))
            count++;
    return count;
}

TEST(a_match_leaves_memory_unless_it_is_watched_or_being_written)
{
    club_open(&club);
    struct guest *ann = club_admit(&club, "ann");
    club_create(&club, ann, "'side':'both'");
    hall_sweep(club.hall, 0);
    ck_assert_uint_eq(matches_in_memory(), 1);
    club_send(&club, ann, "order", "{'match':'$M','order':'auto'}");
    hall_sweep(club.hall, UINT64_MAX);
    ck_assert_uint_eq(matches_in_memory(), 1);
    club_reply(ann);
    club_call(&club, ann, "watch", MATCH);
    hall_sweep(club.hall, UINT64_MAX);
    ck_assert_uint_eq(matches_in_memory(), 1);
    club_call(&club, ann, "unwatch", MATCH);
    hall_sweep(club.hall, UINT64_MAX);
    ck_assert_str_eq(club_refusal(&club, ann, "watch", "{'match':'zzzzzzzz'}"), "not-found");
    ck_assert_uint_eq(matches_in_memory(), 0);
    club_close(&club);
}

TEST(a_long_match_comes_back_from_its_latest_snapshot)
{
    club_open(&club);
    struct guest *ann = club_admit(&club, "ann");
    club_create(&club, ann, "'side':'both'");
    for (int i = 0; i < 134; i++) {
        club_call(&club, ann, "order", "{'match':'$M','order':'draw'}");
        club_call(&club, ann, "order", "{'match':'$M','order':'draw withdraw'}");
    }
    club_call(&club, ann, "order", "{'match':'$M','order':'auto'}");
    json_t *before = json_deep_copy(club_call(&club, ann, "unwatch", MATCH));
    hall_sweep(club.hall, UINT64_MAX);
    ck_assert_int_gt(scratch_sql("SELECT step FROM snapshots"), 100);
    scratch_sql("UPDATE steps SET record = 'never read' WHERE number <= 100");
    assert_same_bytes(club_call(&club, ann, "unwatch", MATCH), before, "after loading");
    json_decref(before);
    club_close(&club);
}

TEST(a_view_that_is_now_drawn_otherwise_is_mended_by_a_stored_step)
{
    club_open(&club);
    struct guest *ann = club_admit(&club, "ann");
    club_create(&club, ann, "'side':'both'");
    hall_sweep(club.hall, UINT64_MAX);
    scratch_sql("UPDATE members SET name = 'anna'");
    json_t *watched = json_deep_copy(club_call(&club, ann, "unwatch", MATCH));
    assert_json_is(json_at(watched, "seq"), "2");

    hall_sweep(club.hall, UINT64_MAX);
    const json_t *steps =
        json_at(club_call(&club, ann, "history", "{'match':'$M','after':0}"), "steps");
    json_t *sum = json_object();
    for (size_t i = 0; i < json_array_size(steps); i++)
        merge_patch_apply(sum, json_at(json_array_get(steps, i), "patch"));
    ck_assert(json_equal(sum, json_at(watched, "view")));
    ck_assert_int_eq(scratch_sql("SELECT count(*) FROM steps"), 2);
    json_decref(sum);
    json_decref(watched);
    club_close(&club);
}

static void override_skirmish_title(const char *title)
{
    json_t *files = catalogue_files(catalogue_find("tactics-ii", NULL), NULL, NULL);
    json_object_set_new(json_at(files, "scenarios/scenarios/skirmish"), "title",
                        json_string(title));
    ck_assert_int_eq(mkdir(scratch_path("tactics-ii"), S_IRWXU), 0);
    json_dump_file(json_at(files, "scenarios"), scratch_path("tactics-ii/scenarios.json"), 0);
    json_decref(files);
}

static const char *scenario_title(struct guest *guest)
{
    return json_text_at(club_call(&club, guest, "board", MATCH), "scenario/title");
}

TEST(a_match_keeps_the_data_that_it_began_with)
{
    override_skirmish_title("From the box");
    club.data_directory = scratch_path("");
    club_open(&club);
    struct guest *ann = club_admit(&club, "ann");
    club_create(&club, ann, "'side':'red'");
    club_create(&club, ann, "'side':'red'");
    club_close(&club);

    club.data_directory = NULL;
    club_open(&club);
    ann = club_admit(&club, "ann");
    ck_assert_str_eq(scenario_title(ann), "From the box");
    club_create(&club, ann, "'side':'red'");
    ck_assert_str_ne(scenario_title(ann), "From the box");
    ck_assert_int_eq(scratch_sql("SELECT count(*) FROM game_data"), 2);
    club_close(&club);
}

TEST(the_same_setting_is_shared_however_it_is_asked_for)
{
    struct shelf *shelf = shelf_new(NULL, NULL);
    const struct game *game = catalogue_find("tactics-ii", NULL);
    json_t *options[] = { json_from("{'turn-limit':6}"), json_from("{'TURN-LIMIT':'6'}"), NULL };
    struct shared_setting *taken[COUNT(options)];
    for (size_t i = 0; i < COUNT(options); i++)
        taken[i] = shelf_take(shelf, game, i ? "SHORT" : "short", options[i], NULL);
    ck_assert_ptr_eq(taken[0], taken[1]);
    ck_assert_ptr_ne(taken[0], taken[2]);
    for (size_t i = 0; i < COUNT(options); i++) {
        shelf_return(taken[i]);
        json_decref(options[i]);
    }
    shelf_free(shelf);
}

static const char *const damage[] = {
    "UPDATE snapshots SET snapshot = '{}'", "DELETE FROM snapshots",
    "UPDATE members SET side = 'green'",    "UPDATE matches SET seed = 'xyz'",
    "UPDATE matches SET game = 'chess'",    "UPDATE matches SET data = 'lost'",
};

TEST_ROUNDS(a_damaged_match_is_unavailable_and_still_private, COUNT(damage))
{
    club_open(&club);
    struct guest *ann = club_connect(&club);
    club_call(&club, ann, "register", "{'name':'ann'}");
    club_create(&club, ann, "'side':'both','private':true");
    hall_sweep(club.hall, UINT64_MAX);
    scratch_sql(damage[round]);
    ck_assert_str_eq(club_refusal(&club, ann, "watch", MATCH), "unavailable");
    ck_assert_str_eq(club_refusal(&club, club_connect(&club), "watch", MATCH), "not-found");
    club_call(&club, ann, "matches", "{}");
    club_create(&club, ann, "'side':'both'");
    club_close(&club);
}
