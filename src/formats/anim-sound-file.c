#include "formats/anim-sound-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"

/* An Ogg page's header ends with the count of its segments, whose sizes come before the packet. */
#define OGG_HEADER 27
#define RIFF_HEADER 12
#define CHUNK_HEADER 8

/* Whether its samples are plain integers or floats. Godot and LÖVE refuse compressed ones. */
static gboolean
is_plain_wav (const guint8 *data, gsize size)
{
  for (guint64 at = RIFF_HEADER; at + CHUNK_HEADER + 2 < size;)
    {
      const guint8 *chunk = data + at;
      guint64 length = chunk[4] + 256u * (chunk[5] + 256u * (chunk[6] + 256u * chunk[7]));
      int encoding = chunk[8] | chunk[9] << 8;

      if (memcmp (chunk, "fmt ", 4) == 0)
        return encoding == 1 || encoding == 3 || encoding == 0xFFFE;
      at += CHUNK_HEADER + length + length % 2;
    }
  return FALSE;
}

static const char *
recognize (const guint8 *data, gsize size)
{
  static const char vorbis[] = "\x01vorbis";
  gsize packet = size > OGG_HEADER ? OGG_HEADER + (gsize) data[OGG_HEADER - 1] : size;

  if (size > RIFF_HEADER && memcmp (data, "RIFF", 4) == 0 && memcmp (data + 8, "WAVE", 4) == 0)
    return is_plain_wav (data, size) ? "wav" : NULL;
  if (size > packet + strlen (vorbis) && memcmp (data, "OggS", 4) == 0 &&
      memcmp (data + packet, vorbis, strlen (vorbis)) == 0)
    return "ogg";
  return NULL;
}

GBytes *
anim_sound_file_read (const char *path, const char **suffix, const AnimJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = anim_job_read (job, path, error);
  const char *found =
      bytes != NULL ? recognize (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;

  if (bytes != NULL && found == NULL)
    anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("It is neither Ogg Vorbis nor uncompressed WAV"));
  if (found == NULL)
    anim_blame_file (error, path);
  if (suffix != NULL)
    *suffix = found;
  return found != NULL ? g_steal_pointer (&bytes) : NULL;
}

char *
anim_sound_find_fault (const AnimSound *sound, const AnimJob *job)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = anim_sound_file_read (sound->file, NULL, job, &error);

  return bytes == NULL ? g_strdup (error->message) : NULL;
}
