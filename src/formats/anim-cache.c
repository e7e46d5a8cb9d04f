#include "formats/anim-cache.h"

#include "formats/anim-digest.h"
#include "io/anim-disk.h"
#include "io/anim-process.h"

#define MOST_BYTES (512 << 20)

/* The folder is trimmed about once for so many bytes that are kept. */
#define BYTES_A_TRIM (32 << 20)

/* What a file takes on the disk besides its content. */
#define OVERHEAD 4096

#define NAME_LENGTH (2 * sizeof (AnimDigest))

typedef struct
{
  const char *name;
  AnimStamp stamp;
} Entry;

static gpointer
identify_program (gpointer digest)
{
  g_autofree char *code = anim_describe_code ();

  if (code == NULL)
    return NULL;
  *(AnimDigest *) digest = anim_digest (code, strlen (code));
  return digest;
}

/* NULL if it can't be told from another version. */
static const AnimDigest *
get_program (void)
{
  static GOnce identified = G_ONCE_INIT;
  static AnimDigest digest;

  return g_once (&identified, identify_program, &digest);
}

gboolean
anim_cache_is_on (void)
{
  return g_getenv ("ANIMEDITOR_NO_CACHE") == NULL && get_program () != NULL;
}

static AnimDigest
pair (AnimDigest first, AnimDigest second)
{
  return anim_digest ((AnimDigest[]){ first, second }, 2 * sizeof (AnimDigest));
}

static AnimDigest
name_entry (const GString *key)
{
  return pair (*get_program (), anim_digest (key->str, key->len));
}

/* The folder itself if @name is NULL. */
static char *
locate (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "animeditor", name, NULL);
}

/* A file is its content, and then a seal that covers that and its name. */
GBytes *
anim_cache_find (const GString *key)
{
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  g_autoptr (GBytes) file = NULL;
  const guint8 *data;
  AnimDigest seal;
  gsize size;

  if (!anim_cache_is_on ())
    return NULL;

  name = anim_digest_to_text (name_entry (key));
  path = locate (name);
  if ((file = anim_disk_read (path, NULL)) == NULL || g_bytes_get_size (file) < sizeof seal)
    return NULL;

  data = g_bytes_get_data (file, &size);
  size -= sizeof seal;
  seal = pair (name_entry (key), anim_digest (data, size));
  if (memcmp (data + size, &seal, sizeof seal) != 0)
    return NULL;

  anim_disk_touch (path);
  return g_bytes_new_from_bytes (file, 0, size);
}

void
anim_cache_keep (const GString *key, gconstpointer data, gsize size)
{
  g_autofree char *folder = locate (NULL);
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  g_autoptr (GString) file = NULL;
  AnimDigest seal;
  guint32 lot;

  if (!anim_cache_is_on () || size > MOST_BYTES / 4 || !anim_disk_make_private_folder (folder))
    return;

  name = anim_digest_to_text (name_entry (key));
  path = locate (name);
  seal = pair (name_entry (key), anim_digest (data, size));
  file = g_string_sized_new (size + sizeof seal);
  g_string_append_len (file, data, (gssize) size);
  g_string_append_len (file, (const char *) &seal, sizeof seal);
  anim_disk_write_dispensable (path, file->str, file->len);

  /* The seal is as good as a random number, so no count has to be shared between processes. */
  memcpy (&lot, &seal, sizeof lot);
  if (lot % BYTES_A_TRIM < size + OVERHEAD)
    anim_cache_trim (MOST_BYTES);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 one = ((const Entry *) a)->stamp.changed_ns, other = ((const Entry *) b)->stamp.changed_ns;

  return (one < other) - (one > other);
}

void
anim_cache_trim (guint64 bytes)
{
  g_autofree char *folder = locate (NULL);
  g_auto (GStrv) names = anim_disk_list (folder, G_FILE_TYPE_REGULAR, NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  guint64 total = 0;

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *path = locate (*name);

      if (strlen (*name) == NAME_LENGTH)
        g_array_append_vals (entries, &(Entry){ *name, anim_disk_read_stamp (path) }, 1);
    }

  g_array_sort (entries, compare_newest_first);
  for (guint i = 0; i < entries->len; i++)
    {
      g_autofree char *path = locate (g_array_index (entries, Entry, i).name);

      total += g_array_index (entries, Entry, i).stamp.size + OVERHEAD;
      if (total > bytes)
        anim_disk_remove (path, NULL);
    }
}
