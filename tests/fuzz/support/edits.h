/* edits.h: spoiling a sound JSON document. Changing its bytes would mostly test jansson; changing
 * its values reaches the code that gives them meaning. */
#pragma once

#include "tests/fuzz/support/feed.h"

#include <jansson.h>

/* A new ref to the document with one to four values changed. It shares the rest with the original,
 * which is left as it was. */
json_t *edited(const json_t *document, struct feed *feed);
