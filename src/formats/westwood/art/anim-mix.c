#include "formats/westwood/art/anim-mix.h"

#include <glib/gi18n.h>
#include <zlib.h>

#include "core/anim-error.h"
#include "formats/westwood/art/anim-mix-cipher.h"

#define FLAGS_SIZE 4
#define FLAG_ENCIPHERED 0x20000
#define COUNTS_SIZE 6
#define ENTRY_SIZE 12

typedef struct
{
  guint32 offset, size;
} Entry;

struct AnimMix
{
  AnimExtent *extent;
  guint64 body;
  Entry *entries;
  GHashTable *by_hash;
};

gboolean
anim_mix_is_name (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, ".mix") == 0;
}

guint32
anim_mix_hash (const char *name)
{
  g_autoptr (GString) text = g_string_ascii_up (g_string_new (name));
  gsize remainder = text->len % 4, last_group = text->len - remainder;

  if (remainder != 0)
    g_string_append_c (text, (char) remainder);
  while (text->len % 4 != 0)
    g_string_append_c (text, text->str[last_group]);
  return (guint32) crc32_z (0, (const guint8 *) text->str, text->len);
}

static gboolean
fail_short (GError **error)
{
  return anim_fail (error, ANIM_ERROR_INVALID,
                    _ ("The archive’s index is damaged, or the file is cut short"));
}

/* Exactly @size bytes of the index, which starts at @start, or a few more. */
static GBytes *
read_index (
    const AnimExtent *extent, guint64 start, gsize size, AnimMixCipher *cipher, GError **error)
{
  gsize block = cipher != NULL ? ANIM_MIX_BLOCK_SIZE : 1;
  g_autoptr (GBytes) bytes =
      anim_extent_read (extent, start, (size + block - 1) / block * block, error);
  g_autoptr (GBytes) plain = NULL;

  if (bytes == NULL)
    return NULL;

  plain = cipher != NULL ? anim_mix_cipher_decipher (cipher, bytes) : g_bytes_ref (bytes);
  if (g_bytes_get_size (plain) >= size)
    return g_steal_pointer (&plain);

  fail_short (error);
  return NULL;
}

/* The size of the body is not looked at, since archives are "protected" by falsifying it. */
static gboolean
read_entries (AnimMix *mix, guint64 start, AnimMixCipher *cipher, GError **error)
{
  g_autoptr (GBytes) counts = read_index (mix->extent, start, COUNTS_SIZE, cipher, error);
  g_autoptr (GBytes) index = NULL;
  AnimInput input;
  gsize count;

  if (counts == NULL)
    return FALSE;

  input = anim_extent_input (counts);
  count = anim_input_little (&input, 2);
  index = read_index (mix->extent, start, COUNTS_SIZE + count * ENTRY_SIZE, cipher, error);
  if (index == NULL)
    return FALSE;

  mix->body = start + g_bytes_get_size (index);
  mix->entries = g_new (Entry, count);
  input = anim_extent_input (index);
  anim_input_take (&input, COUNTS_SIZE);
  for (Entry *entry = mix->entries; count > 0; count--, entry++)
    {
      gpointer hash = GUINT_TO_POINTER (anim_input_little (&input, 4));

      entry->offset = anim_input_little (&input, 4);
      entry->size = anim_input_little (&input, 4);
      if (!g_hash_table_contains (mix->by_hash, hash))
        g_hash_table_insert (mix->by_hash, hash, entry);
    }
  return TRUE;
}

static gboolean
read_archive (AnimMix *mix, GError **error)
{
  const gsize longest = FLAGS_SIZE + ANIM_MIX_SEALED_KEY_SIZE;
  g_autoptr (GBytes) start = anim_extent_read (mix->extent, 0, longest, error);
  g_autoptr (AnimMixCipher) cipher = NULL;
  const guint8 *key;
  AnimInput input;
  guint32 flags;

  if (start == NULL)
    return FALSE;

  /* The oldest kind has no flags, and starts with its count. */
  input = anim_extent_input (start);
  flags = anim_input_little (&input, FLAGS_SIZE);
  if ((flags & 0xffff) != 0)
    return read_entries (mix, 0, NULL, error);
  if ((flags & FLAG_ENCIPHERED) == 0)
    return read_entries (mix, FLAGS_SIZE, NULL, error);

  key = anim_input_take (&input, ANIM_MIX_SEALED_KEY_SIZE);
  if (key == NULL)
    return fail_short (error);

  cipher = anim_mix_cipher_new (key, error);
  return cipher != NULL && read_entries (mix, longest, cipher, error);
}

AnimMix *
anim_mix_open (AnimExtent *extent, GError **error)
{
  g_autoptr (AnimMix) mix = g_new0 (AnimMix, 1);

  mix->extent = anim_extent_ref (extent);
  mix->by_hash = g_hash_table_new (NULL, NULL);
  if (read_archive (mix, error))
    return g_steal_pointer (&mix);

  anim_extent_explain (extent, error);
  return NULL;
}

void
anim_mix_free (AnimMix *mix)
{
  anim_extent_unref (mix->extent);
  g_hash_table_unref (mix->by_hash);
  g_free (mix->entries);
  g_free (mix);
}

AnimExtent *
anim_mix_find (const AnimMix *mix, const char *name, guint32 hash)
{
  const Entry *entry = g_hash_table_lookup (mix->by_hash, GUINT_TO_POINTER (hash));

  if (entry == NULL)
    return NULL;
  return anim_extent_new_member (mix->extent, name, mix->body + entry->offset, entry->size);
}

static AnimExtent *
follow (const AnimJob *job, const char *path, int depth, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GError) failure = NULL;
  g_autoptr (AnimExtent) archive = NULL;
  g_autoptr (AnimMix) mix = NULL;
  AnimExtent *extent = anim_extent_open (job, path, &failure);

  if (extent != NULL)
    return extent;
  if (!anim_mix_is_name (parent) || depth >= ANIM_MAX_NESTING)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  archive = follow (job, parent, depth + 1, error);
  mix = archive != NULL ? anim_mix_open (archive, error) : NULL;
  extent = mix != NULL ? anim_mix_find (mix, name, anim_mix_hash (name)) : NULL;
  if (mix != NULL && extent == NULL)
    {
      g_autofree char *shown = g_filename_display_name (name);

      anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("The archive has no “%s”"), shown);
    }
  return extent;
}

AnimExtent *
anim_mix_follow (const AnimJob *job, const char *path, GError **error)
{
  return follow (job, path, 0, error);
}
