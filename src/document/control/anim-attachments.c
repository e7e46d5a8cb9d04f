#include "document/control/anim-attachments.h"

#include "document/control/anim-control.h"

#define ATTACH ANIM_ANIMATION_FIELD (ATTACH)

void
anim_attachments_set (AnimRecord *animation, const char *point, const char *name, gboolean behind)
{
  const AnimAttached *attached = &(AnimAttached){ { 0, (char *) name }, behind };
  g_autoptr (GString) text = g_string_new (NULL);

  if (name != NULL)
    ATTACH->type->format (ATTACH, &attached, text);
  anim_record_set_field (animation, ATTACH, point, text->str, NULL);
}

/* It keeps its place, which is the order of drawing. */
static void
follow (AnimRecord *animation, const char *point, const char *new_name)
{
  AnimMember *member = anim_record_find_member (animation, ATTACH, point);

  anim_attachments_set (animation, new_name != NULL ? new_name : point, NULL, FALSE);
  if (new_name == NULL)
    return;

  g_free (member->name);
  member->name = g_strdup (new_name);
}

void
anim_attachments_follow_point (AnimDraft *draft, AnimId id, const char *point, const char *new_name)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimAnimation *animation = NULL;

  while (g_strcmp0 (point, new_name) != 0 &&
         (animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (anim_record_find_member (&animation->record, ATTACH, point) != NULL &&
        anim_animation_get_original (animation, snapshot, NULL)->record.id == id)
      follow ((gpointer) (animation = anim_draft_edit (draft, animation->record.id)), point,
              new_name);
}
