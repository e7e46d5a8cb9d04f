/* The lock is on a hidden file beside the real one. The real one is replaced by every save, and a
 * build script may lock it, or its folder, for reasons of its own. */

#include "io/anim-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/anim-path.h"

struct AnimLock
{
  char *path;
  int fd;
};

/* The holder removes the file before it lets go, so one who waited may have locked a dead file,
 * and must try again. On a file system without locks, everybody gets one. */
AnimLock *
anim_lock_take_file (const char *path, gboolean wait)
{
  int fd;

  while ((fd = open (path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666)) >= 0)
    {
      struct stat held, named;
      int failure;

      /* Everyone who shares the folder must be able to open it, whatever the umask. */
      fchmod (fd, 0666);
      failure = flock (fd, LOCK_EX | (wait ? 0 : LOCK_NB)) != 0 ? errno : 0;
      if (failure != 0
              ? failure != EINTR && failure != EWOULDBLOCK
              : fstat (fd, &held) == 0 && stat (path, &named) == 0 && held.st_ino == named.st_ino)
        return g_memdup2 (&(AnimLock){ g_strdup (path), fd }, sizeof (AnimLock));

      close (fd);
      if (failure == EWOULDBLOCK)
        break;
    }
  return NULL;
}

AnimLock *
anim_lock_take (const char *path)
{
  g_autofree char *target = anim_path_resolve (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *name = g_path_get_basename (target);

  /* The name is hashed, since it may be as long as a name can be. */
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);
  g_autofree char *file = g_strdup_printf ("%s/.animeditor-lock-%.16s", folder, digest);

  return anim_lock_take_file (file, TRUE);
}

void
anim_lock_release (AnimLock *lock)
{
  if (lock == NULL)
    return;

  g_unlink (lock->path);
  close (lock->fd);
  g_free (lock->path);
  g_free (lock);
}
