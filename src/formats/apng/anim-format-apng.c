#include <glib/gi18n.h>

#include "formats/export/anim-picture.h"
#include "formats/import/anim-picture-read.h"

static gboolean
read_apng (AnimImport *import, GError **error)
{
  return anim_picture_read (import, anim_apng_decode, error);
}

/* A delay could be an exact fraction, but browsers cut each to whole milliseconds, and drift. */
static gboolean
write_apng (AnimExport *export, GError **error)
{
  static const AnimPictureKind kind = {
    .extension = "apng",
    .encode = anim_apng_encode,
    .unit = ANIM_MILLISECOND,
    .shortest = ANIM_PICTURES_SHORTEST_MILLISECONDS,
    .longest = G_MAXUINT16,
    .tween_rate = 60,
    .most_plays = G_MAXINT32,
  };

  return anim_picture_write (export, &kind, error);
}

static AnimMatch
recognize (AnimImport *import)
{
  return anim_png_is_animated (import->data, import->size) ? ANIM_MATCH_SPECIFIC : ANIM_MATCH_NONE;
}

const AnimFormat anim_format_apng = {
  .id = "apng",
  .label = N_ ("Animated PNG"),
  .patterns = "*.apng;*.png",
  .traits = ANIM_TRAIT_PICTURE,
  .recognize = recognize,
  .read = read_apng,
  .write = write_apng,
  .title = N_ ("APNG"),
  .description = N_ ("An animated PNG, with every colour and soft edges"),
  .category = ANIM_CATEGORY_PICTURE,
  .uses = ANIM_USES_PICTURE,
  .holds = ANIM_PICTURES_HOLD,
};
