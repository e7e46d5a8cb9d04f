#include "formats/export/anim-copies.h"

#include "formats/export/anim-drawings.h"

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
anim_showing_is_plain (const AnimShowing *showing)
{
  return showing->compiled->flip == ANIM_FLIP_NONE && showing->shadow_frame < 0;
}

/* The showing itself can't be the key, since it need not outlive the call. */
static char *
make_key (const AnimShowing *showing)
{
  return g_strdup_printf ("%u %d %d %d", showing->compiled->sprite->record.id, showing->frame,
                          showing->shadow_frame, showing->compiled->flip);
}

int
anim_copies_find (const AnimCopies *copies, const AnimShowing *showing)
{
  g_autofree char *key = make_key (showing);

  return GPOINTER_TO_INT (g_hash_table_lookup (copies->numbers, key)) - 1;
}

/* Only what is not clear is kept, since a trimmed sprite's canvases can be far larger than it. */
static gboolean
draw_copy (AnimCopies *copies, const AnimShowing *showing, GError **error)
{
  g_autoptr (AnimImage) canvas = anim_showing_render (showing, error);
  g_autoptr (AnimImage) image = NULL;
  AnimRect content;

  if (canvas == NULL)
    return FALSE;
  content = anim_image_find_content (canvas, (AnimRect){ 0, 0, canvas->width, canvas->height });
  copies->bytes += (guint64) content.width * content.height * 4;
  if (!anim_drawings_check_bytes (copies->bytes, error))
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
anim_copies_add (AnimCopies *copies, const AnimShowing *showing, int *frame, GError **error)
{
  *frame = anim_copies_find (copies, showing);
  if (*frame >= 0)
    return TRUE;

  *frame = anim_art_get_n_frames (copies->art);
  if (anim_showing_is_plain (showing))
    anim_art_add_frame (copies->art, anim_art_get_frame (showing->compiled->art, showing->frame));
  else if (!draw_copy (copies, showing, error))
    return FALSE;
  g_hash_table_insert (copies->numbers, make_key (showing), GINT_TO_POINTER (*frame + 1));
  return TRUE;
}
