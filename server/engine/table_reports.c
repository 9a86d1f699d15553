/* table_reports.c: the staff's reports, each made from what its side knows. */
#include "engine/table_inner.h"

#include "common/text.h"
#include "engine/sheet.h"

#include <string.h>

static json_t *report_new(const char *query, const char *title)
{
    return json_pack("{s:s, s:s, s:[], s:[]}", "report", query, "title", title, "sheets", "places");
}

static json_t *list_reports(const struct game *game)
{
    json_t *report = report_new("", "Reports");
    json_t *sheet = report_sheet(report, "Ask for any of these", "report\twhat it gives");
    for (const struct verb *const *each = game->reports; each && *each; each++) {
        const char *help = (*each)->help;
        int usage = (int)strcspn(help, ":");
        sheet_row(sheet, "%.*s\t%s", usage, help, help + usage + strspn(help + usage, ": "));
    }
    return report;
}

static const struct verb *report_named(const struct game *game, const char *word,
                                       struct verdict *why)
{
    char known[MESSAGE_SIZE] = "";
    for (const struct verb *const *each = game->reports; each && *each; each++) {
        if (strcmp((*each)->word, word) == 0)
            return *each;
        text_append(known, sizeof known, "%s%s", *known ? ", " : "", (*each)->word);
    }
    (void)refuse(why, game->sequence_rule, "There is no report '%s'; there are %s.", word, known);
    return NULL;
}

json_t *table_report(const struct table *table, side_id side, const char *query,
                     struct verdict *why)
{
    const struct game *game = table->setting->game;
    struct words words;
    words_split(query, &words);
    if (!words.count)
        return list_reports(game);
    const struct verb *verb = report_named(game, words.word[0], why);
    if (!verb)
        return NULL;
    struct workplace place;
    struct order order;
    json_t *report = NULL;
    workplace_open(&place, table, (struct sender){ side }, audience_of(side));
    if (order_read_as(&place.desk, verb, &words, &order, why)) {
        report = report_new(order.text, verb->help);
        verb->preview(&place.desk.known, order.parsed, report);
    }
    workplace_close(&place);
    return report;
}
