/* news.h: what the server says as things happen: events, chat, previews and refusals. */
#pragma once

#include "client-cli/net/remote.h"
#include "common/base.h"

#include <jansson.h>

/* An item is an event, or a chat message, which is known by its `from`. */
void news_print(const json_t *item);
void news_print_all(const json_t *items);

/* Adds to an array an item of the client's own. */
void news_add(json_t *items, const char *kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* How many lines they take. */
int news_item_height(const json_t *item);
int news_height(const json_t *items);

/* Everything in a result of `preview`. */
void news_print_preview(const json_t *preview);

/* Adds to an array its odds in brief, if it has any. */
void news_add_odds(json_t *items, const json_t *preview);

/* Adds the odds of those battles in a preview of `end` that are not in `told`, an earlier one. */
void news_add_forecast(json_t *items, const json_t *preview, const json_t *told);

/* The `invites` of a result, or else its `invite`, which is for `whom`; then its `warning`. */
void news_print_invitations(const json_t *result, const char *whom);

/* Warns if a result, or a board, has `custom_data`. */
void news_warn_of_data(const json_t *holder);

/* The message with its rule, after `prefix`, on standard error. */
void news_print_failure(const char *prefix, const struct failure *failure);

/* The same in the shape of the protocol's error. `line` is that of an order file, or 0. */
void news_print_failure_json(const struct failure *failure, size_t line);
