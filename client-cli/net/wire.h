/* wire.h: one WebSocket to one server, carrying JSON. The only client code that knows a socket. */
#pragma once

#include "client-cli/net/endpoint.h"

#include <jansson.h>
#include <stdint.h>

struct wire;

struct wire *wire_new(const struct endpoint *endpoint);
void wire_free(struct wire *wire);

/* Waits until the connection is open, or has failed. It may be called again after a loss. */
bool wire_connect(struct wire *wire, uint64_t deadline);
void wire_drop(struct wire *wire, const char *why);
bool wire_is_open(const struct wire *wire);

/* When the last piece of an unfinished message came, by pump_now; 0 if there is none. */
uint64_t wire_still_receiving(const struct wire *wire);

/* Why the last connection failed or ended. */
const char *wire_trouble(const struct wire *wire);

/* Queues the message; it leaves as the loop turns. */
void wire_send(struct wire *wire, const json_t *message);

/* The oldest message not yet taken, as a new ref; NULL if there is none. Does not wait. */
json_t *wire_take(struct wire *wire);
