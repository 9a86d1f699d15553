#include "api/passwords.h"

#include "runtime/log.h"
#include "runtime/worker.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "libsodium fills the whole buffer");

bool attempt_find_account(struct attempt *attempt)
{
    struct request *request = attempt->request;
    return store_find_account(request->api->store, attempt->folded_name, &attempt->credentials) !=
               LOOKUP_FAILED ||
           fail_to_read(&request->failure);
}

bool fail_as_wrong_password(struct request *request)
{
    return fail_with(&request->failure, REASON_FORBIDDEN,
                     "wrong name or password, or the account has no password");
}

/* The name is logged only if it is an account's: else it may be a password in the wrong box. */
static bool fail_as_wrong_guess(const struct attempt *attempt)
{
    const struct account *account = &attempt->credentials.account;
    LOG_EVENT(SEVERITY_WARNING, "login_failed", "player", *account->name ? account->name : NULL,
              "address", attempt->request->caller->peer.address);
    return fail_as_wrong_password(attempt->request);
}

bool password_hash(const char *password, char out[PASSWORD_HASH_SIZE])
{
    return crypto_pwhash_str_alg(
               out, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
               crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

static void work_on(void *context)
{
    struct attempt *attempt = context;
    const char *guess = attempt->guess;
    const char *password = attempt->new_password;
    attempt->guessed_right = !guess || crypto_pwhash_str_verify(attempt->credentials.password_hash,
                                                                guess, strlen(guess)) == 0;
    attempt->hashed =
        !attempt->guessed_right || !password || password_hash(password, attempt->new_hash);
}

/* A ban, or a change of password, may have come while the worker had the attempt. */
static bool is_still_current(struct attempt *attempt)
{
    struct request *request = attempt->request;
    const struct credentials earlier = attempt->credentials;
    if (earlier.account.id == NO_ACCOUNT)
        return true;
    if (!attempt_find_account(attempt))
        return false;
    return (!request->caller->expelled &&
            !store_access_is_changing(request->api->store, earlier.account.id) &&
            strcmp(earlier.password_hash, attempt->credentials.password_hash) == 0) ||
           fail_with(&request->failure, REASON_FORBIDDEN,
                     "this account's password or logins have just been changed: try again");
}

static bool conclude(struct attempt *attempt)
{
    struct request *request = attempt->request;
    if (!attempt->hashed)
        return fail_with(&request->failure, REASON_UNAVAILABLE,
                         "the server could not work on the password just now");
    if (!attempt->guessed_right)
        return fail_as_wrong_guess(attempt);
    if (attempt->guess) {
        request_refund(request, LIMIT_ADDRESS_GUESSES, request->caller->peer.address);
        request_refund(request, LIMIT_NAME_GUESSES, attempt->folded_name);
    }
    return is_still_current(attempt) &&
           (!*attempt->credentials.password_hash ||
            request_spend(request, LIMIT_LOGINS, attempt->folded_name)) &&
           attempt->then(attempt);
}

static void on_worked(void *context, bool ran)
{
    struct attempt *attempt = context;
    attempt->hashed &= ran;
    request_finish(attempt->request, conclude(attempt));
    free(attempt);
}

/* A guess counts as wrong until it proves right, or many could be tried at once. */
static bool may_guess(const struct attempt *attempt)
{
    struct request *request = attempt->request;
    return request_spend(request, LIMIT_ADDRESS_GUESSES, request->caller->peer.address) &&
           request_spend(request, LIMIT_NAME_GUESSES, attempt->folded_name) &&
           (*attempt->credentials.password_hash || fail_as_wrong_guess(attempt));
}

bool attempt_begin(struct attempt *attempt)
{
    if (attempt->guess && !may_guess(attempt))
        return false;
    if (!attempt->guess && !attempt->new_password)
        return is_still_current(attempt) && attempt->then(attempt);
    struct attempt *copy = must_alloc(1, sizeof *copy);
    *copy = *attempt;
    worker_submit(attempt->request->api->password_worker, (struct job){ work_on, on_worked, copy });
    return request_defer(attempt->request);
}
