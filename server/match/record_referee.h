/* record_referee.h: checking a finished match's record by refereeing it again. Any JSON value may
 * be given. Does no I/O. */
#pragma once

#include "common/audit.h"

/* Audits the record, makes every step again that this revision of the rules made, and compares
 * all that comes of it. Returns a new ref to what `sandtable-server verify --json` prints:
 * audit_json's fields and, if it is `ok`,
 *
 *   refereed       how many steps were made again
 *   not_refereed   the others, in runs: each `from`, `to` and `why`
 *   custom_data    the match's data files that differ from the built-in ones */
json_t *record_referee(const json_t *record);
