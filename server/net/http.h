/* http.h: what the port serves besides WebSockets. For server/net/ only. */
#pragma once

#include <libwebsockets.h>
#include <stdbool.h>

/* Answers an HTTP request. False if the socket should be closed. */
bool http_answer(struct lws *socket, const char *path);
