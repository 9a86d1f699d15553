/* map.h: prints the board with its row and column numbers, fitted to the terminal. */
#pragma once

#include "client-cli/draw/scene.h"

struct map_request {
    const json_t *focus;   /* places to keep in sight, or NULL */
    const json_t *offered; /* places to mark, or NULL */
    bool centred;          /* on the focus, wherever the other pieces are */
    int lines_below;       /* how many lines will follow, and should fit on the screen with it */
    bool whole;            /* all of the board, in strips if it is too wide */
};

/* A last line tells of the marks, or else the audience's pieces, that are out of the picture. */
void map_print(const struct scene *scene, struct map_request request);

/* With more `lines_below` than this, even the smallest map loses its top. */
int map_most_lines_below(void);

void map_print_legend(const struct scene *scene);
