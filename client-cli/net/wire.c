#include "client-cli/net/wire.h"

#include "client-cli/fields.h"
#include "client-cli/net/trust.h"
#include "client-cli/pump.h"
#include "common/text.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_MESSAGE = 512 << 20, PACKET_SIZE = 65536 };

enum wire_state { WIRE_CLOSED, WIRE_CONNECTING, WIRE_OPEN };

struct wire {
    struct endpoint endpoint;
    struct lws_context *context; /* lws clears it once it is wholly destroyed */
    struct trust *trust;         /* NULL without TLS */
    void *loops[1];
    struct lws *socket;
    enum wire_state state;
    json_t *outgoing;
    json_t *incoming;
    char *partial; /* lws does not reassemble a message */
    size_t partial_length;
    size_t partial_room;
    uint64_t heard_at;
    char trouble[512];
};

/* Pings find a connection that died in silence, as when a laptop wakes. */
static const lws_retry_bo_t idle_policy = { .secs_since_valid_ping = 20,
                                            .secs_since_valid_hangup = 40 };

static void note_closed(struct wire *wire, const char *why)
{
    if (wire->state != WIRE_CLOSED)
        text_format(wire->trouble, sizeof wire->trouble, "%s", why);
    wire->state = WIRE_CLOSED;
    wire->socket = NULL;
    wire->partial_length = 0;
    json_array_clear(wire->outgoing);
}

static bool receive_piece(struct wire *wire, const char *piece, size_t length)
{
    if (wire->partial_length + length > LARGEST_MESSAGE)
        return false;
    wire->heard_at = pump_now();
    if (wire->partial_length + length >= wire->partial_room) {
        wire->partial_room = 2 * (wire->partial_length + length) + 1;
        wire->partial = must_resize(wire->partial, wire->partial_room, 1);
    }
    if (length)
        memcpy(wire->partial + wire->partial_length, piece, length);
    wire->partial_length += length;
    if (!lws_is_final_fragment(wire->socket))
        return true;
    json_t *message = json_loadb(wire->partial, wire->partial_length, 0, NULL);
    wire->partial_length = 0;
    return json_array_append_new(wire->incoming, message) == 0;
}

static bool write_next(struct wire *wire)
{
    json_t *message = list_take_first(wire->outgoing);
    if (!message)
        return true;
    size_t length = json_dumpb(message, NULL, 0, JSON_COMPACT);
    unsigned char *frame = must_alloc(LWS_PRE + length, 1);
    json_dumpb(message, (char *)frame + LWS_PRE, length, JSON_COMPACT);
    bool written = lws_write(wire->socket, frame + LWS_PRE, length, LWS_WRITE_TEXT) >= 0;
    free(frame);
    json_decref(message);
    if (json_array_size(wire->outgoing))
        lws_callback_on_writable(wire->socket);
    return written;
}

static const char *connection_error(const struct wire *wire, const char *reported)
{
    const char *complaint = wire->trust ? trust_take_complaint(wire->trust) : NULL;
    if (complaint)
        return complaint;
    static const struct {
        const char *clue; /* in lws's own words */
        const char *meaning;
    } errors[] = {
        { "closed before established", "nothing answers there" },
        { "conn fail", "nothing answers there" },
        { "SSL", "it does not speak TLS; perhaps it expects ws://" },
        { "HS:", "what answers there is not Sandtable" },
        { "read failed", "it hung up; perhaps it expects wss://" },
    };
    for (size_t i = 0; reported && i < COUNT(errors); i++)
        if (strstr(reported, errors[i].clue))
            return errors[i].meaning;
    return reported ? reported : errors[0].meaning;
}

/* For other reasons `user` may be something of OpenSSL's. */
static bool concerns_wire(enum lws_callback_reasons reason)
{
    return reason == LWS_CALLBACK_CLIENT_ESTABLISHED || reason == LWS_CALLBACK_CLIENT_RECEIVE ||
           reason == LWS_CALLBACK_CLIENT_WRITEABLE ||
           reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR || reason == LWS_CALLBACK_CLIENT_CLOSED ||
           reason == LWS_CALLBACK_WSI_DESTROY;
}

static int on_socket_event(struct lws *socket, enum lws_callback_reasons reason, void *user,
                           void *in, size_t length)
{
    struct wire *wire = user;
    if (!concerns_wire(reason) || !wire || socket != wire->socket)
        return 0;
    pump_wake();
    switch (reason) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        wire->state = WIRE_OPEN;
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        if (receive_piece(wire, in, length))
            return 0;
        note_closed(wire, "what it sends is not Sandtable's protocol");
        return -1;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_next(wire) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        note_closed(wire, connection_error(wire, in));
        return 0;
    default:
        note_closed(wire, "the connection closed");
        return 0;
    }
}

static const struct lws_protocols protocols[] = {
    { .name = "sandtable",
      .callback = on_socket_event,
      .rx_buffer_size = PACKET_SIZE,
      .tx_packet_size = PACKET_SIZE },
    { 0 },
};

struct wire *wire_new(const struct endpoint *endpoint)
{
    struct wire *wire = must_alloc(1, sizeof *wire);
    wire->endpoint = *endpoint;
    wire->loops[0] = pump_loop();
    wire->outgoing = json_array();
    wire->incoming = json_array();
    if (endpoint->secure)
        wire->trust =
            trust_new(endpoint->host, endpoint->ca_file, wire->trouble, sizeof wire->trouble);
    if (endpoint->secure && !wire->trust)
        return wire;
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .options =
            LWS_SERVER_OPTION_LIBUV | (endpoint->secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .foreign_loops = wire->loops,
        .provided_client_ssl_ctx = wire->trust ? trust_context(wire->trust) : NULL,
        .pcontext = &wire->context,
        .http_proxy_address = "", /* else lws obeys http_proxy, even for this machine */
    };
    lws_set_log_level(0, NULL);
    wire->context = lws_create_context(&info);
    return wire;
}

void wire_free(struct wire *wire)
{
    wire_drop(wire, "");
    /* On a loop of ours, lws needs two calls, with the loop run dry between them. */
    if (wire->context)
        lws_context_destroy(wire->context);
    while (uv_run(pump_loop(), UV_RUN_DEFAULT))
        continue;
    if (wire->context)
        lws_context_destroy(wire->context);
    trust_free(wire->trust);
    json_decref(wire->outgoing);
    json_decref(wire->incoming);
    free(wire->partial);
    free(wire);
}

bool wire_connect(struct wire *wire, uint64_t deadline)
{
    const struct lws_client_connect_info info = {
        .context = wire->context,
        .address = wire->endpoint.host,
        .port = wire->endpoint.port,
        .path = wire->endpoint.path,
        .host = wire->endpoint.authority,
        /* The trust checks the host's name. */
        .ssl_connection = wire->trust ? LCCSCF_USE_SSL | LCCSCF_SKIP_SERVER_CERT_HOSTNAME_CHECK : 0,
        .alpn = "http/1.1",
        .local_protocol_name = protocols[0].name,
        .retry_and_idle_policy = &idle_policy,
        .userdata = wire,
        .pwsi = &wire->socket,
    };
    if (wire->endpoint.secure && !wire->trust)
        return false;
    wire->state = WIRE_CONNECTING;
    if (!wire->context)
        note_closed(wire, "libwebsockets cannot start; is libwebsockets-evlib-uv installed?");
    else if (!lws_client_connect_via_info(&info))
        note_closed(wire, "there is no such host, or no route to it");
    while (wire->state == WIRE_CONNECTING && !pump_interrupted() && pump_now() < deadline)
        pump_turn(deadline);
    if (wire->state == WIRE_CONNECTING)
        wire_drop(wire, "it does not answer");
    return wire_is_open(wire);
}

void wire_drop(struct wire *wire, const char *why)
{
    struct lws *socket = wire->socket;
    if (wire_is_open(wire))
        lws_close_reason(socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
    note_closed(wire, why);
    if (socket)
        lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
}

bool wire_is_open(const struct wire *wire)
{
    return wire->state == WIRE_OPEN;
}

uint64_t wire_still_receiving(const struct wire *wire)
{
    return wire->partial_length ? wire->heard_at : 0;
}

const char *wire_trouble(const struct wire *wire)
{
    return wire->trouble;
}

void wire_send(struct wire *wire, const json_t *message)
{
    if (!wire_is_open(wire))
        return;
    json_array_append_new(wire->outgoing, json_deep_copy(message));
    lws_callback_on_writable(wire->socket);
}

json_t *wire_take(struct wire *wire)
{
    return list_take_first(wire->incoming);
}
