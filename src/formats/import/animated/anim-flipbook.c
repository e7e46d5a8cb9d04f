#include "formats/import/animated/anim-flipbook.h"

#include <glib/gi18n.h>

#include "formats/import/anim-cel-times.h"

/* Browsers treat a delay up to this as none. */
#define BROWSER_SHORTEST_MILLISECONDS 10

void
anim_flipbook_add_animation (AnimImport *import, GArray *delays, guint32 plays)
{
  AnimAnimation *animation = anim_import_add_animation (import, NULL);
  double *times = (double *) delays->data;
  gboolean none = FALSE, brief = FALSE;

  for (guint i = 0; i < delays->len; i++)
    if (times[i] <= 0)
      {
        times[i] = ANIM_FLIPBOOK_DEFAULT_MILLISECONDS;
        none = TRUE;
      }
    else
      brief |= times[i] <= BROWSER_SHORTEST_MILLISECONDS;
  anim_animation_set_times (animation, times, (int) delays->len);

  if (plays == 1)
    anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (MODE), ANIM_MODE_ONESHOT);
  else if (plays > 1)
    anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (LOOP_COUNT),
                         (int) MIN (plays, G_MAXINT));

  if (none && delays->len > 1)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "no-delay",
                      _ ("Frames with no delay last 100 ms, as they do in browsers"));
  if (brief)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "short-delay",
                      _ ("Delays of 10 ms or less are kept, though browsers slow them to 100 ms"));
}
