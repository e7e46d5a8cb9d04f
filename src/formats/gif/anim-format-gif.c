#include <glib/gi18n.h>

#include "formats/export/anim-picture.h"
#include "formats/import/anim-picture-read.h"

static gboolean
read_gif (AnimImport *import, GError **error)
{
  return anim_picture_read (import, anim_gif_decode, error);
}

static gboolean
write_gif (AnimExport *export, GError **error)
{
  static const AnimPictureKind kind = {
    .extension = "gif",
    .encode = anim_gif_encode,
    .unit = 10 * ANIM_MILLISECOND,
    .shortest = 2,
    .longest = G_MAXUINT16,
    .tween_rate = 50,
    .most_plays = G_MAXUINT16 + 1,
    .hard_alpha = TRUE,
  };

  return anim_picture_write (export, &kind, error);
}

static AnimMatch
recognize (AnimImport *import)
{
  if (anim_import_has_prefix (import, "GIF87a", 6) || anim_import_has_prefix (import, "GIF89a", 6))
    return ANIM_MATCH_SIGNATURE;
  return ANIM_MATCH_NONE;
}

const AnimFormat anim_format_gif = {
  .id = "gif",
  .label = N_ ("GIF image"),
  .patterns = "*.gif",
  .traits = ANIM_TRAIT_PICTURE,
  .recognize = recognize,
  .read = read_gif,
  .write = write_gif,
  .title = N_ ("GIF"),
  .description = N_ ("Plays anywhere, in up to 256 colours a frame"),
  .category = ANIM_CATEGORY_PICTURE,
  .uses = ANIM_USES_PICTURE,
  .holds = ANIM_PICTURES_HOLD,
};
