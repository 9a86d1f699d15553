#include "match/hall.h"

#include "bot/scheduler.h"
#include "common/text.h"
#include "match/attendance.h"
#include "match/deadlines.h"
#include "match/loading.h"
#include "match/roster.h"
#include "match/steps.h"
#include "match/watchers.h"
#include "runtime/encode.h"
#include "store/times.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PATROL_MILLISECONDS = 100, SWEEP_MILLISECONDS = 1000, STANDING_STEPS_AT_ONCE = 8 };

/* Codes are drawn at random, so a plain sum spreads them well. */
static struct match_bucket *bucket_for(struct hall *hall, const char *code)
{
    size_t sum = 0;
    for (; *code; code++)
        sum = sum * 37 + (unsigned char)*code;
    return &hall->buckets[sum % HALL_BUCKETS];
}

static struct match *in_memory(struct hall *hall, const char *code)
{
    struct match *match = LIST_FIRST(bucket_for(hall, code));
    while (match && strcmp(match->code, code) != 0)
        match = LIST_NEXT(match, link);
    return match;
}

size_t hall_count_spectators(struct hall *hall, const char *code)
{
    const struct match *match = in_memory(hall, code);
    return match ? match->spectators : 0;
}

static struct match *enter(struct hall *hall, const char *code)
{
    struct match *match = must_alloc(1, sizeof *match);
    match->hall = hall;
    text_format(match->code, sizeof match->code, "%s", code);
    LIST_INSERT_HEAD(bucket_for(hall, match->code), match, link);
    hall->match_count++;
    return match;
}

static void leave(struct match *match)
{
    LIST_REMOVE(match, link);
    match->hall->match_count--;
    match_unload(match);
    shelf_return(match->setting);
    free(match);
}

static struct match *find(struct hall *hall, const char *code, struct visitor visitor,
                          struct failure *failure)
{
    struct match *known = in_memory(hall, code);
    bool could_exist = strlen(code) == MATCH_CODE_SIZE - 1;
    struct match *match = known || !could_exist ? known : enter(hall, code);
    enum lookup outcome =
        match && !match->deleted ? match_load_for(match, visitor) : LOOKUP_MISSING;
    if (outcome == LOOKUP_FOUND) {
        match->last_used = uv_now(hall->loop);
        return match;
    }
    if (match && !known)
        leave(match);
    if (outcome == LOOKUP_MISSING)
        (void)fail_with(failure, REASON_NOT_FOUND, "there is no match '%s'", code);
    else
        (void)fail_with(failure, REASON_UNAVAILABLE, "the server could not load match %s", code);
    return NULL;
}

struct match *hall_find(struct hall *hall, const char *code, account_id viewer,
                        struct failure *failure)
{
    return find(hall, code, (struct visitor){ .account = viewer }, failure);
}

struct match *hall_find_invited(struct hall *hall, const char *code, struct failure *failure)
{
    return find(hall, code, (struct visitor){ .invited = true }, failure);
}

static bool stop_at_first(const struct match_row *row, void *context)
{
    (void)row;
    (void)context;
    return false;
}

static bool draw_code(struct hall *hall, char code[MATCH_CODE_SIZE], struct failure *failure)
{
    enum lookup stored = LOOKUP_FOUND;
    while (stored == LOOKUP_FOUND) {
        secret_draw(code, MATCH_CODE_SIZE);
        if (!in_memory(hall, code))
            stored = store_visit_match(hall->store, code, stop_at_first, NULL);
    }
    return stored == LOOKUP_MISSING || fail_to_read(failure);
}

static void write_match(struct match *match)
{
    struct store *store = match->hall->store;
    const struct setting *setting = shared_setting(match->setting);
    char seed[DICE_HEX_SIZE];
    dice_seed_hex(&match->seed, seed);
    char clock[CLOCK_TERMS_SIZE];
    clock_terms_write(&match->clock.terms, clock);
    char *options = encode_json_new(setting_options(setting));
    struct match_row row = {
        .code = match->code,
        .game = setting->game->id,
        .scenario = setting->scenario,
        .options = options,
        .data_digest = shared_data_digest(match->setting),
        .is_private = match->is_private,
        .seed = seed,
        .held = match->held,
        .absence = match->absence,
        .clock = clock,
        .expiry = clock_expiry_name(&match->clock.terms),
        .hints = match->hints,
    };
    store_add_game_data(store, row.data_digest, setting->files);
    match->id = store_add_match(store, &row);
    free(options);
}

struct match *hall_create(struct hall *hall, const struct match_plan *plan, struct failure *failure)
{
    char code[MATCH_CODE_SIZE];
    if (!draw_code(hall, code, failure))
        return NULL;
    struct shared_setting *setting =
        shelf_take(hall->shelf, plan->game, plan->scenario, plan->options, &failure->why);
    if (!setting) {
        failure->reason = REASON_INVALID;
        return NULL;
    }
    struct match *match = enter(hall, code);
    match->setting = setting;
    match->is_private = plan->is_private;
    match->held = plan->held;
    match->absence = plan->absence;
    match->clock = clock_new(plan->clock);
    match->hints = plan->hints;
    match->seed = plan->seed;
    match->last_used = uv_now(hall->loop);
    write_match(match);
    LOG_WHEN_STORED(hall->store, "match_created", "match", code, "game", plan->game->id, "scenario",
                    match_setting(match)->scenario, "player", plan->creator->name);
    roster_place(match, roster_enter(match, plan->creator, plan->salt), plan->side,
                 plan->side == NO_SIDE ? ROLE_ORGANISER : ROLE_COMMANDER);
    if (plan->has_opponent)
        roster_place(match,
                     roster_enter_computer(match, level_name(plan->opponent), plan->opponent),
                     other_side(plan->side), ROLE_COMMANDER);
    if (roster_has_commanders(match))
        roster_start(match);

    struct company company = roster_company(match);
    struct step first = { 0 };
    match->table = table_new(shared_setting(setting), &company, &first);
    match_record_step(match, &first, (struct step_origin){ 0 });
    return match;
}

static bool read_id(const struct match_row *row, void *id)
{
    *(match_id *)id = row->id;
    return false;
}

static void on_deletion_settled(void *context, bool stored)
{
    struct match *match = context;
    match->deleted = stored;
    if (stored)
        watchers_end_all(match, "The host has deleted this match.");
    else
        match->computer.interrupted = true;
}

bool hall_delete(struct hall *hall, const char *code, struct failure *failure)
{
    match_id id = 0;
    store_flush(hall->store);
    enum lookup found = store_visit_match(hall->store, code, read_id, &id);
    if (found == LOOKUP_MISSING)
        return fail_with(failure, REASON_NOT_FOUND, "there is no match '%s'", code);
    if (found == LOOKUP_FAILED)
        return fail_to_read(failure);
    struct match *match = in_memory(hall, code) ? in_memory(hall, code) : enter(hall, code);
    match_unload(match);
    match->deleted = true;
    store_delete_match(hall->store, id);
    match_note_write(match);
    store_when_settled(hall->store, match->last_write, on_deletion_settled, match);
    return true;
}

/* Each match has one go, so that the loop turns between two of the same. */
static void do_chores(uv_idle_t *handle)
{
    struct hall *hall = handle->data;
    struct chore_queue due = STAILQ_HEAD_INITIALIZER(due);
    STAILQ_CONCAT(&due, &hall->chores);
    uv_idle_stop(handle);
    for (struct match *match = STAILQ_FIRST(&due), *next; match; match = next) {
        next = STAILQ_NEXT(match, chores_link);
        match->has_chores = false;
        if (match->table)
            attendance_store(match);
        if (match->table && match->answering)
            match_follow_up(match);
    }
}

void hall_add_chores(struct match *match)
{
    struct hall *hall = match->hall;
    if (match->has_chores || hall->closing)
        return;
    match->has_chores = true;
    STAILQ_INSERT_TAIL(&hall->chores, match, chores_link);
    uv_idle_start(&hall->choreman, do_chores);
}

static bool is_in_use(const struct match *match)
{
    return match->has_chores || !LIST_EMPTY(&match->watchers) || match->computer.thought ||
           match->hints_in_hand || store_is_pending(match->hall->store, match->last_write);
}

/* False if the match cannot be loaded. */
static bool resume_computer(struct hall *hall, const char *code)
{
    struct failure already_logged;
    return hall_find_invited(hall, code, &already_logged) != NULL;
}

void hall_sweep(struct hall *hall, uint64_t unused_since)
{
    for (size_t i = 0; i < HALL_BUCKETS; i++) {
        for (struct match *match = LIST_FIRST(&hall->buckets[i]), *next; match; match = next) {
            next = LIST_NEXT(match, link);
            watchers_announce_spectators(match);
            if (match->computer.interrupted && hall->scheduler) {
                /* A watcher would wait for ever; anyone else loads it by asking for it. */
                match->computer.interrupted =
                    !resume_computer(hall, match->code) && !LIST_EMPTY(&match->watchers);
            } else if (match->last_used <= unused_since && !is_in_use(match)) {
                leave(match);
            }
        }
    }
}

static void on_patrol(uv_timer_t *timer)
{
    struct hall *hall = timer->data;
    uint64_t now = uv_now(hall->loop);
    deadlines_patrol(hall);
    notifier_patrol(hall);
    if (now - hall->last_sweep < SWEEP_MILLISECONDS)
        return;
    hall->last_sweep = now;
    hall_sweep(hall, now > HALL_IDLE_MILLISECONDS ? now - HALL_IDLE_MILLISECONDS : 0);
    shelf_tidy(hall->shelf);
}

static bool collect_code(const struct match_row *row, void *codes)
{
    json_array_append_new(codes, json_string(row->code));
    return true;
}

static int64_t wall_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * MILLISECONDS_PER_SECOND + now.tv_nsec / 1000000;
}

struct hall *hall_new(uv_loop_t *loop, struct store *store, struct shelf *shelf,
                      struct hall_settings settings)
{
    struct hall *hall = must_alloc(1, sizeof *hall);
    hall->loop = loop;
    hall->store = store;
    hall->shelf = shelf;
    hall->scheduler = settings.asleep ? NULL : scheduler_new(loop);
    hall->now = wall_clock;
    hall->opened = wall_clock();
    hall->standing_steps_at_once = STANDING_STEPS_AT_ONCE;
    STAILQ_INIT(&hall->chores);
    uv_idle_init(loop, &hall->choreman);
    hall->choreman.data = hall;
    timekeeper_start(&hall->keeper, store, settings.clock_file);
    hall->notifier.program = settings.notifier;
    hall->last_sweep = uv_now(loop);
    uv_timer_init(loop, &hall->watchman);
    hall->watchman.data = hall;
    uv_timer_start(&hall->watchman, on_patrol, PATROL_MILLISECONDS, PATROL_MILLISECONDS);

    json_t *codes = json_array();
    if (!settings.asleep)
        store_visit_awaiting_computer(store, collect_code, codes);
    for (size_t i = 0; i < json_array_size(codes); i++)
        resume_computer(hall, json_string_value(json_array_get(codes, i)));
    json_decref(codes);
    return hall;
}

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

static void close_watchman(uv_handle_t *handle)
{
    uv_close((uv_handle_t *)&((struct hall *)handle->data)->watchman, on_closed);
}

void hall_stop_thinking(struct hall *hall)
{
    struct scheduler *scheduler = hall->scheduler;
    hall->scheduler = NULL;
    if (scheduler)
        scheduler_free(scheduler);
}

void hall_free(struct hall *hall)
{
    hall_stop_thinking(hall);
    hall->closing = true;
    notifier_stop(hall);
    do_chores(&hall->choreman);
    store_flush(hall->store);
    if (store_needs_time(hall->store))
        timekeeper_note(&hall->keeper, 0);
    store_flush(hall->store);
    hall_sweep(hall, UINT64_MAX);
    uv_timer_stop(&hall->watchman);
    uv_close((uv_handle_t *)&hall->choreman, close_watchman);
}
