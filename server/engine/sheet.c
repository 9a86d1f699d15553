#include "engine/sheet.h"

#include <stdarg.h>
#include <string.h>

static json_t *cells_of(const char *line)
{
    json_t *cells = json_array();
    for (;; line++) {
        size_t length = strcspn(line, "\t");
        json_array_append_new(cells, json_stringn(line, length));
        line += length;
        if (!*line)
            return cells;
    }
}

json_t *sheet_new(const char *title, const char *columns)
{
    return json_pack("{s:s, s:o, s:[], s:[]}", "title", title, "columns", cells_of(columns), "rows",
                     "notes");
}

void sheet_row(json_t *sheet, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *line = json_vsprintf(format, arguments);
    va_end(arguments);
    json_array_append_new(json_object_get(sheet, "rows"), cells_of(json_string_value(line)));
    json_decref(line);
}

void sheet_note(json_t *sheet, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_array_append_new(json_object_get(sheet, "notes"), json_vsprintf(format, arguments));
    va_end(arguments);
}

void report_title(json_t *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_object_set_new(report, "title", json_vsprintf(format, arguments));
    va_end(arguments);
}

json_t *report_sheet(json_t *report, const char *title, const char *columns)
{
    json_t *sheet = sheet_new(title, columns);
    json_array_append_new(json_object_get(report, "sheets"), sheet);
    return sheet;
}

void report_highlight(json_t *report, const struct setting *setting, place_id place)
{
    json_array_append_new(json_object_get(report, "places"),
                          json_string(name_of(setting, DOMAIN_PLACE, place)));
}
