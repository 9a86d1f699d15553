/* chat_methods.c: say and messages. */
#include "api/request.h"
#include "match/chat.h"

static bool handle_say(struct request *request)
{
    const struct account *speaker = &request->caller->account;
    if (!request_spend(request, LIMIT_CHAT, speaker->name))
        return false;
    json_t *said = chat_say(request->match, speaker, request->arguments.to, request->arguments.text,
                            &request->failure);
    return said && request_answer(request, said);
}

static bool handle_messages(struct request *request)
{
    struct page_request wanted = { request->arguments.after, PAGE_MESSAGES, PAGE_BYTES };
    struct page page;
    return chat_read(request->match, request_account(request), request->arguments.to, wanted, &page,
                     &request->failure) &&
           request_answer_page(request, "messages", page);
}

const struct method chat_methods[] = {
    { "say", handle_say, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { "to", WORD_IN(to) },
                      { "text", PRINTABLE_IN(text, 1, MOST_CHAT_BYTES) },
                      { KEY_PARAMETER } } },
    { "messages", handle_messages, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER },
                      { "to", WORD_IN(to) },
                      { "after", NUMBER_IN(after, 0) } } },
    { 0 },
};
