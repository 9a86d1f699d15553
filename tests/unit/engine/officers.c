/* officers.c: readiness and undo while seats and assignments change under them. */
#include "common/text.h"
#include "engine/undo.h"
#include "tests/unit/support/bench.h"
#include "tests/unit/support/drill.h"

#include <string.h>

static struct sandbox bench;

static struct sender red(const char *name)
{
    return (struct sender){ FIRST, name };
}

static void seat(const char *role)
{
    struct sender sender;
    ck_assert(sandbox_seat(&bench, FIRST, role, &sender, NULL));
}

/* NULL for the role takes the player out. */
static void reseat(const char *name, const char *role)
{
    struct company *company = &bench.company;
    struct seat *seat = (struct seat *)seat_named(company, FIRST, name);
    struct step step;
    if (role)
        text_format(seat->role, sizeof seat->role, "%s", role);
    else
        *seat = company->seats[--company->seat_count];
    table_seat(bench.table, company, NULL, &step);
    step_release(&step);
}

/* r1inf is in I Corps and r6inf in II Corps, both of 1st Army; r11inf is in III Corps. */
static void given_two_officers(void)
{
    bench = bench_open("{'phase':'movement','only':true,"
                       "'map':{'fill':'clear','roads':[],'rivers':[]},"
                       "'pieces':{'r1inf':'20-5','r6inf':'22-5','r11inf':'24-5','b1inf':'20-30'}}");
    seat("ic");
    seat("iic");
}

static void give(struct sender sender, const char *order)
{
    struct step step;
    struct verdict why;
    ck_assert_msg(sandbox_order(&bench, sender, order, &step, &why), "%s: %s", order, why.message);
    step_release(&step);
}

static struct verdict refusal(struct sender sender, const char *order)
{
    struct verdict why;
    ck_assert_msg(!table_preview_for(bench.table, sender, order, &why), "'%s' is allowed", order);
    return why;
}

static struct reading awaited(void)
{
    json_t *view = table_view(bench.table, AUDIENCE_FIRST_SIDE);
    struct reading seats = drill_read(view, "waiting.red.seats");
    json_decref(view);
    return seats;
}

TEST(an_officer_who_is_assigned_a_piece_is_awaited_again)
{
    given_two_officers();
    give(red("red-ic"), "ready");
    give(red("red-iic"), "ready");
    give(red(NULL), "assign r6inf iiic");
    EXPECT(awaited(), "red");
    give(red(NULL), "assign r11inf ic");
    EXPECT(awaited(), "red red-ic");
    give(red("red-ic"), "move r11inf 24-6");
    give(red("red-ic"), "ready");
    give(red(NULL), "assign formation iiic to ic");
    EXPECT(awaited(), "red red-ic");
}

TEST(an_officer_who_inherits_an_empty_seats_pieces_is_awaited_again)
{
    given_two_officers();
    seat("1army");
    give(red("red-1army"), "ready");
    give(red("red-ic"), "ready");
    reseat("red-iic", NULL);
    EXPECT(awaited(), "red red-1army");
}

TEST_ROUNDS(readiness_does_not_follow_a_player_to_his_next_seat, 2)
{
    given_two_officers();
    give(red("red-ic"), "ready");
    reseat("red-ic", round ? NULL : "iiic");
    if (round)
        seat("ic");
    CONTAINS(awaited(), "red-ic");
}

TEST(readiness_outlasts_other_changes_of_seats)
{
    given_two_officers();
    seat("1army");
    reseat("red-iic", NULL);
    give(red("red-1army"), "ready");
    give(red("red-ic"), "ready");
    seat("iic");
    seat("supply");
    EXPECT(awaited(), "red red-iic");
}

TEST_ROUNDS(an_order_is_taken_back_from_under_one_whose_piece_has_changed_hands, 2)
{
    given_two_officers();
    give(red("red-ic"), "move r1inf 20-6");
    give(red("red-iic"), "move r6inf 22-6");
    if (round)
        reseat("red-iic", NULL);
    else
        give(red(NULL), "assign r6inf iiic");
    give(red("red-ic"), "undo");
    bench_shows(&bench, PUBLIC, "pieces/r1inf/at", "'20-5'");
    bench_shows(&bench, PUBLIC, "pieces/r6inf/at", "'22-6'");
}

TEST(a_side_keeps_only_so_many_orders_to_take_back)
{
    bench = bench_open(NULL);
    for (int i = 0; i <= MOST_UNDO_ENTRIES; i++)
        bench_order(&bench, FIRST, i % 2 ? "move r1inf 10-23" : "move r1inf 9-23");
    json_t *snapshot = table_snapshot(bench.table);
    const json_t *kept = json_at(snapshot, "undo/red");
    ck_assert_uint_eq(json_array_size(kept), MOST_UNDO_ENTRIES);
    ck_assert_str_eq(json_text_at(json_array_get(kept, 0), "order"), "move r1inf 10-23");
    json_decref(snapshot);
    bench_order(&bench, FIRST, "undo");
    bench_shows(&bench, AUDIENCE_FIRST_SIDE, "pieces/r1inf/at", "'10-23'");
}

TEST(a_team_mate_is_named_only_for_a_place_that_he_took_in_this_phase)
{
    given_two_officers();
    give(red("red-ic"), "move r1inf 21-6");
    ck_assert_ptr_nonnull(strstr(refusal(red("red-iic"), "move r6inf 21-6").message, "red-ic"));
    bench_order(&bench, FIRST, "end");
    bench_order(&bench, SECOND, "end");
    ck_assert_ptr_null(strstr(refusal(red("red-iic"), "move r6inf 21-6").message, "red-ic"));
}

TEST_ROUNDS(t38_whoever_may_give_no_such_order_is_told_who_commands_the_piece, 4)
{
    static const char *const roles[] = { "supply", "ivc", ROLE_RELIEVED, "ic" };
    given_two_officers();
    give(red("red-ic"), "ready");
    reseat("red-ic", roles[round]);
    struct verdict why = refusal(red("red-ic"), "move r6inf 22-6");
    ck_assert(why.forbidden);
    drill_contains(__LINE__, why.message, "red-iic commands it");
}

TEST(a_relieved_commander_is_told_who_acts_for_him)
{
    given_two_officers();
    reseat("red", ROLE_RELIEVED);
    reseat("red-ic", ROLE_COMMANDER);
    drill_contains(__LINE__, refusal(red("red"), "end").message, "red-ic is acting for you");
}

TEST_ROUNDS(a_lone_officer_is_not_asked_the_commanders_question, 2)
{
    bench = bench_open(BENCH_FIELD);
    reseat("red", round ? "supply" : "ivc");
    EXPECT(awaited(), "");
}
