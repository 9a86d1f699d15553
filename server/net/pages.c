/* pages.c: the pages refer to each other and to /web/ by relative addresses only, so that they
 * work under whatever path a proxy puts before them. */
#include "net/pages.h"

#include "common/text.h"
#include "embedded.h"

#include <string.h>

static const char web_folder[] = "server/web/";

static const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static const char *type_of(const char *file)
{
    static const struct {
        const char *ending, *type;
    } types[] = {
        { ".html", "text/html; charset=utf-8" },
        { ".js", "text/javascript; charset=utf-8" },
        { ".css", "text/css; charset=utf-8" },
        { ".svg", "image/svg+xml" },
    };
    const char *ending = strrchr(file, '.');
    for (size_t i = 0; ending && i < COUNT(types); i++)
        if (strcmp(types[i].ending, ending) == 0)
            return types[i].type;
    return NULL;
}

/* The name under server/web/, or NULL. A match's page is the same whether or not there is such a
 * match, so that it tells a stranger nothing. */
static const char *file_for(const char *path)
{
    const char *match = after_prefix(path, "/m/");
    if (match)
        return *match && !strchr(match, '/') ? "match/match.html" : NULL;
    if (strcmp(path, "/") == 0)
        return "lobby/index.html";
    if (strcmp(path, "/join") == 0)
        return "lobby/join.html";
    /* A page's relative addresses hold only at its own path. */
    return strstr(path, ".html") ? NULL : after_prefix(path, "/web/");
}

bool web_page_at(const char *path, struct web_page *out)
{
    const char *wanted = file_for(path);
    if (!wanted || !type_of(wanted))
        return false;
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        const char *name = after_prefix(file->path, web_folder);
        if (name && strcmp(name, wanted) == 0) {
            *out = (struct web_page){ type_of(name), file->text, file->size };
            return true;
        }
    }
    return false;
}
