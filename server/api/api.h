/* api.h: the protocol, for a transport that carries whole messages.
 *
 * A caller is one connection. It has one request in hand at a time, and is given the next only
 * when that has been answered. So replies keep their order, and each request sees the effect of
 * those before it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <uv.h>

struct api;
struct caller;
struct hall;
struct limits;

enum { PEER_ADDRESS_SIZE = 64, SITE_URL_SIZE = 256 };

/* Where others reach this server, for invitations. */
struct site {
    char url[SITE_URL_SIZE]; /* such as "http://192.0.2.7:1917", with no slash at the end */
    bool is_loopback;
};

/* The transport's end of a connection. Its functions must not call back into the API. */
struct peer {
    /* Sends one message: the parts, which end with NULL, one after another. */
    void (*send)(void *context, const char *const *parts);
    /* The request in hand has been answered. */
    void (*ready)(void *context);
    void *context;
    char address[PEER_ADDRESS_SIZE];
    struct site site;
    /* Closes the connection, and serves no more of its requests. The reason is static. */
    void (*expel)(void *context, const char *reason);
};

/* `club_key` is NULL if anyone may sign up. */
struct api *api_new(struct hall *hall, const struct limits *limits, const char *club_key);

const struct limits *api_limits(const struct api *api);

/* Answers every request in hand, waiting for the disk if it must. Give no more after this. */
void api_finish(struct api *api);

/* After api_finish, once every caller is freed. */
void api_free(struct api *api);

struct caller *caller_new(struct api *api, const struct peer *peer);

/* The peer hears no more. A request in hand still runs to its end. */
void caller_free(struct caller *caller);

bool caller_is_busy(const struct caller *caller);

/* True if a request given now would be refused as one too many. */
bool caller_is_hasty(const struct caller *caller);

/* The caller must not be busy. False if it has flooded for so long that it should be closed. */
bool caller_receive(struct caller *caller, const char *text, size_t size);
