#include "store/notices.h"

#include "common/text.h"
#include "store/batch.h"

void store_set_wants_notices(struct store *store, account_id account, bool wanted)
{
    store_write(store, SQL("UPDATE accounts SET wants_notices = ? WHERE id = ?",
                           SQL_INTEGER(wanted), SQL_INTEGER(account)));
    if (!wanted)
        store_write(store, SQL("DELETE FROM notices WHERE account = ?", SQL_INTEGER(account)));
}

enum lookup store_wants_notices(struct store *store, account_id account, bool *out)
{
    int64_t wanted = 0;
    enum lookup found = sql_get_integer(
        store_reader(store),
        SQL("SELECT wants_notices FROM accounts WHERE id = ?", SQL_INTEGER(account)), &wanted);
    *out = wanted;
    return found;
}

void store_queue_notice(struct store *store, account_id account, match_id match, const char *kind,
                        int64_t due)
{
    store_write(store,
                SQL("REPLACE INTO notices (account, match, kind, due)"
                    " SELECT id, ?2, ?3, ?4 FROM accounts WHERE id = ?1 AND wants_notices",
                    SQL_INTEGER(account), SQL_INTEGER(match), SQL_TEXT(kind), SQL_INTEGER(due)));
}

static bool read_notice(sqlite3_stmt *row, void *context)
{
    struct notice_row *out = context;
    out->id = sqlite3_column_int64(row, 0);
    out->account = sqlite3_column_int64(row, 1);
    text_format(out->code, sizeof out->code, "%s", sql_text(row, 2));
    text_format(out->kind, sizeof out->kind, "%s", sql_text(row, 3));
    out->failures = sqlite3_column_int(row, 4);
    return false;
}

enum lookup store_find_due_notice(struct store *store, int64_t now, struct notice_row *out)
{
    return sql_run(store_reader(store),
                   SQL("SELECT notices.id, account, code, kind, failures FROM notices"
                       " JOIN matches ON matches.id = match"
                       " WHERE notices.due <= ? ORDER BY notices.due LIMIT 1",
                       SQL_INTEGER(now)),
                   read_notice, out);
}

void store_put_off_notice(struct store *store, int64_t id, int64_t due)
{
    store_write(store, SQL("UPDATE notices SET failures = failures + 1, due = ? WHERE id = ?",
                           SQL_INTEGER(due), SQL_INTEGER(id)));
}

void store_drop_notice(struct store *store, int64_t id)
{
    store_write(store, SQL("DELETE FROM notices WHERE id = ?", SQL_INTEGER(id)));
}
