#include "match/loading.h"

#include "common/text.h"
#include "match/attendance.h"
#include "match/chat.h"
#include "match/computer.h"
#include "match/hall.h"
#include "match/invitations.h"
#include "match/roster.h"
#include "match/steps.h"
#include "match/turns.h"
#include "runtime/log.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

struct loading {
    struct match *match;
    struct visitor visitor;
    enum lookup outcome;
    struct verdict why;
};

static bool admit_member(const struct member_row *row, void *context)
{
    struct visitor *visitor = context;
    visitor->invited = row->account != NO_ACCOUNT && row->account == visitor->account && !row->gone;
    return !visitor->invited;
}

/* Asked before anything else is read, so that not even a failure betrays a private match. */
static bool is_open_to(struct store *store, const struct match_row *row, struct visitor visitor)
{
    if (row->is_private && !visitor.invited)
        store_visit_members(store, row->id, admit_member, &visitor);
    return !row->is_private || visitor.invited;
}

bool match_read_clock(const struct match_row *row, struct clock *out)
{
    struct clock_terms terms;
    return clock_terms_read(row->clock, row->expiry, &terms, NULL) &&
           clock_restore(terms, row->clock_state, out);
}

/* One that it holds already may be of data whose adoption could not be stored. */
static bool take_setting(struct match *match, const struct match_row *row, struct verdict *why)
{
    struct shared_setting *stored =
        shelf_take_stored(match->hall->shelf, match->hall->store, row, why);
    if (!stored)
        return false;
    shelf_return(match->setting);
    match->setting = stored;
    return true;
}

static bool read_terms(struct match *match, const struct match_row *row, struct verdict *why)
{
    size_t seed_bytes = 0;
    if (sodium_hex2bin(match->seed.bytes, sizeof match->seed.bytes, row->seed, strlen(row->seed),
                       NULL, &seed_bytes, NULL) != 0 ||
        seed_bytes != sizeof match->seed.bytes)
        return reject(why, "its seed cannot be read");
    if (!match_read_clock(row, &match->clock))
        return reject(why, "its clock cannot be read");
    match->id = row->id;
    match->hints = row->hints;
    text_format(match->rematch, sizeof match->rematch, "%s", row->rematch);
    text_format(match->rematch_by, sizeof match->rematch_by, "%s", row->rematch_by);
    match->is_private = row->is_private;
    match->held = row->held;
    match->absence = row->absence;
    match->started = row->progress.started;
    match->awaits_computer = row->progress.awaits_computer;
    for (side_id side = 0; side < SIDE_COUNT; side++)
        text_format(match->salts[side], DICE_SALT_SIZE, "%s", row->salts[side]);
    match->summaries = json_loads(row->progress.summaries, 0, NULL);
    return take_setting(match, row, why);
}

static bool read_match(const struct match_row *row, void *context)
{
    struct loading *loading = context;
    if (is_open_to(loading->match->hall->store, row, loading->visitor))
        loading->outcome =
            read_terms(loading->match, row, &loading->why) ? LOOKUP_FOUND : LOOKUP_FAILED;
    return false;
}

static bool restore_table(struct match *match, struct step *redraw, struct verdict *why)
{
    struct stored_journal journal;
    if (store_read_journal(match->hall->store, match->id, &journal)) {
        struct company company = roster_company(match);
        match->table = table_restore(shared_setting(match->setting), &company, journal.snapshot,
                                     journal.steps, journal.step_count, redraw, why);
    } else {
        verdict_set(why, NULL, "its journal cannot be read");
    }
    match->snapshot_step = journal.snapshot_step;
    match->step_count = journal.snapshot_step + (int64_t)journal.step_count;
    store_release_journal(&journal);
    return match->table != NULL;
}

/* `redraw` is as table_restore gives it. */
static enum lookup read_whole(struct loading *loading, struct step *redraw)
{
    struct match *match = loading->match;
    struct verdict *why = &loading->why;
    verdict_set(why, NULL, "its row cannot be read");
    if (store_visit_match(match->hall->store, match->code, read_match, loading) == LOOKUP_FAILED)
        return LOOKUP_FAILED;
    if (loading->outcome != LOOKUP_FOUND)
        return loading->outcome;
    return roster_load(match, why) && chat_load(match, why) && invitations_load(match, why) &&
                   restore_table(match, redraw, why)
               ? LOOKUP_FOUND
               : LOOKUP_FAILED;
}

static enum lookup load(struct match *match, struct visitor visitor)
{
    struct loading loading = { match, visitor, LOOKUP_MISSING };
    struct step redraw = { 0 };
    enum lookup outcome = read_whole(&loading, &redraw);
    if (outcome == LOOKUP_FAILED) {
        LOG_EVENT(SEVERITY_ERROR, "match_damaged", "match", match->code, "why",
                  loading.why.message);
        match_unload(match);
    }
    if (outcome != LOOKUP_FOUND)
        return outcome;
    attendance_resume(match);
    turns_resume(match);
    if (redraw.record)
        match_record_step(match, &redraw, (struct step_origin){ 0 });
    else
        match_follow_up(match);
    return LOOKUP_FOUND;
}

bool match_examine(struct store *store, struct shelf *shelf, const char *code, struct verdict *why)
{
    struct hall hall = { .store = store, .shelf = shelf };
    struct match match = { .hall = &hall };
    text_format(match.code, sizeof match.code, "%s", code);
    struct loading loading = { &match, { .invited = true }, LOOKUP_MISSING };
    struct step redraw = { 0 };
    bool sound = read_whole(&loading, &redraw) == LOOKUP_FOUND
                     ? table_is_sound(match.table, why)
                     : reject(why, "%s", loading.why.message);
    step_release(&redraw);
    match_unload(&match);
    shelf_return(match.setting);
    return sound;
}

enum lookup match_load_for(struct match *match, struct visitor visitor)
{
    if (!match->table)
        return load(match, visitor);
    bool open = !match->is_private || visitor.invited || roster_member(match, visitor.account);
    return open ? LOOKUP_FOUND : LOOKUP_MISSING;
}

void match_unload(struct match *match)
{
    if (match->table)
        table_free(match->table);
    free(match->members);
    free(match->invitations);
    json_decref(match->summaries);
    match->table = NULL;
    match->members = NULL;
    match->member_count = 0;
    match->invitations = NULL;
    match->invitation_count = 0;
    match->summaries = NULL;
    match->summaries_hold = false;
    computer_forget(match);
}
