#include "formats/export/anim-batch.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-disk.h"
#include "formats/anim-path.h"

typedef struct
{
  AnimTarget *target;
  char *folder; /* where it really leads, folded, with a slash at the end */
  AnimExport *export;
  GError *error;
} Member;

struct AnimBatch
{
  AnimSnapshot *snapshot;
  char *path;
  GArray *members;
};

static void
clear_member (gpointer data)
{
  Member *member = data;

  anim_target_unref (member->target);
  g_free (member->folder);
  g_clear_pointer (&member->export, anim_export_free);
  g_clear_error (&member->error);
}

AnimBatch *
anim_batch_new (const AnimSnapshot *snapshot, const char *path)
{
  AnimBatch batch = { anim_snapshot_ref (snapshot), g_strdup (path),
                      g_array_new (FALSE, FALSE, sizeof (Member)) };

  g_array_set_clear_func (batch.members, clear_member);
  return g_memdup2 (&batch, sizeof batch);
}

void
anim_batch_free (AnimBatch *batch)
{
  g_array_unref (batch->members);
  g_free (batch->path);
  anim_snapshot_unref (batch->snapshot);
  g_free (batch);
}

/* Some disks ignore letter case, and a game is played on all of them. */
static char *
fold (const char *path)
{
  g_autofree char *valid = g_utf8_make_valid (path, -1);

  return g_utf8_casefold (valid, -1);
}

void
anim_batch_add (AnimBatch *batch, const AnimTarget *target)
{
  g_autofree char *real = anim_path_resolve (target->output);
  g_autofree char *folder = g_build_filename (real, "/", NULL);
  Member member = { (AnimTarget *) anim_record_ref (&target->record), fold (folder) };

  g_array_append_val (batch->members, member);
}

static gboolean
build (const AnimBatch *batch, Member *member, const AnimJob *job)
{
  if (member->export == NULL && member->error == NULL)
    member->export =
        anim_export_new (member->target, batch->snapshot, batch->path, job, &member->error);
  return member->export != NULL;
}

static char *
locate (const Member *member, const AnimBlob *file)
{
  g_autofree char *name = fold (file->name);

  return g_strconcat (member->folder, name, NULL);
}

/* A file of @member that @rival writes with other content, or NULL. */
static const AnimBlob *
find_clash (const Member *member, const Member *rival)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < rival->export->files->len; i++)
    g_hash_table_insert (taken, locate (rival, rival->export->files->pdata[i]),
                         rival->export->files->pdata[i]);

  for (guint i = 0; i < member->export->files->len; i++)
    {
      const AnimBlob *file = member->export->files->pdata[i];
      g_autofree char *path = locate (member, file);
      const AnimBlob *other = g_hash_table_lookup (taken, path);

      if (other != NULL && !g_bytes_equal (file->bytes, other->bytes))
        return file;
    }
  return NULL;
}

/* A rival that can't be exported has no files to lose. */
static gboolean
check_rival (
    const AnimBatch *batch, const Member *member, Member *rival, const AnimJob *job, GError **error)
{
  const AnimJob quiet = anim_job_quiet (job);
  gboolean overlap = g_str_has_prefix (member->folder, rival->folder) ||
                     g_str_has_prefix (rival->folder, member->folder);
  const AnimBlob *clash =
      overlap && build (batch, rival, &quiet) ? find_clash (member, rival) : NULL;

  if (clash == NULL)
    return anim_job_step (job, 0, 0, error);

  anim_fail (error, ANIM_ERROR_INVALID,
             _ ("The targets “%s” and “%s” would both write “%s”; give one of them another folder"),
             member->target->record.name, rival->target->record.name, clash->name);
  return anim_blame_file (error, batch->path);
}

const AnimExport *
anim_batch_prepare (AnimBatch *batch, const AnimTarget *target, const AnimJob *job, GError **error)
{
  Member *members = (Member *) batch->members->data, *member = members;

  while (member->target != target)
    member++;
  if (!build (batch, member, job))
    {
      g_propagate_error (error, g_error_copy (member->error));
      return NULL;
    }

  for (Member *rival = members; rival < members + batch->members->len; rival++)
    if (rival != member && !check_rival (batch, member, rival, job, error))
      return NULL;
  return member->export;
}

static AnimFileState
compare_file (const char *folder, const AnimBlob *file)
{
  g_autofree char *path = g_canonicalize_filename (file->name, folder);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) found = anim_disk.read (&anim_disk, path, &error);

  if (g_error_matches (error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND))
    return ANIM_FILE_MISSING;
  return found != NULL && g_bytes_equal (found, file->bytes) ? ANIM_FILE_CURRENT : ANIM_FILE_STALE;
}

GArray *
anim_export_compare (const AnimExport *export)
{
  g_autofree char *folder = anim_path_resolve (export->target->output);
  GArray *states = g_array_new (FALSE, FALSE, sizeof (AnimFileState));

  g_array_set_size (states, export->files->len);
  for (guint i = 0; i < states->len; i++)
    g_array_index (states, AnimFileState, i) = compare_file (folder, export->files->pdata[i]);
  return states;
}

guint
anim_file_states_count_changes (const GArray *states)
{
  guint count = 0;

  for (guint i = 0; i < states->len; i++)
    count += g_array_index (states, AnimFileState, i) != ANIM_FILE_CURRENT;
  return count;
}
