/* calendar.c: reads the turn track from charts.json, and the scenario's length and goal. */
#include "games/royal-tank-corps/world.h"

#include "common/dice.h"

static bool read_day(struct datum row, struct day *day)
{
    return datum_has_only(row, "date british german fatigue") &&
           datum_text(datum_key(row, "date"), &day->date) &&
           datum_number(datum_key(row, "british"), 0, DIE_FACES, &day->resupply[BRITISH]) &&
           datum_number(datum_key(row, "german"), 0, DIE_FACES, &day->resupply[GERMAN]) &&
           datum_number(datum_key(row, "fatigue"), 0, MAX_TURNS, &day->tires);
}

bool rtc_load_calendar(struct world *world, struct verdict *why)
{
    struct datum file = datum_file(world->setting, "charts", why);
    struct datum turns = datum_key(file, "turns");
    struct datum scenario = datum_scenario(world->setting, why);
    struct datum need = datum_key(scenario, "british_need");
    if (!datum_has_only(file, "provenance about turns") ||
        !datum_text(datum_key(file, "provenance"), &world->track_provenance) ||
        !datum_is_list(turns, 1, MAX_TURNS))
        return false;
    for (size_t i = 0; i < datum_count(turns); i++)
        if (!read_day(datum_item(turns, i), &world->days[i + 1]))
            return false;
    return datum_has_only(scenario, "title briefing turns british_need formations options") &&
           datum_number(datum_key(scenario, "turns"), 1, (int)datum_count(turns),
                        &world->last_turn) &&
           (!datum_is_given(need) ||
            datum_number(need, 1, world->area_count, &world->british_need));
}
