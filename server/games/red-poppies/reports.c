/* reports.c: the four staff reports, each made from what the side knows. */
#include "games/red-poppies/rules.h"

#include "common/text.h"
#include "engine/sheet.h"
#include "games/red-poppies/fire.h"
#include "games/red-poppies/mission.h"

static struct rp_text whereabouts(struct rp_position p, piece_id unit)
{
    const struct rp_piece *piece = rp_piece(p, unit);
    const struct rp_detachment *detachment = p.world->units[unit].detachment;
    struct rp_text words = { "not yet set up" };
    if (piece->at != NOWHERE) {
        text_format(words.text, sizeof words.text, "%s%s%s", rp_hex_name(piece->at),
                    piece->in_trench ? ", in the trench" : "", piece->spent ? ", spent" : "");
    } else if (piece->waiting) {
        text_format(words.text, sizeof words.text, "%s from turn %d at ",
                    detachment->arrival == RP_ENTERS ? "enters" : "is placed", detachment->turn);
        rp_append_hexes(words.text, sizeof words.text, detachment->hexes);
    } else if (piece->eliminated) {
        text_format(words.text, sizeof words.text, "eliminated");
    } else if (piece->exited != NOWHERE) {
        text_format(words.text, sizeof words.text, "left from %s", rp_hex_name(piece->exited));
    }
    return words;
}

static void list_units(struct rp_position p, side_id side, json_t *report)
{
    json_t *sheet = report_sheet(report, p.world->armies[side].title,
                                 "unit\tclass\tface\tvalues\tmelee\twhere");
    rp_units army = rp_army_of(p, side);
    RP_EACH_UNIT (unit, army)
        if (rp_takes_part(p, unit))
            sheet_row(sheet, "%s\t%s\t%s\t%s\t%d\t%s", rp_name(p, unit),
                      rp_class_of(p, unit)->title, rp_face_names[rp_piece(p, unit)->face],
                      rp_values_of(p, unit)->text, rp_class_of(p, unit)->melee,
                      whereabouts(p, unit).text);
    sheet_note(sheet, "Values are firepower / anti-tank / range / movement / cohesion.");
    sheet_note(sheet, "On the map %d, to come %d, eliminated %d.", rp_how_many(rp_on_map(p, side)),
               rp_how_many(army & RP_UNITS_WITH(p, waiting, true)),
               rp_how_many(army & RP_UNITS_WITH(p, eliminated, true)));
}

static void list_batteries(struct rp_position p, side_id side, json_t *report)
{
    json_t *sheet =
        report_sheet(report, "Off-map artillery", "battery\tname\tfirepower\tfires\tdelay\tstate");
    bool any = false;
    for (int battery = 0; battery < p.world->battery_count; battery++) {
        const struct rp_battery *guns = &p.world->batteries[battery];
        char fires[MESSAGE_SIZE] = "";
        if (guns->side != side)
            continue;
        any = true;
        for (enum rp_ammunition each = 0; each < RP_AMMUNITIONS; each++)
            if (guns->fires[each])
                text_append(fires, sizeof fires, "%s%s", *fires ? ", " : "",
                            rp_ammunition_names[each]);
        sheet_row(sheet, "%s\t%s\t%+d%s\t%s\t%d\t%s", rp_battery_name(p, battery), guns->title,
                  guns->firepower, guns->howitzer ? " howitzer" : "", fires,
                  rp_delay_of(p, rp_mode_of(p, battery)), rp_mission_text(p, battery).text);
    }
    if (!any)
        sheet_note(sheet, "There is none.");
}

static void write_personnel(const struct scene *known, const void *order, json_t *report)
{
    (void)order;
    report_title(report, "Personnel");
    list_units(rp_position_in(known), known->side, report);
}

static void write_intelligence(const struct scene *known, const void *order, json_t *report)
{
    (void)order;
    struct rp_position p = rp_position_in(known);
    side_id enemy = other_side(known->side);
    rp_units guns = rp_on_map(p, enemy) & RP_UNITS_WITH(p, spent, false);
    report_title(report, "Intelligence: the hexes picked out are under unspent enemy guns");
    list_units(p, enemy, report);
    list_batteries(p, enemy, report);
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        bool is_covered = false;
        RP_EACH_UNIT (gun, guns)
            is_covered = is_covered || rp_can_reach(p, gun, hex, NULL);
        if (is_covered)
            report_highlight(report, p.setting, hex);
    }
}

static void list_shots_of(struct rp_position p, piece_id unit, json_t *sheet)
{
    rp_units enemies = rp_on_map(p, other_side(rp_side_of(p, unit)));
    RP_EACH_UNIT (enemy, enemies) {
        const struct rp_shot shot = rp_shot_at(p, unit, enemy);
        if (!rp_may_shoot(p, shot, NULL))
            continue;
        const struct rp_check check = rp_shot_check(p, shot, enemy);
        const struct rp_chances chances = rp_chances_of(p, &check);
        sheet_row(sheet, "%s\t%s\t%s\t%+d\t%d/%d\t%d/%d", rp_name(p, unit), rp_name(p, enemy),
                  rp_shot_text(p, shot).text, check.modifiers.total, chances.fails, RP_WAYS,
                  chances.destroyed, RP_WAYS);
    }
}

static void list_masses(struct rp_position p, rp_units unspent, json_t *report)
{
    json_t *sheet = report_sheet(report, "Masses", "class\tunits");
    rp_units listed = 0;
    RP_EACH_UNIT (unit, unspent & ~listed) {
        rp_units mass = rp_mass_of(p, unit);
        listed |= mass;
        if (rp_how_many(mass) > 1)
            sheet_row(sheet, "%s\t%s", rp_class_of(p, unit)->title, rp_names(p, mass).text);
    }
}

static void write_operations(const struct scene *known, const void *order, json_t *report)
{
    (void)order;
    struct rp_position p = rp_position_in(known);
    rp_units unspent = rp_on_map(p, known->side) & RP_UNITS_WITH(p, spent, false);
    json_t *shots = report_sheet(report, "Shots open to unspent units",
                                 "unit\ttarget\tshot\tmodifier\tfails\tdestroyed");
    report_title(report, "Operations: %s must %s (%s)", rp_side_title(p, p.world->victory.attacker),
                 p.world->victory.text, rp_progress(p).text);
    RP_EACH_UNIT (unit, unspent) {
        list_shots_of(p, unit, shots);
        if (rp_is_engaged(p, unit))
            sheet_note(shots, "%s can also start a melee in %s.", rp_name(p, unit),
                       rp_hex_name(rp_piece(p, unit)->at));
    }
    list_masses(p, unspent, report);
}

static void write_supply(const struct scene *known, const void *order, json_t *report)
{
    (void)order;
    struct rp_position p = rp_position_in(known);
    report_title(report, "Supply: commands and shells are all that run short");
    list_batteries(p, known->side, report);
    json_t *sheet = report_sheet(report, "The turns to come", "turn\tvisibility\tbarrage");
    for (int turn = p.state->header.turn; turn <= p.world->turns; turn++) {
        const char *weather = p.world->precipitation[turn] ? "precipitation" : "clear";
        char barrage[MESSAGE_SIZE] = "";
        rp_append_hexes(barrage, sizeof barrage,
                        rp_either(p.world->armies[RP_ALLIED].barrage[turn],
                                  p.world->armies[RP_CENTRAL].barrage[turn]));
        sheet_row(sheet, "%d\t%s\t%s", turn, p.world->darkness[turn] ? "darkness" : weather,
                  barrage);
    }
    sheet_note(sheet, "Couplets left in this turn: %d.", p.state->couplets);
}

#define REPORT(word, help, write)                                        \
    &(const struct verb)                                                 \
    {                                                                    \
        (word), "4.01", word ": " help, read_nothing, .preview = (write) \
    }

const struct verb *const rp_reports[] = {
    REPORT("personnel", "your units, losses and reinforcements", write_personnel),
    REPORT("intelligence", "the enemy's units and batteries, and the ground under his guns",
           write_intelligence),
    REPORT("operations", "the goal, your shots with their chances, and your masses",
           write_operations),
    REPORT("supply", "your batteries, the couplets left, and the weather and barrages to come",
           write_supply),
    &rp_sight_report,
    NULL,
};
