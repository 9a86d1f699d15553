/* standing.c: standing orders, on Tactics II's choice between fighting and releasing. */
#include "tests/unit/support/bench.h"
#include "tests/unit/support/drill.h"

#include <string.h>

#define MOVER AUDIENCE_FIRST_SIDE
#define AMBUSHER AUDIENCE_SECOND_SIDE

#define AMBUSH                                                                       \
    "{'phase':'movement','only':true,'map':{'fill':'clear','roads':[],'rivers':[]}," \
    "'pieces':{'r1inf':'20-10','b6inf':'30-40',"                                     \
    "'b1inf':{'at':'20-14','hidden':true,'vanished_at':'20-14'}}}"

static void given_an_ambush(void)
{
    drill_open(__LINE__,
               json_from("{'game':'tactics-ii','scenario':'standard','position':" AMBUSH "}"));
}

TEST(a_standing_order_answers_and_only_its_owner_is_told_so)
{
    given_an_ambush();
    ALLOWED(AMBUSHER, "standing ambush release");
    TOLD_NOTHING(MOVER);
    SEES(AMBUSHER, "team.standing.ambush.all", "release");
    SEES(MOVER, "team", "");
    ALLOWED(MOVER, "move r1inf 20-15");
    WAITING("red release");
    TOLD(AMBUSHER, "By your standing order for 'ambush': release.");
    ck_assert(!strstr(drill_events(MOVER, "text").text, "standing"));
}

TEST(a_pieces_own_order_prevails_over_the_sides)
{
    given_an_ambush();
    ALLOWED(AMBUSHER, "standing ambush release; standing ambush b1inf ask");
    ALLOWED(MOVER, "move r1inf 20-15");
    WAITING("blue ambush");
    ALLOWED(AMBUSHER, "standing ambush b1inf fight");
    WAITING("red movement");
}

TEST(an_order_for_the_side_replaces_those_of_its_pieces)
{
    given_an_ambush();
    ALLOWED(AMBUSHER, "standing ambush b1inf fight; standing all auto");
    SEES(AMBUSHER, "team.standing.ambush.b1inf", "");
    SEES(AMBUSHER, "team.standing.retreat.all", "auto");
    ALLOWED(AMBUSHER, "standing all ask");
    SEES(AMBUSHER, "team", "");
}

TEST(all_leaves_a_sides_own_phases_to_the_player)
{
    drill_open(__LINE__, json_from("{'game':'royal-tank-corps','scenario':'first-days'}"));
    ALLOWED(MOVER, "standing all auto");
    WAITING("british bombardment");
    SEES(MOVER, "team.standing.defence.all", "auto");
    SEES(MOVER, "team.standing.action", "");
    ALLOWED(MOVER, "standing action auto; standing all ask");
    SEES(MOVER, "team", "");
}

TEST(an_officer_instructs_only_his_own_pieces)
{
    given_an_ambush();
    SPEAK_AS(AMBUSHER, "ic");
    REFUSED(AMBUSHER, "standing ambush b6inf fight", "forbidden");
    ALLOWED(AMBUSHER, "standing all auto");
    SEES(AMBUSHER, "team.standing.ambush.b1inf", "auto");
    SEES(AMBUSHER, "team.standing.ambush.b6inf", "");
    SEES(AMBUSHER, "team.standing.ambush.all", "");
    SEES(AMBUSHER, "team.standing.retreat", "");
}

/* Takes the step. Returns a new ref to what the mover and the public were sent. */
static json_t *sent_to_others(struct step step)
{
    const struct diff *mover = &step.diffs[MOVER];
    const struct diff *open = &step.diffs[PUBLIC];
    json_t *sent = json_pack("[I,O,O,I,O,O]", (json_int_t)mover->seq, mover->patch, mover->events,
                             (json_int_t)open->seq, open->patch, open->events);
    step_release(&step);
    return sent;
}

TEST(to_others_its_answer_is_the_very_step_that_a_hand_would_make)
{
    struct sandbox by_hand = bench_open(AMBUSH);
    struct sandbox standing = bench_open(AMBUSH);
    struct step step;
    bench_order(&standing, SECOND, "standing ambush release");
    ck_assert(!table_standing_step(standing.table, &step));
    bench_order(&by_hand, FIRST, "move r1inf 20-15");
    bench_order(&standing, FIRST, "move r1inf 20-15");
    ck_assert(table_standing_step(standing.table, &step));
    json_t *sent = sent_to_others(step);
    json_t *expected = sent_to_others(bench_step(&by_hand, SECOND, "release"));
    assert_same_bytes(sent, expected, "the release");
    json_decref(sent);
    json_decref(expected);
    sandbox_close(&by_hand);
    sandbox_close(&standing);
}

TEST(stored_words_that_no_longer_fit_ask_the_player)
{
    struct sandbox bench = bench_open(AMBUSH);
    struct step step;
    bench_order(&bench, FIRST, "move r1inf 20-15");
    json_t *snapshot = table_snapshot(bench.table);
    json_object_set_new(json_object_get(snapshot, "papers"), "blue",
                        json_from("{'standing':{'ambush':{'all':'parley'}}}"));
    struct table *table =
        table_restore(bench.setting, &bench.company, snapshot, NULL, 0, &step, NULL);
    step_release(&step);
    ck_assert(!table_standing_step(table, &step));
    ck_assert_int_ne(table_decision(table, SECOND), 0);
    table_free(table);
    json_decref(snapshot);
    sandbox_close(&bench);
}
