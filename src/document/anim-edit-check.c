#include "document/anim-edit-check.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-backing.h"

gboolean
anim_check_edit (const AnimSnapshot *before, const AnimSnapshot *after, GError **error)
{
  const AnimRuleSet *rules = anim_snapshot_get_rules (after);
  const AnimBacking *backing = anim_snapshot_get_backing (after);
  gboolean new_animation = FALSE, new_other = FALSE;
  guint64 new_fields = 0; /* a bit for each that a literal record gained */

  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    {
      if (change.after == NULL)
        continue;

      if (change.after->literal)
        new_fields |= change.after->set & ~(change.before != NULL ? change.before->set : 0);
      new_animation |= change.before == NULL && change.after->kind == &anim_animation_kind;
      new_other |= change.before == NULL && change.after->kind != &anim_animation_kind;
    }

  if (new_animation && anim_snapshot_count (after, &anim_animation_kind) > ANIM_MAX_ANIMATIONS)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The project would be past the limit of %d animations"),
                      ANIM_MAX_ANIMATIONS);
  if (backing != NULL &&
      (rules != backing->rules || new_other || anim_snapshot_is_reordered (before, after)))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("An INI can’t hold that. Save it as a project first."));
  for (int i = ANIM_ANIMATION_N_FIELDS; i-- > 0;)
    if ((new_fields & ~rules->fields) >> i & 1)
      return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("The game’s rules have no “%s”"),
                        _ (anim_animation_fields[i].label));
  return backing == NULL || backing->allows (before, after, error);
}

static gboolean
has_other_keys (const AnimRecord *before, const AnimRecord *after, guint64 keys)
{
  gboolean found = before == NULL || after == NULL || !g_str_equal (before->name, after->name);

  for (const AnimField *field = anim_animation_fields;
       !found && field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    found = anim_animation_field_is_in (field, keys) &&
            (anim_record_is_own (before, field) != anim_record_is_own (after, field) ||
             !anim_record_field_equal (before, after, field));
  return found;
}

gboolean
anim_snapshot_needs_saving (const AnimSnapshot *saved, const AnimSnapshot *now)
{
  const AnimBacking *backing = anim_snapshot_get_backing (now);

  if (backing == NULL || backing != anim_snapshot_get_backing (saved))
    return saved != now;
  for (AnimChange change = { 0 }; anim_snapshot_next_change (saved, now, &change);)
    if ((change.after != NULL ? change.after : change.before)->kind == &anim_animation_kind &&
        has_other_keys (change.before, change.after, backing->rules->keys))
      return TRUE;
  return FALSE;
}
