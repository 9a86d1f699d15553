/* rematch.h: asks for a rematch, or accepts the one that was asked for. */
#pragma once

#include "client-cli/play/replica.h"

/* Returns the result of `rematch` as a new ref, having printed it; or NULL after printing why. */
json_t *rematch_request(struct replica *replica, bool json);
