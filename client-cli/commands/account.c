/* account.c: the subcommands that change an account: password, logout and unregister. */
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/fields.h"
#include "client-cli/logins.h"
#include "client-cli/terminal/input.h"
#include "client-cli/terminal/screen.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void wipe(char *secret)
{
    if (secret)
        sodium_memzero(secret, strlen(secret));
    free(secret);
}

static const char *unless_empty(const char *secret)
{
    return secret && *secret ? secret : NULL;
}

static bool has_person(const struct invocation *call)
{
    return input_is_interactive() && !call->flags[CLI_PASSWORD_STDIN];
}

/* Each of these two gives the parameters of `password` as a new ref, or NULL after printing why. */
static json_t *ask_passwords(void)
{
    char *current = input_ask_secret("Your password now (Enter if you have none): ");
    char *fresh = current ? input_ask_secret("The new one: ") : NULL;
    char *again = unless_empty(fresh) ? input_ask_secret("And again: ") : NULL;
    json_t *params = NULL;
    if (again && strcmp(fresh, again) == 0)
        params = json_pack("{s:s, s:s*}", "password", fresh, "current", unless_empty(current));
    else
        screen_error("%s Nothing is changed.",
                     again ? "Those two differ." : "No password was given.");
    wipe(current);
    wipe(fresh);
    wipe(again);
    return params;
}

static json_t *read_passwords(void)
{
    char *first = input_ask_secret("The password now, or a first one: ");
    char *second = first ? input_ask_secret("The new one, if that was not it: ") : NULL;
    json_t *params = NULL;
    if (unless_empty(second))
        params = json_pack("{s:s, s:s*}", "password", second, "current", unless_empty(first));
    else if (unless_empty(first) && !input_failed())
        params = json_pack("{s:s}", "password", first);
    else
        screen_error("No password was given. Nothing is changed.");
    wipe(first);
    wipe(second);
    return params;
}

enum exit_code sandtable_password(struct invocation *call)
{
    if (!input_is_interactive() && !call->flags[CLI_PASSWORD_STDIN]) {
        screen_error("Without a terminal, add --password-stdin and give a line with your present "
                     "password, if you have one, and then a line with the new one.");
        return EXIT_USAGE;
    }
    enum exit_code code = visit_as_player(call);
    if (code != EXIT_OK)
        return code;
    json_t *params = has_person(call) ? ask_passwords() : read_passwords();
    json_t *result = params ? visit_call(call, "password", params) : NULL;
    if (!result)
        return EXIT_FAILED;
    if (!visit_printed_json(call, result))
        screen_line(PLAIN,
                    "The password of %s is set. Your other logins stay good; 'sandtable logout "
                    "--others' ends them.",
                    remote_player(call->remote));
    json_decref(result);
    return EXIT_OK;
}

/* For what cannot be undone: by --yes, or by typing the account's name. */
static enum exit_code confirm_loss(const struct invocation *call, const char *consequence)
{
    const char *name = remote_player(call->remote);
    if (call->flags[CLI_YES])
        return EXIT_OK;
    screen_error("You are %s on %s. %s", name, remote_endpoint(call->remote)->url, consequence);
    if (!has_person(call)) {
        screen_error("If you mean it, add --yes.");
        return EXIT_USAGE;
    }
    char *answer = input_ask("To go on, type that name: ");
    bool agrees = answer && strcasecmp(answer, name) == 0;
    free(answer);
    if (!agrees)
        screen_error("Nothing is changed.");
    return agrees ? EXIT_OK : EXIT_FAILED;
}

/* Steals the result of a call that has made the token useless. */
static enum exit_code part_with_login(const struct invocation *call, json_t *result,
                                      const char *outcome)
{
    if (!result)
        return EXIT_FAILED;
    const char *url = remote_endpoint(call->remote)->url;
    if (!visit_printed_json(call, result))
        screen_line(PLAIN, "%s %s.", remote_player(call->remote), outcome);
    json_decref(result);
    return logins_forget(url, remote_token(call->remote)) ? EXIT_OK : EXIT_FAILED;
}

static enum exit_code end_other_logins(const struct invocation *call)
{
    json_t *result = visit_call(call, "logout", json_pack("{s:b}", "others", true));
    if (!result)
        return EXIT_FAILED;
    long long count = field_number(result, "revoked");
    if (!visit_printed_json(call, result))
        screen_line(PLAIN, "Ended %lld other login%s of %s.", count, count == 1 ? "" : "s",
                    remote_player(call->remote));
    json_decref(result);
    return EXIT_OK;
}

enum exit_code sandtable_logout(struct invocation *call)
{
    enum exit_code code = visit_as_player(call);
    if (code == EXIT_OK && call->flags[CLI_OTHERS])
        return end_other_logins(call);
    if (code == EXIT_OK)
        code = confirm_loss(call, "Once logged out, you will need a password to come back.");
    if (code != EXIT_OK)
        return code;
    return part_with_login(call, visit_call(call, "logout", json_object()), "is logged out");
}

enum exit_code sandtable_unregister(struct invocation *call)
{
    enum exit_code code = visit_as_player(call);
    if (code == EXIT_OK)
        code = confirm_loss(call, "This deletes the account for good.");
    if (code != EXIT_OK)
        return code;
    bool asks = input_is_interactive() || call->flags[CLI_PASSWORD_STDIN];
    char *password = asks ? input_ask_secret("Your password (Enter if you have none): ") : NULL;
    if (asks && !password) {
        screen_error("No password was given. Nothing is changed.");
        return EXIT_FAILED;
    }
    json_t *params = json_pack("{s:s, s:s*}", "name", remote_player(call->remote), "password",
                               unless_empty(password));
    wipe(password);
    return part_with_login(call, visit_call(call, "unregister", params), "is deleted");
}
