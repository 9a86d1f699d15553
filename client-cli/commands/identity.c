#include "client-cli/commands/identity.h"

#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/fields.h"
#include "client-cli/logins.h"
#include "client-cli/terminal/input.h"
#include "client-cli/terminal/screen.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum sign_in { SIGNED_IN, SIGN_IN_REFUSED, SIGN_IN_FAILED };

static const char *server_url(const struct invocation *call)
{
    return remote_endpoint(call->remote)->url;
}

/* Calls `register` or `login`, stealing `params`. A refusal is left for the caller to print. */
static enum sign_in present(const struct invocation *call, const char *method, json_t *params)
{
    remote_warn_if_exposed(call->remote);
    json_t *account = remote_call(call->remote, method, params);
    if (!account && remote_failure(call->remote)->kind == FAILURE_ANSWERED)
        return SIGN_IN_REFUSED;
    if (!account) {
        visit_fail(call);
        return SIGN_IN_FAILED;
    }
    const char *name = field_text(account, "name");
    const char *token = field_text(account, "token");
    remote_set_login(call->remote, name, token);
    bool saved = logins_save_login(server_url(call), name, token);
    json_decref(account);
    return saved ? SIGNED_IN : SIGN_IN_FAILED;
}

static enum sign_in use_saved_token(const struct invocation *call, const char *name)
{
    json_t *logins = logins_load();
    const json_t *accounts = logins_on_server(logins, server_url(call));
    enum sign_in outcome = logins ? SIGN_IN_REFUSED : SIGN_IN_FAILED;
    bool tried = false;
    for (size_t i = 0; i < json_array_size(accounts) && outcome == SIGN_IN_REFUSED; i++) {
        const json_t *account = json_array_get(accounts, i);
        if (strcasecmp(field_text(account, "name"), name) != 0)
            continue;
        outcome = present(call, "login", json_pack("{s:s}", "token", field_text(account, "token")));
        tried = true;
    }
    if (tried && outcome == SIGN_IN_REFUSED)
        screen_error("Your saved login as %s is refused: %s", name,
                     remote_failure(call->remote)->message);
    json_decref(logins);
    return outcome;
}

/* Returns a new ref. */
static json_t *credentials(const char *name, const char *password)
{
    return json_pack("{s:s, s:s*}", "name", name, "password", *password ? password : NULL);
}

static bool lacks_club_key(const struct invocation *call)
{
    return field_is(remote_hello(call->remote), "sign_up", "key") &&
           !invocation_setting(call, CLI_CLUB_KEY, "SANDTABLE_CLUB_KEY");
}

/* `key` is NULL for the one that the user has set, if the server wants any. */
static enum sign_in sign_up(const struct invocation *call, const char *name, const char *password,
                            const char *key)
{
    json_t *params = credentials(name, password);
    if (!key && field_is(remote_hello(call->remote), "sign_up", "key"))
        key = invocation_setting(call, CLI_CLUB_KEY, "SANDTABLE_CLUB_KEY");
    char *copy = must_copy(key ? key : "");
    if (key)
        json_object_set_new(params, "club_key", json_string(text_trim(copy)));
    free(copy);
    return present(call, "register", params);
}

/* A member who has a password needs no key. Prints any refusal. */
static enum sign_in enter_club(const struct invocation *call, const char *name,
                               const char *password, bool may_ask)
{
    enum sign_in outcome =
        *password ? present(call, "login", credentials(name, password)) : SIGN_IN_REFUSED;
    if (outcome != SIGN_IN_REFUSED)
        return outcome;
    if (*password)
        screen_error("Cannot log in as %s: %s", name, remote_failure(call->remote)->message);
    logins_unlock(); /* a person may take too long to hold it */
    char *key = may_ask ? input_ask_secret("To sign up, the club's key: ") : NULL;
    if (key && *key)
        outcome = sign_up(call, name, password, key);
    if (!key || !*key)
        visit_refuse(call, "forbidden",
                     "Signing up here needs the club's key, which the host has. Give it with "
                     "--club-key KEY.");
    else if (outcome == SIGN_IN_REFUSED)
        visit_fail(call);
    free(key);
    return outcome;
}

/* `password` is "" for none. Prints any refusal. */
static enum sign_in register_or_log_in(const struct invocation *call, const char *name,
                                       const char *password, bool may_ask)
{
    if (lacks_club_key(call))
        return enter_club(call, name, password, may_ask);
    enum sign_in outcome = sign_up(call, name, password, NULL);
    if (outcome != SIGN_IN_REFUSED)
        return outcome;
    const struct failure why = *remote_failure(call->remote);
    if (*password)
        outcome = present(call, "login", credentials(name, password));
    if (outcome != SIGN_IN_REFUSED)
        return outcome;
    if (*password)
        visit_refuse(call, remote_failure(call->remote)->reason, "%s (and to register: %s)",
                     remote_failure(call->remote)->message, why.message);
    else
        visit_fail(call);
    if (!*password && strstr(why.message, "taken"))
        screen_error("If it is yours, give its password: sandtable login %s%s --server %s", name,
                     input_is_interactive() ? "" : " --password-stdin", server_url(call));
    return outcome;
}

static enum sign_in use_password(const struct invocation *call, const char *name)
{
    remote_warn_if_exposed(call->remote);
    char *password = input_ask_secret("Password (a new name needs none): ");
    if (!password) {
        screen_error("No password was given.");
        return SIGN_IN_FAILED;
    }
    enum sign_in outcome = register_or_log_in(call, name, password, input_is_interactive());
    sodium_memzero(password, strlen(password));
    free(password);
    return outcome;
}

/* With `offers_password`, a person at a terminal may give a new account one. */
static enum sign_in sign_in(const struct invocation *call, const char *name, bool offers_password)
{
    bool asks = call->flags[CLI_PASSWORD_STDIN] || (offers_password && input_is_interactive());
    if (!asks) /* else two clients could race for one name; a person may take too long to hold it */
        logins_lock();
    enum sign_in outcome = use_saved_token(call, name);
    if (outcome == SIGN_IN_REFUSED && !logins_can_save())
        outcome = SIGN_IN_FAILED;
    if (outcome == SIGN_IN_REFUSED)
        outcome = asks ? use_password(call, name)
                       : register_or_log_in(call, name, "", input_is_interactive());
    logins_unlock();
    return outcome;
}

bool identity_sign_in(const struct invocation *call, const char *name, const char *password)
{
    logins_lock();
    enum sign_in outcome = use_saved_token(call, name);
    if (outcome == SIGN_IN_REFUSED && logins_can_save())
        outcome = register_or_log_in(call, name, password, false);
    logins_unlock();
    return outcome == SIGNED_IN;
}

static bool ask_for_name(const struct invocation *call)
{
    const char *user = getenv("USER");
    char prompt[128];
    enum sign_in outcome = SIGN_IN_REFUSED;
    for (user = user && text_is_utf8(user) ? user : ""; outcome == SIGN_IN_REFUSED; user = "") {
        text_format(prompt, sizeof prompt, *user ? "Your name [%s]: " : "Your name%s: ", user);
        char *name = input_ask(prompt);
        outcome = name ? sign_in(call, *name ? name : user, false) : SIGN_IN_FAILED;
        free(name);
    }
    return outcome == SIGNED_IN;
}

static void explain_refused_token(const struct invocation *call)
{
    if (remote_login_refusal(call->remote))
        screen_error("Your saved login is refused: %s", remote_login_refusal(call->remote));
}

static void explain_missing_login(const struct invocation *call)
{
    explain_refused_token(call);
    visit_refuse(call, "forbidden", "You are not logged in. Run: sandtable login NAME --server %s",
                 server_url(call));
}

bool identity_require(const struct invocation *call)
{
    if (call->flags[CLI_NAME])
        return sign_in(call, call->flags[CLI_NAME], false) == SIGNED_IN;
    if (remote_player(call->remote))
        return true;
    if (input_is_interactive()) {
        explain_refused_token(call);
        return ask_for_name(call);
    }
    explain_missing_login(call);
    return false;
}

bool identity_check(const struct invocation *call, bool needed)
{
    const char *name = call->flags[CLI_NAME];
    if (!name)
        return !needed || identity_require(call);
    explain_refused_token(call);
    if (!remote_player(call->remote))
        visit_refuse(call, "forbidden",
                     "You have no login as %s. Run: sandtable login %s --server %s", name, name,
                     server_url(call));
    return remote_player(call->remote) != NULL;
}

enum exit_code sandtable_login(struct invocation *call)
{
    enum exit_code code = visit_connect(call, NULL, NULL);
    if (code != EXIT_OK)
        return code;
    if (call->word_count && sign_in(call, text_trim(call->words[0]), true) != SIGNED_IN)
        return EXIT_FAILED;
    const char *player = remote_player(call->remote);
    if (!player) {
        explain_missing_login(call);
        return EXIT_FAILED;
    }
    json_t *who = json_pack("{s:s, s:s}", "name", player, "server", server_url(call));
    if (!visit_printed_json(call, who))
        screen_line(PLAIN, "You are %s on %s", player, server_url(call));
    json_decref(who);
    return EXIT_OK;
}
