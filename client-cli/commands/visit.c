#include "client-cli/commands/visit.h"

#include "client-cli/commands/identity.h"
#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/logins.h"
#include "client-cli/terminal/screen.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

static const char *usual_server(void)
{
    const char *set = getenv("SANDTABLE_SERVER");
    return set && *set ? set : DEFAULT_SERVER;
}

static void suggest_servers(const json_t *logins, const char *tried)
{
    if (strcmp(tried, DEFAULT_SERVER) == 0)
        screen_error("Start one with 'sandtable-server serve', or name another with --server.");
    const char *url = NULL;
    json_t *accounts = NULL;
    json_object_foreach (json_object_get(logins, "servers"), url, accounts)
        if (strcmp(url, tried) != 0)
            screen_error("You also have a login on %s", url);
}

/* `named` is NULL for the usual server. */
static enum exit_code connect_to(struct invocation *call, const char *named, const json_t *logins)
{
    const char *address = named ? named : usual_server();
    struct endpoint endpoint;
    if (!endpoint_read(address, &endpoint)) {
        screen_error("'%.*s' is not a server's address. Write HOST:PORT, or a URL like %s",
                     (int)strcspn(address, "#"), address, DEFAULT_SERVER);
        return EXIT_USAGE;
    }
    endpoint.ca_file = invocation_setting(call, CLI_CA_FILE, "SANDTABLE_CA_FILE");
    call->remote = remote_new(&endpoint);
    const json_t *accounts = logins_on_server(logins, endpoint.url);
    const char *name = call->flags[CLI_NAME];
    const json_t *saved = name ? list_find(accounts, "name", name) : json_array_get(accounts, 0);
    if (saved)
        remote_set_login(call->remote, NULL, field_text(saved, "token"));
    if (remote_reach(call->remote))
        return EXIT_OK;
    visit_fail(call);
    if (!named && remote_failure(call->remote)->kind == FAILURE_UNREACHED)
        suggest_servers(logins, endpoint.url);
    remote_free(call->remote);
    call->remote = NULL;
    return EXIT_FAILED;
}

enum exit_code visit_connect(struct invocation *call, const char *address, const char *match)
{
    if (call->remote)
        return EXIT_OK;
    json_t *logins = logins_load();
    if (!logins)
        return EXIT_FAILED;
    if (call->flags[CLI_SERVER])
        address = call->flags[CLI_SERVER];
    if (!address && match)
        address = logins_server_of_match(logins, match);
    enum exit_code code = connect_to(call, address, logins);
    json_decref(logins);
    return code;
}

enum exit_code visit_match(struct invocation *call, bool needs_login)
{
    char invitation[ENDPOINT_URL_SIZE];
    if (endpoint_find_invitation(call->words[0], invitation)) {
        screen_error("That is an invitation, not a match. Give it to 'sandtable join'.");
        return EXIT_USAGE;
    }
    call->words[0] = typed_code(call->words[0]);
    enum exit_code code = visit_connect(call, NULL, call->words[0]);
    return code == EXIT_OK && !identity_check(call, needs_login) ? EXIT_FAILED : code;
}

enum exit_code visit_as_player(struct invocation *call)
{
    enum exit_code code = visit_connect(call, NULL, NULL);
    return code == EXIT_OK && !identity_check(call, true) ? EXIT_FAILED : code;
}

void visit_remember(const struct invocation *call, const char *match)
{
    const char *url = remote_endpoint(call->remote)->url;
    struct endpoint usual;
    if (!endpoint_read(usual_server(), &usual) || strcmp(usual.url, url) != 0)
        logins_save_match(url, match);
}

static void report(const struct invocation *call, const struct failure *failure)
{
    news_print_failure("", failure);
    if (call->flags[CLI_JSON])
        news_print_failure_json(failure, 0);
}

enum exit_code visit_fail(const struct invocation *call)
{
    report(call, remote_failure(call->remote));
    return EXIT_FAILED;
}

void visit_refuse(const struct invocation *call, const char *reason, const char *format, ...)
{
    struct failure failure = { .kind = FAILURE_ANSWERED };
    text_format(failure.reason, sizeof failure.reason, "%s", reason);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(failure.message, sizeof failure.message, format, arguments);
    va_end(arguments);
    report(call, &failure);
}

json_t *visit_call(const struct invocation *call, const char *method, json_t *params)
{
    json_t *result = remote_call(call->remote, method, params);
    if (!result)
        visit_fail(call);
    return result;
}

bool visit_printed_json(const struct invocation *call, const json_t *value)
{
    if (call->flags[CLI_JSON])
        screen_json(value);
    return call->flags[CLI_JSON] != NULL;
}
