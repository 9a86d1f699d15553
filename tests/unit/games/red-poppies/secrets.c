/* secrets.c: twin matches that differ only in a secret must give the other side, and the public,
 * the same steps with the same bytes (P29, P30, P47). */
#include "tests/unit/games/red-poppies/fixture.h"

#include "engine/fields.h"
#include "tests/unit/support/json.h"

#include <stdlib.h>
#include <string.h>

#define GUNS "ci1 regular E07; am1 mg E03 dispersed; ai1 regular D03"
#define FLARE                                                                                  \
    "central {'batteries': {'ca1': {'firepower': 3, 'mode': 'flare', 'preregistered': 'E05'}," \
    " 'ca2': {'firepower': 3, 'mode': 'aircraft', 'preregistered': 'E05'}}}; ci1 regular E10"

#define OFFICERS                                                                       \
    "; scenario {'formations': {'allied': {'left': {'title': 'L', 'pieces': ['ai1']}," \
    " 'right': {'title': 'R', 'pieces': ['am1']}}}}"

static struct sender sender_of(char letter)
{
    if (letter == 'l' || letter == 'r')
        return (struct sender){ ALLIED, letter == 'l' ? "allied-left" : "allied-right" };
    return (struct sender){ letter == 'a' ? ALLIED : CENTRAL };
}

/* Takes the step. */
static void overhear(json_t *heard, struct step *step, enum audience listener)
{
    const enum audience audiences[] = { listener, PUBLIC };
    for (size_t i = 0; i < COUNT(audiences); i++) {
        const struct diff *diff = &step->diffs[audiences[i]];
        if (diff->seq)
            json_array_append_new(
                heard, json_pack("[I,O,O]", (json_int_t)diff->seq, diff->patch, diff->events));
    }
    step_release(step);
}

/* Plays "a: ORDER; c: ORDER", where "l:" and "r:" are Allied officers. Returns a new ref: every
 * step that the listener and the public were sent, standing orders' too, and then all that the
 * listener can find out. */
static json_t *play(const char *script, enum audience listener)
{
    static const char *const reports[] = { "personnel", "intelligence", "operations", "supply" };
    struct table *table = drill_table();
    json_t *heard = json_array();
    struct step step;
    struct verdict why;
    DICE("1 2 1 2 1 2 1 2 1 2 1 2");
    for (char line[LIST_ITEM_SIZE]; list_next(&script, ';', line);) {
        ck_assert_msg(table_order_from(table, sender_of(*line), line + 2, &step, &why),
                      "'%s' is refused: %s", line, why.message);
        do
            overhear(heard, &step, listener);
        while (table_standing_step(table, &step));
    }
    void *known = table_known(table, listener);
    json_array_append_new(heard, state_save(table_setting(table), known));
    free(known);
    json_array_append_new(heard, table_options(table, (side_id)listener, ""));
    for (size_t i = 0; i < COUNT(reports); i++)
        json_array_append_new(heard, table_report(table, (side_id)listener, reports[i], &why));
    return heard;
}

/* The scripts must differ to the side that has the secret, or the comparison would prove nothing.
 */
static void assert_twins(const char *position, bool in_play, enum audience listener,
                         const char *one, const char *other)
{
    enum audience keeper = listener == ALLIED ? CENTRAL : ALLIED;
    json_t *heard[2][2];
    for (int twin = 0; twin < 2; twin++) {
        for (int by_keeper = 0; by_keeper < 2; by_keeper++) {
            rp_drill_given(__LINE__, position, in_play);
            if (strstr(position, "formations")) {
                SPEAK_AS(ALLIED, "left");
                SPEAK_AS(ALLIED, "right");
            }
            heard[twin][by_keeper] = play(twin ? other : one, by_keeper ? keeper : listener);
        }
    }
    assert_same_bytes(heard[0][0], heard[1][0], other);
    ck_assert(!json_equal(heard[0][1], heard[1][1]));
    for (int i = 0; i < 4; i++)
        json_decref(heard[i / 2][i % 2]);
}

TEST_ROUNDS(p29_the_rest_of_a_path_and_whether_it_ends_are_hidden, 4)
{
    static const char *const others[] = {
        "c: move ci1 E06; a: fire am1",
        "c: move ci1 E06 D05; a: fire am1",
        "c: move ci1 E06 pause; a: fire am1",
        "c: move ci1 E06 E05 E04 wary; a: fire am1",
    };
    assert_twins(GUNS, true, ALLIED, "c: move ci1 E06 E05 E04; a: fire am1", others[round]);
}

TEST(p29_a_stack_that_loses_a_unit_does_not_betray_whether_its_path_goes_on)
{
    /* A roll of 3 at +5 is more than the reserve's cohesion, and less than the elite's. */
    assert_twins("cr1 reserve E07; ce1 elite E07; ag1 field-gun E03 dispersed", true, ALLIED,
                 "c: move cr1 ce1 E06; a: fire ag1", "c: move cr1 ce1 E06 E05; a: fire ag1");
}

TEST(p29_an_action_that_waits_for_a_signal_roll_is_hidden)
{
    assert_twins(GUNS "; central {'batteries': {'ca1': {'firepower': 3, 'mode': 'telephone'}},"
                      " 'bombardment': {'type': 'paralyzing'}};"
                      "state {'batteries': {'ca1': {'cross_hair': 'A05', 'ready_on': 1}}}",
                 true, ALLIED, "c: move ci1 E06", "c: fire ci1 E03");
}

TEST_ROUNDS(p30_hold_an_unmet_condition_and_a_declined_prompt_look_alike, 5)
{
    static const char *const others[] = {
        "a: standing move-fire hold; c: move ci1 E05",
        "a: standing move-fire fire cavalry or range 1; c: move ci1 E05",
        "a: standing move-fire am1 hold; c: move ci1 E05; a: end; a: hold ai1",
        "c: move ci1 E05; a: hold mover",
        "c: move ci1 E05; a: hold am1; a: hold command",
    };
    assert_twins(GUNS, true, CENTRAL, "c: move ci1 E05; a: end; a: end", others[round]);
}

TEST_ROUNDS(p30_a_shot_by_standing_order_looks_like_one_by_hand, 3)
{
    static const char *const others[] = {
        "a: standing move-fire hold; a: standing move-fire am1 fire; c: move ci1 E06",
        "a: standing move-fire ai1 hold; c: move ci1 E06; a: fire am1",
        "a: standing move-fire ai1 hold; c: move ci1 E06; a: auto",
    };
    assert_twins(GUNS, true, CENTRAL, "c: move ci1 E06; a: fire am1; a: end", others[round]);
}

TEST_ROUNDS(p30_p46_an_officer_who_declines_looks_like_one_whose_units_hold, 3)
{
    static const char *const others[] = {
        "c: move ci1 E06; l: end; r: fire am1",
        "c: move ci1 E06; l: hold command; r: fire am1",
        "c: move ci1 E06; r: fire am1; l: end",
    };
    assert_twins(GUNS OFFICERS, true, CENTRAL,
                 "l: standing move-fire hold; c: move ci1 E06; r: fire am1", others[round]);
}

#define TWO_OFFICERS                                                                 \
    "scenario {'formations': {'allied': {'left': {'title': 'L', 'pieces': ['ai1']}," \
    "'right': {'title': 'R', 'pieces': ['ai2']}}}}"

TEST_ROUNDS(p47_the_end_of_a_command_tells_nothing_of_who_commands_which_unit, 3)
{
    static const char *const scripts[][2] = {
        { "c: end; a: command ai1 ai2", "c: end; a: command ai1 ai2; l: end" },
        { "c: end; a: command ai1 ai2; a: end", "c: end; a: command ai1 ai2; l: end; r: end" },
        { "c: end; a: command ai1 ai2; r: deploy ai2; a: end",
          "c: end; a: command ai1 ai2; l: end; r: deploy ai2; r: end" },
    };
    assert_twins("ai1 regular E03; ai2 regular E02; ci1 regular E10; " TWO_OFFICERS, true, CENTRAL,
                 scripts[round][0], scripts[round][1]);
}

TEST(p30_a_window_that_is_still_open_betrays_no_unit_that_holds)
{
    assert_twins(GUNS, true, CENTRAL, "c: move ci1 E05",
                 "a: standing move-fire am1 hold; c: move ci1 E05");
    assert_twins(GUNS, true, CENTRAL, "c: move ci1 E05", "c: move ci1 E05; a: standing all auto");
}

TEST(p47_a_set_up_is_hidden_until_it_is_committed)
{
    assert_twins("ai1 regular E01", false, CENTRAL, "", "a: move ai1 C02 dispersed");
    assert_twins("ci1 regular E10", false, ALLIED, "a: end", "a: end; c: deploy ci1");
}

TEST(rule_7_31_p47_a_preregistered_hex_is_hidden_until_a_cross_hair_is_on_it)
{
    assert_twins(FLARE, false, ALLIED, "a: end; c: end; c: end; a: end; c: call ca2 C03",
                 "a: end; c: end; c: register ca1 A03; c: register ca2 G03; c: end; a: end;"
                 "c: call ca2 C03");
    SEES(CENTRAL, "places.G03.marks", "preregistered");
    SEES(ALLIED, "places.G03.marks", "");
    GIVEN(FLARE);
    SEES(ALLIED, "places.E05.marks", "");
    ALLOWED(CENTRAL, "call ca1 E05");
    SEES(ALLIED, "places.E05.marks", "cross-hair preregistered");
    SEES(ALLIED, "tracks.battery ca2", "aircraft, signal 7: on call");
}

TEST(p47_a_flare_whose_hex_is_out_of_sight_does_not_pass_unasked)
{
    GIVEN("no spares; ai1 regular A01; ci1 regular E10 spent; woods E09;"
          "central {'batteries': {'ca1': {'firepower': 3, 'mode': 'flare', 'preregistered': "
          "'E05'}}}");
    WAITING("central command");
    OFFERS(CENTRAL, "", "end auto");
}
