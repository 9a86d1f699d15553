#include "match/roster.h"

#include "common/text.h"
#include "match/hall.h"

struct member *roster_next(const struct match *match, struct member *after)
{
    for (size_t i = after ? (size_t)(after - match->members) + 1 : 0; i < match->member_count; i++)
        if (!match->members[i].gone)
            return &match->members[i];
    return NULL;
}

bool roster_side_named(const struct game *game, const char *name, side_id *out)
{
    for (side_id side = NO_SIDE; side <= BOTH_SIDES; side++) {
        if (strcmp(seat_side_name(game, side), name) == 0) {
            *out = side;
            return true;
        }
    }
    return false;
}

json_t *roster_standing(const struct game *game, const struct member *member)
{
    const char *side = is_seated(member) ? seat_side_name(game, member->seat.side)
                                         : audience_name(game, AUDIENCE_PUBLIC);
    return json_pack("{ss ss}", "side", side, "role", member->seat.role);
}

bool roster_read_member(const struct game *game, const struct member_row *row, struct member *out)
{
    *out = (struct member){
        .seat = { .computer = *row->level, .deputy = row->deputy, .ready = row->ready },
        .account = row->account,
        .gone = row->gone,
        .seen = row->seen,
        .stored_seen = row->seen,
        .bookmark = row->bookmark,
    };
    text_format(out->seat.name, sizeof out->seat.name, "%s", row->name);
    text_format(out->seat.role, sizeof out->seat.role, "%s", row->role);
    text_format(out->seat.own_role, sizeof out->seat.own_role, "%s", row->own_role);
    text_format(out->salt, sizeof out->salt, "%s", row->salt);
    return roster_side_named(game, row->side, &out->seat.side) &&
           roster_side_named(game, row->allegiance, &out->allegiance) &&
           (!out->seat.computer || level_named(row->level, &out->level, NULL));
}

static struct member *append(struct match *match)
{
    match->members = must_resize(match->members, match->member_count + 1, sizeof *match->members);
    return &match->members[match->member_count++];
}

struct roster_reading {
    struct match *match;
    size_t seats;
    bool sound;
};

static bool read_member(const struct member_row *row, void *context)
{
    struct roster_reading *reading = context;
    struct member *member = append(reading->match);
    reading->sound = roster_read_member(match_game(reading->match), row, member) &&
                     (!is_seated(member) || ++reading->seats <= MAX_SEATS);
    return reading->sound;
}

bool roster_load(struct match *match, struct verdict *why)
{
    struct roster_reading reading = { match };
    enum lookup rows = store_visit_members(match->hall->store, match->id, read_member, &reading);
    return (rows == LOOKUP_FOUND && reading.sound) || reject(why, "its seats cannot be read");
}

void roster_store(struct match *match, const struct member *member)
{
    const struct seat *seat = &member->seat;
    struct member_row row = {
        .account = member->account,
        .level = seat->computer ? level_name(member->level) : "",
        .name = seat->name,
        .side = seat_side_name(match_game(match), seat->side),
        .role = seat->role,
        .own_role = seat->own_role,
        .allegiance = seat_side_name(match_game(match), member->allegiance),
        .salt = member->salt,
        .deputy = seat->deputy,
        .ready = seat->ready,
        .gone = member->gone,
        .seen = member->stored_seen,
        .bookmark = member->bookmark,
    };
    store_put_member(match->hall->store, match->id, &row);
}

struct member *roster_enter(struct match *match, const struct account *account, const char *salt)
{
    size_t at = 0;
    while (at < match->member_count && strcmp(match->members[at].seat.name, account->name) != 0)
        at++;
    if (at == match->member_count)
        *append(match) =
            (struct member){ .seat.side = NO_SIDE, .account = account->id, .allegiance = NO_SIDE };
    struct member *member = &match->members[at];
    member->gone = false;
    member->seen = member->stored_seen = match->hall->now();
    text_format(member->seat.name, sizeof member->seat.name, "%s", account->name);
    text_format(member->salt, sizeof member->salt, "%s", salt ? salt : "");
    return member;
}

struct member *roster_enter_computer(struct match *match, const char *label, enum level level)
{
    struct account nobody = { NO_ACCOUNT };
    text_format(nobody.name, sizeof nobody.name, COMPUTER_NAME_PREFIX "%s", label);
    struct member *member = roster_enter(match, &nobody, NULL);
    member->seat.computer = true;
    member->level = level;
    return member;
}

void roster_place(struct match *match, struct member *member, side_id side, const char *role)
{
    struct seat *seat = &member->seat;
    bool commands_for_good = strcmp(role, ROLE_COMMANDER) == 0 && !*seat->own_role;
    seat->deputy = seat->deputy && side == seat->side && !commands_for_good;
    seat->ready = false;
    if (seat->side != side)
        member->bookmark.seq = member->bookmark.team = 0;
    seat->side = side;
    text_format(seat->role, sizeof seat->role, "%s", role);
    if (side != NO_SIDE)
        member->allegiance = side;
    roster_store(match, member);
}

void roster_remove(struct match *match, struct member *member)
{
    member->gone = true;
    *member->seat.own_role = '\0';
    memset(member->told_of, 0, sizeof member->told_of);
    roster_place(match, member, NO_SIDE, ROLE_SPECTATOR);
}

struct member *roster_member(const struct match *match, account_id account)
{
    FOR_EACH_MEMBER (each, match)
        if (account != NO_ACCOUNT && each->account == account)
            return each;
    return NULL;
}

struct member *roster_seated(const struct match *match, account_id account)
{
    struct member *member = roster_member(match, account);
    return member && is_seated(member) ? member : NULL;
}

struct member *roster_in_role(const struct match *match, side_id side, const char *role)
{
    FOR_EACH_MEMBER (each, match)
        if (seat_covers(each->seat.side, side) && has_role(each, role))
            return each;
    return NULL;
}

struct member *roster_commander(const struct match *match, side_id side)
{
    return roster_in_role(match, side, ROLE_COMMANDER);
}

struct member *roster_organiser(const struct match *match)
{
    return roster_in_role(match, NO_SIDE, ROLE_ORGANISER);
}

side_id roster_side_of(const struct match *match, account_id account)
{
    const struct member *member = roster_member(match, account);
    return member ? member->seat.side : NO_SIDE;
}

side_id roster_allegiance(const struct match *match, account_id account)
{
    for (size_t i = 0; i < match->member_count; i++)
        if (match->members[i].account == account)
            return match->members[i].allegiance;
    return NO_SIDE;
}

size_t roster_count_people(const struct match *match, side_id side)
{
    size_t count = 0;
    FOR_EACH_MEMBER (each, match)
        count += is_person_on(each, side);
    return count;
}

bool roster_has_computer(const struct match *match)
{
    FOR_EACH_MEMBER (each, match)
        if (each->seat.computer)
            return true;
    return false;
}

bool roster_has_commanders(const struct match *match)
{
    return roster_commander(match, 0) && roster_commander(match, other_side(0));
}

void roster_start(struct match *match)
{
    match->started = true;
    FOR_EACH_MEMBER (each, match) {
        for (side_id side = 0; side < SIDE_COUNT; side++)
            if (each == roster_commander(match, side))
                memcpy(match->salts[side], each->salt, DICE_SALT_SIZE);
        if (each->seat.ready) {
            each->seat.ready = false;
            roster_store(match, each);
        }
    }
    store_set_salts(match->hall->store, match->id, match->salts[0], match->salts[1]);
}

struct company roster_company(const struct match *match)
{
    struct company company = { .started = match->started,
                               .held = match->held,
                               .timed = match->clock.terms.kind != CLOCK_NONE,
                               .correspondence = match->clock.terms.kind == CLOCK_CORRESPONDENCE,
                               .seed = match->seed };
    shelf_list_newer_data(match->hall->shelf, match->setting, company.newer_data,
                          sizeof company.newer_data);
    FOR_EACH_MEMBER (each, match)
        if (is_seated(each))
            company.seats[company.seat_count++] = each->seat;
    memcpy(company.salts, match->salts, sizeof company.salts);
    return company;
}
