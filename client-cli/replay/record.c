#include "client-cli/replay/record.h"

#include "client-cli/terminal/screen.h"
#include "common/record.h"

#include <limits.h>

json_t *record_read(const char *path)
{
    char error[PATH_MAX];
    json_t *record = record_load(path, error, sizeof error);
    if (!record)
        screen_error("%s.", error);
    return record;
}
