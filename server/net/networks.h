/* networks.h: lists of addresses and networks, and who a request is really from. */
#pragma once

#include "api/api.h"
#include "engine/verdict.h"

#include <netinet/in.h>

enum { MOST_NETWORKS = 32 };

/* IPv4 addresses are kept as IPv6 maps them. */
struct networks {
    struct network {
        struct in6_addr base;
        int bits;
    } each[MOST_NETWORKS];
    size_t count;
};

/* Adds those of a list such as "127.0.0.1, ::1, 192.0.2.0/24". */
bool networks_add(struct networks *networks, const char *list, struct verdict *why);
bool networks_hold(const struct networks *networks, const struct in6_addr *ip);

bool ip_read(const char *text, struct in6_addr *out);

/* Follows an X-Forwarded-For header back from the connection's `ip`, for as long as each hop is a
 * trusted proxy. What lies beyond is the client's own word. False if a hop cannot be read. */
bool ip_follow_proxies(const struct networks *trusted, const char *forwarded, struct in6_addr *ip);

/* The name under which limits count it. One subscriber has a whole /64 of IPv6. */
void ip_write_holder(const struct in6_addr *ip, char out[PEER_ADDRESS_SIZE]);
