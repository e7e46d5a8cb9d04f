#include "document/reload/anim-fingerprints.h"

#include <string.h>

#include "core/anim-error.h"
#include "document/anim-slicing.h"

#define DIGITS 8

/* These hashes are in users' files, so the arithmetic must never change. */
static inline guint64
mix (guint64 state, guint64 value)
{
  state = (state ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return state ^ state >> 32;
}

static guint32
finish (guint64 state)
{
  guint32 hash = (guint32) mix (state, 0);

  return MAX (hash, 1);
}

guint32
anim_fingerprint_text (const char *text)
{
  guint64 state = 1;

  for (const char *c = text; *c != '\0'; c++)
    state = mix (state, (guint8) *c);
  return *text != '\0' ? finish (state) : 0;
}

/* Each visible pixel counts, with its place on the canvas. So trimming a frame, growing its
 * canvas, or changing the colour under clear pixels makes no difference. */
static guint32
hash_frame (const AnimFrame *frame)
{
  guint64 sum = 0;

  for (int y = 0; y < frame->area.height; y++)
    {
      const guint8 *row = anim_image_pixel (frame->image, frame->area.x, frame->area.y + y);
      guint64 place = ((guint64) (frame->y + y) << 16) + frame->x;

      for (gsize x = 0; x < (gsize) frame->area.width; x++)
        if (row[x * 4 + 3] != 0)
          {
            guint32 pixel;

            memcpy (&pixel, row + x * 4, sizeof pixel);
            sum += mix (mix (GUINT32_FROM_LE (pixel), (place + x) << 32), 0);
          }
    }
  return sum != 0 ? finish (sum) : ANIM_EMPTY_FINGERPRINT;
}

static AnimFingerprints *
allocate (int count)
{
  AnimFingerprints *fingerprints = g_malloc0 (sizeof *fingerprints + count * sizeof (guint32));

  fingerprints->count = count;
  return fingerprints;
}

static AnimFingerprints *
measure (const AnimSprite *sprite)
{
  AnimFingerprints *fingerprints = allocate (anim_art_get_n_frames (sprite->art));
  g_autofree char *slicing = anim_sprite_describe_slicing (sprite);
  g_autofree char *palette = sprite->palette != NULL ? g_path_get_basename (sprite->palette) : NULL;
  g_autofree char *reading =
      g_strconcat (slicing, palette != NULL ? palette : sprite->layers, NULL);

  fingerprints->reading = anim_fingerprint_text (reading);
  fingerprints->columns = anim_sprite_get_columns (sprite);
  for (int i = 0; i < fingerprints->count; i++)
    fingerprints->hashes[i] = hash_frame (anim_art_get_frame (sprite->art, i));
  return fingerprints;
}

/* Reads a number that ends at @separator, and steps past both. */
static gboolean
take_number (const char **text, guint base, char separator, guint32 *value)
{
  char *end;
  guint64 number = g_ascii_strtoull (*text, &end, base);

  if (end == *text || *end != separator || number > G_MAXUINT32)
    return FALSE;

  *value = (guint32) number;
  *text = end + 1;
  return TRUE;
}

static AnimFingerprints *
parse (const char *text, int count)
{
  g_autofree AnimFingerprints *fingerprints = allocate (count);
  guint32 columns = 0;

  if (take_number (&text, 16, '/', &fingerprints->reading) &&
      (!take_number (&text, 10, ':', &columns) || columns > ANIM_MAX_IMAGE_SIDE))
    return NULL;

  fingerprints->columns = (int) columns;
  for (int i = 0; i < count; i++)
    if (!take_number (&text, 16, ';', &fingerprints->hashes[i]))
      return NULL;
  return g_steal_pointer (&fingerprints);
}

AnimFingerprints *
anim_fingerprints_get (const AnimSprite *sprite)
{
  int count = anim_sprite_get_n_frames (sprite);

  if (sprite->art != NULL)
    return measure (sprite);
  return count > 0 && count <= ANIM_MAX_FRAMES ? parse (sprite->hashes, count) : NULL;
}

char *
anim_fingerprints_format (const AnimFingerprints *fingerprints)
{
  GString *text = g_string_new (NULL);

  if (fingerprints->reading != 0)
    g_string_printf (text, "%0*x/%d:", DIGITS, fingerprints->reading, fingerprints->columns);
  for (int i = 0; i < fingerprints->count; i++)
    g_string_append_printf (text, "%0*x;", DIGITS, fingerprints->hashes[i]);
  return g_string_free (text, FALSE);
}
