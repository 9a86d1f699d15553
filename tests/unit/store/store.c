/* Batches: what is told when, and what a failure takes with it. */
#include "common/text.h"
#include "store/accounts.h"
#include "tests/unit/store/scratch_store.h"
#include "tests/unit/support/test.h"

#include <signal.h>
#include <sys/resource.h>

static char told[128];

static void tell(void *name, bool stored)
{
    text_append(told, sizeof told, "%s%c ", (const char *)name, stored ? '+' : '-');
}

static account_id add_account(struct store *store, char *name)
{
    struct credentials credentials = { 0 };
    text_format(credentials.account.name, sizeof credentials.account.name, "%s", name);
    account_id id = store_add_account(store, name, &credentials);
    store_when_settled(store, store_current_ticket(store), tell, name);
    return id;
}

TEST(nobody_is_told_before_the_commit_and_then_all_in_order)
{
    struct store *store = scratch_store_open();
    add_account(store, "ann");
    add_account(store, "bob");
    struct credentials found;
    store_ticket ticket = 0;
    ck_assert_str_eq(told, "");
    ck_assert_int_eq(store_find_account(store, "ann", &found), LOOKUP_MISSING);
    ck_assert_int_eq(store_find_name(store, "ann", &ticket), LOOKUP_FOUND);
    ck_assert(store_is_pending(store, ticket));

    store_flush(store);
    ck_assert_str_eq(told, "ann+ bob+ ");
    ck_assert(!store_is_pending(store, ticket));
    ck_assert_int_eq(scratch_sql("SELECT count(*) FROM accounts"), 2);
    scratch_store_close(store);
}

/* Runs after the store has handed its batch over, and before the loop can hear the outcome. */
static void write_behind(uv_prepare_t *handle)
{
    add_account(handle->data, "cat");
    uv_close((uv_handle_t *)handle, NULL);
}

TEST(a_failed_batch_takes_the_next_with_it_and_no_more)
{
    uv_prepare_t behind;
    uv_prepare_init(uv_default_loop(), &behind);
    uv_prepare_start(&behind, write_behind); /* the last one started runs first */
    struct store *store = behind.data = scratch_store_open();
    scratch_break("tokens");
    store_add_token(store, add_account(store, "ann"), "token");
    store_ticket first = store_current_ticket(store);
    while (store_is_pending(store, first))
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    ck_assert_str_eq(told, "ann- cat- ");
    store_ticket ticket = 0;
    ck_assert_int_eq(store_find_name(store, "cat", &ticket), LOOKUP_MISSING);

    add_account(store, "ann");
    store_flush(store);
    ck_assert_str_eq(told, "ann- cat- ann+ ");
    ck_assert_int_eq(scratch_sql("SELECT count(*) FROM accounts"), 1);
    scratch_store_close(store);
}

TEST(writing_resumes_when_a_full_disk_has_room_again)
{
    struct store *store = scratch_store_open();
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 1024, roomy.rlim_max });
    add_account(store, "ann");
    store_flush(store);
    setrlimit(RLIMIT_FSIZE, &roomy);
    add_account(store, "bob");
    scratch_store_close(store);
    ck_assert_str_eq(told, "ann- bob+ ");
    ck_assert_int_eq(scratch_sql("SELECT group_concat(name) = 'bob' FROM accounts"), 1);
}
