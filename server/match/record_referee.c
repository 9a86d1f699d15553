#include "match/record_referee.h"

#include "common/record.h"
#include "common/text.h"
#include "games/catalogue.h"
#include "match/record_reprise.h"
#include "runtime/encode.h"

#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 120, EXCERPT_SIZE = 200 };

struct hearing {
    const json_t *record;
    struct audit audit;
    struct reprise reprise;
    size_t refereed;
    json_t *not_refereed;
};

/* In the step that is being made. */
#define FAIL(hearing, ...) \
    audit_fail(&(hearing)->audit, (hearing)->record, (hearing)->reprise.done + 1, __VA_ARGS__)

static const json_t *next_step(const struct hearing *h)
{
    return record_step(h->record, h->reprise.done + 1);
}

/* Comparing. */

struct difference {
    char path[PATH_SIZE];
    const json_t *recorded, *made;
};

static bool differs(const json_t *a, const json_t *b)
{
    return a != b && !json_equal(a, b);
}

/* A key of the first object under which the second has something else; or NULL. */
static const char *differing_key(const json_t *a, const json_t *b)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)a, key, value)
        if (differs(value, json_object_get(b, key)))
            return key;
    return NULL;
}

/* Goes down to the first part in which the two differ. */
static void narrow(struct difference *d)
{
    if (json_is_object(d->recorded) && json_is_object(d->made)) {
        const char *key = differing_key(d->made, d->recorded);
        key = key ? key : differing_key(d->recorded, d->made);
        text_append(d->path, sizeof d->path, "%s%s", *d->path ? "." : "", key);
        d->recorded = json_object_get(d->recorded, key);
        d->made = json_object_get(d->made, key);
        narrow(d);
    } else if (json_is_array(d->recorded) && json_is_array(d->made)) {
        size_t i = 0;
        while (!differs(json_array_get(d->recorded, i), json_array_get(d->made, i)))
            i++;
        text_append(d->path, sizeof d->path, "[%zu]", i);
        d->recorded = json_array_get(d->recorded, i);
        d->made = json_array_get(d->made, i);
        narrow(d);
    }
}

static const char *excerpt(const json_t *value, char out[EXCERPT_SIZE])
{
    char *text = value ? encode_json(value) : NULL;
    text_format(out, EXCERPT_SIZE, "%s", text ? text : "nothing");
    free(text);
    return out;
}

/* Takes `made`. `audience` is NULL for the step itself. */
static bool agree(struct hearing *h, const char *audience, const json_t *recorded, json_t *made)
{
    bool same = !differs(recorded, made);
    if (!same) {
        struct difference d = { "", recorded, made };
        char excerpts[2][EXCERPT_SIZE];
        narrow(&d);
        FAIL(h, "%s%s has %s%s%s, but the rules give %s", audience ? "the history of " : "the step",
             audience ? audience : "", excerpt(d.recorded, excerpts[0]), *d.path ? " at " : "",
             d.path, excerpt(d.made, excerpts[1]));
    }
    json_decref(made);
    return same;
}

static json_t *diff_json(const struct diff *diff)
{
    return diff->seq ? json_pack("{s:I, s:O, s:O}", "seq", (json_int_t)diff->seq, "events",
                                 diff->events, "patch", diff->patch)
                     : NULL;
}

static bool comes_out_the_same(struct hearing *h, const struct step *made)
{
    const json_t *recorded = next_step(h);
    json_t *step = json_copy(made->record);
    json_t *sent = json_object();
    bool same = true;
    for (enum audience audience = 0; same && audience < AUDIENCE_COUNT; audience++) {
        const char *name = audience_name(h->reprise.game, audience);
        const struct diff *diff = &made->diffs[audience];
        same = agree(h, name, record_diff(h->record, recorded, name), diff_json(diff));
        if (diff->seq)
            json_object_set_new(sent, name, json_integer(diff->seq));
    }
    json_object_set_new(step, "sent", sent);
    json_object_set(step, "number", json_object_get(recorded, "number"));
    if (!h->reprise.done || json_object_get(step, "adopted"))
        json_object_set(step, "data", json_object_get(recorded, "data"));
    same = same && agree(h, NULL, recorded, json_incref(step));
    json_decref(step);
    return same;
}

/* Making a step again. */

static bool open_table(struct reprise *reprise, const json_t *step, struct step *out,
                       struct verdict *why)
{
    if (!company_load(&reprise->company, reprise->game, json_object_get(step, "company"), why))
        return false;
    struct setting *setting = reprise_setting(reprise, step, why);
    if (setting)
        reprise_replace(reprise, table_new(setting, &reprise->company, out), setting);
    return setting && table_is_sound(reprise->table, why);
}

/* Data that did not fit is not kept, so only the refusal's words can be checked. */
static bool adopt_data(struct reprise *reprise, const json_t *step, struct step *out,
                       struct verdict *why)
{
    struct setting *newer = NULL;
    if (json_object_get(step, "adopted") && !(newer = reprise_setting(reprise, step, why)))
        return false;
    struct table *carried = table_adopt(reprise->table, newer, out);
    if (carried)
        reprise_replace(reprise, carried, newer);
    else
        setting_free(newer);
    return true;
}

static bool make_step(struct reprise *reprise, const json_t *step, struct step *out,
                      struct verdict *why)
{
    if (!reprise->done)
        return open_table(reprise, step, out, why);
    if (reprise->redraw.record) {
        *out = reprise->redraw;
        reprise->redraw = (struct step){ 0 };
        return record_says(step, "kind", "redraw") ||
               reject(why, "the position that the earlier steps leave is not the one that their "
                           "histories show");
    }
    if (json_is_true(json_object_get(record_step(reprise->record, reprise->done), "adopt")))
        return adopt_data(reprise, step, out, why);
    if (record_says(step, "kind", "expiry") && !reprise->company.timed)
        return reject(why, "the match has no clock");
    return table_replay(reprise->table, step, out, why);
}

static bool referee_step(struct hearing *h)
{
    struct step made = { 0 };
    struct verdict why = { 0 };
    bool sound = make_step(&h->reprise, next_step(h), &made, &why)
                     ? comes_out_the_same(h, &made)
                     : FAIL(h, "the referee refuses it%s%s: %s", why.rule ? " by rule " : "",
                            why.rule ? why.rule : "", why.message);
    step_release(&made);
    if (sound)
        reprise_pass(&h->reprise);
    h->refereed += sound;
    return sound;
}

/* Other revisions. */

static void note_not_refereed(struct hearing *h, size_t from, size_t to, const char *why)
{
    char safe[AUDIT_MESSAGE_SIZE];
    text_copy_safe(safe, sizeof safe, why);
    json_array_append_new(h->not_refereed, json_pack("{s:I, s:I, s:s}", "from", (json_int_t)from,
                                                     "to", (json_int_t)to, "why", safe));
}

static json_int_t revision_of(const struct hearing *h, size_t step)
{
    return record_number(record_step(h->record, step), "revision");
}

/* Returns the last of the steps, from `first` on, that other revisions made. */
static size_t note_other_revisions(struct hearing *h, size_t first)
{
    const int today = h->reprise.game->revision;
    const size_t count = record_step_count(h->record);
    while (first <= count && revision_of(h, first) != today) {
        size_t last = first;
        char why[MESSAGE_SIZE];
        while (last < count && revision_of(h, last + 1) == revision_of(h, first))
            last++;
        text_format(why, sizeof why, "made under revision %lld of the rules; this is revision %d",
                    (long long)revision_of(h, first), today);
        note_not_refereed(h, first, last, why);
        first = last + 1;
    }
    return first - 1;
}

/* False if there is no going on after them. */
static bool pass_other_revisions(struct hearing *h)
{
    const size_t count = record_step_count(h->record);
    const size_t last = note_other_revisions(h, h->reprise.done + 1);
    struct verdict fault = { 0 };
    if (last == count)
        return false;
    if (reprise_trust(&h->reprise, last, &fault))
        return true;
    char why[AUDIT_MESSAGE_SIZE];
    text_format(why, sizeof why, "this revision cannot go on from the earlier steps: %s",
                fault.message);
    note_not_refereed(h, last + 1, count, why);
    return false;
}

/* The whole record. */

static bool check_revisions(struct hearing *h)
{
    for (size_t step = 1; step <= record_step_count(h->record); step++)
        if (!json_is_integer(json_object_get(record_step(h->record, step), "revision")))
            return audit_fail(&h->audit, h->record, step, "it names no revision of the rules");
    return true;
}

static void referee_steps(struct hearing *h)
{
    for (bool going = true; going && next_step(h);)
        going = revision_of(h, h->reprise.done + 1) == h->reprise.game->revision
                    ? referee_step(h)
                    : pass_other_revisions(h);
}

/* Returns a new ref. */
static json_t *list_custom_files(const struct hearing *h)
{
    json_t *built_in = catalogue_files(h->reprise.game, NULL, NULL);
    json_t *custom = json_object();
    json_t *names = json_array();
    const char *key;
    json_t *value;
    json_object_foreach (json_object_get(h->record, "data"), key, value) {
        json_t *files = json_loads(json_is_string(value) ? json_string_value(value) : "", 0, NULL);
        const char *name;
        json_t *file;
        json_object_foreach (built_in, name, file)
            if (!catalogue_same_file(file, json_object_get(files, name)))
                json_object_set_new(custom, name, json_true());
        json_decref(files);
    }
    json_object_foreach (custom, key, value)
        json_array_append_new(names, json_sprintf("%s.json", key));
    json_decref(custom);
    json_decref(built_in);
    return names;
}

json_t *record_referee(const json_t *record)
{
    struct hearing h = { record };
    struct verdict why;
    if (!audit_record(record, &h.audit) || !check_revisions(&h))
        return audit_json(record, &h.audit);
    h.not_refereed = json_array();
    if (reprise_open(&h.reprise, record, &why)) {
        h.reprise.company.seed = h.audit.seed;
        referee_steps(&h);
    } else {
        audit_fail(&h.audit, record, 0, "%s", why.message);
    }
    json_t *report = audit_json(record, &h.audit);
    if (!*h.audit.message)
        json_object_update_new(
            report, json_pack("{s:I, s:O, s:o}", "refereed", (json_int_t)h.refereed, "not_refereed",
                              h.not_refereed, "custom_data", list_custom_files(&h)));
    json_decref(h.not_refereed);
    reprise_close(&h.reprise);
    return report;
}
