/* charts.c: the board's charts: the scenario card, the counters, and the reference tables. */
#include "games/red-poppies/loaders.h"

#include "common/text.h"
#include "engine/board.h"
#include "engine/sheet.h"

static const char from_rulebook[] = "The figures are the rulebook's.";

static void append_turns(char text[MESSAGE_SIZE], const bool turns[RP_MAX_TURNS + 1])
{
    for (int turn = 1; turn <= RP_MAX_TURNS; turn++) {
        bool opens = !turns[turn - 1];
        bool closes = turn == RP_MAX_TURNS || !turns[turn + 1];
        if (turns[turn] && (opens || closes))
            text_append(text, MESSAGE_SIZE, "%s%d", !opens ? "-" : *text ? ", " : "", turn);
    }
}

static void weather_row(json_t *chart, const char *title, const bool turns[RP_MAX_TURNS + 1])
{
    char text[MESSAGE_SIZE] = "";
    append_turns(text, turns);
    if (*text)
        sheet_row(chart, "%s\tTurns %s", title, text);
}

static void army_rows(json_t *chart, const struct rp_army *army)
{
    char hexes[MESSAGE_SIZE] = "";
    if (army->infiltrates)
        sheet_row(chart, "Infiltration\t%s", army->title);
    rp_append_hexes(hexes, sizeof hexes, army->bombarded);
    if (army->bombardment)
        sheet_row(chart, "Bombardment\t%s: %s, on %s", army->title,
                  army->bombardment == RP_PARALYZING ? "paralyzing" : "pulverizing", hexes);
    for (int turn = 1; turn <= RP_MAX_TURNS; turn++) {
        *hexes = '\0';
        rp_append_hexes(hexes, sizeof hexes, army->barrage[turn]);
        if (*hexes)
            sheet_row(chart, "Barrage, turn %d\t%s: on %s", turn, army->title, hexes);
    }
}

static void scenario_chart(const struct setting *setting, json_t *board)
{
    const struct rp_world *world = rp_world(setting);
    const struct rp_victory *victory = &world->victory;
    json_t *chart =
        board_chart(board, "scenario", "Scenario card", rp_provenance(setting), "Item\tTerms");
    sheet_row(chart, "Date\t%d-%02d-%02d", world->date / 10000, world->date / 100 % 100,
              world->date % 100);
    sheet_row(chart, "Turns\t%d", world->turns);
    weather_row(chart, "Darkness", world->darkness);
    weather_row(chart, "Precipitation", world->precipitation);
    sheet_row(chart, "Defender\t%s: set up first, and win unless the attacker does",
              world->armies[other_side(victory->attacker)].title);
    sheet_row(chart, "Attacker\t%s: must %s", world->armies[victory->attacker].title,
              victory->text);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        army_rows(chart, &world->armies[side]);
}

static void write_arrival(char text[MESSAGE_SIZE], const struct rp_detachment *detachment)
{
    if (detachment->arrival == RP_SETS_UP)
        text_format(text, MESSAGE_SIZE, "Sets up in ");
    else if (detachment->arrival == RP_ENTERS)
        text_format(text, MESSAGE_SIZE, "From turn %d, enters from the %s at ", detachment->turn,
                    rp_edge_names[detachment->edge]);
    else
        text_format(text, MESSAGE_SIZE, "From turn %d, is placed in ", detachment->turn);
    rp_append_hexes(text, MESSAGE_SIZE, detachment->hexes);
}

static void forces_chart(const struct setting *setting, json_t *board)
{
    const struct rp_world *world = rp_world(setting);
    json_t *chart = board_chart(board, "forces", "Order of battle", rp_provenance(setting),
                                "Unit\tNation\tClass\tArrival");
    for (piece_id piece = 0; piece < world->unit_count; piece++) {
        const struct rp_unit *unit = &world->units[piece];
        char arrival[MESSAGE_SIZE];
        write_arrival(arrival, unit->detachment);
        if (unit->detachment->faces_fixed)
            text_append(arrival, sizeof arrival, ", %s", rp_face_names[unit->face]);
        sheet_row(chart, "%s\t%s\t%s\t%s", name_of(setting, DOMAIN_PIECE, piece), unit->nation,
                  unit->class->title, arrival);
    }
}

static void batteries_chart(const struct setting *setting, json_t *board)
{
    const struct rp_world *world = rp_world(setting);
    json_t *chart = board_chart(board, "batteries", "Off-map artillery", rp_provenance(setting),
                                "Battery\tSide\tFirepower\tMode\tFires\tFrom turn\tPreregistered");
    for (int i = 0; i < world->battery_count; i++) {
        const struct rp_battery *battery = &world->batteries[i];
        char fires[MESSAGE_SIZE] = "";
        for (int each = 0; each < RP_AMMUNITIONS; each++)
            if (battery->fires[each])
                text_append(fires, sizeof fires, "%s%s", *fires ? ", " : "",
                            rp_ammunition_names[each]);
        sheet_row(chart, "%s\t%s\t+%d%s\t%s\t%s\t%d\t%s", name_of(setting, DOMAIN_ITEM, i),
                  world->armies[battery->side].title, battery->firepower,
                  battery->howitzer ? " howitzer" : "", rp_mode_names[battery->mode], fires,
                  battery->turn, battery->preregistered == NOWHERE ? "no" : "one secret hex");
    }
}

static void counters_chart(const struct setting *setting, json_t *board)
{
    const struct rp_world *world = rp_world(setting);
    struct datum provenance = datum_key(datum_file(setting, "counters", NULL), "provenance");
    json_t *chart = board_chart(board, "counters", "Counters", json_string_value(provenance.json),
                                "Class\tLabel\tFormed\tDispersed\tMelee\tAgainst AFV");
    for (int i = 0; i < world->class_count; i++) {
        const struct rp_class *class = &world->classes[i];
        char faces[MESSAGE_SIZE] = "";
        for (enum rp_face face = 0; face < RP_FACES; face++)
            text_append(faces, sizeof faces, "\t%s", class->faces[face].text);
        sheet_row(chart, "%s\t%s%s\t+%d\t+%d", class->title, class->label, faces, class->melee,
                  class->melee_against_afv);
    }
    sheet_note(chart, "A face reads firepower / anti-tank / range / movement / cohesion. A dash "
                      "forbids that kind of fire.");
}

static void modes_chart(const struct rp_map *map, json_t *board)
{
    json_t *chart = board_chart(board, "modes", "Modes of transmission (7.2)", from_rulebook,
                                "Mode\tSignal\tDelay\tSignal after bombardment\tDelay after it");
    for (enum rp_mode mode = 0; mode < RP_MODES; mode++)
        sheet_row(chart, "%s\t%d\t%d\t%d\t%d", rp_mode_names[mode],
                  rp_signal_number(map, mode, false), rp_relay_delay(mode, false),
                  rp_signal_number(map, mode, true), rp_relay_delay(mode, true));
    sheet_note(chart, "Two dice must not exceed the signal number. A telephone's is 9 on a map "
                      "with a trench, and otherwise 7 (P34).");
}

static json_t *fill(json_t *chart, const char *const *rows)
{
    for (; *rows; rows++)
        sheet_row(chart, "%s", *rows);
    return chart;
}

static void fire_chart(json_t *board)
{
    static const char *const rows[] = {
        "Deployment\tThe target is formed\t+1",
        "Movement\tIt is moving, under area fire or an FFE\t+1",
        "Movement\tIt is moving, under anti-tank fire\t-1",
        "Range\tEach two full hexes; never for an FFE\t-1",
        "Range\tThe firer is in its hex\t+1",
        "Terrain\tIt is IN a trench\t-3",
        "Terrain\tIt is IN a trench, under a mortar or howitzer\t-2",
        "Terrain\tA bridge, building, crater, hill or woods in its hex\t-1",
        "Terrain\tA scrape or a friendly AFV there; not under anti-tank fire\t-1",
        "Terrain\tThe line of sight is concealed\t-1",
        "Hallowed ground\tIt is in or beside its side's marker\t-1",
        NULL,
    };
    json_t *chart = fill(board_chart(board, "fire", "Cohesion checks under fire (P19)",
                                     from_rulebook, "Category\tWhen\tModifier"),
                         rows);
    sheet_note(chart, "Add two dice, the firepower or anti-tank value, and the target's best "
                      "modifier of each category.");
    sheet_note(chart, "Above its cohesion the target is dispersed and spent (2.22); at 11 or more "
                      "it is destroyed (2.23).");
}

static void terrain_chart(json_t *board)
{
    static const char *const rows[] = {
        "Building\tBlocks\t-1\t",
        "Woods\tBlocks\t-1\tLost check in interior woods",
        "Hill\tBlocks\t-1\t",
        "Summit\tBlocks; from or to it, no other terrain does\t-1\t",
        "Grain\tConceals\t\t",
        "Crater\t\t-1\t",
        "Trench\t\t-3 if IN\t1 point to go IN; cavalry and AFVs check for bog",
        "Road\t\t\tOne more hex if wholly by road; no lost or bog check",
        "Stream\t\t\tCrossing spends the unit",
        "Bridge\tBlocks\t-1\tAs a road",
        "Wire\t\t\tCrossing disperses and spends all but tanks, which breach it",
        NULL,
    };
    json_t *chart = fill(board_chart(board, "terrain", "Terrain (8.0)", from_rulebook,
                                     "Terrain\tSight\tCover\tMovement"),
                         rows);
    sheet_note(chart, "Any hex costs 1 movement point to enter, and so does starting a melee.");
    sheet_note(chart, "It is the shape that blocks or conceals, not its hex (P15). A second hex "
                      "of concealment blocks (P17).");
}

void rp_describe_charts(const struct setting *setting, json_t *board)
{
    scenario_chart(setting, board);
    forces_chart(setting, board);
    if (rp_world(setting)->battery_count)
        batteries_chart(setting, board);
    counters_chart(setting, board);
    fire_chart(board);
    terrain_chart(board);
    modes_chart(&rp_world(setting)->map, board);
}
