#include "codecs/anim-encoding.h"

#include "codecs/anim-pixels.h"

GBytes *
anim_encoding_run (AnimEncoding *encoding, AnimEncodeFunc encode, GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (AnimImage) before = anim_image_new (encoding->width, encoding->height, error);
  g_autoptr (AnimImage) now = NULL;

  if (before == NULL || (now = anim_image_new (encoding->width, encoding->height, error)) == NULL)
    return NULL;

  encoding->out = out;
  encoding->before = before;
  encoding->now = now;
  return encode (encoding, error) ? g_byte_array_free_to_bytes (g_steal_pointer (&out)) : NULL;
}

gboolean
anim_encoding_draw (AnimEncoding *encoding, guint index, GError **error)
{
  AnimImage *spare = encoding->before;

  encoding->before = encoding->now;
  encoding->now = spare;
  return encoding->draw (encoding, index, encoding->now, error);
}

AnimRect
anim_encoding_find_patch (const AnimEncoding *encoding, guint index)
{
  AnimRect area = { 0, 0, encoding->width, encoding->height };

  if (index > 0)
    area = anim_pixels_find_changes (encoding->before, encoding->now);
  return area.width > 0 ? area : (AnimRect){ 0, 0, 1, 1 };
}
