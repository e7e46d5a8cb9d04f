#include "formats/westwood/art/anim-westwood-files.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/anim-backing.h"
#include "document/westwood/anim-westwood.h"
#include "formats/westwood/art/anim-mix.h"

/* The order in which the games mount archives. In a name, "##" is each number from 99 down, and
 * "*" is anything. An archive may be a member of an earlier one. */
#define TIBERIAN_SUN_ARCHIVES \
  "language patch pcache expand## ecache## tibsun cache local elocal## conquer"
#define RED_ALERT_2_ARCHIVES \
  "language expand## ra2 cache local ecache* elocal* generic isogen conquer cameo"
#define YURIS_REVENGE_ARCHIVES                                                        \
  "langmd language expandmd## ra2md ra2 cachemd cache localmd local ecache* elocal* " \
  "conqmd genermd generic isogenmd isogen conquer cameomd cameo"
#define SIDE_ARCHIVES "e01sc01 e01sc02 sidec01md sidec01 sidec02md sidec02 sidenc01 sidenc02"

/* Those that Tiberian Sun leaves on the disk. What launchers and patches mount may be cached. */
#define UNCACHED_ARCHIVES "language* patch* expand* tibsun* local* elocal* iso* sidenc*"

static const AnimTheaterNames theaters[] = {
  [ANIM_THEATER_TEMPERATE] = { 't', "tem", "temperatmd temperat tem isotemmd isotemp isotem" },
  [ANIM_THEATER_SNOW] = { 'a', "sno", "snowmd snow sno isosnomd isosnow isosno" },
  [ANIM_THEATER_URBAN] = { 'u', "urb", "urbanmd urban urb isourbmd isourb" },
  [ANIM_THEATER_NEW_URBAN] = { 'n', "ubn", "urbannmd urbann ubn isoubnmd isoubn" },
  [ANIM_THEATER_DESERT] = { 'd', "des", "desertmd desert des isodesmd isodes" },
  [ANIM_THEATER_LUNAR] = { 'l', "lun", "lunarmd lunar lun isolunmd isolun" },
};

struct AnimWestwoodFiles
{
  const AnimJob *job;
  GHashTable *loose;   /* from a name in lower case to a path */
  GPtrArray *archives; /* of AnimMix */
  GPtrArray *cached;   /* those of them that are kept in memory */
  GHashTable *tried;   /* the names of archives that are not to be mounted again */
  GPtrArray *notes;
};

const AnimTheaterNames *
anim_theater_get_names (AnimTheater theater)
{
  return &theaters[theater];
}

gboolean
anim_westwood_is_art_name (const char *name)
{
  const char *dot = strrchr (name, '.');

  for (guint i = 0; dot != NULL && i < G_N_ELEMENTS (theaters); i++)
    if (g_ascii_strcasecmp (dot + 1, theaters[i].extension) == 0)
      return TRUE;
  return dot != NULL && (g_ascii_strcasecmp (dot, ".shp") == 0 ||
                         g_ascii_strcasecmp (dot, ".pal") == 0 || anim_mix_is_name (name));
}

/* Mods that are built on the CnCNet client keep their INI and MIX files in folders so named. */
static void
add_folders (GStrvBuilder *folders, const char *folder)
{
  static const char *const below[] = { "MIX", "Mix", "mix" };
  g_autofree char *name = g_path_get_basename (folder);
  g_autofree char *root = NULL;

  g_strv_builder_add (folders, folder);
  if (g_ascii_strcasecmp (name, "INI") == 0)
    {
      root = g_path_get_dirname (folder);
      g_strv_builder_add (folders, root);
    }
  for (guint i = 0; i < G_N_ELEMENTS (below); i++)
    {
      g_autofree char *path = g_build_filename (root != NULL ? root : folder, below[i], NULL);

      g_strv_builder_add (folders, path);
    }
}

GStrv
anim_westwood_list_folders (const AnimSettings *settings)
{
  g_autoptr (GStrvBuilder) folders = g_strv_builder_new ();

  if (settings->mod_folder != NULL)
    add_folders (folders, settings->mod_folder);
  if (settings->game_folder != NULL && g_strcmp0 (settings->game_folder, settings->mod_folder) != 0)
    add_folders (folders, settings->game_folder);
  return g_strv_builder_end (folders);
}

static void
list_folder (AnimWestwoodFiles *files, const char *folder, gboolean must_exist)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = anim_job_list (files->job, folder, &error);

  if (names == NULL)
    {
      anim_blame_file (&error, folder);
      if (must_exist)
        anim_diagnostics_add (files->notes, ANIM_SEVERITY_WARNING, "game-folder-unreadable", "%s",
                              error->message);
      return;
    }

  /* Sorting makes the same one win every time among names that differ only in case. */
  qsort (names, g_strv_length (names), sizeof *names, anim_compare_strings);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *key = g_ascii_strdown (*name, -1);

      if (!g_hash_table_contains (files->loose, key))
        g_hash_table_insert (files->loose, g_steal_pointer (&key),
                             g_canonicalize_filename (*name, folder));
    }
}

/* Borrowed names, in order. */
static GPtrArray *
list_loose (const AnimWestwoodFiles *files, const char *pattern)
{
  g_autoptr (GPatternSpec) spec = g_pattern_spec_new (pattern);
  GPtrArray *names = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, files->loose);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    if (g_utf8_validate (name, -1, NULL) && g_pattern_spec_match_string (spec, name))
      g_ptr_array_add (names, name);
  g_ptr_array_sort (names, anim_compare_strings);
  return names;
}

static gboolean
is_cached (const char *name)
{
  g_auto (GStrv) patterns = g_strsplit (UNCACHED_ARCHIVES, " ", -1);

  for (char **pattern = patterns; *pattern != NULL; pattern++)
    if (g_pattern_match_simple (*pattern, name))
      return FALSE;
  return TRUE;
}

static void
mount (AnimWestwoodFiles *files, const char *name)
{
  g_autoptr (AnimExtent) extent = NULL;
  g_autoptr (GError) error = NULL;
  AnimMix *mix;

  if (!g_hash_table_add (files->tried, g_strdup (name)))
    return;

  /* Mods leave empty files in the place of archives that they do without. */
  extent = anim_westwood_files_find (files, name);
  if (extent == NULL || (extent->size == 0 && !extent->cut_short))
    return;

  mix = anim_mix_open (extent, &error);
  if (mix != NULL)
    {
      g_ptr_array_add (files->archives, mix);
      if (is_cached (name))
        g_ptr_array_add (files->cached, mix);
      return;
    }

  anim_blame_file (&error, extent->path);
  anim_diagnostics_add (files->notes, ANIM_SEVERITY_WARNING, "archive-unreadable",
                        /* Translators: an archive’s name and what is wrong with it. */
                        _ ("%s. Any art in it is missing"), error->message);
}

static void
skip (AnimWestwoodFiles *files, const char *name)
{
  g_hash_table_add (files->tried, g_strdup (name));
}

typedef void (*ArchiveFunc) (AnimWestwoodFiles *files, const char *name);

static void
foreach_match (AnimWestwoodFiles *files, const char *pattern, ArchiveFunc func)
{
  const char *number = strstr (pattern, "##");

  if (number != NULL)
    for (int i = 99; i >= 0; i--)
      {
        g_autofree char *name =
            g_strdup_printf ("%.*s%02d%s", (int) (number - pattern), pattern, i, number + 2);

        func (files, name);
      }
  else if (strchr (pattern, '*') != NULL)
    {
      g_autoptr (GPtrArray) names = list_loose (files, pattern);

      for (guint i = 0; i < names->len; i++)
        func (files, names->pdata[i]);
    }
  else
    func (files, pattern);
}

static void
foreach_archive (AnimWestwoodFiles *files, const char *list, ArchiveFunc func)
{
  g_auto (GStrv) stems = g_strsplit (list, " ", -1);

  for (char **stem = stems; *stem != NULL; stem++)
    {
      g_autofree char *pattern = g_strconcat (*stem, ".mix", NULL);

      foreach_match (files, pattern, func);
    }
}

/* Yuri's Revenge has no art.ini, so one under its rules is Red Alert 2's. A project has only the
 * files in its folders to tell by. */
static gboolean
is_red_alert_2 (const AnimWestwoodFiles *files, const AnimSettings *settings)
{
  g_autofree char *name =
      settings->backing != NULL ? g_path_get_basename (settings->backing->path) : NULL;
  g_autoptr (GPtrArray) later_archives = list_loose (files, "*md*.mix");

  if (settings->rules == ANIM_RULES_RED_ALERT_2)
    return TRUE;
  if (name != NULL)
    return g_ascii_strcasecmp (name, "art.ini") == 0;
  return !g_hash_table_contains (files->loose, "artmd.ini") &&
         (g_hash_table_contains (files->loose, "art.ini") || later_archives->len == 0);
}

/* A project of Red Alert 2's may have these rules, so its archives are not left out. */
static void
note_expansions (AnimWestwoodFiles *files)
{
  g_autoptr (GPtrArray) names = list_loose (files, "expand??.mix");

  if (names->len > 0)
    anim_diagnostics_add (files->notes, ANIM_SEVERITY_NOTE, "archive-unread",
                          _ ("Yuri’s Revenge does not read “%s”, so it is searched last here. If "
                             "the mod is for Red Alert 2, choose those rules"),
                          (const char *) names->pdata[0])
        ->field = ANIM_SETTINGS_FIELD (RULES);
}

static void
mount_all (AnimWestwoodFiles *files, const AnimSettings *settings)
{
  if (settings->rules == ANIM_RULES_RED_ALERT_2)
    foreach_archive (files, "expandmd## *md", skip);

  if (anim_westwood_is_tiberian_sun (settings))
    foreach_archive (files, TIBERIAN_SUN_ARCHIVES, mount);
  else if (is_red_alert_2 (files, settings))
    foreach_archive (files, RED_ALERT_2_ARCHIVES, mount);
  else
    {
      foreach_archive (files, YURIS_REVENGE_ARCHIVES, mount);
      note_expansions (files);
    }
  foreach_archive (files, theaters[settings->theater].archives, mount);
  foreach_archive (files, SIDE_ARCHIVES, mount);

  /* Launchers and patches mount archives of other names. */
  for (guint i = 0; i < G_N_ELEMENTS (theaters); i++)
    foreach_archive (files, theaters[i].archives, skip);
  foreach_archive (files, "maps* mov* multi* scores* theme* wdt*", skip);
  foreach_archive (files, "*", mount);
}

AnimWestwoodFiles *
anim_westwood_files_new (const AnimSettings *settings, const AnimJob *job, GPtrArray *notes)
{
  AnimWestwoodFiles *files = g_new0 (AnimWestwoodFiles, 1);
  g_auto (GStrv) folders = anim_westwood_list_folders (settings);

  files->job = job;
  files->loose = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  files->archives = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_mix_free);
  files->cached = g_ptr_array_new ();
  files->tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  files->notes = notes;

  for (char **folder = folders; *folder != NULL; folder++)
    list_folder (files, *folder, g_strcmp0 (*folder, settings->game_folder) == 0);
  mount_all (files, settings);
  return files;
}

void
anim_westwood_files_free (AnimWestwoodFiles *files)
{
  g_hash_table_unref (files->loose);
  g_ptr_array_unref (files->archives);
  g_ptr_array_unref (files->cached);
  g_hash_table_unref (files->tried);
  g_free (files);
}

static AnimExtent *
find_member (const GPtrArray *archives, const char *name)
{
  AnimExtent *extent = NULL;
  guint32 hash;

  if (archives->len == 0 || strchr (name, '/') != NULL)
    return NULL;

  hash = anim_mix_hash (name);
  for (guint i = 0; i < archives->len && extent == NULL; i++)
    extent = anim_mix_find (archives->pdata[i], name, hash);
  return extent;
}

AnimExtent *
anim_westwood_files_find (const AnimWestwoodFiles *files, const char *name)
{
  const char *path = g_hash_table_lookup (files->loose, name);
  AnimExtent *extent = path != NULL ? anim_extent_open (files->job, path, NULL) : NULL;

  return extent != NULL ? extent : find_member (files->archives, name);
}

AnimExtent *
anim_westwood_files_find_cached (const AnimWestwoodFiles *files, const char *name)
{
  return find_member (files->cached, name);
}

gboolean
anim_westwood_files_have_ares (const AnimWestwoodFiles *files)
{
  return g_hash_table_contains (files->loose, "ares.dll");
}

AnimExtent *
anim_westwood_files_find_like (const AnimWestwoodFiles *files, const char *pattern)
{
  g_autoptr (GPtrArray) names = list_loose (files, pattern);

  return names->len > 0 ? anim_westwood_files_find (files, names->pdata[0]) : NULL;
}
