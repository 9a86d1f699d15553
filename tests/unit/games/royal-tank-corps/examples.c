/* examples.c: twelve worked examples, each following one rule from the order to its result. */
#include "tests/unit/games/royal-tank-corps/fixture.h"

TEST(example_1_rule_2_4_a_tie_fails_against_the_sample_counter)
{
    GIVEN("37: g99; 39: b59 b60 b61");
    SEES(PUBLIC, "pieces.g99.face", "3-4-5");
    DICE("3 3 3 4");
    ALLOWED(BRITISH, "attack b59 b60 b61 37");
    TOLD(PUBLIC, "Offence: roll 6, +4 lead unit (10.2), +2 supports (10.2), +1 divisional "
                 "integrity (10.2) = 13.");
    TOLD(PUBLIC, "Defence: roll 7, +4 lead unit (10.2), +2 terrain (10.2) = 13.");
    STANDING("b59 eliminated; b60 39*; b61 39*; g99 37");
    WAITING("german action");

    GIVEN("37: g99*; 39: b59 b60 b61");
    DICE("3 3 3 4");
    ALLOWED(BRITISH, "attack b20div 37");
    TOLD(PUBLIC, "2 loss points: 1 step");
    OFFERS(GERMAN, "", "retreat eliminate auto");
}

TEST(example_2_rule_7_3_an_area_is_bombarded_four_times_and_no_more)
{
    GIVEN("phase bombardment; 47: b16 b6art g84 g54art; 34: bha1 bha2 bha3; "
          "49: garras1 garras2 gmarine");
    DICE("1 1 6 6  1 1 6 6  1 1 6 6  1 1 6 6");
    ALLOWED(BRITISH, "bombard bha1 47 troops");
    ALLOWED(GERMAN, "bombard garras1 47 guns");
    SEES(PUBLIC, "places.47.marks", "troops-bombarded guns-bombarded");
    REFUSED(BRITISH, "bombard bha2 47 troops", "7.3");
    ALLOWED(BRITISH, "bombard bha2 47 guns");
    ALLOWED(GERMAN, "bombard garras2 47 troops");
    REFUSED(BRITISH, "bombard bha3 47 troops; bombard bha3 47 guns; bombard bha3 47", "7.3");
}

TEST(example_3_rule_7_5_a_crowd_has_no_cover)
{
    GIVEN("phase bombardment; active german; 53: b16 b18 b71 b59 b60 b61 btankb btankh; "
          "62: g54art g107art");
    DICE("3 4 2 3");
    ALLOWED(GERMAN, "bombard g54art g107art 53");
    TOLD(PUBLIC, "= 11.");
    TOLD(PUBLIC, "+2 terrain, doubled (7.5), -1 crowding (7.5) = 6.");
    STANDING("g54art 62*; g107art 62*");
    SEES(PUBLIC, "tracks.steps to pay", "2");
    ALLOWED(BRITISH, "flip b16; undo; eliminate b18");
    STANDING("b16 53; b18 eliminated");
    SEES(PUBLIC, "tracks.steps to pay", "");
}

TEST(example_4_rules_7_32_and_7_7_a_blind_hurricane)
{
    GIVEN("phase bombardment; 68: bha1 bha2 bha3; 71: g54art");
    DICE("3 4 5 2 2");
    ALLOWED(BRITISH, "bombard bha1 bha2 bha3 71 hurricane");
    TOLD(PUBLIC, "roll 12, +1 lead gun, with no spotter (7.32), +2 supporting guns (7.5) = 15.");
    TOLD(PUBLIC, "roll 4, +8 gun positions (7.5) = 12.");
    STANDING("g54art eliminated; bha1 68!; bha2 68!; bha3 68!");
}

TEST(example_5_rule_9_3_areas_62_and_55_are_not_adjacent)
{
    GIVEN("54: b16; 62: b18");
    COSTS(BRITISH, "move b16 62", "1");
    COSTS(BRITISH, "move b16 55", "1");
    COSTS(BRITISH, "move b18 55", "2");
    PREVIEWS(BRITISH, "move b18 55", "route", "62 54 55");
}

TEST(example_6_rule_8_3_crossing_an_interdicted_area_costs_two_more)
{
    GIVEN("active german; 62: g84; interdiction: 54; 39: b16*");
    COSTS(GERMAN, "move g84 54 49", "4");
    GIVEN("interdiction: 54; 49: b16");
    REFUSED(BRITISH, "move b16 54", "C18");
}

TEST(example_7_rules_10_5_and_10_6_an_overrun_outlives_its_lead)
{
    GIVEN("34: btankb btankh b16 b18 b71; 47: g387lw; 49: g84; 51: g27r; rolling: 47 49");
    DICE("4 4 3 3");
    ALLOWED(BRITISH, "attack btankb btankh b6div 47");
    TOLD(PUBLIC, "+6 lead unit (10.2), +4 supports (10.2) = 18.");
    TOLD(PUBLIC, "= 12.");
    STANDING("g387lw eliminated; btankb broken-down; btankh 47; b16 47");
    WAITING("british overrun");
    SEES(PUBLIC, "pieces.b16.left", "3");
    COSTS(BRITISH, "attack btankh b6div 49", "2");
    REFUSED(BRITISH, "attack btankh b6div 51", "9.31");
}

TEST(example_8_rule_10_2_guns_in_the_defence)
{
    GIVEN("47: b152 b153 b154; 51: g27r* g84 g107art; 54: g54art");
    ALLOWED(BRITISH, "attack b51div 51");
    DICE("5 6 2 3");
    ALLOWED(GERMAN, "defend g27r sos g54art");
    TOLD(PUBLIC, "= 19.");
    TOLD(PUBLIC, "roll 5, +2 lead unit, spent (10.2), +3 gun in the area (10.2), +1 fresh supports "
                 "(10.2), +1 SOS barrage (10.2), +4 terrain (10.2) = 16.");
    ALLOWED(GERMAN, "flip g107art; retreat g27r 53");
    STANDING("g107art 51*; g27r 53*; g84 51; g54art 54*; b152 51*; b153 51*");
    OWNER("51", "german");
    WAITING("british action");
}

TEST(example_9_rules_9_34_and_10_3_a_failed_infiltration)
{
    GIVEN("active german; 25: g30 g67 b59*; 19: b35");
    COSTS(GERMAN, "attack g30 g67 19", "4");
    DICE("2 3 3 3");
    ALLOWED(GERMAN, "attack g30 g67 19");
    TOLD(PUBLIC, "= 11.");
    TOLD(PUBLIC, "= 12.");
    STANDING("g30 eliminated; g67 eliminated; b35 19");
    WAITING("british action");
}

TEST(example_10_rule_5_1_initiative)
{
    GIVEN("turn 3; 41: btanka btankb bcoya");
    DICE("2 3 4 4");
    END_TURN();
    TOLD(PUBLIC, "Britain rolls 5, +3 tanks (5.1), +1 BR areas (5.1) = 9.");
    TOLD(PUBLIC, "Germany rolls 8 = 8.");
    SEES(PUBLIC, "tracks.initiative", "british");
}

TEST(example_11_rule_11_2_fatigue_spares_tanks_and_late_arrivals)
{
    GIVEN("turn 4; 34: b16 bsia@2");
    DICE("1");
    END_TURN();
    ALLOWED(GERMAN, "fatigue 34");
    STANDING("b16 34*; bsia 34");

    GIVEN("turn 5; 34: b16 bsia@2 b119@3 btankb; 35: b86");
    DICE("5");
    END_TURN();
    REFUSED(GERMAN, "fatigue 34 35 1", "C40");
    ALLOWED(GERMAN, "fatigue 34 35");
    STANDING("b16 34*; bsia 34*; b119 34; btankb 34; b86 35*");
}

TEST(example_12_rule_3_22_empty_and_contested_areas_count)
{
    GIVEN("turn 15; 51: b16; 72: b18 g84; british: 62 72");
    END_TURN();
    WINNER("british");
    CONTAINS(drill_view(PUBLIC, "result.why"), "5 victory areas, and Germany 4");
}
