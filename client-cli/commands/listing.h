/* listing.h: lists of matches. */
#pragma once

#include "client-cli/invocation.h"

/* The user's own matches, those that wait for him first and finished ones last. Returns a new ref,
 * or NULL after printing why. */
json_t *listing_own(const struct invocation *call);

/* The same with every finished one. It needs a login. */
json_t *listing_all_own(const struct invocation *call);

/* Those, then other people's public matches, as the flags allow. */
json_t *listing_fetch(const struct invocation *call);

/* If `numbered`, from 1. */
void listing_print(const json_t *matches, bool numbered);

bool listing_has_seat(const json_t *entry);
bool listing_waits(const json_t *entry);

/* On the user's own clock; -1 unless it is running. */
json_int_t listing_seconds_left(const json_t *entry);

/* "your move", "turn 3", "red won". */
void listing_describe_state(const json_t *entry, char *out, size_t size);
