#include "formats/import/anim-runs.h"

#include <string.h>

#include "formats/import/anim-names.h"

#define DIGITS "0123456789"
#define PUNCTUATION " _-.#()"

static void
free_run (gpointer data)
{
  AnimPictureRun *run = data;

  g_free (run->name);
  g_array_unref (run->frames);
  g_free (run);
}

/* The words on either side of the number from @start to @end, without the punctuation round it. */
static char *
leave_out (const char *stem, const char *start, const char *end)
{
  while (start > stem && strchr (PUNCTUATION, start[-1]) != NULL)
    start--;
  end += strspn (end, PUNCTUATION);
  return g_strdup_printf ("%.*s%s%s", (int) (start - stem), stem,
                          start > stem && g_ascii_isalnum (*end) ? "_" : "", end);
}

/* What @stem may be a frame of: itself without one of its numbers, the last first, and itself. */
static GStrv
list_readings (const char *stem)
{
  GPtrArray *readings = g_ptr_array_new_null_terminated (2, NULL, TRUE);

  g_ptr_array_add (readings, g_strdup (stem));
  for (const char *c = strpbrk (stem, DIGITS); c != NULL; c = strpbrk (c, DIGITS))
    {
      const char *start = c;

      c += strspn (c, DIGITS);
      g_ptr_array_insert (readings, 0, leave_out (stem, start, c));
    }
  return (GStrv) g_ptr_array_free (readings, FALSE);
}

/* Whether the names start alike and then each has a number of its own. That makes one run, whatever
 * follows the number, as in "frame_00_delay-0.1s" and "frame_01_delay-0.05s". */
static gboolean
are_counted_through (char **stems)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gsize lead = strcspn (*stems, DIGITS);

  for (char **stem = stems; *stem != NULL; stem++)
    if (strncmp (*stem, *stems, lead) != 0 || !g_ascii_isdigit ((*stem)[lead]) ||
        !g_hash_table_add (numbers, g_strndup (*stem + lead, strspn (*stem + lead, DIGITS))))
      return FALSE;
  return TRUE;
}

/* The run that each of @stems is in, by name; NULL if no two are in one. */
static GStrv
name_each (char **stems)
{
  g_autoptr (GPtrArray) readings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (char **stem = stems; *stem != NULL; stem++)
    {
      GStrv own = list_readings (*stem);

      g_ptr_array_add (readings, own);
      for (; *own != NULL; own++)
        if (!g_hash_table_add (seen, *own))
          g_hash_table_add (shared, *own);
    }

  for (guint i = 0; i < readings->len; i++)
    {
      char **reading = readings->pdata[i];

      while (reading[1] != NULL && !g_hash_table_contains (shared, *reading))
        reading++;
      g_strv_builder_add (names, *reading);
    }
  return g_hash_table_size (shared) > 0 ? g_strv_builder_end (names) : NULL;
}

static AnimPictureRun *
add_run (GPtrArray *runs, const char *name)
{
  AnimPictureRun *run = g_new (AnimPictureRun, 1);

  *run = (AnimPictureRun){ g_strdup (name), g_array_new (FALSE, FALSE, sizeof (int)) };
  g_ptr_array_add (runs, run);
  return run;
}

/* Adds the runs of one folder, whose first picture is number @first. @label names the folder. */
static void
add_folder (GPtrArray *runs, char **stems, int first, const char *label)
{
  gboolean counted = are_counted_through (stems);
  g_auto (GStrv) names = counted ? NULL : name_each (stems);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *words = stems[1] != NULL ? anim_names_get_group (*stems) : g_strdup (*stems);
  guint own = runs->len;

  for (int i = 0, frame = first; stems[i] != NULL; i++, frame++)
    {
      char *name = names != NULL ? names[i] : words;
      AnimPictureRun *run = g_hash_table_lookup (by_name, name);

      if (run == NULL)
        g_hash_table_insert (by_name, name, run = add_run (runs, name));
      g_array_append_val (run->frames, frame);
      run->numbered = run->frames->len > 1 && (counted || names != NULL);
    }

  for (guint i = own; i < runs->len && *label != '\0'; i++)
    {
      AnimPictureRun *run = runs->pdata[i];
      g_autofree char *name = run->name;

      if (runs->len == own + 1 || *name == '\0')
        run->name = g_strdup (label);
      else if (g_ascii_strncasecmp (name, label, strlen (label)) != 0)
        run->name = g_strconcat (label, "_", name, NULL);
      else
        run->name = g_steal_pointer (&name);
    }
}

/* The length of the start of @path that is folders. */
static gsize
measure_folders (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash != NULL ? slash + 1 - path : 0;
}

/* Folders that hold every picture, such as "PNG/", tell no run from another. */
static gsize
measure_common_folders (const GPtrArray *pictures)
{
  const char *first = pictures->pdata[0], *last = pictures->pdata[pictures->len - 1];
  gsize common = 0;

  for (gsize i = 0; first[i] != '\0' && first[i] == last[i]; i++)
    if (first[i] == '/')
      common = i + 1;
  return common;
}

GPtrArray *
anim_runs_find (const GPtrArray *pictures)
{
  GPtrArray *runs = g_ptr_array_new_with_free_func (free_run);
  gsize common = pictures->len > 0 ? measure_common_folders (pictures) : 0;

  for (guint first = 0, end = 0; first < pictures->len; first = end)
    {
      const char *path = (const char *) pictures->pdata[first];
      gsize length = measure_folders (path);
      g_autofree char *label = g_strndup (path + common, length > common ? length - common - 1 : 0);
      g_autoptr (GPtrArray) stems = g_ptr_array_new_null_terminated (1, g_free, TRUE);

      do
        g_ptr_array_add (stems, anim_names_get_stem ((char *) pictures->pdata[end++] + length));
      while (end < pictures->len && measure_folders (pictures->pdata[end]) == length &&
             strncmp (pictures->pdata[end], path, length) == 0);
      add_folder (runs, (char **) stems->pdata, (int) first, g_strdelimit (label, "/", '_'));
    }
  return runs;
}
