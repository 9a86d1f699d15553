/* serve.c: `sandtable-server serve`: the order in which the layers start and stop. */
#include "api/host_tasks.h"
#include "commands/commands.h"
#include "commands/config.h"
#include "runtime/log.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { TASK_PATROL_MILLISECONDS = 200 };

static const char usage[] =
    "Usage: sandtable-server serve [OPTION]...\n"
    "\n"
    "Referees matches over WebSockets until it is interrupted.\n"
    "\n" DATABASE_FLAGS_USAGE "  --listen HOST:PORT  where to listen (default " DEFAULT_LISTEN
    "); 0.0.0.0:1917 lets\n"
    "                      other machines in, [::]:1917 over IPv6 too; port 0 picks one\n"
    "  --public-url URL    the address to put in invitations\n"
    "  --tls-cert FILE     speak TLS, with this chain of certificates in PEM\n"
    "  --tls-key FILE      the private key of that certificate\n"
    "  --trusted-proxy LIST  the addresses whose X-Forwarded-For is believed\n"
    "  --metrics LIST      the addresses that may read /metrics\n"
    "  --club-key TEXT     what a newcomer must give in order to sign up\n"
    "  --data DIR          game data that overrides the built-in: DIR/GAME/NAME.json\n"
    "  --notifier PROGRAM  run, with JSON on its standard input, to tell a player who has\n"
    "                      asked for it that a match waits for him\n"
    "  --limit NAME=VALUE  set one of the limits below, to a number or 'none'\n"
    "  --no-rate-limits    lift the rate limits, and the caps on sign-ups, matches and\n"
    "                      connections\n"
    "  --clock-file FILE   for tests: clocks go by the count of milliseconds in FILE\n";

static const int stop_signals[] = { SIGINT, SIGTERM };

static void announce(const struct net *net, const struct config *config)
{
    const struct site *site = net_site(net);
    char address[HOST_AND_PORT_SIZE];
    address_write(net_address(net), address);
    LOG_EVENT(SEVERITY_INFO, "started", "version", SANDTABLE_VERSION, "listen", address, "database",
              config->database, "invitations", site->url);
    if (site->is_loopback)
        LOG_EVENT(SEVERITY_WARNING, "loopback", "advice",
                  "invitations point at loopback, so they work only on this machine or through an "
                  "SSH tunnel. To let friends in, use --listen 0.0.0.0:PORT; behind a proxy or "
                  "router, give their way in as --public-url");
    printf("listening on %s://%s/ws\n", config->net.certificate ? "wss" : "ws", address);
    fflush(stdout);
}

static void on_task_patrol(uv_timer_t *timer)
{
    host_tasks_patrol(timer->data);
}

static void on_stop_signal(uv_signal_t *handle, int number)
{
    (void)number;
    uv_stop(handle->loop);
}

/* Runs until a signal, then stops each layer while those below it can still finish its work. */
static bool serve_from(uv_loop_t *loop, struct store *store, struct shelf *shelf,
                       const struct config *config, struct verdict *why)
{
    uv_signal_t signals[COUNT(stop_signals)];
    for (size_t i = 0; i < COUNT(signals); i++) {
        uv_signal_init(loop, &signals[i]);
        uv_signal_start(&signals[i], on_stop_signal, stop_signals[i]);
    }
    struct hall *hall = hall_new(loop, store, shelf, config->hall);
    struct api *api = api_new(hall, &config->limits, config->club_key);
    struct net *net = net_new(loop, api, &config->net);
    uv_timer_t task_patrol = { .data = api };
    uv_timer_init(loop, &task_patrol);
    uv_timer_start(&task_patrol, on_task_patrol, 0, TASK_PATROL_MILLISECONDS);
    bool listening = net_listen(net, why);
    if (listening) {
        hall->notifier.site = net_site(net)->url;
        announce(net, config);
        uv_run(loop, UV_RUN_DEFAULT);
        LOG_EVENT(SEVERITY_INFO, "stopping");
    }
    uv_close((uv_handle_t *)&task_patrol, NULL);
    net_stop_reading(net);
    api_finish(api);
    net_close(net);
    api_free(api);
    hall_free(hall);
    store_close(store);
    for (size_t i = 0; i < COUNT(signals); i++)
        uv_close((uv_handle_t *)&signals[i], NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    net_free(net);
    return listening;
}

static struct store *open_store(uv_loop_t *loop, const char *path, struct verdict *why)
{
    struct verdict cause;
    struct store *store = store_open(loop, path, &cause);
    if (!store)
        verdict_set(why, NULL, "cannot use the database %s: %s", path, cause.message);
    return store;
}

static bool can_run_notifier(const char *notifier, struct verdict *why)
{
    return !notifier || (strchr(notifier, '/') && access(notifier, X_OK) == 0) ||
           reject(why, "--notifier: '%s' is not the path of a program that can be run", notifier);
}

static enum exit_code serve(const struct config *config, struct verdict *why)
{
    /* A closed pipe or a file at its size limit should fail one write, not end the server. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    uv_loop_t *loop = uv_default_loop();
    if (!loop) {
        verdict_set(why, NULL, "the event loop cannot start");
        return EXIT_FAILED;
    }
    struct shelf *shelf =
        can_run_notifier(config->hall.notifier, why) ? shelf_new(config->data, why) : NULL;
    struct store *store = shelf ? open_store(loop, config->database, why) : NULL;
    bool served = store && serve_from(loop, store, shelf, config, why);
    if (shelf)
        shelf_free(shelf);
    uv_loop_close(loop);
    return served ? EXIT_OK : EXIT_FAILED;
}

enum exit_code command_serve(int argc, char **argv)
{
    return config_run(argc, argv, CONFIG_TO_SERVE, usage, serve);
}
