#include "tests/unit/client-cli/scenes.h"

#include "common/text.h"
#include "tests/unit/support/test.h"

#include <stdlib.h>
#include <string.h>

json_t *quoted_json(const char *text)
{
    char *copy = must_copy(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *value = json_loads(copy, 0, NULL);
    free(copy);
    ck_assert_ptr_nonnull(value);
    return value;
}

struct scene scene_of(const char *board, const char *view)
{
    struct scene scene = { quoted_json(board), quoted_json(view), "north" };
    json_object_set_new(scene.board, "sides",
                        quoted_json("[{'id': 'north', 'color': '#c00000'},"
                                    " {'id': 'south', 'color': '#0000c0'}]"));
    return scene;
}

void scene_release(struct scene scene)
{
    json_decref(scene.board);
    json_decref(scene.view);
}

void scene_add_pieces(struct scene scene, const char *side, const char *prefix, int count,
                      const char *at)
{
    for (int i = 1; i <= count; i++) {
        char id[32];
        text_format(id, sizeof id, "%s%d", prefix, i);
        json_object_set_new(json_object_get(scene.view, "pieces"), id,
                            json_pack("{s:s, s:s, s:s, s:s, s:s*}", "side", side, "label", id,
                                      "kind", "foot", "face", "2-4", "at", at));
    }
}
