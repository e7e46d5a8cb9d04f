/* The lock is on a hidden file beside the real one. The real one is replaced by every save, and a
 * build script may lock it, or its folder, for reasons of its own. */

#include "formats/anim-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/anim-path.h"

struct AnimLock
{
  char *path;
  int fd;
};

/* The holder removes the file before it lets go, so one who waited may have locked a dead file. */
static gboolean
try_to_take (AnimLock *lock)
{
  struct stat held, named;

  lock->fd = open (lock->path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
  if (lock->fd < 0)
    return TRUE;

  /* Everyone who shares the folder must be able to open it, whatever the umask. */
  fchmod (lock->fd, 0666);
  if (flock (lock->fd, LOCK_EX) != 0
          ? errno != EINTR
          : fstat (lock->fd, &held) == 0 && stat (lock->path, &named) == 0 &&
                held.st_ino == named.st_ino)
    return TRUE;

  close (lock->fd);
  return FALSE;
}

AnimLock *
anim_lock_take (const char *path)
{
  g_autofree char *target = anim_path_resolve (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *name = g_path_get_basename (target);
  AnimLock *lock = g_new (AnimLock, 1);

  /* A hash, since the name itself may be as long as a name can be. */
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  lock->path = g_strdup_printf ("%s/.animeditor-lock-%.16s", folder, digest);
  while (!try_to_take (lock))
    continue;
  return lock;
}

void
anim_lock_release (AnimLock *lock)
{
  if (lock->fd >= 0)
    {
      g_unlink (lock->path);
      close (lock->fd);
    }
  g_free (lock->path);
  g_free (lock);
}
