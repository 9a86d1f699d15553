#include "client-cli/net/endpoint.h"

#include "common/base.h"
#include "tests/unit/support/test.h"

static const struct {
    const char *typed;
    const char *url;
} spellings[] = {
    { DEFAULT_SERVER, DEFAULT_SERVER },
    { "localhost", DEFAULT_SERVER },
    { " 127.0.0.1:1917 ", DEFAULT_SERVER },
    { "HTTP://LocalHost:1917/", DEFAULT_SERVER },
    { "http://127.0.0.1:1917/join#abc", DEFAULT_SERVER },
    { "club.example:2000/ws/", "ws://club.example:2000/ws" },
    { "http://club.example", "ws://club.example:80/ws" },
    { "https://club.example/War/join#abc", "wss://club.example:443/War/ws" },
    { "wss://localhost:8443", "wss://localhost:8443/ws" },
    { "[::1]:2000", "ws://[::1]:2000/ws" },
    { " ::1 ", "ws://[::1]:1917/ws" },
    { "https://[2001:DB8:0:0::01]:8443/join#abc", "wss://[2001:db8::1]:8443/ws" },
    { "ws://[::1]/ws", "ws://[::1]:80/ws" },
};

TEST_ROUNDS(each_spelling_of_a_server_gives_one_url, COUNT(spellings))
{
    struct endpoint endpoint;
    ck_assert(endpoint_read(spellings[round].typed, &endpoint));
    ck_assert_str_eq(endpoint.url, spellings[round].url);
}

static const char *const nonsense[] = {
    "",      "ws://",      "ftp://host", "host:0",        "host:65536",  "host:19x7",
    "host:", "two words",  "+/tmp/sock", "ann@host:1917", "host/a\r\nb", "host:4294969213",
    "[::1",  "[1:2:3]:80", "[::1]x",
};

TEST_ROUNDS(what_is_no_address_is_refused, COUNT(nonsense))
{
    struct endpoint endpoint;
    ck_assert(!endpoint_read(nonsense[round], &endpoint));
}

static const struct {
    const char *typed;
    bool is_exposed;
} routes[] = {
    { "localhost", false },
    { "127.8.9.1:80", false },
    { "[0:0::1]:80", false },
    { "wss://club.example", false },
    { "club.example", true },
    { "192.0.2.1", true },
    { "127.0.0.1.example", true },
    { "localhost.example", true },
    { "http://[2001:db8::1]/join#abc", true },
};

TEST_ROUNDS(a_login_is_exposed_without_tls_unless_it_stays_on_loopback, COUNT(routes))
{
    struct endpoint endpoint;
    ck_assert(endpoint_read(routes[round].typed, &endpoint));
    ck_assert_int_eq(endpoint_is_exposed(&endpoint), routes[round].is_exposed);
}

TEST(an_invitation_is_found_in_what_was_pasted_with_it)
{
    char found[ENDPOINT_URL_SIZE];
    ck_assert(endpoint_find_invitation("  sandtable join 'http://[::1]:9/a/join#x7k'.", found));
    ck_assert_str_eq(found, "http://[::1]:9/a/join#x7k");
    ck_assert(endpoint_find_invitation("<HTTP://HOST/War/JOIN#X7K>", found));
    ck_assert_str_eq(found, "HTTP://HOST/War/join#x7k");
    ck_assert(endpoint_find_invitation("[http://[::1]:9/join#x7k]", found));
    ck_assert_str_eq(found, "http://[::1]:9/join#x7k");
    ck_assert(!endpoint_find_invitation("http://club.example/", found));
}
