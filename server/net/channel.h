/* channel.h: one WebSocket, with its queues in both directions. For server/net/ only. */
#pragma once

#include "api/limits.h"
#include "api/metrics.h"

#include <libwebsockets.h>
#include <sys/queue.h>

struct channel;

TAILQ_HEAD(channel_queue, channel);

/* What all channels share. Whatever a channel must do at the prompting of another, or of the
 * store, it does from a queue here, when nothing else is under way. */
struct switchboard {
    struct api *api;
    struct lws_context *context;
    LIST_HEAD(, channel) channels;
    struct traffic traffic;
    const struct limits *limits;
    bool reading;
    struct channel_queue due;   /* on this turn of the loop */
    struct channel_queue paced; /* in a millisecond */
    uv_idle_t due_handle;
    uv_timer_t paced_handle;
};

void switchboard_open(struct switchboard *board, uv_loop_t *loop, struct api *api);

/* Asks every channel to send what it holds and then close. */
void switchboard_say_goodbye(struct switchboard *board);
void switchboard_close(struct switchboard *board);

/* Takes the peer's address and site, and supplies its functions. */
struct channel *channel_new(struct switchboard *board, struct lws *socket, struct peer peer);
void channel_free(struct channel *channel);
const char *channel_address(const struct channel *channel);

/* For the library's callbacks. False closes the socket. */
bool channel_on_receive(struct channel *channel, const char *piece, size_t size);
void channel_on_writable(struct channel *channel);
