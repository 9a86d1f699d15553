/* log.h: the server's log: one line of KEY=VALUE pairs for each event, on standard error. Never
 * give it a token, an invitation, an order or anything else that a player may not see.
 * docs/server.md lists the events. */
#pragma once

#include "common/base.h"

enum severity { SEVERITY_INFO, SEVERITY_WARNING, SEVERITY_ERROR };

/* After the event's name come keys and their values in turn. A NULL value is left out. */
#define LOG_EVENT(severity, ...) log_fields((severity), (const char *const[]){ __VA_ARGS__, NULL })

/* Safe on any thread. If nobody is reading the log, lines are counted and dropped, so that the
 * server does not stall. */
void log_fields(enum severity severity, const char *const *event_and_fields);
