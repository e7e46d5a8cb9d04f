/* Reading an INI's files: Ares's [#include] and Phobos's [$Include]. */

#include "formats/westwood/ini/anim-ini-private.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/westwood/ini/anim-mod-files.h"
#include "io/anim-disk.h"
#include "io/anim-writer.h"

#define MAX_NOTES 100

typedef struct
{
  AnimIni *ini;
  const AnimJob *job;
  const AnimIni *earlier; /* with @files, when reading again */
  const GPtrArray *files;
  const char *list;    /* the name of the section that includes */
  GHashTable *by_path; /* the texts so far */
  guint64 size;
} Loader;

/* A file whose list is being followed. */
typedef struct
{
  const AnimIniLine *line;
  gboolean in_list;
} Visit;

void
anim_ini_note (AnimIni *ini,
               const AnimIniLine *line,
               AnimSeverity severity,
               const char *code,
               const char *format,
               ...)
{
  g_autofree char *message = NULL;
  AnimDiagnostic *note;
  va_list arguments;

  if (ini->notes->len >= MAX_NOTES)
    return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  note = anim_diagnostics_add (ini->notes, severity, code, "%s", message);
  note->file = g_strdup (line->text->path);
  note->line = line->number;
}

gboolean
anim_ini_blame_line (GError **error, const AnimIniLine *line)
{
  g_autofree char *place = g_strdup_printf ("%s:%d", line->text->path, line->number);

  return anim_blame_file (error, place);
}

static GBytes *
read_bytes (const Loader *loader, const char *path, GError **error)
{
  if (loader->earlier == NULL)
    return anim_job_read (loader->job, path, error);

  for (guint i = 0; i < loader->files->len; i++)
    if (g_str_equal (((const AnimIniText *) loader->earlier->texts->pdata[i])->path, path))
      return g_bytes_ref (((const AnimBlob *) loader->files->pdata[i])->bytes);

  anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no such file or folder"));
  return NULL;
}

static const AnimIniText *
add_text (Loader *loader, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = read_bytes (loader, path, error);
  AnimIniText *text;

  if (bytes == NULL || !anim_check_text_size (loader->size + g_bytes_get_size (bytes), error))
    return NULL;
  if ((text = anim_ini_text_new (path, bytes, error)) == NULL)
    return NULL;

  text->order = (int) loader->ini->texts->len;
  loader->size += text->size;
  g_ptr_array_add (loader->ini->texts, text);
  g_hash_table_insert (loader->by_path, text->path, text);
  return text;
}

static gboolean
exists (const Loader *loader, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = read_bytes (loader, path, &error);

  return bytes != NULL || !g_error_matches (error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND);
}

/* Names start from the game's folder, which is the main file's or the one above its INI folder.
 * Failing that, the file that has the list is a fair guess. */
static char *
search (const Loader *loader, const AnimIniLine *line)
{
  g_autofree char *top = g_path_get_dirname (((AnimIniText *) loader->ini->texts->pdata[0])->path);
  g_autofree char *top_name = g_path_get_basename (top);
  g_autofree char *above = g_path_get_dirname (top);
  g_autofree char *near = g_path_get_dirname (line->text->path);
  const char *folders[] = { top, g_ascii_strcasecmp (top_name, "INI") == 0 ? above : top, near };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    if (i == 0 || !g_str_equal (folders[i], top))
      {
        g_autofree char *path = anim_mod_find_path (folders[i], line->value, loader->job);

        if (g_hash_table_contains (loader->by_path, path) || exists (loader, path))
          return g_steal_pointer (&path);
      }
  return NULL;
}

/* The path that an entry of a list names, or NULL. */
static const char *
locate (Loader *loader, const AnimIniLine *line)
{
  g_autofree char *key = g_strconcat (line->text->path, "\n", line->value, NULL);
  gpointer path;

  if (g_hash_table_lookup_extended (loader->ini->included, key, NULL, &path))
    return path;

  path = loader->earlier != NULL ? g_strdup (g_hash_table_lookup (loader->earlier->included, key))
                                 : search (loader, line);
  g_hash_table_insert (loader->ini->included, g_steal_pointer (&key), path);
  return path;
}

static void
note_if_cycle (Loader *loader,
               const GArray *visits,
               const AnimIniLine *line,
               const AnimIniText *text)
{
  g_autoptr (GString) way = g_string_new (NULL);
  g_autofree char *again = g_filename_display_basename (text->path);

  for (guint i = 0; i < visits->len; i++)
    {
      const AnimIniText *step = g_array_index (visits, Visit, i).line->text;
      g_autofree char *name = g_filename_display_basename (step->path);

      if (step == text || way->len > 0)
        g_string_append_printf (way, "%s → ", name);
    }
  if (way->len > 0)
    anim_ini_note (loader->ini, line, ANIM_SEVERITY_ERROR, "include-cycle",
                   _ ("The includes form a cycle, %s%s; each file is read only once here"),
                   way->str, again);
}

static gboolean
include (Loader *loader, GArray *visits, const AnimIniLine *line, GError **error)
{
  const char *path = locate (loader, line);
  const AnimIniText *text = path != NULL ? g_hash_table_lookup (loader->by_path, path) : NULL;
  g_autoptr (GError) failure = NULL;

  if (path == NULL && g_str_equal (loader->list, ANIM_INI_PHOBOS_LIST))
    anim_ini_note (loader->ini, line, ANIM_SEVERITY_ERROR, "include-missing",
                   _ ("“%s” was not found. Unless an archive has it, Phobos stops the game"),
                   line->value);
  else if (path == NULL)
    anim_ini_note (loader->ini, line, ANIM_SEVERITY_WARNING, "include-missing",
                   _ ("“%s” was not found, so its sections are missing here"), line->value);
  else if (text != NULL)
    note_if_cycle (loader, visits, line, text);
  else if (visits->len > ANIM_MAX_NESTING)
    anim_fail (&failure, ANIM_ERROR_LIMIT, _ ("Includes are nested past the limit of %d"),
               ANIM_MAX_NESTING);
  else if ((text = add_text (loader, path, &failure)) != NULL)
    g_array_append_vals (visits, &(Visit){ anim_ini_text_top (text) }, 1);

  if (g_error_matches (failure, ANIM_ERROR, ANIM_ERROR_LIMIT))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return anim_ini_blame_line (error, line);
    }
  if (failure != NULL)
    anim_ini_note (loader->ini, line, ANIM_SEVERITY_WARNING, "include-missing", "%s: %s",
                   line->value, failure->message);
  return anim_job_step (loader->job, 0, 1, error);
}

static gboolean
is_header (const AnimIniLine *line, const char *name)
{
  return line->kind == ANIM_INI_HEADER && !line->lost && g_str_equal (line->name, name);
}

static const char *
choose_list (const AnimIniText *text)
{
  for (const AnimIniLine *line = anim_ini_text_top (text) + 1; line->kind != ANIM_INI_EDGE; line++)
    if (is_header (line, ANIM_INI_PHOBOS_LIST))
      return ANIM_INI_PHOBOS_LIST;
  return ANIM_INI_ARES_LIST;
}

static void
visit_header (Loader *loader, Visit *visit)
{
  const AnimIniLine *line = visit->line;

  visit->in_list = g_str_equal (line->name, loader->list);
  if (visit->in_list)
    return;

  if (is_header (line, ANIM_INI_ARES_LIST) || is_header (line, ANIM_INI_PHOBOS_LIST))
    anim_ini_note (loader->ini, line, ANIM_SEVERITY_WARNING, "include-unread",
                   _ ("[%s] is not followed, because the game takes one form of include, and the "
                      "main file has [%s]"),
                   line->name, loader->list);
  else if (g_ascii_strcasecmp (line->name, ANIM_INI_ARES_LIST) == 0 ||
           g_ascii_strcasecmp (line->name, ANIM_INI_PHOBOS_LIST) == 0)
    anim_ini_note (loader->ini, line, ANIM_SEVERITY_WARNING, "include-unread",
                   _ ("[%s] is not followed, because letter case matters: it is [#include] for "
                      "Ares, and [$Include] for Phobos"),
                   line->name);
}

/* Depth first, and each file before those that it includes. */
static gboolean
read_texts (Loader *loader, const char *path, GError **error)
{
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  const AnimIniText *top = add_text (loader, path, error);

  if (top == NULL)
    return anim_blame_file (error, path);

  loader->list = choose_list (top);
  loader->ini->phobos = g_str_equal (loader->list, ANIM_INI_PHOBOS_LIST);
  g_array_append_vals (visits, &(Visit){ anim_ini_text_top (top) }, 1);
  while (visits->len > 0)
    {
      Visit *visit = &g_array_index (visits, Visit, visits->len - 1);
      const AnimIniLine *line = ++visit->line;

      if (line->kind == ANIM_INI_EDGE)
        g_array_set_size (visits, visits->len - 1);
      else if (line->kind == ANIM_INI_HEADER && !line->lost)
        visit_header (loader, visit);
      else if (visit->in_list && anim_ini_line_is_entry (line) &&
               !include (loader, visits, line, error))
        return FALSE;
    }
  return TRUE;
}

static AnimIni *
load (Loader loader, const char *path, gboolean has_ares, GError **error)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (AnimIni) ini = g_new (AnimIni, 1);

  *ini = (AnimIni){
    .texts = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_ini_text_free),
    .sections = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_ini_section_free),
    .heirs = g_ptr_array_new (),
    .by_name = g_hash_table_new (g_str_hash, g_str_equal),
    .keys = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free),
    .included = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .notes = anim_diagnostics_new (),
    .has_ares = has_ares,
  };
  loader.ini = ini;
  loader.by_path = by_path;

  if (!read_texts (&loader, path, error) || !anim_ini_join_sections (ini, error) ||
      !anim_ini_link_bases (ini, error))
    return NULL;
  return g_steal_pointer (&ini);
}

AnimIni *
anim_ini_read (const char *path, gboolean has_ares, const AnimJob *job, GError **error)
{
  return load ((Loader){ .job = job }, path, has_ares, error);
}

AnimIni *
anim_ini_read_again (const AnimIni *earlier, const GPtrArray *files, GError **error)
{
  return load ((Loader){ .earlier = earlier, .files = files },
               ((const AnimIniText *) earlier->texts->pdata[0])->path, earlier->has_ares, error);
}

void
anim_ini_free (AnimIni *ini)
{
  g_ptr_array_unref (ini->texts);
  g_ptr_array_unref (ini->sections);
  g_ptr_array_unref (ini->heirs);
  g_hash_table_unref (ini->by_name);
  g_hash_table_unref (ini->keys);
  g_hash_table_unref (ini->included);
  g_ptr_array_unref (ini->notes);
  g_free (ini);
}
