#include "document/anim-palette.h"

#include <math.h>

#include "document/anim-recolor.h"

/* Larger art is sampled. */
#define MOST_PIXELS (1 << 21)
#define N_HUES 12

/* A colour with less chroma is a grey, and hues that are nearer, in radians, are alike. */
#define LEAST_CHROMA 32
#define LIKE_HUE (G_PI / 9)

#define SWAP(sprite, index) (g_array_index ((sprite)->recolor, AnimColorSwap, index))

static gboolean
read_pixel (const AnimFrame *frame, int x, int y, guint32 *color)
{
  const guint8 *pixel;

  if (x < 0 || y < 0 || x >= frame->area.width || y >= frame->area.height)
    return FALSE;

  pixel = anim_image_pixel (frame->image, frame->area.x + x, frame->area.y + y);
  *color = (guint32) pixel[0] << 16 | pixel[1] << 8 | pixel[2];
  return pixel[3] != 0;
}

static void
count_colors (const AnimArt *art, GHashTable *counts)
{
  int n_frames = anim_art_get_n_frames (art);
  gint64 area = (gint64) anim_art_get_width (art) * anim_art_get_height (art);
  gint64 frame_step = 1 + area * n_frames / MOST_PIXELS;
  int row_step = (int) (1 + area / MOST_PIXELS);

  for (gint64 i = 0; i < n_frames; i += frame_step)
    {
      const AnimFrame *frame = anim_art_get_frame (art, (int) i);
      guint32 color;

      for (int y = 0; y < frame->area.height; y += row_step)
        for (int x = 0; x < frame->area.width; x++)
          if (read_pixel (frame, x, y, &color))
            g_hash_table_insert (
                counts, GUINT_TO_POINTER (color),
                GUINT_TO_POINTER (
                    GPOINTER_TO_UINT (g_hash_table_lookup (counts, GUINT_TO_POINTER (color))) + 1));
    }
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer counts)
{
  guint32 first = *(const guint32 *) a, second = *(const guint32 *) b;
  guint of_first = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GUINT_TO_POINTER (first)));
  guint of_second = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GUINT_TO_POINTER (second)));

  if (of_first != of_second)
    return of_first > of_second ? -1 : 1;
  return (int) first - (int) second;
}

typedef struct
{
  double light, chroma, hue;
} Look;

static Look
to_look (guint32 color)
{
  int red = (int) (color >> 16), green = (int) (color >> 8 & 0xff), blue = (int) (color & 0xff);
  double across = 2 * red - green - blue, up = sqrt (3) * (green - blue);

  return (Look){ (red + green + blue) / 3.0, hypot (across, up), atan2 (up, across) };
}

static guint32
from_look (Look look)
{
  guint32 color = 0;

  for (int i = 0; i < 3; i++)
    {
      double channel = look.light + look.chroma / 3 * cos (look.hue - i * 2 * G_PI / 3);

      color = color << 8 | (guint32) lround (CLAMP (channel, 0, 255));
    }
  return color;
}

/* Greys come first, and the shades of one hue stay together. */
static int
rank (guint32 color)
{
  Look look = to_look (color);
  int hue = (int) lround (look.hue / (2 * G_PI) * N_HUES + N_HUES) % N_HUES;

  return (look.chroma < LEAST_CHROMA ? 0 : hue + 1) * 10000 +
         (int) (3 * (color >> 16) + 6 * (color >> 8 & 0xff) + (color & 0xff));
}

static int
compare_looks (gconstpointer a, gconstpointer b)
{
  return rank (*(const guint32 *) a) - rank (*(const guint32 *) b);
}

GArray *
anim_sprites_list_colors (const GPtrArray *sprites, guint most)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  GArray *colors = g_array_new (FALSE, FALSE, sizeof (guint32));
  GHashTableIter iter;
  gpointer key;

  for (guint i = 0; i < sprites->len; i++)
    {
      const AnimSprite *sprite = sprites->pdata[i];

      if (sprite->source != NULL)
        count_colors (sprite->sheet != NULL ? sprite->sheet : sprite->source, counts);
      for (guint j = 0; sprite->recolor != NULL && j < sprite->recolor->len; j++)
        g_hash_table_insert (counts, GUINT_TO_POINTER (SWAP (sprite, j).from),
                             GUINT_TO_POINTER (G_MAXINT));
    }

  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    g_array_append_vals (colors, &(guint32){ GPOINTER_TO_UINT (key) }, 1);
  g_array_sort_with_data (colors, compare_counts, counts);
  g_array_set_size (colors, MIN (colors->len, most));
  g_array_sort (colors, compare_looks);
  return colors;
}

gboolean
anim_sprite_get_plain_color (const AnimSprite *sprite, int frame, int x, int y, guint32 *color)
{
  AnimFrame plain = *anim_art_get_frame (sprite->art, frame);

  /* A recoloured image has the layout of the one that it was made from. */
  if (sprite->sheet == NULL)
    plain = *anim_art_get_frame (sprite->source, frame);
  else if (sprite->islands || sprite->grid.width > 0)
    plain.image = anim_art_get_frame (sprite->sheet, 0)->image;
  else
    plain = *anim_art_get_frame (sprite->sheet, 0);
  return read_pixel (&plain, x - plain.x, y - plain.y, color);
}

guint32
anim_sprite_get_swap (const AnimSprite *sprite, guint32 from)
{
  for (guint i = 0; sprite->recolor != NULL && i < sprite->recolor->len; i++)
    if (SWAP (sprite, i).from == from)
      return SWAP (sprite, i).to;
  return from;
}

void
anim_sprite_set_swap (AnimSprite *sprite, guint32 from, guint32 to)
{
  g_autoptr (GArray) swaps = anim_items_new (&anim_recolor_type);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; sprite->recolor != NULL && i < sprite->recolor->len; i++)
    if (SWAP (sprite, i).from != from)
      g_array_append_val (swaps, SWAP (sprite, i));
  if (to != from)
    g_array_append_vals (swaps, &(AnimColorSwap){ from, to }, 1);
  anim_recolor_type.format (ANIM_SPRITE_FIELD (RECOLOR), &swaps, text);
  anim_record_set_field (&sprite->record, ANIM_SPRITE_FIELD (RECOLOR), NULL, text->str, NULL);
}

void
anim_sprite_swap_shades (AnimSprite *sprite, const GArray *colors, guint32 from, guint32 to)
{
  Look old = to_look (from), new = to_look (to);

  for (guint i = 0; old.light > 0 && i < colors->len; i++)
    {
      guint32 color = g_array_index (colors, guint32, i);
      Look look = to_look (color);
      double darker = look.light / old.light, turn = remainder (look.hue - old.hue, 2 * G_PI);
      gboolean grey = look.chroma < LEAST_CHROMA;

      if (grey != (old.chroma < LEAST_CHROMA) || (!grey && fabs (turn) > LIKE_HUE))
        continue;
      look = (Look){ new.light *darker, new.chroma *(grey ? darker : look.chroma / old.chroma),
                     new.hue + (grey ? 0 : turn) };
      anim_sprite_set_swap (sprite, color, from != to ? from_look (look) : color);
    }
  anim_sprite_set_swap (sprite, from, to);
}
