/* folders.h: making the folders that a file needs. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Makes each missing folder that leads up to the last slash of `path`. On failure `error` names the
 * folder and the cause. */
bool make_folders_for(const char *path, mode_t mode, char *error, size_t error_size);
