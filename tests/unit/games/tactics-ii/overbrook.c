/* overbrook.c: the scenario's order of battle, and its first month (4.III, T55). */
#include "tests/unit/games/tactics-ii/fixture.h"

/* Each march fits the worst weather that April can bring. */
static void land_the_fourth_corps(void)
{
    SPEAK_AS(BLUE, "ivc");
    ALLOWED(BLUE, "move b16inf 41-46; sail b16inf 43-16; move b16inf 38-10");
    ALLOWED(BLUE, "move b17inf 41-46; sail b17inf 43-16; move b17inf 38-11");
    ALLOWED(BLUE, "move b18inf 41-46; sail b18inf 43-16; move b18inf 39-12");
    ALLOWED(BLUE, "move b19inf 41-46; sail b19inf 43-16; move b19inf 41-15");
    ALLOWED(BLUE, "move b20inf 41-46; sail b20inf 43-16; move b20inf 41-17");
    ALLOWED(BLUE, "move bivc 41-46; sail bivc 43-16; move bivc 40-13");
    ALLOWED(BLUE, "move b4arm 41-46; sail b4arm 43-16; move b4arm 36-16");
}

static void land_the_replacement_units(void)
{
    SPEAK_AS(BLUE, "commander");
    ALLOWED(BLUE, "hide b3inf; hide b4inf; hide b5inf; hide b22inf; hide b1arm; hide b2arm");
    SPEAK_AS(BLUE, "replacements");
    ALLOWED(BLUE, "move b2arm 21-41; sail b2arm 43-16; move b2arm 37-16");
    ALLOWED(BLUE, "move b22inf 22-42; sail b22inf 43-16; move b22inf 38-15");
    ALLOWED(BLUE, "move b3inf 4-48; sail b3inf 43-16; move b3inf 41-14");
    ALLOWED(BLUE, "move b4inf 4-48; sail b4inf 43-16; move b4inf 42-15");
    ALLOWED(BLUE, "move b1arm 4-48; sail b1arm 43-16; move b1arm 39-15");
    ALLOWED(BLUE, "move b5inf 4-48; sail b5inf 43-16");
}

static void embark_the_strategic_reserve(void)
{
    const char *units = "b21inf b23inf b24inf b25inf b2mtn b2army b3arm b5arm b6arm";
    char orders[LIST_ITEM_SIZE];
    SPEAK_AS(BLUE, "2army");
    for (char unit[LIST_ITEM_SIZE]; list_next(&units, ' ', unit);) {
        text_format(orders, sizeof orders, "move %s 23-43; sail %s", unit, unit);
        ALLOWED(BLUE, orders);
    }
}

static void play_april(const char *die, const char *card, const char *last_orders)
{
    AT_SET_UP("scenario overbrook");
    ALLOWED(RED, "end");
    DICE(die);
    ALLOWED(BLUE, "end");
    TOLD(PUBLIC, card);
    ALLOWED(BLUE, "fly b2para 42-17");
    OWNER("43-16", "blue");
    land_the_fourth_corps();
    land_the_replacement_units();
    embark_the_strategic_reserve();
    SPEAK_AS(BLUE, "commander");
    REFUSED(BLUE, "hide b3arm", "T27");
    ALLOWED(BLUE, last_orders);
    OWNER("3-28", "blue");
    STANDING("b4arm 36-16; b1arm 39-15 hidden; b2army at-sea; b6arm at-sea");
    SEES(RED, "pieces.b1arm.at", "");
    WAITING("red movement");
}

TEST(m11_example_12_overbrooks_april_in_the_rain)
{
    play_april("2", "April, card B2",
               "move b5inf 40-16; move b4inf 41-16; move b2inf 3-28; move b1inf 10-27; end");
}

TEST(m11_example_12_overbrooks_april_in_the_thaw_which_slows_the_first_corps)
{
    play_april("1", "April, card B1", "fly b1para 3-28; end");
}

TEST(t1_in_overbrook_too_each_unit_sets_up_in_its_own_bivouac)
{
    AT_SET_UP("scenario overbrook");
    REFUSED(BLUE, "move b1arm 16-31; move b16inf 41-46; move b21inf 23-43", "1.IV");
    ALLOWED(BLUE, "move b1arm 6-42");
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
    REFUSED(BLUE, "move b1para 10-37; move b1amph 10-37; move b4arm 37-39", "forbidden");
    SPEAK_AS(BLUE, "2army");
    REFUSED(BLUE, "move b2para 28-39; move b2amph 28-39", "forbidden");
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
