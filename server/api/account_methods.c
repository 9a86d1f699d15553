/* account_methods.c: hello, and an account's life: register, login, password, logout, unregister.
 */
#include "api/passwords.h"
#include "api/player_name.h"
#include "common/text.h"
#include "common/version.h"
#include "runtime/log.h"

#include <sodium.h>
#include <string.h>

enum { TOKEN_SIZE = 52 + 1 }; /* 260 bits */

static bool handle_hello(struct request *request)
{
    const struct api *api = request->api;
    char commitment[DICE_HEX_SIZE];
    dice_commitment(&request->caller->next_seed, commitment);
    return request_answer(
        request, json_pack("{si ss so ss ss}", "protocol", PROTOCOL_VERSION, "version",
                           SANDTABLE_VERSION, "limits", limits_describe(&api->limits), "sign_up",
                           *api->club_key_digest ? "key" : "open", "commitment", commitment));
}

static bool answer_with_token(struct request *request, const char *token)
{
    secret_digest(token, request->login.token_digest);
    return request_answer(
        request, json_pack("{ss ss}", "name", request->login.account.name, "token", token));
}

static bool issue_token(struct request *request, const struct account *account, const char *event)
{
    char token[TOKEN_SIZE];
    secret_draw(token, sizeof token);
    store_add_token(request->api->store, account->id, token);
    request_depend_on(request, store_current_ticket(request->api->store));
    request->login.account = *account;
    LOG_WHEN_STORED(request->api->store, event, "player", account->name, "address",
                    request->caller->peer.address);
    return answer_with_token(request, token);
}

static void conclude_login(struct request *request)
{
    caller_log_in(request->caller, &request->login);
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
    struct credentials credentials = { 0 };
    struct account *account = &credentials.account;
    /* Someone else may have taken the name while the password was being hashed. */
    if (!name_is_free(attempt))
        return false;
    text_format(account->name, sizeof account->name, "%s", request->arguments.name);
    memcpy(credentials.password_hash, attempt->new_hash, PASSWORD_HASH_SIZE);
    account->id = store_add_account(request->api->store, attempt->folded_name, &credentials);
    return issue_token(request, account, "signed_up");
}

static bool has_club_key(struct request *request)
{
    const char *wanted = request->api->club_key_digest;
    const char *address = request->caller->peer.address;
    const char *given = request->arguments.club_key;
    if (!*wanted)
        return true;
    if (!given || !*given)
        return fail_with(&request->failure, REASON_FORBIDDEN,
                         "signing up here takes the club key: ask the host for it");
    if (!request_spend(request, LIMIT_ADDRESS_GUESSES, address))
        return false;
    char digest[DIGEST_SIZE];
    secret_digest(given, digest);
    if (sodium_memcmp(digest, wanted, sizeof digest) != 0) {
        LOG_EVENT(SEVERITY_WARNING, "wrong_club_key", "address", address);
        return fail_with(&request->failure, REASON_FORBIDDEN, "that is not the club key");
    }
    request_refund(request, LIMIT_ADDRESS_GUESSES, address);
    return true;
}

static bool handle_register(struct request *request)
{
    struct attempt attempt = { request, open_account, .new_password = request->arguments.password };
    return player_name_fold(request->arguments.name, attempt.folded_name, &request->failure) &&
           has_club_key(request) && name_is_free(&attempt) &&
           request_spend(request, LIMIT_SIGN_UPS, request->caller->peer.address) &&
           attempt_begin(&attempt);
}

static bool is_welcome(struct request *request, const struct credentials *credentials)
{
    return !credentials->banned || fail_with(&request->failure, REASON_FORBIDDEN,
                                             "the host has banned this account from the server");
}

static bool log_in_by_token(struct request *request)
{
    const char *token = request->arguments.token;
    struct credentials credentials = { 0 };
    enum lookup found = store_find_token(request->api->store, token, &credentials);
    if (found == LOOKUP_MISSING)
        return fail_with(&request->failure, REASON_FORBIDDEN, "this server knows no such token");
    if (found == LOOKUP_FAILED)
        return fail_to_read(&request->failure);
    request->login.account = credentials.account;
    return is_welcome(request, &credentials) && answer_with_token(request, token);
}

static bool accept_password(struct attempt *attempt)
{
    return is_welcome(attempt->request, &attempt->credentials) &&
           issue_token(attempt->request, &attempt->credentials.account, "logged_in");
}

static bool log_in_by_password(struct request *request)
{
    struct attempt attempt = { request, accept_password, .guess = request->arguments.password };
    if (!player_name_fold(request->arguments.name, attempt.folded_name, &request->failure))
        return fail_as_wrong_password(request);
    return attempt_find_account(&attempt) && attempt_begin(&attempt);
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

/* A login alone is not enough to take over or end an account that has a password. */
static bool begin_as_owner(struct attempt *attempt, const char *parameter)
{
    struct request *request = attempt->request;
    if (!player_name_fold(request->caller->account.name, attempt->folded_name, &request->failure) ||
        !attempt_find_account(attempt))
        return false;
    if (!*attempt->credentials.password_hash)
        attempt->guess = NULL;
    else if (!attempt->guess)
        return fail_with(&request->failure, REASON_FORBIDDEN,
                         "this account has a password, which must be given as '%s'", parameter);
    return attempt_begin(attempt);
}

static bool answer_change(struct request *request, const char *event, json_t *result)
{
    request_depend_on(request, store_current_ticket(request->api->store));
    LOG_WHEN_STORED(request->api->store, event, "player", request->caller->account.name, "address",
                    request->caller->peer.address);
    return request_answer(request, result);
}

static bool keep_password(struct attempt *attempt)
{
    struct request *request = attempt->request;
    store_set_password(request->api->store, request_account(request), attempt->new_hash);
    return answer_change(request, "password_changed", json_object());
}

static bool handle_password(struct request *request)
{
    struct attempt attempt = { request, keep_password, .guess = request->arguments.current,
                               .new_password = request->arguments.password };
    return begin_as_owner(&attempt, "current");
}

static bool handle_logout(struct request *request)
{
    const struct caller *caller = request->caller;
    struct store *store = request->api->store;
    bool others = request->arguments.others;
    int64_t tokens = 0;
    if (store_count_tokens(store, caller->account.id, &tokens) != LOOKUP_FOUND)
        return fail_to_read(&request->failure);
    if (others)
        store_revoke_other_tokens(store, caller->account.id, caller->token_digest);
    else
        store_revoke_token(store, caller->account.id, caller->token_digest);
    api_expel_revoked(request->api, caller->account.id, caller);
    return answer_change(request, others ? "logins_revoked" : "logged_out",
                         json_pack("{sI}", "revoked", (json_int_t)(others ? tokens - 1 : 1)));
}

static void conclude_logout(struct request *request)
{
    if (!request->arguments.others)
        caller_log_out(request->caller);
}

static bool close_account(struct attempt *attempt)
{
    struct request *request = attempt->request;
    struct store *store = request->api->store;
    account_id account = request_account(request);
    struct unfinished unfinished;
    if (!store_count_unfinished(store, account, &unfinished))
        return fail_to_read(&request->failure);
    if (unfinished.played)
        return fail_with(&request->failure, REASON_FORBIDDEN,
                         "first resign from or leave your unfinished matches (%lld, such as %s)",
                         (long long)unfinished.played, unfinished.example);
    store_delete_account(store, account);
    api_expel_revoked(request->api, account, request->caller);
    return answer_change(request, "account_deleted", json_object());
}

static bool handle_unregister(struct request *request)
{
    struct attempt attempt = { request, close_account, .guess = request->arguments.password };
    char given[PLAYER_NAME_SIZE];
    char own[PLAYER_NAME_SIZE];
    if (!player_name_fold(request->arguments.name, given, &request->failure) ||
        !player_name_fold(request->caller->account.name, own, &request->failure) ||
        strcmp(given, own) != 0)
        return fail_with(&request->failure, REASON_INVALID,
                         "to confirm, 'name' must be that of this account, %s",
                         request->caller->account.name);
    return begin_as_owner(&attempt, "password");
}

#define NAME_PARAMETER "name", TRIMMED_IN(name, MOST_WORD_BYTES)
#define PASSWORD_PARAMETER "password", TEXT_IN(password, 1, MOST_PASSWORD_BYTES)

const struct method account_methods[] = {
    { "hello", handle_hello },
    { "register", handle_register, conclude_login,
      .parameters = { { NAME_PARAMETER },
                      { PASSWORD_PARAMETER, .optional = true },
                      { "club_key", TRIMMED_IN(club_key, MOST_WORD_BYTES), .optional = true } } },
    { "login", handle_login, conclude_login,
      .parameters = { { "token", TRIMMED_IN(token, MOST_WORD_BYTES), .optional = true },
                      { NAME_PARAMETER, .optional = true },
                      { PASSWORD_PARAMETER, .optional = true } } },
    { "password", handle_password, .needs_login = true,
      .parameters = { { PASSWORD_PARAMETER },
                      { "current", TEXT_IN(current, 1, MOST_PASSWORD_BYTES), .optional = true } } },
    { "logout", handle_logout, conclude_logout, .needs_login = true,
      .parameters = { { "others", FLAG_IN(others), .optional = true } } },
    { "unregister", handle_unregister, conclude_logout, .needs_login = true,
      .parameters = { { NAME_PARAMETER }, { PASSWORD_PARAMETER, .optional = true } } },
    { 0 },
};
