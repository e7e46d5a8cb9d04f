#include "formats/export/anim-copies.h"

#include "formats/anim-export.h"

AnimCopies *
anim_copies_new (void)
{
  AnimCopies *copies = g_new0 (AnimCopies, 1);

  copies->art = anim_art_new ();
  copies->numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return copies;
}

void
anim_copies_free (AnimCopies *copies)
{
  anim_art_unref (copies->art);
  g_hash_table_unref (copies->numbers);
  g_free (copies);
}

gboolean
anim_timed_cel_is_plain (const AnimTimedCel *timed)
{
  return timed->compiled->flip == ANIM_FLIP_NONE && timed->shadow_frame < 0;
}

/* The cel itself can't be the table's key, since the caller may free it. */
static char *
make_key (const AnimTimedCel *timed)
{
  return g_strdup_printf ("%u %d %d %d", timed->compiled->sprite->record.id, timed->frame,
                          timed->shadow_frame, timed->compiled->flip);
}

int
anim_copies_find (const AnimCopies *copies, const AnimTimedCel *timed)
{
  g_autofree char *key = make_key (timed);

  return GPOINTER_TO_INT (g_hash_table_lookup (copies->numbers, key)) - 1;
}

/* Only what is not clear is kept, since a trimmed sprite's canvases can be far larger than it. */
static gboolean
draw_copy (AnimCopies *copies, const AnimTimedCel *timed, GError **error)
{
  g_autoptr (AnimImage) canvas = anim_timed_cel_render (timed, error);
  g_autoptr (AnimImage) image = NULL;
  AnimRect content;

  if (canvas == NULL)
    return FALSE;
  content = anim_image_find_content (canvas, (AnimRect){ 0, 0, canvas->width, canvas->height });
  copies->bytes += (guint64) content.width * content.height * 4;
  if (!anim_export_check_bytes (copies->bytes, error))
    return FALSE;
  image = anim_image_new (MAX (content.width, 1), MAX (content.height, 1), error);
  if (image == NULL)
    return FALSE;
  anim_image_copy (image, 0, 0, canvas, content);
  anim_art_add_frame (copies->art, &(AnimFrame){ image,
                                                 { 0, 0, content.width, content.height },
                                                 content.x,
                                                 content.y,
                                                 canvas->width,
                                                 canvas->height });
  return TRUE;
}

gboolean
anim_copies_add (AnimCopies *copies, const AnimTimedCel *timed, int *frame, GError **error)
{
  *frame = anim_copies_find (copies, timed);
  if (*frame >= 0)
    return TRUE;

  *frame = anim_art_get_n_frames (copies->art);
  if (anim_timed_cel_is_plain (timed))
    anim_art_add_frame (copies->art, anim_art_get_frame (timed->compiled->art, timed->frame));
  else if (!draw_copy (copies, timed, error))
    return FALSE;
  g_hash_table_insert (copies->numbers, make_key (timed), GINT_TO_POINTER (*frame + 1));
  return TRUE;
}
