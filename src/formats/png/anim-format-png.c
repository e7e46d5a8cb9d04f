/* A still PNG: one frame, which a grid may then cut. */

#include <glib/gi18n.h>

#include "formats/anim-import.h"
#include "codecs/anim-png.h"

static AnimMatch
recognize_png (AnimImport *import)
{
  if (anim_import_has_prefix (import, ANIM_PNG_SIGNATURE, ANIM_PNG_SIGNATURE_SIZE))
    return ANIM_MATCH_SIGNATURE;

  /* Converting line ends damages only the second half of the signature. */
  return anim_import_has_prefix (import, ANIM_PNG_SIGNATURE, 4) ? ANIM_MATCH_POSSIBLE
                                                                : ANIM_MATCH_NONE;
}

static gboolean
read_png (AnimImport *import, GError **error)
{
  g_autoptr (AnimImage) image = NULL;
  guint32 width, height;

  if (anim_png_peek_size (import->data, import->size, &width, &height) &&
      !anim_import_check_size (import, width, height, 1, error))
    return FALSE;

  image = anim_png_decode (import->data, import->size, error);
  if (image == NULL)
    return FALSE;

  anim_art_add_image (import->art, image);
  return TRUE;
}

const AnimFormat anim_format_png = {
  .id = "png",
  .label = N_ ("PNG image"),
  .patterns = "*.png",
  .traits = ANIM_TRAIT_PICTURE | ANIM_TRAIT_STILL,
  .recognize = recognize_png,
  .read = read_png,
};
