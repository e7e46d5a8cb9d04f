#include "document/anim-edit-check.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-backing.h"

/* What an edit brings to the project. */
typedef struct
{
  gboolean animation, other_record;
  guint64 fields; /* a bit for each that a literal record gained */
} Gains;

static void
note_gains (const AnimRecord *before, const AnimRecord *after, gpointer data)
{
  Gains *gains = data;

  if (after != NULL && after->literal)
    gains->fields |= after->set & ~(before != NULL ? before->set : 0);
  if (before == NULL && after != NULL)
    {
      gains->animation |= after->kind == &anim_animation_kind;
      gains->other_record |= after->kind != &anim_animation_kind;
    }
}

gboolean
anim_check_edit (const AnimSnapshot *before, const AnimSnapshot *after, GError **error)
{
  const AnimRuleSet *rules = anim_snapshot_get_rules (after);
  const AnimBacking *backing = anim_snapshot_get_backing (after);
  Gains gains = { 0 };

  anim_snapshot_diff (before, after, note_gains, &gains);
  if (gains.animation && anim_snapshot_count (after, &anim_animation_kind) > ANIM_MAX_ANIMATIONS)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The project would be past the limit of %d animations"),
                      ANIM_MAX_ANIMATIONS);
  if (backing != NULL && (rules != backing->rules || gains.other_record))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("An INI can’t hold that. Save it as a project first."));
  for (int i = ANIM_ANIMATION_N_FIELDS; i-- > 0;)
    if ((gains.fields & ~rules->fields) >> i & 1)
      return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("The game’s rules have no “%s”"),
                        _ (anim_animation_fields[i].label));
  return TRUE;
}

typedef struct
{
  const AnimBacking *backing;
  gboolean found;
} Search;

static void
find_saved_change (const AnimRecord *before, const AnimRecord *after, gpointer data)
{
  Search *search = data;

  if (search->found || (after != NULL ? after : before)->kind != &anim_animation_kind)
    return;

  search->found = before == NULL || after == NULL || !g_str_equal (before->name, after->name);
  for (const AnimField *field = anim_animation_fields;
       !search->found && field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    search->found = anim_animation_field_is_in (field, search->backing->rules->keys) &&
                    (anim_record_is_own (before, field) != anim_record_is_own (after, field) ||
                     !anim_record_field_equal (before, after, field));
}

gboolean
anim_snapshot_needs_saving (const AnimSnapshot *saved, const AnimSnapshot *now)
{
  Search search = { anim_snapshot_get_backing (now) };

  if (search.backing == NULL || search.backing != anim_snapshot_get_backing (saved))
    return saved != now;

  anim_snapshot_diff (saved, now, find_saved_change, &search);
  return search.found;
}
