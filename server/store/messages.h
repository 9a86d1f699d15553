/* messages.h: stored chat. Each channel of a match numbers its messages from 1. */
#pragma once

#include "store/matches.h"
#include "store/page.h"

struct channel_name {
    match_id match;
    const char *name;
};

struct message_row {
    int64_t number;
    const char *from;
    const char *text;
};

void store_add_message(struct store *store, struct channel_name channel,
                       const struct message_row *row);
bool store_count_messages(struct store *store, struct channel_name channel, int64_t *out);

/* Each item has `number`, `from`, `to` (as given here) and `text`. */
bool store_read_messages(struct store *store, struct channel_name channel, const char *to,
                         struct page_request request, struct page *out);
