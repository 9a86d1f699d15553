/* attacks.c: the totals of an attack, its result, overruns and breakdowns (10, C26-C36). */
#include "tests/unit/games/royal-tank-corps/fixture.h"

#define ROUT "6 6 1 1 "
#define CLEAN_ROUT "3 3 1 1 " /* with no breakdown */
#define REPULSE "1 1 6 6 "

TEST(c26_cavalry_supports_only_cavalry)
{
    GIVEN("34: b16 b1cav b2cav; 47: g84");
    REFUSED(BRITISH, "attack b16 b1cav 47", "C26");
    ODDS(BRITISH, "attack b1cav b2cav b16 47", "4+2d6 against 7+2d6");
}

TEST(c27_the_51st_division_and_tanks_never_follow_each_other)
{
    GIVEN("47: b152 b51art btankd b16 g84");
    REFUSED(BRITISH,
            "attack btankd b152; attack b152 btankd; attack btankd b51art; "
            "attack btankd b51div",
            "C27");
    ODDS(BRITISH, "attack b16 b152 btankd", "6+2d6 against 7+2d6");
}

TEST(c28_integrity_takes_three_infantry_of_the_leads_division)
{
    GIVEN("47: b16 b18 b71 b6art b59 btankb g84");
    ODDS(BRITISH, "attack b16 b18 b71", "7+2d6 against 7+2d6");
    ODDS(BRITISH, "attack b16 b18 b6art", "6+2d6 against 7+2d6");
    ODDS(BRITISH, "attack b59 b6div", "7+2d6 against 7+2d6");
    ODDS(BRITISH, "attack btankb b6div", "9+2d6 against 7+2d6");
    GIVEN("47: g84; 34: b1cav b2cav b9cav");
    ODDS(BRITISH, "attack b1cavdiv 47", "4+2d6 against 7+2d6");
}

TEST(c29_one_gun_adds_its_strength_to_an_infantry_lead)
{
    GIVEN("active german; 47: b16* btankb bha1 barmy1 b18*; 49: g84");
    ALLOWED(GERMAN, "attack g84 47");
    ODDS(BRITISH, "defend b16", "3+2d6 against 11+2d6");             /* 2 + 4 + 2 + 3 */
    ODDS(BRITISH, "defend b16 with barmy1", "3+2d6 against 10+2d6"); /* 2 + 3 + 2 + 3 */
    ODDS(BRITISH, "defend btankb", "3+2d6 against 8+2d6");           /* 3 + 2 + 3 */
    ODDS(BRITISH, "defend bha1", "3+2d6 against 6+2d6");             /* 1 + 2 + 3 */
    REFUSED(BRITISH, "defend btankb with bha1; defend b16 with btankb", "C29");
    REFUSED(BRITISH, "defend b164; defend g84", "10.2");
    DICE(REPULSE);
    ALLOWED(BRITISH, "auto");
    TOLD(PUBLIC, "b16 leads the defence");
    STANDING("btankb 47; bha1 47");
}

TEST(c30_sos_takes_a_fresh_gun_of_the_leads_division_in_range)
{
    GIVEN("34: b16; 47: g84 g227r; 62: g54art; 56: g107art; 49: garras1");
    ALLOWED(BRITISH, "attack b16 47");
    ROLLED("");
    CONTAINS(drill_view(GERMAN, "waiting.german.prompt"), "'auto' says 'defend g84 sos g54art'");
    REFUSED(GERMAN, "defend g84 sos garras1; defend g84 sos g107art; defend g227r sos g107art",
            "C30");
    DICE(REPULSE);
    ALLOWED(GERMAN, "defend g84 sos g54art");
    STANDING("g54art 62*");
    GIVEN("34: b16; 47: g84; 49: g54art b18*");
    ODDS(BRITISH, "attack b16 47", "4+2d6 against 7+2d6");
}

TEST(c30_the_preview_is_the_same_whatever_the_defenders_standing_order)
{
    static const char *const orders[] = { "standing defence ask", "standing defence sos never" };
    for (size_t i = 0; i < COUNT(orders); i++) {
        GIVEN("34: b16; 47: g84; 49: g54art");
        ALLOWED(GERMAN, orders[i]);
        TOLD_NOTHING(BRITISH);
        ODDS(BRITISH, "attack b16 47", "4+2d6 against 8+2d6");
        PREVIEWS(BRITISH, "attack b16 47", "battles.odds", "4+2d6 against 7+2d6");
    }
}

TEST_ROUNDS(c30_standing_orders_for_sos, 4)
{
    static const char *const cases[][3] = {
        { "standing defence auto", "attack b16 47", "g54art 49*" },
        { "standing defence sos never", "attack b16 51", "g54art 49" },
        { "standing defence sos victory", "attack b16 47", "g54art 49" },
        { "standing defence sos victory", "attack b16 51", "g54art 49*" },
    };
    GIVEN("48: b16; 47: g84; 51: g27r; 49: g54art");
    ALLOWED(GERMAN, cases[round][0]);
    DICE(REPULSE);
    ALLOWED(BRITISH, cases[round][1]);
    STANDING("b16 eliminated");
    STANDING(cases[round][2]);
}

TEST(rule_10_3_the_preview_gives_exact_chances)
{
    /* Level totals: of 1296 throws the attacker's is higher in 575, by 3 or more in 310, and by 5
     * or more in 126. */
    GIVEN("34: b16 b18 b71; 47: g84");
    PREVIEWS(BRITISH, "attack b6div 47", "chances.chance", "721/1296 265/1296 23/162 7/72");
    PREVIEWS(BRITISH, "attack b6div 47", "modifiers.text",
             "offence +4 lead unit offence +2 supports offence +1 divisional integrity "
             "defence +4 lead unit defence +3 terrain");
}

TEST(c31_a_failure_sends_the_supports_back_one_area)
{
    GIVEN("35: b86 b87 b88; 47: g84*");
    DICE(REPULSE);
    ALLOWED(BRITISH, "attack b87 b86 23 46 47");
    STANDING("b87 eliminated; b86 46*; b88 35; g84 47*");
    OWNER("47", "german");
    WAITING("german action");
}

TEST(c31_a_failure_in_place_costs_even_stosstruppen_only_their_lead)
{
    GIVEN("active german; 47: g30 g67 b16");
    DICE(REPULSE);
    ALLOWED(GERMAN, "attack g30 g67");
    STANDING("g30 eliminated; g67 47*; b16 47");
}

TEST(c32_steps_round_up_and_any_defender_may_pay_them)
{
    GIVEN("34: b16 b18 b71; 47: g84 g27r g90r*");
    ALLOWED(BRITISH, "attack b6div 47");
    DICE("6 6 3 3"); /* 19 against 14 */
    ALLOWED(GERMAN, "defend g84");
    SEES(PUBLIC, "tracks.steps to pay", "3");
    REFUSED(GERMAN, "eliminate g84 g27r; flip g90r", "10.31");
    ALLOWED(GERMAN, "retreat g27r 49");
    REFUSED(GERMAN, "eliminate g27r; retreat g84 49; eliminate g84", "10.31");
    ALLOWED(GERMAN, "eliminate g90r");
    STANDING("g84 47; g27r 49*; b16 47*; b71 47*");
    WAITING("british action");
}

TEST(c32_holding_keeps_units_in_the_area_and_yielding_gets_them_away)
{
    static const char *const cases[][2] = { { "standing attack-losses hold", "g84 47*; g27r 47*" },
                                            { "standing attack-losses yield",
                                              "g84 49*; g27r 47" } };
    for (size_t i = 0; i < COUNT(cases); i++) {
        GIVEN("34: b16 b18 b71; 47: g84 g27r; 39: g50; 38: g58; 48: g99; 51: g105; 46: g143; 1: "
              "b164");
        ALLOWED(GERMAN, cases[i][0]);
        DICE("6 6 4 4"); /* 19 against 16 */
        ALLOWED(BRITISH, "attack b6div 47");
        STANDING(cases[i][1]);
    }
}

TEST(c33_none_retreats_when_more_is_owed_than_can_be_paid)
{
    GIVEN("34: b16 b18 b71; 47: g84");
    DICE("6 6 4 4"); /* 4 points */
    ALLOWED(BRITISH, "attack b6div 47");
    ALLOWED(GERMAN, "retreat g84 49");
    GIVEN("34: b16 b18 b71; 47: g84");
    DICE("6 6 3 4");
    ALLOWED(BRITISH, "attack b6div 47");
    STANDING("g84 eliminated; b16 47*");
    OWNER("47", "british");
}

/* Area 55 borders 39, 49, 54 and 63, and 40 across the canal. */
#define TWO_STEPS_FROM_55(others) \
    (GIVEN("49: b16 b18 b71; " others), DICE("3 3 3 4"), ALLOWED(BRITISH, "attack b6div 55"))

TEST(c34_empty_areas_come_first_and_are_classed_once)
{
    TWO_STEPS_FROM_55("55: g84* g27r*; 39: g50; 54: g58 b59; 63: b60; 40: g99");
    OFFERS(GERMAN, "retreat g84", "49");
    REFUSED(GERMAN, "retreat g84 39; retreat g84 54; retreat g84 63", "10.41");
    REFUSED(GERMAN, "retreat g84 62", "C34");
    ALLOWED(GERMAN, "retreat g84 49");
    OFFERS(GERMAN, "retreat g27r", "49");
    ALLOWED(GERMAN, "retreat g27r 49");
    OWNER("49", "german");
    OWNER("55", "british");
}

TEST(c34_a_contested_area_opens_when_the_better_are_full_but_not_to_guns)
{
    TWO_STEPS_FROM_55("49: b61; 55: g84* g27r* g107art*; 54: g58 b59; 63: b60; 40: b35; "
                      "39: g50 g358 g363 g99 g105 g143 g46");
    ALLOWED(GERMAN, "defend g84");
    OFFERS(GERMAN, "retreat g84", "39");
    ALLOWED(GERMAN, "retreat g84 39");
    OFFERS(GERMAN, "retreat g27r", "54");
    REFUSED(GERMAN, "retreat g107art 54", "9.61");
    ALLOWED(GERMAN, "retreat g27r 54");
    WAITING("british action");
}

TEST(c34_a_unit_with_nowhere_to_go_is_eliminated)
{
    TWO_STEPS_FROM_55("49: b61; 55: g84* g27r*; 39: b36; 54: b59; 63: b60; 40: b35");
    STANDING("g84 eliminated; g27r eliminated");
}

TEST(c34_the_default_retreats_towards_supply)
{
    TWO_STEPS_FROM_55("55: g84* g27r*");
    ALLOWED(GERMAN, "auto");
    STANDING("g84 40*; g27r 40*"); /* 40 and 63 are three from 57, with the same TEM */
}

TEST(c25_a_tank_does_not_retreat_over_unbridged_water)
{
    GIVEN("active german; 55: btankb*; 49: g84 g27r g90r");
    DICE("3 3 4 4");
    ALLOWED(GERMAN, "attack g54div 55");
    REFUSED(BRITISH, "retreat btankb 40", "9.3");
}

TEST(c35_no_overrun_after_a_retreat_an_attack_in_place_or_an_infantry_lead)
{
    GIVEN("34: btankb; 47: g84*");
    DICE("2 2 2 2");
    ALLOWED(BRITISH, "attack btankb 47");
    ALLOWED(GERMAN, "retreat g84 49");
    STANDING("btankb 47*");
    GIVEN("47: btankb g84*; 34: b16 b18 btankh; 38: g90r*");
    DICE(CLEAN_ROUT CLEAN_ROUT);
    ALLOWED(BRITISH, "attack btankb; attack b16 b18 btankh 38");
    STANDING("g84 eliminated; g90r eliminated; btankb 47*; btankh 38*");
}

TEST(c35_a_defender_who_chooses_elimination_is_overrun)
{
    GIVEN("34: btankb; 47: g84*");
    DICE("2 2 2 2");
    ALLOWED(BRITISH, "attack btankb 47");
    ALLOWED(GERMAN, "eliminate g84");
    WAITING("british overrun");
    ALLOWED(BRITISH, "halt");
    STANDING("btankb 47*");
}

TEST(c35_an_overrun_splits_and_is_finished_before_any_other_unit_acts)
{
    GIVEN("34: btankb btankh b16 b18; 47: g84*; 49: g27r*; rolling: 47");
    DICE(CLEAN_ROUT CLEAN_ROUT);
    ALLOWED(BRITISH, "attack btankb btankh b16 b18 47");
    REFUSED(BRITISH, "move b164 2", "C35");
    ALLOWED(BRITISH, "move b18 39; attack btankh 49");
    SEES(PUBLIC, "pieces.btankh.left", "2");
    REFUSED(BRITISH, "move b16 39", "C35");
    ALLOWED(BRITISH, "move btankh 62; move b16 btankb 48");
    STANDING("b18 39*; btankh 62*; b16 48*");
    WAITING("british action");
}

TEST(c20_an_overrun_drops_a_unit_off_at_no_cost_to_the_rest)
{
    GIVEN("34: btankb b16 b18; 47: g84*; 54: g27r*; rolling: 47");
    DICE(CLEAN_ROUT);
    ALLOWED(BRITISH, "attack btankb b16 b18 47");
    COSTS(BRITISH, "attack btankb b16 b18 49 54", "3");
    ALLOWED(BRITISH, "move b18 49");
    COSTS(BRITISH, "attack btankb b16 49 54", "3");
    SEES(PUBLIC, "pieces.btankb.left", "4");
}

TEST(c35_a_failed_attack_spends_the_rest_of_the_overrun)
{
    GIVEN("active german; 47: g30 g67; 34: b16*; 35: b86*");
    DICE(ROUT REPULSE);
    ALLOWED(GERMAN, "attack g30 g67 34; attack g67 35");
    STANDING("g67 eliminated; g30 34*");
    WAITING("british action");
}

TEST(c36_after_a_win_the_owner_picks_among_supporting_tanks)
{
    GIVEN("34: b16 btankb bcoya; 47: g84*");
    DICE("3 4 1 1");
    ALLOWED(BRITISH, "attack b16 btankb bcoya 47");
    OFFERS(BRITISH, "breakdown", "btankb bcoya");
    REFUSED(BRITISH, "breakdown b16", "10.6");
    ALLOWED(BRITISH, "auto");
    STANDING("bcoya broken-down; btankb 47*");
}

TEST(c36_after_a_tie_the_lead_is_lost_and_another_tank_breaks_down)
{
    GIVEN("34: btankb btankh; 47: g84");
    DICE("3 4 3 4");
    ALLOWED(BRITISH, "attack btankb btankh 47");
    STANDING("btankb eliminated; btankh broken-down");
}

TEST(c36_a_further_overrun_needs_another_tank_and_defending_tanks_never_break)
{
    GIVEN("34: btankb b16 b18; 47: g84*; 49: g27r*; rolling: 47");
    DICE(ROUT ROUT);
    ALLOWED(BRITISH, "attack btankb b16 b18 47; attack b16 b18 49");
    STANDING("btankb broken-down; g27r eliminated; b16 49*");
    GIVEN("active german; 34: btankb; 47: g84");
    DICE("4 4 6 6");
    ALLOWED(GERMAN, "attack g84 34");
    STANDING("btankb 34");
}

TEST(c1_control_is_tested_only_after_the_breakdown)
{
    GIVEN("34: btankb; 47: g84*");
    DICE(ROUT);
    ALLOWED(BRITISH, "attack btankb 47");
    STANDING("btankb broken-down; g84 eliminated");
    OWNER("47", "german");
}
