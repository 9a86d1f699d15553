/* teams.c: authority, readiness, assignment and undo among the players of one side. */
#include "engine/game.h"
#include "tests/unit/games/red-poppies/fixture.h"
#include "tests/unit/support/bench.h"
#include "tests/unit/support/drill.h"

#define OURS AUDIENCE_FIRST_SIDE
#define THEIRS AUDIENCE_SECOND_SIDE

/* r1inf is in I Corps and r6inf in II Corps, both of 1st Army; r11inf is in III Corps. */
static void given_three_corps(void)
{
    drill_open(
        __LINE__,
        json_from("{'game':'tactics-ii','scenario':'standard','position':{"
                  "'phase':'movement','only':true,"
                  "'map':{'fill':'clear','roads':[],'rivers':[]},"
                  "'pieces':{'r1inf':'20-5','r6inf':'22-5','r11inf':'24-5','b1inf':'20-30'}}}"));
    SPEAK_AS(OURS, "iic");
    SPEAK_AS(OURS, "ic");
}

TEST(an_officer_is_offered_and_may_order_only_his_own_pieces)
{
    given_three_corps();
    OFFERS(OURS, "move", "r1inf");
    REFUSED(OURS, "move r6inf 22-6; move r11inf 24-6; end; resign; draw; assign r1inf iic",
            "forbidden");
    CONTAINS(drill_refusal(OURS, "move r6inf 22-6"), "red-iic commands it");
    ALLOWED(OURS, "move r1inf 20-6");
}

TEST(an_empty_seat_falls_to_its_superior)
{
    given_three_corps();
    CONTAINS(drill_refusal(OURS, "move r11inf 24-6"), "red commands it (III Corps)");
    SPEAK_AS(OURS, "2army");
    OFFERS(OURS, "move", "r11inf");
    SPEAK_AS(OURS, "1army");
    OFFERS(OURS, "move", "r1inf r6inf");
}

TEST(a_staff_officer_gives_no_order)
{
    given_three_corps();
    SPEAK_AS(OURS, "operations");
    ck_assert_uint_eq(drill_offer_count(OURS, ""), 0);
    REFUSED(OURS, "move r1inf 20-6; auto; end; undo; ready; resign", "forbidden");
}

TEST(the_commander_sees_who_is_not_ready_and_the_enemy_does_not)
{
    given_three_corps();
    SEES(OURS, "waiting.red.seats", "red red-iic red-ic");
    ALLOWED(OURS, "ready");
    TOLD_NOTHING(THEIRS);
    SEES(OURS, "waiting.red.seats", "red red-iic");
    SEES(THEIRS, "waiting.red.seats", "");
    OFFERS(OURS, "", "");
    CONTAINS(drill_refusal(OURS, "move r1inf 20-6"), "'resume'");
    SPEAK_AS(OURS, "commander");
    PREVIEWS(OURS, "end", "warnings.text", "Not yet ready: red-iic.");
    SPEAK_AS(OURS, "ic");
    ALLOWED(OURS, "resume; move r1inf 20-6; auto");
    SEES(OURS, "waiting.red.seats", "red red-iic");
}

TEST(readiness_is_spent_with_its_phase)
{
    given_three_corps();
    ALLOWED(OURS, "ready");
    SPEAK_AS(OURS, "commander");
    ALLOWED(OURS, "end");
    ALLOWED(THEIRS, "end");
    SEES(OURS, "waiting.red.seats", "red red-iic red-ic");
}

TEST(assignment_moves_authority_and_is_the_sides_secret)
{
    given_three_corps();
    SPEAK_AS(OURS, "commander");
    ALLOWED(OURS, "assign r6inf, r11inf to ic; assign r1inf iic");
    ck_assert_uint_eq(json_array_size(drill_transcript(THEIRS)), 0);
    SEES(OURS, "team.assigned.r6inf", "ic");
    SPEAK_AS(OURS, "ic");
    OFFERS(OURS, "move", "r6inf r11inf");
    SPEAK_AS(OURS, "commander");
    ALLOWED(OURS, "assign r6inf iic; assign r11inf iiic; assign r1inf ic");
    SEES(OURS, "team", "");
    REFUSED(OURS, "assign b1inf ic; assign r1inf r1inf ic", "1.V");
}

TEST(a_formation_may_go_under_any_other_that_is_not_under_it)
{
    given_three_corps();
    SPEAK_AS(OURS, "commander");
    CONTAINS(drill_refusal(OURS, "assign formation 1army to ic"), "'ic' is not");
    ALLOWED(OURS, "assign formation iiic to 1army");
    SPEAK_AS(OURS, "1army");
    OFFERS(OURS, "move", "r1inf r6inf r11inf");
}

TEST(team_mates_moves_leave_the_decision_open)
{
    given_three_corps();
    int64_t decision = table_decision(drill_table(), FIRST);
    ALLOWED(OURS, "move r1inf 21-6");
    SPEAK_AS(OURS, "iic");
    CONTAINS(drill_refusal(OURS, "move r6inf 21-6"), "red-ic moved r1inf to 21-6.");
    ALLOWED(OURS, "move r6inf 22-6; ready");
    ck_assert_int_eq(table_decision(drill_table(), FIRST), decision);
}

TEST(each_takes_back_his_own_last_order)
{
    given_three_corps();
    ALLOWED(OURS, "move r1inf 20-6");
    SPEAK_AS(OURS, "iic");
    ALLOWED(OURS, "move r6inf 22-6");
    SPEAK_AS(OURS, "commander");
    REFUSED(OURS, "undo", "T36");
    SPEAK_AS(OURS, "ic");
    ALLOWED(OURS, "undo");
    SEES(PUBLIC, "pieces.r1inf.at", "20-5");
    SEES(PUBLIC, "pieces.r6inf.at", "22-6");
    REFUSED(OURS, "undo", "T36");
}

TEST_ROUNDS(no_order_is_taken_back_from_under_a_team_mates, 2)
{
    static const char *const onto_or_over[] = { "move r6inf 20-5", "move r6inf 21-5 20-5 19-5" };
    given_three_corps();
    ALLOWED(OURS, "move r1inf 20-8");
    SPEAK_AS(OURS, "iic");
    ALLOWED(OURS, onto_or_over[round]);
    SPEAK_AS(OURS, "ic");
    CONTAINS(drill_refusal(OURS, "undo"), "red-iic's later 'move r6inf");
    SPEAK_AS(OURS, "iic");
    ALLOWED(OURS, "undo");
    SPEAK_AS(OURS, "ic");
    ALLOWED(OURS, "undo");
    SEES(PUBLIC, "pieces.r1inf.at", "20-5");
}

TEST(a_computer_commander_waits_for_his_officers_and_leaves_their_pieces_alone)
{
    struct authority authority;
    given_three_corps();
    const struct names *pieces = &table_setting(drill_table())->names[DOMAIN_PIECE];
    ALLOWED(OURS, "ready");
    ck_assert(!table_computer_is_due(drill_table(), (struct sender){ FIRST }, &authority));
    SPEAK_AS(OURS, "iic");
    ALLOWED(OURS, "ready");
    ck_assert(table_computer_is_due(drill_table(), (struct sender){ FIRST }, &authority));
    ck_assert(!may_command(&authority, names_find(pieces, "r1inf"), NULL));
    ck_assert(may_command(&authority, names_find(pieces, "r11inf"), NULL));
}

TEST(a_computer_answers_for_its_own_pieces_only_after_the_players_below_it)
{
    const struct sender brigade = { FIRST, "allied-brigade" };
    struct authority authority;
    GIVEN("ci1 regular E06; ai1 regular E04; ai2 regular D04; scenario {'formations': {'allied': {"
          "'brigade': {'title': 'B', 'pieces': ['ai1'],"
          " 'formations': {'left': {'title': 'L', 'pieces': ['ai2']}}}}}}");
    SPEAK_AS(ALLIED, "brigade");
    SPEAK_AS(ALLIED, "left");
    ALLOWED(CENTRAL, "move ci1 E05");
    SEES(ALLIED, "waiting.allied.seats", "allied-brigade allied-left");
    ck_assert(!table_computer_is_due(drill_table(), brigade, &authority));
    ALLOWED(ALLIED, "end");
    ck_assert(table_computer_is_due(drill_table(), brigade, &authority));
}

TEST_ROUNDS(a_faulty_tree_of_formations_is_refused_with_its_place, 4)
{
    static const char *const cases[][2] = {
        { "'nowhere'", "scenarios.standard.formations names 'nowhere'" },
        { "{'red':{'supply':{'title':'x'}}}", "formations.red.supply needs an id" },
        { "{'red':{'1army':{'titel':'x'}}}", "formations.red.1army.titel is an unknown key" },
        { "{'red':{'1army':{'pieces':['b1inf']}}}",
          "1army.pieces[0] is 'b1inf', which is no piece" },
    };
    char terms[MESSAGE_SIZE];
    struct sandbox sandbox;
    struct verdict why;
    text_format(terms, sizeof terms,
                "{'game':'tactics-ii','scenario':'standard','position':"
                "{'scenarios':{'scenarios':{'standard':{'formations':%s}}}}}",
                cases[round][0]);
    json_t *json = json_from(terms);
    ck_assert(!drill_try(json, &sandbox, &why));
    drill_contains(__LINE__, why.message, cases[round][1]);
    json_decref(json);
}
