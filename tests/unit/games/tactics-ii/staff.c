/* staff.c: how the `staff` player behaves in small positions, and in whole matches. */
#include "bot/player.h"
#include "common/square.h"
#include "common/text.h"
#include "engine/sandbox.h"
#include "games/catalogue.h"
#include "tests/unit/support/json.h"
#include "tests/unit/support/test.h"

#include <stdlib.h>
#include <string.h>

enum { RED_SIDE, BLUE_SIDE };
enum { SEEDS = 3, LOG_SIZE = 8192, MOST_ORDERS_IN_A_TURN = 5000, MOST_TURNS = 40 };

/* RED is to move. Only the cities stand out from the plain. */
#define PLAIN(rest) \
    "{'phase':'movement','only':true,'map':{'fill':'clear','roads':[],'rivers':[]}," rest "}"
/* The same, with a river between columns 10 and 11. */
#define RIVER(rest)                                                     \
    "{'phase':'movement','only':true,'map':{'fill':'clear','roads':[]," \
    "'rivers':[{'line':['1/10','40/10']}]}," rest "}"

struct trial {
    struct sandbox sandbox;
    struct rng rng;
    char log[LOG_SIZE]; /* the orders and the public's events, for as long as they fit */
};

/* `options` and `position` are as for json_from, or NULL. */
static void open_trial(struct trial *trial, const char *scenario, const char *options,
                       const char *position, int seed)
{
    struct verdict why = { 0 };
    const struct game *game = catalogue_find("tactics-ii", &why);
    json_t *files = catalogue_files(game, NULL, &why);
    json_t *chosen = options ? json_from(options) : NULL;
    json_t *laid = position ? json_from(position) : NULL;
    struct sandbox_terms terms = { game, files, scenario, chosen, laid, (uint64_t)seed };
    *trial = (struct trial){ .rng = { (uint64_t)seed } };
    ck_assert_msg(sandbox_open(&trial->sandbox, &terms, &why), "%s", why.message);
    json_decref(files);
    json_decref(chosen);
    json_decref(laid);
}

static void give(struct trial *trial, side_id side, const char *order)
{
    struct step step;
    struct verdict why;
    size_t i;
    json_t *event;
    if (!table_order(trial->sandbox.table, side, order, &step, &why))
        ck_abort_msg("'%s' was refused: %s", order, why.message);
    text_append(trial->log, sizeof trial->log, "> %s\n", order);
    json_array_foreach (step.diffs[AUDIENCE_PUBLIC].events, i, event)
        text_append(trial->log, sizeof trial->log, "%s\n", json_text_at(event, "text"));
    step_release(&step);
}

static side_id side_asked(const struct trial *trial)
{
    return table_decision(trial->sandbox.table, RED_SIDE) ? RED_SIDE : BLUE_SIDE;
}

static void play_order(struct trial *trial, enum level level)
{
    side_id side = side_asked(trial);
    char order[ORDER_SIZE];
    void *known = table_known(trial->sandbox.table, audience_of(side));
    player_choose(level, &(struct scene){ trial->sandbox.setting, known, side }, &trial->rng,
                  order);
    free(known);
    give(trial, side, order);
}

static bool is_playing(const struct trial *trial)
{
    return table_status(trial->sandbox.table) == STATUS_PLAYING;
}

static bool logged(const struct trial *trial, const char *phrase)
{
    return strstr(trial->log, phrase) != NULL;
}

/* The staff plays RED's turn. The log is of that turn alone. */
static void play_red_turn(struct trial *trial)
{
    *trial->log = '\0';
    for (int orders = 0; is_playing(trial) && !logged(trial, "BLUE moves."); orders++) {
        ck_assert_int_lt(orders, MOST_ORDERS_IN_A_TURN);
        play_order(trial, LEVEL_STAFF);
    }
}

static void open_and_play(struct trial *trial, const char *position, int seed)
{
    open_trial(trial, "standard", NULL, position, seed);
    play_red_turn(trial);
}

/* BLUE stands still and RED plays again. */
static void play_another_turn(struct trial *trial)
{
    while (is_playing(trial) && side_asked(trial) == BLUE_SIDE)
        give(trial, BLUE_SIDE, "auto");
    play_red_turn(trial);
}

static void play_match(struct trial *trial, enum level red, enum level blue)
{
    int orders = 0;
    while (is_playing(trial) && table_turn(trial->sandbox.table) <= MOST_TURNS) {
        int turn = table_turn(trial->sandbox.table);
        play_order(trial, side_asked(trial) == RED_SIDE ? red : blue);
        orders = table_turn(trial->sandbox.table) == turn ? orders + 1 : 0;
        if (orders == MOST_ORDERS_IN_A_TURN)
            ck_abort_msg("turn %d does not end", turn);
    }
}

struct seen {
    char text[NAME_SIZE];
};

static struct seen seen_at(const struct trial *trial, const char *path)
{
    struct seen seen;
    json_t *view = table_view(trial->sandbox.table, AUDIENCE_FIRST_SIDE);
    text_format(seen.text, sizeof seen.text, "%s", json_text_at(view, path));
    json_decref(view);
    return seen;
}

static bool shows(const struct trial *trial, const char *path, const char *text)
{
    return strcmp(seen_at(trial, path).text, text) == 0;
}

static struct square square_of_piece(const struct trial *trial, const char *piece)
{
    char path[2 * NAME_SIZE];
    struct square square;
    text_format(path, sizeof path, "pieces/%s/at", piece);
    ck_assert_msg(square_parse(seen_at(trial, path).text, '-', &square), "%s is gone:\n%s", piece,
                  trial->log);
    return square;
}

static int distance_from(const struct trial *trial, const char *piece, int row, int column)
{
    return square_distance(square_of_piece(trial, piece), (struct square){ row, column });
}

#define EXPECT_OF(trial, condition) ck_assert_msg(condition, "not %s:\n%s", #condition, (trial).log)

/* Attacks. */

TEST_ROUNDS(it_gathers_good_odds_against_a_lone_unit, SEEDS)
{
    struct trial t;
    open_and_play(&t,
                  PLAIN("'pieces':{'r1arm':'20-5','r1inf':'19-6','r2inf':'21-6','b1inf':'20-10',"
                        "'b1arm':'5-55','b2arm':'6-55'}"),
                  round);
    EXPECT_OF(t, logged(&t, "against b1inf at 4-1"));
    sandbox_close(&t.sandbox);
}

TEST_ROUNDS(it_pulls_out_rather_than_attack_at_bad_odds, SEEDS)
{
    struct trial t;
    open_and_play(&t, PLAIN("'pieces':{'r1inf':'20-9','b1arm':'20-10','b2arm':'21-10'}"), round);
    EXPECT_OF(t, logged(&t, "> move r1inf") && !logged(&t, "Battle"));
    sandbox_close(&t.sandbox);
}

TEST(it_counts_every_enemy_that_a_square_would_oblige_it_to_attack)
{
    /* 3-1 against the infantry alone, but every square in reach touches armor too. */
    struct trial t;
    open_and_play(&t,
                  PLAIN("'pieces':{'r1inf':'19-4','r2inf':'20-4','r3inf':'21-4','b1inf':'20-10',"
                        "'b1arm':'19-10','b2arm':'21-10'}"),
                  1);
    EXPECT_OF(t, !logged(&t, "Battle"));
    sandbox_close(&t.sandbox);
}

TEST(it_holds_one_enemy_to_crush_his_neighbour)
{
    /* The line's one flank is on the map's edge and the other is out of reach. RED is much the
     * stronger, though most of its army is far away. */
    struct trial t;
    open_and_play(&t,
                  PLAIN("'pieces':{'r1arm':'1-1','r2arm':'2-1','r1inf':'3-3','r3arm':'40-50',"
                        "'r4arm':'40-51','r5arm':'40-52','b1inf':'1-9','b2inf':'3-9',"
                        "'b3inf':'5-9','b4inf':'7-9','b5inf':'9-9'}"),
                  1);
    EXPECT_OF(t, logged(&t, "at 4-1") && logged(&t, "r1inf against b2inf at 1-1"));
    sandbox_close(&t.sandbox);
}

TEST(it_takes_an_optional_attack_over_a_river_only_at_good_odds)
{
    struct trial t;
    open_and_play(&t,
                  RIVER("'pieces':{'r1arm':{'at':'19-10','stopped':true},"
                        "'r2arm':{'at':'20-10','stopped':true},"
                        "'r3arm':{'at':'21-10','stopped':true},'b1inf':'20-11'}"),
                  1);
    EXPECT_OF(t, logged(&t, "> attack b1inf with r1arm, r2arm, r3arm"));
    sandbox_close(&t.sandbox);

    open_and_play(&t, RIVER("'pieces':{'r1arm':{'at':'20-10','stopped':true},'b1arm':'20-11'}"), 1);
    EXPECT_OF(t, !logged(&t, "Battle"));
    sandbox_close(&t.sandbox);
}

TEST(it_gambles_on_the_last_turn_only_if_it_is_not_ahead)
{
    struct trial t;
    const char *limit = "{'turn-limit':'6'}";
    open_trial(
        &t, "standard", limit,
        PLAIN("'turn':6,'first':'blue','pieces':{'r1inf':'33-26','b1inf':'33-29','b1arm':'5-55',"
              "'bag':'34-35','bic':'14-35','biic':'23-43','biiic':'5-50','bivc':'41-47'}"),
        1);
    play_red_turn(&t);
    EXPECT_OF(t, logged(&t, "against b1inf at 1-1"));
    sandbox_close(&t.sandbox);

    open_trial(&t, "standard", limit,
               PLAIN("'turn':6,'first':'blue','cities':{'Estrel':'red'},'pieces':{'r1inf':'33-26',"
                     "'b1inf':'33-29','b1arm':'5-55','bag':'34-35','bic':'14-35'}"),
               1);
    play_red_turn(&t);
    EXPECT_OF(t, !logged(&t, "Battle"));
    sandbox_close(&t.sandbox);
}

/* Cities. */

TEST(a_headquarters_garrisons_a_city_against_paratroops_and_stays)
{
    struct trial t;
    open_and_play(&t, PLAIN("'pieces':{'ric':'24-16','r1inf':'40-25','b1para':'5-55'}"), 1);
    EXPECT_OF(t, distance_from(&t, "ric", 24, 20) <= 1);
    play_another_turn(&t);
    EXPECT_OF(t, !logged(&t, "move ric"));
    sandbox_close(&t.sandbox);
}

TEST(it_retakes_a_lost_city)
{
    struct trial t;
    open_and_play(&t,
                  PLAIN("'cities':{'Harlen':'blue'},'pieces':{'r1inf':'24-24','r1arm':'40-30',"
                        "'r2arm':'41-30','b1inf':'5-55'}"),
                  1);
    EXPECT_OF(t, logged(&t, "RED takes Harlen"));
    sandbox_close(&t.sandbox);
}

TEST_ROUNDS(it_drops_on_an_undefended_city_and_stays_to_win, SEEDS)
{
    struct trial t;
    open_trial(&t, "skirmish", NULL,
               "{'phase':'movement','only':true,"
               "'pieces':{'r1para':'23-20','riic':'24-20','b6inf':'28-36'}}",
               round);
    play_red_turn(&t);
    EXPECT_OF(t, logged(&t, "> fly r1para") && logged(&t, "RED takes Valdry"));
    play_another_turn(&t);
    EXPECT_OF(t, logged(&t, "RED wins: RED occupied"));
    sandbox_close(&t.sandbox);
}

TEST(it_shows_a_hidden_division_that_would_complete_an_occupation)
{
    struct trial t;
    open_trial(&t, "skirmish", NULL,
               "{'phase':'movement','only':true,'cities':{'Valdry':'red'},"
               "'pieces':{'r6inf':{'at':'14-35','hidden':true},'riic':'24-20','b6inf':'28-36'}}",
               1);
    play_red_turn(&t);
    EXPECT_OF(t, logged(&t, "> show r6inf") && logged(&t, "RED occupies every enemy city"));
    sandbox_close(&t.sandbox);
}

TEST(it_advances_after_combat_into_a_city)
{
    struct trial t;
    open_and_play(&t,
                  PLAIN("'pieces':{'r1arm':{'at':'13-33','stopped':true},"
                        "'r2arm':{'at':'14-33','stopped':true},"
                        "'r3arm':{'at':'15-33','stopped':true},"
                        "'r1inf':{'at':'13-34','stopped':true},"
                        "'b1inf':'14-34','b2inf':'40-50'}"),
                  1);
    EXPECT_OF(t, logged(&t, "advances to 14-34") && logged(&t, "RED takes Valdry"));
    sandbox_close(&t.sandbox);
}

/* Marches. */

TEST_ROUNDS(it_takes_the_road_toward_the_enemy, SEEDS)
{
    struct trial t;
    open_and_play(&t,
                  "{'phase':'movement','only':true,"
                  "'pieces':{'r1inf':'17-12','b1inf':'21-39'}}",
                  round);
    EXPECT_OF(t, distance_from(&t, "r1inf", 17, 12) > 5);
    EXPECT_OF(t, square_of_piece(&t, "r1inf").column > 17);
    sandbox_close(&t.sandbox);
}

TEST_ROUNDS(a_lone_division_keeps_its_distance_from_a_corps_and_does_not_shuffle, SEEDS)
{
    struct trial t;
    open_and_play(&t,
                  PLAIN("'pieces':{'r1inf':'20-15','b1arm':'20-30','b2arm':'21-30',"
                        "'b1inf':'19-30','b2inf':'20-31','b3inf':'21-31'}"),
                  round);
    for (int turn = 0; turn < 4; turn++)
        play_another_turn(&t);
    EXPECT_OF(t, distance_from(&t, "r1inf", 20, 30) > 5 && !logged(&t, "> move"));
    sandbox_close(&t.sandbox);
}

/* Whole matches. */

TEST(its_skirmishes_have_battles_and_hiding_and_are_mostly_decided)
{
    enum { MATCHES = 10 };
    int decided = 0;
    int hiding = 0;
    for (int seed = 1; seed <= MATCHES; seed++) {
        struct trial t;
        open_trial(&t, "skirmish", NULL, NULL, seed);
        play_match(&t, LEVEL_STAFF, LEVEL_STAFF);
        EXPECT_OF(t, !is_playing(&t) && logged(&t, "Battle"));
        decided += !shows(&t, "result/winner", "draw");
        hiding += logged(&t, "goes into hiding");
        sandbox_close(&t.sandbox);
    }
    ck_assert_int_gt(decided, MATCHES / 2);
    ck_assert_int_gt(hiding, 0);
}

static const struct {
    const char *scenario;
    const char *options;
    side_id side;
} against_random[] = {
    { "skirmish", NULL, RED_SIDE },
    { "skirmish", "{'reserve':'free','frontier':'line-20'}", BLUE_SIDE },
    { "short", "{'reserve':'free','frontier':'line-20'}", RED_SIDE },
    { "standard", NULL, BLUE_SIDE },
};

TEST_ROUNDS(it_beats_random, COUNT(against_random))
{
    struct trial t;
    bool red = against_random[round].side == RED_SIDE;
    open_trial(&t, against_random[round].scenario, against_random[round].options, NULL, 1);
    play_match(&t, red ? LEVEL_STAFF : LEVEL_RANDOM, red ? LEVEL_RANDOM : LEVEL_STAFF);
    ck_assert_msg(shows(&t, "result/winner", red ? "red" : "blue"), "the winner is '%s'",
                  seen_at(&t, "result/winner").text);
    sandbox_close(&t.sandbox);
}
