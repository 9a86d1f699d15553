/* logins.h: what the client remembers, in $XDG_CONFIG_HOME/sandtable/logins.json:
 *
 *   {"servers": {URL: [{"name", "token"}...]}, "matches": {MATCH: URL}}
 *
 * A server's first login is the one in use. None is dropped unless the user ends it: a token may be
 * the only way into an account with no password. Each function prints its own errors. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* The whole file as a new ref, empty if there is none yet. NULL if it is unreadable or damaged. */
json_t *logins_load(void);

/* Both borrow from `logins`, and give NULL for what is not there. */
json_t *logins_on_server(const json_t *logins, const char *url);
const char *logins_server_of_match(const json_t *logins, const char *match);

/* Keeps other clients from changing the file, if it can, until the unlocking. */
void logins_lock(void);
void logins_unlock(void);

/* Tries a write, so that no account is made whose token could not be kept. */
bool logins_can_save(void);

/* Makes this login the one in use on its server. */
bool logins_save_login(const char *url, const char *name, const char *token);
bool logins_save_match(const char *url, const char *match);
bool logins_forget(const char *url, const char *token);
