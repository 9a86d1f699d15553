/* accounts.h: stored accounts, their tokens, and the answers to their keyed requests. */
#pragma once

#include "engine/table.h"
#include "runtime/secret.h"
#include "store/store.h"

typedef int64_t account_id;

enum { NO_ACCOUNT = 0, PASSWORD_HASH_SIZE = 128 };

struct account {
    account_id id;
    char name[PLAYER_NAME_SIZE];
};

struct credentials {
    struct account account;
    char password_hash[PASSWORD_HASH_SIZE]; /* "" if there is no password */
    bool banned;
};

/* The name must be free. */
account_id store_add_account(struct store *store, const char *folded_name,
                             const struct credentials *credentials);

/* Does not find one that was deleted. */
enum lookup store_find_account(struct store *store, const char *folded_name,
                               struct credentials *out);

/* Sees uncommitted accounts too, and then sets `ticket`. */
enum lookup store_find_name(struct store *store, const char *folded_name, store_ticket *ticket);

/* Only the token's digest is stored. */
void store_add_token(struct store *store, account_id account, const char *token);
enum lookup store_find_token(struct store *store, const char *token, struct credentials *out);
enum lookup store_count_tokens(struct store *store, account_id account, int64_t *out);

/* LOOKUP_MISSING if the token has been revoked, or its account is banned. */
enum lookup store_check_token(struct store *store, const char *digest);

/* These change who has access to the account. `kept_digest` may be "". */
void store_revoke_token(struct store *store, account_id account, const char *digest);
void store_revoke_other_tokens(struct store *store, account_id account, const char *kept_digest);
void store_set_password(struct store *store, account_id account, const char *hash);
void store_set_banned(struct store *store, account_id account, bool banned);
void store_delete_account(struct store *store, account_id account);

/* Whether one of those is still to be committed. */
bool store_access_is_changing(const struct store *store, account_id account);

struct request_key {
    account_id account;
    const char *method;
    const char *key;
};

struct stored_answer {
    char parameters_digest[DIGEST_SIZE];
    char *result;
};

/* The key is stored only as a digest, and the result sealed under the key. */
void store_add_answer(struct store *store, struct request_key key,
                      const struct stored_answer *answer);

/* Sees uncommitted answers too, and then sets `ticket`. The caller frees out->result. */
enum lookup store_find_answer(struct store *store, struct request_key key,
                              struct stored_answer *out, store_ticket *ticket);
