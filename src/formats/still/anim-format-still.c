/* A JPEG, BMP, TGA or TIFF: one frame, which a grid may then cut. */

#include <glib/gi18n.h>

#include "formats/import/anim-picture-read.h"

#define TGA_HEADER_SIZE 18
#define TGA_PACKED 8

static AnimDecodeFunc
find_by_signature (const AnimImport *import)
{
  static const struct
  {
    const char *signature;
    gsize length;
    AnimDecodeFunc decode;
  } kinds[] = {
    { "\xff\xd8\xff", 3, anim_jpeg_decode }, { "BM", 2, anim_bmp_decode },
    { "II*\0", 4, anim_tiff_decode },        { "MM\0*", 4, anim_tiff_decode },
    { "II+\0", 4, anim_tiff_decode },        { "MM\0+", 4, anim_tiff_decode },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (anim_import_has_prefix (import, kinds[i].signature, kinds[i].length))
      return kinds[i].decode;
  return NULL;
}

/* A TGA has no signature, so its header must make sense: a known type of image, a colour map only
 * if the type has one, and a usual depth. */
static gboolean
has_tga_header (const AnimImport *import)
{
  static const guint8 depths[] = { 8, 15, 16, 24, 32 };
  const guint8 *header = import->data;
  int type = header != NULL && import->size >= TGA_HEADER_SIZE ? header[2] & ~TGA_PACKED : 0;

  return type >= 1 && type <= 3 &&
         (type == 1 ? header[1] == 1 : header[1] == 0 && header[5] == 0 && header[6] == 0) &&
         memchr (depths, header[16], sizeof depths) != NULL;
}

static AnimMatch
recognize_still (AnimImport *import)
{
  g_autofree char *name = g_ascii_strdown (import->path, -1);
  gboolean named = import->data != NULL && g_str_has_suffix (name, ".tga");
  gboolean shaped = has_tga_header (import);

  if (find_by_signature (import) != NULL || (named && shaped))
    return ANIM_MATCH_SIGNATURE;
  return named || shaped ? ANIM_MATCH_POSSIBLE : ANIM_MATCH_NONE;
}

static gboolean
read_still (AnimImport *import, GError **error)
{
  AnimDecodeFunc decode = find_by_signature (import);

  return anim_picture_read (import, decode != NULL ? decode : anim_tga_decode, error);
}

const AnimFormat anim_format_still = {
  .id = "still",
  .label = N_ ("JPEG, BMP, TGA or TIFF image"),
  .patterns = "*.jpg;*.jpeg;*.bmp;*.tga;*.tif;*.tiff",
  .traits = ANIM_TRAIT_PICTURE | ANIM_TRAIT_STILL,
  .recognize = recognize_still,
  .read = read_still,
};
