/* report_forces.c: the personnel and intelligence reports: one's own army, and the enemy's. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/sheet.h"

struct strength {
    int divisions;
    int factors;
    int headquarters;
};

static void count_in(struct strength *strength, const struct world *world, piece_id unit)
{
    if (is_division(world, unit)) {
        strength->divisions++;
        strength->factors += factor_of(world, unit);
    } else {
        strength->headquarters++;
    }
}

static bool is_serving(struct position p, side_id side, piece_id unit)
{
    return side_of(p.world, unit) == side && t2_is_alive(p, unit) && !p.state->units[unit].prisoner;
}

static void add_strength_row(json_t *sheet, const char *title, const struct world *world,
                             const struct unit_list *list, bool named)
{
    struct strength strength = { 0 };
    for (size_t i = 0; i < list->count; i++)
        count_in(&strength, world, list->units[i]);
    if (list->count)
        sheet_row(sheet, "%s\t%d\t%d\t%d\t%s", title, strength.divisions, strength.factors,
                  strength.headquarters, named ? list->names : "");
}

#define STRENGTH_COLUMNS "\tdivisions\tfactors\tHQs\tunits"

static void report_losses(struct position p, side_id side, json_t *report)
{
    struct unit_list eliminated = { 0 };
    struct unit_list prisoners = { 0 };
    struct unit_list unfit = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (side_of(p.world, unit) != side)
            continue;
        if (u->eliminated)
            t2_list_add(&eliminated, p.world, unit);
        else if (!is_fit(u))
            t2_list_add(u->prisoner ? &prisoners : &unfit, p.world, unit);
    }
    json_t *sheet = report_sheet(report, "Losses", "fate" STRENGTH_COLUMNS);
    add_strength_row(sheet, "eliminated", p.world, &eliminated, true);
    add_strength_row(sheet, "prisoners", p.world, &prisoners, true);
    add_strength_row(sheet, "unfit", p.world, &unfit, true);
    if (!eliminated.count && !prisoners.count && !unfit.count)
        sheet_note(sheet, "None.");
}

/* Personnel. */

static void report_formations(struct position p, side_id side, json_t *report)
{
    const struct setting *setting = p.world->setting;
    json_t *sheet = report_sheet(report, "Strength", "formation" STRENGTH_COLUMNS);
    struct unit_list all = { 0 };
    char text[PROMPT_SIZE];
    for (formation_id each = 0; each < setting->formations.count; each++) {
        struct unit_list list = { 0 };
        for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
            if (!is_serving(p, side, unit) || p.state->units[unit].unfit ||
                formation_of(setting, p.authority, unit) != each)
                continue;
            t2_list_add(&list, p.world, unit);
            t2_list_add(&all, p.world, unit);
            if (t2_explain_straying(p, unit, text))
                sheet_note(sheet, "%s (T40)", text);
        }
        add_strength_row(sheet, setting->formations.items[each].title, p.world, &list, true);
    }
    add_strength_row(sheet, "All", p.world, &all, false);
}

static void report_prisoners_held(struct position p, side_id side, json_t *report)
{
    json_t *sheet = NULL;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (!u->prisoner || holder_of(p, unit) != side)
            continue;
        if (!sheet)
            sheet = report_sheet(report, "Prisoners held", "prisoner\tat\tguard");
        sheet_row(sheet, "%s\t%s\t%s", unit_name(p.world, unit), place_or_sea(p.world, u->at),
                  u->guard == NO_PIECE ? "none" : unit_name(p.world, u->guard));
    }
}

static void report_replacements(struct position p, side_id side, json_t *report)
{
    json_t *sheet = report_sheet(report, "Replacements, as things stand", "city\tyields");
    for (int city = 0; city < p.world->city_count; city++) {
        struct verdict why;
        const char *name = p.world->cities[city].name;
        if (p.world->cities[city].home != side)
            continue;
        if (t2_city_qualifies(p, city, &why))
            sheet_row(sheet, "%s\t%s", name, t2_is_capital(p.world, city) ? "armor" : "infantry");
        else
            sheet_row(sheet, "%s\tnothing: %s", name, why.message);
    }
    int periods = (p.state->header.turn + TURNS_TO_A_PERIOD - 1) / TURNS_TO_A_PERIOD;
    sheet_note(sheet,
               "They come after turn %d, from your eliminated divisions. One of the infantry may "
               "be a specialist (T45).",
               periods * TURNS_TO_A_PERIOD);
}

static void write_personnel(const struct scene *known, const void *order, json_t *report)
{
    (void)order;
    struct position p = position_in(known);
    report_title(report, "Personnel: %s, turn %d", army_name(p.world, known->side),
                 p.state->header.turn);
    report_formations(p, known->side, report);
    report_losses(p, known->side, report);
    report_prisoners_held(p, known->side, report);
    if (p.world->with.replacements)
        report_replacements(p, known->side, report);
}

/* Intelligence. */

static void add_sighting(json_t *sheet, struct position p, piece_id unit, const char *where)
{
    const struct unit *u = &p.state->units[unit];
    const struct counter *counter = &p.world->counters[unit];
    const char *const remarks[] = {
        t2_is_armed(p, unit) ? "nuclear weapon" : NULL,
        u->unfit ? "unfit" : NULL,
        u->surrounded ? "surrounded" : NULL,
        t2_prisoner_count(p, unit) ? "guards prisoners" : NULL,
    };
    char text[PROMPT_SIZE] = "";
    for (size_t i = 0; i < COUNT(remarks); i++)
        if (remarks[i])
            text_append(text, sizeof text, "%s%s", *text ? ", " : "", remarks[i]);
    sheet_row(sheet, "%s\t%s %s\t%s\t%s", unit_name(p.world, unit), counter->name,
              p.world->kinds[counter->kind].face, where, text);
}

/* Where a rescue must go, and whose weapons he may fire (T48). */
static void report_prisoners_lost(struct position p, side_id side, json_t *report)
{
    json_t *sheet = NULL;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (!u->prisoner || side_of(p.world, unit) != side)
            continue;
        if (!sheet)
            sheet = report_sheet(report, "Yours, in his hands", "unit\tname\tat\tremarks");
        add_sighting(sheet, p, unit, place_or_sea(p.world, u->at));
    }
}

static void write_intelligence(const struct scene *known, const void *order, json_t *report)
{
    (void)order;
    struct position p = position_in(known);
    side_id enemy = other_side(known->side);
    report_title(report, "Intelligence: what is known of %s, turn %d", army_name(p.world, enemy),
                 p.state->header.turn);
    json_t *seen = report_sheet(report, "In sight", "unit\tname\tat\tremarks");
    json_t *vanished = report_sheet(report, "Vanished", "unit\tname\tlast seen\tremarks");
    for (piece_id unit = 0; !is_before_play(p.state) && unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (!is_serving(p, enemy, unit))
            continue;
        bool is_arriving = !is_on_map(u) && p.state->mover == unit;
        place_id place = (place_id)(u->hidden ? u->vanished_at : u->at);
        add_sighting(u->hidden ? vanished : seen, p, unit,
                     place_or_sea(p.world, (place_id)(is_arriving ? p.state->target : place)));
        if (u->vanished_at != NOWHERE)
            report_highlight(report, known->setting, u->vanished_at);
    }
    if (is_before_play(p.state))
        sheet_note(seen, "Nothing, until both sides have set up (T1).");
    sheet_note(vanished, "A hidden unit goes on moving unseen (T28).");
    report_prisoners_lost(p, known->side, report);
    report_losses(p, enemy, report);
}

const struct verb t2_personnel_report = {
    "personnel",
    "3.II",
    "personnel: strength by formation, losses, prisoners and replacements",
    read_nothing,
    .preview = write_personnel,
};
const struct verb t2_intelligence_report = {
    "intelligence",
    "3.II",
    "intelligence: where the enemy is or was last seen, and his losses",
    read_nothing,
    .preview = write_intelligence,
};
