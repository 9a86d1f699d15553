/* net.h: the server's port: WebSockets at /ws, and a little HTTP. */
#pragma once

#include "net/address.h"
#include "net/networks.h"

struct net;

struct net_settings {
    struct listen_address listen;
    struct site public_site;               /* its URL is "" if none was given */
    const char *certificate, *private_key; /* paths; both NULL for no TLS */
    struct networks proxies;               /* whose X-Forwarded-For is believed */
    struct networks monitors;              /* who may read /metrics */
};

struct net *net_new(uv_loop_t *loop, struct api *api, const struct net_settings *settings);

/* Close and free the net whether or not this succeeds. */
bool net_listen(struct net *net, struct verdict *why);

/* What was bound, with the port that the system picked if 0 was asked for. */
const struct listen_address *net_address(const struct net *net);

/* The address in invitations, unless a request's Host header gives a better one. */
const struct site *net_site(const struct net *net);

/* Takes no more requests, though replies and diffs still go out. */
void net_stop_reading(struct net *net);

/* Closes every connection, turning the loop for a moment so that they can say goodbye. */
void net_close(struct net *net);

/* Once the loop has run dry after net_close, and before it is closed. */
void net_free(struct net *net);
