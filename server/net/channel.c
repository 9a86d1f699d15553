/* channel.c: libwebsockets neither joins the pieces of a message nor bounds what it holds for a
 * slow reader, so both are done here. */
#include "net/channel.h"

#include "common/base.h"
#include "runtime/log.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Past either, the socket is not read until the requests held have been served. */
    MOST_HELD_REQUESTS = 256,
    MOST_HELD_BYTES = 128 * 1024,
    /* A hasty client with no more than this in hand is waiting for its replies. It is slowed down
     * rather than refused. */
    MOST_PACED_REQUESTS = 16,
    /* After either, other channels have their turn. */
    REQUESTS_AT_A_TIME = 8,
    NANOSECONDS_AT_A_TIME = 1000 * 1000,
    /* With more than this part of its limit unread, a client's requests wait for it to catch up;
     * but only so long after it last took something, so that one which has stopped reading is soon
     * dropped. */
    CATCH_UP_DIVISOR = 4,
    CATCH_UP_MILLISECONDS = 1000,
};

struct packet {
    STAILQ_ENTRY(packet) link;
    size_t size;
    unsigned char bytes[]; /* LWS_PRE spare ones, then the text */
};

struct packets {
    STAILQ_HEAD(, packet) queue;
    size_t count;
    size_t bytes;
};

enum channel_state { CHANNEL_OPEN, CHANNEL_ENDING, CHANNEL_ENDED };

struct channel {
    LIST_ENTRY(channel) link;
    struct switchboard *board;
    struct lws *socket;
    struct caller *caller;
    char address[PEER_ADDRESS_SIZE];

    TAILQ_ENTRY(channel) queue_link;
    struct channel_queue *queue; /* the one that it is in, or NULL */

    struct packet *arriving; /* a message of which the last piece is still to come */
    struct packets inbox, outbox;
    bool throttled;
    uint64_t last_write; /* in the loop's time */

    enum channel_state state;
    enum lws_close_status close_code;
    const char *close_reason;
};

static char *text_of(struct packet *packet)
{
    return (char *)packet->bytes + LWS_PRE;
}

/* `packet` may be NULL. */
static struct packet *packet_extend(struct packet *packet, const char *piece, size_t size)
{
    size_t held = packet ? packet->size : 0;
    packet = must_resize(packet, 1, sizeof *packet + LWS_PRE + held + size);
    if (size)
        memcpy(text_of(packet) + held, piece, size);
    packet->size = held + size;
    return packet;
}

static void packets_add(struct packets *packets, struct packet *packet)
{
    STAILQ_INSERT_TAIL(&packets->queue, packet, link);
    packets->count++;
    packets->bytes += packet->size;
}

/* The caller frees it. */
static struct packet *packets_take(struct packets *packets)
{
    struct packet *packet = STAILQ_FIRST(&packets->queue);
    STAILQ_REMOVE_HEAD(&packets->queue, link);
    packets->count--;
    packets->bytes -= packet->size;
    return packet;
}

static void packets_clear(struct packets *packets)
{
    while (packets->count)
        free(packets_take(packets));
}

static void move_to_queue(struct channel *channel, struct channel_queue *queue)
{
    if (channel->queue)
        TAILQ_REMOVE(channel->queue, channel, queue_link);
    channel->queue = queue;
    if (queue)
        TAILQ_INSERT_TAIL(queue, channel, queue_link);
}

static void on_due(uv_idle_t *handle);

static void make_due(struct channel *channel)
{
    struct switchboard *board = channel->board;
    if (channel->queue != &board->due)
        move_to_queue(channel, &board->due);
    uv_idle_start(&board->due_handle, on_due);
}

static void on_paced(uv_timer_t *handle)
{
    struct switchboard *board = handle->data;
    while (!TAILQ_EMPTY(&board->paced))
        make_due(TAILQ_FIRST(&board->paced));
}

static void pace(struct channel *channel)
{
    struct switchboard *board = channel->board;
    if (TAILQ_EMPTY(&board->paced))
        uv_timer_start(&board->paced_handle, on_paced, 1, 0);
    move_to_queue(channel, &board->paced);
}

/* The socket closes once the outbox is empty. */
static void begin_ending(struct channel *channel, enum lws_close_status code, const char *reason)
{
    if (channel->state != CHANNEL_OPEN)
        return;
    channel->state = CHANNEL_ENDING;
    channel->close_code = code;
    channel->close_reason = reason;
    packets_clear(&channel->inbox);
    make_due(channel);
}

static void drop(struct channel *channel, const char *reason)
{
    packets_clear(&channel->outbox);
    begin_ending(channel, LWS_CLOSE_STATUS_POLICY_VIOLATION, reason);
}

static void note_offence(const struct channel *channel, const char *offence)
{
    channel->board->traffic.dropped++;
    LOG_EVENT(SEVERITY_WARNING, "connection_dropped", "address", channel->address, "why", offence);
}

static void expel(void *context, const char *reason)
{
    drop(context, reason);
}

static size_t bytes_allowed(const struct channel *channel, enum limit limit)
{
    return (size_t)channel->board->limits->most[limit];
}

static uint64_t loop_time(const struct channel *channel)
{
    return uv_now(channel->board->due_handle.loop);
}

/* The library expects writes only when it has said that the socket is writable. Writing whenever
 * it holds nothing back saves a turn of the loop and several system calls for each message. */
static void flush(struct channel *channel)
{
    while (channel->outbox.count && !lws_partial_buffered(channel->socket)) {
        struct packet *packet = packets_take(&channel->outbox);
        channel->last_write = loop_time(channel);
        if (lws_write(channel->socket, packet->bytes + LWS_PRE, packet->size, LWS_WRITE_TEXT) < 0)
            drop(channel, "a write failed");
        free(packet);
    }
    if (channel->outbox.count)
        lws_callback_on_writable(channel->socket);
}

static void send_parts(void *context, const char *const *parts)
{
    struct channel *channel = context;
    if (channel->state != CHANNEL_OPEN)
        return;
    size_t size = 0;
    for (const char *const *part = parts; *part; part++)
        size += strlen(*part);
    /* Only what is waiting already counts, so that one large record gets through. */
    if (channel->outbox.bytes > bytes_allowed(channel, LIMIT_UNREAD_BYTES)) {
        note_offence(channel, "it does not read");
        drop(channel, "too much was left unread");
        return;
    }
    struct packet *packet = must_resize(NULL, 1, sizeof *packet + LWS_PRE + size + 1);
    packet->size = size;
    for (char *end = text_of(packet); *parts; parts++)
        end = stpcpy(end, *parts);
    packets_add(&channel->outbox, packet);
    if (channel->outbox.count == 1)
        flush(channel);
}

static void on_caller_ready(void *context)
{
    struct channel *channel = context;
    if (channel->inbox.count)
        make_due(channel);
}

static void adjust_throttle(struct channel *channel)
{
    const struct packets *inbox = &channel->inbox;
    bool full = inbox->count >= MOST_HELD_REQUESTS || inbox->bytes >= MOST_HELD_BYTES;
    if (channel->throttled ? !inbox->count : full) {
        channel->throttled = !channel->throttled;
        lws_rx_flow_control(channel->socket, !channel->throttled);
    }
}

static bool should_wait(const struct channel *channel)
{
    if (channel->outbox.bytes > bytes_allowed(channel, LIMIT_UNREAD_BYTES) / CATCH_UP_DIVISOR &&
        loop_time(channel) - channel->last_write < CATCH_UP_MILLISECONDS)
        return true;
    return !channel->throttled && channel->inbox.count <= MOST_PACED_REQUESTS &&
           caller_is_hasty(channel->caller);
}

/* Each answer makes the channel due again, so what is left over is not forgotten. */
static void serve_inbox(struct channel *channel)
{
    uint64_t deadline = uv_hrtime() + NANOSECONDS_AT_A_TIME;
    for (int served = 0; served < REQUESTS_AT_A_TIME && (!served || uv_hrtime() < deadline);
         served++) {
        if (!channel->inbox.count || !channel->board->reading || caller_is_busy(channel->caller))
            break;
        if (should_wait(channel)) {
            pace(channel);
            break;
        }
        struct packet *packet = packets_take(&channel->inbox);
        if (!caller_receive(channel->caller, text_of(packet), packet->size)) {
            note_offence(channel, "it floods");
            begin_ending(channel, LWS_CLOSE_STATUS_POLICY_VIOLATION, "too many requests");
        }
        free(packet);
    }
    adjust_throttle(channel);
}

static void set_close_reason(struct channel *channel)
{
    channel->state = CHANNEL_ENDED;
    lws_close_reason(channel->socket, channel->close_code, (unsigned char *)channel->close_reason,
                     strlen(channel->close_reason));
}

static void let_caller_go(struct channel *channel)
{
    if (channel->caller)
        caller_free(channel->caller);
    channel->caller = NULL;
}

/* May free the channel. Of the ways to close from outside the library's callbacks, only this one
 * sends the close frame. */
static void finish_ending(struct channel *channel)
{
    struct lws_context *context = channel->board->context;
    let_caller_go(channel);
    adjust_throttle(channel);
    if (channel->outbox.count)
        return;
    set_close_reason(channel);
    lws_set_timeout(channel->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    lws_cancel_service(context); /* or its own timeouts would wait for other traffic */
}

static void on_due(uv_idle_t *handle)
{
    struct switchboard *board = handle->data;
    struct channel_queue now = TAILQ_HEAD_INITIALIZER(now);
    while (!TAILQ_EMPTY(&board->due))
        move_to_queue(TAILQ_FIRST(&board->due), &now);
    uv_idle_stop(handle);
    while (!TAILQ_EMPTY(&now)) {
        struct channel *channel = TAILQ_FIRST(&now);
        move_to_queue(channel, NULL);
        if (channel->state == CHANNEL_OPEN)
            serve_inbox(channel);
        else if (channel->state == CHANNEL_ENDING)
            finish_ending(channel);
    }
}

void switchboard_open(struct switchboard *board, uv_loop_t *loop, struct api *api)
{
    *board = (struct switchboard){ .api = api, .limits = api_limits(api), .reading = true };
    TAILQ_INIT(&board->due);
    TAILQ_INIT(&board->paced);
    uv_idle_init(loop, &board->due_handle);
    uv_timer_init(loop, &board->paced_handle);
    board->due_handle.data = board->paced_handle.data = board;
}

void switchboard_say_goodbye(struct switchboard *board)
{
    for (struct channel *each = LIST_FIRST(&board->channels); each; each = LIST_NEXT(each, link))
        begin_ending(each, LWS_CLOSE_STATUS_GOINGAWAY, "the server is stopping");
}

void switchboard_close(struct switchboard *board)
{
    for (struct channel *each = LIST_FIRST(&board->channels); each; each = LIST_NEXT(each, link))
        each->state = CHANNEL_ENDED;
    for (struct channel *each = LIST_FIRST(&board->channels); each; each = LIST_NEXT(each, link))
        let_caller_go(each);
    uv_close((uv_handle_t *)&board->due_handle, NULL);
    uv_close((uv_handle_t *)&board->paced_handle, NULL);
}

struct channel *channel_new(struct switchboard *board, struct lws *socket, struct peer peer)
{
    struct channel *channel = must_alloc(1, sizeof *channel);
    channel->board = board;
    channel->socket = socket;
    memcpy(channel->address, peer.address, sizeof channel->address);
    STAILQ_INIT(&channel->inbox.queue);
    STAILQ_INIT(&channel->outbox.queue);
    peer.send = send_parts;
    peer.ready = on_caller_ready;
    peer.expel = expel;
    peer.context = channel;
    channel->caller = caller_new(board->api, &peer);
    LIST_INSERT_HEAD(&board->channels, channel, link);
    board->traffic.connections++;
    return channel;
}

void channel_free(struct channel *channel)
{
    channel->state = CHANNEL_ENDED;
    let_caller_go(channel);
    move_to_queue(channel, NULL);
    LIST_REMOVE(channel, link);
    channel->board->traffic.connections--;
    packets_clear(&channel->inbox);
    packets_clear(&channel->outbox);
    free(channel->arriving);
    free(channel);
}

const char *channel_address(const struct channel *channel)
{
    return channel->address;
}

static bool refuse_frame(struct channel *channel, enum lws_close_status code, const char *reason)
{
    channel->close_code = code;
    channel->close_reason = reason;
    set_close_reason(channel);
    return false;
}

bool channel_on_receive(struct channel *channel, const char *piece, size_t size)
{
    struct lws *socket = channel->socket;
    if (channel->state != CHANNEL_OPEN)
        return true;
    if (lws_frame_is_binary(socket))
        return refuse_frame(channel, LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE, "messages must be text");
    size_t held = (channel->arriving ? channel->arriving->size : 0) + size;
    size_t most = bytes_allowed(channel, LIMIT_MESSAGE_BYTES);
    if (held > most || lws_remaining_packet_payload(socket) > most - held)
        return refuse_frame(channel, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE,
                            "the message is longer than hello's message_bytes");
    channel->arriving = packet_extend(channel->arriving, piece, size);
    if (!lws_is_final_fragment(socket))
        return true;
    packets_add(&channel->inbox, channel->arriving);
    channel->arriving = NULL;
    /* Served when all that came with it has been read, so that a flood shows as one. */
    make_due(channel);
    adjust_throttle(channel);
    return true;
}

void channel_on_writable(struct channel *channel)
{
    if (channel->state == CHANNEL_ENDED)
        return;
    flush(channel);
    if (channel->state == CHANNEL_ENDING && !channel->outbox.count)
        make_due(channel);
}
