/* GIO's g_file_replace() won't do here. It writes in place when a file has other links or when it
 * can't make a temporary one, and it can't hold back the renames of several files. */

#include "io/anim-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "core/anim-error.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"

#define TEMPORARY_PREFIX ".animeditor-tmp-"
#define TEMPORARY_TEMPLATE TEMPORARY_PREFIX "XXXXXX"

/* Locking a folder takes a file descriptor, so an export with more folders leaves the rest
 * unlocked. */
#define MAX_LOCKED_FOLDERS 128

/* New content that is on the disk beside its file, and needs only renaming. */
typedef struct
{
  char *target;
  char *temporary; /* NULL once renamed */
} Staged;

/* Files that are replaced together. Freeing it takes back all that was not committed. */
typedef struct
{
  GArray *staged;
  GHashTable *locks; /* from each folder with temporary files to the descriptor that locks it */
  GPtrArray *new_folders;
  gboolean durable; /* it must outlast a power cut, even where it replaces nothing */
} Batch;

static void
free_blob (gpointer data)
{
  AnimBlob *blob = data;

  g_free (blob->name);
  g_bytes_unref (blob->bytes);
  g_free (blob);
}

GPtrArray *
anim_blobs_new (void)
{
  return g_ptr_array_new_with_free_func (free_blob);
}

void
anim_blobs_add (GPtrArray *blobs, char *name, GBytes *bytes)
{
  g_ptr_array_add (blobs, g_memdup2 (&(AnimBlob){ name, bytes }, sizeof (AnimBlob)));
}

static void
close_folder (gpointer fd)
{
  close (GPOINTER_TO_INT (fd));
}

static Batch
batch_start (gboolean durable)
{
  return (Batch){ g_array_new (FALSE, FALSE, sizeof (Staged)),
                  g_hash_table_new_full (g_str_hash, g_str_equal, g_free, close_folder),
                  g_ptr_array_new_with_free_func (g_free), durable };
}

static void
batch_clear (Batch *batch)
{
  for (guint i = 0; i < batch->staged->len; i++)
    {
      Staged *staged = &g_array_index (batch->staged, Staged, i);

      if (staged->temporary != NULL)
        g_unlink (staged->temporary);
      g_free (staged->temporary);
      g_free (staged->target);
    }
  anim_unmake_folders (batch->new_folders);
  g_hash_table_unref (batch->locks);
  g_array_unref (batch->staged);
  g_ptr_array_unref (batch->new_folders);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Batch, batch_clear)

static gboolean
fail_with_errno (GError **error, int number)
{
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), _ ("Can’t be written: %s"),
               g_strerror (number));
  return FALSE;
}

gboolean
anim_make_folders (const char *folder, GPtrArray *made, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (folder);

  if (g_file_test (folder, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!anim_make_folders (parent, made, error))
    return FALSE;
  if (g_mkdir (folder, 0777) != 0)
    return errno == EEXIST || fail_with_errno (error, errno);

  g_ptr_array_add (made, g_strdup (folder));
  return TRUE;
}

void
anim_unmake_folders (const GPtrArray *made)
{
  for (guint i = made->len; i-- > 0;)
    g_rmdir (made->pdata[i]);
}

static gboolean
has_content (const char *path, const struct stat *status, GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  g_autoptr (GBytes) old =
      (gsize) status->st_size == size ? anim_disk_read_part (path, 0, size, NULL) : NULL;

  return old != NULL && g_bytes_equal (old, bytes);
}

static gboolean
write_all (int fd, GBytes *bytes)
{
  gsize size, done = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  while (done < size)
    {
      gssize count = write (fd, data + done, size - done);

      if (count < 0 && errno != EINTR)
        return FALSE;
      done += MAX (count, 0);
    }
  return TRUE;
}

/* The new file may have inherited a list from its folder, which the old one did not have. */
static void
copy_access_list (int fd, const char *target)
{
  static const char name[] = "system.posix_acl_access";
  char list[4096];
  gssize size = getxattr (target, name, list, sizeof list);

  if (size > 0)
    fsetxattr (fd, name, list, size, 0);
  else if (errno == ENODATA)
    fremovexattr (fd, name);
}

/* Some file systems have neither owners nor modes, which is no reason to lose a save. */
static void
copy_permissions (int fd, const char *target, const struct stat *old)
{
  copy_access_list (fd, target);
  if (fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, (uid_t) -1, old->st_gid) != 0)
    g_debug ("The owner can’t be kept: %s", g_strerror (errno));
  if (fchmod (fd, old->st_mode & 07777) != 0)
    g_debug ("The mode can’t be kept: %s", g_strerror (errno));
}

/* A writer holds a shared lock on each folder that it has temporary files in. So those that were
 * there before a moment at which nobody held the lock were left behind by a killed program. */
static void
remove_leftovers (const char *folder, int fd)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_prefix (name, TEMPORARY_PREFIX) && strlen (name) == strlen (TEMPORARY_TEMPLATE))
      g_ptr_array_add (found, g_strdup (name));
  if (found->len == 0 || flock (fd, LOCK_EX | LOCK_NB) != 0)
    return;

  flock (fd, LOCK_UN);
  for (guint i = 0; i < found->len; i++)
    unlinkat (fd, found->pdata[i], 0);
}

/* It never waits, since a build script may hold the folder's lock for reasons of its own. */
static void
lock_folder (GHashTable *locks, const char *folder)
{
  int fd;

  if (g_hash_table_contains (locks, folder) || g_hash_table_size (locks) >= MAX_LOCKED_FOLDERS ||
      (fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) < 0)
    return;

  remove_leftovers (folder, fd);
  flock (fd, LOCK_SH | LOCK_NB);
  g_hash_table_insert (locks, g_strdup (folder), GINT_TO_POINTER (fd));
}

/* @old is the file that is to be replaced, or NULL. */
static gboolean
write_temporary (
    Batch *batch, const char *target, const struct stat *old, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, TEMPORARY_TEMPLATE, NULL);
  gboolean sync = old != NULL || batch->durable;
  int fd, number = 0;

  lock_folder (batch->locks, folder);
  fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  if (fd < 0)
    return fail_with_errno (error, errno);

  g_array_append_vals (batch->staged, &(Staged){ g_strdup (target), g_strdup (temporary) }, 1);
  if (old != NULL)
    copy_permissions (fd, target, old);
  if (!write_all (fd, bytes) || (sync && g_fsync (fd) != 0 && errno != EINVAL))
    number = errno;
  if (close (fd) != 0 && number == 0)
    number = errno;
  return number == 0 || fail_with_errno (error, number);
}

static gboolean
stage (Batch *batch, const char *target, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target);
  struct stat old;

  if (stat (target, &old) != 0)
    {
      if (errno != ENOENT)
        return fail_with_errno (error, errno);
      return anim_make_folders (folder, batch->new_folders, error) &&
             write_temporary (batch, target, NULL, bytes, error);
    }

  if (S_ISDIR (old.st_mode))
    return fail_with_errno (error, EISDIR);
  if (!S_ISREG (old.st_mode))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("This is not an ordinary file"));
  if (has_content (target, &old, bytes))
    return TRUE;

  /* Renaming would replace even a file that its owner has made read-only. */
  if (!anim_disk_is_writable (target))
    return fail_with_errno (error, errno);
  return write_temporary (batch, target, &old, bytes, error);
}

static gboolean
commit (Batch *batch, GError **error)
{
  g_autoptr (GList) folders = batch->durable ? g_hash_table_get_values (batch->locks) : NULL;

  for (guint i = 0; i < batch->staged->len; i++)
    {
      Staged *staged = &g_array_index (batch->staged, Staged, i);

      if (g_rename (staged->temporary, staged->target) != 0)
        return fail_with_errno (error, errno) || anim_blame_file (error, staged->target);
      g_clear_pointer (&staged->temporary, g_free);
    }
  g_ptr_array_set_size (batch->new_folders, 0);
  for (GList *fd = folders; fd != NULL; fd = fd->next)
    g_fsync (GPOINTER_TO_INT (fd->data));
  return TRUE;
}

gboolean
anim_write_together (const GPtrArray *files, const AnimJob *job, GError **error)
{
  g_auto (Batch) batch = batch_start (TRUE);

  for (guint i = 0; i < files->len; i++)
    {
      const AnimBlob *file = files->pdata[i];
      g_autofree char *target = anim_path_resolve (file->name);

      if (!stage (&batch, target, file->bytes, error) ||
          !anim_job_step (job, i + 1, files->len, error))
        return anim_blame_file (error, file->name);
    }
  return commit (&batch, error);
}

gboolean
anim_write_file (const char *path, GBytes *bytes, const AnimJob *job, GError **error)
{
  g_autoptr (GPtrArray) files = anim_blobs_new ();

  anim_blobs_add (files, g_strdup (path), g_bytes_ref (bytes));
  return anim_write_together (files, job, error);
}

/* @taken holds the targets so far, in one letter case, as some disks compare them. */
static gboolean
check_target (const char *target, const char *folder, GHashTable *taken, GError **error)
{
  g_autofree char *relative = anim_path_make_relative (target, folder);
  g_autofree char *valid = g_utf8_make_valid (relative, -1);

  if (anim_path_count_ups (relative) > 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("This leads out of the output folder"));
  if (!g_hash_table_add (taken, g_utf8_casefold (valid, -1)))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("Two files would have this name"));
  return TRUE;
}

gboolean
anim_write_files (const char *folder, const GPtrArray *blobs, const AnimJob *job, GError **error)
{
  g_auto (Batch) batch = batch_start (FALSE);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *real_folder = anim_path_resolve (folder);

  for (guint i = 0; i < blobs->len; i++)
    {
      const AnimBlob *blob = blobs->pdata[i];
      g_autofree char *path = g_build_filename (folder, blob->name, NULL);
      g_autofree char *target = anim_path_resolve (path);

      if (!check_target (target, real_folder, taken, error) ||
          !stage (&batch, target, blob->bytes, error) ||
          !anim_job_step (job, i + 1, blobs->len, error))
        return anim_blame_file (error, path);
    }
  return commit (&batch, error);
}
