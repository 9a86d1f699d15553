/* referee.c: one game on standard input and output, with no network and no database. */
#include "commands/offline.h"

#include "common/lines.h"
#include "common/text.h"
#include "engine/game.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { FLAG_DICE = FIRST_OWN_FLAG, MAX_SCRIPTED_DICE = 4096 };

static const char usage[] =
    "Usage: sandtable-server referee GAME SCENARIO [FLAG]...\n\n"
    "Referees one game with no network. Each line of standard input gets one line of JSON:\n"
    "  SIDE: ORDER            give an order\n"
    "  view AUDIENCE          the view of a side, 'public' or 'all'\n"
    "  options SIDE PREFIX    the words that may follow\n"
    "  preview SIDE ORDER     what an order would do\n"
    "  report SIDE QUERY      a staff report; with no query, their list\n"
    "SIDE/ROLE, such as red/ic, seats a player in that role and speaks as him.\n"
    "Blank lines, and lines that start with #, are skipped.\n\n" OFFLINE_USAGE
    "  --dice 3,5,2      rolls to use first; the seed gives the rest\n";

struct script {
    size_t count;
    int dice[MAX_SCRIPTED_DICE];
};

static bool read_dice(void *own, int flag, const char *value, struct verdict *why)
{
    (void)flag;
    struct script *script = own;
    for (const char *at = value + strspn(value, ", "); *at; at += strspn(at, ", ")) {
        if (strcspn(at, ", ") != 1 || *at < '1' || *at > '0' + DIE_FACES ||
            script->count == MAX_SCRIPTED_DICE)
            return reject(why, "--dice takes up to %d rolls from 1 to %d, such as 3,5,2",
                          MAX_SCRIPTED_DICE, DIE_FACES);
        script->dice[script->count++] = *at++ - '0';
    }
    return true;
}

static json_t *refusal(const struct table *table, const struct verdict *why)
{
    const char *rule = why->rule ? why->rule : table_setting(table)->game->sequence_rule;
    return json_pack("{s:b, s:s, s:s, s:o*}", "ok", false, "rule", rule, "message", why->message,
                     "forbidden", why->forbidden ? json_true() : NULL);
}

static json_t *answer_order(struct sandbox *sandbox, struct sender sender, const char *order)
{
    const struct table *table = sandbox->table;
    struct step step;
    struct verdict why;
    if (!sandbox_order(sandbox, sender, order, &step, &why))
        return refusal(table, &why);
    json_t *diffs = json_object();
    for (enum audience audience = 0; audience <= AUDIENCE_PUBLIC; audience++) {
        const struct diff *diff = &step.diffs[audience];
        if (diff->seq)
            json_object_set_new(
                diffs, audience_name(table_setting(table)->game, audience),
                json_pack("{s:O, s:O}", "patch", diff->patch, "events", diff->events));
    }
    step_release(&step);
    return json_pack("{s:b, s:o}", "ok", true, "diffs", diffs);
}

static json_t *answer_preview(struct sandbox *sandbox, struct sender sender, const char *order)
{
    struct verdict why;
    json_t *preview = table_preview_for(sandbox->table, sender, order, &why);
    return preview ? preview : refusal(sandbox->table, &why);
}

static json_t *answer_options(struct sandbox *sandbox, struct sender sender, const char *prefix)
{
    return table_options_for(sandbox->table, sender, prefix);
}

static json_t *answer_report(struct sandbox *sandbox, struct sender sender, const char *query)
{
    struct verdict why;
    json_t *report = table_report(sandbox->table, sender.side, query, &why);
    return report ? report : refusal(sandbox->table, &why);
}

/* Steps past the characters that are, or that are not, gaps between words. */
static const char *skip(const char *text, bool gaps)
{
    for (const char *next = text; *text; text = next) {
        uint32_t c = text_next(&next);
        if ((text_is_space(c) || c == ':' || c == ',') != gaps)
            break;
    }
    return text;
}

/* Returns the rest of the line. */
static const char *take_word(const char *line, char word[NAME_SIZE])
{
    const char *start = skip(line, true);
    const char *end = skip(start, false);
    text_format(word, NAME_SIZE, "%.*s", (int)(end - start), start);
    return skip(end, true);
}

typedef json_t *answerer(struct sandbox *sandbox, struct sender sender, const char *text);

/* `who` is SIDE or SIDE/ROLE. NULL if it begins with no side. */
static json_t *answer_as(struct sandbox *sandbox, const char *who, answerer *respond,
                         const char *text)
{
    size_t length = strcspn(who, "/");
    char side[NAME_SIZE];
    struct verdict why;
    text_format(side, sizeof side, "%.*s", (int)length, who);
    struct sender sender = { side_named(sandbox->setting->game, side) };
    if (sender.side == NO_SIDE)
        return NULL;
    if (who[length] && !sandbox_seat(sandbox, sender.side, who + length + 1, &sender, &why))
        return refusal(sandbox->table, &why);
    return respond(sandbox, sender, text);
}

static json_t *answer(struct sandbox *sandbox, const char *line)
{
    static const struct {
        const char *word;
        answerer *respond;
    } questions[] = { { "options", answer_options },
                      { "preview", answer_preview },
                      { "report", answer_report } };
    const struct game *game = sandbox->setting->game;
    char first[NAME_SIZE];
    char second[NAME_SIZE];
    const char *after_first = take_word(line, first);
    const char *after_second = take_word(after_first, second);
    enum audience audience;
    if (!*first || *first == '#')
        return NULL;
    if (strcasecmp(first, "view") == 0 && audience_named(game, second, &audience))
        return table_view(sandbox->table, audience);
    json_t *reply = answer_as(sandbox, first, answer_order, after_first);
    for (size_t i = 0; !reply && i < COUNT(questions); i++)
        if (strcasecmp(first, questions[i].word) == 0)
            reply = answer_as(sandbox, second, questions[i].respond, after_second);
    if (reply)
        return reply;
    struct verdict why;
    verdict_set(&why, NULL,
                "A line is 'SIDE: ORDER', 'view AUDIENCE', 'options SIDE PREFIX', 'preview SIDE "
                "ORDER' or 'report SIDE QUERY', where a side is %s or %s; this one starts '%s %s'.",
                game->sides[0], game->sides[1], first, second);
    return refusal(sandbox->table, &why);
}

/* Returns what stops the reading, or NULL. */
static const char *read_more(struct line_cutter *cutter)
{
    char bytes[4096];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count >= 0)
        lines_feed(cutter, bytes, (size_t)count);
    return count >= 0 || errno == EINTR ? NULL : strerror(errno);
}

static enum exit_code answer_lines(struct sandbox *sandbox)
{
    struct line_cutter cutter = { 0 };
    const char *fault = NULL;
    char *line = NULL;
    for (enum line_status status; !fault && (status = lines_cut(&cutter, &line)) != LINE_END;) {
        if (status == LINE_INCOMPLETE) {
            fault = read_more(&cutter);
        } else if (status == LINE_NOT_TEXT) {
            fault = "it is not plain text, or is far too long";
        } else {
            json_t *reply = answer(sandbox, line);
            if (reply)
                offline_print(reply);
            free(line);
        }
    }
    if (fault)
        fprintf(stderr, "sandtable-server referee: cannot read standard input, line %zu: %s\n",
                cutter.number + 1, fault);
    lines_release(&cutter);
    return fault ? EXIT_FAILED : EXIT_OK;
}

static enum exit_code run(void *own, struct sandbox_terms terms)
{
    const struct script *script = own;
    struct sandbox sandbox;
    terms.dice = script->dice;
    terms.die_count = script->count;
    if (!sandbox_open(&sandbox, &terms, NULL))
        return EXIT_FAILED;
    enum exit_code code = answer_lines(&sandbox);
    sandbox_close(&sandbox);
    return code;
}

enum exit_code command_referee(int argc, char **argv)
{
    static const struct option flags[] = { OFFLINE_FLAGS,
                                           { "dice", required_argument, NULL, FLAG_DICE },
                                           { 0 } };
    struct script script = { 0 };
    return offline_main(
        &(struct offline_command){ "referee", usage, flags, &script, read_dice, run }, argc, argv);
}
