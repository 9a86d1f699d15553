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
    enum audience channel;
    char *parameters;
};

static struct channel_name name_channel(const struct match *match, enum audience channel)
{
    return (struct channel_name){ match->id, audience_name(match_game(match), channel) };
}

bool chat_load(struct match *match, struct verdict *why)
{
    for (enum audience channel = 0; channel <= AUDIENCE_PUBLIC; channel++)
        if (!store_count_messages(match->hall->store, name_channel(match, channel),
                                  &match->message_counts[channel]))
            return reject(why, "its chat cannot be read");
    return true;
}

static bool choose_channel(side_id seat_side, const char *to, enum audience *out,
                           struct failure *failure)
{
    *out = AUDIENCE_PUBLIC;
    if (strcmp(to, "all") == 0)
        return true;
    if (strcmp(to, "team") != 0)
        return fail_with(failure, REASON_INVALID, "'to' cannot be '%s'; it may be all or team", to);
    *out = access_own_audience(seat_side);
    return seat_side != NO_SIDE ||
           fail_with(failure, REASON_FORBIDDEN, "you have no seat in this match, and so no team");
}

static void on_message_settled(void *context, bool stored)
{
    struct held_message *message = context;
    if (stored)
        watchers_send_chat(message->match, message->channel, message->parameters);
    free(message->parameters);
    free(message);
}

bool chat_say(struct match *match, const struct account *speaker, const char *to, const char *text,
              int64_t *number, struct failure *failure)
{
    side_id seat_side = roster_side_of(match, speaker->id);
    enum audience channel = AUDIENCE_PUBLIC;
    if (!choose_channel(seat_side, to, &channel, failure))
        return false;
    if (!roster_seated(match, speaker->id) && table_status(match->table) != STATUS_OVER)
        return fail_with(failure, REASON_FORBIDDEN, "spectators may speak once the match is over");

    *number = ++match->message_counts[channel];
    store_add_message(match->hall->store, name_channel(match, channel),
                      &(struct message_row){ *number, speaker->name, text });
    match_note_write(match);
    json_t *parameters =
        json_pack("{ss sI ss ss ss}", "match", match->code, "number", (json_int_t)*number, "from",
                  speaker->name, "to", to, "text", text);
    struct held_message *message = must_alloc(1, sizeof *message);
    *message = (struct held_message){ match, channel, encode_json_new(parameters) };
    store_when_settled(match->hall->store, match->last_write, on_message_settled, message);
    return true;
}

bool chat_read(const struct match *match, account_id reader, const char *to,
               struct page_request request, struct page *out, struct failure *failure)
{
    enum audience channel = AUDIENCE_PUBLIC;
    if (!choose_channel(roster_side_of(match, reader), to, &channel, failure))
        return false;
    return store_read_messages(match->hall->store, name_channel(match, channel), to, request,
                               out) ||
           fail_to_read(failure);
}
