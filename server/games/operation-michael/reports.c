/* reports.c: what a side may look up, all from its own knowledge. */
#include "games/operation-michael/rules.h"

#include "engine/fraction.h"
#include "engine/sheet.h"

static struct phrase condition_of(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    const struct {
        bool holds;
        const char *word;
    } conditions[] = {
        { u->reduced, "reduced" },
        { u->depleted, "Depleted" },
        { u->broken, "Broken Down" },
        { u->unsupplied, "Out of Supply" },
        { u->disorganized, "Disorganized" },
        { u->gas, "gassed" },
        { u->ecm, "marked" },
    };
    struct phrase words = { "" };
    for (size_t i = 0; i < COUNT(conditions); i++)
        if (conditions[i].holds)
            text_append(words.text, sizeof words.text, "%s%s", *words.text ? ", " : "",
                        conditions[i].word);
    return words;
}

#define UNIT_COLUMNS "unit\tface\thex\tcondition"

static void unit_row(json_t *sheet, struct position p, piece_id unit, const char *last_cell)
{
    sheet_row(sheet, "%s\t%s\t%s\t%s%s%s", unit_name(p.world, unit), face_of(p, unit)->text,
              place_name(p.world, hex_of(p, unit)), condition_of(p, unit).text,
              last_cell ? "\t" : "", last_cell ? last_cell : "");
}

static void list_army(struct position p, side_id side, const char *title, json_t *report)
{
    json_t *present = report_sheet(report, title, UNIT_COLUMNS);
    json_t *absent = report_sheet(report, "Off the map", "unit\tface\twhere");
    for (piece_id unit = 0; unit < p.world->piece_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        const char *name = unit_name(p.world, unit);
        const char *face = face_of(p, unit)->text;
        if (side_of(p.world, unit) != side)
            continue;
        if (u->at != NOWHERE)
            unit_row(present, p, unit, NULL);
        else if (u->eliminated || u->dispersed)
            sheet_row(absent, "%s\t%s\t%s", name, face,
                      u->eliminated ? "eliminated" : "broken down into Sturmblocks");
        else if (u->lost)
            sheet_row(absent, "%s\t%s\treturns from turn %d", name, face, u->due);
        else if (u->due)
            sheet_row(absent, "%s\t%s\tarrives on turn %d at %s", name, face, u->due,
                      place_name(p.world, p.world->counters[unit].start.hex));
    }
}

static void report_personnel(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    report_title(report, "Personnel");
    list_army(position_in(known), known->side, "On the map", report);
}

static void report_intelligence(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    report_title(report, "Intelligence");
    list_army(position_in(known), other_side(known->side), "Seen; others may lie beneath", report);
}

static void report_operations(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    struct position p = position_in(known);
    struct picking picking;
    struct force none;
    struct assault assault;
    report_title(report, "Operations");
    json_t *sheet = report_sheet(report, "Attacks from where the units stand",
                                 "hex\ttop unit\testimate\tattack supply\tattackers");
    sheet_note(sheet, "The odds count only the enemy's top unit. A unit may be in several rows.");
    om_begin_picking(&picking, known, "S7.0", om_may_attack, &none);
    for (place_id place = 0; place < HEXES; place++) {
        if (!om_all_out_attack(&picking, place, &assault))
            continue;
        sheet_row(sheet, "%s\t%s\t%s\t%s\t%s", place_name(p.world, place),
                  om_title(p, picking.survey.top[place]).text,
                  om_odds_title(om_odds_column(&picking.survey, &assault)),
                  assault.unsupplied ? "some lack it" : "all",
                  om_ids(p.world, &assault.force).text);
        report_highlight(report, known->setting, place);
    }
}

static void report_supply(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    struct position p = position_in(known);
    struct survey survey;
    bool supplied[MAX_UNITS];
    om_survey(&survey, p);
    om_find_supplied(&survey, known->side, supplied);
    report_title(report, "Supply");
    json_t *wanting =
        report_sheet(report, "Out of Supply, or about to be", UNIT_COLUMNS "\tif checked now");
    json_t *hqs = report_sheet(report, "HQs", UNIT_COLUMNS);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (side_of(p.world, unit) != known->side || !is_on_map(p, unit))
            continue;
        if (kind_of(p.world, unit) == HEADQUARTERS)
            unit_row(hqs, p, unit, NULL);
        if (supplied[unit] && !p.state->units[unit].unsupplied)
            continue;
        unit_row(wanting, p, unit, supplied[unit] ? "in supply" : "Out of Supply");
        report_highlight(report, known->setting, hex_of(p, unit));
    }
}

/* The units that can still act. */

static bool has_target_in_range(const struct picking *picking, piece_id gun)
{
    struct position p = picking->survey.p;
    for (place_id place = 0; place < HEXES; place++)
        if (holds_enemy(&picking->survey, place, picking->side) && p.world->ground[place].in_play &&
            (!p.state->hexes[place].struck || gas_left(p) > 0) && om_is_in_range(p, gun, place))
            return true;
    return false;
}

static bool has_target_next_to_it(const struct picking *picking, piece_id unit)
{
    struct position p = picking->survey.p;
    const place_id *next = p.world->ground[hex_of(p, unit)].next;
    for (enum hex_side way = 0; way < HEX_SIDES; way++)
        if (next[way] != NOWHERE && holds_enemy(&picking->survey, next[way], picking->side) &&
            !p.state->hexes[next[way]].struck)
            return true;
    return false;
}

static bool can_act(const struct picking *picking, piece_id unit, struct verdict *why)
{
    switch (picking->survey.p.state->phase) {
    case REPLACEMENT:
        return om_may_replace(picking, unit, why);
    case BREAK_DOWN:
        return om_may_break_down(picking, unit, why);
    case BARRAGE:
        return om_may_fire(picking, unit, why) && has_target_in_range(picking, unit);
    case MOVEMENT:
    case EXPLOITATION:
        return om_may_move(picking, unit, why) || om_may_overrun(picking, unit, why);
    case COMBAT:
        return om_may_attack(picking, unit, why) && has_target_next_to_it(picking, unit);
    case RECOMBINATION:
        return om_may_recombine(picking, unit, why);
    default:
        return picking->survey.p.world->counters[unit].start.kind == START_FREE;
    }
}

static void report_idle(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    struct position p = position_in(known);
    struct picking picking;
    struct force none;
    bool moves = p.state->phase == MOVEMENT || p.state->phase == EXPLOITATION;
    om_begin_picking(&picking, known, "M1", can_act, &none);
    report_title(report, "Units that can still act in this phase");
    json_t *sheet = report_sheet(report, "By hex", moves ? UNIT_COLUMNS "\tMP" : UNIT_COLUMNS);
    bool has_phase = known->side == p.state->active && p.state->phase != FINISHED;
    for (place_id place = 0; has_phase && place < HEXES; place++) {
        EACH_IN_STACK (unit, &picking.survey, place) {
            if (!om_may_pick(&picking, unit, NULL))
                continue;
            struct fraction_text left = fraction(movement_left(p, unit), HALVES);
            unit_row(sheet, p, unit, moves ? left.text : NULL);
            report_highlight(report, known->setting, place);
        }
    }
    struct phrase overstacked = om_overstacked_hexes(&picking.survey, known->side);
    if (*overstacked.text)
        sheet_note(sheet, "Overstacked: %s.", overstacked.text);
}

/* An HQ's range. */

static bool is_hq(const struct picking *picking, piece_id unit, struct verdict *why)
{
    const struct world *world = picking->survey.p.world;
    return kind_of(world, unit) == HEADQUARTERS ||
           refuse(why, "1.2a", "%s is not an HQ.", unit_name(world, unit));
}

static bool read_range(struct reader *reader, const struct scene *known, void *query)
{
    return om_read_one_unit(reader, known, "1.2a", is_hq, query);
}

static void report_range(const struct scene *known, const void *query, json_t *report)
{
    struct position p = position_in(known);
    piece_id hq = ((const struct force *)query)->units[0];
    struct survey survey;
    struct paths paths;
    om_survey(&survey, p);
    om_trace_from_hq(&survey, hq, &paths);
    report_title(report, "The range of %s in %s", unit_name(p.world, hq),
                 place_name(p.world, hex_of(p, hq)));
    json_t *sheet = report_sheet(report, "Units that can trace to it", UNIT_COLUMNS "\thexes");
    for (place_id place = 0; place < HEXES; place++) {
        if (paths.length[place] == UNREACHED)
            continue;
        report_highlight(report, known->setting, place);
        EACH_IN_STACK (unit, &survey, place)
            if (is_combat_unit(p.world, unit) && om_may_use_hq(p.world, unit, hq))
                unit_row(sheet, p, unit, fraction(paths.length[place], 1).text);
    }
}

static void report_plan(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    const struct state *state = known->state;
    report_title(report, "The staff's proposal");
    json_t *sheet = report_sheet(report, "What 'accept' would order", "order\teffect");
    if (known->side == state->active && state->phase == BREAK_DOWN)
        om_list_break_downs(known, sheet);
    else if (known->side == state->active && state->phase == BARRAGE)
        om_list_fire_plan(known, sheet);
    sheet_note(sheet, "There is one in your Break Down and Barrage Phases. To edit it, give your "
                      "own orders first, or 'omit' units; it is made afresh from the rest.");
}

#define REPORT(word, help, read, write)                \
    &(const struct verb)                               \
    {                                                  \
        (word), "M1", word help, (read), NULL, (write) \
    }

const struct verb *const om_reports[] = {
    REPORT("personnel", ": your units, losses and reinforcements", read_nothing, report_personnel),
    REPORT("intelligence", ": what is known of the enemy", read_nothing, report_intelligence),
    REPORT("operations", ": possible attacks, with estimated odds", read_nothing,
           report_operations),
    REPORT("supply", ": what is Out of Supply or about to be", read_nothing, report_supply),
    REPORT("idle", ": the units that can still act in this phase", read_nothing, report_idle),
    REPORT("range", " HQ: the hexes and units that it reaches", read_range, report_range),
    REPORT("plan", ": the proposed break-downs or barrages", read_nothing, report_plan),
    NULL,
};
