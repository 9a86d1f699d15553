#include "store/accounts.h"

#include "common/text.h"
#include "store/batch.h"

#include <stdlib.h>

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

static bool read_credentials(sqlite3_stmt *row, void *context)
{
    struct credentials *out = context;
    out->account.id = sqlite3_column_int64(row, 0);
    text_format(out->account.name, sizeof out->account.name, "%s", sql_text(row, 1));
    text_format(out->password_hash, sizeof out->password_hash, "%s", sql_text(row, 2));
    out->banned = sqlite3_column_int(row, 3);
    return false;
}

#define SELECT_CREDENTIALS "SELECT id, name, password_hash, banned FROM accounts "

enum lookup store_find_account(struct store *store, const char *folded_name,
                               struct credentials *out)
{
    *out = (struct credentials){ 0 };
    return sql_run(
        store_reader(store),
        SQL(SELECT_CREDENTIALS "WHERE folded_name = ? AND NOT deleted", SQL_TEXT(folded_name)),
        read_credentials, out);
}

enum lookup store_find_name(struct store *store, const char *folded_name, store_ticket *ticket)
{
    char note[NOTE_NAME_SIZE];
    name_note(folded_name, note);
    if (store_find_note(store, note, ticket))
        return LOOKUP_FOUND;
    return sql_run(store_reader(store),
                   SQL("SELECT 1 FROM accounts WHERE folded_name = ?", SQL_TEXT(folded_name)), NULL,
                   NULL);
}

void store_add_token(struct store *store, account_id account, const char *token)
{
    char digest[DIGEST_SIZE];
    secret_digest(token, digest);
    store_write(store, SQL("INSERT INTO tokens (digest, account) VALUES (?, ?)", SQL_TEXT(digest),
                           SQL_INTEGER(account)));
}

enum lookup store_find_token(struct store *store, const char *token, struct credentials *out)
{
    char digest[DIGEST_SIZE];
    secret_digest(token, digest);
    return sql_run(
        store_reader(store),
        SQL(SELECT_CREDENTIALS "JOIN tokens ON id = account WHERE digest = ?", SQL_TEXT(digest)),
        read_credentials, out);
}

enum lookup store_count_tokens(struct store *store, account_id account, int64_t *out)
{
    return sql_get_integer(
        store_reader(store),
        SQL("SELECT count(*) FROM tokens WHERE account = ?", SQL_INTEGER(account)), out);
}

enum lookup store_check_token(struct store *store, const char *digest)
{
    return sql_run(store_reader(store),
                   SQL("SELECT 1 FROM tokens JOIN accounts ON id = account"
                       " WHERE digest = ? AND NOT banned",
                       SQL_TEXT(digest)),
                   NULL, NULL);
}

static void access_note(account_id account, char out[NOTE_NAME_SIZE])
{
    text_format(out, NOTE_NAME_SIZE, "access %lld", (long long)account);
}

static void change_access(struct store *store, account_id account, struct sql sql)
{
    char note[NOTE_NAME_SIZE];
    access_note(account, note);
    store_write(store, sql);
    store_note(store, note, json_true());
}

bool store_access_is_changing(const struct store *store, account_id account)
{
    char note[NOTE_NAME_SIZE];
    store_ticket ticket = 0;
    access_note(account, note);
    return store_find_note(store, note, &ticket) != NULL;
}

void store_revoke_token(struct store *store, account_id account, const char *digest)
{
    change_access(store, account, SQL("DELETE FROM tokens WHERE digest = ?", SQL_TEXT(digest)));
}

void store_revoke_other_tokens(struct store *store, account_id account, const char *kept_digest)
{
    change_access(store, account,
                  SQL("DELETE FROM tokens WHERE account = ? AND digest != ?", SQL_INTEGER(account),
                      SQL_TEXT(kept_digest)));
}

void store_set_password(struct store *store, account_id account, const char *hash)
{
    change_access(store, account,
                  SQL("UPDATE accounts SET password_hash = ? WHERE id = ?", SQL_TEXT(hash),
                      SQL_INTEGER(account)));
}

void store_set_banned(struct store *store, account_id account, bool banned)
{
    change_access(store, account,
                  SQL("UPDATE accounts SET banned = ? WHERE id = ?", SQL_INTEGER(banned),
                      SQL_INTEGER(account)));
}

void store_delete_account(struct store *store, account_id account)
{
    static const char *const statements[] = {
        "DELETE FROM tokens WHERE account = ?",
        "DELETE FROM answers WHERE account = ?",
        "DELETE FROM notices WHERE account = ?",
        "UPDATE accounts SET deleted = 1, password_hash = NULL, wants_notices = 0 WHERE id = ?",
    };
    for (size_t i = 0; i < COUNT(statements); i++)
        change_access(store, account, SQL(statements[i], SQL_INTEGER(account)));
}

/* Names the answer's note, and seals the answer: it may hold an invitation. */
static void answer_phrase(struct request_key key, char out[NOTE_NAME_SIZE])
{
    text_format(out, NOTE_NAME_SIZE, "answer %lld %s %s", (long long)key.account, key.method,
                key.key);
}

void store_add_answer(struct store *store, struct request_key key,
                      const struct stored_answer *answer)
{
    char phrase[NOTE_NAME_SIZE];
    char digest[DIGEST_SIZE];
    answer_phrase(key, phrase);
    secret_digest(phrase, digest);
    char *sealed = secret_seal(phrase, answer->result);
    store_write(store, SQL("INSERT INTO answers (account, method, key, parameters_digest, result)"
                           " VALUES (?, ?, ?, ?, ?)",
                           SQL_INTEGER(key.account), SQL_TEXT(key.method), SQL_TEXT(digest),
                           SQL_TEXT(answer->parameters_digest), SQL_TEXT(sealed)));
    store_note(store, phrase, json_pack("[ss]", answer->parameters_digest, sealed));
    free(sealed);
}

struct answer_reading {
    char phrase[NOTE_NAME_SIZE];
    struct stored_answer *out;
};

static void open_answer(const struct answer_reading *reading, const char *digest,
                        const char *sealed)
{
    struct stored_answer *out = reading->out;
    text_format(out->parameters_digest, sizeof out->parameters_digest, "%s", digest);
    out->result = secret_open(reading->phrase, sealed);
}

static bool read_answer(sqlite3_stmt *row, void *reading)
{
    open_answer(reading, sql_text(row, 0), sql_text(row, 1));
    return false;
}

enum lookup store_find_answer(struct store *store, struct request_key key,
                              struct stored_answer *out, store_ticket *ticket)
{
    struct answer_reading reading = { .out = out };
    answer_phrase(key, reading.phrase);
    const json_t *note = store_find_note(store, reading.phrase, ticket);
    if (note) {
        open_answer(&reading, json_string_value(json_array_get(note, 0)),
                    json_string_value(json_array_get(note, 1)));
        return LOOKUP_FOUND;
    }
    char digest[DIGEST_SIZE];
    secret_digest(reading.phrase, digest);
    enum lookup found =
        sql_run(store_reader(store),
                SQL("SELECT parameters_digest, result FROM answers"
                    " WHERE account = ? AND method = ? AND key = ?",
                    SQL_INTEGER(key.account), SQL_TEXT(key.method), SQL_TEXT(digest)),
                read_answer, &reading);
    return found == LOOKUP_FOUND && !out->result ? LOOKUP_FAILED : found;
}
