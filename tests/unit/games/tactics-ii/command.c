/* command.c: who in a team orders and answers what, and standing orders (T37-T40). */
#include "tests/unit/games/tactics-ii/fixture.h"

TEST(t37_units_start_in_their_corps_and_the_replacement_center_under_the_commander)
{
    GIVEN("r1inf 20-10; r6inf 20-12; r1para 20-14; r5arm 20-16; r11inf 20-18");
    SPEAK_AS(RED, "ic");
    OFFERS(RED, "move", "r1inf");
    SPEAK_AS(RED, "1army");
    OFFERS(RED, "move", "r1inf r6inf r1para");
    SPEAK_AS(RED, "commander");
    ALLOWED(RED, "assign r5arm r11inf ic");
    TOLD_NOTHING(BLUE);
    SPEAK_AS(RED, "ic");
    OFFERS(RED, "move", "r1inf r11inf r5arm");
}

TEST(t38_officers_set_up_their_own_units_and_displace_no_other)
{
    AT_SET_UP("frontier=line-20");
    ALLOWED(RED, "move r6inf 8-21");
    SPEAK_AS(RED, "ic");
    ALLOWED(RED, "move r1inf 8-20");
    REFUSED(RED, "move r6inf 8-22; move r1inf 8-21; stock; end", "forbidden");
}

TEST(t38_officers_move_fly_sail_and_land_their_own_units_and_staff_order_nothing)
{
    GIVEN("r1para 20-10; r1inf 12-5; r1amph at-sea; r2inf 20-20 hidden; r2para 20-12");
    SPEAK_AS(RED, "1army");
    ALLOWED(RED, "fly r1para 30-30; sail r1inf; land r1amph 13-5; show r2inf; move r2inf 20-21");
    REFUSED(RED, "fly r2para 30-32", "forbidden");
    SPEAK_AS(RED, "operations");
    REFUSED(RED, "fly r2para 30-32", "forbidden");
}

TEST(t39_only_the_commander_ends_a_phase_hides_and_handles_prisoners)
{
    GIVEN("prisoners=on; r1inf 20-10; r2inf 20-12; b1inf 20-11 prisoner guard:r1inf");
    SPEAK_AS(RED, "ic");
    REFUSED(RED, "end; hide r1inf; move b1inf 21-11; guard b1inf with r2inf; exchange b1inf",
            "forbidden");
    ALLOWED(RED, "ready");
    WAITING("red movement");
}

TEST(t39_only_the_commander_fires_and_places_replacements)
{
    GIVEN("nuclear=on; phase fire; ric 20-10");
    SPEAK_AS(RED, "ic");
    REFUSED(RED, "fire ric 20-12; end", "forbidden");
    GIVEN("replacements=on; phase replacement; r1inf eliminated; r2inf 20-10");
    SPEAK_AS(RED, "ic");
    REFUSED(RED, "replace r1inf 24-20", "forbidden");
}

TEST(t39_officers_propose_their_own_battles_and_the_commander_declares_and_resolves_them)
{
    GIVEN("river 5/10 25/10; r1inf 10-10; b1inf 10-11; r6inf 20-10; r2inf 21-10; b2inf 20-11");
    ALLOWED(RED, "end");
    SPEAK_AS(RED, "iic");
    OFFERS(RED, "attack", "b2inf");
    ALLOWED(RED, "attack b2inf with r6inf");
    SPEAK_AS(RED, "ic");
    ALLOWED(RED, "attack b1inf with r1inf; cancel 2; attack b1inf with r1inf");
    REFUSED(RED, "attack b2inf with r2inf; cancel 1; propose; end", "forbidden");
    SPEAK_AS(RED, "commander");
    ALLOWED(RED, "end");
    SPEAK_AS(RED, "ic");
    REFUSED(RED, "resolve 2", "forbidden");
}

TEST(t39_a_choice_falls_to_the_lowest_player_who_commands_all_the_units_concerned)
{
    GIVEN("r1inf 10-10; r6inf 11-10; b1inf 10-11; r11inf 30-30");
    DICE("2");
    ALLOWED(RED, "end");
    SPEAK_AS(RED, "ic");
    REFUSED(RED, "lose r1inf", "forbidden");
    SPEAK_AS(RED, "2army");
    REFUSED(RED, "lose r1inf", "forbidden");
    SPEAK_AS(RED, "1army");
    ALLOWED(RED, "lose r1inf");
    SPEAK_AS(RED, "iic");
    ALLOWED(RED, "advance r6inf 10-11");
}

TEST(t39_the_ambushers_officer_chooses_and_then_the_movers)
{
    GIVEN("r1inf 20-10; r6inf 30-10; b11inf 20-14 hidden; b1inf 30-30");
    ALLOWED(RED, "move r1inf 20-15");
    SPEAK_AS(BLUE, "ic");
    REFUSED(BLUE, "release", "forbidden");
    SPEAK_AS(BLUE, "iiic");
    ALLOWED(BLUE, "release");
    SPEAK_AS(RED, "iic");
    REFUSED(RED, "back", "forbidden");
    SPEAK_AS(RED, "ic");
    ALLOWED(RED, "back");
}

TEST(t31_each_hidden_unit_may_have_its_own_standing_order)
{
    GIVEN("r1arm 10-10; r1inf 20-10; r2inf 30-10; b1inf 10-14 hidden; b2inf 20-14 hidden; b3inf "
          "30-14 hidden");
    ALLOWED(BLUE, "standing ambush b1inf fight; standing ambush b2inf release");
    ALLOWED(RED, "move r1arm 10-15");
    TOLD(RED, "makes r1arm stay and fight");
    ALLOWED(RED, "move r1inf 20-15");
    WAITING("red release");
    ALLOWED(RED, "back; move r2inf 30-15");
    WAITING("blue ambush");
}

TEST(t31_standing_orders_that_disagree_leave_it_to_the_default)
{
    GIVEN("r1arm 10-10; b1inf 10-14 hidden; b2inf 11-14 hidden");
    ALLOWED(BLUE, "standing ambush release; standing ambush b2inf fight");
    ALLOWED(RED, "move r1arm 10-15");
    TOLD(RED, "stay and fight");
}

TEST(t40_a_corps_headquarters_far_from_most_of_its_divisions_is_warned_of_in_private)
{
    GIVEN("ric 20-10; r1inf 20-15; r2inf 20-16; r3inf at-sea; r6inf 40-30");
    PREVIEWS(RED, "end", "warnings.rule", "");
    ALLOWED(RED, "move r1inf 21-16");
    PREVIEWS(RED, "end", "warnings.rule", "T40");
    ALLOWED(RED, "end");
    EXPECT(drill_events(RED, "rule"), "T40");
    EXPECT(drill_events(BLUE, "rule"), "");
}

TEST(t40_the_corps_is_as_the_commander_has_assigned_it)
{
    GIVEN("ric 20-10; r1inf 20-20");
    PREVIEWS(RED, "end", "warnings.rule", "T40");
    ALLOWED(RED, "assign r1inf iic");
    PREVIEWS(RED, "end", "warnings.rule", "");
}
