/* replacements.c: rebuilding eliminated divisions (2.II, T45). */
#include "tests/unit/games/tactics-ii/fixture.h"

#define AFTER_TURN_3(position) AT_REDS_TURN("replacements=on; turn 3;" position)
#define LOSSES                                                                                    \
    "r1arm eliminated; r1inf eliminated; r2inf eliminated; r1mtn eliminated; r1para eliminated; " \
    "ric eliminated;"

TEST(example_9_t45_red_gets_armor_a_specialist_and_five_infantry_and_blue_three)
{
    static const char *const dead[] = { "1arm", "2arm", "1para", "1amph", "1inf",
                                        "2inf", "3inf", "4inf",  "5inf",  "6inf" };
    char position[READING_SIZE] = "replacements=on; turn 3; active blue";
    for (size_t i = 0; i < COUNT(dead); i++)
        text_append(position, sizeof position, "; r%s eliminated; b%s eliminated", dead[i],
                    dead[i]);
    GIVEN(position);
    ALLOWED(BLUE, "end");
    WAITING("red replacement");
    ALLOWED(RED, "auto");
    ALLOWED(BLUE, "auto");
    STANDING("r1arm 12-5; r2arm eliminated; r1para 3-27; r1amph eliminated; r5inf 42-15; r6inf "
             "eliminated");
    STANDING("b1arm 21-40; b2arm eliminated; b1para 4-48; b1amph eliminated; b3inf 39-46; b4inf "
             "eliminated");
    SEES(PUBLIC, "turn", "4");
    WAITING("red movement");
}

TEST(t45_they_come_only_after_every_third_turn_and_the_first_player_places_first)
{
    GIVEN("replacements=on; first blue; active red; turn 5; r1inf eliminated; b1inf eliminated");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "end");
    ALLOWED(RED, "end");
    WAITING("blue replacement");
    ALLOWED(BLUE, "end");
    ALLOWED(RED, "end");
    WAITING("blue movement");
    AT_REDS_TURN("turn 3; r1inf eliminated");
    WAITING("red movement");
}

TEST(t45_armor_in_the_capital_one_division_to_a_city_one_specialist_and_no_headquarters)
{
    AFTER_TURN_3(LOSSES "b1inf 30-30; r3inf 30-31 prisoner guard:b1inf");
    OFFERS(RED, "replace", "r1arm r1inf r2inf r1para r1mtn");
    REFUSED(RED, "replace r1arm 24-20; replace r1inf 13-5; replace r1inf 20-20", "T45");
    ALLOWED(RED, "replace r1mtn 24-20");
    REFUSED(RED, "replace r1para 28-10; replace r1inf 24-21", "T45");
}

TEST(t45_a_city_yields_nothing_if_captured_lost_or_touched_by_a_visible_enemy)
{
    AFTER_TURN_3(
        LOSSES
        "Valdry red; Westry blue; river 20/21 30/21; b1inf 24-22; b2inf 28-12 hidden; b3inf 12-19");
    REFUSED(RED, "replace r1inf 14-35; replace r1inf 39-4; replace r1inf 24-19", "T45");
    ALLOWED(RED, "replace r1inf 28-9; replace r2inf 12-16");
}

TEST(t45_an_enemy_beside_the_replacement_center_costs_the_armor)
{
    AFTER_TURN_3(LOSSES "b1inf 19-10");
    OFFERS(RED, "replace", "r1inf r2inf r1para r1mtn");
}

TEST(t37_a_replacement_starts_under_the_commander)
{
    AFTER_TURN_3("r1inf eliminated; r2inf 20-10");
    ALLOWED(RED, "replace r1inf 24-20");
    SPEAK_AS(RED, "ic");
    OFFERS(RED, "move", "r2inf");
}

TEST(t34_a_replacement_on_a_hidden_unit_reveals_it_and_is_chosen_again)
{
    AFTER_TURN_3("r1inf eliminated; r2inf 24-20 hidden");
    PREVIEWS(RED, "replace r1inf 24-20", "warnings.rule", "T34");
    ALLOWED(RED, "replace r1inf 24-20");
    STANDING("r1inf eliminated; r2inf 24-20");
    ALLOWED(RED, "replace r1inf 24-21");
}
