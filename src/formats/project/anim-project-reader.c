#include "formats/project/anim-project-file.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-animation.h"
#include "document/anim-settings.h"
#include "formats/anim-disk.h"
#include "formats/anim-job.h"
#include "formats/project/anim-layout.h"
#include "formats/project/anim-lines.h"
#include "formats/project/anim-project-paths.h"

/* Enough to mend a file in one go, and few enough to read when it is not a project at all. */
#define MAX_FAULTS 50

#define RECOGNIZED_WITHIN (64 << 10)

typedef struct
{
  char *folder;
  AnimDraft *draft;
  AnimLine line;
  GPtrArray *faults;
  AnimError failure;
  gboolean stopped;

  GHashTable *groups; /* the line of each header so far */
  int n_animations;
  int settings_line, version_line;
  GString *settings_layout, *file_end;

  /* The group being read. */
  int header_line;    /* 0 before the first */
  AnimRecord *record; /* NULL when the group is unknown or faulty */
  GString *layout;
  int field_lines[64];
  GHashTable *other_keys; /* the line of each member and unknown key */

  /* The comments since the last key or header, and where the first blank line came among them. */
  GString *comments;
  gssize gap;
} Reader;

static void fault (Reader *reader, int line, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
fault (Reader *reader, int line, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  anim_diagnostics_add (reader->faults, ANIM_SEVERITY_ERROR, "project-faulty", "%s", message)
      ->line = line;
  reader->stopped |= reader->faults->len >= MAX_FAULTS;
}

static void
fault_value (Reader *reader, const GError *error)
{
  const AnimLine *line = &reader->line;

  if (g_regex_match_simple ("\\s[#;]", line->value, 0, 0))
    fault (reader, line->number, _ ("%s: %s (only whole lines are comments)"), line->name,
           error->message);
  else
    fault (reader, line->number, "%s: %s", line->name, error->message);
}

/* Whatever else looked faulty may not be, or no longer matters. */
static void
refuse (Reader *reader, AnimError failure)
{
  g_ptr_array_set_size (reader->faults, 0);
  reader->failure = failure;
  reader->stopped = TRUE;
}

/* Keeps the waiting comments in front of the current line, in the layout of its group. */
static void
keep_piece (Reader *reader, int place, const char *name)
{
  GString *layout = reader->record != NULL ? reader->layout : reader->file_end;

  anim_layout_append (layout, (AnimPiece){ reader->record != NULL ? place : ANIM_PLACE_FILE_END,
                                           reader->line.number, name, reader->comments->str });
  g_string_truncate (reader->comments, 0);
  reader->gap = -1;
}

static void
read_blank (Reader *reader)
{
  GString *comments = reader->comments;

  if (reader->gap < 0)
    reader->gap = comments->len;
  else if (comments->len > (gsize) reader->gap && comments->str[comments->len - 2] != '\n')
    g_string_append_c (comments, '\n');
}

/* Comments that touch the group stay with it, if a blank line parts them from what follows. */
static void
keep_closing_comments (Reader *reader)
{
  g_autofree char *later = NULL;

  if (reader->gap <= 0)
    return;

  later = g_strdup (reader->comments->str + reader->gap);
  g_string_truncate (reader->comments, reader->gap);
  keep_piece (reader, ANIM_PLACE_GROUP_END, "");
  g_string_assign (reader->comments, later);
}

static void
finish_group (Reader *reader)
{
  AnimRecord *record = reader->record;

  if (reader->header_line == 0)
    return;

  keep_closing_comments (reader);
  for (int i = 0; record != NULL && i < record->kind->n_fields; i++)
    if ((record->kind->fields[i].flags & ANIM_FIELD_REQUIRED) && reader->field_lines[i] == 0)
      fault (reader, reader->header_line, _ ("[%s %s] needs a value for %s"), record->kind->group,
             record->name, record->kind->fields[i].key);

  if (record != NULL && record->kind == &anim_settings_kind)
    g_string_append_len (reader->settings_layout, reader->layout->str, reader->layout->len);
  else if (record != NULL)
    record->layout = g_bytes_new (reader->layout->str, reader->layout->len);

  reader->record = NULL;
  g_string_truncate (reader->layout, 0);
  memset (reader->field_lines, 0, sizeof reader->field_lines);
  g_hash_table_remove_all (reader->other_keys);
}

/* The kind that a header starts with, and in @name the rest; or NULL for an unknown group. */
static const AnimKind *
find_kind (const char *header, const char **name)
{
  gsize length = strcspn (header, " \t");

  *name = header + length + strspn (header + length, " \t");
  for (const AnimKind *const *kind = anim_kinds; *kind != NULL; kind++)
    if (g_ascii_strncasecmp (header, (*kind)->group, length) == 0 &&
        (*kind)->group[length] == '\0' && (*kind != &anim_settings_kind || **name == '\0'))
      return *kind;
  return NULL;
}

/* Takes @name, and returns whether it is new to @seen. */
static gboolean
note_first (Reader *reader, GHashTable *seen, char *name)
{
  int first = GPOINTER_TO_INT (g_hash_table_lookup (seen, name));

  g_hash_table_insert (seen, name, GINT_TO_POINTER (first > 0 ? first : reader->line.number));
  if (first > 0 && seen == reader->groups)
    fault (reader, reader->line.number, _ ("[%s] is already on line %d"), reader->line.name, first);
  else if (first > 0)
    fault (reader, reader->line.number, _ ("%s is already set on line %d"), reader->line.name,
           first);
  return first == 0;
}

static gboolean
is_group_name (const char *name)
{
  for (const char *c = name; *c != '\0'; c++)
    if (*c == '[' || *c == ']' || g_ascii_iscntrl (*c))
      return FALSE;
  return *name != '\0';
}

static void
start_unknown_group (Reader *reader)
{
  const char *header = reader->line.name;

  if (!is_group_name (header))
    fault (reader, reader->line.number, _ ("“%s” can’t be the name of a group"), header);
  note_first (reader, reader->groups, g_strdup (header));

  g_string_prepend_c (reader->comments, '\n');
  g_string_append_printf (reader->comments, "[%s]\n", header);
  keep_piece (reader, ANIM_PLACE_FILE_END, header);
}

static void
start_record (Reader *reader, const AnimKind *kind, const char *name)
{
  if (kind == &anim_settings_kind)
    {
      reader->record = anim_draft_edit (reader->draft, ANIM_SETTINGS_ID);
      reader->settings_line = reader->line.number;
    }
  else
    {
      reader->record = anim_record_new (kind, name);
      anim_draft_add (reader->draft, reader->record);
    }
  keep_piece (reader, ANIM_PLACE_HEADER, "");

  if (kind == &anim_animation_kind && ++reader->n_animations > ANIM_MAX_ANIMATIONS)
    {
      refuse (reader, ANIM_ERROR_LIMIT);
      fault (reader, reader->line.number, _ ("The project is past the limit of %d animations"),
             ANIM_MAX_ANIMATIONS);
    }
}

static void
read_header (Reader *reader)
{
  const char *escaped;
  const AnimKind *kind = find_kind (reader->line.name, &escaped);
  g_autofree char *name = anim_unescape (escaped);

  finish_group (reader);
  reader->header_line = reader->line.number;

  if (kind == NULL)
    start_unknown_group (reader);
  else if (*name == '\0' && kind != &anim_settings_kind)
    fault (reader, reader->line.number, _ ("[%s] needs a name after its first word"), kind->group);
  else if (note_first (reader, reader->groups, g_strconcat (kind->group, " ", name, NULL)))
    start_record (reader, kind, name);
}

static void
read_version (Reader *reader)
{
  g_autoptr (GError) error = NULL;
  int version = 0;

  note_first (reader, reader->other_keys, g_strdup ("Version"));
  keep_piece (reader, ANIM_PLACE_VERSION, "");
  reader->version_line = reader->line.number;

  if (!anim_parse_int (reader->line.value, 1, G_MAXINT, &version, &error))
    fault_value (reader, error);
  else if (version > ANIM_PROJECT_VERSION)
    {
      refuse (reader, ANIM_ERROR_UNSUPPORTED);
      fault (reader, reader->line.number,
             _ ("The project is Version %d, and this AnimEditor reads only Version %d; "
                "open it with a newer one"),
             version, ANIM_PROJECT_VERSION);
    }
}

/* An unknown key is saved as it is, so it must be one that GKeyFile accepts. */
static gboolean
is_acceptable_key (const Reader *reader)
{
  const char *key = reader->line.name;

  if (reader->record != NULL && reader->record->kind == &anim_settings_kind &&
      g_str_equal (key, "Encoding"))
    return g_ascii_strcasecmp (reader->line.value, "UTF-8") == 0;
  return strpbrk (key, "[]") == NULL ||
         g_regex_match_simple ("^[^][]*[^][ ]\\[[-_.@a-zA-Z0-9]+\\]$", key, 0, 0);
}

static void
read_unknown_key (Reader *reader)
{
  const AnimLine *line = &reader->line;

  if (!is_acceptable_key (reader))
    fault (reader, line->number, _ ("“%s=%s” is not allowed in a key file"), line->name,
           line->value);
  note_first (reader, reader->other_keys, g_strdup (line->name));

  g_string_append_printf (reader->comments, "%s=%s\n", line->name, line->value);
  keep_piece (reader, ANIM_PLACE_UNKNOWN_KEY, reader->record != NULL ? line->name : "");
}

static void
read_field (Reader *reader, const AnimField *field, const char *member)
{
  const AnimLine *line = &reader->line;
  int place = (int) (field - reader->record->kind->fields);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  if (member != NULL)
    note_first (reader, reader->other_keys, g_strconcat (field->key, " ", member, NULL));
  else if (reader->field_lines[place] > 0)
    fault (reader, line->number, _ ("%s is already set on line %d"), field->key,
           reader->field_lines[place]);
  if (*line->value != '\0' || !(field->flags & ANIM_FIELD_REQUIRED))
    reader->field_lines[place] = line->number;
  keep_piece (reader, place, member != NULL ? member : "");

  if ((field->flags & ANIM_FIELD_PATH) && *line->value != '\0')
    path = anim_project_parse_path (line->value, reader->folder);
  if (!anim_record_set_field (reader->record, field, member, path ? path : line->value, &error))
    fault_value (reader, error);
}

static void
read_key (Reader *reader)
{
  const AnimKind *kind = reader->record != NULL ? reader->record->kind : NULL;
  g_autofree char *member = NULL;
  const AnimField *field = kind ? anim_kind_find_field (kind, reader->line.name, &member) : NULL;

  if (reader->gap >= 0)
    g_string_replace (reader->comments, "\n\n", "\n", 0);

  if (reader->header_line == 0)
    fault (reader, reader->line.number, _ ("%s comes before any [header]"), reader->line.name);
  else if (field != NULL)
    read_field (reader, field, member);
  else if (kind == &anim_settings_kind && g_ascii_strcasecmp (reader->line.name, "Version") == 0)
    read_version (reader);
  else
    read_unknown_key (reader);
}

static void
read_lines (Reader *reader)
{
  while (!reader->stopped && anim_lines_next (&reader->line))
    switch (reader->line.kind)
      {
      case ANIM_LINE_BLANK:
        read_blank (reader);
        break;
      case ANIM_LINE_COMMENT:
        g_string_append_printf (reader->comments, "#%s\n", reader->line.value);
        break;
      case ANIM_LINE_HEADER:
        read_header (reader);
        break;
      case ANIM_LINE_KEY:
        read_key (reader);
        break;
      case ANIM_LINE_FAULTY:
        fault (reader, reader->line.number, "%s", reader->line.value);

        /* It may be a broken header, whose keys would then all look like duplicates. */
        g_hash_table_remove_all (reader->other_keys);
        for (gsize i = 0; i < G_N_ELEMENTS (reader->field_lines); i++)
          reader->field_lines[i] = -1;
        break;
      }
}

static void
finish_file (Reader *reader)
{
  AnimRecord *settings = anim_draft_edit (reader->draft, ANIM_SETTINGS_ID);

  read_blank (reader);
  finish_group (reader);
  if (reader->comments->len > 0)
    {
      /* The end of the file counted as a blank line, which is not one to keep. */
      g_string_truncate (reader->comments, reader->comments->len - 1);
      g_string_prepend_c (reader->comments, '\n');
      keep_piece (reader, ANIM_PLACE_FILE_END, "");
    }
  g_string_append_len (reader->settings_layout, reader->file_end->str, reader->file_end->len);
  settings->layout = g_bytes_new (reader->settings_layout->str, reader->settings_layout->len);

  if (reader->settings_line == 0 && reader->faults->len == 0)
    fault (reader, 1, _ ("There is no [Project] group"));
  else if (reader->version_line == 0 && reader->faults->len == 0)
    fault (reader, reader->settings_line, _ ("[Project] needs Version=%d"), ANIM_PROJECT_VERSION);
}

static void
reader_clear (Reader *reader)
{
  g_free (reader->folder);
  anim_draft_free (reader->draft);
  g_clear_pointer (&reader->faults, g_ptr_array_unref);
  g_hash_table_unref (reader->groups);
  g_hash_table_unref (reader->other_keys);
  g_string_free (reader->settings_layout, TRUE);
  g_string_free (reader->file_end, TRUE);
  g_string_free (reader->layout, TRUE);
  g_string_free (reader->comments, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static AnimSnapshot *
parse_text (GString *text, const char *path, GPtrArray *faults, GError **error)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autofree char *shown = g_filename_display_name (path);
  const AnimDiagnostic *first;
  g_auto (Reader) reader = {
    .folder = anim_project_get_folder (path),
    .draft = anim_draft_new (empty),
    .line = anim_lines_start (text),
    .faults = anim_diagnostics_new (),
    .failure = ANIM_ERROR_INVALID,
    .groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .other_keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .settings_layout = g_string_new (NULL),
    .file_end = g_string_new (NULL),
    .layout = g_string_new (NULL),
    .comments = g_string_new (NULL),
  };

  read_lines (&reader);
  if (!reader.stopped)
    finish_file (&reader);
  if (reader.faults->len == 0)
    return anim_draft_finish (reader.draft);

  first = reader.faults->pdata[0];
  anim_fail (error, reader.failure, "%s:%d: %s", shown, first->line, first->message);
  if (faults != NULL)
    g_ptr_array_extend_and_steal (faults, g_steal_pointer (&reader.faults));
  return NULL;
}

AnimSnapshot *
anim_project_file_parse (GBytes *bytes, const char *path, GPtrArray *faults, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = NULL;

  if (!anim_check_text_size (size, error))
    {
      anim_blame_file (error, path);
      return NULL;
    }

  text = anim_lines_decode (data, size);
  return parse_text (text, path, faults, error);
}

gboolean
anim_project_file_recognize (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = anim_lines_decode (data, MIN (size, RECOGNIZED_WITHIN));
  AnimLine line = anim_lines_start (text);

  while (anim_lines_next (&line) && line.kind != ANIM_LINE_FAULTY)
    if (line.kind == ANIM_LINE_HEADER &&
        g_ascii_strcasecmp (line.name, anim_settings_kind.group) == 0)
      return TRUE;
  return FALSE;
}
