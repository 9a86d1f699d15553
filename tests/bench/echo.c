/* echo.c: the server's own network layer with nothing behind it: the ceiling for the benchmarks.
 * It stands in for api.h. `watch` joins a room; `order` sends everyone there a message the size of
 * a move's diff; and every request is answered. Nothing is parsed, checked or stored. */
#include "api/limits.h"
#include "api/metrics.h"
#include "net/net.h"
#include "runtime/encode.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum { ROOM_BUCKETS = 1 << 16, CODE_LENGTH = 8, DIFF_BYTES = 270, REQUEST_SIZE = 1024 };

struct caller {
    LIST_ENTRY(caller) link;
    struct api *api;
    struct peer peer;
    char room[CODE_LENGTH + 1];
};

struct api {
    struct limits limits;
    char diff[DIFF_BYTES + 1];
    LIST_HEAD(room, caller) rooms[ROOM_BUCKETS];
};

const struct limits *api_limits(const struct api *api)
{
    return &api->limits;
}

bool api_is_healthy(const struct api *api)
{
    return api != NULL;
}

char *api_metrics(const struct api *api, struct traffic traffic)
{
    (void)api;
    (void)traffic;
    return must_copy("");
}

struct caller *caller_new(struct api *api, const struct peer *peer)
{
    struct caller *caller = must_alloc(1, sizeof *caller);
    *caller = (struct caller){ .api = api, .peer = *peer };
    return caller;
}

void caller_free(struct caller *caller)
{
    if (*caller->room)
        LIST_REMOVE(caller, link);
    free(caller);
}

bool caller_is_busy(const struct caller *caller)
{
    (void)caller;
    return false;
}

bool caller_is_hasty(const struct caller *caller)
{
    (void)caller;
    return false;
}

static struct room *room_of(const struct caller *caller)
{
    size_t sum = 0;
    for (const char *at = caller->room; *at; at++)
        sum = sum * 37 + (unsigned char)*at;
    return &caller->api->rooms[sum % ROOM_BUCKETS];
}

bool caller_receive(struct caller *caller, const char *text, size_t size)
{
    static const char watch[] = "\"watch\",\"params\":{\"match\":\"";
    char request[REQUEST_SIZE];
    snprintf(request, sizeof request, "%.*s", (int)size, text);
    const char *watched = strstr(request, watch);
    if (watched && !*caller->room) {
        snprintf(caller->room, sizeof caller->room, "%s", watched + strlen(watch));
        LIST_INSERT_HEAD(room_of(caller), caller, link);
    }
    if (strstr(request, "\"method\":\"order\""))
        for (struct caller *each = LIST_FIRST(room_of(caller)); each; each = LIST_NEXT(each, link))
            if (strcmp(each->room, caller->room) == 0)
                each->peer.send(each->peer.context, PARTS(caller->api->diff));
    caller->peer.send(caller->peer.context, PARTS("{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":{}}"));
    caller->peer.ready(caller->peer.context);
    return true;
}

int main(void)
{
    static struct api api;
    struct verdict why;
    base_init();
    signal(SIGPIPE, SIG_IGN);
    api.limits = limits_by_default();
    limits_lift(&api.limits);
    snprintf(api.diff, sizeof api.diff, "%-*s}", DIFF_BYTES - 1,
             "{\"jsonrpc\":\"2.0\",\"method\":\"diff\"");
    struct net *net = net_new(uv_default_loop(), &api, &(struct net_settings){ { "127.0.0.1" } });
    if (!net_listen(net, &why)) {
        fprintf(stderr, "%s\n", why.message);
        return EXIT_FAILURE;
    }
    printf("listening on ws://127.0.0.1:%d/ws\n", net_address(net)->port);
    fflush(stdout);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
