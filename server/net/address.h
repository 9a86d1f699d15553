/* address.h: where the server listens, and by what address others know it. */
#pragma once

#include "api/api.h"
#include "engine/verdict.h"

#include <netinet/in.h>

enum { HOST_AND_PORT_SIZE = INET6_ADDRSTRLEN + sizeof "[]:65535" };

struct listen_address {
    char ip[INET6_ADDRSTRLEN];
    bool is_ipv6;
    int port;
    bool is_secure; /* it speaks TLS */
};

/* Reads HOST:PORT, where HOST is a name, an IPv4 address or a bracketed IPv6 address. */
bool address_read(const char *text, struct listen_address *out, struct verdict *why);
void address_write(const struct listen_address *address, char out[HOST_AND_PORT_SIZE]);
bool address_is_wildcard(const struct listen_address *address);

/* Reads a URL of the server as people give it: with any of the web's four schemes or none, and
 * with or without a path or the final /ws. */
bool site_read(const char *url, struct site *out, struct verdict *why);

/* The site of a server that has no public URL. For a wildcard, one of this machine's addresses. */
struct site site_of(const struct listen_address *address);

/* On a wildcard address, replaces the site by a request's Host header, if a friend could use it. */
void site_from_host(const struct listen_address *address, const char *host, struct site *site);

/* Whether an Origin header names the same host and port as a Host header or a URL. */
bool origin_matches(const char *origin, const char *host_or_url);
