#include "match/chat.h"

#include "match/access.h"
#include "match/hall.h"
#include "match/roster.h"
#include "match/steps.h"
#include "match/watchers.h"
#include "runtime/encode.h"
#include "store/messages.h"

#include <stdlib.h>
#include <string.h>

struct held_message {
    const struct match *match;
    enum chat_room hearers;
    char *parameters;
};

static struct channel_name name_channel(const struct match *match, enum chat_room channel)
{
    return (struct channel_name){ match->id,
                                  channel == CHANNEL_SPECTATORS
                                      ? "spectators"
                                      : audience_name(match_game(match), (enum audience)channel) };
}

bool chat_load(struct match *match, struct verdict *why)
{
    for (enum chat_room channel = 0; channel < CHANNEL_COUNT; channel++)
        if (!store_count_messages(match->hall->store, name_channel(match, channel),
                                  &match->message_counts[channel]))
            return reject(why, "its chat cannot be read");
    return true;
}

static bool is_over(const struct match *match)
{
    return table_status(match->table) == STATUS_OVER;
}

static bool choose_channel(const struct match *match, account_id account, const char *to,
                           enum chat_room *out, struct failure *failure)
{
    side_id seat_side = roster_side_of(match, account);
    *out = CHANNEL_ALL;
    if (strcmp(to, "all") == 0)
        return true;
    if (strcmp(to, "spectators") == 0) {
        *out = CHANNEL_SPECTATORS;
        return seat_side == NO_SIDE || is_over(match) ||
               fail_with(failure, REASON_FORBIDDEN,
                         "the spectators' talk is closed to players until the match is over");
    }
    if (strcmp(to, "team") != 0)
        return fail_with(failure, REASON_INVALID,
                         "'to' cannot be '%s'; it may be all, team or spectators", to);
    *out = (enum chat_room)access_own_audience(seat_side);
    return seat_side != NO_SIDE ||
           fail_with(failure, REASON_FORBIDDEN, "you have no seat in this match, and so no team");
}

static void on_message_settled(void *context, bool stored)
{
    struct held_message *message = context;
    if (stored)
        watchers_send_chat(message->match, message->hearers, message->parameters);
    free(message->parameters);
    free(message);
}

json_t *chat_say(struct match *match, const struct account *speaker, const char *to,
                 const char *text, struct failure *failure)
{
    enum chat_room channel = CHANNEL_ALL;
    if (strcmp(to, "all") == 0 && !roster_seated(match, speaker->id) && !is_over(match))
        to = "spectators";
    if (!choose_channel(match, speaker->id, to, &channel, failure))
        return NULL;

    json_int_t number = ++match->message_counts[channel];
    store_add_message(match->hall->store, name_channel(match, channel),
                      &(struct message_row){ number, speaker->name, text });
    match_note_write(match);
    json_t *parameters = json_pack("{ss sI ss ss ss}", "match", match->code, "number", number,
                                   "from", speaker->name, "to", to, "text", text);
    struct held_message *message = must_alloc(1, sizeof *message);
    bool is_open_to_all = channel == CHANNEL_SPECTATORS && is_over(match);
    *message = (struct held_message){ match, is_open_to_all ? CHANNEL_ALL : channel,
                                      encode_json_new(parameters) };
    store_when_settled(match->hall->store, match->last_write, on_message_settled, message);
    return json_pack("{sI ss*}", "number", number, "to", channel == CHANNEL_SPECTATORS ? to : NULL);
}

bool chat_read(const struct match *match, account_id reader, const char *to,
               struct page_request request, struct page *out, struct failure *failure)
{
    enum chat_room channel = CHANNEL_ALL;
    if (!choose_channel(match, reader, to, &channel, failure))
        return false;
    return store_read_messages(match->hall->store, name_channel(match, channel), to, request,
                               out) ||
           fail_to_read(failure);
}
