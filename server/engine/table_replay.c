/* table_replay.c: making a step again from its record, by the rules as they are today. */
#include "engine/table_inner.h"

#include "common/text.h"

#include <string.h>

static const char *text_in(const json_t *record, const char *key)
{
    const char *text = json_string_value(json_object_get(record, key));
    return text ? text : "";
}

static bool is_kind(const json_t *record, const char *kind)
{
    return strcmp(text_in(record, "kind"), kind) == 0;
}

static bool replay_seating(struct table *table, const json_t *record, struct step *out,
                           struct verdict *why)
{
    struct company company = { .seed = table->company->seed };
    if (!company_load(&company, table->setting->game, json_object_get(record, "company"), why))
        return false;
    table_seat(table, &company, json_string_value(json_object_get(record, "news")), out);
    return true;
}

static bool replay_paper(struct table *table, side_id side, const json_t *record, struct step *out,
                         struct verdict *why)
{
    const char *page = text_in(record, "page");
    if (strcmp(page, PAGE_DIRECTIVES) != 0 && strcmp(page, PAGE_PLANS) != 0)
        return reject(why, "'%.40s' is not a page that players write", page);
    table_write_paper(table, side, page, text_in(record, "key"),
                      json_deep_copy(json_object_get(record, "entry")), text_in(record, "news"),
                      out);
    return true;
}

static bool replay_order(struct table *table, side_id side, const json_t *record, struct step *out,
                         struct verdict *why)
{
    const char *by = text_in(record, "by");
    text_format(table->company->newer_data, sizeof table->company->newer_data, "%s",
                text_in(record, "newer_data"));
    return table_order_from(table, (struct sender){ side, *by ? by : NULL },
                            text_in(record, "order"), out, why);
}

bool table_replay(struct table *table, const json_t *record, struct step *out, struct verdict *why)
{
    side_id side = side_named(table->setting->game, text_in(record, "side"));
    *out = (struct step){ 0 };
    if (is_kind(record, "seating"))
        return replay_seating(table, record, out, why);
    if (is_kind(record, "redraw")) {
        struct draft draft = draft_begin(table, NO_SIDE, "redraw");
        draft_finish(table, &draft, out);
        return true;
    }
    if (is_kind(record, "call_off"))
        return table_call_off(table, text_in(record, "why"), out) ||
               reject(why, "a match that is over cannot be called off");
    if (is_kind(record, "standing"))
        return table_standing_step(table, out) || reject(why, "no standing order is due");
    if (side != NO_SIDE && is_kind(record, "order"))
        return replay_order(table, side, record, out, why);
    if (side != NO_SIDE && is_kind(record, "paper"))
        return replay_paper(table, side, record, out, why);
    if (side != NO_SIDE && is_kind(record, "expiry"))
        return table_expire(table, side, json_is_true(json_object_get(record, "forfeit")), out) ||
               reject(why, "time cannot run out for a side that is not waited for");
    return reject(why, "a step of kind '%.40s' cannot be played here", text_in(record, "kind"));
}
