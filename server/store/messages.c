#include "store/messages.h"

#include "store/batch.h"

void store_add_message(struct store *store, struct channel_name channel,
                       const struct message_row *row)
{
    store_write(store, SQL("INSERT INTO messages (match, channel, number, sender, text)"
                           " VALUES (?, ?, ?, ?, ?)",
                           SQL_INTEGER(channel.match), SQL_TEXT(channel.name),
                           SQL_INTEGER(row->number), SQL_TEXT(row->from), SQL_TEXT(row->text)));
}

bool store_count_messages(struct store *store, struct channel_name channel, int64_t *out)
{
    return sql_get_integer(store_reader(store),
                           SQL("SELECT max(number) FROM messages WHERE match = ? AND channel = ?",
                               SQL_INTEGER(channel.match), SQL_TEXT(channel.name)),
                           out) == LOOKUP_FOUND;
}

bool store_read_messages(struct store *store, struct channel_name channel, const char *to,
                         struct page_request request, struct page *out)
{
    return store_read_page(
        store,
        SQL("SELECT number, json_object('number', number, 'from', sender, 'to', ?, 'text', text)"
            " FROM messages WHERE match = ? AND channel = ? AND number > ? ORDER BY number",
            SQL_TEXT(to), SQL_INTEGER(channel.match), SQL_TEXT(channel.name),
            SQL_INTEGER(request.after)),
        request, out);
}
