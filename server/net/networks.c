#include "net/networks.h"

#include "common/text.h"

#include <arpa/inet.h>
#include <limits.h>
#include <string.h>

enum { IPV6_BITS = 128, IPV4_BITS = 32, IPV4_AT = 12, SUBSCRIBER_BYTES = 8, ITEM_SIZE = 64 };

static const char separators[] = ", \t";

bool ip_read(const char *text, struct in6_addr *out)
{
    char mapped[ITEM_SIZE];
    text_format(mapped, sizeof mapped, "%s%s", strchr(text, ':') ? "" : "::ffff:", text);
    return strpbrk(text, ".:") && inet_pton(AF_INET6, mapped, out) == 1;
}

static bool read_network(char *text, struct network *out)
{
    char *slash = strchr(text, '/');
    if (slash)
        *slash = '\0';
    int64_t most = strchr(text, ':') ? IPV6_BITS : IPV4_BITS;
    int64_t bits = most;
    if (!ip_read(text, &out->base) || (slash && !text_to_number(slash + 1, 0, most, &bits)))
        return false;
    out->bits = (int)(IPV6_BITS - most + bits);
    return true;
}

bool networks_add(struct networks *networks, const char *list, struct verdict *why)
{
    for (size_t length; *(list += strspn(list, separators)); list += length) {
        char item[ITEM_SIZE];
        length = strcspn(list, separators);
        text_format(item, sizeof item, "%.*s", (int)length, list);
        if (networks->count == MOST_NETWORKS)
            return reject(why, "a list may have %d addresses", MOST_NETWORKS);
        if (!read_network(item, &networks->each[networks->count++]))
            return reject(why, "'%.*s' is not an address or a network, such as %s", (int)length,
                          list, "127.0.0.1, ::1 or 192.0.2.0/24");
    }
    return true;
}

static bool network_holds(const struct network *network, const struct in6_addr *ip)
{
    size_t whole = (size_t)network->bits / CHAR_BIT;
    int rest = network->bits % CHAR_BIT;
    return memcmp(network->base.s6_addr, ip->s6_addr, whole) == 0 &&
           (!rest || !((network->base.s6_addr[whole] ^ ip->s6_addr[whole]) >> (CHAR_BIT - rest)));
}

bool networks_hold(const struct networks *networks, const struct in6_addr *ip)
{
    for (size_t i = 0; i < networks->count; i++)
        if (network_holds(&networks->each[i], ip))
            return true;
    return false;
}

bool ip_follow_proxies(const struct networks *trusted, const char *forwarded, struct in6_addr *ip)
{
    for (size_t end = strlen(forwarded); networks_hold(trusted, ip);) {
        while (end && strchr(separators, forwarded[end - 1]))
            end--;
        size_t start = end;
        while (start && !strchr(separators, forwarded[start - 1]))
            start--;
        if (start == end)
            break;
        char item[ITEM_SIZE];
        struct in6_addr hop;
        text_format(item, sizeof item, "%.*s", (int)(end - start), forwarded + start);
        if (!ip_read(item, &hop))
            return false;
        *ip = hop;
        end = start;
    }
    return true;
}

void ip_write_holder(const struct in6_addr *ip, char out[PEER_ADDRESS_SIZE])
{
    if (IN6_IS_ADDR_V4MAPPED(ip)) {
        inet_ntop(AF_INET, ip->s6_addr + IPV4_AT, out, PEER_ADDRESS_SIZE);
        return;
    }
    struct in6_addr subscriber = IN6ADDR_ANY_INIT;
    memcpy(subscriber.s6_addr, ip->s6_addr, SUBSCRIBER_BYTES);
    inet_ntop(AF_INET6, &subscriber, out, PEER_ADDRESS_SIZE);
    text_append(out, PEER_ADDRESS_SIZE, "/64");
}
