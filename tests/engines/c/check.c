/* Plays the scenes with the example of docs/targets/c.md, which is another translation unit, and
 * draws them in software. It is both C and C++. Usage: check <SAMPLES */

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "anim-player.h"

#define SIDE 48

void hero_start (AnimPlayer *hero);
void hero_update (AnimPlayer *hero, double seconds, bool stop);
void hero_draw (const AnimPlayer *hero, double x, double y);
void draw_image (const AnimRegion *region, double x, double y, bool flip_x, bool flip_y);

static png_image atlas;
static unsigned char atlas_pixels[1024 * 1024][4], screen[SIDE][SIDE][4];
static bool drawing_shadow;
static FILE *seen;
static char events[200];

void
draw_image (const AnimRegion *region, double x, double y, bool flip_x, bool flip_y)
{
  for (int row = 0; row < region->height; row++)
    for (int column = 0; column < region->width; column++)
      {
        int from_x = region->x + (flip_x ? region->width - 1 - column : column);
        int from_y = region->y + (flip_y ? region->height - 1 - row : row);
        const unsigned char *from = atlas_pixels[from_y * (int) atlas.width + from_x];
        unsigned char *to = screen[(int) y + row][(int) x + column];

        if (drawing_shadow)
          to[3] = (unsigned char) lround (from[3] * 0.45);
        else if (from[3] > 0)
          memcpy (to, from, 4);
      }
}

static void
on_event (AnimPlayer *player, const char *name, const char *text)
{
  size_t length = strlen (events);

  (void) player;
  snprintf (events + length, sizeof events - length, "%s%s%s%s", length > 0 ? ";" : "", name,
            *text ? "=" : "", text);
}

static void
save_sample (const AnimPlayer *hero, const char *id)
{
  png_image image = ANIM_ZERO;
  AnimPlayer shadow = *hero;
  char path[100];

  memset (screen, 0, sizeof screen);
  shadow.region = hero->shadow_region;
  drawing_shadow = true;
  if (shadow.region)
    hero_draw (&shadow, hero->pivot.x, hero->pivot.y);
  drawing_shadow = false;
  hero_draw (hero, hero->pivot.x, hero->pivot.y);

  image.version = PNG_IMAGE_VERSION;
  image.width = image.height = SIDE;
  image.format = PNG_FORMAT_RGBA;
  snprintf (path, sizeof path, "%s.png", id);
  png_image_write_to_file (&image, path, 0, screen, 0, NULL);

  fprintf (seen, "%s\t%s\t%d\t%s\n", id, hero->data->animations[hero->animation].name, hero->frame,
           events);
  events[0] = '\0';
}

/* In a game's float steps of a millisecond. */
static void
play_line (AnimPlayer *hero, char *line)
{
  static long now;
  const char *columns[6];

  for (int i = 0; i < 6; i++)
    columns[i] = strtok (i == 0 ? line : NULL, "\t");
  if (strcmp (strrchr (columns[0], '-'), "-0") == 0)
    {
      anim_player_play (hero, anim_player_find (hero->data, columns[2]));
      anim_player_set_parameter (hero, strtod (columns[4], NULL));
      now = 0;
    }

  while (now++ < strtol (columns[5], NULL, 10))
    hero_update (hero, 0.001F, now == strtol (columns[3], NULL, 10));
  now--;
  save_sample (hero, columns[0]);
}

static bool
load_atlas (const AnimData *data)
{
  char path[100];

  snprintf (path, sizeof path, "../hero/%s", data->pages[0].image);
  atlas.version = PNG_IMAGE_VERSION;
  if (!png_image_begin_read_from_file (&atlas, path) || atlas.width > 1024 || atlas.height > 1024)
    return false;
  atlas.format = PNG_FORMAT_RGBA;
  return png_image_finish_read (&atlas, NULL, atlas_pixels, 0, NULL) != 0;
}

int
main (void)
{
  AnimPlayer hero;
  char line[200];

  hero_start (&hero);
  hero_update (&hero, 0.6, true);
  hero_update (&hero, 1, false);

  seen = fopen ("seen.tsv", "w");
  if (!seen || !load_atlas (hero.data))
    return 1;
  hero.on_event = on_event;
  while (fgets (line, sizeof line, stdin))
    play_line (&hero, line);
  return fclose (seen);
}
