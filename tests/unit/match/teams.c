/* What a team's match does at moments that only a test with its hand on the loop and the clock can
 * choose. The black-box tests have the rest. */
#include "api/caller.h"
#include "common/text.h"
#include "match/attendance.h"
#include "match/invitations.h"
#include "tests/unit/api/club.h"
#include "tests/unit/support/test.h"

#define MATCH "{'match':'$M'}"
#define TAKE "{'match':'$M','action':'take'}"
#define REMOVE_CAT "{'match':'$M','player':'cat'}"

enum { PARAMETERS_SIZE = 256, ABSENCE = 600 };

static struct club club;
static struct guest *ann, *bob, *cat; /* red's commander, blue's, and red's II Corps */
static int64_t time_now;

static int64_t test_clock(void)
{
    return time_now;
}

static void pass_seconds(int seconds)
{
    time_now += (int64_t)seconds * MILLISECONDS_PER_SECOND;
}

static void open_club(void)
{
    club_open(&club);
    pass_seconds(1);
    club.hall->now = test_clock;
    club.hall->opened = time_now;
}

static struct guest *recruit(const char *name, const char *role)
{
    char parameters[PARAMETERS_SIZE];
    struct guest *guest = club_connect(&club);
    text_format(parameters, sizeof parameters, "{'name':'%s'}", name);
    club_call(&club, guest, "register", parameters);
    if (!role)
        return guest;
    text_format(parameters, sizeof parameters, "{'match':'$M','role':'%s'}", role);
    const char *invite = json_text_at(club_call(&club, ann, "invite", parameters), "invite");
    text_format(parameters, sizeof parameters, "{'invite':'%s'}", invite);
    club_call(&club, guest, "join", parameters);
    return guest;
}

static void gather(void)
{
    open_club();
    ann = recruit("ann", NULL);
    const json_t *created =
        club_call(&club, ann, "create",
                  "{'game':'tactics-ii','scenario':'standard','side':'red','absence':600}");
    text_format(club.match, sizeof club.match, "%s", json_text_at(created, "match"));
    bob = recruit("bob", "commander");
    cat = recruit("cat", "iic");
}

/* Cat alone comes back, by the token in the first reply that she had. */
static void restart(const char *sql, int seconds_down)
{
    char parameters[PARAMETERS_SIZE];
    text_format(parameters, sizeof parameters, "{'token':'%s'}",
                json_text_at(json_array_get(cat->heard, 0), "result/token"));
    club_close(&club);
    if (sql)
        scratch_sql(sql);
    pass_seconds(seconds_down - 1);
    open_club();
    cat = club_connect(&club);
    club_call(&club, cat, "login", parameters);
}

static struct match *the_match(void)
{
    struct failure failure;
    return hall_find_invited(club.hall, club.match, &failure);
}

static void settle(void)
{
    uv_run(uv_default_loop(), UV_RUN_NOWAIT);
    store_flush(club.store);
}

static void send_order(struct guest *guest, const char *order)
{
    char parameters[PARAMETERS_SIZE];
    text_format(parameters, sizeof parameters, "{'match':'$M','order':'%s'}", order);
    club_send(&club, guest, "order", parameters);
}

static void give_order(struct guest *guest, const char *order)
{
    send_order(guest, order);
    ck_assert_str_eq(json_text_at(club_reply(guest), "error/message"), "");
}

static const char *question(side_id side)
{
    static char kind[NAME_SIZE];
    json_t *view = table_view(the_match()->table, audience_of(side));
    text_format(kind, sizeof kind, "%s",
                json_text_at(view, side ? "waiting/blue/kind" : "waiting/red/kind"));
    json_decref(view);
    return kind;
}

static void play_to_movement(side_id side)
{
    while (strcmp(question(side), "movement") != 0)
        give_order(*question(0) ? ann : bob, "auto");
}

static void let_computers_finish(void)
{
    while (scratch_sql("SELECT awaits_computer FROM matches"))
        uv_run(uv_default_loop(), UV_RUN_ONCE);
}

static void assert_command_falls_due_in(int seconds)
{
    pass_seconds(seconds - 1);
    ck_assert_str_eq(club_refusal(&club, cat, "command", TAKE), "forbidden");
    pass_seconds(1);
    club_call(&club, cat, "command", TAKE);
    club_close(&club);
}

TEST(absence_runs_from_the_end_of_a_watch_and_through_a_restart)
{
    gather();
    club_call(&club, ann, "watch", MATCH);
    pass_seconds(10 * ABSENCE);
    ck_assert_str_eq(club_refusal(&club, cat, "command", TAKE), "forbidden");
    caller_free(ann->caller);
    ann->caller = NULL;
    restart(NULL, 100);
    assert_command_falls_due_in(ABSENCE - 100);
}

TEST(a_request_from_one_who_does_not_watch_ends_his_absence)
{
    gather();
    pass_seconds(2 * ABSENCE);
    club_call(&club, ann, "options", "{'match':'$M','prefix':''}");
    settle();
    hall_sweep(club.hall, UINT64_MAX);
    assert_command_falls_due_in(ABSENCE);
}

TEST(one_who_was_watching_when_the_server_died_is_absent_from_its_next_start)
{
    gather();
    club_call(&club, ann, "watch", MATCH);
    settle();
    ck_assert_int_eq(scratch_sql("SELECT seen FROM members WHERE name = 'ann'"), 0);
    restart("UPDATE members SET seen = 0 WHERE name = 'ann'", 10 * ABSENCE);
    club_call(&club, cat, "unwatch", MATCH);
    restart(NULL, 100);
    assert_command_falls_due_in(ABSENCE - 100);
}

TEST(a_lone_commanders_absence_begins_when_a_team_mate_joins)
{
    gather();
    club_call(&club, cat, "unseat", MATCH);
    pass_seconds(10 * ABSENCE);
    cat = recruit("dan", "iic");
    restart(NULL, 1);
    assert_command_falls_due_in(ABSENCE - 1);
}

TEST(a_removed_player_gets_nothing_that_was_still_waiting_for_the_disk)
{
    gather();
    struct guest *dan = recruit("dan", "supply");
    struct guest *eve = recruit("eve", "operations");
    club_call(&club, cat, "watch", MATCH);
    club_take_heard(cat);
    club_send(&club, dan, "mark", "{'match':'$M','text':'North'}");
    club_send(&club, eve, "say", "{'match':'$M','to':'team','text':'North'}");
    club_send(&club, cat, "watch", MATCH);
    club_send(&club, ann, "unseat", REMOVE_CAT);
    club_reply(ann);
    ck_assert_str_eq(club_take_heard(cat), "forbidden unwatched");
    club_call(&club, dan, "mark", "{'match':'$M','text':'South'}");
    ck_assert_str_eq(club_take_heard(cat), "");
    club_close(&club);
}

TEST(a_removal_that_cannot_be_stored_leaves_the_player_his_seat)
{
    gather();
    club_call(&club, cat, "watch", MATCH);
    settle();
    club_take_heard(cat);
    scratch_break("steps");
    ck_assert_str_eq(club_refusal(&club, ann, "unseat", REMOVE_CAT), "unavailable");
    scratch_mend();
    ck_assert_str_eq(club_take_heard(cat), "unwatched");
    ck_assert_str_eq(json_text_at(club_call(&club, cat, "watch", MATCH), "audience"), "red");
    club_close(&club);
}

TEST(one_who_is_awaited_again_in_the_same_decision_is_called_again)
{
    gather();
    play_to_movement(0);
    int64_t decision = table_decision(the_match()->table, 0);
    club_call(&club, ann, "seat", "{'match':'$M','player':'cat','role':'supply'}");
    club_take_heard(cat);
    club_call(&club, ann, "seat", "{'match':'$M','player':'cat','role':'iic'}");
    ck_assert_str_eq(club_take_heard(cat), "turn");
    give_order(cat, "ready");
    club_take_heard(cat);
    give_order(ann, "assign r1inf iic");
    ck_assert_str_eq(club_take_heard(cat), "turn");
    ck_assert_int_eq(table_decision(the_match()->table, 0), decision);
    club_close(&club);
}

TEST(one_players_invitations_are_limited_and_use_up_nobody_elses)
{
    static const char spectator[] = "{'match':'$M','role':'spectator'}";
    char secret[INVITATION_SECRET_SIZE];
    gather();
    for (int i = 1; i < MOST_INVITATIONS_PER_MAKER; i++)
        invitation_make(the_match(), bob->caller->account.id,
                        (struct post){ NO_SIDE, ROLE_SPECTATOR }, secret);
    ck_assert_str_eq(club_refusal(&club, bob, "invitations", MATCH), "limit");
    club_call(&club, bob, "invite", spectator);
    ck_assert_str_eq(club_refusal(&club, bob, "invite", spectator), "limit");
    club_call(&club, ann, "invite", spectator);
    club_close(&club);
}

TEST(a_computer_formation_that_is_given_a_piece_after_its_ready_thinks_again)
{
    gather();
    play_to_movement(0);
    club_call(&club, ann, "computer", "{'match':'$M','role':'ic'}");
    let_computers_finish();
    give_order(ann, "assign r6inf r7inf r8inf ic");
    let_computers_finish();
    ck_assert_int_eq(scratch_sql("SELECT count(*) FROM steps WHERE seat = 'computer-red-ic'"
                                 " AND order_text IN ('ready', 'auto')"),
                     2);
    club_close(&club);
}

/* Two standing orders, one of each side, answer red's next move. The hall plays one at a time. */
static void spring_ambush(void)
{
    gather();
    play_to_movement(1);
    give_order(bob, "hide b7inf");
    give_order(bob, "move b7inf 17-28");
    give_order(bob, "standing ambush release");
    give_order(ann, "standing all auto");
    play_to_movement(0);
    club.hall->standing_steps_at_once = 1;
    send_order(cat, "move r6inf 18-25 18-26 18-27 19-28");
    ck_assert_str_eq(question(0), "release");
}

static void assert_both_answered(void)
{
    let_computers_finish();
    ck_assert_int_eq(
        scratch_sql("SELECT count(*) FROM steps WHERE seat IS NULL AND order_text IS NOT NULL"), 2);
    ck_assert_str_eq(question(0), "movement");
}

TEST(standing_orders_let_the_loop_turn_and_only_then_is_anyone_called)
{
    spring_ambush();
    club_take_heard(bob);
    club_take_heard(cat);
    store_flush(club.store);
    ck_assert_str_eq(question(0), "release");
    ck_assert_ptr_null(strstr(club_take_heard(cat), "turn"));
    assert_both_answered();
    settle();
    ck_assert_str_eq(club_take_heard(cat), "turn");
    ck_assert_str_eq(club_take_heard(bob), "");
    club_close(&club);
}

TEST(standing_orders_go_on_after_a_restart_with_nobody_asking)
{
    spring_ambush();
    club.hall->standing_steps_at_once = 0;
    club_close(&club);
    ck_assert_int_eq(scratch_sql("SELECT awaits_computer FROM matches"), 1);
    open_club();
    assert_both_answered();
    club_close(&club);
}

TEST(a_team_mate_who_gives_an_order_during_every_thought_does_not_starve_the_computer)
{
    enum { PATIENCE = 100 };
    gather();
    play_to_movement(0);
    club_call(&club, ann, "computer", "{'match':'$M','role':'ic'}");
    club_call(&club, ann, "computer", "{'match':'$M','role':'ivc'}");
    const struct match *match = the_match();
    int rounds = 0;
    for (; match->awaits_computer && rounds < PATIENCE; rounds++) {
        send_order(cat, rounds % 2 ? "undo" : "move r6inf 18-25");
        store_flush(club.store);
        int64_t shown = match->computer.seq;
        while (match->computer.thought && match->computer.seq == shown)
            uv_run(uv_default_loop(), UV_RUN_ONCE);
        store_flush(club.store);
    }
    ck_assert_int_lt(rounds, PATIENCE);
    ck_assert_int_eq(scratch_sql("SELECT count(DISTINCT seat) FROM steps"
                                 " WHERE seat LIKE 'computer-%' AND order_text LIKE 'move %'"),
                     2);
    club_close(&club);
}
