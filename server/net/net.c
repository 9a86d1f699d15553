/* net.c: libwebsockets on our own libuv loop, and who is let in. */
#include "net/net.h"

#include "api/limits.h"
#include "common/text.h"
#include "net/channel.h"
#include "net/http.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MOST_DESCRIPTORS = 65536, /* the library keeps a table of this many */
    SPARE_DESCRIPTORS = 16,
    SEND_BYTES_AT_ONCE = 65536,
    GOODBYE_MILLISECONDS = 1000,
    STATUS_TOO_MANY_REQUESTS = 429,
};

struct net {
    uv_loop_t *loop;
    struct net_settings settings;
    struct site site;
    struct switchboard board;
    json_t *channels_by_address; /* counts */
    rlim_t descriptor_limit;
    uv_timer_t goodbye_timer;
    struct lws_protocols protocols[2]; /* ours, and the end of the list */
    char subprotocol[SITE_URL_SIZE];   /* the name that the library knows our one protocol by */
};

static struct net *net_of(struct lws *socket)
{
    return lws_context_user(lws_get_context(socket));
}

static json_int_t channels_from(const struct net *net, const char *address)
{
    return json_integer_value(json_object_get(net->channels_by_address, address));
}

static void count_channel(struct net *net, const char *address, int change)
{
    json_int_t count = channels_from(net, address) + change;
    if (count)
        json_object_set_new(net->channels_by_address, address, json_integer(count));
    else
        json_object_del(net->channels_by_address, address);
}

static void read_peer_address(struct lws *socket, char out[PEER_ADDRESS_SIZE])
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    if (getpeername(lws_get_socket_fd(socket), (struct sockaddr *)&address, &size) != 0 ||
        uv_ip_name((struct sockaddr *)&address, out, PEER_ADDRESS_SIZE) != 0)
        text_format(out, PEER_ADDRESS_SIZE, "an unknown address");
}

/* False if it is absent or too long. */
static bool read_header(struct lws *socket, enum lws_token_indexes header, char out[SITE_URL_SIZE])
{
    return lws_hdr_copy(socket, out, SITE_URL_SIZE, header) > 0;
}

/* A browser lets any site's page open a WebSocket, but says whose page it is. */
static bool is_own_origin(const struct net *net, struct lws *socket)
{
    char origin[SITE_URL_SIZE];
    char host[SITE_URL_SIZE];
    if (!lws_hdr_total_length(socket, WSI_TOKEN_ORIGIN))
        return true;
    return read_header(socket, WSI_TOKEN_ORIGIN, origin) &&
           (origin_matches(origin, net->settings.public_site.url) ||
            (read_header(socket, WSI_TOKEN_HOST, host) && origin_matches(origin, host)));
}

static unsigned judge_upgrade(const struct net *net, struct lws *socket, const char *protocol)
{
    char path[SITE_URL_SIZE];
    char address[PEER_ADDRESS_SIZE];
    if (strcasecmp(protocol, "websocket") != 0)
        return HTTP_STATUS_BAD_REQUEST;
    if (!read_header(socket, WSI_TOKEN_GET_URI, path) || strcmp(path, "/ws") != 0)
        return HTTP_STATUS_NOT_FOUND;
    if (!is_own_origin(net, socket))
        return HTTP_STATUS_FORBIDDEN;
    if (!net->board.reading || (net->settings.caps && net->board.channel_count >= MOST_CONNECTIONS))
        return HTTP_STATUS_SERVICE_UNAVAILABLE;
    read_peer_address(socket, address);
    if (net->settings.caps && channels_from(net, address) >= MOST_CONNECTIONS_PER_ADDRESS)
        return STATUS_TOO_MANY_REQUESTS;
    return HTTP_STATUS_OK;
}

/* There is one protocol, whatever a client calls it. The library hangs up without a word on a name
 * that it does not know, so for this handshake ours takes the first that the client offers. */
static void adopt_subprotocol(struct net *net, struct lws *socket)
{
    if (read_header(socket, WSI_TOKEN_PROTOCOL, net->subprotocol))
        net->subprotocol[strcspn(net->subprotocol, ", \t")] = '\0';
}

/* For the library: 0 goes ahead, 1 has been refused, and -1 hangs up. */
static int confirm_upgrade(struct lws *socket, const char *protocol)
{
    unsigned status = judge_upgrade(net_of(socket), socket, protocol);
    if (status != HTTP_STATUS_OK)
        return lws_return_http_status(socket, status, NULL) ? -1 : 1;
    adopt_subprotocol(net_of(socket), socket);
    return 0;
}

static struct channel *open_channel(struct lws *socket)
{
    struct net *net = net_of(socket);
    struct peer peer = { .site = net->site };
    char host[SITE_URL_SIZE];
    if (!*net->settings.public_site.url && read_header(socket, WSI_TOKEN_HOST, host))
        site_from_host(&net->settings.listen, host, &peer.site);
    read_peer_address(socket, peer.address);
    count_channel(net, peer.address, +1);
    return channel_new(&net->board, socket, peer);
}

static void close_channel(struct lws *socket, struct channel **channel)
{
    /* A handshake that failed is reported as a close too. */
    if (!channel || !*channel)
        return;
    count_channel(net_of(socket), channel_address(*channel), -1);
    channel_free(*channel);
    *channel = NULL;
}

static int on_event(struct lws *socket, enum lws_callback_reasons event, void *user, void *in,
                    size_t size)
{
    struct channel **channel = user;
    switch (event) {
    case LWS_CALLBACK_FILTER_NETWORK_CONNECTION:
        /* With no descriptor left to accept with, the library would spin. */
        return (rlim_t)(intptr_t)in + SPARE_DESCRIPTORS >= net_of(socket)->descriptor_limit;
    case LWS_CALLBACK_HTTP:
        return http_answer(socket, in) ? 0 : -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return confirm_upgrade(socket, in);
    case LWS_CALLBACK_ESTABLISHED:
        *channel = open_channel(socket);
        return 0;
    case LWS_CALLBACK_RECEIVE:
        return *channel && channel_on_receive(*channel, in, size) ? 0 : -1;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        if (*channel)
            channel_on_writable(*channel);
        return 0;
    case LWS_CALLBACK_CLOSED:
        close_channel(socket, channel);
        return 0;
    default:
        return 0;
    }
}

/* The library sizes its tables by the limit, so this comes first. */
static rlim_t raise_descriptor_limit(void)
{
    struct rlimit limit = { 0 };
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < MOST_DESCRIPTORS ? limit.rlim_max : MOST_DESCRIPTORS;
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur;
}

static bool create_context(struct net *net)
{
    lws_set_log_level(0, NULL); /* it would log what strangers send */
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_VALIDATE_UTF8 | LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = (void *[]){ net->loop },
        .pcontext = &net->board.context,
        .user = net,
    };
    net->board.context = lws_create_context(&info);
    return net->board.context != NULL;
}

static bool start_listening(struct net *net)
{
    net->protocols[0] =
        (struct lws_protocols){ net->subprotocol, on_event, sizeof(struct channel *),
                                .tx_packet_size = SEND_BYTES_AT_ONCE };
    struct listen_address *address = &net->settings.listen;
    /* Unless it is told the family, the library binds every interface. */
    uint64_t family = address->is_ipv6 ? LWS_SERVER_OPTION_IPV6_V6ONLY_MODIFY |
                                             LWS_SERVER_OPTION_IPV6_V6ONLY_VALUE
                                       : LWS_SERVER_OPTION_DISABLE_IPV6;
    struct lws_context_creation_info info = {
        .options = family | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
        .iface = address_is_wildcard(address) ? NULL : address->ip,
        .port = address->port,
        .protocols = net->protocols,
    };
    struct lws_vhost *host = lws_create_vhost(net->board.context, &info);
    if (host)
        address->port = lws_get_vhost_listen_port(host);
    return host != NULL;
}

/* The library does not say why it could not listen, so try the same again by hand. */
static const char *listening_trouble(const struct listen_address *address)
{
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } where;
    if (address->is_ipv6)
        uv_ip6_addr(address->ip, address->port, &where.ipv6);
    else
        uv_ip4_addr(address->ip, address->port, &where.ipv4);
    int probe = socket(where.any.sa_family, SOCK_STREAM, 0);
    if (probe < 0)
        return strerror(errno);
    const char *trouble =
        bind(probe, &where.any, sizeof where) == 0 ? "no interface has it" : strerror(errno);
    close(probe);
    return trouble;
}

struct net *net_new(uv_loop_t *loop, struct api *api, const struct net_settings *settings)
{
    struct net *net = must_alloc(1, sizeof *net);
    net->loop = loop;
    net->settings = *settings;
    net->channels_by_address = json_object();
    net->descriptor_limit = raise_descriptor_limit();
    switchboard_open(&net->board, loop, api);
    uv_timer_init(loop, &net->goodbye_timer);
    return net;
}

bool net_listen(struct net *net, struct verdict *why)
{
    const struct listen_address *address = &net->settings.listen;
    char asked[HOST_AND_PORT_SIZE];
    address_write(address, asked);
    if (!create_context(net))
        return reject(why, "libwebsockets cannot start: is libwebsockets-evlib-uv installed?");
    if (!start_listening(net))
        return reject(why, "cannot listen on %s: %s", asked, listening_trouble(address));
    net->site = *net->settings.public_site.url ? net->settings.public_site : site_of(address);
    return true;
}

const struct listen_address *net_address(const struct net *net)
{
    return &net->settings.listen;
}

const struct site *net_site(const struct net *net)
{
    return &net->site;
}

void net_stop_reading(struct net *net)
{
    net->board.reading = false;
}

static void on_goodbye_timeout(uv_timer_t *timer)
{
    uv_stop(timer->loop); /* so that this turn does not go on to sleep */
}

void net_close(struct net *net)
{
    switchboard_say_goodbye(&net->board);
    uv_update_time(net->loop);
    uv_timer_start(&net->goodbye_timer, on_goodbye_timeout, GOODBYE_MILLISECONDS, 0);
    while (net->board.channel_count && uv_is_active((uv_handle_t *)&net->goodbye_timer))
        uv_run(net->loop, UV_RUN_ONCE);
    uv_close((uv_handle_t *)&net->goodbye_timer, NULL);
    switchboard_close(&net->board);
    if (net->board.context)
        lws_context_destroy(net->board.context);
}

void net_free(struct net *net)
{
    /* On a loop that is not its own, the library is destroyed in two stages. */
    if (net->board.context)
        lws_context_destroy(net->board.context);
    json_decref(net->channels_by_address);
    free(net);
}
