#include "formats/westwood/export/anim-indexer.h"

#include <stdlib.h>

#include "codecs/anim-quantize.h"

#define LOST_BITS 3

struct AnimIndexer
{
  AnimPalette palette;
  gboolean units;
  GHashTable *indices; /* by colour */

  /* Only when it is adaptive. */
  AnimQuantizer *quantizer;
  gboolean chosen;
};

AnimIndexer *
anim_indexer_new (const AnimPalette *palette, gboolean units)
{
  AnimIndexer indexer = { .units = units, .indices = g_hash_table_new (NULL, NULL) };

  if (palette != NULL)
    indexer.palette = *palette;
  else
    indexer.quantizer = anim_quantizer_new ();
  return g_memdup2 (&indexer, sizeof indexer);
}

void
anim_indexer_free (AnimIndexer *indexer)
{
  g_clear_pointer (&indexer->quantizer, anim_quantizer_free);
  g_hash_table_unref (indexer->indices);
  g_free (indexer);
}

static gsize
count_pixels (const AnimImage *picture)
{
  return (gsize) picture->width * picture->height;
}

/* Returns whether any pixel was partly clear. */
static gboolean
harden (AnimImage *picture)
{
  gboolean soft = FALSE;

  for (guint8 *pixel = picture->pixels; pixel < picture->pixels + count_pixels (picture) * 4;
       pixel += 4)
    {
      soft |= pixel[3] != 0 && pixel[3] != 255;
      if (pixel[3] < 128)
        memset (pixel, 0, 4);
      else
        pixel[3] = 255;
    }
  return soft;
}

void
anim_indexer_study (AnimIndexer *indexer, AnimImage *picture)
{
  harden (picture);
  anim_quantizer_count (indexer->quantizer, picture);
}

static int
find_nearest (const AnimIndexer *indexer, const guint8 *color)
{
  int best = 1, least = G_MAXINT;

  for (int i = 1; i < ANIM_PALETTE_SIZE; i++)
    {
      const guint8 *entry = indexer->palette.colors[i];
      int red = entry[0] - color[0], green = entry[1] - color[1], blue = entry[2] - color[2];

      /* Green weighs most, since the eye is most sensitive to it. */
      int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
      gboolean reserved =
          indexer->units && i >= ANIM_PALETTE_FIRST_PLAYER && i <= ANIM_PALETTE_LAST_PLAYER;

      if (distance < least && (distance == 0 || !reserved))
        {
          best = i;
          least = distance;
        }
    }
  return best;
}

static guint8
find_index (AnimIndexer *indexer, const guint8 *color)
{
  gpointer key = GUINT_TO_POINTER ((guint) color[0] << 16 | color[1] << 8 | color[2]);
  int index = GPOINTER_TO_INT (g_hash_table_lookup (indexer->indices, key));

  if (index != 0)
    return (guint8) index;

  /* The quantizer leaves no more colours than there is room for. */
  if (indexer->quantizer != NULL)
    {
      index = (int) g_hash_table_size (indexer->indices) + 1;
      memcpy (indexer->palette.colors[index], color, 4);
    }
  else
    index = find_nearest (indexer, color);
  g_hash_table_insert (indexer->indices, key, GINT_TO_POINTER (index));
  return (guint8) index;
}

static gboolean
differ (const guint8 *a, const guint8 *b)
{
  return abs (a[0] - b[0]) > LOST_BITS || abs (a[1] - b[1]) > LOST_BITS ||
         abs (a[2] - b[2]) > LOST_BITS;
}

guint8 *
anim_indexer_index (AnimIndexer *indexer, AnimImage *picture, AnimIndexed *changes)
{
  gsize count = count_pixels (picture);
  guint8 *indices = g_malloc0 (count);
  g_autofree guint8 *original = NULL;

  if (harden (picture))
    *changes |= ANIM_INDEXED_HARDENED;
  original = g_memdup2 (picture->pixels, count * 4);

  if (indexer->quantizer != NULL && !indexer->chosen)
    anim_quantizer_choose (indexer->quantizer);
  indexer->chosen = TRUE;
  if (indexer->quantizer != NULL)
    anim_quantizer_apply (indexer->quantizer, picture);

  for (gsize i = 0; i < count; i++)
    if (original[i * 4 + 3] != 0)
      {
        indices[i] = find_index (indexer, picture->pixels + i * 4);
        if (differ (original + i * 4, indexer->palette.colors[indices[i]]))
          *changes |= ANIM_INDEXED_RECOLORED;
      }
  return indices;
}

const AnimPalette *
anim_indexer_get_palette (const AnimIndexer *indexer)
{
  return &indexer->palette;
}
