#include "store/members.h"

#include "store/batch.h"

void store_put_member(struct store *store, match_id match, const struct member_row *row)
{
    store_write(store,
                SQL("INSERT INTO members (match, name, account, level, side, role, own_role,"
                    " allegiance, salt, deputy, ready, gone, seen, read_seq, read_all, read_team)"
                    " VALUES (?1, ?2, nullif(?3, 0), nullif(?4, ''), ?5, ?6, ?7, ?8, ?9, ?10, ?11,"
                    " ?12, ?13, ?14, ?15, ?16)"
                    " ON CONFLICT (match, name) DO UPDATE SET level = excluded.level,"
                    " side = ?5, role = ?6, own_role = ?7, allegiance = ?8, salt = ?9,"
                    " deputy = ?10, ready = ?11, gone = ?12, seen = ?13, read_seq = ?14,"
                    " read_all = ?15, read_team = ?16",
                    SQL_INTEGER(match), SQL_TEXT(row->name), SQL_INTEGER(row->account),
                    SQL_TEXT(row->level), SQL_TEXT(row->side), SQL_TEXT(row->role),
                    SQL_TEXT(row->own_role), SQL_TEXT(row->allegiance), SQL_TEXT(row->salt),
                    SQL_INTEGER(row->deputy), SQL_INTEGER(row->ready), SQL_INTEGER(row->gone),
                    SQL_INTEGER(row->seen), SQL_INTEGER(row->bookmark.seq),
                    SQL_INTEGER(row->bookmark.all), SQL_INTEGER(row->bookmark.team)));
}

struct member_visit {
    member_visitor *visit;
    void *context;
};

static bool read_member(sqlite3_stmt *row, void *context)
{
    const struct member_visit *visit = context;
    struct member_row member = {
        .account = sqlite3_column_int64(row, 0),
        .level = sql_text(row, 1),
        .name = sql_text(row, 2),
        .side = sql_text(row, 3),
        .role = sql_text(row, 4),
        .own_role = sql_text(row, 5),
        .allegiance = sql_text(row, 6),
        .salt = sql_text(row, 7),
        .deputy = sqlite3_column_int(row, 8),
        .ready = sqlite3_column_int(row, 9),
        .gone = sqlite3_column_int(row, 10),
        .seen = sqlite3_column_int64(row, 11),
        .bookmark = { sqlite3_column_int64(row, 12), sqlite3_column_int64(row, 13),
                      sqlite3_column_int64(row, 14) },
    };
    return visit->visit(&member, visit->context);
}

enum lookup store_visit_members(struct store *store, match_id match, member_visitor *visit,
                                void *context)
{
    return sql_run(store_reader(store),
                   SQL("SELECT account, level, name, side, role, own_role, allegiance, salt,"
                       " deputy, ready, gone, seen, read_seq, read_all, read_team FROM members"
                       " WHERE match = ? ORDER BY rowid",
                       SQL_INTEGER(match)),
                   read_member, &(struct member_visit){ visit, context });
}

void store_put_invitation(struct store *store, match_id match, const struct invitation_row *row)
{
    store_write(store,
                SQL("REPLACE INTO invitations (digest, match, side, role, maker, guest, open)"
                    " VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?)",
                    SQL_TEXT(row->digest), SQL_INTEGER(match), SQL_TEXT(row->side),
                    SQL_TEXT(row->role), SQL_INTEGER(row->maker), SQL_INTEGER(row->guest),
                    SQL_INTEGER(row->is_open)));
}

struct invitation_visit {
    invitation_visitor *visit;
    void *context;
};

static bool read_invitation(sqlite3_stmt *row, void *context)
{
    const struct invitation_visit *visit = context;
    struct invitation_row invitation = {
        .digest = sql_text(row, 0),
        .side = sql_text(row, 1),
        .role = sql_text(row, 2),
        .maker = sqlite3_column_int64(row, 3),
        .guest = sqlite3_column_int64(row, 4),
        .is_open = sqlite3_column_int(row, 5),
    };
    return visit->visit(&invitation, visit->context);
}

enum lookup store_visit_invitations(struct store *store, match_id match, invitation_visitor *visit,
                                    void *context)
{
    return sql_run(
        store_reader(store),
        SQL("SELECT digest, side, role, maker, guest, open FROM invitations WHERE match = ?",
            SQL_INTEGER(match)),
        read_invitation, &(struct invitation_visit){ visit, context });
}

enum lookup store_find_invitation(struct store *store, const char *digest, char **code)
{
    return sql_get_text(store_reader(store),
                        SQL("SELECT code FROM invitations JOIN matches ON id = match"
                            " WHERE digest = ?",
                            SQL_TEXT(digest)),
                        code);
}
