#include "formats/westwood/ini/anim-mod-files.h"

#include "io/anim-disk.h"

const char *
anim_mod_pick_name (char **names, const char *wanted)
{
  const char *found = NULL;

  for (; names != NULL && *names != NULL; names++)
    if (g_str_equal (*names, wanted))
      return *names;
    else if (g_ascii_strcasecmp (*names, wanted) == 0 &&
             (found == NULL || strcmp (*names, found) < 0))
      found = *names;
  return found;
}

/* A job lists only files, so the spelling of folders comes from the disk. */
char *
anim_mod_find_path (const char *folder, const char *name, const AnimJob *job)
{
  g_auto (GStrv) steps = g_strsplit_set (name, "/\\", -1);
  char *path = g_strdup (folder);

  for (char **step = steps; *step != NULL; step++)
    {
      g_autofree char *parent = path;
      g_auto (GStrv) names = step[1] != NULL ? anim_disk_list (parent, G_FILE_TYPE_DIRECTORY, NULL)
                                             : anim_job_list (job, parent, NULL);
      const char *found = anim_mod_pick_name (names, *step);

      path = g_canonicalize_filename (found != NULL ? found : *step, parent);
    }
  return path;
}

static const char *
pick_only_art_ini (char **names)
{
  const char *found = NULL;

  for (; names != NULL && *names != NULL; names++)
    {
      g_autofree char *lower = g_ascii_strdown (*names, -1);

      if (!g_pattern_match_simple ("art*.ini", lower))
        continue;
      if (found != NULL)
        return NULL;
      found = *names;
    }
  return found;
}

static char *
find_in (const char *folder, const AnimJob *job)
{
  g_auto (GStrv) names = anim_job_list (job, folder, NULL);
  const char *name = anim_mod_pick_name (names, "artmd.ini");

  name = name != NULL ? name : anim_mod_pick_name (names, "art.ini");
  name = name != NULL ? name : pick_only_art_ini (names);
  return name != NULL ? g_build_filename (folder, name, NULL) : NULL;
}

char *
anim_mod_find_art_ini (const char *folder, const AnimJob *job)
{
  char *path = find_in (folder, job);
  g_autofree char *inner = path == NULL ? anim_mod_find_path (folder, "INI/", job) : NULL;

  return path != NULL ? path : find_in (inner, job);
}
