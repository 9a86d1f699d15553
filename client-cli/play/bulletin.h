/* bulletin.h: what stands beside the question: the clocks, a proposal, a pause, a rematch. */
#pragma once

#include "client-cli/play/replica.h"

/* Adds it to an array of news, with how to answer where the user may. */
void bulletin_add(json_t *items, const struct replica *replica);

/* Prints it, and then the question. */
void bulletin_print(const struct replica *replica);
