#include "document/anim-edit-check.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-backing.h"
#include "document/game/anim-game.h"

/* What an edit brings to the project. */
typedef struct
{
  gboolean animation, other_record;
  const AnimField *unread_field; /* one that a game's animation gained, and that no game reads */
} Gains;

static void
note_gains (const AnimRecord *before, const AnimRecord *after, gpointer data)
{
  guint64 gained = after != NULL && after->literal ? after->set & ~(before ? before->set : 0) : 0;
  Gains *gains = data;

  if (before == NULL && after != NULL)
    {
      gains->animation |= after->kind == &anim_animation_kind;
      gains->other_record |= after->kind != &anim_animation_kind;
    }

  for (int i = ANIM_ANIMATION_MIRROR; i < ANIM_ANIMATION_ROLE; i++)
    if ((gained >> i & 1) != 0 &&
        !anim_rules_read_field (ANIM_RULES_YURIS_REVENGE, &anim_animation_fields[i]))
      gains->unread_field = &anim_animation_fields[i];
}

gboolean
anim_check_edit (const AnimSnapshot *before, const AnimSnapshot *after, GError **error)
{
  gboolean game = anim_snapshot_is_game (after);
  Gains gains = { 0 };

  anim_snapshot_diff (before, after, note_gains, &gains);
  if (gains.animation && anim_snapshot_count (after, &anim_animation_kind) > ANIM_MAX_ANIMATIONS)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The project would be past the limit of %d animations"),
                      ANIM_MAX_ANIMATIONS);
  if (anim_snapshot_get_backing (after) != NULL && (!game || gains.other_record))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("An INI can’t hold that. Save it as a project first."));
  if (game && gains.unread_field != NULL)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("The game’s rules have no “%s”"),
                      _ (gains.unread_field->label));
  return TRUE;
}

static void
find_saved_change (const AnimRecord *before, const AnimRecord *after, gpointer data)
{
  gboolean *found = data;

  if (*found || (after != NULL ? after : before)->kind != &anim_animation_kind)
    return;

  *found = before == NULL || after == NULL || !g_str_equal (before->name, after->name);
  for (const AnimField *field = anim_animation_fields;
       !*found && field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    *found = anim_rules_read_field (ANIM_RULES_YURIS_REVENGE, field) &&
             (anim_record_is_own (before, field) != anim_record_is_own (after, field) ||
              !anim_record_field_equal (before, after, field));
}

gboolean
anim_snapshot_needs_saving (const AnimSnapshot *saved, const AnimSnapshot *now)
{
  gboolean found = anim_snapshot_get_backing (saved) != anim_snapshot_get_backing (now);

  if (anim_snapshot_get_backing (now) == NULL)
    return saved != now;

  anim_snapshot_diff (saved, now, find_saved_change, &found);
  return found;
}
