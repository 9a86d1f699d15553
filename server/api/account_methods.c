/* account_methods.c: hello, register and login. Passwords are hashed off the loop. */
#include "api/player_name.h"
#include "api/request.h"
#include "common/text.h"
#include "common/version.h"
#include "runtime/worker.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { TOKEN_SIZE = 52 + 1 }; /* 260 bits */

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "libsodium fills the whole buffer");

static const struct rate sign_ups = { SIGN_UPS_PER_HOUR, 3600, "sign-ups from this address" };
static const struct rate guesses_at_name = { WRONG_PASSWORDS_PER_NAME, 600,
                                             "wrong passwords for this name" };
static const struct rate guesses_from_address = { WRONG_PASSWORDS_PER_ADDRESS, 600,
                                                  "wrong passwords from this address" };

/* A sign-up or login by name. The worker's thread has it while it hashes the password. */
struct attempt {
    struct request *request;
    char folded_name[PLAYER_NAME_SIZE];
    struct credentials credentials;
    bool hashed; /* or verified */
};

static json_t *describe_limits(bool rate_limits)
{
    static const struct {
        const char *name;
        int value;
        bool can_be_lifted;
    } limits[] = {
        { "message_bytes", MOST_MESSAGE_BYTES },
        { "unread_bytes", MOST_UNREAD_BYTES },
        { "order_bytes", MOST_ORDER_BYTES },
        { "chat_bytes", MOST_CHAT_BYTES },
        { "key_bytes", MOST_KEY_BYTES },
        { "salt_bytes", DICE_SALT_SIZE - 1 },
        { "password_bytes", MOST_PASSWORD_BYTES },
        { "name_characters", MOST_NAME_CHARACTERS },
        { "history_steps", PAGE_STEPS },
        { "directive_bytes", MOST_DIRECTIVE_BYTES },
        { "note_bytes", MOST_NOTE_BYTES },
        { "marks_per_player", MOST_MARKS_PER_PLAYER },
        { "marks_per_side", MOST_MARKS_PER_SIDE },
        { "requests_per_second", REQUESTS_PER_SECOND, true },
        { "watched_matches", MOST_WATCHED_MATCHES, true },
        { "sign_ups_per_hour", SIGN_UPS_PER_HOUR, true },
        { "matches_per_hour", MATCHES_PER_HOUR, true },
        { "invitations_per_hour", INVITATIONS_PER_HOUR, true },
        { "chat_messages_per_minute", CHAT_MESSAGES_PER_MINUTE, true },
        { "team_changes_per_minute", TEAM_CHANGES_PER_MINUTE, true },
        { "connections_per_address", MOST_CONNECTIONS_PER_ADDRESS, true },
    };
    json_t *described = json_object();
    for (size_t i = 0; i < COUNT(limits); i++)
        if (rate_limits || !limits[i].can_be_lifted)
            json_object_set_new(described, limits[i].name, json_integer(limits[i].value));
    return described;
}

static bool handle_hello(struct request *request)
{
    char commitment[DICE_HEX_SIZE];
    dice_commitment(&request->caller->next_seed, commitment);
    return request_answer(request, json_pack("{si ss so ss}", "protocol", PROTOCOL_VERSION,
                                             "version", SANDTABLE_VERSION, "limits",
                                             describe_limits(request->api->rate_limits),
                                             "commitment", commitment));
}

static bool answer_with_token(struct request *request, const char *token)
{
    return request_answer(request,
                          json_pack("{ss ss}", "name", request->login.name, "token", token));
}

static bool issue_token(struct request *request, const struct account *account)
{
    char token[TOKEN_SIZE];
    secret_draw(token, sizeof token);
    store_add_token(request->api->store, account->id, token);
    request_depend_on(request, store_current_ticket(request->api->store));
    request->login = *account;
    return answer_with_token(request, token);
}

static void conclude_login(struct request *request)
{
    caller_log_in(request->caller, &request->login);
}

static bool hand_to_worker(const struct attempt *attempt, void (*run)(void *),
                           void (*finish)(void *, bool))
{
    struct attempt *copy = must_alloc(1, sizeof *copy);
    *copy = *attempt;
    worker_submit(attempt->request->api->password_worker, (struct job){ run, finish, copy });
    return request_defer(attempt->request);
}

static bool fail_to_hash(struct request *request)
{
    return fail_with(&request->failure, REASON_UNAVAILABLE,
                     "the server could not work on the password just now");
}

static bool name_is_free(const struct attempt *attempt)
{
    struct request *request = attempt->request;
    store_ticket ticket = 0;
    enum lookup found = store_find_name(request->api->store, attempt->folded_name, &ticket);
    request_depend_on(request, ticket);
    if (found == LOOKUP_FOUND)
        return fail_with(&request->failure, REASON_INVALID, "the name '%s' is taken",
                         request->arguments.name);
    return found == LOOKUP_MISSING || fail_to_read(&request->failure);
}

static bool open_account(struct attempt *attempt)
{
    struct request *request = attempt->request;
    struct account *account = &attempt->credentials.account;
    text_format(account->name, sizeof account->name, "%s", request->arguments.name);
    account->id =
        store_add_account(request->api->store, attempt->folded_name, &attempt->credentials);
    return issue_token(request, account);
}

static void hash_password(void *context)
{
    struct attempt *attempt = context;
    const char *password = attempt->request->arguments.password;
    attempt->hashed = crypto_pwhash_str_alg(attempt->credentials.password_hash, password,
                                            strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                                            crypto_pwhash_MEMLIMIT_INTERACTIVE,
                                            crypto_pwhash_ALG_ARGON2ID13) == 0;
}

static void on_password_hashed(void *context, bool ran)
{
    struct attempt *attempt = context;
    /* Someone else may have taken the name meanwhile. */
    request_finish(attempt->request, ran && attempt->hashed
                                         ? name_is_free(attempt) && open_account(attempt)
                                         : fail_to_hash(attempt->request));
    free(attempt);
}

static bool handle_register(struct request *request)
{
    struct attempt attempt = { request };
    if (!player_name_fold(request->arguments.name, attempt.folded_name, &request->failure) ||
        !name_is_free(&attempt) ||
        !request_spend(request, &sign_ups, request->caller->peer.address))
        return false;
    if (!request->arguments.password)
        return open_account(&attempt);
    return hand_to_worker(&attempt, hash_password, on_password_hashed);
}

static bool log_in_by_token(struct request *request)
{
    const char *token = request->arguments.token;
    enum lookup found = store_find_token(request->api->store, token, &request->login);
    if (found == LOOKUP_MISSING)
        return fail_with(&request->failure, REASON_FORBIDDEN, "this server knows no such token");
    return found == LOOKUP_FOUND ? answer_with_token(request, token)
                                 : fail_to_read(&request->failure);
}

static bool fail_as_wrong_password(struct request *request)
{
    return fail_with(&request->failure, REASON_FORBIDDEN,
                     "wrong name or password, or the account has no password");
}

static void verify_password(void *context)
{
    struct attempt *attempt = context;
    const char *password = attempt->request->arguments.password;
    attempt->hashed = crypto_pwhash_str_verify(attempt->credentials.password_hash, password,
                                               strlen(password)) == 0;
}

static bool accept_password(const struct attempt *attempt)
{
    struct request *request = attempt->request;
    if (request->api->rate_limits) {
        struct allowances *allowances = &request->api->allowances;
        allowances_give_back(allowances, &guesses_from_address, request->caller->peer.address);
        allowances_give_back(allowances, &guesses_at_name, attempt->folded_name);
    }
    return issue_token(request, &attempt->credentials.account);
}

static void on_password_verified(void *context, bool ran)
{
    struct attempt *attempt = context;
    struct request *request = attempt->request;
    if (!ran)
        request_finish(request, fail_to_hash(request));
    else
        request_finish(request, attempt->hashed ? accept_password(attempt)
                                                : fail_as_wrong_password(request));
    free(attempt);
}

static bool log_in_by_password(struct request *request)
{
    struct attempt attempt = { request };
    if (!player_name_fold(request->arguments.name, attempt.folded_name, &request->failure))
        return fail_as_wrong_password(request);
    /* A guess counts as wrong until it proves right, or many could be tried at once. */
    if (!request_spend(request, &guesses_from_address, request->caller->peer.address) ||
        !request_spend(request, &guesses_at_name, attempt.folded_name))
        return false;
    if (store_find_account(request->api->store, attempt.folded_name, &attempt.credentials) ==
        LOOKUP_FAILED)
        return fail_to_read(&request->failure);
    if (!*attempt.credentials.password_hash)
        return fail_as_wrong_password(request);
    return hand_to_worker(&attempt, verify_password, on_password_verified);
}

static bool handle_login(struct request *request)
{
    const struct arguments *given = &request->arguments;
    if (given->token && !given->name && !given->password)
        return log_in_by_token(request);
    if (!given->token && given->name && given->password)
        return log_in_by_password(request);
    return fail_with(&request->failure, REASON_INVALID,
                     "give either 'token', or 'name' and 'password'");
}

#define PASSWORD_PARAMETER "password", TEXT_IN(password, 1, MOST_PASSWORD_BYTES), .optional = true

const struct method account_methods[] = {
    { "hello", handle_hello },
    { "register", handle_register, conclude_login,
      .parameters = { { "name", TRIMMED_IN(name, MOST_WORD_BYTES) }, { PASSWORD_PARAMETER } } },
    { "login", handle_login, conclude_login,
      .parameters = { { "token", TRIMMED_IN(token, MOST_WORD_BYTES), .optional = true },
                      { "name", TRIMMED_IN(name, MOST_WORD_BYTES), .optional = true },
                      { PASSWORD_PARAMETER } } },
    { 0 },
};
