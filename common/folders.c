#include "common/folders.h"

#include "common/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool make_folders_for(const char *path, mode_t mode, char *error, size_t error_size)
{
    char *folder = must_copy(path);
    bool made = true;
    for (char *slash = strchr(folder, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = !*folder || mkdir(folder, mode) == 0 || errno == EEXIST;
        if (!made)
            text_format(error, error_size, "cannot make the folder %s: %s", folder,
                        strerror(errno));
        *slash = '/';
    }
    free(folder);
    return made;
}
