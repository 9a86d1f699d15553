/* copies.h: backing the database up, and putting a backup in its place. Each writes under another
 * name first, so a failure leaves the old file as it was. Messages name the file at fault. */
#pragma once

#include "engine/verdict.h"

#include <limits.h>

/* The copy is of one moment, whether or not a server is running, and is a single file. */
bool store_back_up(const char *database, const char *copy, struct verdict *why);

/* No server may be running. `set_aside` is where the old database went, or "" if there was none. */
bool store_restore(const char *database, const char *copy, char set_aside[PATH_MAX],
                   struct verdict *why);
