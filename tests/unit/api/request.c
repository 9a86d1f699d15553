/* Nothing leaves before it is on disk: requests that meet a write in flight, or one that fails.
 * An offer of a draw and its withdrawal serve as steps that every audience sees. */
#include "tests/unit/api/club.h"
#include "tests/unit/support/test.h"

#define WATCH "{'match':'$M'}"
#define OFFER "{'match':'$M','order':'draw','as':'red'}"
#define KEYED_OFFER "{'match':'$M','order':'draw','as':'red','key':'k'}"
#define WITHDRAW "{'match':'$M','order':'draw withdraw','as':'red'}"
#define CHAT "{'match':'$M','to':'all','text':'Hello'}"

static struct club club;
static struct guest *desk, *laptop, *spectator;

/* A solitaire match at seq 1, whose player has two connections. */
static void set_up(void)
{
    club_open(&club);
    desk = club_admit(&club, "ann");
    laptop = club_admit(&club, "ann");
    spectator = club_connect(&club);
    club_create(&club, desk, "'side':'both'");
    club_take_heard(laptop);
}

static void watch(struct guest *guest)
{
    club_call(&club, guest, "watch", WATCH);
    for (size_t i = 0; i < club.guest_count; i++)
        club_take_heard(&club.guests[i]);
}

TEST(diffs_chat_reads_and_refusals_all_wait_for_the_commit)
{
    set_up();
    struct guest *reader = club_connect(&club);
    struct guest *talker = club_admit(&club, "ann");
    watch(desk);
    watch(spectator);
    club_send(&club, desk, "order", OFFER);
    club_send(&club, talker, "say", CHAT);
    club_send(&club, laptop, "order", OFFER);
    club_send(&club, reader, "unwatch", WATCH);
    for (size_t i = 0; i < club.guest_count; i++)
        ck_assert_str_eq(club_take_heard(&club.guests[i]), "");

    store_flush(club.store);
    ck_assert_str_eq(club_take_heard(desk), "diff:2 ok:2 chat");
    ck_assert_str_eq(club_take_heard(spectator), "diff:2 chat");
    ck_assert_str_eq(club_take_heard(laptop), "refused");
    ck_assert_str_eq(club_take_heard(reader), "ok:2");
    club_close(&club);
}

TEST(a_watch_between_two_steps_in_flight_gets_only_the_second)
{
    set_up();
    struct guest *regular = club_connect(&club);
    struct guest *leaver = club_connect(&club);
    watch(regular);
    watch(leaver);
    club_send(&club, desk, "order", OFFER);
    club_send(&club, spectator, "watch", WATCH);
    club_send(&club, regular, "watch", WATCH);
    club_send(&club, leaver, "unwatch", WATCH);
    club_send(&club, laptop, "order", WITHDRAW);
    store_flush(club.store);
    ck_assert_str_eq(club_take_heard(spectator), "ok:2 presence diff:3");
    ck_assert_str_eq(club_take_heard(regular), "diff:2 presence ok:2 presence diff:3");
    ck_assert_str_eq(club_take_heard(leaver), "diff:2 presence ok:2");
    club_close(&club);
}

TEST(a_key_repeated_in_flight_waits_for_the_first_answer)
{
    set_up();
    club_send(&club, desk, "order", KEYED_OFFER);
    club_send(&club, laptop, "order", KEYED_OFFER);
    ck_assert_str_eq(club_take_heard(laptop), "");
    store_flush(club.store);
    ck_assert_str_eq(club_take_heard(desk), "ok:2");
    ck_assert_str_eq(club_take_heard(laptop), "ok:2");
    ck_assert_int_eq(scratch_sql("SELECT count(*) FROM steps WHERE key = 'k' AND seat = 'ann'"), 1);
    club_close(&club);
}

static const char *const broken_tables[] = { "steps", "answers", "messages" };

TEST_ROUNDS(a_failed_commit_changes_nothing_and_play_resumes, COUNT(broken_tables))
{
    set_up();
    struct guest *reader = club_connect(&club);
    struct guest *talker = club_admit(&club, "ann");
    json_t *before = json_deep_copy(club_call(&club, spectator, "watch", WATCH));
    club_take_heard(spectator);
    scratch_break(broken_tables[round]);
    club_send(&club, desk, "order", KEYED_OFFER);
    club_send(&club, laptop, "order", KEYED_OFFER);
    club_send(&club, talker, "say", CHAT);
    club_send(&club, reader, "watch", WATCH);
    store_flush(club.store);
    for (struct guest *guest = club.guests; guest < club.guests + club.guest_count; guest++)
        ck_assert_str_eq(club_take_heard(guest), guest == spectator ? "" : "unavailable");

    scratch_mend();
    assert_same_bytes(club_call(&club, spectator, "watch", WATCH), before, "after the failure");
    assert_json_is(club_call(&club, desk, "order", KEYED_OFFER), "{'seq':2}");
    assert_json_is(club_call(&club, talker, "say", CHAT), "{'number':1}");
    ck_assert_str_eq(club_take_heard(spectator), "ok:1 diff:2 chat");
    ck_assert_str_eq(club_take_heard(reader), "");
    json_decref(before);
    club_close(&club);
}

TEST(a_create_that_is_not_stored_keeps_the_commitment)
{
    set_up();
    json_t *promised = json_incref(json_at(club_call(&club, desk, "hello", "{}"), "commitment"));
    scratch_break("invitations");
    const char *plan = "{'game':'tactics-ii','scenario':'skirmish','side':'red'}";
    ck_assert_str_eq(club_refusal(&club, desk, "create", plan), "unavailable");
    scratch_mend();
    club_create(&club, desk, "'side':'red'");
    assert_same_bytes(json_at(club_call(&club, desk, "watch", WATCH), "view/dice/commitment"),
                      promised, "the commitment");
    ck_assert_int_eq(scratch_sql("SELECT count(*) FROM matches"), 2);
    json_decref(promised);
    club_close(&club);
}

TEST(a_sign_up_that_is_not_stored_logs_nobody_in_and_frees_the_name)
{
    set_up();
    scratch_break("tokens");
    ck_assert_str_eq(club_refusal(&club, spectator, "register", "{'name':'bob'}"), "unavailable");
    ck_assert_str_eq(club_refusal(&club, spectator, "matches", "{'mine':true}"), "forbidden");
    scratch_mend();
    club_call(&club, spectator, "register", "{'name':'bob'}");
    club_close(&club);
}

TEST(an_order_is_stored_though_its_sender_has_gone)
{
    set_up();
    watch(spectator);
    club_send(&club, desk, "order", OFFER);
    caller_free(desk->caller);
    desk->caller = NULL;
    store_flush(club.store);
    ck_assert_str_eq(club_take_heard(desk), "");
    ck_assert_str_eq(club_take_heard(spectator), "diff:2");
    club_close(&club);
}

TEST(changing_account_ends_the_watch_on_a_side)
{
    set_up();
    watch(desk);
    club_call(&club, desk, "register", "{'name':'bob'}");
    club_call(&club, laptop, "order", OFFER);
    ck_assert_str_eq(club_take_heard(desk), "ok");
    club_close(&club);
}
