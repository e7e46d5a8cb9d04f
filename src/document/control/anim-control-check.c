#include "document/control/anim-control-check.h"

#include <glib/gi18n.h>

#include "document/anim-animation-check.h"
#include "document/characters/anim-facing.h"
#include "document/control/anim-control.h"
#include "document/marks/anim-marks-read.h"

/* So many busy animations in a row are followed, to find a cycle. */
#define LONGEST_CHAIN 16

static void
check_windows (AnimCheck *check, const AnimMember *member, int n_cels)
{
  const GArray *windows = member->value;

  if (member->id == 0)
    ANIM_REPORT (WARNING, "cancel-unknown", CANCEL,
                 _ ("There is no animation called “%s”, so its window does nothing"), member->name);
  for (guint i = 0; i < windows->len; i++)
    {
      const AnimCancelWindow *window = &g_array_index (windows, AnimCancelWindow, i);

      if (window->instead.name != NULL && window->instead.id == 0)
        ANIM_REPORT (WARNING, "cancel-unknown", CANCEL,
                     _ ("There is no animation called “%s”, so its window does nothing"),
                     window->instead.name);
      else if (n_cels > 0 && window->first >= n_cels)
        ANIM_REPORT (WARNING, "cancel-out-of-range", CANCEL,
                     _ ("There is no cel %d, so the window for “%s” never opens"),
                     window->first + check->first_number, member->name);
    }
}

static void
check_weights (AnimCheck *check, const AnimAnimation *animation)
{
  double total = 0;

  for (guint i = 0; i < animation->next_one_of->len; i++)
    {
      const AnimWeighted *weighted = &g_array_index (animation->next_one_of, AnimWeighted, i);

      total += weighted->weight;
      if (weighted->animation.id == 0)
        ANIM_REPORT (WARNING, "next-missing", NEXT_ONE_OF,
                     _ ("There is no animation called “%s”, so it is never picked"),
                     weighted->animation.name);
    }
  if (total == 0)
    ANIM_REPORT (WARNING, "weights-zero", NEXT_ONE_OF,
                 _ ("Every weight is 0, so nothing is ever picked"));
  else if (animation->next.name != NULL)
    anim_diagnostic_offer_value (
        ANIM_REPORT (NOTE, "next-ignored", NEXT, _ ("A random choice follows, so Next is ignored")),
        ANIM_ANIMATION_FIELD (NEXT), NULL);
}

static gboolean
has_point (const AnimAnimation *original, const char *name)
{
  const AnimFacing *facing;

  for (guint i = 0; (facing = anim_record_get_facing (&original->record, i)) != NULL; i++)
    if (anim_record_find_member (&facing->record, ANIM_FACING_FIELD (POINT), name) != NULL)
      return TRUE;
  return anim_marks_find (original, ANIM_MARK_POINT, name) != NULL;
}

static void
check_attachment (AnimCheck *check,
                  const AnimAnimation *original,
                  const AnimMember *member,
                  guint place)
{
  const AnimAttached *attached = member->value;

  if (attached->animation.id == 0)
    ANIM_REPORT (WARNING, "attach-unknown", ATTACH,
                 _ ("There is no animation called “%s” to attach"), attached->animation.name);
  else if (!has_point (original, member->name))
    ANIM_REPORT (WARNING, "attach-unknown", ATTACH,
                 _ ("There is no point called “%s” to attach “%s” to"), member->name,
                 attached->animation.name);
  else if (place >= ANIM_MAX_ATTACHMENTS)
    ANIM_REPORT (ERROR, "attach-limit", ATTACH, _ ("“%s” is past the limit of %d attachments"),
                 member->name, ANIM_MAX_ATTACHMENTS);
}

/* Whether a hold can follow it, once it has ended or in a window. An outro or a Next shows that an
 * endless loop is meant to be released. @seen has the busy animations that led here. */
static gboolean
has_way_out (const AnimSnapshot *snapshot, AnimId id, GHashTable *seen)
{
  const AnimAnimation *animation = anim_snapshot_get (snapshot, &anim_animation_kind, id);
  g_autoptr (AnimCompiled) compiled = NULL;
  AnimClip clip;
  int loop_last;

  if (anim_animation_get_priority (animation, snapshot) == 0 ||
      g_hash_table_size (seen) >= LONGEST_CHAIN)
    return TRUE;
  if (!g_hash_table_add (seen, GUINT_TO_POINTER (id)))
    return FALSE;

  compiled = anim_compile (snapshot, animation);
  clip = anim_clip_compile (&compiled->info.definition);
  loop_last = MAX (clip.bounds.loop_first, clip.bounds.loop_last);
  for (int i = 0; i < compiled->info.n_cancels; i++)
    if (clip.passes < ANIM_FOREVER || (compiled->info.cancels[i].first <= loop_last &&
                                       compiled->info.cancels[i].last >= clip.bounds.loop_first))
      return TRUE;

  if (compiled->info.n_choices > 0)
    return TRUE;
  if (animation->next.id != 0)
    return has_way_out (snapshot, animation->next.id, seen);
  return clip.passes < ANIM_FOREVER || clip.bounds.last > loop_last;
}

static void
check_busy (AnimCheck *check, const AnimAnimation *animation)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  if (!has_way_out (check->snapshot, animation->record.id, seen))
    anim_diagnostic_offer_value (
        ANIM_REPORT (WARNING, "busy-forever", PRIORITY,
                     _ ("It plays for ever at priority %d, with no window and no end, so a "
                        "hold can never follow it"),
                     animation->priority),
        ANIM_ANIMATION_FIELD (PRIORITY), NULL);
}

void
anim_control_check (AnimCheck *check, const AnimAnimation *animation)
{
  const AnimAnimation *original = anim_animation_get_original (animation, check->snapshot, NULL);

  for (guint i = 0; animation->cancels != NULL && i < animation->cancels->len; i++)
    check_windows (check, animation->cancels->pdata[i],
                   anim_animation_define (animation, check->snapshot).n_cels);
  for (guint i = 0; animation->attachments != NULL && i < animation->attachments->len; i++)
    check_attachment (check, original, animation->attachments->pdata[i], i);
  if (animation->next_one_of != NULL && animation->next_one_of->len > 0)
    check_weights (check, animation);
  if (animation->priority > 0)
    check_busy (check, animation);
  if (animation->buffer.amount < 0)
    ANIM_REPORT (ERROR, "duration-not-positive", BUFFER, _ ("Buffer can’t be less than 0"));
}
