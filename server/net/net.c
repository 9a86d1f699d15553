/* net.c: libwebsockets on our own libuv loop, and who is let in. */
#include "net/net.h"

#include "common/text.h"
#include "net/channel.h"
#include "net/http.h"
#include "runtime/log.h"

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
    MILLISECONDS_BETWEEN_COMPLAINTS = 10 * 1000,
    STATUS_TOO_MANY_REQUESTS = 429,
};

struct net {
    uv_loop_t *loop;
    struct net_settings settings;
    struct site site;
    struct switchboard board;
    json_t *channels_by_address; /* counts */
    rlim_t descriptor_limit;
    uint64_t next_complaint; /* in the loop's time */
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

static bool read_connection_ip(struct lws *socket, struct in6_addr *out)
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char text[PEER_ADDRESS_SIZE];
    return getpeername(lws_get_socket_fd(socket), (struct sockaddr *)&address, &size) == 0 &&
           uv_ip_name((struct sockaddr *)&address, text, sizeof text) == 0 && ip_read(text, out);
}

/* The client's, as far as trusted proxies tell. False if that is in doubt: it is then the last hop
 * that is known. */
static bool read_client_ip(const struct net *net, struct lws *socket, struct in6_addr *out)
{
    *out = (struct in6_addr)IN6ADDR_ANY_INIT;
    int length = lws_hdr_total_length(socket, WSI_TOKEN_X_FORWARDED_FOR);
    if (!read_connection_ip(socket, out))
        return false;
    if (!length)
        return true;
    char *forwarded = must_alloc((size_t)length + 1, 1);
    bool is_sure = networks_hold(&net->settings.proxies, out) &&
                   lws_hdr_copy(socket, forwarded, length + 1, WSI_TOKEN_X_FORWARDED_FOR) > 0 &&
                   ip_follow_proxies(&net->settings.proxies, forwarded, out);
    free(forwarded);
    return is_sure;
}

static void read_peer_address(struct lws *socket, char out[PEER_ADDRESS_SIZE])
{
    struct in6_addr ip;
    read_client_ip(net_of(socket), socket, &ip);
    ip_write_holder(&ip, out);
}

/* A request that some proxy has passed on is not the monitor's, though it comes from loopback. */
static bool answer_http(const struct net *net, struct lws *socket, const char *path)
{
    struct in6_addr ip;
    bool is_monitor =
        read_client_ip(net, socket, &ip) && networks_hold(&net->settings.monitors, &ip);
    return http_answer(socket, path, net->board.api, is_monitor ? &net->board.traffic : NULL);
}

/* Refusals come in floods, so the log gets only a sample. */
static void note_refusal(struct net *net, const char *limit, const char *address)
{
    net->board.traffic.refused++;
    if (uv_now(net->loop) < net->next_complaint)
        return;
    net->next_complaint = uv_now(net->loop) + MILLISECONDS_BETWEEN_COMPLAINTS;
    LOG_EVENT(SEVERITY_WARNING, "connection_refused", "limit", limit, "address", address);
}

static bool is_full(struct net *net, enum limit limit, int64_t count, const char *address)
{
    bool full = limit_is_reached(net->board.limits, limit, count);
    if (full)
        note_refusal(net, limit_name(limit), address);
    return full;
}

/* With no descriptor left to accept with, the library would spin. */
static bool is_short_of_descriptors(struct net *net, intptr_t newest)
{
    bool is_short = (rlim_t)newest + SPARE_DESCRIPTORS >= net->descriptor_limit;
    if (is_short)
        note_refusal(net, "descriptors", NULL);
    return is_short;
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

static unsigned judge_upgrade(struct net *net, struct lws *socket, const char *protocol)
{
    char path[SITE_URL_SIZE];
    char address[PEER_ADDRESS_SIZE];
    if (strcasecmp(protocol, "websocket") != 0)
        return HTTP_STATUS_BAD_REQUEST;
    if (!read_header(socket, WSI_TOKEN_GET_URI, path) || strcmp(path, "/ws") != 0)
        return HTTP_STATUS_NOT_FOUND;
    if (!is_own_origin(net, socket))
        return HTTP_STATUS_FORBIDDEN;
    read_peer_address(socket, address);
    if (!net->board.reading ||
        is_full(net, LIMIT_CONNECTIONS, (int64_t)net->board.traffic.connections, address))
        return HTTP_STATUS_SERVICE_UNAVAILABLE;
    if (is_full(net, LIMIT_ADDRESS_CONNECTIONS, channels_from(net, address), address))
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
        return is_short_of_descriptors(net_of(socket), (intptr_t)in);
    case LWS_CALLBACK_HTTP:
        return answer_http(net_of(socket), socket, in) ? 0 : -1;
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

static uint64_t tls_option(const struct net *net)
{
    return net->settings.certificate ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0;
}

static bool create_context(struct net *net)
{
    lws_set_log_level(0, NULL); /* it would log what strangers send */
    struct lws_context_creation_info info = {
        .options = tls_option(net) | LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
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
    uint64_t family =
        address->is_ipv6 ? LWS_SERVER_OPTION_IPV6_V6ONLY_MODIFY : LWS_SERVER_OPTION_DISABLE_IPV6;
    struct lws_context_creation_info info = {
        .options = family | tls_option(net) | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
        .iface = address_is_wildcard(address) ? NULL : address->ip,
        .port = address->port,
        .protocols = net->protocols,
        .ssl_cert_filepath = net->settings.certificate,
        .ssl_private_key_filepath = net->settings.private_key,
        .alpn = "http/1.1",
    };
    struct lws_vhost *host = lws_create_vhost(net->board.context, &info);
    if (host)
        address->port = lws_get_vhost_listen_port(host);
    return host != NULL;
}

/* The library does not say why it could not listen, so try the same again by hand. NULL if that
 * works. */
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
    const char *trouble = bind(probe, &where.any, sizeof where) == 0 ? NULL : strerror(errno);
    close(probe);
    return trouble;
}

struct net *net_new(uv_loop_t *loop, struct api *api, const struct net_settings *settings)
{
    struct net *net = must_alloc(1, sizeof *net);
    net->loop = loop;
    net->settings = *settings;
    net->settings.listen.is_secure = settings->certificate != NULL;
    net->channels_by_address = json_object();
    net->descriptor_limit = raise_descriptor_limit();
    switchboard_open(&net->board, loop, api);
    uv_timer_init(loop, &net->goodbye_timer);
    return net;
}

static bool can_read(const char *path, const char *what, struct verdict *why)
{
    return !path || access(path, R_OK) == 0 ||
           reject(why, "cannot read the %s %s: %s", what, path, strerror(errno));
}

static bool explain_failure(const struct net_settings *settings, struct verdict *why)
{
    char asked[HOST_AND_PORT_SIZE];
    address_write(&settings->listen, asked);
    const char *trouble = listening_trouble(&settings->listen);
    if (!trouble && settings->certificate)
        return reject(why, "%s and %s are not a certificate and its own key, unencrypted, in PEM",
                      settings->certificate, settings->private_key);
    return reject(why, "cannot listen on %s: %s", asked, trouble ? trouble : "no interface has it");
}

bool net_listen(struct net *net, struct verdict *why)
{
    const struct net_settings *settings = &net->settings;
    if (!can_read(settings->certificate, "certificate", why) ||
        !can_read(settings->private_key, "private key", why))
        return false;
    if (!create_context(net))
        return reject(why, "libwebsockets cannot start: is libwebsockets-evlib-uv installed?");
    if (!start_listening(net))
        return explain_failure(settings, why);
    net->site = *settings->public_site.url ? settings->public_site : site_of(&settings->listen);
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
    while (net->board.traffic.connections && uv_is_active((uv_handle_t *)&net->goodbye_timer))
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
