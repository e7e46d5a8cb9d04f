#include "formats/export/anim-picture.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

#define STEPS_PER_PICTURE 1000

typedef struct
{
  AnimEncoding encoding;
  AnimPicture *picture;
  gint64 done, total;
  guint furthest;
} Writer;

static gboolean
draw_frame (AnimEncoding *encoding, guint index, AnimImage *image, GError **error)
{
  Writer *writer = (Writer *) encoding;
  AnimPicture *picture = writer->picture;

  if (encoding->out->len > G_MAXINT32)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The picture of “%s” is past the limit of 2 GiB"),
                      picture->animation->record.name);

  writer->furthest = MAX (writer->furthest, index);
  return anim_export_step (picture->export,
                           writer->done +
                               writer->furthest * STEPS_PER_PICTURE / picture->frames->len,
                           writer->total, error) &&
         anim_picture_draw (picture, index, image, error);
}

static void
note_losses (const Writer *writer)
{
  const AnimPicture *picture = writer->picture;

  if (writer->encoding.lost_colors)
    anim_export_note (picture->export, picture->animation, "fewer-colors",
                      _ ("A frame has more colours than a GIF can hold, so the nearest of 255 are "
                         "used; APNG and WebP keep them all"));
  if (picture->lost_alpha)
    anim_export_note (
        picture->export, picture->animation, "hard-alpha",
        _ ("A GIF’s pixels are solid or clear, so soft edges become hard, and shadows "
           "and fades are stippled; APNG and WebP keep them"));
}

static gboolean
write_picture (AnimExport *export,
               const AnimPictureKind *kind,
               const AnimAnimation *animation,
               Writer writer,
               GError **error)
{
  g_autoptr (AnimPicture) picture = anim_picture_new (export, animation, kind, error);
  g_autofree char *stem = anim_export_pick_stem (export, animation->record.name);
  g_autofree int *delays = NULL;
  GBytes *file;

  if (picture == NULL)
    return FALSE;
  if (kind->encode == anim_webp_encode &&
      MAX (picture->width, picture->height) > ANIM_WEBP_MAX_SIDE)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("“%s” is %d×%d, past a WebP’s limit of %d pixels a side"),
                      animation->record.name, picture->width, picture->height, ANIM_WEBP_MAX_SIDE);

  delays = g_new (int, picture->frames->len);
  for (guint i = 0; i < picture->frames->len; i++)
    delays[i] = anim_picture_get_frame (picture, i)->delay;
  writer.picture = picture;
  writer.encoding = (AnimEncoding){ picture->width, picture->height,          picture->frames->len,
                                    delays,         (guint32) picture->plays, draw_frame };
  if ((file = anim_encoding_run (&writer.encoding, kind->encode, error)) == NULL)
    return FALSE;

  note_losses (&writer);
  anim_export_add_file (export, file, "%s.%s", stem, kind->extension);
  return TRUE;
}

gboolean
anim_picture_write (AnimExport *export, const AnimPictureKind *kind, GError **error)
{
  gint64 count = export->chosen->len;

  if (count == 0)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND,
                      _ ("There is no animation to make a picture of"));

  for (gint64 i = 0; i < count; i++)
    if (!write_picture (
            export, kind, export->chosen->pdata[i],
            (Writer){ .done = i * STEPS_PER_PICTURE, .total = count * STEPS_PER_PICTURE }, error))
      return FALSE;
  return TRUE;
}
