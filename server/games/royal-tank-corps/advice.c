/* advice.c: what in edited data can be played, but is probably not what its author meant. */
#include "games/royal-tank-corps/rules.h"

static void advise_on_side(const struct world *world, side_id side, json_t *warnings)
{
    bool has_source = false;
    bool has_entry = false;
    RTC_EACH_AREA (world, area) {
        has_source |= world->areas[area].supplies == side;
        has_entry |= world->areas[area].entry == side;
    }
    if (!has_source)
        json_array_append_new(warnings,
                              json_sprintf("map.json: %s has no source of supply, so none of its "
                                           "units will recover (11.2)",
                                           army_name(world, side)));
    if (!has_entry)
        json_array_append_new(warnings, json_sprintf("map.json: %s has no entry area, so no "
                                                     "reinforcement will arrive (6.1)",
                                                     army_name(world, side)));
}

static void advise_on_label(const struct world *world, piece_id unit, json_t *warnings)
{
    const struct names *names = &world->setting->names[DOMAIN_PIECE];
    const char *label = world->counters[unit].label;
    for (size_t nth = 0; names_meaning(names, label, nth) != NO_NAME; nth++)
        if (names_meaning(names, label, nth) == unit)
            return;
    json_array_append_new(warnings, json_sprintf("counters.json: the label '%s' of %s could mean "
                                                 "something else, so orders must use its id",
                                                 label, unit_id(world, unit)));
}

void rtc_advise(const struct setting *setting, json_t *warnings)
{
    const struct world *world = setting->data;
    int victory_areas = 0;
    RTC_EACH_AREA (world, area) {
        victory_areas += world->areas[area].victory;
        if (world->distance[0][area] == FAR)
            json_array_append_new(warnings, json_sprintf("map.json: no path joins areas %s and %s",
                                                         area_id(world, 0), area_id(world, area)));
    }
    if (victory_areas % 2 == 0)
        json_array_append_new(warnings,
                              json_sprintf("map.json: with %d victory areas a match can be drawn, "
                                           "which 3.22 rules out",
                                           victory_areas));
    for (side_id side = 0; side < SIDE_COUNT; side++)
        advise_on_side(world, side, warnings);
    RTC_EACH_UNIT (world, unit)
        advise_on_label(world, unit, warnings);
}
