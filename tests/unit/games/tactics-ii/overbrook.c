/* overbrook.c: the scenario's order of battle, and its first month (4.III, T55). */
#include "tests/unit/games/tactics-ii/fixture.h"

/* Each march fits the worst weather that April can bring. */
static void land_the_fourth_corps(void)
{
    SPEAK_AS(BLUE, "ivc");
    ALLOWED(BLUE, "sail b16inf 43-16; move b16inf 36-16; sail b17inf 43-16; move b17inf 37-16");
    ALLOWED(BLUE, "move b18inf 41-46; sail b18inf 43-16; move b18inf 38-11");
    ALLOWED(BLUE, "move b19inf 41-46; sail b19inf 43-16; move b19inf 39-12");
    ALLOWED(BLUE, "move b20inf 41-46; sail b20inf 43-16; move b20inf 40-13");
    ALLOWED(BLUE, "move bivc 41-46; sail bivc 43-16; move bivc 41-14");
    ALLOWED(BLUE, "move b4arm 41-46; sail b4arm 43-16; move b4arm 38-15");
}

static void land_the_replacement_units(void)
{
    SPEAK_AS(BLUE, "commander");
    ALLOWED(BLUE, "hide b3inf; hide b4inf; hide b5inf; hide b22inf; hide b1arm; hide b2arm");
    SPEAK_AS(BLUE, "replacements");
    ALLOWED(BLUE, "sail b3inf 43-16; move b3inf 39-17");
    ALLOWED(BLUE, "move b4inf 21-41; sail b4inf 43-16; move b4inf 39-16");
    ALLOWED(BLUE, "move b5inf 21-41; sail b5inf 43-16; move b5inf 40-17");
    ALLOWED(BLUE, "move b22inf 21-41; sail b22inf 43-16; move b22inf 40-15");
    ALLOWED(BLUE, "move b1arm 21-41; sail b1arm 43-16; move b1arm 39-15");
    ALLOWED(BLUE, "move b2arm 21-41; sail b2arm 43-16; move b2arm 40-16");
}

static void embark_the_strategic_reserve(void)
{
    SPEAK_AS(BLUE, "reserve");
    ALLOWED(BLUE, "sail b21inf; move b23inf 23-43; sail b23inf; move b24inf 23-43; sail b24inf");
    ALLOWED(BLUE, "move b25inf 23-43; sail b25inf; move b2mtn 23-43; sail b2mtn");
    SPEAK_AS(BLUE, "2army");
    ALLOWED(BLUE, "move b2army 23-43; sail b2army; move b3arm 23-43; sail b3arm");
    ALLOWED(BLUE, "move b5arm 23-43; sail b5arm; move b6arm 23-43; sail b6arm");
}

TEST_ROUNDS(example_12_overbrooks_april_in_either_spring_weather, 2)
{
    AT_SET_UP("scenario overbrook");
    ALLOWED(RED, "end");
    DICE(round ? "2" : "1");
    ALLOWED(BLUE, "end");
    TOLD(PUBLIC, round ? "April, card B2" : "April, card B1");
    ALLOWED(BLUE, "fly b2para 42-17");
    OWNER("43-16", "blue");
    land_the_fourth_corps();
    land_the_replacement_units();
    embark_the_strategic_reserve();
    SPEAK_AS(BLUE, "commander");
    REFUSED(BLUE, "hide b3arm", "T27");
    ALLOWED(BLUE, "move b1inf 4-27; move b2inf 10-27; end");
    OWNER("3-28", "blue");
    STANDING("b16inf 36-16; b1arm 39-15 hidden; b2army at-sea; b6arm at-sea");
    SEES(RED, "pieces.b1arm.at", "");
    WAITING("red movement");
}

TEST(t55_overbrook_has_the_rulebooks_order_of_battle)
{
    static const char *const commands[][2] = {
        { "ic", "bic b1inf b2inf b1mtn" },
        { "iic", "biic b6inf b7inf b8inf b9inf b10inf" },
        { "iiic", "biiic b11inf b12inf b13inf b14inf b15inf" },
        { "ivc", "bivc b4arm b16inf b17inf b18inf b19inf b20inf" },
        { "replacements", "b1arm b3inf b4inf b5inf b2arm b22inf" },
        { "reserve", "b3arm b5arm b6arm b21inf b23inf b24inf b25inf b2mtn" },
    };
    AT_SET_UP("scenario overbrook");
    for (size_t i = 0; i < COUNT(commands); i++) {
        SPEAK_AS(BLUE, commands[i][0]);
        OFFERS(BLUE, "move", commands[i][1]);
    }
    SPEAK_AS(BLUE, "1army");
    ALLOWED(BLUE, "move b11inf 25-31");
    REFUSED(BLUE, "move b1para 24-43; move b1amph 24-43; move b4arm 38-44", "forbidden");
    SPEAK_AS(BLUE, "2army");
    REFUSED(BLUE, "move b2para 24-43; move b2amph 24-43", "forbidden");
}

TEST(t55_overbrook_uses_the_optional_rules_but_for_nuclear_weapons)
{
    static const char *const rules[] = { "prisoners", "replacements", "isolation", "weather",
                                         "supply" };
    AT_SET_UP("scenario overbrook");
    const json_t *options = json_object_get(drill_board(), "options");
    for (size_t i = 0; i < COUNT(rules); i++)
        EXPECT(drill_read(options, rules[i]), "on");
    EXPECT(drill_read(options, "nuclear"), "off");
}
