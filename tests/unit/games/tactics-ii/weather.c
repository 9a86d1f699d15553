/* weather.c: the months and their cards (2.VI, T50). */
#include "tests/unit/games/tactics-ii/fixture.h"

#include <string.h>

/* The cards of the next twelve months. */
static struct reading turn_a_year(void)
{
    struct reading cards = { "" };
    for (int month = 0; month < 12; month++) {
        struct reading track = drill_view(PUBLIC, "tracks.weather");
        const char *card = strstr(track.text, "card ");
        ck_assert(card);
        char id[3] = { card[5], card[6] };
        ck_assert_msg(!strstr(cards.text, id), "%s comes twice", id);
        text_append(cards.text, sizeof cards.text, "%s", id);
        NEXT_TURN();
    }
    return cards;
}

static struct reading colours_of(struct reading cards)
{
    struct reading colours = { "" };
    for (size_t i = 0; cards.text[2 * i]; i++)
        colours.text[i] = cards.text[2 * i];
    return colours;
}

static const char *const years[][2] = { { "month april", "BBGGGGFFWWWW" },
                                        { "month january", "WWWBBGGGGFFW" } };

TEST_ROUNDS(example_10_t50_each_card_comes_once_in_its_season_and_all_are_reshuffled_after_twelve,
            COUNT(years))
{
    GIVEN("weather=on; phase month");
    ALLOWED(RED, years[round][0]);
    EXPECT(colours_of(turn_a_year()), years[round][1]);
    DICE("2");
    EXPECT(colours_of(turn_a_year()), years[round][1]);
}

TEST(t50_the_first_player_names_the_month_and_one_card_serves_both_sides)
{
    AT_SET_UP("weather=on");
    ALLOWED(RED, "end");
    DICE("1 6 3");
    ALLOWED(BLUE, "end");
    WAITING("blue month");
    ALLOWED(BLUE, "month December");
    SEES(PUBLIC, "tracks.weather", "December, card W3: snow, West -1, East -2");
    ALLOWED(BLUE, "end");
    ROLLED("");
    SEES(RED, "pieces.rag.left", "4");
}

/* The next card is W1, the blizzard. */
#define BLIZZARD(position) \
    (GIVEN("weather=on; phase month;" position), DICE("1"), ALLOWED(RED, "month january"))

TEST(example_10_t50_the_zone_where_a_unit_starts_fixes_its_bta)
{
    BLIZZARD("road 12-10..30-10; r1arm 12-10; r1inf 16-30; r2inf 31-30; r1para 15-30");
    REFUSED(RED, "move r1arm 25-10", "1.VII");
    ALLOWED(RED, "move r1arm 24-10; fly r1para 40-30");
    SEES(RED, "pieces.r1inf.left", "3");
    SEES(RED, "pieces.r2inf.left", "4");
    SEES(RED, "pieces.r1para.left", "2");
}

TEST(t50_a_unit_from_the_sea_is_slowed_by_where_it_lands_and_a_voyager_by_where_it_began)
{
    BLIZZARD("r1inf at-sea; r2inf 43-16; r3inf 43-15");
    ALLOWED(RED, "land r1inf 12-5; sail r2inf 13-5; sail r3inf; land r3inf 14-5");
    SEES(RED, "pieces.r1inf.left", "2");
    SEES(RED, "pieces.r2inf.left", "4");
    SEES(RED, "pieces.r3inf.left", "4");
}

TEST(t50_weather_and_supply_add_up_but_leave_one_square)
{
    BLIZZARD("supply=on; r1arm 14-32; r1inf 13-32");
    SEES(RED, "pieces.r1arm.left", "2");
    SEES(RED, "pieces.r1inf.left", "1");
}
