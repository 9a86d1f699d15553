#include "engine/board.h"

#include "engine/game.h"
#include "engine/sheet.h"

json_t *board_hexes(json_t *row_labels, json_t *column_labels, const char *lower)
{
    return json_pack("{s:s, s:i, s:i, s:s, s:o, s:o}", "kind", "hex", "rows",
                     (int)json_array_size(row_labels), "columns",
                     (int)json_array_size(column_labels), "lower", lower, "row_labels", row_labels,
                     "column_labels", column_labels);
}

void board_begin(json_t *board, const struct setting *setting, const char *provenance,
                 json_t *geometry, const char *const colors[SIDE_COUNT])
{
    json_t *sides = json_array();
    for (side_id side = 0; side < SIDE_COUNT; side++)
        json_array_append_new(
            sides, json_pack("{s:s, s:s, s:s}", "id", side_name(setting->game, side), "title",
                             side_title(setting->game, side), "color", colors[side]));
    json_t *legend = json_pack("{s:{}, s:{}, s:{}, s:{}, s:{}, s:{}}", "terrain", "borders",
                               "links", "pieces", "marks", "place_marks");
    json_object_update_new(board, json_pack("{s:o, s:s, s:o, s:{}, s:[], s:[], s:[], s:o, s:[]}",
                                            "sides", sides, "provenance", provenance, "geometry",
                                            geometry, "places", "borders", "links", "regions",
                                            "legend", legend, "charts"));
}

void board_legend(json_t *board, const char *part, const struct legend_entry *entries, size_t count)
{
    json_t *kinds = json_object_get(json_object_get(board, "legend"), part);
    for (size_t i = 0; i < count; i++)
        json_object_set_new(kinds, entries[i].kind,
                            json_pack("{s:s, s:s*, s:s*}", "title", entries[i].title, "symbol",
                                      entries[i].symbol, "color", entries[i].color));
}

void board_place(json_t *board, const struct setting *setting, place_id place, json_t *description)
{
    json_object_set_new(json_object_get(board, "places"), name_of(setting, DOMAIN_PLACE, place),
                        description);
}

static json_t *edge_json(const struct setting *setting, place_id a, place_id b, const char *kind)
{
    return json_pack("{s:o, s:s}", "between", places_json(setting, (const place_id[]){ a, b }, 2),
                     "kind", kind);
}

void board_border(json_t *board, const struct setting *setting, place_id a, place_id b,
                  const char *kind)
{
    board_named_border(board, setting, a, b, kind, NULL);
}

void board_named_border(json_t *board, const struct setting *setting, place_id a, place_id b,
                        const char *kind, const char *name)
{
    json_t *border = edge_json(setting, a, b, kind);
    if (name && *name)
        json_object_set_new(border, "name", json_string(name));
    json_array_append_new(json_object_get(board, "borders"), border);
}

void board_link(json_t *board, const struct setting *setting, place_id a, place_id b,
                const char *kind)
{
    json_array_append_new(json_object_get(board, "links"), edge_json(setting, a, b, kind));
}

void board_region(json_t *board, const struct setting *setting, const char *kind, const char *name,
                  side_id side, const place_id *places, size_t count)
{
    if (count)
        json_array_append_new(json_object_get(board, "regions"),
                              json_pack("{s:s, s:s, s:s*, s:o}", "kind", kind, "name", name, "side",
                                        side == NO_SIDE ? NULL : side_name(setting->game, side),
                                        "places", places_json(setting, places, count)));
}

json_t *board_chart(json_t *board, const char *id, const char *title, const char *provenance,
                    const char *columns)
{
    json_t *chart = sheet_new(title, columns);
    json_object_set_new(chart, "id", json_string(id));
    json_object_set_new(chart, "provenance", json_string(provenance));
    json_array_append_new(json_object_get(board, "charts"), chart);
    return chart;
}
