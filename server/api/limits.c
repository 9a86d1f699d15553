#include "api/limits.h"

#include "common/text.h"

#include <string.h>
#include <strings.h>

enum {
    KIBIBYTE = 1024,
    MEBIBYTE = 1024 * 1024,
    MINUTE = 60,
    TEN_MINUTES = 600,
    HOUR = 3600,
    LARGEST_COUNT = 1000 * 1000,
};

static const struct {
    const char *name;
    int usual;
    int seconds; /* for a rate, as is the next */
    const char *what;
    int least, most; /* for one that cannot be lifted */
} known[LIMIT_COUNT] = {
    [LIMIT_MESSAGE_BYTES] = { "message_bytes", 64 * KIBIBYTE, .least = 8 * KIBIBYTE,
                              .most = MEBIBYTE },
    [LIMIT_NESTING] = { "nesting", 32, .least = 4, .most = 1000 },
    [LIMIT_UNREAD_BYTES] = { "unread_bytes", 4 * MEBIBYTE, .least = MEBIBYTE,
                             .most = 1024 * MEBIBYTE },
    [LIMIT_CONNECTIONS] = { "connections", 10000 },
    [LIMIT_ADDRESS_CONNECTIONS] = { "connections_per_address", 1000 },
    [LIMIT_WATCHED_MATCHES] = { "watched_matches", 200 },
    [LIMIT_REQUESTS] = { "requests_per_second", 1000, 1, "requests" },
    [LIMIT_ADDRESS_REQUESTS] = { "address_requests_per_second", 25000, 1,
                                 "requests from this address" },
    [LIMIT_EXCESS_REQUESTS] = { "excess_requests_per_minute", 10000, MINUTE, "excess requests" },
    [LIMIT_SIGN_UPS] = { "sign_ups_per_hour", 100, HOUR, "sign-ups from this address" },
    [LIMIT_NAME_GUESSES] = { "failed_logins_per_name", 10, TEN_MINUTES,
                             "wrong passwords for this name" },
    [LIMIT_ADDRESS_GUESSES] = { "failed_logins_per_address", 100, TEN_MINUTES,
                                "wrong passwords or club keys from this address" },
    [LIMIT_LOGINS] = { "password_uses_per_hour", 100, HOUR, "uses of this account's password" },
    [LIMIT_OPEN_MATCHES] = { "open_matches", 200 },
    [LIMIT_COMPUTER_MATCHES] = { "computer_matches", 50 },
    [LIMIT_NEW_MATCHES] = { "matches_per_hour", 100, HOUR, "new matches" },
    [LIMIT_INVITATIONS] = { "invitations_per_hour", 300, HOUR, "invitations" },
    [LIMIT_CHAT] = { "chat_messages_per_minute", 300, MINUTE, "chat messages" },
    [LIMIT_HINTS] = { "hints_per_minute", 120, MINUTE, "hints" },
    [LIMIT_TEAM_CHANGES] = { "team_changes_per_minute", 300, MINUTE,
                             "changes to seats, directives and marks" },
    [LIMIT_EXPORTS] = { "exports_per_minute", 60, MINUTE, "exports from this address" },
};

static bool can_be_lifted(enum limit limit)
{
    return !known[limit].least;
}

struct limits limits_by_default(void)
{
    struct limits limits;
    for (enum limit limit = 0; limit < LIMIT_COUNT; limit++)
        limits.most[limit] = known[limit].usual;
    return limits;
}

void limits_lift(struct limits *limits)
{
    for (enum limit limit = 0; limit < LIMIT_COUNT; limit++)
        if (can_be_lifted(limit))
            limits->most[limit] = LIFTED;
}

bool limit_named(const char *name, enum limit *out)
{
    for (*out = 0; *out < LIMIT_COUNT; ++*out)
        if (strcmp(known[*out].name, name) == 0)
            return true;
    return false;
}

const char *limit_name(enum limit limit)
{
    return known[limit].name;
}

bool limits_set(struct limits *limits, enum limit limit, const char *value, struct verdict *why)
{
    bool liftable = can_be_lifted(limit);
    int least = liftable ? 1 : known[limit].least;
    int most = liftable ? LARGEST_COUNT : known[limit].most;
    int64_t number = LIFTED;
    if (!(liftable && strcasecmp(value, "none") == 0) &&
        !text_to_number(value, least, most, &number))
        return reject(why, "%s must be a whole number from %d to %d%s, not '%.40s'",
                      known[limit].name, least, most, liftable ? " or 'none'" : "", value);
    limits->most[limit] = (int)number;
    return true;
}

bool limit_is_reached(const struct limits *limits, enum limit limit, int64_t count)
{
    return limits->most[limit] != LIFTED && count >= limits->most[limit];
}

struct rate limit_rate(const struct limits *limits, enum limit limit)
{
    return (struct rate){ limits->most[limit], known[limit].seconds, known[limit].what };
}

json_t *limits_describe(const struct limits *limits)
{
    static const struct {
        const char *name;
        int value;
    } fixed[] = {
        { "order_bytes", MOST_ORDER_BYTES },       { "chat_bytes", MOST_CHAT_BYTES },
        { "key_bytes", MOST_KEY_BYTES },           { "salt_bytes", DICE_SALT_SIZE - 1 },
        { "password_bytes", MOST_PASSWORD_BYTES }, { "name_characters", MOST_NAME_CHARACTERS },
        { "history_steps", PAGE_STEPS },           { "directive_bytes", MOST_DIRECTIVE_BYTES },
        { "note_bytes", MOST_NOTE_BYTES },         { "marks_per_player", MOST_MARKS_PER_PLAYER },
        { "marks_per_side", MOST_MARKS_PER_SIDE },
    };
    json_t *described = json_object();
    for (size_t i = 0; i < COUNT(fixed); i++)
        json_object_set_new(described, fixed[i].name, json_integer(fixed[i].value));
    for (enum limit limit = 0; limit < LIMIT_COUNT; limit++)
        if (limits->most[limit] != LIFTED)
            json_object_set_new(described, known[limit].name, json_integer(limits->most[limit]));
    return described;
}
