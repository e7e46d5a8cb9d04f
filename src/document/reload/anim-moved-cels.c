#include "document/reload/anim-moved-cels.h"

#include <string.h>

#include "document/reload/anim-frame-history.h"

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

static char *
hash_marks (const AnimAnimation *animation)
{
  g_autoptr (GPtrArray) keys = anim_record_list_keys (&animation->record, "");
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    if (anim_animation_field_counts_cels (
            anim_kind_find_field (&anim_animation_kind, keys->pdata[i], NULL)))
      {
        g_autofree char *value = anim_record_get (&animation->record, keys->pdata[i]);

        g_string_append_printf (text, "%s=%s\n", (char *) keys->pdata[i], value);
      }
  return g_strdup_printf (";%08x", anim_fingerprint_text (text->str));
}

void
anim_moved_cels_note (AnimAnimation *animation,
                      const AnimAnimation *before,
                      const AnimFingerprints *prints)
{
  g_autofree char *first = before->moved != NULL
                               ? g_strndup (before->moved, strcspn (before->moved, ";") + 1)
                               : hash_cels (before, prints);
  g_autofree char *cels = hash_cels (animation, NULL), *marks = hash_marks (animation);
  g_autofree char *text = g_str_equal (first, cels) ? NULL : g_strconcat (first, marks + 1, NULL);

  anim_record_set_field (&animation->record, ANIM_ANIMATION_FIELD (MOVED), NULL, text, NULL);
}

gboolean
anim_moved_cels_have_other_marks (const AnimAnimation *animation)
{
  g_autofree char *marks = animation->moved != NULL ? hash_marks (animation) : NULL;

  return marks != NULL && !g_str_has_suffix (animation->moved, marks);
}
