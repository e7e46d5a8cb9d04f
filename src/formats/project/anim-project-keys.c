/* Reading one Key=value line of a project file. */

#include "formats/project/anim-project-reader-private.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/anim-settings.h"
#include "formats/project/anim-layout.h"
#include "formats/project/anim-project-paths.h"

static void
fault_value (AnimReader *reader, const GError *error)
{
  const AnimLine *line = &reader->line;

  if (g_regex_match_simple ("\\s[#;]", line->value, 0, 0))
    anim_reader_fault (reader, line->number, _ ("%s: %s (only whole lines are comments)"),
                       line->name, error->message);
  else
    anim_reader_fault (reader, line->number, "%s: %s", line->name, error->message);
}

static void
read_version (AnimReader *reader)
{
  g_autoptr (GError) error = NULL;
  int version = 0;

  anim_reader_note_first (reader, reader->other_keys, g_strdup ("Version"));
  anim_reader_keep_piece (reader, ANIM_PLACE_VERSION, "");
  reader->version_line = reader->line.number;

  if (!anim_parse_int (reader->line.value, 1, G_MAXINT, &version, &error))
    fault_value (reader, error);
  else if (version > ANIM_PROJECT_VERSION)
    {
      anim_reader_refuse (reader, ANIM_ERROR_UNSUPPORTED);
      anim_reader_fault (
          reader, reader->line.number,
          _ ("The project is Version %d, and this AnimEditor reads up to Version %d; "
             "open it with a newer one"),
          version, ANIM_PROJECT_VERSION);
    }
}

/* An unknown key is saved as it is, so it must be one that GKeyFile accepts. */
static gboolean
is_acceptable_key (const AnimReader *reader)
{
  const char *key = reader->line.name;

  if (reader->record != NULL && reader->record->kind == &anim_settings_kind &&
      g_str_equal (key, "Encoding"))
    return g_ascii_strcasecmp (reader->line.value, "UTF-8") == 0;
  return strpbrk (key, "[]") == NULL ||
         g_regex_match_simple ("^[^][]*[^][ ]\\[[-_.@a-zA-Z0-9]+\\]$", key, 0, 0);
}

static void
read_unknown_key (AnimReader *reader)
{
  const AnimLine *line = &reader->line;

  if (!is_acceptable_key (reader))
    anim_reader_fault (reader, line->number, _ ("“%s=%s” is not allowed in a key file"), line->name,
                       line->value);
  anim_reader_note_first (reader, reader->other_keys, g_strdup (line->name));

  g_string_append_printf (reader->comments, "%s=%s\n", line->name, line->value);
  anim_reader_keep_piece (reader, ANIM_PLACE_UNKNOWN_KEY, reader->record != NULL ? line->name : "");
}

/* A literal record keeps any 32-bit number, since the INI that it came from may have had one. */
static gboolean
read_literal_int (AnimRecord *record, const AnimField *field, const char *text)
{
  int value;

  if (!record->literal || field->type != &anim_int_type ||
      !anim_parse_int (text, G_MININT, G_MAXINT, &value, NULL))
    return FALSE;

  anim_record_set_int (record, field, value);
  return TRUE;
}

static void
read_field (AnimReader *reader, const AnimField *field, const char *member)
{
  const AnimLine *line = &reader->line;
  int place = (int) (field - reader->record->kind->fields);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  if (member != NULL)
    anim_reader_note_first (reader, reader->other_keys,
                            g_strconcat (field->key, " ", member, NULL));
  else if (reader->field_lines[place] > 0)
    anim_reader_fault (reader, line->number, _ ("%s is already set on line %d"), field->key,
                       reader->field_lines[place]);
  if (*line->value != '\0' || !(field->flags & ANIM_FIELD_REQUIRED))
    reader->field_lines[place] = line->number;
  anim_reader_keep_piece (reader, place, member != NULL ? member : "");

  if ((field->flags & ANIM_FIELD_PATH) && *line->value != '\0')
    path = anim_project_parse_path (line->value, reader->folder);
  if (!read_literal_int (reader->record, field, line->value) &&
      !anim_record_set_field (reader->record, field, member, path ? path : line->value, &error))
    fault_value (reader, error);
}

void
anim_reader_read_key (AnimReader *reader)
{
  const AnimKind *kind = reader->record != NULL ? reader->record->kind : NULL;
  g_autofree char *member = NULL;
  const AnimField *field = kind ? anim_kind_find_field (kind, reader->line.name, &member) : NULL;

  if (reader->gap >= 0)
    g_string_replace (reader->comments, "\n\n", "\n", 0);

  if (reader->header_line == 0)
    anim_reader_fault (reader, reader->line.number, _ ("%s comes before any [header]"),
                       reader->line.name);
  else if (field != NULL)
    read_field (reader, field, member);
  else if (kind == &anim_settings_kind && g_ascii_strcasecmp (reader->line.name, "Version") == 0)
    read_version (reader);
  else
    read_unknown_key (reader);
}
