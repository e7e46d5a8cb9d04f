#include "model/files/anim-recovery.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"
#include "model/files/anim-disk-changes.h"
#include "model/files/anim-previews.h"

#define FILE_SUFFIX ".recovery"
#define LOCK_SUFFIX ".lock"

/* A GVariant: the mark, the title, the time, the files, the known files and the previews. */
#define MARK "AnimEditor recovery 1"
#define LAYOUT "(ssxa(ayay)a(ayay)aay)"

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "animeditor", "recovery", NULL);
}

static AnimRecovery *
new_named (const char *name)
{
  g_autofree char *folder = get_folder ();
  AnimRecovery *recovery = g_new0 (AnimRecovery, 1);

  recovery->file = g_strconcat (folder, "/", name, FILE_SUFFIX, NULL);
  recovery->lock_file = g_strconcat (folder, "/", name, LOCK_SUFFIX, NULL);
  return recovery;
}

AnimRecovery *
anim_recovery_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return new_named (name);
}

static gboolean
take_lock (AnimRecovery *recovery, gboolean wait)
{
  if (recovery->lock == NULL)
    recovery->lock = anim_lock_take_file (recovery->lock_file, wait);
  return recovery->lock != NULL;
}

void
anim_recovery_free (AnimRecovery *recovery)
{
  anim_lock_release (recovery->lock);
  g_clear_pointer (&recovery->files, g_ptr_array_unref);
  g_clear_pointer (&recovery->known, g_ptr_array_unref);
  g_strfreev (recovery->previews);
  g_free (recovery->real_path);
  g_free (recovery->title);
  g_free (recovery->file);
  g_free (recovery->lock_file);
  g_free (recovery);
}

void
anim_recovery_discard (AnimRecovery *recovery)
{
  anim_disk_remove (recovery->file, NULL);
  anim_recovery_free (recovery);
}

static GVariant *
pack_files (const GPtrArray *files)
{
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE ("a(ayay)"));
  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const AnimBlob *file = files->pdata[i];

      g_variant_builder_add (&list, "(^ay@ay)", file->name,
                             g_variant_new_from_bytes (G_VARIANT_TYPE ("ay"), file->bytes, TRUE));
    }
  return g_variant_builder_end (&list);
}

static GPtrArray *
unpack_files (GVariant *record, gsize index)
{
  g_autoptr (GVariant) list = g_variant_get_child_value (record, index);
  GPtrArray *files = anim_blobs_new ();
  GVariant *content;
  GVariantIter iter;
  char *path;

  g_variant_iter_init (&iter, list);
  while (g_variant_iter_next (&iter, "(^ay@ay)", &path, &content))
    {
      anim_blobs_add (files, path, g_variant_get_data_as_bytes (content));
      g_variant_unref (content);
    }
  return files;
}

/* Work with no file, or that its INI could not hold, is kept as a project beside the recovery. */
static GPtrArray *
format_work (const AnimRecovery *recovery,
             const AnimSnapshot *snapshot,
             const GPtrArray **known,
             GError **error)
{
  g_autofree char *placeholder = g_strconcat (recovery->file, ANIM_PROJECT_SUFFIX, NULL);
  GPtrArray *files = NULL;

  if ((*known)->len > 0)
    files = anim_save_format (snapshot, ((const AnimBlob *) (*known)->pdata[0])->name, NULL);
  if (files != NULL)
    return files;

  *known = NULL;
  return anim_save_format (snapshot, placeholder, error);
}

gboolean
anim_recovery_write (AnimRecovery *recovery,
                     const AnimSnapshot *snapshot,
                     const char *title,
                     const GPtrArray *known,
                     GError **error)
{
  g_autofree char *folder = get_folder ();
  g_auto (GStrv) previews = anim_previews_list (snapshot);
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (GVariant) record = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!anim_disk_make_private_folder (folder) || !take_lock (recovery, TRUE))
    {
      int number = errno;

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), _ ("Can’t be written: %s"),
                   g_strerror (number));
      return anim_blame_file (error, folder);
    }

  files = format_work (recovery, snapshot, &known, error);
  if (files == NULL)
    return FALSE;

  record = g_variant_ref_sink (g_variant_new ("(ssx@a(ayay)@a(ayay)^aay)", MARK, title,
                                              g_get_real_time () / G_USEC_PER_SEC,
                                              pack_files (files), pack_files (known), previews));
  bytes = g_variant_get_data_as_bytes (record);
  return anim_write_file (recovery->file, bytes, NULL, error);
}

/* One that is damaged, or that a later version wrote, is left alone. */
static gboolean
read_recovery (AnimRecovery *recovery)
{
  g_autoptr (GBytes) bytes = anim_disk_read (recovery->file, NULL);
  g_autoptr (GVariant) record = NULL;
  const char *mark;

  if (bytes == NULL)
    return FALSE;

  record = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (LAYOUT), bytes, FALSE));
  g_variant_get (record, "(&ssx**^aay)", &mark, &recovery->title, &recovery->time, NULL, NULL,
                 &recovery->previews);
  recovery->files = unpack_files (record, 3);
  recovery->known = unpack_files (record, 4);
  if (recovery->known->len > 0)
    recovery->real_path = anim_path_resolve (anim_recovery_get_path (recovery));
  return g_str_equal (mark, MARK) && g_variant_is_normal_form (record) && recovery->files->len > 0;
}

const char *
anim_recovery_get_path (const AnimRecovery *recovery)
{
  return recovery->known->len > 0 ? ((const AnimBlob *) recovery->known->pdata[0])->name : NULL;
}

static gboolean
is_saved (const AnimRecovery *recovery)
{
  const char *missing;
  g_autoptr (GPtrArray) changes = anim_disk_read_changes (recovery->files, &missing, NULL);

  return changes != NULL && changes->len == 0 && missing == NULL;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(AnimRecovery *const *) a)->time, second = (*(AnimRecovery *const *) b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
anim_recovery_claim (const char *path)
{
  /* Or one search would pass over what another holds only to look at it. */
  static GMutex one_at_a_time;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&one_at_a_time);
  GPtrArray *claimed = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_recovery_free);
  g_autofree char *folder = get_folder ();
  g_auto (GStrv) listing = anim_disk_list (folder, G_FILE_TYPE_REGULAR, NULL);
  g_autofree char *real_path = path != NULL ? anim_path_resolve (path) : NULL;

  for (char **entry = listing; entry != NULL && *entry != NULL; entry++)
    {
      g_autofree char *name = anim_path_get_stem (*entry);
      g_autoptr (AnimRecovery) recovery = new_named (name);

      /* Taking a lock that has no recovery clears it away. */
      if (!(g_str_has_suffix (*entry, FILE_SUFFIX) || g_str_has_suffix (*entry, LOCK_SUFFIX)) ||
          !take_lock (recovery, FALSE) || !read_recovery (recovery) ||
          (path != NULL && g_strcmp0 (recovery->real_path, real_path) != 0))
        continue;

      if (is_saved (recovery))
        anim_recovery_discard (g_steal_pointer (&recovery));
      else
        g_ptr_array_add (claimed, g_steal_pointer (&recovery));
    }
  g_ptr_array_sort (claimed, compare_newest_first);
  return claimed;
}
