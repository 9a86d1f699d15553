/* barrage.c: rolling and interdiction barrages (8.2, 8.3, C16-C18). route.c has their effects. */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"
#include "engine/preview.h"
#include "engine/standing.h"

struct shoot {
    enum barrage kind;
    piece_id gun;
    place_id area;
};

struct laying {
    struct survey survey;
    const struct reader *reader;
    struct shoot shoot;
};

static bool is_next_to_rolling_barrage(struct position p, place_id area)
{
    const struct area_list *neighbours = &p.world->areas[area].neighbours;
    for (size_t i = 0; i < neighbours->count; i++)
        if (p.state->areas[neighbours->items[i]].barrage == ROLLING)
            return true;
    return false;
}

bool rtc_may_lay(const struct survey *survey, enum barrage kind, place_id area, struct verdict *why)
{
    struct position p = survey->p;
    side_id side = p.state->initiative;
    const char *title = area_title(p.world, area);
    if (survey->units[side][area])
        return refuse(why, "8.3", "No barrage falls on %s while your own units are there.", title);
    if (p.state->areas[area].barrage != NO_BARRAGE)
        return refuse(why, "C16", "%s is already under a barrage.", title);
    return kind == INTERDICTION || rtc_is_next_to(survey, side, area) ||
           is_next_to_rolling_barrage(p, area) ||
           refuse(why, "C17", "%s is next to neither a unit of yours nor a rolling barrage.",
                  title);
}

static bool may_cover(const void *context, place_id area, struct verdict *why)
{
    const struct laying *laying = context;
    return rtc_reaches(laying->survey.p, laying->shoot.gun, area, why) &&
           rtc_may_lay(&laying->survey, laying->shoot.kind, area, why);
}

static bool may_shoot(const void *context, piece_id gun, struct verdict *why)
{
    const struct laying *laying = context;
    struct position p = laying->survey.p;
    if (!rtc_may_fire(&laying->survey, p.state->initiative, gun, "8.2", why))
        return false;
    if (laying->reader && !is_last_word(laying->reader))
        return true;
    RTC_EACH_AREA (p.world, area)
        if (rtc_reaches(p, gun, area, NULL) &&
            rtc_may_lay(&laying->survey, laying->shoot.kind, area, NULL))
            return true;
    return refuse(why, "8.3", "%s has no area in range for that barrage.", unit_id(p.world, gun));
}

static void hint_gun(const void *context, piece_id gun, char hint[HINT_SIZE])
{
    rtc_unit_hint(((const struct laying *)context)->survey.p, gun, hint);
}

static void hint_area(const void *context, place_id area, char hint[HINT_SIZE])
{
    const struct survey *survey = &((const struct laying *)context)->survey;
    rtc_area_hint(survey, survey->p.state->initiative, area, hint);
}

static bool read_shoot(struct reader *reader, const struct scene *known, enum barrage kind,
                       struct shoot *order)
{
    struct laying laying = { .reader = reader, .shoot = { kind } };
    const struct choice gun = { "a gun", may_shoot, &laying, hint_gun };
    const struct choice area = { "an area", may_cover, &laying, hint_area };
    rtc_survey(&laying.survey, position_in(known));
    if (!take_piece(reader, &gun, &laying.shoot.gun))
        return false;
    *order = laying.shoot;
    return take_place(reader, &area, &order->area) && at_end(reader);
}

static bool read_barrage(struct reader *reader, const struct scene *known, void *order)
{
    return read_shoot(reader, known, ROLLING, order);
}

static bool read_interdict(struct reader *reader, const struct scene *known, void *order)
{
    return read_shoot(reader, known, INTERDICTION, order);
}

static void do_shoot(struct action *action, const void *parsed)
{
    const struct shoot *order = parsed;
    struct play play = play_in(action);
    play.state->areas[order->area].barrage = (int16_t)order->kind;
    rtc_spend(play, order->gun);
    event_locate(tell(action, EVERYONE, "barrage", "8.3", "%s lays %s barrage on %s.",
                      unit_id(play.world, order->gun),
                      order->kind == ROLLING ? "a rolling" : "an interdiction",
                      area_title(play.world, order->area)),
                 order->gun, order->area);
}

static void preview_shoot(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct shoot *order = parsed;
    const struct world *world = known->setting->data;
    const char *title = area_title(world, order->area);
    if (order->kind == ROLLING) {
        preview_text(preview, "Entering %s will cost you 2 MP less, but at least 1.", title);
        return;
    }
    preview_text(preview, "The enemy will pay 1 MP more to enter %s, and to leave it.", title);
    preview_warning(preview, "C18", "None of your units may enter it this turn, even in retreat.");
}

void rtc_begin_barrage(struct play play)
{
    struct laying laying = { .shoot = { INTERDICTION } };
    rtc_begin_phase(play, BARRAGE, play.state->initiative);
    rtc_survey(&laying.survey, position_of(play));
    RTC_EACH_UNIT (play.world, gun)
        if (may_shoot(&laying, gun, NULL))
            return;
    rtc_begin_action(play);
}

static void do_end(struct action *action, const void *order)
{
    (void)order;
    rtc_begin_action(play_in(action));
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d: fresh guns may lay a rolling 'barrage GUN AREA' to speed your advance, "
                "or 'interdict GUN AREA' to slow the enemy; then 'end'.",
                position_in(known).state->header.turn);
}

static const struct verb barrage_verb = {
    .word = "barrage",
    .rule = "8.3",
    .help = "barrage GUN AREA: a rolling barrage, which makes the area cheaper to enter",
    .read = read_barrage,
    .carry_out = do_shoot,
    .preview = preview_shoot,
    .delegated = true,
};
static const struct verb interdict_verb = {
    .word = "interdict",
    .rule = "8.3",
    .help = "interdict GUN AREA: slow the enemy there, and bar it to your own units",
    .read = read_interdict,
    .carry_out = do_shoot,
    .preview = preview_shoot,
    .delegated = true,
};
static const struct verb end_verb = { "end", "8.2", "end: lay no more barrages", read_nothing,
                                      do_end };
static const struct verb *const verbs[] = { &barrage_verb, &interdict_verb, &end_verb, NULL };

const struct decision rtc_barrage_decision = {
    .name = "barrage",
    .rule = "8.2",
    .verbs = verbs,
    .prompt = prompt,
    .standing_order = say_end,
    .address = TO_TEAM,
    .concerns = rtc_is_fresh_gun,
    .standing = &plain_standing,
    .by_default = "lay none",
};
