#include "io/anim-disk.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/anim-error.h"

static _Thread_local guint n_looks;

guint
anim_disk_count_looks (void)
{
  return n_looks;
}

static GFile *
look_at (const char *path)
{
  n_looks++;
  return g_file_new_for_path (path);
}

static gboolean
test (const char *path, GFileTest quality)
{
  n_looks++;
  return g_file_test (path, quality);
}

/* GIO's messages name the file before the cause, and the caller does that in its own way. */
static gpointer
fail (const GError *cause, GError **error)
{
  const char *colon = g_strrstr (cause->message, ": ");

  if (cause->code == G_IO_ERROR_NOT_FOUND || cause->code == G_IO_ERROR_NOT_DIRECTORY)
    anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no such file or folder"));
  else
    g_set_error (error, cause->domain, cause->code, _ ("Can’t be read: %s"),
                 colon != NULL ? colon + 2 : cause->message);
  return NULL;
}

gboolean
anim_check_text_size (guint64 size, GError **error)
{
  return size <= ANIM_MAX_TEXT_BYTES ||
         anim_fail (error, ANIM_ERROR_LIMIT, _ ("The file is past the limit of %d MiB for text"),
                    ANIM_MAX_TEXT_BYTES >> 20);
}

/* The file is not mapped, because another program may cut it short while it is being decoded. */
GBytes *
anim_disk_read_part (const char *path, guint64 offset, gsize size, GError **error)
{
  g_autoptr (GFile) file = look_at (path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &cause);
  g_autofree char *data = g_try_malloc (size + 1);

  if (data == NULL)
    anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory to read the file"));
  else if (stream == NULL ||
           !g_seekable_seek (G_SEEKABLE (stream), (goffset) offset, G_SEEK_SET, NULL, &cause) ||
           !g_input_stream_read_all (G_INPUT_STREAM (stream), data, size, &size, NULL, &cause))
    fail (cause, error);
  else
    return g_bytes_new_take (g_steal_pointer (&data), size);
  return NULL;
}

/* Every image format has a zero byte in its header. */
static gboolean
starts_as_text (const char *path)
{
  g_autoptr (GBytes) start = anim_disk_read_part (path, 0, 512, NULL);

  return start != NULL &&
         memchr (g_bytes_get_data (start, NULL), '\0', g_bytes_get_size (start)) == NULL;
}

/* GIO describes a link that leads nowhere as a link, and opening that gives the cause. */
static gboolean
check_file (const char *path, GFileType type, guint64 size, GError **error)
{
  if (type == G_FILE_TYPE_DIRECTORY)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("This is a folder, not a file"));
  if (type != G_FILE_TYPE_REGULAR && type != G_FILE_TYPE_SYMBOLIC_LINK)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("This is not an ordinary file"));
  if (size > ANIM_MAX_TEXT_BYTES && starts_as_text (path))
    return anim_check_text_size (size, error);
  return size <= ANIM_MAX_PIXEL_BYTES ||
         anim_fail (error, ANIM_ERROR_LIMIT, _ ("The file is past the limit of 2 GiB"));
}

GBytes *
anim_disk_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = look_at (path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "standard::type,standard::size", 0, NULL, &cause);

  if (info == NULL)
    return fail (cause, error);
  if (!check_file (path, g_file_info_get_file_type (info), g_file_info_get_size (info), error))
    return NULL;
  return anim_disk_read_part (path, 0, g_file_info_get_size (info), error);
}

GStrv
anim_disk_list (const char *folder, GFileType type, GError **error)
{
  g_autoptr (GFile) file = look_at (folder);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileEnumerator) listing =
      g_file_enumerate_children (file, "standard::name,standard::type", 0, NULL, &cause);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  GFileInfo *info;

  while (listing != NULL && g_file_enumerator_iterate (listing, &info, NULL, NULL, &cause) &&
         info != NULL)
    if (g_file_info_get_file_type (info) == type)
      g_strv_builder_add (names, g_file_info_get_name (info));
  return cause == NULL ? g_strv_builder_end (names) : fail (cause, error);
}

gboolean
anim_disk_exists (const char *path)
{
  return test (path, G_FILE_TEST_EXISTS);
}

gboolean
anim_disk_is_file (const char *path)
{
  return test (path, G_FILE_TEST_IS_REGULAR);
}

gboolean
anim_disk_is_folder (const char *path)
{
  return test (path, G_FILE_TEST_IS_DIR);
}

gboolean
anim_disk_is_link (const char *path)
{
  return test (path, G_FILE_TEST_IS_SYMLINK);
}

/* Passing the limit on file sizes would end the program. */
void
anim_disk_write_dispensable (const char *path, const char *data, gsize size)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_FSIZE, &limit) == 0 && size <= limit.rlim_cur)
    g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

void
anim_disk_touch (const char *path)
{
  utimensat (AT_FDCWD, path, NULL, 0);
}

gboolean
anim_disk_make_private_folder (const char *path)
{
  return g_mkdir_with_parents (path, 0700) == 0;
}

gboolean
anim_disk_remove (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_delete (file, NULL, error);
}

void
anim_disk_copy_attributes (const char *from, const char *to)
{
  g_autoptr (GFile) source = g_file_new_for_path (from), copy = g_file_new_for_path (to);

  g_file_copy_attributes (source, copy, G_FILE_COPY_ALL_METADATA, NULL, NULL);
}

AnimStamp
anim_disk_read_stamp (const char *path)
{
  struct stat status;

  n_looks++;
  if (stat (path, &status) != 0)
    return (AnimStamp){ 0 };
  return (AnimStamp){ (gint64) status.st_ino, status.st_size,
                      status.st_ctim.tv_sec * G_GINT64_CONSTANT (1000000000) +
                          status.st_ctim.tv_nsec };
}

gboolean
anim_disk_is_writable (const char *path)
{
  return faccessat (AT_FDCWD, path, W_OK, AT_EACCESS) == 0;
}
