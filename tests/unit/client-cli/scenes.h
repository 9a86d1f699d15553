/* scenes.h: boards that belong to no game, since the client must draw whatever it is sent. */
#pragma once

#include "client-cli/draw/scene.h"

/* Reads JSON written with single quotes. Returns a new ref. */
json_t *quoted_json(const char *text);

/* The sides are `north`, whose scene it is, and `south`. Both texts are for quoted_json. */
struct scene scene_of(const char *board, const char *view);
void scene_release(struct scene scene);

/* Adds pieces named PREFIX1, PREFIX2... and labelled so. */
void scene_add_pieces(struct scene scene, const char *side, const char *prefix, int count,
                      const char *at);

#define SCREEN_HAS(text) ck_assert_msg(strstr(captured_screen(), text), "%s", captured_screen())
#define SCREEN_LACKS(text) ck_assert_msg(!strstr(captured_screen(), text), "%s", captured_screen())
