/* serve.c: `sandtable-server serve`: its flags, and the order in which the layers start and stop.
 */
#include "commands/commands.h"
#include "common/text.h"
#include "match/hall.h"
#include "net/net.h"
#include "runtime/log.h"

#include <getopt.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DEFAULT_LISTEN "127.0.0.1:1917"

static const char usage[] =
    "Usage: sandtable-server serve [OPTION]...\n"
    "\n"
    "Referees matches over WebSockets until it is interrupted.\n"
    "\n"
    "  --listen HOST:PORT  where to listen (default " DEFAULT_LISTEN "); 0.0.0.0:1917 lets\n"
    "                      other machines in, and port 0 picks a free one\n"
    "  --public-url URL    the address to put in invitations\n"
    "  --db FILE           the database (default $XDG_DATA_HOME/sandtable/sandtable.db,\n"
    "                      or the same under ~/.local/share)\n"
    "  --data DIR          game data that overrides the built-in: DIR/GAME/NAME.json\n"
    "  --notifier PROGRAM  run, with JSON on its standard input, to tell a player who has\n"
    "                      asked for it that a match waits for him\n"
    "  --clock-file FILE   for tests: clocks go by the count of milliseconds in FILE\n"
    "  --no-rate-limits    lift the rate limits, and the caps on sign-ups, matches and\n"
    "                      connections\n";

static const int stop_signals[] = { SIGINT, SIGTERM };

struct serve_flags {
    const char *listen;
    const char *public_url;
    const char *database;
    const char *data;
    struct hall_settings hall;
    bool no_rate_limits;
    bool help;
};

static bool read_flags(int argc, char **argv, struct serve_flags *out, struct verdict *why)
{
    static const struct option known[] = {
        { "listen", required_argument, NULL, 'l' },
        { "public-url", required_argument, NULL, 'u' },
        { "db", required_argument, NULL, 'b' },
        { "data", required_argument, NULL, 'd' },
        { "notifier", required_argument, NULL, 'o' },
        { "clock-file", required_argument, NULL, 'c' },
        { "no-rate-limits", no_argument, NULL, 'n' },
        { "help", no_argument, NULL, 'h' },
        { 0 },
    };
    *out = (struct serve_flags){ .listen = DEFAULT_LISTEN };
    for (int at = optind, flag; (flag = getopt_long(argc, argv, "+:h", known, NULL)) != -1;
         at = optind) {
        if (flag == '?')
            return reject(why, "there is no option '%.40s'", argv[at]);
        if (flag == ':' || (optarg && !*optarg))
            return reject(why, "%.40s needs a value", argv[at]);
        switch (flag) {
        case 'l':
            out->listen = optarg;
            break;
        case 'u':
            out->public_url = optarg;
            break;
        case 'b':
            out->database = optarg;
            break;
        case 'd':
            out->data = optarg;
            break;
        case 'o':
            out->hall.notifier = optarg;
            break;
        case 'c':
            out->hall.clock_file = optarg;
            break;
        case 'n':
            out->no_rate_limits = true;
            break;
        default:
            out->help = true;
        }
    }
    return optind == argc || reject(why, "'%.40s' is not an option", argv[optind]);
}

static bool read_net_settings(const struct serve_flags *flags, struct net_settings *out,
                              struct verdict *why)
{
    struct verdict cause;
    *out = (struct net_settings){ .caps = !flags->no_rate_limits };
    if (!address_read(flags->listen, &out->listen, &cause))
        return reject(why, "--listen: %s", cause.message);
    return !flags->public_url || site_read(flags->public_url, &out->public_site, &cause) ||
           reject(why, "--public-url: %s", cause.message);
}

static bool default_database(char out[PATH_MAX], struct verdict *why)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data_home && *data_home == '/')
        text_format(out, PATH_MAX, "%s/sandtable/sandtable.db", data_home);
    else if (home && *home)
        text_format(out, PATH_MAX, "%s/.local/share/sandtable/sandtable.db", home);
    else
        return reject(why, "HOME is not set, so name the database with --db");
    return true;
}

static struct store *open_store(uv_loop_t *loop, const char *given, struct verdict *why)
{
    char fallback[PATH_MAX];
    if (!given && !default_database(fallback, why))
        return NULL;
    const char *path = given ? given : fallback;
    struct verdict cause;
    struct store *store = store_open(loop, path, &cause);
    if (store)
        server_log(SEVERITY_INFO, "the database is %s", path);
    else
        verdict_set(why, NULL, "cannot use the database %s: %s", path, cause.message);
    return store;
}

static void announce(const struct net *net)
{
    const struct site *site = net_site(net);
    if (site->is_loopback)
        server_log(SEVERITY_WARNING,
                   "invitations point at loopback (%s), so they work only on this machine or "
                   "through an SSH tunnel. To let friends in, use --listen 0.0.0.0:%d; behind a "
                   "proxy or router, also give their way in as --public-url",
                   site->url, net_address(net)->port);
    else
        server_log(SEVERITY_INFO, "invitations point at %s", site->url);
    char address[HOST_AND_PORT_SIZE];
    address_write(net_address(net), address);
    printf("listening on ws://%s/ws\n", address);
    fflush(stdout);
}

static void on_stop_signal(uv_signal_t *handle, int number)
{
    (void)number;
    uv_stop(handle->loop);
}

/* Runs until a signal, then stops each layer while those below it can still finish its work. */
static bool serve_from(uv_loop_t *loop, struct store *store, struct shelf *shelf,
                       struct hall_settings hall_settings, const struct net_settings *settings,
                       struct verdict *why)
{
    uv_signal_t signals[COUNT(stop_signals)];
    for (size_t i = 0; i < COUNT(signals); i++) {
        uv_signal_init(loop, &signals[i]);
        uv_signal_start(&signals[i], on_stop_signal, stop_signals[i]);
    }
    struct hall *hall = hall_new(loop, store, shelf, hall_settings);
    struct api *api = api_new(loop, hall, settings->caps);
    struct net *net = net_new(loop, api, settings);
    bool listening = net_listen(net, why);
    if (listening) {
        hall->notifier.site = net_site(net)->url;
        announce(net);
        uv_run(loop, UV_RUN_DEFAULT);
        server_log(SEVERITY_INFO, "stopping");
    }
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

static bool serve(const struct serve_flags *flags, const struct net_settings *settings,
                  struct verdict *why)
{
    /* A closed pipe or a file at its size limit should fail one write, not end the server. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const char *notifier = flags->hall.notifier;
    if (notifier && (!strchr(notifier, '/') || access(notifier, X_OK) != 0))
        return reject(why, "--notifier: '%s' is not the path of a program that can be run",
                      notifier);
    uv_loop_t *loop = uv_default_loop();
    if (!loop)
        return reject(why, "the event loop cannot start");
    struct shelf *shelf = shelf_new(flags->data, why);
    struct store *store = shelf ? open_store(loop, flags->database, why) : NULL;
    bool served = store && serve_from(loop, store, shelf, flags->hall, settings, why);
    if (shelf)
        shelf_free(shelf);
    uv_loop_close(loop);
    return served;
}

static void complain(const struct verdict *why)
{
    char shown[MESSAGE_SIZE];
    text_copy_safe(shown, sizeof shown, why->message);
    fprintf(stderr, "sandtable-server serve: %s\n", shown);
}

enum exit_code command_serve(int argc, char **argv)
{
    struct serve_flags flags;
    struct net_settings settings;
    struct verdict why;
    if (!read_flags(argc, argv, &flags, &why) || !read_net_settings(&flags, &settings, &why)) {
        complain(&why);
        fputs("'sandtable-server serve --help' lists the options.\n", stderr);
        return EXIT_USAGE;
    }
    if (flags.help) {
        fputs(usage, stdout);
        return EXIT_OK;
    }
    if (serve(&flags, &settings, &why))
        return EXIT_OK;
    complain(&why);
    return EXIT_FAILED;
}
