#include <glib/gi18n.h>

#include "formats/export/anim-picture.h"
#include "formats/import/anim-picture-read.h"

static gboolean
read_webp (AnimImport *import, GError **error)
{
  return anim_picture_read (import, anim_webp_decode, error);
}

static gboolean
write_webp (AnimExport *export, GError **error)
{
  static const AnimPictureKind kind = {
    .extension = "webp",
    .encode = anim_webp_encode,
    .unit = ANIM_MILLISECOND,
    .shortest = ANIM_PICTURES_SHORTEST_MILLISECONDS,
    .longest = (1 << 24) - 1,
    .tween_rate = 60,
    .most_plays = G_MAXUINT16,
  };

  return anim_picture_write (export, &kind, error);
}

static AnimMatch
recognize (AnimImport *import)
{
  if (anim_import_has_prefix (import, "RIFF", 4) && import->size >= 12 &&
      memcmp (import->data + 8, "WEBP", 4) == 0)
    return ANIM_MATCH_SIGNATURE;
  return ANIM_MATCH_NONE;
}

const AnimFormat anim_format_webp = {
  .id = "webp",
  .label = N_ ("WebP image"),
  .patterns = "*.webp",
  .traits = ANIM_TRAIT_PICTURE,
  .recognize = recognize,
  .read = read_webp,
  .write = write_webp,
  .title = N_ ("WebP"),
  .description = N_ ("A small picture for the web, with every colour and soft edges"),
  .category = ANIM_CATEGORY_PICTURE,
  .uses = ANIM_USES_PICTURE,
  .holds = ANIM_PICTURES_HOLD,
};
