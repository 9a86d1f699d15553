#include "store/journal.h"

#include "runtime/encode.h"
#include "store/batch.h"

#include <stdlib.h>

static const struct audience_queries {
    const char *seq_at_step;
    const char *diffs_from_step;
} audience_queries[AUDIENCE_COUNT] = {
#define QUERIES(audience)                                                                 \
    {                                                                                     \
        "SELECT " audience "_seq FROM steps WHERE match = ? AND number = ?",              \
            "SELECT " audience "_seq, json(" audience                                     \
            "_diff) FROM steps WHERE match = ? AND number >= ?"                           \
            " AND " audience "_seq > ? AND " audience "_diff IS NOT NULL ORDER BY number" \
    }
    [AUDIENCE_FIRST_SIDE] = QUERIES("first"),
    [AUDIENCE_SECOND_SIDE] = QUERIES("second"),
    [AUDIENCE_PUBLIC] = QUERIES("public"),
    [AUDIENCE_ALL] = QUERIES("all"),
#undef QUERIES
};

char *store_encode_diff(const struct diff *diff)
{
    return diff->seq ? encode_diff(diff->seq, diff->patch, diff->events) : NULL;
}

static bool decode_diff(const char *text, struct diff *out)
{
    if (!*text)
        return true;
    json_t *sent = json_loads(text, 0, NULL);
    out->seq = json_integer_value(json_object_get(sent, "seq"));
    out->patch = json_incref(json_object_get(sent, "patch"));
    out->events = json_incref(json_object_get(sent, "events"));
    json_decref(sent);
    return out->seq > 0 && json_is_object(out->patch) && json_is_array(out->events);
}

void store_add_step(struct store *store, match_id match, const struct step_row *row)
{
    _Static_assert(AUDIENCE_COUNT == 4, "each audience has its columns");
    char *record = encode_json(row->record);
    store_write(store,
                SQL("INSERT INTO steps (match, number, seat, order_text, key, record,"
                    " first_seq, second_seq, public_seq, all_seq,"
                    " first_diff, second_diff, public_diff, all_diff)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    SQL_INTEGER(match), SQL_INTEGER(row->number), SQL_TEXT(row->origin.seat),
                    SQL_TEXT(row->origin.order), SQL_TEXT(row->origin.key), SQL_TEXT(record),
                    SQL_INTEGER(row->seqs[0]), SQL_INTEGER(row->seqs[1]), SQL_INTEGER(row->seqs[2]),
                    SQL_INTEGER(row->seqs[3]), SQL_TEXT(row->diffs[0]), SQL_TEXT(row->diffs[1]),
                    SQL_TEXT(row->diffs[2]), SQL_TEXT(row->diffs[3])));
    free(record);
}

void store_set_snapshot(struct store *store, match_id match, int64_t step, const json_t *snapshot)
{
    char *text = encode_json(snapshot);
    store_write(store, SQL("REPLACE INTO snapshots (match, step, snapshot) VALUES (?, ?, ?)",
                           SQL_INTEGER(match), SQL_INTEGER(step), SQL_TEXT(text)));
    free(text);
}

static bool read_snapshot(sqlite3_stmt *row, void *context)
{
    struct stored_journal *journal = context;
    journal->snapshot_step = sqlite3_column_int64(row, 0);
    journal->snapshot = json_loads(sql_text(row, 1), 0, NULL);
    return false;
}

struct journal_reading {
    struct stored_journal *journal;
    bool sound;
};

static bool read_step(sqlite3_stmt *row, void *context)
{
    struct journal_reading *reading = context;
    struct stored_journal *journal = reading->journal;
    journal->steps = must_resize(journal->steps, journal->step_count + 1, sizeof *journal->steps);
    struct step *step = &journal->steps[journal->step_count++];
    *step = (struct step){ .record = json_loads(sql_text(row, 1), 0, NULL) };
    int64_t expected = journal->snapshot_step + (int64_t)journal->step_count;
    reading->sound = step->record && sqlite3_column_int64(row, 0) == expected;
    for (int audience = 0; reading->sound && audience < AUDIENCE_COUNT; audience++)
        reading->sound = decode_diff(sql_text(row, 2 + audience), &step->diffs[audience]);
    return reading->sound;
}

bool store_read_journal(struct store *store, match_id match, struct stored_journal *out)
{
    *out = (struct stored_journal){ 0 };
    sql_run(store_reader(store),
            SQL("SELECT step, snapshot FROM snapshots WHERE match = ?", SQL_INTEGER(match)),
            read_snapshot, out);
    if (!out->snapshot)
        return false;
    struct journal_reading reading = { out, true };
    enum lookup steps =
        sql_run(store_reader(store),
                SQL("SELECT number, record, first_diff, second_diff, public_diff, all_diff"
                    " FROM steps WHERE match = ? AND number > ? ORDER BY number",
                    SQL_INTEGER(match), SQL_INTEGER(out->snapshot_step)),
                read_step, &reading);
    return steps != LOOKUP_FAILED && reading.sound;
}

void store_release_journal(struct stored_journal *journal)
{
    for (size_t i = 0; i < journal->step_count; i++)
        step_release(&journal->steps[i]);
    free(journal->steps);
    json_decref(journal->snapshot);
}

/* Finds the first step that took the audience past `seq`; one past the last step if none did.
 * Seqs never fall, so halving finds it, and appending a step need not keep four more indexes. */
static bool find_step_after(struct store *store, match_id match, enum audience audience,
                            int64_t seq, int64_t *out)
{
    int64_t low = 1;
    int64_t high = 0;
    struct sql last = SQL("SELECT max(number) FROM steps WHERE match = ?", SQL_INTEGER(match));
    if (sql_get_integer(store_reader(store), last, &high) != LOOKUP_FOUND)
        return false;
    while (low <= high) {
        int64_t middle = low + (high - low) / 2;
        int64_t reached = 0;
        struct sql probe =
            SQL(audience_queries[audience].seq_at_step, SQL_INTEGER(match), SQL_INTEGER(middle));
        if (sql_get_integer(store_reader(store), probe, &reached) != LOOKUP_FOUND)
            return false;
        if (reached > seq)
            high = middle - 1;
        else
            low = middle + 1;
    }
    *out = low;
    return true;
}

bool store_read_history(struct store *store, match_id match, enum audience audience,
                        struct page_request request, struct page *out)
{
    int64_t first = 0;
    return find_step_after(store, match, audience, request.after, &first) &&
           store_read_page(store,
                           SQL(audience_queries[audience].diffs_from_step, SQL_INTEGER(match),
                               SQL_INTEGER(first), SQL_INTEGER(request.after)),
                           request, out);
}
