/* roster.h: the seats of a match: each side's tree of formations, and who holds what. */
#pragma once

#include "client-cli/draw/scene.h"

/* `connected` is an array of names. `side` is the one to show in full, or "" for the looker's own;
 * of the other only the filled seats are listed. One with no side sees both in full. */
void roster_print(const struct scene *scene, const json_t *connected, const char *side);

/* "commander of RED", "II Corps (iic) of RED", "organiser". */
void roster_describe_seat(const struct scene *scene, const json_t *seat, char *out, size_t size);
