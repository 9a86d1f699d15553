#include "match/roster.h"

#include "common/text.h"
#include "match/hall.h"

#include <string.h>

const char *roster_side_name(const struct game *game, side_id side)
{
    if (side == NO_SIDE)
        return audience_name(game, AUDIENCE_PUBLIC);
    return side == BOTH_SIDES ? "both" : side_name(game, side);
}

bool roster_side_named(const struct game *game, const char *name, side_id *out)
{
    for (side_id side = NO_SIDE; side <= BOTH_SIDES; side++) {
        if (strcmp(roster_side_name(game, side), name) == 0) {
            *out = side;
            return true;
        }
    }
    return false;
}

struct member roster_person(const struct account *account, side_id side, const char *salt)
{
    struct member member = { .seat.side = side, .account = account->id };
    text_format(member.seat.name, sizeof member.seat.name, "%s", account->name);
    text_format(member.seat.role, sizeof member.seat.role, "%s",
                side == NO_SIDE ? ROLE_SPECTATOR : ROLE_COMMANDER);
    text_format(member.salt, sizeof member.salt, "%s", salt ? salt : "");
    return member;
}

static void append(struct match *match, const struct member *member)
{
    size_t kept = 0;
    for (size_t i = 0; i < match->member_count; i++)
        if (strcmp(match->members[i].seat.name, member->seat.name) != 0)
            match->members[kept++] = match->members[i];
    match->members = must_resize(match->members, kept + 1, sizeof *member);
    match->members[kept] = *member;
    match->member_count = kept + 1;
}

void roster_add(struct match *match, const struct member *member)
{
    append(match, member);
    struct member_row row = {
        .account = member->account,
        .level = member->seat.computer ? level_name(member->level) : "",
        .name = member->seat.name,
        .side = roster_side_name(match_game(match), member->seat.side),
        .role = member->seat.role,
        .salt = member->salt,
    };
    store_put_member(match->hall->store, match->id, &row);
    match->started =
        match->started || (roster_commander(match, 0) && roster_commander(match, other_side(0)));
}

void roster_add_computer(struct match *match, side_id side, enum level level)
{
    struct account nobody = { NO_ACCOUNT };
    text_format(nobody.name, sizeof nobody.name, COMPUTER_NAME_PREFIX "%s", level_name(level));
    struct member member = roster_person(&nobody, side, NULL);
    member.seat.computer = true;
    member.level = level;
    roster_add(match, &member);
}

struct roster_reading {
    struct match *match;
    size_t seats;
    bool sound;
};

static bool read_member(const struct member_row *row, void *context)
{
    struct roster_reading *reading = context;
    struct member member = { .account = row->account, .seat.computer = *row->level };
    text_format(member.seat.name, sizeof member.seat.name, "%s", row->name);
    text_format(member.seat.role, sizeof member.seat.role, "%s", row->role);
    text_format(member.salt, sizeof member.salt, "%s", row->salt);
    reading->sound = roster_side_named(match_game(reading->match), row->side, &member.seat.side) &&
                     (!member.seat.computer || level_named(row->level, &member.level, NULL)) &&
                     (member.seat.side == NO_SIDE || ++reading->seats <= MAX_SEATS);
    append(reading->match, &member);
    return reading->sound;
}

bool roster_load(struct match *match, struct verdict *why)
{
    struct roster_reading reading = { match };
    enum lookup rows = store_visit_members(match->hall->store, match->id, read_member, &reading);
    return (rows == LOOKUP_FOUND && reading.sound) || reject(why, "its seats cannot be read");
}

const struct member *roster_member(const struct match *match, account_id account)
{
    for (size_t i = 0; account != NO_ACCOUNT && i < match->member_count; i++)
        if (match->members[i].account == account)
            return &match->members[i];
    return NULL;
}

const struct member *roster_commander(const struct match *match, side_id side)
{
    for (size_t i = 0; i < match->member_count; i++) {
        const struct seat *seat = &match->members[i].seat;
        if (seat_covers(seat->side, side) && strcmp(seat->role, ROLE_COMMANDER) == 0)
            return &match->members[i];
    }
    return NULL;
}

side_id roster_side_of(const struct match *match, account_id account)
{
    const struct member *member = roster_member(match, account);
    return member ? member->seat.side : NO_SIDE;
}

struct company roster_company(const struct match *match)
{
    struct company company = { .started = match->started, .seed = match->seed };
    for (size_t i = 0; i < match->member_count; i++)
        if (match->members[i].seat.side != NO_SIDE)
            company.seats[company.seat_count++] = match->members[i].seat;
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const struct member *commander = roster_commander(match, side);
        if (commander)
            memcpy(company.salts[side], commander->salt, DICE_SALT_SIZE);
    }
    return company;
}

enum audience roster_own_audience(side_id seat_side)
{
    if (seat_side == NO_SIDE)
        return AUDIENCE_PUBLIC;
    return seat_side == BOTH_SIDES ? AUDIENCE_FIRST_SIDE : audience_of(seat_side);
}

static bool is_side(enum audience audience)
{
    return audience < AUDIENCE_PUBLIC;
}

bool roster_audience(const struct match *match, account_id account, const char *as,
                     enum audience *out, struct failure *failure)
{
    const struct game *game = match_game(match);
    side_id own = roster_side_of(match, account);
    *out = roster_own_audience(own);
    if (as && !audience_named(game, as, out))
        return fail_with(failure, REASON_INVALID, "'as' cannot be '%s'; it may be %s, %s, %s", as,
                         side_name(game, 0), side_name(game, 1), "public or all");
    if (*out == AUDIENCE_PUBLIC || table_status(match->table) == STATUS_OVER ||
        (is_side(*out) && seat_covers(own, (side_id)*out)))
        return true;
    return fail_with(failure, REASON_FORBIDDEN,
                     "the view of '%s' is closed to you until the match is over", as);
}

static side_id first_side_awaited(const struct match *match)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (table_decision(match->table, side))
            return side;
    return 0;
}

bool roster_acting_side(const struct match *match, account_id account, const char *as, side_id *out,
                        struct failure *failure)
{
    side_id own = roster_side_of(match, account);
    enum audience audience = AUDIENCE_PUBLIC;
    bool open_to_all = as && table_status(match->table) == STATUS_OVER;
    if (own == NO_SIDE && !open_to_all)
        return fail_with(failure, REASON_FORBIDDEN, "you have no seat in match %s", match->code);
    if (!roster_audience(match, account, as, &audience, failure))
        return false;
    if (open_to_all)
        audience = AUDIENCE_FIRST_SIDE; /* any side is told only that the match is over */
    if (!is_side(audience))
        return fail_with(failure, REASON_FORBIDDEN, "only a side gives orders, and '%s' is none",
                         as);
    *out = own == BOTH_SIDES && !as ? first_side_awaited(match) : (side_id)audience;
    return true;
}
