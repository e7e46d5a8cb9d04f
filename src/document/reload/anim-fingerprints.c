#include "document/reload/anim-fingerprints.h"

#include <string.h>

#include "core/anim-error.h"
#include "document/anim-slicing.h"

#define VERSION_1_DIGITS 8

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

/* Only visible pixels count. So trimming a frame, growing its canvas, or changing the colour under
 * clear pixels makes no difference. The lesser two hashes measure from the first such pixel. */
static AnimFingerprint
hash_frame (const AnimFrame *frame)
{
  guint64 same = 0, shifted = 0, shape = 0, first = G_MAXUINT64;

  for (int y = 0; y < frame->area.height; y++)
    {
      const guint8 *row = anim_image_pixel (frame->image, frame->area.x, frame->area.y + y);
      guint64 place = ((guint64) (frame->y + y) << 16) + frame->x;

      for (gsize x = 0; x < (gsize) frame->area.width; x++)
        if (row[x * 4 + 3] != 0)
          {
            guint32 pixel;
            guint64 weight;

            memcpy (&pixel, row + x * 4, sizeof pixel);
            pixel = GUINT32_FROM_LE (pixel);
            first = MIN (first, place + x);
            weight = mix (mix (place + x - first, 1), 0);
            same += mix (mix (pixel, (place + x) << 32), 0);
            shifted += weight * pixel;
            shape += weight;
          }
    }
  if (same == 0)
    return ANIM_EMPTY_FINGERPRINT;
  return (guint64) finish (same) << 32 | (finish (shifted) & 0xffff0000) |
         (finish (shape) % 0xfffe + 1);
}

guint32
anim_fingerprint_get_key (AnimFingerprint fingerprint, AnimLikeness likeness)
{
  if (fingerprint == ANIM_UNKNOWN_FINGERPRINT)
    return 0;
  if (likeness == ANIM_LIKENESS_SAME)
    return fingerprint >> 32;
  return likeness == ANIM_LIKENESS_SHIFTED ? (guint32) fingerprint : (guint16) fingerprint;
}

gboolean
anim_fingerprint_equal (AnimFingerprint a, AnimFingerprint b)
{
  return a >> 32 == b >> 32 && a != ANIM_UNKNOWN_FINGERPRINT;
}

void
anim_fingerprint_append (GString *out, AnimFingerprint fingerprint)
{
  g_string_append_printf (out, "%0*" G_GINT64_MODIFIER "x",
                          fingerprint != ANIM_EMPTY_FINGERPRINT ? 16 : 1, fingerprint);
}

gboolean
anim_fingerprint_scan (const char **text, AnimFingerprint *fingerprint)
{
  gsize digits = strspn (*text, "0123456789abcdefABCDEF");

  if (digits == 0 || digits > 16)
    return FALSE;

  *fingerprint = g_ascii_strtoull (*text, NULL, 16) << (digits <= VERSION_1_DIGITS ? 32 : 0);
  *text += digits;
  return TRUE;
}

AnimFingerprints *
anim_fingerprints_new (int count)
{
  AnimFingerprints *prints = g_malloc0 (sizeof *prints + count * sizeof (AnimFingerprint));

  prints->count = count;
  for (int i = 0; i < count; i++)
    prints->hashes[i] = ANIM_UNKNOWN_FINGERPRINT;
  return prints;
}

static gpointer
hash_art (const AnimArt *art)
{
  AnimFingerprint *hashes = g_new (AnimFingerprint, anim_art_get_n_frames (art) + 1);

  for (int i = 0; i < anim_art_get_n_frames (art); i++)
    hashes[i] = hash_frame (anim_art_get_frame (art, i));
  return hashes;
}

static AnimFingerprints *
measure (const AnimSprite *sprite)
{
  AnimFingerprints *prints = anim_fingerprints_new (anim_art_get_n_frames (sprite->art));
  g_autofree char *cutting = anim_sprite_describe_cutting (sprite);
  g_autofree char *slicing = anim_sprite_describe_slicing (sprite);
  g_autofree char *palette = sprite->palette != NULL ? g_path_get_basename (sprite->palette) : NULL;
  g_autofree char *reading =
      g_strconcat (slicing, palette != NULL ? palette : sprite->layers, NULL);

  prints->reading = anim_fingerprint_text (reading);
  prints->cutting = anim_fingerprint_text (cutting);
  prints->columns = anim_sprite_get_columns (sprite);
  memcpy (prints->hashes,
          anim_art_get_hashes (sprite->plain != NULL ? sprite->plain : sprite->art, hash_art),
          prints->count * sizeof (AnimFingerprint));
  return prints;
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
  g_autofree AnimFingerprints *prints = anim_fingerprints_new (count);
  gboolean has_cutting = take_number (&text, 16, '.', &prints->cutting);
  guint32 columns = 0;

  if (take_number (&text, 16, '/', &prints->reading) &&
      (!take_number (&text, 10, ':', &columns) || columns > ANIM_MAX_IMAGE_SIDE))
    return NULL;

  prints->cutting = has_cutting ? prints->cutting : prints->reading;
  prints->columns = (int) columns;
  for (int i = 0; i < count; i++)
    if (!anim_fingerprint_scan (&text, &prints->hashes[i]) || *text++ != ';')
      return NULL;
  return g_steal_pointer (&prints);
}

AnimFingerprints *
anim_fingerprints_parse (const char *text)
{
  int count = 0;

  for (const char *c = text; c != NULL && *c != '\0'; c++)
    count += *c == ';';
  return count > 0 && count <= ANIM_MAX_FRAMES ? parse (text, count) : NULL;
}

AnimFingerprints *
anim_fingerprints_get (const AnimSprite *sprite)
{
  return sprite->art != NULL ? measure (sprite) : anim_fingerprints_parse (sprite->hashes);
}

AnimFingerprint
anim_fingerprints_at (const AnimFingerprints *fingerprints, int frame)
{
  return fingerprints != NULL && frame >= 0 && frame < fingerprints->count
             ? fingerprints->hashes[frame]
             : ANIM_UNKNOWN_FINGERPRINT;
}

char *
anim_fingerprints_format (const AnimFingerprints *fingerprints)
{
  GString *text = g_string_new (NULL);

  if (fingerprints->cutting != fingerprints->reading)
    g_string_append_printf (text, "%08x.", fingerprints->cutting);
  if (fingerprints->reading != 0)
    g_string_append_printf (text, "%08x/%d:", fingerprints->reading, fingerprints->columns);
  for (int i = 0; i < fingerprints->count; i++)
    {
      anim_fingerprint_append (text, fingerprints->hashes[i]);
      g_string_append_c (text, ';');
    }
  return g_string_free (text, FALSE);
}
