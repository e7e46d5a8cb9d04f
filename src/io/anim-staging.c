#include "io/anim-staging.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define PREFIX ".animeditor-tmp-"
#define TEMPLATE PREFIX "XXXXXX"

/* Each costs a file descriptor. An export with more goes on without locks. */
#define MAX_FOLDERS 128

static void
close_folder (gpointer fd)
{
  close (GPOINTER_TO_INT (fd));
}

AnimStaging *
anim_staging_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, close_folder);
}

static void
sweep (const char *folder, int fd)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_prefix (name, PREFIX) && strlen (name) == strlen (TEMPLATE))
      g_ptr_array_add (found, g_strdup (name));
  if (found->len == 0 || flock (fd, LOCK_EX | LOCK_NB) != 0)
    return;

  flock (fd, LOCK_UN);
  for (guint i = 0; i < found->len; i++)
    unlinkat (fd, found->pdata[i], 0);
}

/* It never waits, since a build script may hold the folder's lock for reasons of its own. */
static void
enter (AnimStaging *staging, const char *folder)
{
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd < 0)
    return;

  sweep (folder, fd);
  flock (fd, LOCK_SH | LOCK_NB);
  g_hash_table_insert (staging, g_strdup (folder), GINT_TO_POINTER (fd));
}

char *
anim_staging_make_template (AnimStaging *staging, const char *target)
{
  g_autofree char *folder = g_path_get_dirname (target);

  if (!g_hash_table_contains (staging, folder) && g_hash_table_size (staging) < MAX_FOLDERS)
    enter (staging, folder);
  return g_build_filename (folder, TEMPLATE, NULL);
}

void
anim_staging_sync (AnimStaging *staging)
{
  GHashTableIter iter;
  gpointer fd;

  g_hash_table_iter_init (&iter, staging);
  while (g_hash_table_iter_next (&iter, NULL, &fd))
    g_fsync (GPOINTER_TO_INT (fd));
}
