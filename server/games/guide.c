#include "games/guide.h"

#include "common/text.h"
#include "embedded.h"

#include <limits.h>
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

json_t *guide_rule(const json_t *guide, const char *number)
{
    if (strncasecmp(number, "rule", strlen("rule")) == 0)
        number += strlen("rule");
    number += strspn(number, " [(");
    size_t length = strlen(number);
    while (length && strchr(" ]).", number[length - 1]))
        length--;
    const char *rule;
    json_t *text;
    json_object_foreach (json_object_get(guide, "rules"), rule, text)
        if (strlen(rule) == length && strncasecmp(rule, number, length) == 0)
            return json_pack("{ss sO}", "rule", rule, "text", text);
    return NULL;
}

json_t *guide_tips(const json_t *guide, const char *scenario)
{
    return json_object_get(json_object_get(guide, "tips"), scenario);
}
