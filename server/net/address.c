#include "net/address.h"

#include "common/text.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <string.h>
#include <strings.h>

enum { NO_PORT = -1, LAST_PORT = 65535, HTTP_PORT = 80, HTTPS_PORT = 443 };

struct authority {
    char host[SITE_URL_SIZE]; /* without brackets */
    int port;
};

struct url {
    bool is_secure;
    const char *after_scheme;
    struct authority authority;
    const char *path;
};

/* Returns what follows the host and port, or NULL if they are malformed. */
static const char *read_authority(const char *text, struct authority *out)
{
    bool bracketed = *text == '[';
    const char *host = text + bracketed;
    size_t length = strspn(host, bracketed ? "0123456789abcdefABCDEF:." : TEXT_ALPHANUMERIC ".-_");
    if (!length || length >= sizeof out->host || (bracketed && host[length] != ']'))
        return NULL;
    text_format(out->host, sizeof out->host, "%.*s", (int)length, host);
    out->port = NO_PORT;
    const char *rest = host + length + bracketed;
    if (*rest != ':')
        return rest;

    char digits[8];
    int64_t port = 0;
    length = strspn(++rest, "0123456789");
    text_format(digits, sizeof digits, "%.*s", (int)length, rest);
    if (length >= sizeof digits || !text_to_number(digits, 0, LAST_PORT, &port))
        return NULL;
    out->port = (int)port;
    return rest + length;
}

static bool read_url(const char *text, struct url *out)
{
    static const struct {
        const char *prefix;
        bool is_secure;
    } schemes[] = { { "http://" }, { "https://", true }, { "ws://" }, { "wss://", true } };
    *out = (struct url){ .after_scheme = text };
    for (size_t i = 0; i < COUNT(schemes); i++) {
        if (strncasecmp(text, schemes[i].prefix, strlen(schemes[i].prefix)) == 0) {
            out->is_secure = schemes[i].is_secure;
            out->after_scheme += strlen(schemes[i].prefix);
        }
    }
    out->path = read_authority(out->after_scheme, &out->authority);
    return out->path && (!*out->path || *out->path == '/') &&
           !out->path[strspn(out->path, TEXT_ALPHANUMERIC "/-._~%")];
}

static bool resolve(const char *host, struct listen_address *out, struct verdict *why)
{
    /* Resolvers disagree on whether this is IPv4 or IPv6. */
    if (strcasecmp(host, "localhost") == 0)
        host = "127.0.0.1";
    struct addrinfo *found = NULL;
    int error = getaddrinfo(host, NULL, &(struct addrinfo){ .ai_socktype = SOCK_STREAM }, &found);
    if (error)
        return reject(why, "cannot find the address of '%s': %s", host, gai_strerror(error));
    out->is_ipv6 = found->ai_family == AF_INET6;
    uv_ip_name(found->ai_addr, out->ip, sizeof out->ip);
    freeaddrinfo(found);
    return true;
}

bool address_read(const char *text, struct listen_address *out, struct verdict *why)
{
    struct authority authority;
    const char *rest = read_authority(text, &authority);
    if (!rest || *rest || authority.port == NO_PORT)
        return reject(why, "'%.80s' is not HOST:PORT, such as 127.0.0.1:1917, 0.0.0.0:1917 or %s",
                      text, "[::1]:1917");
    out->port = authority.port;
    return resolve(authority.host, out, why);
}

void address_write(const struct listen_address *address, char out[HOST_AND_PORT_SIZE])
{
    text_format(out, HOST_AND_PORT_SIZE, "%s%s%s:%d", address->is_ipv6 ? "[" : "", address->ip,
                address->is_ipv6 ? "]" : "", address->port);
}

static bool is_wildcard(const char *ip)
{
    return strcmp(ip, "0.0.0.0") == 0 || strcmp(ip, "::") == 0;
}

bool address_is_wildcard(const struct listen_address *address)
{
    return is_wildcard(address->ip);
}

/* Whether the host means "this machine" to whoever uses it. */
static bool is_loopback(const char *host)
{
    struct in_addr ipv4;
    struct in6_addr ipv6;
    if (is_wildcard(host))
        return true;
    if (inet_pton(AF_INET, host, &ipv4) == 1)
        return ntohl(ipv4.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    if (inet_pton(AF_INET6, host, &ipv6) == 1)
        return IN6_IS_ADDR_LOOPBACK(&ipv6);
    const char *dot = strrchr(host, '.');
    return strcasecmp(dot ? dot + 1 : host, "localhost") == 0;
}

bool site_read(const char *url, struct site *out, struct verdict *why)
{
    struct url parts;
    if (strlen(url) + sizeof "https://" > sizeof out->url || !read_url(url, &parts))
        return reject(why, "'%.80s' is not a URL such as http://192.168.1.20:1917 or %s", url,
                      "https://games.example.org");
    char path[SITE_URL_SIZE];
    text_format(path, sizeof path, "%s", parts.path);
    text_drop_ending(path, "/");
    text_drop_ending(path, "/ws");
    text_format(out->url, sizeof out->url, "%s://%.*s%s", parts.is_secure ? "https" : "http",
                (int)(parts.path - parts.after_scheme), parts.after_scheme, path);
    out->is_loopback = is_loopback(parts.authority.host);
    return true;
}

static bool is_reachable(const uv_interface_address_t *candidate, bool ipv6)
{
    const struct sockaddr_in6 *address = &candidate->address.address6;
    if (candidate->is_internal || address->sin6_family != (ipv6 ? AF_INET6 : AF_INET))
        return false;
    return !ipv6 || !IN6_IS_ADDR_LINKLOCAL(&address->sin6_addr);
}

/* The first that another machine could use; loopback if there is none. */
static void choose_own_ip(struct listen_address *address)
{
    text_format(address->ip, sizeof address->ip, "%s", address->is_ipv6 ? "::1" : "127.0.0.1");
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    bool found = false;
    for (int ipv6 = address->is_ipv6; ipv6 >= 0 && !found; ipv6--) {
        for (int i = 0; i < count && !found; i++) {
            found = is_reachable(&interfaces[i], ipv6);
            if (found)
                uv_ip_name((const struct sockaddr *)&interfaces[i].address, address->ip,
                           sizeof address->ip);
        }
    }
    address->is_ipv6 = strchr(address->ip, ':') != NULL;
    uv_free_interface_addresses(interfaces, count);
}

static bool site_at(const struct listen_address *address, const char *host, struct site *out)
{
    char url[2 * SITE_URL_SIZE];
    text_format(url, sizeof url, "%s://%s", address->is_secure ? "https" : "http", host);
    return site_read(url, out, NULL);
}

struct site site_of(const struct listen_address *address)
{
    struct listen_address shown = *address;
    if (address_is_wildcard(address))
        choose_own_ip(&shown);
    char host_and_port[HOST_AND_PORT_SIZE];
    address_write(&shown, host_and_port);
    struct site site = { 0 };
    site_at(address, host_and_port, &site);
    return site;
}

void site_from_host(const struct listen_address *address, const char *host, struct site *site)
{
    struct site named;
    if (address_is_wildcard(address) && !strchr(host, '/') && site_at(address, host, &named) &&
        !named.is_loopback)
        *site = named;
}

static int port_of(const struct url *url, bool is_secure)
{
    if (url->authority.port != NO_PORT)
        return url->authority.port;
    return is_secure ? HTTPS_PORT : HTTP_PORT;
}

bool origin_matches(const char *origin, const char *host_or_url)
{
    struct url from;
    struct url to;
    if (!read_url(origin, &from) || from.after_scheme == origin || !read_url(host_or_url, &to))
        return false;
    /* A Host header has no scheme: behind a proxy, it is whichever the page has. */
    bool is_secure = to.after_scheme == host_or_url ? from.is_secure : to.is_secure;
    return strcasecmp(from.authority.host, to.authority.host) == 0 &&
           port_of(&from, from.is_secure) == port_of(&to, is_secure);
}
