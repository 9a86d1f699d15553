/* sheet.h: tables of text, for a board's charts and for reports. In a line, tabs part the cells. */
#pragma once

#include "engine/setting.h"

/* Returns a new ref. */
json_t *sheet_new(const char *title, const char *columns);

void sheet_row(json_t *sheet, const char *format, ...) PRINTF_LIKE(2, 3);
void sheet_note(json_t *sheet, const char *format, ...) PRINTF_LIKE(2, 3);

/* A report is written by the `preview` of one of the game's `reports`. */

void report_title(json_t *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the new sheet, borrowed. */
json_t *report_sheet(json_t *report, const char *title, const char *columns);

/* A place for the client to pick out on the map. */
void report_highlight(json_t *report, const struct setting *setting, place_id place);
