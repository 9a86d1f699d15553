/* invitation_methods.h: coming into a match: invite, invitations, revoke, join. */
#pragma once

#include "api/request.h"

/* Adds to the result of `create` the invitations that its caller needs, if any. */
void add_first_invitations(struct request *request);

/* Adds `custom_data` to the result, if the match has any. */
void add_custom_data(struct request *request);
