#include "document/game/anim-game-check.h"

#include <glib/gi18n.h>

#include "document/game/anim-game.h"

#define REPORT(severity, code, field, ...)                                                \
  anim_check_report (check, ANIM_SEVERITY_##severity, code, ANIM_ANIMATION_FIELD (field), \
                     __VA_ARGS__)

void
anim_game_check (AnimCheck *check, const AnimAnimation *animation)
{
  if (animation->game.role == ANIM_ROLE_OTHER)
    return;

  if (animation->next.name != NULL && animation->next.id == 0)
    REPORT (WARNING, "next-missing", NEXT,
            _ ("There is no section called “%s”, so nothing follows"), animation->next.name);
}
