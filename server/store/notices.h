/* notices.h: who wants the host's notifier, and the notices that are still to be given to it. */
#pragma once

#include "store/matches.h"

enum { NOTICE_KIND_SIZE = 8 };

void store_set_wants_notices(struct store *store, account_id account, bool wanted);
enum lookup store_wants_notices(struct store *store, account_id account, bool *out);

/* Does nothing unless the account wants notices. It replaces one of the same kind and match. */
void store_queue_notice(struct store *store, account_id account, match_id match, const char *kind,
                        int64_t due);

struct notice_row {
    int64_t id; /* never used twice */
    account_id account;
    char code[MATCH_CODE_SIZE];
    char kind[NOTICE_KIND_SIZE];
    int failures;
};

/* The one that has been due the longest. */
enum lookup store_find_due_notice(struct store *store, int64_t now, struct notice_row *out);

/* Counts a failure. */
void store_put_off_notice(struct store *store, int64_t id, int64_t due);
void store_drop_notice(struct store *store, int64_t id);
