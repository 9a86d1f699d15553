/* nuclear.c: nuclear weapons (2.IV, T47, T48). */
#include "tests/unit/games/tactics-ii/fixture.h"

#define ARMED(position) AT_REDS_TURN("nuclear=on;" position)

TEST(t47_a_corps_destroys_one_square_within_four_once_and_before_movement)
{
    ARMED("ric 20-10; riic 30-10; b1arm 20-14; b1inf 21-14; b2inf 20-15");
    WAITING("red fire");
    REFUSED(RED, "fire ric 20-15; fire r25inf 5-5; move ric 20-11", "T47");
    ALLOWED(RED, "fire ric 20-14");
    ROLLED("");
    STANDING("b1arm eliminated; b1inf 21-14");
    REFUSED(RED, "fire ric 21-14", "T47");
    REFUSED(RED, "undo", "T36");
    ALLOWED(RED, "end");
    REFUSED(RED, "fire riic 30-12", "1.VII");
}

TEST(t47_an_army_destroys_a_block_with_one_square_within_seven_and_the_army_group_any)
{
    ARMED("r1army 20-10; rag 2-2; b1inf 27-17; b2inf 28-18; b3inf 29-18; b4inf 44-56");
    REFUSED(RED, "fire r1army 28-17; fire r1army 11-2; fire rag 44-55; fire rag 43-56", "T47");
    PREVIEWS(RED, "fire r1army 12-2", "order", "fire r1army 12-2");
    ALLOWED(RED, "fire r1army 27-17; fire rag 43-55");
    STANDING("b1inf eliminated; b2inf eliminated; b3inf 29-18; b4inf eliminated");
    WAITING("red movement");
}

TEST(t47_it_kills_friends_prisoners_and_the_firer_and_a_dead_headquarters_loses_its_shot)
{
    ARMED("r1army 20-10; ric 20-11; b1inf 21-10 prisoner guard:ric");
    PREVIEWS(RED, "fire r1army 20-10", "warnings.rule", "T47 T47");
    ALLOWED(RED, "fire r1army 20-10");
    STANDING("r1army eliminated; ric eliminated; b1inf eliminated");
    WAITING("red movement");
}

TEST(t47_weapons_may_be_used_in_the_first_turn_and_only_with_the_rule)
{
    AT_SET_UP("nuclear=on");
    ALLOWED(RED, "end");
    DICE("6 1");
    ALLOWED(BLUE, "end");
    OFFERS(RED, "fire", "ric riic riiic rivc r1army r2army rag");
    AT_REDS_TURN("rag 20-10");
    WAITING("red movement");
}

TEST(t48_hidden_units_hit_are_named_those_beside_stay_hidden_and_the_firer_appears)
{
    ARMED("ric 20-10 hidden; b1inf 20-14 hidden; b2inf 21-14 hidden");
    CONTAINS(drill_preview(RED, "fire ric 20-14", "text"), "nothing that you can see");
    ALLOWED(RED, "fire ric 20-14");
    TOLD(PUBLIC, "b1inf is eliminated");
    STANDING("ric 20-10; b1inf eliminated; b2inf 21-14 hidden");
}

TEST(t48_none_fires_from_the_sea_or_unfit_and_hiding_at_sea_is_not_betrayed)
{
    ARMED("ric at-sea hidden; riic 20-10 unfit");
    WAITING("red fire");
    REFUSED(RED, "fire ric 20-12; fire riic 20-12", "T48");
    ARMED("ric at-sea; riic 20-10 unfit");
    WAITING("red movement");
}

TEST(t48_a_prisoners_weapon_is_its_captors_and_comes_back_with_it)
{
    ARMED("r1inf 20-10; bic 20-11 prisoner guard:r1inf; biic 21-10 prisoner fired guard:r1inf; "
          "b1inf 20-15");
    OFFERS(RED, "fire", "bic");
    ALLOWED(RED, "fire bic 20-15");
    STANDING("b1inf eliminated");

    GIVEN("nuclear=on; r1inf 20-10; bic 20-11 prisoner guard:r1inf");
    ALLOWED(RED, "exchange bic");
    ALLOWED(BLUE, "exchange accept 1");
    NEXT_TURN();
    ALLOWED(RED, "end");
    OFFERS(BLUE, "fire", "bic");
}
