#include "client-cli/record/commitments.h"

#include "client-cli/fields.h"
#include "client-cli/terminal/screen.h"
#include "common/folders.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define GAPS " \t\r\n"

enum { LONGEST_WORD = 128 };

static bool locate_commitments(char path[PATH_MAX])
{
    const char *config = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (config && *config)
        text_format(path, PATH_MAX, "%s/sandtable/commitments", config);
    else if (home && *home)
        text_format(path, PATH_MAX, "%s/.config/sandtable/commitments", home);
    else
        return false;
    return true;
}

json_t *commitments_recall(const char *match)
{
    json_t *seen = json_array();
    char path[PATH_MAX];
    FILE *file = locate_commitments(path) ? fopen(path, "r") : NULL;
    if (!file)
        return seen;
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, file) >= 0;) {
        char *rest = NULL;
        const char *code = strtok_r(line, GAPS, &rest);
        const char *commitment = code ? strtok_r(NULL, GAPS, &rest) : NULL;
        const char *salt = commitment ? strtok_r(NULL, GAPS, &rest) : NULL;
        if (commitment && strcmp(text_after_bom(code), match) == 0)
            json_array_append_new(
                seen, json_pack("{s:s, s:s}", "commitment", commitment, "salt", salt ? salt : ""));
    }
    free(line);
    fclose(file);
    return seen;
}

static bool is_remembered(const char *match, const char *commitment, const char *salt)
{
    json_t *seen = commitments_recall(match);
    bool found = false;
    size_t i;
    json_t *each;
    json_array_foreach (seen, i, each)
        found |=
            field_is(each, "commitment", commitment) && (!salt || field_is(each, "salt", salt));
    json_decref(seen);
    return found;
}

/* The server chooses the first two words, and must not get a line of its own into the file. */
static bool is_plain_word(const char *text)
{
    return *text && strlen(text) <= LONGEST_WORD && !text[strspn(text, TEXT_ALPHANUMERIC)];
}

/* One write, so that two clients' lines do not mingle. On failure see errno. */
static bool append_line(const char *path, const char *line)
{
    int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return false;
    bool written = write(file, line, strlen(line)) == (ssize_t)strlen(line);
    return close(file) == 0 && written;
}

void commitment_remember(const char *match, const char *commitment, const char *salt)
{
    char path[PATH_MAX];
    if (!is_plain_word(match) || !is_plain_word(commitment) || !locate_commitments(path) ||
        is_remembered(match, commitment, salt))
        return;
    char line[4 * LONGEST_WORD];
    char error[PATH_MAX];
    text_format(line, sizeof line, "%s %s%s%s\n", match, commitment, salt ? " " : "",
                salt ? salt : "");
    bool has_folder = make_folders_for(path, S_IRWXU, error, sizeof error);
    if (has_folder && append_line(path, line))
        return;
    if (has_folder)
        text_format(error, sizeof error, "%s: %s", path, strerror(errno));
    if (salt) /* a mere look at a match is not worth a warning each time */
        screen_error("Warning: the dice's commitment is not kept for 'verify': %s.", error);
}

void commitment_remember_view(const char *match, const json_t *view)
{
    if (!field_is(view, "status", "over"))
        commitment_remember(match, field_text(json_object_get(view, "dice"), "commitment"), NULL);
}
