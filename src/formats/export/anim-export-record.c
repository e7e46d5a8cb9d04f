#include "formats/export/anim-export-record.h"

#include "core/anim-text.h"
#include "formats/anim-digest.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"

#define HEADER                                                                             \
  "# AnimEditor exported these files: name, SHA-256, project. Keep this file with them.\n" \
  "# If it has a merge conflict, keep both sides.\n"
#define HASH_LENGTH 64
#define ANY_PROJECT "*"
#define FAR_AWAY ".../"

typedef struct
{
  const char *hash, *project;
  gboolean ours;
} Claim;

struct AnimExportRecord
{
  char *project;
  GStringChunk *strings; /* of the claims */
  GHashTable *claims;    /* from a name to a GArray of Claim */
  GHashTable *added;     /* from a name to its new Claim */
};

static Claim
add_claim (AnimExportRecord *record,
           const char *name,
           const char *hash,
           const char *project,
           gboolean ours)
{
  GArray *claims = g_hash_table_lookup (record->claims, name);
  Claim claim = { g_string_chunk_insert (record->strings, hash),
                  g_string_chunk_insert_const (record->strings, project), ours };

  if (claims == NULL)
    {
      claims = g_array_new (FALSE, FALSE, sizeof (Claim));
      g_hash_table_insert (record->claims, g_strdup (name), claims);
    }
  g_array_append_val (claims, claim);
  return claim;
}

/* A relative path that climbs to the root would reveal where the project is on this machine. */
static char *
name_project (const char *folder, const char *project)
{
  g_autofree char *real = anim_path_resolve (project);
  g_autofree char *way = anim_path_make_relative (real, folder);
  g_autofree char *way_to_root = anim_path_make_relative ("/", folder);
  g_autofree char *name = g_path_get_basename (real);

  return anim_path_count_ups (way) < anim_path_count_ups (way_to_root)
             ? g_steal_pointer (&way)
             : g_strconcat (FAR_AWAY, name, NULL);
}

/* A project that is no longer there has been moved or renamed, and art that was exported before it
 * had a project has got one since. */
static gboolean
is_us (const AnimExportRecord *record,
       const char *project,
       const char *folder,
       AnimSources *sources)
{
  g_autofree char *path = NULL;

  if (g_str_equal (project, record->project) || g_str_equal (project, ANY_PROJECT))
    return TRUE;
  if (g_str_has_prefix (project, FAR_AWAY))
    return FALSE;

  path = g_build_filename (folder, project, NULL);
  return !anim_disk_exists (path) || anim_sources_contain (sources, path);
}

static void
read_line (AnimExportRecord *record, const char *line, const char *folder, AnimSources *sources)
{
  g_auto (GStrv) parts = g_strsplit (line, "\t", 4);
  g_autofree char *name = NULL;
  g_autofree char *project = NULL;

  if (g_strv_length (parts) != 3 || strlen (parts[1]) != HASH_LENGTH ||
      strspn (parts[1], "0123456789abcdef") != HASH_LENGTH)
    return;

  name = anim_unescape (parts[0]);
  project = anim_unescape (parts[2]);
  add_claim (record, name, parts[1], project, is_us (record, project, folder, sources));
}

AnimExportRecord *
anim_export_record_read (const char *folder, const char *project, AnimSources *sources)
{
  g_autofree char *path = g_build_filename (folder, ANIM_EXPORT_RECORD_NAME, NULL);
  g_autoptr (GBytes) bytes = anim_disk_read (path, NULL);
  g_autofree char *text =
      bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
  g_auto (GStrv) lines = g_strsplit_set (text != NULL ? text : "", "\r\n", -1);
  AnimExportRecord record = {
    name_project (folder, project),
    g_string_chunk_new (1024),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
  };

  for (char **line = lines; *line != NULL; line++)
    read_line (&record, *line, folder, sources);
  return g_memdup2 (&record, sizeof record);
}

void
anim_export_record_free (AnimExportRecord *record)
{
  g_hash_table_unref (record->added);
  g_hash_table_unref (record->claims);
  g_string_chunk_free (record->strings);
  g_free (record->project);
  g_free (record);
}

static char *
format_line (const char *name, const Claim *claim)
{
  GString *line = g_string_new (NULL);

  anim_append_escaped (line, name, "");
  g_string_append_printf (line, "\t%s\t", claim->hash);
  anim_append_escaped (line, claim->project, "");
  return g_string_free (line, FALSE);
}

/* Git merges changes to two lines only if there is another between them. */
GBytes *
anim_export_record_format (const AnimExportRecord *record)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (HEADER);
  GHashTableIter iter;
  gpointer name, claims;

  for (g_hash_table_iter_init (&iter, record->claims);
       g_hash_table_iter_next (&iter, &name, &claims);)
    for (guint i = 0; i < ((GArray *) claims)->len; i++)
      g_ptr_array_add (lines, format_line (name, &g_array_index ((GArray *) claims, Claim, i)));

  g_ptr_array_sort (lines, anim_compare_strings);
  for (guint i = 0; i < lines->len; i++)
    if (i == 0 || !g_str_equal (lines->pdata[i], lines->pdata[i - 1]))
      g_string_append_printf (text, "\n%s\n", (const char *) lines->pdata[i]);
  return g_string_free_to_bytes (text);
}

gboolean
anim_export_record_mentions (const AnimExportRecord *record, const char *name)
{
  return g_hash_table_contains (record->claims, name);
}

AnimWriters
anim_export_record_find_writers (const AnimExportRecord *record, const char *name, GBytes *content)
{
  const GArray *claims = g_hash_table_lookup (record->claims, name);
  g_autofree char *hash = claims != NULL && content != NULL ? anim_digest_format (content) : NULL;
  AnimWriters writers = 0;

  for (guint i = 0; hash != NULL && i < claims->len; i++)
    if (g_str_equal (g_array_index (claims, Claim, i).hash, hash))
      writers |=
          g_array_index (claims, Claim, i).ours ? ANIM_WRITTEN_BY_US : ANIM_WRITTEN_BY_OTHERS;
  return writers;
}

void
anim_export_record_add (AnimExportRecord *record,
                        const char *name,
                        GBytes *content,
                        gboolean shared)
{
  g_autofree char *hash = anim_digest_format (content);
  Claim claim = add_claim (record, name, hash, shared ? ANY_PROJECT : record->project, TRUE);

  g_hash_table_insert (record->added, g_strdup (name), g_memdup2 (&claim, sizeof claim));
}

/* Only other projects' claims to @hash stay; with NULL, all of theirs do. */
static void
drop_claims (AnimExportRecord *record, const char *name, const char *hash)
{
  GArray *claims = g_hash_table_lookup (record->claims, name);

  for (guint i = claims != NULL ? claims->len : 0; i-- > 0;)
    if (g_array_index (claims, Claim, i).ours ||
        (hash != NULL && !g_str_equal (g_array_index (claims, Claim, i).hash, hash)))
      g_array_remove_index_fast (claims, i);
}

void
anim_export_record_release (AnimExportRecord *record, const char *name)
{
  drop_claims (record, name, NULL);
}

void
anim_export_record_settle (AnimExportRecord *record)
{
  GHashTableIter iter;
  gpointer name, claim;

  for (g_hash_table_iter_init (&iter, record->added);
       g_hash_table_iter_next (&iter, &name, &claim);)
    {
      drop_claims (record, name, ((const Claim *) claim)->hash);
      g_array_append_vals (g_hash_table_lookup (record->claims, name), claim, 1);
    }
}
