#include "document/marks/anim-marks.h"

#include <glib/gi18n.h>

#include "document/anim-diagnostic.h"
#include "document/marks/anim-marks-read.h"

static void
check_track (AnimCheck *check, const AnimTrackInfo *info, int n_cels)
{
  int past = anim_track_find_key (info->track, n_cels - 1) + 1;

  /* Switching off just after the last cel is a natural thing to write. */
  while (info->track != NULL && past < info->track->n_keys && !info->track->keys[past].mark.on)
    past++;
  if (info->track == NULL || past == info->track->n_keys)
    return;

  anim_check_report (check, ANIM_SEVERITY_WARNING, "key-out-of-range",
                     anim_marks_get_field (info->kind),
                     _ ("There is no cel %d, so the key that “%s” has there is ignored"),
                     info->track->keys[past].entry + check->first_number, info->name);
}

static void
check_events (AnimCheck *check, const AnimEvents *events, int n_cels)
{
  const AnimEvent *last;

  if (events == NULL || events->len == 0)
    return;

  last = &g_array_index (events, AnimEvent, events->len - 1);
  if (last->entry >= n_cels)
    anim_check_report (check, ANIM_SEVERITY_WARNING, "event-out-of-range",
                       ANIM_ANIMATION_FIELD (EVENTS),
                       _ ("There is no cel %d, so the event “%s” never fires"),
                       last->entry + check->first_number, last->name);
}

void
anim_marks_check (AnimCheck *check, const AnimRecord *record)
{
  const AnimAnimation *animation = (const AnimAnimation *) record;
  int n_cels = anim_animation_define (animation, check->snapshot).n_cels;
  AnimTrackInfo info;

  if (n_cels == 0)
    return;

  for (int i = 0; anim_marks_get_nth (animation, i, &info); i++)
    check_track (check, &info, n_cels);
  check_events (check, animation->events, n_cels);
}
