/* log.h: the server's log, on standard error. Never give it a token, an invitation, an order or
 * anything else that a player may not see. */
#pragma once

#include "common/base.h"

enum severity { SEVERITY_INFO, SEVERITY_WARNING, SEVERITY_ERROR };

/* One line, with the time, and with unsafe characters made inert. Safe on any thread. */
void server_log(enum severity severity, const char *format, ...) PRINTF_LIKE(2, 3);
