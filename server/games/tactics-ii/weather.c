/* weather.c: the months, the weather cards, and what they and supply leave of a BTA (2.VI, T50).
 * Each card is drawn as it is turned, from those of its season not yet seen. That is the same as
 * shuffling the deck beforehand, and leaves no order to keep secret. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/board.h"
#include "engine/datum.h"
#include "engine/sheet.h"

#include <ctype.h>

enum { UNSUPPLIED_LOSS = 2 }; /* squares (T52) */

const char *const t2_month_names[MONTHS + 1] = {
    "april",   "may",      "june",     "july",    "august",   "september",
    "october", "november", "december", "january", "february", "march",
};
static const enum season seasons[MONTHS] = {
    SPRING, SPRING, SUMMER, SUMMER, SUMMER, SUMMER, FALL, FALL, WINTER, WINTER, WINTER, WINTER,
};
static const char *const season_names[SEASONS + 1] = { "spring", "summer", "fall", "winter" };

/* Reading the cards. */

static struct datum weather_chart(const struct world *world, struct verdict *why)
{
    return datum_key(datum_file(world->setting, "charts", why), "weather");
}

static bool read_zones(struct world *world, struct datum zones)
{
    if (!datum_is_object(zones))
        return false;
    DATUM_FOR_EACH_KEY (zones, name) {
        struct datum corners = datum_key(zones, name);
        if (world->zone_count == MAX_ZONES || !text_is_safe(name))
            return datum_fault(zones, "may have %d zones, each with a plain name", MAX_ZONES);
        struct zone *zone = &world->zones[world->zone_count++];
        zone->name = name;
        if (!t2_read_rectangle(corners, &zone->extent))
            return false;
    }
    return true;
}

static bool read_slowing(const struct world *world, struct datum slows, struct card *card)
{
    size_t zones_named = 0;
    if (datum_is_given(slows) && !datum_is_object(slows))
        return false;
    for (int zone = 0; zone < world->zone_count; zone++) {
        struct datum squares = datum_key(slows, world->zones[zone].name);
        zones_named += squares.json != NULL;
        if (squares.json && !datum_number(squares, 0, MAX_ALLOWANCE, &card->slows[zone]))
            return false;
    }
    return zones_named == json_object_size(slows.json) ||
           datum_fault(slows, "names a zone that is not in 'zones'");
}

static bool read_cards(struct world *world, struct names *names, struct datum cards)
{
    if (!datum_is_object(cards))
        return false;
    DATUM_FOR_EACH_KEY (cards, id) {
        struct datum entry = datum_key(cards, id);
        int season;
        if (world->card_count == MAX_CARDS || !*id || !text_is_safe(id) ||
            names_meaning(names, id, 0) != NO_NAME)
            return datum_fault(cards, "may have %d cards, each with a plain id of its own",
                               MAX_CARDS);
        struct card *card = &world->cards[world->card_count++];
        names_add(names, id);
        if (!datum_has_only(entry, "season title slows") ||
            !datum_choice(datum_key(entry, "season"), season_names, &season) ||
            !datum_text(datum_key(entry, "title"), &card->title) ||
            !read_slowing(world, datum_key(entry, "slows"), card))
            return false;
        card->season = (enum season)season;
    }
    return true;
}

static bool has_a_card_for_each_month(const struct world *world, struct datum cards)
{
    int spare[SEASONS] = { 0 };
    for (int card = 0; card < world->card_count; card++)
        spare[world->cards[card].season]++;
    for (int month = 0; month < MONTHS; month++)
        if (spare[seasons[month]]-- == 0)
            return datum_fault(cards, "must have a card for each month of %s",
                               season_names[seasons[month]]);
    return true;
}

bool t2_load_weather(struct world *world, struct setting *setting, struct verdict *why)
{
    struct datum month = datum_key(datum_scenario(setting, why), "month");
    struct datum chart = weather_chart(world, why);
    const char *provenance;
    world->month = NO_MONTH;
    if (datum_is_given(month) && !datum_choice(month, t2_month_names, &world->month))
        return false;
    if (!world->with.weather)
        return true;
    return datum_has_only(chart, "provenance about zones cards") &&
           datum_text(datum_key(chart, "provenance"), &provenance) &&
           read_zones(world, datum_key(chart, "zones")) &&
           read_cards(world, &setting->names[DOMAIN_ITEM], datum_key(chart, "cards")) &&
           has_a_card_for_each_month(world, datum_key(chart, "cards"));
}

/* Showing them. */

static void append_effect(char text[WEATHER_TEXT_SIZE], const struct world *world, int card)
{
    text_append(text, WEATHER_TEXT_SIZE, "%s", world->cards[card].title);
    for (int zone = 0; zone < world->zone_count; zone++)
        if (world->cards[card].slows[zone])
            text_append(text, WEATHER_TEXT_SIZE, ", %s -%d", world->zones[zone].name,
                        world->cards[card].slows[zone]);
}

void t2_describe_weather(const struct world *world, json_t *board)
{
    const json_t *provenance = datum_key(weather_chart(world, NULL), "provenance").json;
    json_t *chart = board_chart(board, "weather", "Weather", json_string_value(provenance),
                                "card\tseason\tsquares a turn");
    for (int card = 0; card < world->card_count; card++) {
        char effect[WEATHER_TEXT_SIZE] = "";
        append_effect(effect, world, card);
        sheet_row(chart, "%s\t%s\t%s", name_of(world->setting, DOMAIN_ITEM, card),
                  season_names[world->cards[card].season], effect);
    }
    for (const struct zone *zone = world->zones; zone < world->zones + world->zone_count; zone++)
        sheet_note(chart, "%s is %s to %s.", zone->name,
                   place_name(world, place_at(zone->extent.first)),
                   place_name(world, place_at(zone->extent.last)));
    sheet_note(
        chart,
        "A unit is slowed by the zone where it starts its turn, but always has one square (T50).");
}

static int present_month(const struct state *state)
{
    return (state->month + state->header.turn - 1) % MONTHS;
}

void t2_describe_month(struct position p, char text[WEATHER_TEXT_SIZE])
{
    const char *month = t2_month_names[present_month(p.state)];
    text_format(text, WEATHER_TEXT_SIZE, "%c%s, card %s: ", toupper((unsigned char)*month),
                month + 1, name_of(p.world->setting, DOMAIN_ITEM, p.state->card));
    append_effect(text, p.world, p.state->card);
}

/* Playing them. */

static int find_unturned(struct position p, int16_t cards[MAX_CARDS])
{
    int count = 0;
    for (int16_t card = 0; card < p.world->card_count; card++)
        if (p.world->cards[card].season == seasons[present_month(p.state)] &&
            !p.state->cards[card].turned)
            cards[count++] = card;
    return count;
}

void t2_turn_card(struct play play)
{
    struct state *state = play.state;
    int16_t cards[MAX_CARDS] = { 0 };
    char text[WEATHER_TEXT_SIZE];
    /* Only a position file can have used up a season's cards early. */
    if (state->header.turn % MONTHS == 1 || !find_unturned(position_of(play), cards))
        state_clear(play.world->setting, state, "cards");
    int count = find_unturned(position_of(play), cards);
    state->card = cards[count > 1 ? draw_lot(play.action, count) - 1 : 0];
    state->cards[state->card].turned = true;
    t2_describe_month(position_of(play), text);
    tell(play.action, EVERYONE, "weather", "T50", "%s.", text);
}

void t2_fix_allowance(struct play play, piece_id unit)
{
    const struct world *world = play.world;
    struct unit *u = &play.state->units[unit];
    int most = world->kinds[kind_of(world, unit)].allowance - 1;
    int loss = u->unsupplied ? UNSUPPLIED_LOSS : 0;
    for (int zone = 0; play.state->card != NO_CARD && zone < world->zone_count; zone++)
        if (t2_within(world->zones[zone].extent, u->at))
            loss += world->cards[play.state->card].slows[zone];
    u->slowed = (int16_t)(loss < most ? loss : most);
}

/* The first player names the month. */

static bool read_month(struct reader *reader, const struct scene *known, void *order)
{
    (void)known;
    int16_t *month = order;
    for (*month = 0; *month < MONTHS; ++*month)
        if (take_keyword(reader, t2_month_names[*month], season_names[seasons[*month]]))
            return at_end(reader);
    text_format(reader->wanted, sizeof reader->wanted, "a month");
    return false;
}

static void do_month(struct action *action, const void *order)
{
    struct play play = play_in(action);
    play.state->month = *(const int16_t *)order;
    t2_begin_turn(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    (void)known;
    text_format(
        text, PROMPT_SIZE,
        "You move first: name the 'month' in which the campaign opens. Each turn is a month.");
}

static void begin_in_april(const struct scene *known, char order[ORDER_SIZE])
{
    (void)known;
    text_format(order, ORDER_SIZE, "month april");
}

static const struct verb month_verb = {
    "month", "T50", "month NAME: open the campaign in that month", read_month, do_month,
};
static const struct verb *const verbs[] = { &month_verb, NULL };

const struct decision t2_month_decision = {
    "month",
    "T50",
    verbs,
    prompt,
    begin_in_april,
    .standing = &phase_standing,
    .by_default = "begin in April",
};
