#include "store/accounts.h"

#include "common/text.h"
#include "store/batch.h"

enum { NOTE_NAME_SIZE = 256 };

static void name_note(const char *folded_name, char out[NOTE_NAME_SIZE])
{
    text_format(out, NOTE_NAME_SIZE, "account %s", folded_name);
}

account_id store_add_account(struct store *store, const char *folded_name,
                             const struct credentials *credentials)
{
    account_id id = store_next_id(store, NUMBERED_ACCOUNTS);
    store_write(store, SQL("INSERT INTO accounts (id, name, folded_name, password_hash)"
                           " VALUES (?, ?, ?, nullif(?, ''))",
                           SQL_INTEGER(id), SQL_TEXT(credentials->account.name),
                           SQL_TEXT(folded_name), SQL_TEXT(credentials->password_hash)));
    char note[NOTE_NAME_SIZE];
    name_note(folded_name, note);
    store_note(store, note, json_true());
    return id;
}

static bool read_account(sqlite3_stmt *row, void *context)
{
    struct account *account = context;
    account->id = sqlite3_column_int64(row, 0);
    text_format(account->name, sizeof account->name, "%s", sql_text(row, 1));
    return false;
}

static bool read_credentials(sqlite3_stmt *row, void *context)
{
    struct credentials *out = context;
    text_format(out->password_hash, sizeof out->password_hash, "%s", sql_text(row, 2));
    return read_account(row, &out->account);
}

enum lookup store_find_account(struct store *store, const char *folded_name,
                               struct credentials *out)
{
    return sql_run(store_reader(store),
                   SQL("SELECT id, name, password_hash FROM accounts WHERE folded_name = ?",
                       SQL_TEXT(folded_name)),
                   read_credentials, out);
}

enum lookup store_find_name(struct store *store, const char *folded_name, store_ticket *ticket)
{
    char note[NOTE_NAME_SIZE];
    name_note(folded_name, note);
    struct credentials unused;
    return store_find_note(store, note, ticket) ? LOOKUP_FOUND
                                                : store_find_account(store, folded_name, &unused);
}

void store_add_token(struct store *store, account_id account, const char *token)
{
    char digest[DIGEST_SIZE];
    secret_digest(token, digest);
    store_write(store, SQL("INSERT INTO tokens (digest, account) VALUES (?, ?)", SQL_TEXT(digest),
                           SQL_INTEGER(account)));
}

enum lookup store_find_token(struct store *store, const char *token, struct account *out)
{
    char digest[DIGEST_SIZE];
    secret_digest(token, digest);
    return sql_run(store_reader(store),
                   SQL("SELECT id, name FROM tokens JOIN accounts ON id = account WHERE digest = ?",
                       SQL_TEXT(digest)),
                   read_account, out);
}

static void answer_note(struct request_key key, char out[NOTE_NAME_SIZE])
{
    text_format(out, NOTE_NAME_SIZE, "answer %lld %s %s", (long long)key.account, key.method,
                key.key);
}

void store_add_answer(struct store *store, struct request_key key,
                      const struct stored_answer *answer)
{
    store_write(store, SQL("INSERT INTO answers (account, method, key, parameters_digest, result)"
                           " VALUES (?, ?, ?, ?, ?)",
                           SQL_INTEGER(key.account), SQL_TEXT(key.method), SQL_TEXT(key.key),
                           SQL_TEXT(answer->parameters_digest), SQL_TEXT(answer->result)));
    char note[NOTE_NAME_SIZE];
    answer_note(key, note);
    store_note(store, note, json_pack("[ss]", answer->parameters_digest, answer->result));
}

static void copy_answer(struct stored_answer *out, const char *digest, const char *result)
{
    text_format(out->parameters_digest, sizeof out->parameters_digest, "%s", digest);
    out->result = must_copy(result);
}

static bool read_answer(sqlite3_stmt *row, void *out)
{
    copy_answer(out, sql_text(row, 0), sql_text(row, 1));
    return false;
}

enum lookup store_find_answer(struct store *store, struct request_key key,
                              struct stored_answer *out, store_ticket *ticket)
{
    char name[NOTE_NAME_SIZE];
    answer_note(key, name);
    const json_t *note = store_find_note(store, name, ticket);
    if (note) {
        copy_answer(out, json_string_value(json_array_get(note, 0)),
                    json_string_value(json_array_get(note, 1)));
        return LOOKUP_FOUND;
    }
    return sql_run(store_reader(store),
                   SQL("SELECT parameters_digest, result FROM answers"
                       " WHERE account = ? AND method = ? AND key = ?",
                       SQL_INTEGER(key.account), SQL_TEXT(key.method), SQL_TEXT(key.key)),
                   read_answer, out);
}
