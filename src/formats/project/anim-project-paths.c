#include "formats/project/anim-project-paths.h"

#include "io/anim-path.h"

#define ESCAPED_PREFIX "file:"

char *
anim_project_get_folder (const char *path)
{
  g_autofree char *real = anim_path_resolve (path);

  return g_path_get_dirname (real);
}

char *
anim_project_parse_path (const char *value, const char *folder)
{
  g_autofree char *relative = NULL;

  if (g_str_has_prefix (value, ESCAPED_PREFIX))
    relative = g_uri_unescape_string (value + strlen (ESCAPED_PREFIX), NULL);
  if (relative == NULL)
    relative = g_strdelimit (g_strdup (value), "\\", '/');
  return g_canonicalize_filename (relative, folder);
}

/* The path may come by way of a linked folder, as /home often is, that the project's folder has
 * been resolved past. Then the way to where the link leads is the shorter. */
static char *
find_way (const char *path, const char *folder)
{
  g_autofree char *direct = anim_path_make_relative (path, folder);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *real_parent = anim_path_resolve (parent);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real = g_canonicalize_filename (name, real_parent);
  g_autofree char *resolved = anim_path_make_relative (real, folder);

  return anim_path_count_ups (resolved) < anim_path_count_ups (direct) ? g_steal_pointer (&resolved)
                                                                       : g_steal_pointer (&direct);
}

static gboolean
is_plain (const char *relative)
{
  for (const char *c = relative; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) || *c == '\\' || (*c == ' ' && (c == relative || c[1] == '\0')))
      return FALSE;
  return g_utf8_validate (relative, -1, NULL) && !g_str_has_prefix (relative, ESCAPED_PREFIX);
}

void
anim_project_append_path (GString *out, const char *path, const char *folder)
{
  g_autofree char *absolute = g_canonicalize_filename (path, folder);
  g_autofree char *relative = find_way (absolute, folder);

  if (is_plain (relative))
    g_string_append (out, relative);
  else
    g_string_append_uri_escaped (g_string_append (out, ESCAPED_PREFIX), relative, "/", TRUE);
}
