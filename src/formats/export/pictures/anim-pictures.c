#include "formats/export/pictures/anim-pictures.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/export/pictures/anim-pixels.h"

#define STEPS_A_FILM 1000

gboolean
anim_encoding_draw (AnimEncoding *encoding, guint index, GError **error)
{
  AnimImage *spare = encoding->before;
  AnimFilm *film = encoding->film;

  if (encoding->out->len > G_MAXINT32)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The picture of “%s” is past the limit of 2 GiB"),
                      film->animation->record.name);

  encoding->before = encoding->now;
  encoding->now = spare;
  encoding->furthest = MAX (encoding->furthest, index);
  return anim_export_step (film->export,
                           encoding->done + encoding->furthest * STEPS_A_FILM / film->shots->len,
                           encoding->total, error) &&
         anim_film_draw (film, index, encoding->now, error);
}

AnimRect
anim_encoding_find_patch (const AnimEncoding *encoding, guint index)
{
  AnimRect area = { 0, 0, encoding->film->width, encoding->film->height };

  if (index > 0)
    area = anim_pixels_find_changes (encoding->before, encoding->now);
  return area.width > 0 ? area : (AnimRect){ 0, 0, 1, 1 };
}

static gboolean
write_picture (AnimExport *export,
               const AnimPictureKind *kind,
               const AnimAnimation *animation,
               AnimEncoding encoding,
               GError **error)
{
  g_autoptr (AnimFilm) film = anim_film_new (export, animation, &kind->limits, error);
  g_autofree char *stem = anim_export_pick_stem (export, animation->record.name);
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (AnimImage) one = NULL;
  g_autoptr (AnimImage) other = NULL;

  if (film == NULL || (one = anim_image_new (film->width, film->height, error)) == NULL ||
      (other = anim_image_new (film->width, film->height, error)) == NULL)
    return FALSE;

  encoding = (AnimEncoding){ film, out, one, other, encoding.done, encoding.total };
  if (!kind->encode (&encoding, error))
    return FALSE;
  anim_export_add_file (export, g_byte_array_free_to_bytes (g_steal_pointer (&out)), "%s.%s", stem,
                        kind->extension);
  return TRUE;
}

gboolean
anim_pictures_write (AnimExport *export, const AnimPictureKind *kind, GError **error)
{
  gint64 count = export->animations->len;

  if (export->only != NULL)
    return write_picture (export, kind, export->only, (AnimEncoding){ .total = STEPS_A_FILM },
                          error);
  if (count == 0)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND,
                      _ ("There is no animation to make a picture of"));

  for (gint64 i = 0; i < count; i++)
    if (!write_picture (export, kind, export->animations->pdata[i],
                        (AnimEncoding){ .done = i * STEPS_A_FILM, .total = count * STEPS_A_FILM },
                        error))
      return FALSE;
  return TRUE;
}
