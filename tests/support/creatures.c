#include "support/creatures.h"

#include <math.h>

#define MAX_PARTS 12
#define N_MATERIALS 24
#define N_SHADES 5

/* An ellipse, in pixels. */
typedef struct
{
  double x, y, across, down;
  int material;
} Part;

typedef struct
{
  GRand *random;
  Part parts[MAX_PARTS];
  int n_parts;
} Creature;

/* Where a pixel lies on a part. */
typedef struct
{
  double depth; /* how many pixels inside its edge */
  double light; /* from 0 to 1 */
} Spot;

static Spot
find_spot (const Part *part, int x, int y)
{
  double u = (x + 0.5 - part->x) / part->across, v = (y + 0.5 - part->y) / part->down;
  double distance = hypot (u, v), height = sqrt (MAX (1 - distance * distance, 0));

  return (Spot){ (1 - distance) * MIN (part->across, part->down),
                 CLAMP (0.35 + 0.45 * height - 0.2 * (u + v), 0, 1) };
}

static double
get_channel (int material, int channel, double light)
{
  return (150 + 100 * sin (material * 2.4 + channel * (1.1 + material % 3))) * (0.2 + 0.8 * light);
}

static void
draw_pixel_art (Creature *creature, const Part *part, int x, int y, guint8 *pixel)
{
  Spot spot = find_spot (part, x, y);
  int shade = (int) (spot.light * (N_SHADES - 1) + 0.4 + 0.2 * ((x + y) & 1));

  if (spot.depth < 0)
    return;
  if (g_rand_int_range (creature->random, 0, 25) == 0)
    shade--;
  if (spot.depth < 1)
    shade = 0;

  for (int i = 0; i < 3; i++)
    pixel[i] = (guint8) get_channel (part->material, i, (double) MAX (shade, 0) / (N_SHADES - 1));
  pixel[3] = 255;
}

static void
draw_painted (Creature *creature, const Part *part, int x, int y, guint8 *pixel)
{
  Spot spot = find_spot (part, x, y);
  double cover = MIN (spot.depth + 0.5, 1), below = pixel[3] / 255.0 * (1 - cover);
  double grain;

  if (cover < 0.01)
    return;

  grain = g_rand_double_range (creature->random, -1, 1);
  for (int i = 0; i < 3; i++)
    pixel[i] = (guint8) (((get_channel (part->material, i, spot.light) + grain) * cover +
                          pixel[i] * below) /
                         (cover + below));
  pixel[3] = (guint8) round ((cover + below) * 255);
}

/* The first two make a cross from edge to edge, and the rest are smaller. */
static void
add_parts (Creature *creature, int width, int height)
{
  GRand *random = creature->random;
  int first_material = g_rand_int_range (random, 0, N_MATERIALS);

  creature->n_parts = MIN (3 + MIN (width, height) / 8, MAX_PARTS);
  for (int i = 0; i < creature->n_parts; i++)
    {
      Part *part = &creature->parts[i];
      double largest = i < 2 ? 0.45 : 0.3;

      part->across = width * (i == 0 ? 0.5 : g_rand_double_range (random, largest / 2, largest));
      part->down = height * (i == 1 ? 0.5 : g_rand_double_range (random, largest / 2, largest));
      part->x = part->across + g_rand_double (random) * (width - 2 * part->across);
      part->y = part->down + g_rand_double (random) * (height - 2 * part->down);
      part->material = (first_material + g_rand_int_range (random, 0, 4)) % N_MATERIALS;
    }
}

AnimImage *
creature_new (GRand *random, CreatureStyle style, int width, int height)
{
  AnimImage *image = anim_image_new (width, height, NULL);
  Creature creature = { random };

  add_parts (&creature, width, height);
  for (const Part *part = creature.parts; part < creature.parts + creature.n_parts; part++)
    for (int y = MAX ((int) (part->y - part->down), 0); y < MIN (part->y + part->down, height); y++)
      for (int x = MAX ((int) (part->x - part->across), 0); x < MIN (part->x + part->across, width);
           x++)
        (style == CREATURE_PIXEL_ART ? draw_pixel_art : draw_painted) (
            &creature, part, x, y, anim_image_pixel (image, x, y));
  return image;
}
