/* remote.h: calls to a server, which outlive the connection. A call waits for its answer. If the
 * connection drops first, it reconnects, logs in again and repeats the call; calls that change
 * something carry a key, so that repeating them is harmless. */
#pragma once

#include "client-cli/net/endpoint.h"

#include <jansson.h>
#include <stdint.h>

enum { RANDOM_WORD_SIZE = 33 };

enum failure_kind {
    FAILURE_ANSWERED, /* the server said no, and nothing changed */
    FAILURE_UNREACHED,
    FAILURE_INTERRUPTED,
};

struct failure {
    enum failure_kind kind;
    char reason[32]; /* the protocol's data.reason */
    char rule[32];
    char message[1024];
    bool in_doubt; /* it was sent, and may have been done */
};

struct remote;

/* Connects at the first call. That first attempt is not repeated: there may be no server at all. */
struct remote *remote_new(const struct endpoint *endpoint);
void remote_free(struct remote *remote);
const struct endpoint *remote_endpoint(const struct remote *remote);

/* The token that each new connection logs in with. `name` is NULL until the server confirms it. */
void remote_set_login(struct remote *remote, const char *name, const char *token);

/* NULL unless logged in. */
const char *remote_player(const struct remote *remote);

/* The token in use, and why the server last refused it. NULL if there is none, or it did not. */
const char *remote_token(const struct remote *remote);
const char *remote_login_refusal(const struct remote *remote);

/* The latest connection's result of `hello`. */
const json_t *remote_hello(const struct remote *remote);

/* Call before a password or token is sent, or asked for. Warns, once, if others could read it. */
void remote_warn_if_exposed(struct remote *remote);

/* From now on a call waits for a lost server for as long as it takes. */
void remote_persist(struct remote *remote);

/* Connects, if it has not yet, and logs in if it has a token that the server accepts. */
bool remote_reach(struct remote *remote);

/* Steals `params`. Returns the result as a new ref, or NULL: see remote_failure. */
json_t *remote_call(struct remote *remote, const char *method, json_t *params);
const struct failure *remote_failure(const struct remote *remote);

/* For what is only nice to know, and may be asked again: calls a method with each of an array of
 * parameters, which it steals, in one round trip, and never waits for a lost server. Returns a new
 * array of the results, with null for each call that failed. */
json_t *remote_glance(struct remote *remote, const char *method, json_t *each_params);

/* The callback is told when a call has to wait for a lost server. NULL for none. */
void remote_on_stall(struct remote *remote, void (*callback)(const char *remark));

/* For idle moments: after a loss, makes one attempt to reconnect if the back-off allows. Returns
 * when to call again. */
uint64_t remote_keep_up(struct remote *remote);
bool remote_is_connected(const struct remote *remote);

/* Rises with each connection. What was being watched is forgotten when it does. */
unsigned remote_connection_number(const struct remote *remote);

/* The oldest notification not yet taken, as a new ref; NULL if there is none. Does not wait. */
json_t *remote_take_notice(struct remote *remote);

/* Whether there is one. Any call may bring some. */
bool remote_has_notice(struct remote *remote);

/* 128 random bits in hexadecimal, for a key or a salt. */
void remote_random_word(char out[RANDOM_WORD_SIZE]);
