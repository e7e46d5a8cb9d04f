#include "formats/export/anim-batch.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "io/anim-path.h"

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

/* Names are compared in any letter case, since the game may be put on a disk that ignores it. */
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
locate (const Member *member, const char *name)
{
  g_autofree char *folded = fold (name);

  return g_strconcat (member->folder, folded, NULL);
}

/* Where another target continues the same numbered run, its files must not be removed as
 * leftovers of @member's. */
static void
lengthen (const Member *member, AnimNumbered *run, GHashTable *taken)
{
  for (;; run->count++)
    {
      g_autofree char *name = run->name (run->stem, run->count);
      g_autofree char *path = locate (member, name);

      if (!g_hash_table_contains (taken, path))
        return;
    }
}

/* Returns a file of @member that @rival writes with other content, or NULL. */
static const AnimBlob *
share_folder (const Member *member, const Member *rival)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < rival->export->files->len; i++)
    {
      AnimBlob *file = rival->export->files->pdata[i];

      g_hash_table_insert (taken, locate (rival, file->name), file);
    }
  for (guint i = 0; i < member->export->numbered->len; i++)
    lengthen (member, &g_array_index (member->export->numbered, AnimNumbered, i), taken);

  for (guint i = 0; i < member->export->files->len; i++)
    {
      const AnimBlob *file = member->export->files->pdata[i];
      g_autofree char *path = locate (member, file->name);
      const AnimBlob *other = g_hash_table_lookup (taken, path);

      if (other != NULL && !g_bytes_equal (file->bytes, other->bytes))
        return file;
    }
  return NULL;
}

/* Another target that can't be exported has no files that could be overwritten. */
static gboolean
check_rival (
    const AnimBatch *batch, const Member *member, Member *rival, const AnimJob *job, GError **error)
{
  const AnimJob quiet = anim_job_quiet (job);
  gboolean overlap = g_str_has_prefix (member->folder, rival->folder) ||
                     g_str_has_prefix (rival->folder, member->folder);
  const AnimBlob *clash =
      overlap && build (batch, rival, &quiet) ? share_folder (member, rival) : NULL;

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
