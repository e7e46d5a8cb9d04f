#include "formats/anim-disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/anim-error.h"

static gboolean
fail_with_errno (GError **error, int number)
{
  if (number == ENOENT || number == ENOTDIR)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no such file or folder"));

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), _ ("Can’t be read: %s"),
               g_strerror (number));
  return FALSE;
}

gboolean
anim_check_text_size (guint64 size, GError **error)
{
  return size <= ANIM_MAX_TEXT_BYTES ||
         anim_fail (error, ANIM_ERROR_LIMIT, _ ("The file is past the limit of %d MiB for text"),
                    ANIM_MAX_TEXT_BYTES >> 20);
}

/* Every image format has a zero byte in its header. */
static gboolean
starts_as_text (int fd)
{
  char start[512];
  gssize size = pread (fd, start, sizeof start, 0);

  return size > 0 && memchr (start, '\0', size) == NULL;
}

static gboolean
check_file (int fd, gsize *size, GError **error)
{
  struct stat status;

  if (fstat (fd, &status) != 0)
    return fail_with_errno (error, errno);
  if (S_ISDIR (status.st_mode))
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("This is a folder, not a file"));
  if (!S_ISREG (status.st_mode))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("This is not an ordinary file"));
  if (status.st_size > ANIM_MAX_TEXT_BYTES && starts_as_text (fd) &&
      !anim_check_text_size (status.st_size, error))
    return FALSE;
  if ((guint64) status.st_size > ANIM_MAX_PIXEL_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The file is past the limit of 2 GiB"));

  *size = status.st_size;
  return TRUE;
}

/* Not mapped, because another program may cut the file short while it is being decoded. */
static GBytes *
read_content (int fd, guint64 offset, gsize size, GError **error)
{
  g_autofree char *data = g_try_malloc (size + 1);
  gsize done = 0;

  if (data == NULL)
    {
      fail_with_errno (error, ENOMEM);
      return NULL;
    }
  while (done < size)
    {
      gssize count = pread (fd, data + done, size - done, (off_t) (offset + done));

      if (count == 0)
        break;
      if (count < 0 && errno != EINTR)
        {
          fail_with_errno (error, errno);
          return NULL;
        }
      done += MAX (count, 0);
    }
  return g_bytes_new_take (g_steal_pointer (&data), done);
}

/* Without O_NONBLOCK, opening a pipe would wait for a writer. */
static int
open_file (const char *path, GError **error)
{
  int fd = open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

  if (fd < 0)
    fail_with_errno (error, errno);
  return fd;
}

GBytes *
anim_disk_read_part (const char *path, guint64 offset, gsize size, GError **error)
{
  int fd = open_file (path, error);
  GBytes *bytes;

  if (fd < 0)
    return NULL;

  bytes = read_content (fd, offset, size, error);
  close (fd);
  return bytes;
}

static GBytes *
read_file (const AnimFileSource *source, const char *path, GError **error)
{
  int fd = open_file (path, error);
  GBytes *bytes = NULL;
  gsize size = 0;

  if (fd < 0)
    return NULL;
  if (check_file (fd, &size, error))
    bytes = read_content (fd, 0, size, error);
  close (fd);
  return bytes;
}

static GStrv
list_folder (const AnimFileSource *source, const char *folder, GError **error)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  DIR *listing = opendir (folder);
  const struct dirent *entry;

  if (listing == NULL)
    {
      fail_with_errno (error, errno);
      return NULL;
    }
  while ((entry = readdir (listing)) != NULL)
    {
      struct stat status;

      if (entry->d_type == DT_REG ||
          (fstatat (dirfd (listing), entry->d_name, &status, 0) == 0 && S_ISREG (status.st_mode)))
        g_strv_builder_add (names, entry->d_name);
    }
  closedir (listing);
  return g_strv_builder_end (names);
}

const AnimFileSource anim_disk = { read_file, list_folder };
