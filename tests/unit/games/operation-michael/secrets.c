/* secrets.c: hidden stacks (M58). Twin matches differ only in what lies beneath the top units, and
 * must give the enemy and the public the same bytes. */
#include "tests/unit/games/operation-michael/fixture.h"

#include "engine/fields.h"
#include "engine/game.h"
#include "engine/words.h"
#include "tests/unit/support/json.h"

#include <stdlib.h>
#include <string.h>

struct twin {
    const char *position;
    const char *orders; /* each begins with its side's letter: "g end; a lose b41-14" */
};

struct twins {
    enum audience watcher;
    const char *common;
    const char *dice;
    const char *probes; /* orders, legal or not, that the watcher tries at each step */
    struct twin pair[2];
};

static void note_probe(json_t *seen, enum audience watcher, const char *probe)
{
    struct words words;
    words_split(probe, &words);
    for (size_t length = words.count + 1; length-- > 0;) {
        char prefix[ORDER_SIZE];
        struct verdict why;
        words.count = length;
        words_join(&words, prefix, sizeof prefix);
        struct sender sender = { (side_id)watcher };
        json_t *preview = table_preview_for(drill_table(), sender, prefix, &why);
        json_array_append_new(seen, preview ? preview : json_string(why.message));
        json_array_append_new(seen, table_options_for(drill_table(), sender, prefix));
    }
}

static void note_all(json_t *seen, const struct twins *twins)
{
    static const char *const reports[] = { "intelligence", "operations", "supply", "idle", "plan" };
    const enum audience audiences[] = { twins->watcher, PUBLIC };
    for (size_t i = 0; i < COUNT(audiences); i++) {
        void *known = table_known(drill_table(), audiences[i]);
        json_array_append_new(seen, state_save(table_setting(drill_table()), known));
        json_array_append_new(seen, table_view(drill_table(), audiences[i]));
        json_array_append_new(seen, json_deep_copy(drill_transcript(audiences[i])));
        free(known);
    }
    for (size_t i = 0; i < COUNT(reports); i++)
        json_array_append_new(
            seen, table_report(drill_table(), (side_id)twins->watcher, reports[i], NULL));
    const char *probes = twins->probes;
    for (char probe[LIST_ITEM_SIZE]; list_next(&probes, ';', probe);)
        note_probe(seen, twins->watcher, probe);
}

static json_t *all_seen(const struct twins *twins, const struct twin *twin)
{
    char position[4 * LIST_ITEM_SIZE];
    json_t *seen = json_array();
    text_format(position, sizeof position, "%s; %s", twins->common, twin->position);
    GIVEN(position);
    DICE(twins->dice);
    note_all(seen, twins);
    const char *orders = twin->orders;
    for (char order[LIST_ITEM_SIZE]; list_next(&orders, ';', order);) {
        ALLOWED(*order == 'g' ? GERMANS : ALLIES, order + strlen("g "));
        note_all(seen, twins);
    }
    return seen;
}

static void assert_alike(const struct twins *twins)
{
    json_t *first = all_seen(twins, &twins->pair[0]);
    json_t *second = all_seen(twins, &twins->pair[1]);
    ck_assert_uint_eq(json_array_size(first), json_array_size(second));
    for (size_t i = 0; i < json_array_size(first); i++)
        assert_same_bytes(json_array_get(first, i), json_array_get(second, i), twins->common);
    json_decref(first);
    json_decref(second);
}

/* The same units, under one top or the other. */
#define UNDER(hex) "b42-14 " hex " reduced; bhq3 " hex " depleted; ba3f " hex " unsupplied"
#define FRONT "b53-18 20.10; b54-18 10.10; g1 20.12; s1 20.12; ga8 20.14; ga1 20.14; ghq14 20.14"

TEST(m58_what_lies_beneath_changes_no_view_offer_preview_refusal_or_report)
{
    const char *orders =
        "g gas 20.10 ga1; g barrage 20.10 ga8; g end; g move g1 20.11; g end; g end";
    assert_alike(&(struct twins){
        GERMANS,
        "german barrage; " FRONT,
        "5",
        "attack 20.10 all; overrun s1 20.10; move g1 20.10; move bhq3; barrage 20.10 all; accept",
        { { UNDER("20.10"), orders }, { UNDER("10.10"), orders } },
    });
}

TEST(m58_a_moving_stack_shows_its_path_and_top_but_not_its_size)
{
    assert_alike(&(struct twins){
        GERMANS,
        "allied movement; " FRONT,
        "",
        "",
        { { UNDER("20.10"), "a move 20.10 20.07; a undo; a move b53-18 b42-14 bhq3 ba3f 20.08" },
          { UNDER("10.10"), "a move 20.10 20.07; a undo; a move b53-18 20.08" } },
    });
    SEES(GERMANS, "pieces/b53-18/at", "20.08");
    TOLD(GERMANS, "b53-18 (4-4-5) from 20.10 to 20.08");
}

TEST(m58_a_barrage_loss_is_asked_of_a_lone_unit_too)
{
    const char *orders = "g barrage 20.10 ga8 ga9; a lose b53-18";
    assert_alike(&(struct twins){
        GERMANS,
        "german barrage; ga9 20.11; " FRONT,
        "6",
        "",
        { { "b41-14 20.10", orders }, { "b41-14 10.10", orders } },
    });
}

TEST(m58_a_loss_beneath_the_top_is_only_one_step)
{
    assert_alike(&(struct twins){
        GERMANS,
        "german barrage; ga9 20.11; b41-14 20.10; c3-2 20.10; " FRONT,
        "6",
        "",
        { { "", "g barrage 20.10 ga8 ga9; a lose b41-14" },
          { "", "g barrage 20.10 ga8 ga9; a lose c3-2" } },
    });
    TOLD(GERMANS, "One step is lost in 20.10.");
}

TEST(m58_replacements_and_markers_beneath_the_top_are_announced_without_a_hex)
{
    const char *orders = "a replace b42-14; a end; a end; a mark b42-14";
    assert_alike(&(struct twins){
        GERMANS,
        "scenario british-prepare; turn=2; allied replacement; " FRONT,
        "6",
        "",
        { { UNDER("20.10"), orders }, { UNDER("10.10"), orders } },
    });
    EXPECT(drill_events(GERMANS, "text"), "b42-14 is marked exploit capable.");
}

TEST(m58_nobody_can_tell_which_sturmblock_is_which)
{
    assert_alike(&(struct twins){
        ALLIES,
        "german movement; g1 20.10; b41-14 20.15",
        "",
        "move s1; move s2",
        { { "s1 20.10; s2 22.10; s3 24.10 reduced; s21 24.10 reduced",
            "g move s1 20.11; g move s2 22.11; g move 24.10 24.11" },
          { "s7 20.10; s3 22.10; s25 24.10 reduced; s4 22.10 reduced",
            "g move s7 20.11; g move 22.10 22.11; g move s25 24.11" } },
    });
}

TEST(m58_which_of_two_like_sturmblocks_lies_on_top_tells_nothing_of_their_fronts)
{
    assert_alike(&(struct twins){
        ALLIES,
        "german movement; g1 30.10; b41-14 20.15",
        "",
        "",
        { { "s1 20.10 reduced; s21 20.11 reduced", "g move g1 30.11; g move 20.10 20.11" },
          { "s21 20.10 reduced; s1 20.11 reduced", "g move g1 30.11; g move 20.10 20.11" } },
    });
}

static struct reading id_seen_at(enum audience audience, const char *hex)
{
    struct reading ids = { "" };
    json_t *view = table_view(drill_table(), audience);
    const char *id;
    json_t *piece;
    json_object_foreach (json_at(view, "pieces"), id, piece)
        if (strcmp(drill_read(piece, "at").text, hex) == 0)
            text_append(ids.text, sizeof ids.text, "%s%s", *ids.text ? " " : "", id);
    json_decref(view);
    return ids;
}

static struct reading label_seen_at(enum audience audience, const char *hex)
{
    char path[LIST_ITEM_SIZE];
    text_format(path, sizeof path, "pieces/%s/label", id_seen_at(audience, hex).text);
    return drill_view(audience, path);
}

TEST(m58_a_sturmblock_keeps_its_id_in_sight_and_has_a_fresh_one_when_it_surfaces)
{
    GIVEN("german movement; s1 20.10; g1 20.12");
    struct reading first = id_seen_at(ALLIES, "20.10");
    ck_assert_str_ne(first.text, "s1");
    ALLOWED(GERMANS, "move s1 20.11");
    EXPECT(id_seen_at(ALLIES, "20.11"), first.text);
    ALLOWED(GERMANS, "move g1 20.11");
    EXPECT(id_seen_at(ALLIES, "20.11"), "g1");
    ALLOWED(GERMANS, "move g1 20.12");
    ck_assert_str_ne(id_seen_at(PUBLIC, "20.11").text, "");
    ck_assert_str_ne(id_seen_at(PUBLIC, "20.11").text, first.text);
    EXPECT(id_seen_at(GERMANS, "20.11"), "s1");
}

TEST(m58_a_buried_piece_is_absent_and_only_the_owner_sees_levels)
{
    GIVEN("allied movement; bhq3 20.10; b41-14 20.10; b53-18 20.10; ba3h 20.10");
    EXPECT(id_seen_at(GERMANS, "20.10"), "b53-18");
    SEES(PUBLIC, "pieces/b41-14", "");
    SEES(PUBLIC, "pieces/b53-18/level", "");
    SEES(ALLIES, "pieces/b41-14/level", "2");
    ALLOWED(ALLIES, "top b53-18 bhq3");
    TOLD_NOTHING(GERMANS);
    SEES(ALLIES, "pieces/bhq3/level", "2");
    ALLOWED(ALLIES, "top ba3h");
    EXPECT(id_seen_at(GERMANS, "20.10"), "ba3h");
    SEES(GERMANS, "pieces/ba3h/marks", "");
}

TEST(m58_a_zone_exerted_from_beneath_is_known)
{
    GIVEN("german movement; g1 20.12; b53-18 20.10 disorganized; b41-14 20.10");
    COSTS(GERMANS, "move g1 20.11", "3");
}

TEST(m58_an_attack_shows_all_its_units_until_it_ends_and_no_bystander)
{
    GIVEN("german combat; g1 20.11; ga1 20.11; g25 20.09; ghq14 20.12; ghq3 20.08;"
          "b41-14 20.10; b42-14 20.10");
    CONTAINS(drill_preview(GERMANS, "attack 20.10 all", "text"), "estimate");
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 all");
    EXPECT(id_seen_at(PUBLIC, "20.10"), "b41-14 b42-14");
    EXPECT(id_seen_at(ALLIES, "20.11"), "g1");
    ALLOWED(ALLIES, "top b42-14; retreat 20.10 19.10; lose b41-14");
    ALLOWED(GERMANS, "advance g1; end");
    EXPECT(id_seen_at(GERMANS, "19.10"), "b42-14");
    EXPECT(id_seen_at(ALLIES, "20.11"), "ga1");
}

TEST(m58_a_set_up_is_seen_only_when_it_is_finished_and_then_only_its_tops)
{
    IN_SCENARIO("scenario butlers-defense");
    ALLOWED(ALLIES, "place b42-14 50.15");
    TOLD_NOTHING(GERMANS);
    SEES(GERMANS, "pieces/b42-14", "");
    ALLOWED(ALLIES, "end");
    SEES(GERMANS, "pieces/b42-14/at", "50.15");
    SEES(GERMANS, "pieces/ba3f", "");
    SEES(ALLIES, "pieces/g33", "");
}

TEST(m58_only_their_owner_can_tell_sturmblocks_apart_by_their_labels)
{
    GIVEN("german movement; s1 20.10; s40 22.10");
    SEES(GERMANS, "pieces/s1/label", "s1");
    SEES(GERMANS, "pieces/s40/label", "s40");
    EXPECT(label_seen_at(ALLIES, "20.10"), "SB");
    EXPECT(label_seen_at(PUBLIC, "22.10"), "SB");
}

TEST(m58_what_the_owner_buried_stays_buried_through_a_break_down_or_a_recombination)
{
    GIVEN("german break-down; g1 20.10; ghq14 20.10");
    ALLOWED(GERMANS, "top g1 ghq14; break g1");
    EXPECT(label_seen_at(ALLIES, "20.10"), "SB");
    GIVEN("german recombination; s1 20.10; s21 20.10; s22 20.10; ghq14 20.10; g6 dispersed");
    ALLOWED(GERMANS, "top s21 ghq14; recombine 20.10 g6");
    EXPECT(id_seen_at(ALLIES, "20.10"), "g6");
}

/* s1 and s25 have different fronts, and the same back. */
TEST(m58_an_attack_by_all_tells_nothing_of_the_fronts_of_reduced_sturmblocks)
{
    assert_alike(&(struct twins){
        ALLIES,
        "german combat; b41-14 20.10; ghq14 20.13",
        "5 6",
        "",
        { { "s1 20.11 reduced; s25 20.09 reduced", "g attack 20.10 all" },
          { "s25 20.11 reduced; s1 20.09 reduced", "g attack 20.10 all" } },
    });
}

TEST_ROUNDS(m58_a_default_loss_among_like_sturmblocks_goes_by_hex_and_not_by_front, 2)
{
    GIVEN(round ? "german combat; b41-14 20.10; ghq14 20.13; s1 20.11 reduced; s25 20.09 reduced"
                : "german combat; b41-14 20.10; ghq14 20.13; s25 20.11 reduced; s1 20.09 reduced");
    DICE("5 6");
    ALLOWED(GERMANS, "attack 20.10 all");
    PREVIEWS(GERMANS, "auto", "order", round ? "lose s25" : "lose s1");
}
