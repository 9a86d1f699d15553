#include "games/guide.h"

#include "common/text.h"
#include "embedded.h"
#include "engine/words.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

json_t *guide_load(const struct game *game)
{
    char path[PATH_MAX];
    text_format(path, sizeof path, "server/games/%s/guide.json", game->id);
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return json_loadb(file->text, file->size, 0, NULL);
    return json_object();
}

/* A guide's rules, in its own order, and which of them a citation names. */
struct lookup {
    size_t count;
    struct entry {
        const char *number;
        const char *text;
        bool is_cited;
    } entries[];
};

static struct lookup *lookup_new(const json_t *guide)
{
    json_t *rules = json_object_get(guide, "rules");
    struct lookup *lookup =
        must_alloc(1, sizeof *lookup + json_object_size(rules) * sizeof *lookup->entries);
    const char *number;
    json_t *text;
    json_object_foreach (rules, number, text)
        lookup->entries[lookup->count++] = (struct entry){ number, json_string_value(text) };
    return lookup;
}

/* Cuts off the brackets and punctuation that a number is copied with. */
static char *bare(char *word)
{
    word += strspn(word, "[(");
    for (size_t length = strlen(word); length && strchr("]).:;", word[length - 1]); length--)
        word[length - 1] = '\0';
    return word;
}

static bool is_filler(const char *word)
{
    static const char *const fillers[] = { "", "rule", "rules", "ruling", "rulings", "and" };
    for (size_t i = 0; i < COUNT(fillers); i++)
        if (strcmp(word, fillers[i]) == 0)
            return true;
    return false;
}

static struct entry *find_entry(struct lookup *lookup, const char *number, struct verdict *why)
{
    for (size_t i = 0; i < lookup->count; i++)
        if (strcasecmp(lookup->entries[i].number, number) == 0)
            return &lookup->entries[i];
    (void)reject(why, "has no rule '%s'", number);
    return NULL;
}

static bool cite_range(struct lookup *lookup, const char *from, const char *to, struct verdict *why)
{
    struct entry *first = find_entry(lookup, from, why);
    struct entry *last = first ? find_entry(lookup, to, why) : NULL;
    if (!last)
        return false;
    if (last < first)
        return reject(why, "has %s before %s", last->number, first->number);
    for (struct entry *entry = first; entry <= last; entry++)
        entry->is_cited = true;
    return true;
}

static bool cite(struct lookup *lookup, const char *citation, struct verdict *why)
{
    struct words words;
    if (!words_split(citation, &words))
        return reject(why, "takes at most %d numbers at once", MAX_WORDS);
    bool names_any = false;
    for (size_t i = 0; i < words.count; i++) {
        char *from = bare(words.word[i]);
        if (is_filler(from))
            continue;
        char *to = from;
        char *dash = strchr(from + 1, '-');
        if (dash && dash[1]) {
            *dash = '\0';
            to = dash + 1;
        } else if (i + 2 < words.count && strcmp(words.word[i + 1], "to") == 0) {
            i += 2;
            to = bare(words.word[i]);
        }
        if (!cite_range(lookup, from, to, why))
            return false;
        names_any = true;
    }
    return names_any || reject(why, "needs the number of a rule, as it was cited");
}

/* Several rules make one text, in which each follows its number. */
static json_t *explain(const struct lookup *lookup)
{
    size_t cited = 0;
    size_t size = 1;
    for (const struct entry *e = lookup->entries; e < lookup->entries + lookup->count; e++) {
        cited += e->is_cited;
        size += e->is_cited ? strlen(e->number) + strlen(e->text) + sizeof " () " : 0;
    }
    char *numbers = must_alloc(size, 1);
    char *texts = must_alloc(size, 1);
    for (const struct entry *e = lookup->entries; e < lookup->entries + lookup->count; e++) {
        if (!e->is_cited)
            continue;
        text_append(numbers, size, "%s%s", *numbers ? ", " : "", e->number);
        if (cited > 1)
            text_append(texts, size, "%s(%s) ", *texts ? " " : "", e->number);
        text_append(texts, size, "%s", e->text);
    }
    json_t *result = json_pack("{ss ss}", "rule", numbers, "text", texts);
    free(numbers);
    free(texts);
    return result;
}

json_t *guide_rule(const json_t *guide, const char *citation, struct verdict *why)
{
    struct lookup *lookup = lookup_new(guide);
    json_t *result = cite(lookup, citation, why) ? explain(lookup) : NULL;
    free(lookup);
    return result;
}

json_t *guide_tips(const json_t *guide, const char *scenario)
{
    return json_object_get(json_object_get(guide, "tips"), scenario);
}
