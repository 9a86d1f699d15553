#include "tests/bench/socket.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    FINAL_TEXT = 0x81,
    FINAL_PING = 0x89,
    FINAL_PONG = 0x8A,
    MASKED = 0x80,
    LENGTH_IN_TWO_BYTES = 126,
    LENGTH_IN_EIGHT_BYTES = 127,
    LONGEST_HEADER = 8,
    LONGEST_REQUEST = 1024,
    BYTES_AT_ONCE = 1 << 18,
};

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

static void write_all(const struct socket *socket, const void *bytes, size_t size)
{
    if (send(socket->descriptor, bytes, size, MSG_NOSIGNAL) != (ssize_t)size)
        give_up("cannot send: %s", strerror(errno));
}

void socket_open(struct socket *out, int port)
{
    static const char request[] = "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                                  "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    struct sockaddr_in address = { AF_INET, htons((uint16_t)port), { htonl(INADDR_LOOPBACK) } };
    *out = (struct socket){ socket(AF_INET, SOCK_STREAM, 0) };
    if (out->descriptor < 0 || connect(out->descriptor, (void *)&address, sizeof address) != 0)
        give_up("cannot connect: %s", strerror(errno));
    setsockopt(out->descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){ 1 }, sizeof(int));
    write_all(out, request, strlen(request));
    char answer[LONGEST_REQUEST] = "";
    if (read(out->descriptor, answer, sizeof answer - 1) <= 0 || !strstr(answer, " 101 "))
        give_up("the handshake failed: %s", answer);
}

/* The mask is zero, so the text goes as it is. */
static void send_frame(const struct socket *socket, unsigned char kind, const void *text,
                       size_t size)
{
    unsigned char frame[LONGEST_HEADER + LONGEST_REQUEST] = { kind };
    size_t at = 2;
    frame[1] = (unsigned char)(MASKED | (size < LENGTH_IN_TWO_BYTES ? size : LENGTH_IN_TWO_BYTES));
    if (size >= LENGTH_IN_TWO_BYTES) {
        frame[at++] = (unsigned char)(size >> 8);
        frame[at++] = (unsigned char)size;
    }
    at += sizeof(uint32_t);
    memcpy(frame + at, text, size);
    write_all(socket, frame, at + size);
}

void socket_send(struct socket *socket, const char *format, ...)
{
    char text[LONGEST_REQUEST];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (size < 0 || size >= LONGEST_REQUEST)
        give_up("a request is too long");
    send_frame(socket, FINAL_TEXT, text, (size_t)size);
}

/* Returns the frame's whole size, or 0 if it has not all come. */
static size_t take_frame(struct socket *socket, const unsigned char *bytes, size_t size,
                         message_reader *read, void *context)
{
    if (size < 2)
        return 0;
    size_t length = bytes[1];
    size_t header = length == LENGTH_IN_EIGHT_BYTES ? 10 : length == LENGTH_IN_TWO_BYTES ? 4 : 2;
    if (size < header)
        return 0;
    for (size_t i = 2; i < header; i++)
        length = (i == 2 ? 0 : length << 8) | bytes[i];
    if (size - header < length)
        return 0;
    if (bytes[0] == FINAL_TEXT)
        read(context, (const char *)bytes + header, length);
    else if (bytes[0] == FINAL_PING)
        send_frame(socket, FINAL_PONG, bytes + header, length);
    else
        give_up("the server closed a connection");
    return header + length;
}

static void hold(struct socket *socket, const char *bytes, size_t size)
{
    socket->held = must_resize(socket->held, socket->held_size + size, 1);
    memcpy(socket->held + socket->held_size, bytes, size);
    socket->held_size += size;
}

void socket_receive(struct socket *socket, message_reader *read, void *context)
{
    static char buffer[BYTES_AT_ONCE];
    ssize_t got = recv(socket->descriptor, buffer, sizeof buffer, 0);
    if (got <= 0)
        give_up("a connection was lost");
    char *joined = NULL;
    const char *at = buffer;
    size_t left = (size_t)got;
    if (socket->held) {
        hold(socket, buffer, left);
        at = joined = socket->held;
        left = socket->held_size;
        *socket = (struct socket){ socket->descriptor };
    }
    for (size_t used; (used = take_frame(socket, (const void *)at, left, read, context));) {
        at += used;
        left -= used;
    }
    if (left)
        hold(socket, at, left);
    free(joined);
}
