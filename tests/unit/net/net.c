/* What the port answers to HTTP requests and WebSocket handshakes, over loopback. */
#include "net/net.h"

#include "common/text.h"
#include "tests/unit/api/club.h"
#include "tests/unit/support/test.h"

#include <string.h>
#include <unistd.h>

#define UPGRADE                                                                  \
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" \
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"

static const struct {
    const char *request;
    const char *headers;
    const char *status;
} exchanges[] = {
    { "GET /healthz", "", "200" },
    { "GET /join", "", "200" },
    { "GET /ws", "", "404" },
    { "POST /healthz", "Content-Length: 0\r\n", "404" },
    { "GET /ws", UPGRADE, "101" },
    { "GET /ws", UPGRADE "Origin: http://here.example:1917\r\n", "101" },
    { "GET /ws", UPGRADE "Origin: https://club.example\r\n", "101" },
    { "GET /ws", UPGRADE "Origin: https://other.example\r\n", "403" },
    { "GET /ws", UPGRADE "Origin: null\r\n", "403" },
    { "GET /other", UPGRADE, "404" },
    { "GET /ws", "Connection: Upgrade\r\nUpgrade: h2c\r\nHTTP2-Settings: AAAA\r\n", "400" },
};

static void assert_status(int port, const char *request, const char *status)
{
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", port, &address);
    int client = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(client, (struct sockaddr *)&address, sizeof address), 0);
    ck_assert_int_eq(write(client, request, strlen(request)), (ssize_t)strlen(request));
    char answer[sizeof "HTTP/1.1 200"] = "";
    while (recv(client, answer, sizeof answer - 1, MSG_DONTWAIT) < 0)
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    ck_assert_msg(strcmp(answer + strlen("HTTP/1.1 "), status) == 0, "%s for %s", answer, request);
    close(client);
}

TEST(each_request_gets_its_status)
{
    struct club club = { 0 };
    club_open(&club);
    struct net_settings settings = { { "127.0.0.1" }, { "https://club.example" } };
    struct net *net = net_new(uv_default_loop(), club.api, &settings);
    ck_assert(net_listen(net, NULL));
    for (size_t i = 0; i < COUNT(exchanges); i++) {
        char request[512];
        text_format(request, sizeof request, "%s HTTP/1.1\r\nHost: here.example:1917\r\n%s\r\n",
                    exchanges[i].request, exchanges[i].headers);
        assert_status(net_address(net)->port, request, exchanges[i].status);
    }
    net_close(net);
    club_close(&club);
    net_free(net);
}
