/* request.h: one request on its way, as the handlers see it.
 *
 * Before a handler runs, its parameters have been read, a repeated key has been answered, the
 * match that it names has been found, and the login has been checked. After it, the reply waits
 * for every write that the request made or saw. */
#pragma once

#include "api/caller.h"
#include "api/envelope.h"
#include "api/limits.h"
#include "api/parameters.h"
#include "match/access.h"

struct request;

struct method {
    const char *name;
    /* Returns request_answer or request_defer, or else false with `failure` filled in. */
    bool (*handle)(struct request *request);
    /* Changes the connection, just before a successful reply is sent. May be NULL. */
    void (*conclude)(struct request *request);
    bool needs_login;
    bool reads_as_seat; /* its reply is withheld if the caller has left his side meanwhile */
    struct parameter parameters[MOST_PARAMETERS + 1];
};

#define MATCH_PARAMETER "match", WORD_IN(match)
#define AS_PARAMETER "as", WORD_IN(as), .optional = true
#define ROLE_PARAMETER "role", WORD_IN(role)
#define SIDE_PARAMETER "side", WORD_IN(side), .optional = true
#define SALT_PARAMETER "salt", PRINTABLE_IN(salt, 0, DICE_SALT_SIZE - 1), .optional = true
#define KEY_PARAMETER "key", PRINTABLE_IN(key, 1, MOST_KEY_BYTES), .optional = true

/* Each list ends with a NULL name. */
extern const struct method account_methods[], lobby_methods[], invitation_methods[], seat_methods[],
    watch_methods[], order_methods[], staff_methods[], chat_methods[], absence_methods[],
    help_methods[], export_methods[];

struct request {
    struct api *api;
    struct caller *caller;
    struct envelope envelope;
    const struct method *method;
    struct arguments arguments;
    struct match *match; /* the one that it names or makes, or NULL */
    side_id seat_side;   /* the caller's in the match that it names, when it was received */
    bool is_seated;
    store_ticket last_seen;

    bool deferred;
    bool succeeded;
    json_t *result;
    char *encoded_result; /* in place of `result` */
    struct failure failure;

    /* From `handle` to `conclude`. */
    struct login login;
    enum audience audience;
};

/* Takes the reference. Returns true. */
bool request_answer(struct request *request, json_t *result);

/* The result is that audience's `seq` in the match. Returns true. */
bool request_answer_seq(struct request *request, enum audience audience);

/* The result with a page's items under `name`, and its `next`. Takes the items. Returns true. */
bool request_answer_page(struct request *request, const char *name, struct page page);

/* The handler will call request_finish on a later turn of the loop. Returns true. */
bool request_defer(struct request *request);
void request_finish(struct request *request, bool succeeded);

/* Holds the reply until this write is settled. The match's own writes are seen to already. */
void request_depend_on(struct request *request, store_ticket ticket);

/* Takes one from the holder's allowance, or fails as `limit`. */
bool request_spend(struct request *request, enum limit limit, const char *holder);
void request_refund(struct request *request, enum limit limit, const char *holder);

/* The same, for a change to seats, directives or marks. */
bool request_spend_team_change(struct request *request);

/* Fails as `limit` if the caller may have no more unfinished matches, or none more with a computer
 * player. */
bool request_has_room(struct request *request, bool adds_match, bool adds_computer);

/* The caller as a player or the organiser, or else `forbidden`. */
bool request_find_seat(struct request *request, struct member **out);

/* The caller as one who acts for a side, which `as` may name. */
bool request_find_sender(struct request *request, struct sender *out);

/* For a flag, whose absence may not mean false. */
static inline bool request_has(const struct request *request, const char *parameter)
{
    return json_object_get(request->envelope.parameters, parameter) != NULL;
}

static inline account_id request_account(const struct request *request)
{
    return request->caller->account.id;
}
