#include "store/matches.h"

#include "common/text.h"
#include "runtime/encode.h"
#include "store/batch.h"

#include <stdlib.h>
#include <string.h>

#define SELECT_MATCH                                                                           \
    "SELECT id, code, game, scenario, options, data, private, seed, started, awaits_computer," \
    " summaries, held, absence, first_salt, second_salt, status, clock, expiry, hints,"        \
    " clock_state, rematch, rematch_by FROM matches "
#define IS_MEMBER "account = ?1 AND NOT gone"
#define IS_VISIBLE \
    "(NOT private OR EXISTS (SELECT 1 FROM members WHERE match = matches.id AND " IS_MEMBER "))"

static const char *const status_names[] = {
    [STATUS_OPEN] = "open", [STATUS_PLAYING] = "playing", [STATUS_OVER] = "over"
};

const char *store_status_name(enum status status)
{
    return status_names[status];
}

static enum status status_named(const char *name)
{
    enum status status = STATUS_OPEN;
    while (status < STATUS_OVER && strcmp(status_names[status], name) != 0)
        status++;
    return status;
}

match_id store_add_match(struct store *store, const struct match_row *row)
{
    match_id id = store_next_id(store, NUMBERED_MATCHES);
    store_write(store,
                SQL("INSERT INTO matches (id, code, game, scenario, options, data, private, seed,"
                    " held, absence, clock, expiry, hints)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    SQL_INTEGER(id), SQL_TEXT(row->code), SQL_TEXT(row->game),
                    SQL_TEXT(row->scenario), SQL_TEXT(row->options), SQL_TEXT(row->data_digest),
                    SQL_INTEGER(row->is_private), SQL_TEXT(row->seed), SQL_INTEGER(row->held),
                    SQL_INTEGER(row->absence), SQL_TEXT(row->clock), SQL_TEXT(row->expiry),
                    SQL_INTEGER(row->hints)));
    return id;
}

void store_set_salts(struct store *store, match_id match, const char *first, const char *second)
{
    store_write(store, SQL("UPDATE matches SET first_salt = ?, second_salt = ? WHERE id = ?",
                           SQL_TEXT(first), SQL_TEXT(second), SQL_INTEGER(match)));
}

void store_set_rematch(struct store *store, match_id match, const char *code, const char *by)
{
    store_write(store, SQL("UPDATE matches SET rematch = ?, rematch_by = ? WHERE id = ?",
                           SQL_TEXT(code), SQL_TEXT(by), SQL_INTEGER(match)));
}

void store_set_data(struct store *store, match_id match, const char *digest)
{
    store_write(store, SQL("UPDATE matches SET data = ? WHERE id = ?", SQL_TEXT(digest),
                           SQL_INTEGER(match)));
}

void store_set_progress(struct store *store, match_id match, struct match_progress progress)
{
    store_write(store, SQL("UPDATE matches SET started = ?, awaits_computer = ?, summaries = ?,"
                           " status = ? WHERE id = ?",
                           SQL_INTEGER(progress.started), SQL_INTEGER(progress.awaits_computer),
                           SQL_TEXT(progress.summaries), SQL_TEXT(status_names[progress.status]),
                           SQL_INTEGER(match)));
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
        .progress = { sqlite3_column_int(row, 8), sqlite3_column_int(row, 9), sql_text(row, 10),
                      status_named(sql_text(row, 15)) },
        .held = sqlite3_column_int(row, 11),
        .absence = sqlite3_column_int64(row, 12),
        .salts = { sql_text(row, 13), sql_text(row, 14) },
        .clock = sql_text(row, 16),
        .expiry = sql_text(row, 17),
        .hints = sqlite3_column_int(row, 18),
        .clock_state = sql_text(row, 19),
        .rematch = sql_text(row, 20),
        .rematch_by = sql_text(row, 21),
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
#define MINE SELECT_MATCH "JOIN members ON match = id WHERE " IS_MEMBER " AND match < ?2"
#define VISIBLE SELECT_MATCH "WHERE id < ?2 AND " IS_VISIBLE
    static const char *const queries[2][2] = {
        { VISIBLE " ORDER BY id DESC", VISIBLE " AND status = 'playing' ORDER BY id DESC" },
        { MINE " ORDER BY match DESC", MINE " AND status = 'playing' ORDER BY match DESC" },
    };
    enum lookup rows = visit_matches(store,
                                     SQL(queries[filter.members_only][filter.live_only],
                                         SQL_INTEGER(filter.viewer), SQL_INTEGER(before)),
                                     visit, context);
    return rows == LOOKUP_FAILED ? rows : LOOKUP_FOUND;
}

static bool read_unfinished(sqlite3_stmt *row, void *context)
{
    struct unfinished *out = context;
    out->all++;
    out->with_computer += sqlite3_column_int(row, 2);
    if (sqlite3_column_int(row, 1)) {
        out->played++;
        text_format(out->example, sizeof out->example, "%s", sql_text(row, 0));
    }
    return true;
}

bool store_count_unfinished(struct store *store, account_id account, struct unfinished *out)
{
    *out = (struct unfinished){ 0 };
    return sql_run(store_reader(store),
                   SQL("SELECT code, side != 'none', EXISTS (SELECT 1 FROM members"
                       " WHERE match = id AND account IS NULL AND NOT gone)"
                       " FROM members JOIN matches ON id = match"
                       " WHERE " IS_MEMBER " AND role != 'spectator' AND status != 'over'",
                       SQL_INTEGER(account)),
                   read_unfinished, out) != LOOKUP_FAILED;
}

void store_delete_match(struct store *store, match_id match)
{
    static const char *const deletions[] = {
        "DELETE FROM notices WHERE match = ?",     "DELETE FROM messages WHERE match = ?",
        "DELETE FROM snapshots WHERE match = ?",   "DELETE FROM steps WHERE match = ?",
        "DELETE FROM invitations WHERE match = ?", "DELETE FROM members WHERE match = ?",
        "DELETE FROM matches WHERE id = ?",
    };
    for (size_t i = 0; i < COUNT(deletions); i++)
        store_write(store, SQL(deletions[i], SQL_INTEGER(match)));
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
