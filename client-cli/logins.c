#include "client-cli/logins.h"

#include "client-cli/fields.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct location {
    char folder[PATH_MAX];
    char file[PATH_MAX];
};

/* What to add to the file: a login, a match, or neither. A token with no name is taken out. */
struct addition {
    const char *url;
    const char *name;
    const char *token;
    const char *match;
};

static int locked_folder = -1; /* between logins_lock and logins_unlock */

static bool locate(struct location *out)
{
    const char *config = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (config && *config)
        text_format(out->folder, sizeof out->folder, "%s/sandtable", config);
    else if (home && *home)
        text_format(out->folder, sizeof out->folder, "%s/.config/sandtable", home);
    else
        return false;
    text_format(out->file, sizeof out->file, "%s/logins.json", out->folder);
    return true;
}

static json_t *no_logins(void)
{
    return json_pack("{s:{}, s:{}}", "servers", "matches");
}

static bool has_shape(const json_t *logins)
{
    json_t *servers = json_object_get(logins, "servers");
    const char *url = NULL;
    json_t *accounts = NULL;
    json_object_foreach (servers, url, accounts)
        if (!json_is_array(accounts))
            return false;
    return json_is_object(servers) && json_is_object(json_object_get(logins, "matches"));
}

json_t *logins_load(void)
{
    struct location location;
    if (!locate(&location))
        return no_logins();
    FILE *file = fopen(location.file, "r");
    if (!file && (errno == ENOENT || errno == ENOTDIR))
        return no_logins();
    if (!file) {
        screen_error("Cannot read %s: %s.", location.file, strerror(errno));
        return NULL;
    }
    json_error_t error;
    json_t *logins = json_loadf(file, JSON_REJECT_DUPLICATES, &error);
    fclose(file);
    if (has_shape(logins))
        return logins;
    char why[64] = "it is not a list of logins";
    if (!logins) /* jansson's own words might quote a token */
        text_format(why, sizeof why, "line %d is not JSON", error.line);
    screen_error("%s is damaged: %s. It is left as it is: mend it, or move it away to start "
                 "with no logins.",
                 location.file, why);
    json_decref(logins);
    return NULL;
}

json_t *logins_on_server(const json_t *logins, const char *url)
{
    return json_object_get(json_object_get(logins, "servers"), url);
}

const char *logins_server_of_match(const json_t *logins, const char *match)
{
    return json_string_value(json_object_get(json_object_get(logins, "matches"), match));
}

static void add_login(json_t *logins, const struct addition *addition)
{
    json_t *accounts =
        addition->name ? json_pack("[{s:s, s:s}]", "name", addition->name, "token", addition->token)
                       : json_array();
    size_t i = 0;
    json_t *older = NULL;
    json_array_foreach (logins_on_server(logins, addition->url), i, older)
        if (!field_is(older, "token", addition->token))
            json_array_append(accounts, older);
    json_object_set_new(json_object_get(logins, "servers"), addition->url, accounts);
    if (!json_array_size(accounts))
        json_object_del(json_object_get(logins, "servers"), addition->url);
}

/* Makes the folder and locks it against other clients. Returns its descriptor, or -1. */
static int lock_folder(char *path)
{
    if (locked_folder >= 0)
        return dup(locked_folder); /* which shares the lock */
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
        return -1;
    int folder = open(path, O_RDONLY | O_DIRECTORY);
    if (folder >= 0)
        flock(folder, LOCK_EX); /* where there are no locks, the rename is still atomic */
    return folder;
}

void logins_lock(void)
{
    struct location location;
    if (locate(&location))
        locked_folder = lock_folder(location.folder);
}

void logins_unlock(void)
{
    if (locked_folder >= 0)
        close(locked_folder);
    locked_folder = -1;
}

/* Returns 0 or an errno. */
static int replace_file(const char *path, int folder, const json_t *logins)
{
    char draft[PATH_MAX];
    text_format(draft, sizeof draft, "%s.XXXXXX", path);
    int file = mkstemp(draft); /* mode 0600 */
    if (file < 0)
        return errno;
    char *text = json_dumps(logins, JSON_INDENT(2));
    bool saved = dprintf(file, "%s\n", text) > 0 && fsync(file) == 0 && rename(draft, path) == 0;
    int error = saved ? 0 : errno;
    free(text);
    close(file);
    if (saved)
        fsync(folder);
    else
        unlink(draft);
    return error;
}

static bool save(const struct addition *addition)
{
    struct location location;
    if (!locate(&location)) {
        screen_error("There is nowhere to keep a login: set HOME or XDG_CONFIG_HOME.");
        return false;
    }
    int folder = lock_folder(location.folder);
    if (folder < 0) {
        screen_error("Cannot make %s: %s.", location.folder, strerror(errno));
        return false;
    }
    json_t *logins = logins_load();
    if (logins && addition->token)
        add_login(logins, addition);
    if (logins && addition->match)
        json_object_set_new(json_object_get(logins, "matches"), addition->match,
                            json_string(addition->url));
    int error = logins ? replace_file(location.file, folder, logins) : 0;
    if (error)
        screen_error("Cannot write %s: %s.", location.file, strerror(error));
    bool saved = logins && !error;
    json_decref(logins);
    close(folder);
    return saved;
}

bool logins_can_save(void)
{
    return save(&(struct addition){ 0 });
}

bool logins_save_login(const char *url, const char *name, const char *token)
{
    json_t *logins = logins_load();
    bool readable = logins != NULL;
    bool in_use = field_is(json_array_get(logins_on_server(logins, url), 0), "token", token);
    json_decref(logins);
    if (!readable || in_use) /* so a folder that is read-only will do */
        return in_use;
    return save(&(struct addition){ .url = url, .name = name, .token = token });
}

bool logins_save_match(const char *url, const char *match)
{
    return save(&(struct addition){ .url = url, .match = match });
}

bool logins_forget(const char *url, const char *token)
{
    return save(&(struct addition){ .url = url, .token = token });
}
