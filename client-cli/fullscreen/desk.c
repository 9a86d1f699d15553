#include "client-cli/fullscreen/desk.h"

enum exit_code desk_play(struct remote *remote, struct play_setup setup)
{
    return play_at_match(remote, setup);
}
