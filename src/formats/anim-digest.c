#include "formats/anim-digest.h"

#include <gcrypt.h>

static gpointer
start_library (gpointer unused)
{
  return (gpointer) gcry_check_version (NULL);
}

AnimDigest
anim_digest (gconstpointer data, gsize size)
{
  static GOnce started = G_ONCE_INIT;
  AnimDigest digest;

  g_once (&started, start_library, NULL);
  gcry_md_hash_buffer (GCRY_MD_SHA256, digest.bytes, size > 0 ? data : "", size);
  return digest;
}

char *
anim_digest_to_text (AnimDigest digest)
{
  char *text = g_malloc0 (2 * sizeof digest + 1);

  for (gsize i = 0; i < 2 * sizeof digest; i++)
    text[i] = "0123456789abcdef"[digest.bytes[i / 2] >> (i % 2 == 0 ? 4 : 0) & 15];
  return text;
}

char *
anim_digest_format (GBytes *bytes)
{
  return anim_digest_to_text (
      anim_digest (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
}
