#include "net/address.h"

#include "tests/unit/support/test.h"

#include <string.h>

static const struct {
    const char *given;
    const char *read; /* NULL if it is refused */
} listens[] = {
    { "127.0.0.1:1917", "127.0.0.1:1917" },
    { "LocalHost:0", "127.0.0.1:0" },
    { "[::1]:65535", "[::1]:65535" },
    { "0.0.0.0:80", "0.0.0.0:80" },
    { "127.0.0.1" },
    { ":1917" },
    { "::1:1917" },
    { "[::1:1917" },
    { "127.0.0.1:65536" },
    { "127.0.0.1:19x" },
};

TEST_ROUNDS(a_listening_address_is_read_or_refused, COUNT(listens))
{
    struct listen_address address;
    char written[HOST_AND_PORT_SIZE];
    bool read = address_read(listens[round].given, &address, NULL);
    if (read)
        address_write(&address, written);
    ck_assert_pstr_eq(read ? written : NULL, listens[round].read);
}

static const struct {
    const char *given;
    const char *url; /* NULL if it is refused */
    bool is_loopback;
} sites[] = {
    { "https://club.example/", "https://club.example" },
    { "WSS://club.example:8443/games/ws/", "https://club.example:8443/games" },
    { "ws://192.0.2.7:1917/ws", "http://192.0.2.7:1917" },
    { "club.example:1917", "http://club.example:1917" },
    { "http://ws", "http://ws" },
    { "http://127.example", "http://127.example" },
    { "http://localhost:1917", "http://localhost:1917", true },
    { "http://127.8.8.8", "http://127.8.8.8", true },
    { "ws://[::1]:1917", "http://[::1]:1917", true },
    { "http://0.0.0.0:1917", "http://0.0.0.0:1917", true },
    { "ftp://club.example" },
    { "http://" },
    { "http://ann@club.example" },
    { "http://club.example/a b" },
    { "http://club.example/#x" },
};

TEST_ROUNDS(a_public_url_is_read_or_refused, COUNT(sites))
{
    struct site site = { 0 };
    bool read = site_read(sites[round].given, &site, NULL);
    ck_assert_pstr_eq(read ? site.url : NULL, sites[round].url);
    ck_assert_int_eq(site.is_loopback, sites[round].is_loopback);
}

TEST(only_a_wildcard_takes_its_site_from_the_host_header)
{
    struct listen_address exact = { "192.0.2.7", false, 1917 };
    struct site site = site_of(&exact);
    site_from_host(&exact, "club.example", &site);
    ck_assert_str_eq(site.url, "http://192.0.2.7:1917");

    struct listen_address wildcard = { "0.0.0.0", false, 1917 };
    site = site_of(&wildcard);
    ck_assert_ptr_null(strstr(site.url, "//0.0.0.0"));
    const char *hosts[] = { "club.example:99", "localhost:1917", "a.example/x", "a\033[2J" };
    for (size_t i = 0; i < COUNT(hosts); i++)
        site_from_host(&wildcard, hosts[i], &site);
    ck_assert_str_eq(site.url, "http://club.example:99");
}

TEST(an_origin_matches_by_host_and_port)
{
    ck_assert(origin_matches("http://Club.example:1917", "club.example:1917"));
    ck_assert(origin_matches("https://club.example", "club.example"));
    ck_assert(origin_matches("https://club.example", "https://club.example:443/games"));
    ck_assert(!origin_matches("http://club.example", "https://club.example"));
    ck_assert(!origin_matches("http://club.example:1918", "club.example:1917"));
    ck_assert(!origin_matches("http://club.example.other.example", "club.example"));
    ck_assert(!origin_matches("null", "null"));
    ck_assert(!origin_matches("http://club.example", ""));
}
