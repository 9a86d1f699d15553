/* export_methods.c: taking a match away: export, position.
 *
 * What may be sent is settled on the loop, as a heading and a count of steps. Once those steps are
 * on disk a worker reads them, and no later ones, so the match itself is not needed again. */
#include "api/request.h"
#include "common/record.h"
#include "match/record_position.h"
#include "runtime/encode.h"
#include "runtime/worker.h"
#include "store/export.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RECORD_BYTES = 128 << 20 };

struct export_job {
    struct request *request;
    struct export_plan plan;
    char *heading; /* the record's first members, with its opening brace */
    /* Of a position; `step` is 0 for the record itself. */
    struct position_request position;
    /* From the worker: one or the other. */
    char *result;
    struct failure failure;
};

/* On the worker. The caller frees it. */
static char *write_record(struct export_job *job)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    enum export_outcome outcome = EXPORT_UNREADABLE;
    if (out) {
        fputs(job->heading, out);
        outcome = store_export(&job->plan, out);
        fputc('}', out);
        if (fclose(out) == 0 && outcome == EXPORT_WRITTEN)
            return text;
    }
    free(text);
    if (outcome == EXPORT_TOO_LARGE)
        (void)fail_with(&job->failure, REASON_LIMIT,
                        "the record is over %d MiB; 'history' gives it a page at a time",
                        MOST_RECORD_BYTES >> 20);
    else
        (void)fail_to_read(&job->failure);
    return NULL;
}

static void run_export(void *context)
{
    struct export_job *job = context;
    job->result = write_record(job);
    if (!job->result || !job->position.step)
        return;
    json_t *record = json_loads(job->result, 0, NULL);
    json_t *position = record_position(record, job->position, &job->failure.why);
    job->failure.reason = REASON_INVALID;
    free(job->result);
    job->result = position ? encode_json_new(position) : NULL;
    json_decref(record);
}

static void finish_export(void *context, bool ran)
{
    struct export_job *job = context;
    struct request *request = job->request;
    request->encoded_result = job->result;
    request->failure = job->failure;
    if (!ran)
        (void)fail_with(&request->failure, REASON_UNAVAILABLE,
                        "the server is stopping, or could not write to its database");
    free(job->heading);
    free(job);
    request_finish(request, request->encoded_result != NULL);
}

static void on_steps_settled(void *context, bool stored)
{
    struct export_job *job = context;
    struct worker *worker = job->request->api->export_worker;
    if (stored && worker)
        worker_submit(worker, (struct job){ run_export, finish_export, job });
    else
        finish_export(job, false);
}

static bool finish_later(struct request *request, struct export_job wanted)
{
    struct export_job *job = memcpy(must_alloc(1, sizeof *job), &wanted, sizeof *job);
    const struct match *match = request->match;
    job->request = request;
    job->plan.database = store_path(request->api->store);
    job->plan.match = match->id;
    job->plan.last_step = match->step_count;
    job->plan.most_bytes = MOST_RECORD_BYTES;
    request->match = NULL; /* it may leave memory meanwhile */
    store_when_settled(request->api->store, match->last_write, on_steps_settled, job);
    return request_defer(request);
}

static bool spend_export(struct request *request)
{
    return request_spend(request, LIMIT_EXPORTS, request->caller->peer.address);
}

/* All of it is public. The caller frees it. */
static char *write_heading(const struct request *request)
{
    const struct match *match = request->match;
    const struct setting *setting = match_setting(match);
    json_t *view = table_view(match->table, AUDIENCE_PUBLIC);
    json_t *terms =
        json_pack("{ss si ss ss ss so sO sO*}", "format", RECORD_FORMAT, "version", RECORD_VERSION,
                  "match", match->code, "game", setting->game->id, "scenario", setting->scenario,
                  "options", setting_options(setting), "status", json_object_get(view, "status"),
                  "result", json_object_get(view, "result"));
    json_object_update(terms, json_object_get(view, "dice"));
    json_decref(view);
    char *text = encode_json_new(terms);
    text[strlen(text) - 1] = ',';
    char *heading = encode_joined(
        PARTS(text, "\"board\":", shelf_board(request->api->hall->shelf, match->setting), ","));
    free(text);
    return heading;
}

static bool handle_export(struct request *request)
{
    if (!spend_export(request))
        return false;
    struct export_plan plan = { .with_steps = table_status(request->match->table) == STATUS_OVER };
    for (enum audience each = 0; each < AUDIENCE_COUNT; each++) {
        const char *name = audience_name(match_game(request->match), each);
        struct failure closed;
        enum audience open;
        if (access_audience(request->match, request_account(request), name, &open, &closed))
            plan.audiences[open] = name;
    }
    return finish_later(request,
                        (struct export_job){ .plan = plan, .heading = write_heading(request) });
}

static bool handle_position(struct request *request)
{
    const struct match *match = request->match;
    struct position_request position = { .step = request->arguments.step,
                                         .is_over = table_status(match->table) == STATUS_OVER };
    if (!access_audience(match, request_account(request), request->arguments.as, &position.audience,
                         &request->failure))
        return false;
    const char *name = audience_name(match_game(match), position.audience);
    int64_t last = table_seq(match->table, position.audience);
    if (position.step > last)
        return fail_with(&request->failure, REASON_NOT_FOUND,
                         "the history of %s has %lld steps so far", name, (long long)last);
    if (!spend_export(request))
        return false;
    struct export_job job = { .plan.with_steps = true,
                              .heading = write_heading(request),
                              .position = position };
    job.plan.audiences[position.audience] = name;
    return finish_later(request, job);
}

const struct method export_methods[] = {
    { "export", handle_export, .parameters = { { MATCH_PARAMETER } } },
    { "position", handle_position,
      .parameters = { { MATCH_PARAMETER }, { "step", NUMBER_IN(step, 1) }, { AS_PARAMETER } } },
    { 0 },
};
