#include "document/reload/anim-moved-cels.h"

#include <string.h>

#include "document/reload/anim-missing.h"

/* A cel is known by the first drawing that it was on. */
static char *
hash_cels (const AnimAnimation *animation, const AnimFingerprints *prints)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int n_frames = animation->drawings != NULL ? (int) animation->drawings->len
                 : prints != NULL            ? prints->count
                                             : 0;
  g_autoptr (GArray) frames = anim_animation_list_frames (animation, n_frames);

  for (guint i = 0; i < frames->len; i++)
    {
      AnimFrameHistory history =
          anim_frame_history_get (animation, g_array_index (frames, int, i), prints);

      g_string_append_printf (
          text, "%x;",
          anim_fingerprint_get_key (history.seen[history.count - 1].drawing, ANIM_LIKENESS_SAME));
    }
  return g_strdup_printf ("%08x;", anim_fingerprint_text (text->str));
}

void
anim_moved_cels_note (AnimAnimation *animation,
                      const AnimAnimation *before,
                      const AnimFingerprints *prints)
{
  g_autofree char *first = before->moved != NULL
                               ? g_strndup (before->moved, strcspn (before->moved, ";") + 1)
                               : hash_cels (before, prints);
  g_autofree char *cels = hash_cels (animation, NULL);
  g_autofree char *text = g_str_equal (first, cels)
                              ? NULL
                              : g_strdup_printf ("%s%08x", first, anim_hash_cel_keys (animation));

  anim_record_set_field (&animation->record, ANIM_ANIMATION_FIELD (MOVED), NULL, text, NULL);
}

gboolean
anim_moved_cels_have_other_marks (const AnimAnimation *animation)
{
  g_autofree char *marks =
      animation->moved != NULL ? g_strdup_printf (";%08x", anim_hash_cel_keys (animation)) : NULL;

  return marks != NULL && !g_str_has_suffix (animation->moved, marks);
}
