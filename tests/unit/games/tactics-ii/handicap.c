/* handicap.c: handicaps and the short game (2.V, 2.VIII, T49, T54). */
#include "tests/unit/games/tactics-ii/fixture.h"

#define SEVEN                                                                                     \
    "handicap=blue; active blue; first blue; b1inf 10-30; b2inf 11-30; b3inf 12-30; b4inf 13-30;" \
    "b5inf 14-30; b6inf 15-30; b7inf 16-30; b8inf 17-30; b1para 18-30; bic 19-30;"
#define HIDE_SIX "hide b1inf; hide b2inf; hide b3inf; hide b4inf; hide b5inf; hide b6inf"

TEST(t49_the_preset_takes_one_sides_replacement_center_out_of_the_game)
{
    AT_SET_UP("handicap=blue; replacements=on");
    SEES(PUBLIC, "tracks.factors", "RED 43, BLUE 34");
    SEES(BLUE, "pieces.b5arm", "");
    ALLOWED(BLUE, "stock");
    REFUSED(BLUE, "move b21inf 29-43", "1.IX");
    AT_SET_UP("handicap=red");
    SEES(PUBLIC, "tracks.factors", "RED 34, BLUE 43");
}

TEST(t49_in_its_first_turn_it_may_hide_any_number_but_then_crosses_no_frontier)
{
    GIVEN(SEVEN);
    ALLOWED(BLUE, HIDE_SIX "; hide b7inf; hide bic");
    REFUSED(BLUE, "move b1inf 10-28; move b8inf 17-28; fly b1para 20-20", "T49");
    ALLOWED(BLUE, "move b8inf 17-29; hide b8inf; show b8inf; show b7inf");
    REFUSED(BLUE, "move b8inf 17-28", "T49");
}

TEST(t49_once_a_unit_has_crossed_even_unseen_and_in_passing_the_usual_limit_holds)
{
    GIVEN(SEVEN);
    ALLOWED(BLUE, HIDE_SIX "; move b1inf 10-28 10-30");
    TOLD(BLUE, "b1inf moves");
    REFUSED(BLUE, "hide b7inf", "T49");
    GIVEN(SEVEN "turn 2");
    ALLOWED(BLUE, HIDE_SIX);
    REFUSED(BLUE, "hide b7inf", "T27");
}

TEST(t49_while_over_the_limit_it_hides_no_more_and_a_unit_that_crosses_is_revealed)
{
    GIVEN(SEVEN);
    ALLOWED(BLUE, HIDE_SIX "; hide b7inf; end");
    ALLOWED(RED, "end");
    REFUSED(BLUE, "hide b8inf; hide bic", "T49");
    ALLOWED(BLUE, "move b1inf 10-26; move b2inf 13-27");
    STANDING("b1inf 10-28; b2inf 13-27 hidden");
}

TEST(t49_any_list_may_be_agreed_and_a_change_must_be_agreed_again)
{
    AT_SET_UP("handicap=agreed");
    WAITING("red handicap blue handicap");
    REFUSED(RED, "remove b1arm", "1.V");
    ALLOWED(RED, "remove 1arm 2arm ic");
    SEES(BLUE, "tracks.red gives up", "ric, r1arm, r2arm");
    ALLOWED(BLUE, "end");
    ALLOWED(RED, "restore 2arm; end");
    WAITING("blue handicap");
    ALLOWED(BLUE, "end");
    WAITING("red set-up blue set-up");
    SEES(PUBLIC, "tracks.factors", "RED 41, BLUE 43");
    SEES(RED, "pieces.r2arm.at", "19-23");
}

TEST(t49_a_side_keeps_a_division_and_cannot_restore_what_a_preset_took)
{
    AT_SET_UP("scenario skirmish; handicap=agreed; short-game=29");
    ALLOWED(RED, "remove 2arm 6inf 7inf 8inf");
    REFUSED(RED, "remove 1para; restore 5arm", "T49");
}

TEST(t54_the_presets_leave_37_or_29_units_a_side)
{
    AT_SET_UP("short-game=37");
    ck_assert_uint_eq(drill_offer_count(RED, "move"),
                      37 - 1); /* the Army Group HQ has one square */
    SEES(PUBLIC, "tracks.factors", "RED 34, BLUE 34");
    AT_SET_UP("short-game=29");
    ck_assert_uint_eq(drill_offer_count(BLUE, "move"), 29 - 1);
    SEES(BLUE, "pieces.b19inf", "");
    SEES(BLUE, "pieces.b18inf.at", "39-40");
}
