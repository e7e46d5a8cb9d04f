/* Everything is printed as UTF-8 through stdio, since g_print() would convert it to the locale's
 * character set and lose what that lacks. */

#include "cli/anim-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "document/anim-backing.h"
#include "document/characters/anim-names.h"
#include "formats/anim-json-out.h"
#include "io/anim-path.h"

static char *
escape_line_ends (const char *text)
{
  GString *escaped = g_string_new (text);

  g_string_replace (escaped, "\n", "\\n", 0);
  g_string_replace (escaped, "\r", "\\r", 0);
  return g_string_free (escaped, FALSE);
}

const char *
anim_cli_name_severity (AnimSeverity severity)
{
  static const char *const names[] = { "note", "warning", "error" };

  return names[severity];
}

void
anim_cli_print_message (const char *path, int line, AnimSeverity severity, const char *text)
{
  g_autofree char *one_line = escape_line_ends (text);

  if (line > 0)
    fprintf (stderr, "%s:%d: %s: %s\n", path, line, anim_cli_name_severity (severity), one_line);
  else
    fprintf (stderr, "%s: %s: %s\n", path, anim_cli_name_severity (severity), one_line);
}

AnimExit
anim_cli_refuse (const char *path, const char *text)
{
  anim_cli_print_message (path, 0, ANIM_SEVERITY_ERROR, text);
  return ANIM_EXIT_FAILED;
}

char *
anim_cli_name_file (const char *path, const AnimSnapshot *snapshot, AnimLocation place)
{
  const AnimBacking *backing = snapshot != NULL ? anim_snapshot_get_backing (snapshot) : NULL;
  const char *file = place.file == NULL && backing != NULL ? backing->path : place.file;
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *here = g_get_current_dir ();

  if (file == NULL || g_str_equal (file, absolute))
    return g_strdup (path);
  return g_path_is_absolute (path) ? g_strdup (file) : anim_path_make_relative (file, here);
}

gboolean
anim_cli_report (const char *path, const AnimSnapshot *snapshot, const GPtrArray *diagnostics)
{
  gboolean clean = TRUE;

  for (guint i = 0; i < diagnostics->len; i++)
    {
      const AnimDiagnostic *item = diagnostics->pdata[i];
      const AnimRecord *record = snapshot ? anim_snapshot_get (snapshot, NULL, item->record) : NULL;
      g_autofree char *name = record != NULL ? anim_name_for_message (record) : g_strdup ("");
      g_autofree char *text = g_strconcat (name, *name != '\0' ? ": " : "", item->message, NULL);
      AnimLocation place = anim_locate_problem (snapshot, item);
      g_autofree char *file = anim_cli_name_file (path, snapshot, place);

      anim_cli_print_message (file, place.line, item->severity, text);
      clean &= item->severity != ANIM_SEVERITY_ERROR;
    }
  return clean;
}

gboolean
anim_cli_check (const AnimOpened *opened, const char *path, gconstpointer record)
{
  g_autoptr (GPtrArray) problems = anim_diagnostics_new ();

  anim_check_record (opened->snapshot, record, 0, problems);
  return anim_cli_report (path, opened->snapshot, problems);
}

/* The part of a job's message after its "PATH: " or "PATH:LINE: ", if that is about @path. */
static const char *
find_cause (const char *message, const char *path, int *line)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *shown = g_filename_display_name (absolute);
  char *rest;
  int number = 0;

  if (!g_str_has_prefix (message, shown))
    {
      g_free (shown);
      shown = g_filename_display_name (path);
    }
  if (!g_str_has_prefix (message, shown))
    return message;

  rest = (char *) message + strlen (shown);
  if (rest[0] == ':' && g_ascii_isdigit (rest[1]))
    number = (int) g_ascii_strtoll (rest + 1, &rest, 10);
  if (!g_str_has_prefix (rest, ": "))
    return message;

  *line = number;
  return rest + strlen (": ");
}

void
anim_cli_note_failure (GPtrArray *notes, const char *path, const GError *error)
{
  int line = 0;
  const char *cause = find_cause (error->message, path, &line);

  if (notes->len == 0)
    anim_diagnostics_add (notes, ANIM_SEVERITY_ERROR, "unreadable", "%s", cause)->line = line;
}

AnimExit
anim_cli_fail (const char *path, const GError *error)
{
  int line = 0;
  const char *cause = find_cause (error->message, path, &line);

  anim_cli_print_message (path, line, ANIM_SEVERITY_ERROR, cause);
  return ANIM_EXIT_FAILED;
}

AnimExit
anim_cli_misuse (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  anim_cli_print_message (ANIM_CLI_NAME, 0, ANIM_SEVERITY_ERROR, text);
  fprintf (stderr, _ ("See “%s --help”.\n"), g_get_prgname ());
  return ANIM_EXIT_USAGE;
}

/* The file's own problems may be why: a header after a BOM, or an include that is missing. */
static void
explain_missing_section (const AnimOpened *opened, const char *path, const char *name)
{
  const AnimRecord *like = NULL;
  g_autofree char *text = NULL;

  while ((like = anim_snapshot_next (opened->snapshot, &anim_animation_kind, like)) != NULL &&
         g_ascii_strcasecmp (like->name, name) != 0)
    continue;

  if (like != NULL)
    text = g_strdup_printf (_ ("There is no section [%s]; letter case matters, and there is [%s]"),
                            name, like->name);
  else
    {
      anim_cli_check (opened, path, anim_snapshot_get (opened->snapshot, NULL, ANIM_SETTINGS_ID));
      text = g_strdup_printf (_ ("There is no section [%s], or it has no keys"), name);
    }
  anim_cli_print_message (path, 0, ANIM_SEVERITY_ERROR, text);
}

gconstpointer
anim_cli_find (const AnimOpened *opened, const char *path, const AnimKind *kind, const char *name)
{
  gconstpointer record = anim_snapshot_find (opened->snapshot, kind, name);
  g_autofree char *text = NULL;

  if (record != NULL)
    return record;
  if (kind == &anim_animation_kind && anim_snapshot_get_backing (opened->snapshot) != NULL)
    {
      explain_missing_section (opened, path, name);
      return NULL;
    }

  text = g_strdup_printf (_ ("There is no [%s %s]"), kind->group, name);
  anim_cli_print_message (path, 0, ANIM_SEVERITY_ERROR, text);
  return NULL;
}

void
anim_cli_print_column (const char *text)
{
  g_autoptr (GString) column = g_string_new (text);
  g_autofree char *one_line = NULL;

  g_string_replace (column, "\\", "\\\\", 0);
  g_string_replace (column, "\t", "\\t", 0);
  one_line = escape_line_ends (column->str);
  printf ("\t%s", one_line);
}

void
anim_cli_print_json (JsonBuilder *builder)
{
  g_autoptr (GBytes) text = anim_json_finish (builder);

  fwrite (g_bytes_get_data (text, NULL), 1, g_bytes_get_size (text), stdout);
}
