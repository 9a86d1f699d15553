/* reports.c: what the staff posts, or any player, may look up. */
#include "games/royal-tank-corps/sortie.h"

#include "common/text.h"
#include "engine/fraction.h"
#include "engine/sheet.h"
#include "games/royal-tank-corps/totals.h"

static void list_strengths(json_t *report, struct position p, side_id side)
{
    enum { FRESH, SPENT, COMING, BROKEN, LOST, UNCOUNTED, TALLIES };
    static const int tally_of[] = { [PRESENT] = UNCOUNTED,
                                    [DUE] = COMING,
                                    [ELIMINATED] = LOST,
                                    [BROKEN_DOWN] = BROKEN,
                                    [CANCELLED] = UNCOUNTED };
    json_t *sheet =
        report_sheet(report, "Strength", "kind\tfresh\tspent\tto come\tbroken down\teliminated");
    for (enum kind kind = 0; kind < KINDS; kind++) {
        int n[TALLIES] = { 0 };
        RTC_EACH_UNIT (p.world, unit) {
            const struct unit *u = &p.state->units[unit];
            if (side_of(p.world, unit) == side && is_kind(p.world, unit, kind))
                n[u->at != NOWHERE ? u->spent : tally_of[u->absence]]++;
        }
        if (n[FRESH] + n[SPENT] + n[COMING] + n[BROKEN] + n[LOST])
            sheet_row(sheet, "%s\t%d\t%d\t%d\t%d\t%d", rtc_kind_names[kind], n[FRESH], n[SPENT],
                      n[COMING], n[BROKEN], n[LOST]);
    }
}

static struct group members_of(struct position p, int16_t division, enum absence absence)
{
    struct group group = { 0 };
    RTC_EACH_UNIT (p.world, unit)
        if (p.world->counters[unit].division == division &&
            p.state->units[unit].absence == (int16_t)absence &&
            (absence != PRESENT || area_of(p, unit) != NOWHERE))
            group_add(&group, unit);
    return group;
}

static void list_divisions(json_t *report, struct position p, side_id side)
{
    json_t *sheet =
        report_sheet(report, "Divisions", "id\tdivision\tunits and their areas\tturn of entry");
    for (int16_t division = 0; division < p.world->division_count; division++) {
        struct group group = members_of(p, division, PRESENT);
        char text[MESSAGE_SIZE] = "";
        for (size_t i = 0; i < group.count; i++)
            text_append(text, sizeof text, "%s%s %s%s", i ? ", " : "",
                        unit_id(p.world, group.units[i]),
                        area_id(p.world, area_of(p, group.units[i])),
                        is_fresh(p, group.units[i]) ? "" : " (spent)");
        if (!group.count || p.world->divisions[division].posting.side != side)
            continue;
        int entered = p.state->units[group.units[0]].entered;
        sheet_row(sheet, "%s\t%s\t%s\t%d", name_of(p.world->setting, DOMAIN_GROUP, division),
                  p.world->divisions[division].name, text, entered ? entered : 1);
    }
    sheet_note(sheet, "The turn of entry decides when troops become liable to fatigue (C40).");
}

static void add_arrival(json_t *sheet, struct position p, piece_id unit)
{
    const struct counter *counter = &p.world->counters[unit];
    if (counter->division == NO_DIVISION) {
        sheet_row(sheet, "%d\t%s\t%s", counter->posting.turn, unit_id(p.world, unit),
                  counter->name);
        return;
    }
    const struct division *division = &p.world->divisions[counter->division];
    struct group group = members_of(p, counter->division, DUE);
    bool conditional = division->needs != NOWHERE && p.state->header.turn < counter->posting.turn;
    if (group.units[0] == unit)
        sheet_row(sheet, "%d\t%s\t%s (%s)%s%s", counter->posting.turn,
                  name_of(p.world->setting, DOMAIN_GROUP, counter->division), division->name,
                  counter->rating->face, conditional ? ", only with control of " : "",
                  conditional ? area_title(p.world, division->needs) : "");
}

static void list_arrivals(json_t *report, struct position p, side_id side)
{
    json_t *sheet = report_sheet(report, "Reinforcements", "turn\tid\twhat");
    for (int turn = 0; turn <= p.world->last_turn; turn++)
        RTC_EACH_UNIT (p.world, unit)
            if (side_of(p.world, unit) == side && p.state->units[unit].absence == DUE &&
                p.world->counters[unit].posting.turn == turn)
                add_arrival(sheet, p, unit);
}

static void report_personnel(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    struct position p = position_in(known);
    report_title(report, "The forces of %s", army_name(p.world, known->side));
    list_strengths(report, p, known->side);
    list_divisions(report, p, known->side);
    list_arrivals(report, p, known->side);
}

static void report_intelligence(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    struct position p = position_in(known);
    side_id enemy = other_side(known->side);
    struct survey survey;
    rtc_survey(&survey, p);
    report_title(report, "The forces of %s", army_name(p.world, enemy));
    list_strengths(report, p, enemy);
    json_t *sheet = report_sheet(report, "Positions", "area\tunits\tfresh\tbest defence");
    RTC_EACH_AREA (p.world, area) {
        if (!survey.units[enemy][area])
            continue;
        struct group group = rtc_units_in(p, enemy, area);
        sheet_row(sheet, "%s\t%s\t%d\t%d", area_title(p.world, area),
                  rtc_names(p.world, &group).text, survey.fresh[enemy][area],
                  rtc_defence_total(p, rtc_best_defence(&survey, enemy, area, true)));
        report_highlight(report, p.world->setting, area);
    }
    list_divisions(report, p, enemy);
    list_arrivals(report, p, enemy);
}

/* The strongest group in `from` that this lead could take into `to`. Empty if it cannot go. */
static struct group strongest_under(const struct survey *survey, piece_id lead, place_id to)
{
    struct position p = survey->p;
    struct group stack = rtc_units_in(p, side_of(p.world, lead), area_of(p, lead));
    struct group group = { 0 };
    int depth = rtc_overrun_depth(p);
    for (size_t i = 0; i <= stack.count && (!i || group.count); i++) {
        piece_id unit = i ? stack.units[i - 1] : lead;
        struct group larger = group;
        if (rtc_group_has(&group, unit) || !rtc_may_act(p, depth, unit, NULL) ||
            (i ? !rtc_may_support(p.world, lead, unit, NULL) : is_gun(p.world, lead)))
            continue;
        group_add(&larger, unit);
        struct march march = rtc_march(survey, &larger);
        if (rtc_can_attack(&march, to, NULL))
            group = larger;
    }
    return group;
}

static void add_best_attack(json_t *sheet, const struct survey *survey, const struct group *stack,
                            place_id to)
{
    struct position p = survey->p;
    struct group best = { 0 };
    struct contest strongest = { 0 };
    for (size_t i = 0; i < stack->count; i++) {
        piece_id lead = stack->units[i];
        if (p.world->distance[area_of(p, lead)][to] > rating_of(p.world, lead)->move)
            continue;
        struct group group = strongest_under(survey, lead, to);
        if (!group.count)
            continue;
        struct contest contest =
            rtc_attack_contest(p, &group, to, rtc_defence_against(p, &group, to));
        if (!best.count || contest.offence.total > strongest.offence.total) {
            best = group;
            strongest = contest;
        }
    }
    if (!best.count)
        return;
    struct chances chances = rtc_chances(&strongest);
    sheet_row(sheet, "%s\t%d against %d\t%s\tattack %s %s", area_title(p.world, to),
              strongest.offence.total, strongest.defence.total,
              fraction(chances.out_of - chances.ways[0], chances.out_of).text,
              rtc_words(p.world, &best).text, area_id(p.world, to));
}

static void report_operations(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    struct position p = position_in(known);
    struct survey survey;
    rtc_survey(&survey, p);
    report_title(report, "Possible attacks");
    json_t *sheet = report_sheet(report, "The strongest attack from each area on each in reach",
                                 "target\ttotals\tchance to win\torder");
    RTC_EACH_AREA (p.world, to) {
        size_t before = json_array_size(json_object_get(sheet, "rows"));
        RTC_EACH_AREA (p.world, from) {
            if (!survey.units[other_side(known->side)][to] || !survey.fresh[known->side][from])
                continue;
            struct group stack = rtc_units_in(p, known->side, from);
            add_best_attack(sheet, &survey, &stack, to);
        }
        if (json_array_size(json_object_get(sheet, "rows")) > before)
            report_highlight(report, p.world->setting, to);
    }
    sheet_note(sheet,
               "Each is reckoned against the strongest defence that the enemy could choose.");
}

static void report_supply(const struct scene *known, const void *query, json_t *report)
{
    (void)query;
    struct position p = position_in(known);
    const struct day *day = &p.world->days[p.state->header.turn];
    struct survey survey;
    struct supply supply;
    rtc_survey(&survey, p);
    rtc_trace_supply(&supply, &survey, known->side);
    report_title(report, "Supply and ammunition");
    json_t *cut_off = report_sheet(report, "Cut off", "unit\tarea");
    json_t *guns = report_sheet(report, "Guns", "gun\tarea\tvalues\tstate");
    RTC_EACH_UNIT (p.world, unit) {
        const struct unit *u = &p.state->units[unit];
        if (side_of(p.world, unit) != known->side || u->at == NOWHERE)
            continue;
        if (rtc_supply_distance(&supply, p.world, unit, u->at) == FAR) {
            sheet_row(cut_off, "%s\t%s", unit_id(p.world, unit), area_title(p.world, u->at));
            report_highlight(report, p.world->setting, u->at);
        }
        if (is_gun(p.world, unit))
            sheet_row(guns, "%s\t%s\t%s\t%s", unit_id(p.world, unit), area_title(p.world, u->at),
                      rating_of(p.world, unit)->face,
                      u->no_ammo ? "out of ammunition" : (u->spent ? "spent" : "fresh"));
    }
    sheet_note(cut_off, "A unit that is cut off when the turn ends does not recover (C39).");
    if (p.state->header.turn < p.world->last_turn)
        sheet_note(guns, "This turn a gun is resupplied on a die of %d or less (C38).",
                   day->resupply[known->side]);
}

#define REPORT(word, what, write)                                \
    &(const struct verb)                                         \
    {                                                            \
        word, "4.2", word ": " what, read_nothing, NULL, (write) \
    }

const struct verb *const rtc_reports[] = {
    REPORT("personnel", "your strength, divisions, losses and reinforcements", report_personnel),
    REPORT("intelligence", "the enemy's strength, positions, divisions and reinforcements",
           report_intelligence),
    REPORT("operations", "the attacks that your fresh units could make", report_operations),
    REPORT("supply", "units that are cut off, and the state of your guns", report_supply),
    NULL,
};
