#include "store/matches.h"

#include "common/text.h"
#include "runtime/encode.h"
#include "store/batch.h"

#include <stdlib.h>

#define SELECT_MATCH                                                                           \
    "SELECT id, code, game, scenario, options, data, private, seed, started, awaits_computer," \
    " summaries FROM matches "
#define IS_VISIBLE \
    "(NOT private OR EXISTS (SELECT 1 FROM members WHERE account = ?1 AND match = matches.id))"

match_id store_add_match(struct store *store, const struct match_row *row)
{
    match_id id = store_next_id(store, NUMBERED_MATCHES);
    store_write(store,
                SQL("INSERT INTO matches (id, code, game, scenario, options, data, private, seed)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    SQL_INTEGER(id), SQL_TEXT(row->code), SQL_TEXT(row->game),
                    SQL_TEXT(row->scenario), SQL_TEXT(row->options), SQL_TEXT(row->data_digest),
                    SQL_INTEGER(row->is_private), SQL_TEXT(row->seed)));
    return id;
}

void store_set_progress(struct store *store, match_id match, struct match_progress progress)
{
    store_write(store, SQL("UPDATE matches SET started = ?, awaits_computer = ?, summaries = ?"
                           " WHERE id = ?",
                           SQL_INTEGER(progress.started), SQL_INTEGER(progress.awaits_computer),
                           SQL_TEXT(progress.summaries), SQL_INTEGER(match)));
}

struct match_visit {
    match_visitor *visit;
    void *context;
};

static bool read_match(sqlite3_stmt *row, void *context)
{
    const struct match_visit *visit = context;
    struct match_row match = {
        .id = sqlite3_column_int64(row, 0),
        .code = sql_text(row, 1),
        .game = sql_text(row, 2),
        .scenario = sql_text(row, 3),
        .options = sql_text(row, 4),
        .data_digest = sql_text(row, 5),
        .is_private = sqlite3_column_int(row, 6),
        .seed = sql_text(row, 7),
        .progress = { sqlite3_column_int(row, 8), sqlite3_column_int(row, 9), sql_text(row, 10) },
    };
    return visit->visit(&match, visit->context);
}

static enum lookup visit_matches(struct store *store, struct sql sql, match_visitor *visit,
                                 void *context)
{
    return sql_run(store_reader(store), sql, read_match, &(struct match_visit){ visit, context });
}

enum lookup store_visit_match(struct store *store, const char *code, match_visitor *visit,
                              void *context)
{
    return visit_matches(store, SQL(SELECT_MATCH "WHERE code = ?", SQL_TEXT(code)), visit, context);
}

enum lookup store_visit_awaiting_computer(struct store *store, match_visitor *visit, void *context)
{
    return visit_matches(store, SQL_PLAIN(SELECT_MATCH "WHERE awaits_computer"), visit, context);
}

enum lookup store_visit_matches(struct store *store, struct match_filter filter,
                                match_visitor *visit, void *context)
{
    int64_t before = INT64_MAX;
    if (filter.after) {
        enum lookup start =
            sql_get_integer(store_reader(store),
                            SQL("SELECT id FROM matches WHERE code = ?2 AND " IS_VISIBLE,
                                SQL_INTEGER(filter.viewer), SQL_TEXT(filter.after)),
                            &before);
        if (start != LOOKUP_FOUND)
            return start;
    }
    static const char mine[] =
        SELECT_MATCH "JOIN members ON match = id"
                     " WHERE account = ?1 AND match < ?2 ORDER BY match DESC";
    static const char visible[] = SELECT_MATCH "WHERE id < ?2 AND " IS_VISIBLE " ORDER BY id DESC";
    enum lookup rows = visit_matches(
        store,
        SQL(filter.members_only ? mine : visible, SQL_INTEGER(filter.viewer), SQL_INTEGER(before)),
        visit, context);
    return rows == LOOKUP_FAILED ? rows : LOOKUP_FOUND;
}

void store_put_member(struct store *store, match_id match, const struct member_row *row)
{
    store_write(store, SQL("REPLACE INTO members (match, account, level, name, side, role, salt)"
                           " VALUES (?, nullif(?, 0), nullif(?, ''), ?, ?, ?, ?)",
                           SQL_INTEGER(match), SQL_INTEGER(row->account), SQL_TEXT(row->level),
                           SQL_TEXT(row->name), SQL_TEXT(row->side), SQL_TEXT(row->role),
                           SQL_TEXT(row->salt)));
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
        .salt = sql_text(row, 5),
    };
    return visit->visit(&member, visit->context);
}

enum lookup store_visit_members(struct store *store, match_id match, member_visitor *visit,
                                void *context)
{
    return sql_run(store_reader(store),
                   SQL("SELECT account, level, name, side, role, salt FROM members"
                       " WHERE match = ? ORDER BY rowid",
                       SQL_INTEGER(match)),
                   read_member, &(struct member_visit){ visit, context });
}

void store_add_invitation(struct store *store, const char *secret, match_id match, const char *side)
{
    char digest[DIGEST_SIZE];
    secret_digest(secret, digest);
    store_write(store, SQL("INSERT INTO invitations (digest, match, side) VALUES (?, ?, ?)",
                           SQL_TEXT(digest), SQL_INTEGER(match), SQL_TEXT(side)));
}

static bool read_invitation(sqlite3_stmt *row, void *context)
{
    struct invitation_row *out = context;
    text_format(out->match_code, sizeof out->match_code, "%s", sql_text(row, 0));
    text_format(out->side, sizeof out->side, "%s", sql_text(row, 1));
    return false;
}

enum lookup store_find_invitation(struct store *store, const char *secret,
                                  struct invitation_row *out)
{
    char digest[DIGEST_SIZE];
    secret_digest(secret, digest);
    return sql_run(store_reader(store),
                   SQL("SELECT code, side FROM invitations JOIN matches ON id = match"
                       " WHERE digest = ?",
                       SQL_TEXT(digest)),
                   read_invitation, out);
}

void store_add_game_data(struct store *store, const char *digest, const json_t *files)
{
    struct sql stored = SQL("SELECT 1 FROM game_data WHERE digest = ?", SQL_TEXT(digest));
    if (sql_run(store_reader(store), stored, NULL, NULL) == LOOKUP_FOUND)
        return;
    char *text = encode_json(files);
    store_write(store, SQL("INSERT OR IGNORE INTO game_data (digest, files) VALUES (?, ?)",
                           SQL_TEXT(digest), SQL_TEXT(text)));
    free(text);
}

json_t *store_read_game_data(struct store *store, const char *digest)
{
    char *text = NULL;
    sql_get_text(store_reader(store),
                 SQL("SELECT files FROM game_data WHERE digest = ?", SQL_TEXT(digest)), &text);
    json_t *files = text ? json_loads(text, 0, NULL) : NULL;
    free(text);
    return files;
}
