/* scenarios.c: each scenario's forces and terms against the rulebook's lists, and rulings M39-M57
 * as far as they are about data. A sum such as 22 + 34 is what is printed plus what a ruling adds.
 */
#include "tests/unit/games/operation-michael/atlas.h"

#include <string.h>

enum troops {
    G_DIVISIONS,
    G_REGIMENTS,
    G_HQS,
    G_GUNS,
    BLOCKS_OF_4,
    BLOCKS_OF_3,
    B_BRIGADES,
    B_CAVALRY,
    B_TANKS,
    B_HQS,
    B_GUNS,
    F_DIVISIONS,
    F_REGIMENTS,
    F_HQS,
    AMERICANS,
    TROOPS
};

struct tally {
    int at_start;
    int flipped; /* of those: reduced or Depleted */
    int arriving;
};

static const struct census {
    const char *scenario;
    int first_turn, last_turn;
    struct tally tallies[TROOPS];
} censuses[] = {
    { "campaign",
      1,
      16,
      { [G_DIVISIONS] = { 72 },
        [G_REGIMENTS] = { 0 + 6 },
        [G_HQS] = { 15 },
        [G_GUNS] = { 29 },
        [BLOCKS_OF_4] = { 20 },
        [BLOCKS_OF_3] = { 20 },
        [B_BRIGADES] = { 93, 0, 24 },
        [B_CAVALRY] = { 9 },
        [B_TANKS] = { 7 },
        [B_HQS] = { 9 },
        [B_GUNS] = { 0 + 16 },
        [F_DIVISIONS] = { 0, 0, 13 + 8 },
        [F_REGIMENTS] = { 3 },
        [F_HQS] = { 0, 0, 4 },
        [AMERICANS] = { 2 } } },
    { "butlers-defense",
      1,
      4,
      { [G_DIVISIONS] = { 8 },
        [G_HQS] = { 2 },
        [G_GUNS] = { 5 },
        [BLOCKS_OF_4] = { 4 },
        [BLOCKS_OF_3] = { 5 },
        [B_BRIGADES] = { 6, 0, 3 },
        [B_CAVALRY] = { 3 },
        [B_HQS] = { 1 },
        [B_GUNS] = { 2 },
        [F_REGIMENTS] = { 0, 0, 3 } } },
    { "fifth-army",
      1,
      6,
      { [G_DIVISIONS] = { 43 },
        [G_REGIMENTS] = { 6 },
        [G_HQS] = { 8 },
        [G_GUNS] = { 16 },
        [BLOCKS_OF_4] = { 12 },
        [BLOCKS_OF_3] = { 12 },
        [B_BRIGADES] = { 45, 0, 3 },
        [B_CAVALRY] = { 9 },
        [B_TANKS] = { 7 },
        [B_HQS] = { 5 },
        [B_GUNS] = { 8 },
        [F_DIVISIONS] = { 0, 0, 12 },
        [F_REGIMENTS] = { 3 },
        [F_HQS] = { 0, 0, 4 } } },
    { "flesquieres",
      1,
      4,
      { [G_DIVISIONS] = { 14 },
        [G_HQS] = { 4 },
        [G_GUNS] = { 13 },
        [BLOCKS_OF_4] = { 8 },
        [BLOCKS_OF_3] = { 7 },
        [B_BRIGADES] = { 24, 0, 3 },
        [B_TANKS] = { 3 },
        [B_HQS] = { 3 },
        [B_GUNS] = { 6 } } },
    { "french-flank",
      6,
      10,
      { [G_DIVISIONS] = { 17, 5 },
        [G_HQS] = { 4 },
        [G_GUNS] = { 16 },
        [BLOCKS_OF_4] = { 7 },
        [BLOCKS_OF_3] = { 8 },
        [B_BRIGADES] = { 15, 15 },
        [B_CAVALRY] = { 6, 5 },
        [B_HQS] = { 4 },
        [B_GUNS] = { 4 },
        [F_DIVISIONS] = { 9, 0, 7 },
        [F_HQS] = { 4 } } },
    { "amiens",
      12,
      16,
      { [G_DIVISIONS] = { 22 + 40, 5 + 3 },
        [G_HQS] = { 7 + 7, 7 + 7 },
        [G_GUNS] = { 6 + 8 },
        [BLOCKS_OF_4] = { 4 },
        [BLOCKS_OF_3] = { 5 },
        [B_BRIGADES] = { 23 + 18, 8 + 9 },
        [B_TANKS] = { 0 + 3 },
        [B_HQS] = { 2 + 4, 2 + 4 },
        [B_GUNS] = { 5 + 4 },
        [F_DIVISIONS] = { 21, 3 },
        [F_REGIMENTS] = { 3 },
        [F_HQS] = { 4, 3 },
        [AMERICANS] = { 0 + 2 } } },
    { "hindenburg-line",
      1,
      6,
      { [G_DIVISIONS] = { 20, 11 },
        [G_HQS] = { 4 },
        [G_GUNS] = { 6 },
        [BLOCKS_OF_4] = { 4 },
        [BLOCKS_OF_3] = { 4 },
        [B_BRIGADES] = { 29 + 1 },
        [B_TANKS] = { 5 },
        [B_HQS] = { 2 + 1 },
        [B_GUNS] = { 4 + 2 } } },
};

static enum troops troops_of(const struct counter *counter)
{
    static const enum troops by_kind[NATIONS][KINDS] = {
        [GERMANY] = { [INFANTRY] = G_REGIMENTS,
                      [STURMBLOCK] = BLOCKS_OF_3,
                      [ARTILLERY] = G_GUNS,
                      [HEADQUARTERS] = G_HQS },
        [BRITAIN] = { [INFANTRY] = B_BRIGADES,
                      [CAVALRY] = B_CAVALRY,
                      [TANK] = B_TANKS,
                      [ARTILLERY] = B_GUNS,
                      [HEADQUARTERS] = B_HQS },
        [FRANCE] = { [INFANTRY] = F_REGIMENTS, [HEADQUARTERS] = F_HQS },
        [AMERICA] = { [ENGINEER] = AMERICANS },
    };
    if (counter->stacking == DIVISION_STACKING)
        return counter->nation == GERMANY ? G_DIVISIONS : F_DIVISIONS;
    if (counter->kind == STURMBLOCK && counter->faces[FRONT].attack == 4)
        return BLOCKS_OF_4;
    return by_kind[counter->nation][counter->kind];
}

static void assert_census(const char *scenario, const struct census *census)
{
    const struct world *world = om_atlas_open(scenario);
    struct tally tallies[TROOPS] = { 0 };
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        const struct counter *counter = &world->counters[unit];
        struct tally *tally = &tallies[troops_of(counter)];
        tally->arriving += counter->start.kind == START_ARRIVES;
        tally->at_start += counter->start.kind != START_ARRIVES;
        tally->flipped += counter->start.face == BACK;
    }
    for (enum troops troops = 0; troops < TROOPS; troops++)
        ck_assert_msg(memcmp(&tallies[troops], &census->tallies[troops], sizeof *tallies) == 0,
                      "%s, troops %d: %d at start, %d flipped, %d arriving", scenario, troops,
                      tallies[troops].at_start, tallies[troops].flipped, tallies[troops].arriving);
    ck_assert_int_eq(world->first_turn, census->first_turn);
    ck_assert_int_eq(world->last_turn, census->last_turn);
    EXPECT(om_atlas_advice(), ""); /* map constraints 3 and 5-9, and option 4.3 */
}

TEST(rules_6_1_to_7_6_each_scenario_has_the_listed_forces_and_draws_no_warning)
{
    for (size_t i = 0; i < COUNT(censuses); i++)
        assert_census(censuses[i].scenario, &censuses[i]);
    assert_census("british-prepare", censuses);
    assert_census("french-rescue", censuses);
    assert_census("germans-sustain", censuses);
}

/* How many of a side's guns are 3-4-3, 5-5-2, 6-7-1 and 10-9-1. */
static struct reading german_guns(const struct world *world)
{
    static const char *const faces[] = { "3-4-3", "5-5-2", "6-7-1", "10-9-1" };
    struct reading reading = { "" };
    for (size_t i = 0; i < COUNT(faces); i++) {
        int count = 0;
        for (piece_id unit = 0; unit < world->first_block; unit++)
            count += troops_of(&world->counters[unit]) == G_GUNS &&
                     strcmp(world->counters[unit].faces[FRONT].text, faces[i]) == 0;
        text_append(reading.text, sizeof reading.text, "%s%d", i ? " " : "", count);
    }
    return reading;
}

TEST(rules_6_1_to_7_6_the_german_guns_are_those_listed)
{
    EXPECT(german_guns(om_atlas_open("campaign")), "7 9 7 6");
    EXPECT(german_guns(om_atlas_open("butlers-defense")), "2 1 2 0");
    EXPECT(german_guns(om_atlas_open("fifth-army")), "4 5 4 3");
    EXPECT(german_guns(om_atlas_open("flesquieres")), "4 5 2 2");
    EXPECT(german_guns(om_atlas_open("french-flank")), "3 3 6 4");
    EXPECT(german_guns(om_atlas_open("amiens")), "5 5 4 0");
    EXPECT(german_guns(om_atlas_open("hindenburg-line")), "2 3 1 0");
}

static bool is_held_or_watched(const struct world *world, place_id place)
{
    for (piece_id unit = 0; unit < world->first_block; unit++) {
        const struct counter *counter = &world->counters[unit];
        if (counter->start.kind == START_FREE && counter->side == ALLIED &&
            counter->faces[FRONT].attack && distance_between(world, place, counter->start.hex) <= 1)
            return true;
    }
    return false;
}

TEST(option_4_3_the_default_set_up_keeps_it_with_an_unbroken_line_near_its_hqs)
{
    static const char *const scenarios[] = { "campaign", "butlers-defense", "fifth-army",
                                             "flesquieres" };
    for (size_t i = 0; i < COUNT(scenarios); i++) {
        const struct world *world = om_atlas_amend(scenarios[i], "'one-forward': true", "");
        ck_assert(world->one_brigade_forward && world->has_free_set_up);
        for (place_id place = 0; place < HEXES; place++)
            if (world->ground[place].forward_zone && world->ground[place].in_play)
                ck_assert_msg(is_held_or_watched(world, place), "%s", place_name(world, place));
        for (piece_id unit = 0; unit < world->first_block; unit++) {
            const struct counter *counter = &world->counters[unit];
            if (counter->start.kind == START_FREE && counter->parent != NO_PIECE &&
                !world->zones[counter->start.zone].is_circle)
                ck_assert_int_le(distance_between(world, counter->start.hex,
                                                  world->counters[counter->parent].start.hex),
                                 5);
        }
    }
}

/* Each item of the list is a unit and then its parent, or "-". */
static void assert_parents(const struct world *world, const char *list)
{
    char unit[LIST_ITEM_SIZE];
    char expected[LIST_ITEM_SIZE];
    while (list_next(&list, ' ', unit) && list_next(&list, ';', expected)) {
        piece_id parent = om_atlas_counter(unit)->parent;
        ck_assert_msg(strcmp(parent == NO_PIECE ? "-" : unit_name(world, parent), expected) == 0,
                      "the parent of %s is not %s", unit, expected);
    }
}

TEST(ruling_m39_parents_follow_the_corps_lines)
{
    assert_parents(om_atlas_open("campaign"),
                   "g187 ghq1bavr; g1gd ghq9; g13ldw ghqgayl; g5 ghq3; 41/14 bhq3; 1/Gd bhq17;"
                   "119/40 bhq6; 7/25 bhq4; 116/39 bhq7; 149/50 bhq19; 59/20 bhq18; c5-2 bhqcav;"
                   "b5-2 bhq5; 9/1 bhqcav; 22/11 fhq11; 16/10 fhq10; 70/12 fhq12; 36/18 fhq18;"
                   "f56 -; 1/161 -; 122/41 -; 1/2Can -; 1/NZ -; g243 -; tank-a -; ba3f -; s1 -");
    assert_parents(om_atlas_open("butlers-defense"), "c3-2 -; 173/58 bhq3");
}

TEST(options_4_1_and_4_2_are_switched_for_each_side)
{
    const struct world *world =
        om_atlas_amend("butlers-defense", "'parent-hqs': 'allied', 'field-guns': 'german'", "");
    ck_assert(world->parent_hqs[ALLIED] && !world->parent_hqs[GERMAN]);
    ck_assert(world->field_guns_defend[GERMAN] && !world->field_guns_defend[ALLIED]);
    ck_assert(om_atlas_counter("ba3f")->is_field_gun && !om_atlas_counter("ba3h")->is_field_gun);
    world = om_atlas_amend("butlers-defense", "'parent-hqs': 'both'", "");
    ck_assert(world->parent_hqs[ALLIED] && world->parent_hqs[GERMAN]);
    ck_assert(!world->field_guns_defend[GERMAN] && !world->one_brigade_forward);
}

static void assert_victory(const struct world *world, side_id scorer, int to_win, int to_draw,
                           side_id first_owner)
{
    ck_assert_int_eq(world->victory.scorer, scorer);
    ck_assert_int_eq(world->victory.to_win, to_win);
    ck_assert_int_eq(world->victory.to_draw, to_draw);
    for (int i = 0; i < world->victory.hex_count; i++)
        ck_assert_int_eq(world->ground[world->victory.hexes[i]].home, first_owner);
}

/* For each turn: German and Allied gas, then German, British and French replacements. */
static struct reading allowances(const struct world *world)
{
    struct reading reading = { "" };
    for (int turn = world->first_turn; turn <= world->last_turn; turn++) {
        const struct turn_values *values = &world->track[turn];
        text_append(reading.text, sizeof reading.text, "%s%d%d/%d%d%d", *reading.text ? " " : "",
                    values->gas[GERMAN], values->gas[ALLIED], values->replacements[GERMANY],
                    values->replacements[BRITAIN], values->replacements[FRANCE]);
    }
    return reading;
}

TEST(ruling_m43_the_campaign_gains_the_british_guns_and_six_german_regiments)
{
    const struct world *world = om_atlas_open("campaign");
    int factors = 0;
    for (piece_id unit = 0; unit < world->first_block; unit++)
        if (side_of(world, unit) == ALLIED)
            factors += world->counters[unit].faces[FRONT].barrage;
    ck_assert_int_eq(factors, 74);
    ck_assert_int_eq(om_atlas_counter("ba19h")->start.zone, om_atlas_counter("bhq19")->start.zone);
    ck_assert_str_eq(world->zones[om_atlas_counter("ga1")->start.zone].name, "the 17th Army area");
    EXPECT(om_atlas_starters("53.10"), "g1-1");
    EXPECT(om_atlas_starters("57.02"), "g3-2");
    ck_assert(om_atlas_has("1/2Can") && om_atlas_has("2/2Can") && !om_atlas_has("1/1Can"));
}

TEST(ruling_m44_the_campaigns_entry_hexes_and_victory)
{
    const struct world *world = om_atlas_open("campaign");
    EXPECT(om_atlas_arrivals(3, "1.26"), "b1-8 b2-8 b3-8");
    EXPECT(om_atlas_arrivals(5, "02.00"), "b1-62 b2-62 b3-62 b1-nz b2-nz b3-nz");
    EXPECT(om_atlas_arrivals(6, "02.00"), "b1-12 b2-12 b3-12");
    EXPECT(om_atlas_arrivals(3, "50.00"), "fhq11 f1gren f1");
    EXPECT(om_atlas_arrivals(5, "40.00"), "f22 f125");
    EXPECT(om_atlas_arrivals(13, "12.00"), "f2gren f39");
    ck_assert(!(om_atlas_ground("02.00")->edges & world->supply_edges[BRITAIN]));
    assert_victory(world, GERMAN, 12, 11, ALLIED);
    int points = 0;
    for (int i = 0; i < world->victory.hex_count; i++)
        points += world->ground[world->victory.hexes[i]].points;
    ck_assert_int_eq(points, 12 + 3 + 2);
    ck_assert_int_eq(om_atlas_ground("09.10")->points, 3);
    ck_assert(world->is_campaign && !world->ecm_count &&
              !om_atlas_counter("c3-2")->faces->exploits);
}

TEST(ruling_m45_the_british_prepare_speeds_only_brigades)
{
    const struct world *world = om_atlas_open("british-prepare");
    ck_assert_str_eq(om_atlas_counter("41/14")->faces[FRONT].text, "3-3-6");
    ck_assert_int_eq(om_atlas_counter("1/NZ")->faces[BACK].allowance, 6);
    ck_assert_int_eq(om_atlas_counter("c3-2")->faces[FRONT].allowance, 6);
    ck_assert(om_atlas_counter("c3-2")->faces[BACK].exploits &&
              !om_atlas_counter("41/14")->faces->exploits);
    ck_assert_int_eq(om_atlas_counter("tank-a")->faces[FRONT].allowance, 5);
    ck_assert_int_eq(om_atlas_counter("bhq3")->faces[FRONT].allowance, 4);
    ck_assert_int_eq(om_atlas_counter("ba3f")->faces[FRONT].allowance, 3);
    ck_assert_int_eq(om_atlas_counter("f56")->faces[FRONT].allowance, 5);
    ck_assert_int_eq(om_atlas_counter("us-eng")->faces[FRONT].allowance, 5);
    ck_assert_int_eq(world->ecm_count, 12);
    CONTAINS(allowances(world), "142/000 82/210 62/210");
}

TEST(ruling_m45_the_variants_combine_but_leave_the_battles_alone)
{
    static const char all[] =
        "'british-prepare': true, 'french-rescue': true, 'germans-sustain': true";
    CONTAINS(allowances(om_atlas_open("germans-sustain")), "140/100 80/310");
    EXPECT(om_atlas_arrivals(3, "50.00"), "fhq11 f1gren f1");
    CONTAINS(allowances(om_atlas_open("french-rescue")), "140/000 80/210");
    EXPECT(om_atlas_arrivals(1, "50.00"), "fhq11 f1gren f1");
    EXPECT(om_atlas_arrivals(3, "01.26"), "b1-8 b2-8 b3-8");
    CONTAINS(allowances(om_atlas_amend("campaign", all, "")), "142/100 82/310");
    EXPECT(om_atlas_arrivals(11, "12.00"), "f2gren f39");
    EXPECT(allowances(om_atlas_amend("butlers-defense", all, "")), "10/000 10/000 10/000 10/000");
    EXPECT(om_atlas_arrivals(3, "41.09"), "f3-161");
}

TEST(ruling_m46_butlers_defense)
{
    const struct world *world = om_atlas_open("butlers-defense");
    ck_assert_int_eq(om_atlas_counter("53/18")->start.zone, om_atlas_counter("ba3h")->start.zone);
    EXPECT(om_atlas_arrivals(1, "41.09"), "f1-161");
    EXPECT(om_atlas_arrivals(2, "40.13"), "b174-58");
    EXPECT(om_atlas_objectives(), "43.12");
    assert_victory(world, GERMAN, 1, 1, ALLIED);
    ck_assert(!world->is_campaign);
}

TEST(rulings_m48_and_m49_the_fifth_army)
{
    const struct world *world = om_atlas_open("fifth-army");
    const struct zone *tanks = &world->zones[om_atlas_counter("tank-a")->start.zone];
    ck_assert_int_eq(tanks->hex_count, 2);
    ck_assert(zone_has(tanks, om_atlas_hex("30.28")) && zone_has(tanks, om_atlas_hex("31.29")));
    EXPECT(om_atlas_arrivals(6, "17.22"), "b1-8 b2-8 b3-8");
    EXPECT(om_atlas_arrivals(5, "40.00"), "f22 f125");
    EXPECT(allowances(world), "80/000 80/000 60/000 40/000 40/000 30/000");
    EXPECT(om_atlas_objectives(), "19.20 24.18 31.08 41.05");
    assert_victory(world, GERMAN, 4, 1, ALLIED);
}

TEST(ruling_m50_flesquieres)
{
    const struct world *world = om_atlas_open("flesquieres");
    EXPECT(om_atlas_arrivals(1, "31.25"), "b116-39");
    EXPECT(om_atlas_arrivals(3, "31.25"), "b118-39");
    EXPECT(allowances(world), "60/000 60/000 60/000 20/000");
    ck_assert(om_atlas_has("SA/9") && om_atlas_has("ba7h") && !om_atlas_has("47/16"));
    ck_assert_int_eq(world->victory.hex_count, 17);
    ck_assert(om_atlas_ground("31.31")->points && !om_atlas_ground("31.32")->points);
    assert_victory(world, GERMAN, 5, 5, ALLIED);
}

TEST(ruling_m51_the_french_flank)
{
    const struct world *world = om_atlas_open("french-flank");
    EXPECT(om_atlas_starters("28.11"), "b73-24(r) bhq19");
    EXPECT(om_atlas_starters("29.10"), "b72-24(r) ba18f");
    EXPECT(om_atlas_starters("30.11"), "g45res");
    EXPECT(om_atlas_starters("43.10"), "ga27 ga15 ga17");
    EXPECT(om_atlas_starters("46.09"), "ga16 ga6 ga18");
    EXPECT(om_atlas_arrivals(9, "23.01"), "f70 f16 f169");
    EXPECT(allowances(world), "20/110 20/110 20/110 20/110 20/110");
    EXPECT(om_atlas_objectives(), "24.02 31.01 35.04");
    assert_victory(world, ALLIED, 2, 2, ALLIED);
    ck_assert(!world->has_free_set_up);
}

TEST(rulings_m52_to_m54_amiens)
{
    const struct world *world = om_atlas_open("amiens");
    EXPECT(om_atlas_starters("18.26"), "g20(r)");
    EXPECT(om_atlas_starters("16.32"), "ba17f b3-2can(r)");
    EXPECT(om_atlas_starters("16.26"), "ba4h");
    ck_assert(om_atlas_has("ba6f") && !om_atlas_has("bhq6"));
    EXPECT(allowances(world), "20/131 20/131 20/131 20/131 20/131");
    ck_assert_int_eq(world->track[15].hq_number[GERMANY], 6);
    EXPECT(om_atlas_objectives(), "09.10");
    assert_victory(world, GERMAN, 1, 1, ALLIED);

    EXPECT(om_atlas_starters("19.17"), "g50res");
    EXPECT(om_atlas_starters("21.14"), "g17");
    EXPECT(om_atlas_starters("47.08"), "g34(r)");
    EXPECT(om_atlas_starters("54.07"), "ghqgayl(r)");
    EXPECT(om_atlas_starters("19.09"), "b55-18(r)");
    EXPECT(om_atlas_starters("15.10"), "bhqcav(r)");
    EXPECT(om_atlas_starters("14.11"), "tank-a tank-b tank-c");
    EXPECT(om_atlas_starters("09.10"), "us-rr");
}

TEST(rulings_m55_to_m57_the_hindenburg_line)
{
    const struct world *world = om_atlas_open("hindenburg-line");
    EXPECT(om_atlas_starters("20.23"), "g51res ga5");
    EXPECT(om_atlas_starters("20.24"), "ga4");
    EXPECT(om_atlas_starters("18.21"), "b52-17");
    EXPECT(om_atlas_starters("19.30"), "g5bavr");
    ck_assert_str_eq(om_atlas_counter("ba6f")->faces[FRONT].text, "3-4-3");
    ck_assert_str_eq(om_atlas_counter("ba4h")->faces[FRONT].text, "5-7-1");

    EXPECT(om_atlas_starters("17.19"), "b188-63");
    EXPECT(om_atlas_starters("16.20"), "bhq5 ba5h ba5f");

    EXPECT(om_atlas_objectives(),
           "19.20 20.31 21.30 21.31 22.29 22.30 22.31 23.28 23.30 23.31 24.29 24.30 24.31");
    assert_victory(world, ALLIED, 8, 8, GERMAN);
    ck_assert_int_eq(om_atlas_ground("22.30")->defence[GERMAN], 3);
    ck_assert_int_eq(om_atlas_ground("22.30")->defence[ALLIED], 2);
    EXPECT(allowances(world), "11/110 11/110 11/110 11/110 11/110 11/110");
    ck_assert_int_eq(world->track[1].hq_number[GERMANY], 4);
    ck_assert_int_eq(world->track[1].hq_number[BRITAIN], 4);
    ck_assert_int_eq(world->ecm_count, 0);
    ck_assert_int_eq(om_atlas_counter("1/NZ")->faces[FRONT].allowance, 5);
}

TEST(formations_are_armies_and_corps)
{
    om_atlas_open("butlers-defense");
    EXPECT(om_atlas_board("formations.id"),
           "commander commander 18army 4res gayl 5army 3corps cavalry french");
    CONTAINS(om_atlas_board("formations.pieces"), "ghqgayl g47res g13ldw g211 g223 bhq3");
}
