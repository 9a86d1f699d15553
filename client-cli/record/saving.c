#include "client-cli/record/saving.h"

#include "client-cli/terminal/screen.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SAVED_DIGITS = 15 };

/* Closes the descriptor. Returns 0 or an errno, as do the next two. */
static int write_and_close(int descriptor, const json_t *json, size_t layout)
{
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file)
        return errno;
    bool written = json_dumpf(json, file, layout | JSON_REAL_PRECISION(SAVED_DIGITS)) == 0 &&
                   fputc('\n', file) != EOF && fflush(file) == 0 &&
                   (fsync(descriptor) == 0 || errno == EINVAL); /* a pipe cannot be synced */
    int error = written ? 0 : errno ? errno : EIO;
    return fclose(file) != 0 && !error ? errno : error;
}

static int write_beside(const char *path, const json_t *json, size_t layout)
{
    char draft[PATH_MAX];
    text_format(draft, sizeof draft, "%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    int error = write_and_close(descriptor, json, layout);
    if (!error && rename(draft, path) != 0)
        error = errno;
    if (error && descriptor >= 0)
        unlink(draft);
    return error;
}

/* A rename would replace a link, pipe or device instead of writing to it. */
static int write_anywhere(const char *path, const json_t *json, size_t layout)
{
    struct stat status;
    if (lstat(path, &status) != 0 || S_ISREG(status.st_mode))
        return write_beside(path, json, layout);
    return write_and_close(open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR),
                           json, layout);
}

bool saving_write(const char *path, const json_t *json, size_t layout)
{
    int error = write_anywhere(path, json, layout);
    if (error)
        screen_error("Cannot write %s: %s.", path, strerror(error));
    return !error;
}
