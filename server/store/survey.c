#include "store/survey.h"

#include "common/text.h"
#include "store/batch.h"

static json_t *safe_string(const char *text)
{
    char safe[MESSAGE_SIZE];
    text_copy_safe(safe, sizeof safe, text);
    return json_string(safe);
}

static bool add_object(sqlite3_stmt *row, void *rows)
{
    json_t *object = json_object();
    for (int i = 0; i < sqlite3_column_count(row); i++)
        json_object_set_new(object, sqlite3_column_name(row, i),
                            sqlite3_column_type(row, i) == SQLITE_INTEGER
                                ? json_integer(sqlite3_column_int64(row, i))
                                : safe_string(sql_text(row, i)));
    json_array_append_new(rows, object);
    return true;
}

static json_t *collect(struct store *store, const char *query, sql_row_reader *add, json_t *rows)
{
    if (rows && sql_run(store_reader(store), SQL_PLAIN(query), add, rows) != LOOKUP_FAILED)
        return rows;
    json_decref(rows);
    return NULL;
}

json_t *store_list_players(struct store *store)
{
    return collect(store,
                   "SELECT name, date(created, 'unixepoch') AS joined,"
                   " iif(deleted, 'deleted', iif(banned, 'banned', 'active')) AS state,"
                   " iif(password_hash IS NULL, 'no', 'yes') AS password,"
                   " (SELECT count(*) FROM tokens WHERE account = id) AS logins,"
                   " (SELECT count(*) FROM members WHERE account = id AND NOT gone) AS matches"
                   " FROM accounts ORDER BY folded_name",
                   add_object, json_array());
}

json_t *store_list_matches(struct store *store)
{
    return collect(store,
                   "SELECT code AS match, date(created, 'unixepoch') AS created, game, scenario,"
                   " status, iif(private, 'yes', 'no') AS private,"
                   " (SELECT coalesce(max(number), 0) FROM steps WHERE match = id) AS steps,"
                   " (SELECT group_concat(name, ' ') FROM members"
                   " WHERE match = id AND NOT gone AND role != 'spectator') AS players"
                   " FROM matches ORDER BY id",
                   add_object, json_array());
}

static bool add_sentence(sqlite3_stmt *row, void *rows)
{
    json_array_append_new(rows, safe_string(sql_text(row, 0)));
    return true;
}

json_t *store_find_damage(struct store *store)
{
    static const char *const queries[] = {
        "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
        "SELECT DISTINCT 'rows of ' || \"table\" || ' refer to missing ' || parent"
        " FROM pragma_foreign_key_check",
        "SELECT 'match ' || code || ': steps are missing from its journal'"
        " FROM matches JOIN steps ON match = id GROUP BY id HAVING count(*) != max(number)",
        "SELECT 'match ' || code || ': step ' || min(number) || ' cannot be read'"
        " FROM matches JOIN steps ON match = id WHERE NOT (json_valid(record)"
        " AND json_valid(coalesce(first_diff, 0)) AND json_valid(coalesce(second_diff, 0))"
        " AND json_valid(coalesce(public_diff, 0)) AND json_valid(coalesce(all_diff, 0)))"
        " GROUP BY id",
    };
    json_t *found = json_array();
    for (size_t i = 0; i < COUNT(queries); i++)
        found = collect(store, queries[i], add_sentence, found);
    return found;
}
