/* passwords.h: making and checking passwords' hashes, off the loop and within the limits. */
#pragma once

#include "api/request.h"

/* The worker's thread has it while it hashes. */
struct attempt {
    struct request *request;
    /* Goes on with the request, on the loop, as a handler would. It must not defer it again. */
    bool (*then)(struct attempt *attempt);
    char folded_name[PLAYER_NAME_SIZE];
    struct credentials credentials;
    const char *guess;        /* to check against the account's password; or NULL */
    const char *new_password; /* or NULL */
    char new_hash[PASSWORD_HASH_SIZE];
    bool guessed_right, hashed;
};

/* Reads the credentials of `folded_name`, which are left empty if there is no such account. */
bool attempt_find_account(struct attempt *attempt);

/* Checks the guess and hashes the new password, and if all is well calls `then`. The credentials
 * are then still those that are stored. Returns as a handler does. */
bool attempt_begin(struct attempt *attempt);

/* Slow. False if memory is short. */
bool password_hash(const char *password, char out[PASSWORD_HASH_SIZE]);

bool fail_as_wrong_password(struct request *request);
