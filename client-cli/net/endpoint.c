#include "client-cli/net/endpoint.h"

#include "common/text.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <libwebsockets.h>
#include <string.h>
#include <strings.h>

enum { SANDTABLE_PORT = 1917, HIGHEST_PORT = 65535 };

static bool has_only(const char *text, const char *allowed)
{
    return text[strspn(text, allowed)] == '\0';
}

/* Lowers the scheme and host. False if the port is no number, which lws would not notice. */
static bool tidy_authority(char *url)
{
    char *slashes = strstr(url, "://");
    char *host = slashes ? slashes + strlen("://") : url;
    char *end = host + strcspn(host, "/");
    for (char *c = url; c < end; c++)
        *c = (char)tolower((unsigned char)*c);
    const char *bracket = memchr(host, ']', (size_t)(end - host));
    if (*host == '[' && (!bracket || (bracket + 1 < end && bracket[1] != ':')))
        return false;
    const char *colon = strchr(bracket ? bracket : host, ':');
    if (!colon || colon > end)
        return true;
    size_t digits = strspn(colon + 1, "0123456789");
    return colon + 1 + digits == end && digits <= strlen("65535");
}

static void set_path(struct endpoint *out, const char *path)
{
    text_format(out->path, sizeof out->path, "/%s", path + strspn(path, "/"));
    text_drop_ending(out->path, "/");
    text_drop_ending(out->path, "/join");
    text_drop_ending(out->path, "/ws");
    text_append(out->path, sizeof out->path, "/ws");
}

/* One address has many spellings. False if it is none. */
static bool respell_ipv6(char host[ENDPOINT_PART_SIZE])
{
    struct in6_addr address;
    return inet_pton(AF_INET6, host, &address) == 1 &&
           inet_ntop(AF_INET6, &address, host, ENDPOINT_PART_SIZE);
}

bool endpoint_read(const char *text, struct endpoint *out)
{
    char copy[ENDPOINT_PART_SIZE - sizeof "//ws"];
    size_t length = strcspn(text, "#?");
    if (length >= sizeof copy)
        return false;
    text_format(copy, sizeof copy, "%.*s", (int)length, text);
    char *url = text_trim(copy);
    char bracketed[INET6_ADDRSTRLEN + sizeof "[]"];
    struct in6_addr address;
    if (inet_pton(AF_INET6, url, &address) == 1) { /* with no port, it needs no brackets */
        text_format(bracketed, sizeof bracketed, "[%s]", url);
        url = bracketed;
    }

    const char *scheme = NULL;
    const char *host = NULL;
    const char *path = NULL;
    *out = (struct endpoint){ .port = SANDTABLE_PORT };
    if (!tidy_authority(url) || lws_parse_uri(url, &scheme, &host, &out->port, &path))
        return false;
    out->secure = strcmp(scheme, "wss") == 0 || strcmp(scheme, "https") == 0;
    bool plain = !*scheme || strcmp(scheme, "ws") == 0 || strcmp(scheme, "http") == 0;
    if (!(plain || out->secure) || out->port < 1 || out->port > HIGHEST_PORT || !*host ||
        !has_only(host, TEXT_ALPHANUMERIC ".-_:") || !has_only(path, TEXT_ALPHANUMERIC "/.-_~%"))
        return false;

    /* Two names for this machine would be two logins. A certificate needs the name as given. */
    bool is_alias = plain && strcmp(host, "localhost") == 0;
    text_format(out->host, sizeof out->host, "%s", is_alias ? "127.0.0.1" : host);
    if (strchr(host, ':') && !respell_ipv6(out->host))
        return false;
    text_format(out->authority, sizeof out->authority, strchr(host, ':') ? "[%s]:%d" : "%s:%d",
                out->host, out->port);
    set_path(out, path);
    text_format(out->url, sizeof out->url, "%s://%s%s", out->secure ? "wss" : "ws", out->authority,
                out->path);
    return true;
}

bool endpoint_is_exposed(const struct endpoint *endpoint)
{
    enum { LOOPBACK_NET = 127 };
    unsigned char ipv4[sizeof(struct in_addr)];
    bool is_loopback = inet_pton(AF_INET, endpoint->host, ipv4) == 1
                           ? ipv4[0] == LOOPBACK_NET
                           : strcmp(endpoint->host, "::1") == 0;
    return !endpoint->secure && !is_loopback;
}

bool endpoint_find_invitation(const char *text, char out[ENDPOINT_URL_SIZE])
{
    const char *mark = text;
    while (*mark && strncasecmp(mark, "/join#", strlen("/join#")) != 0)
        mark++;
    if (!*mark)
        return false;
    const char *start = mark;
    const char *end = mark + strlen("/join#");
    end += strspn(end, TEXT_ALPHANUMERIC "-_");
    while (start > text && strchr(TEXT_ALPHANUMERIC "/.-_~%:[]", start[-1]))
        start--;
    if (strncasecmp(start, "[http", strlen("[http")) == 0) /* unlike an IPv6 address's bracket */
        start++;
    text_format(out, ENDPOINT_URL_SIZE, "%.*s", (int)(mark - start), start);
    char *ending = out + strlen(out); /* only a path before it may need its capitals */
    text_append(out, ENDPOINT_URL_SIZE, "%.*s", (int)(end - mark), mark);
    text_lower(ending);
    return true;
}
