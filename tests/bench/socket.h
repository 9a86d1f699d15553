/* socket.h: the least of a WebSocket client, so that the load costs far less than the server. It
 * connects to loopback only, and ends the process on any failure. */
#pragma once

#include "common/base.h"

#include <stdbool.h>

struct socket {
    int descriptor;
    char *held; /* the start of a message whose end has not come */
    size_t held_size;
};

/* `text` is good until this returns, and does not end in a NUL. */
typedef void message_reader(void *context, const char *text, size_t size);

_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1, 2);

void socket_open(struct socket *out, int port);
void socket_send(struct socket *socket, const char *format, ...) PRINTF_LIKE(2, 3);

/* Reads once, waiting if nothing has come, and passes on each whole message. */
void socket_receive(struct socket *socket, message_reader *read, void *context);
