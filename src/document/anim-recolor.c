#include "document/anim-recolor.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

static gboolean
parse_swap (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("^#?([[:xdigit:]]{6}) *: *#?([[:xdigit:]]{6})$", text, 0, 0);

  if (g_strv_length (parts) < 3)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not a pair of colours such as #aa5500:#c02020"), text);

  *(AnimColorSwap *) slot = (AnimColorSwap){ (guint32) g_ascii_strtoull (parts[1], NULL, 16),
                                             (guint32) g_ascii_strtoull (parts[2], NULL, 16) };
  return TRUE;
}

static void
format_swap (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimColorSwap *swap = slot;

  g_string_append_printf (out, "#%06x:#%06x", swap->from, swap->to);
}

const AnimFieldType anim_recolor_type = {
  sizeof (GArray *),
  anim_items_parse,
  anim_items_format,
  .item = &(const AnimFieldType){ sizeof (AnimColorSwap), parse_swap, format_swap },
};

static AnimImage *
recolor_image (const AnimImage *source, GHashTable *colors, GError **error)
{
  AnimImage *image = anim_image_new (source->width, source->height, error);

  if (image == NULL)
    return NULL;

  anim_image_copy (image, 0, 0, source, (AnimRect){ 0, 0, source->width, source->height });
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        guint8 *pixel = anim_image_pixel (image, x, y);
        guint32 color = (guint32) pixel[0] << 16 | pixel[1] << 8 | pixel[2];
        const AnimColorSwap *swap =
            pixel[3] != 0 ? g_hash_table_lookup (colors, GUINT_TO_POINTER (color)) : NULL;

        for (int i = 0; swap != NULL && i < 3; i++)
          pixel[i] = (guint8) (swap->to >> (16 - 8 * i));
      }
  return image;
}

AnimArt *
anim_art_recolor (const AnimArt *art, const GArray *swaps, GError **error)
{
  g_autoptr (GHashTable) colors = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) images =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) anim_image_unref);
  g_autoptr (AnimArt) result = anim_art_new ();

  /* The first pair for a colour counts, so it is put in last. */
  for (guint i = swaps->len; i-- > 0;)
    g_hash_table_insert (colors, GUINT_TO_POINTER (g_array_index (swaps, AnimColorSwap, i).from),
                         &g_array_index (swaps, AnimColorSwap, i));

  for (int i = 0; i < anim_art_get_n_frames (art); i++)
    {
      AnimFrame frame = *anim_art_get_frame (art, i);

      if (frame.image != NULL && !g_hash_table_contains (images, frame.image))
        {
          AnimImage *image = recolor_image (frame.image, colors, error);

          if (image == NULL)
            return NULL;
          g_hash_table_insert (images, frame.image, image);
        }
      frame.image = g_hash_table_lookup (images, frame.image);
      anim_art_add_frame (result, &frame);
    }
  return g_steal_pointer (&result);
}
