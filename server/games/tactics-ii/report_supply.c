/* report_supply.c: the supply report: sources, units cut off or surrounded, and the weather. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/sheet.h"
#include "games/tactics-ii/supply.h"

static void report_sources(struct position p, side_id side, json_t *report)
{
    json_t *sheet = report_sheet(report, "Sources", "source\tfeeds");
    for (int city = 0; city < p.world->city_count; city++)
        if (t2_is_source(p, side, city))
            sheet_row(sheet, "%s (%s)\tany number", p.world->cities[city].name,
                      name_of(p.world->setting, DOMAIN_REGION, city));
    for (int beach = 0; beach < p.world->beach_count; beach++)
        if (p.state->beaches[beach].open_to == side)
            sheet_row(sheet, "the beach at %s\t%d divisions, and headquarters",
                      beach_name(p.world, beach), DIVISIONS_TO_A_BEACH);
}

static const char *supply_of(struct position p, const struct line *line, piece_id unit)
{
    if (!p.world->with.supply || line->from_city)
        return "supplied";
    if (!line->beaches)
        return "cut off";
    return p.state->units[unit].unsupplied ? "none: the beach is full" : "from a beach";
}

static void report_units(struct position p, side_id side, const char *title, json_t *report)
{
    struct supply supply;
    json_t *sheet = report_sheet(report, title, "unit\tat\tsupply\tisolation");
    bool any = false;
    t2_trace_supply(&supply, p, side);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct line *line = &supply.of[unit];
        const struct unit *u = &p.state->units[unit];
        bool surrounded = p.world->with.isolation && line->surrounded;
        char isolation[HINT_SIZE] = "";
        if (!surrounded && (line->from_city || !p.world->with.supply))
            continue;
        if (surrounded)
            text_format(isolation, sizeof isolation, "surrounded, with %d of %d checks gone",
                        u->surrounded, CHECKS_TO_SURRENDER);
        sheet_row(sheet, "%s\t%s\t%s\t%s", unit_name(p.world, unit), place_name(p.world, u->at),
                  supply_of(p, line, unit), isolation);
        report_highlight(report, p.world->setting, u->at);
        any = true;
    }
    if (!any)
        sheet_note(sheet, "None.");
}

static void write_supply(const struct scene *known, const void *order, json_t *report)
{
    (void)order;
    struct position p = position_in(known);
    struct state now = *p.state;
    report_title(report, "Supply: %s, turn %d", army_name(p.world, known->side), now.header.turn);
    /* Once battles are being planned, the judgement is made. */
    if (now.phase < DECLARATION || now.phase > ADVANCE)
        t2_foresee_supply(p.world, &now);
    p.state = &now;
    if (p.world->with.supply || p.world->with.isolation) {
        report_units(p, known->side, "Your units in difficulty, as things stand", report);
        report_units(p, other_side(known->side), "Enemy units seen to be in difficulty", report);
        report_sources(p, known->side, report);
    } else {
        sheet_note(report_sheet(report, "Your units in difficulty", "unit"),
                   "None: this match has neither the supply rule nor isolation.");
    }
    if (now.card != NO_CARD) {
        char text[WEATHER_TEXT_SIZE];
        t2_describe_month(p, text);
        sheet_row(report_sheet(report, "Weather", "this month"), "%s", text);
    }
}

const struct verb t2_supply_report = {
    "supply",
    "3.II",
    "supply: who is out of supply or surrounded, your sources, and the weather",
    read_nothing,
    .preview = write_supply,
};
