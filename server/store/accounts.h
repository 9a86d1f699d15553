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
};

/* The name must be free. */
account_id store_add_account(struct store *store, const char *folded_name,
                             const struct credentials *credentials);
enum lookup store_find_account(struct store *store, const char *folded_name,
                               struct credentials *out);

/* Sees uncommitted accounts too, and then sets `ticket`. */
enum lookup store_find_name(struct store *store, const char *folded_name, store_ticket *ticket);

/* Only the token's digest is stored. */
void store_add_token(struct store *store, account_id account, const char *token);
enum lookup store_find_token(struct store *store, const char *token, struct account *out);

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
