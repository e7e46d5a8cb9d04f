#include "io/anim-path.h"

#include <stdlib.h>

/* As many as the kernel follows before it reports a loop. */
#define MAX_LINKS 40

static char *
resolve (const char *path, int *links_left)
{
  g_autofree char *parent = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *name = NULL;
  g_autofree char *joined = NULL;
  g_autofree char *target = NULL;
  g_autofree char *followed = NULL;
  char *real = realpath (path, NULL);

  if (real != NULL)
    return real;

  parent = g_path_get_dirname (path);
  if (g_str_equal (parent, path))
    return g_canonicalize_filename (path, NULL);

  folder = resolve (parent, links_left);
  name = g_path_get_basename (path);
  joined = g_canonicalize_filename (name, folder);
  target = g_file_read_link (joined, NULL);
  if (target == NULL || (*links_left)-- <= 0)
    return g_steal_pointer (&joined);

  followed =
      g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
  return resolve (followed, links_left);
}

char *
anim_path_resolve (const char *path)
{
  int links_left = MAX_LINKS;

  return resolve (path, &links_left);
}

char *
anim_path_make_relative (const char *path, const char *folder)
{
  g_auto (GStrv) to = g_strsplit (g_path_skip_root (path), "/", -1);
  g_auto (GStrv) from = g_strsplit (g_path_skip_root (folder), "/", -1);
  GString *relative = g_string_new (NULL);
  int shared = 0;

  while (to[shared] != NULL && g_strcmp0 (to[shared], from[shared]) == 0)
    shared++;
  for (int i = shared; from[i] != NULL; i++)
    g_string_append (relative, "../");
  for (int i = shared; to[i] != NULL; i++)
    g_string_append_printf (relative, "%s/", to[i]);

  if (relative->len == 0)
    g_string_append (relative, "./");
  return g_string_free (g_string_truncate (relative, relative->len - 1), FALSE);
}

int
anim_path_count_ups (const char *relative)
{
  int count = 0;

  for (; g_str_has_prefix (relative, "../"); relative += strlen ("../"))
    count++;
  return count + g_str_equal (relative, "..");
}

char *
anim_path_get_stem (const char *path)
{
  char *stem = g_filename_display_basename (path);
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem)
    *dot = '\0';
  return stem;
}
