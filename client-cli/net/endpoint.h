/* endpoint.h: where a server is, read from any of the ways that people write it. */
#pragma once

#include <stdbool.h>

#define DEFAULT_SERVER "ws://127.0.0.1:1917/ws"

enum { ENDPOINT_PART_SIZE = 256, ENDPOINT_URL_SIZE = 2 * ENDPOINT_PART_SIZE + 16 };

struct endpoint {
    bool secure;
    int port;
    char host[ENDPOINT_PART_SIZE];
    char authority[ENDPOINT_PART_SIZE + 8]; /* HOST:PORT, as the Host header has it */
    char path[ENDPOINT_PART_SIZE];
    char url[ENDPOINT_URL_SIZE]; /* one spelling for each server: logins are kept under it */
    const char *ca_file;         /* borrowed; NULL unless the caller sets it */
};

/* Reads HOST, HOST:PORT, a ws, wss, http or https URL with or without its /ws, or an invitation. */
bool endpoint_read(const char *text, struct endpoint *out);

/* True unless it has TLS, or is a loopback address. A name is not looked up. */
bool endpoint_is_exposed(const struct endpoint *endpoint);

/* Picks an invitation out of what was pasted with it: quotes, brackets, a command, a full stop. */
bool endpoint_find_invitation(const char *text, char out[ENDPOINT_URL_SIZE]);
