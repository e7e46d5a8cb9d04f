#include "document/game/anim-game-edit.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/game/anim-game.h"

static void
find_foreign_field (const AnimRecord *before, const AnimRecord *after, gpointer found)
{
  guint64 gained = after != NULL && after->literal ? after->set & ~(before ? before->set : 0) : 0;

  for (int i = ANIM_ANIMATION_MIRROR; i < ANIM_ANIMATION_ROLE; i++)
    if ((gained >> i & 1) != 0 &&
        !anim_rules_read_field (ANIM_RULES_YURIS_REVENGE, &anim_animation_fields[i]))
      *(const AnimField **) found = &anim_animation_fields[i];
}

gboolean
anim_game_check_edit (const AnimSnapshot *before, const AnimSnapshot *after, GError **error)
{
  const AnimField *field = NULL;

  if (anim_snapshot_is_game (after))
    anim_snapshot_diff (before, after, find_foreign_field, &field);
  return field == NULL || anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                                     _ ("The game’s rules have no “%s”"), _ (field->label));
}

gboolean
anim_snapshot_needs_saving (const AnimSnapshot *saved, const AnimSnapshot *now)
{
  return saved != now;
}
