#include "formats/project/anim-project-reader-private.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/anim-animation.h"
#include "document/anim-settings.h"
#include "document/characters/anim-facing.h"
#include "formats/anim-charset.h"
#include "formats/project/anim-layout.h"
#include "formats/project/anim-project-paths.h"
#include "io/anim-disk.h"
#include "io/anim-job.h"

/* Enough to mend a file in one go, and few enough to read when it is not a project at all. */
#define MAX_FAULTS 50

#define RECOGNIZED_WITHIN (64 << 10)

void
anim_reader_fault (AnimReader *reader, int line, const char *format, ...)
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

void
anim_reader_refuse (AnimReader *reader, AnimError failure)
{
  g_ptr_array_set_size (reader->faults, 0);
  reader->failure = failure;
  reader->stopped = TRUE;
}

void
anim_reader_keep_piece (AnimReader *reader, int place, const char *name)
{
  GString *layout = reader->record != NULL ? reader->layout : reader->file_end;

  if (reader->record != NULL && reader->comments->len > 0)
    reader->record->annotated = TRUE;
  anim_layout_append (layout, (AnimPiece){ reader->record != NULL ? place : ANIM_PLACE_FILE_END,
                                           reader->line.number, name, reader->comments->str });
  g_string_truncate (reader->comments, 0);
  reader->gap = -1;
}

static void
read_blank (AnimReader *reader)
{
  GString *comments = reader->comments;

  if (reader->gap < 0)
    reader->gap = comments->len;
  else if (comments->len > (gsize) reader->gap && comments->str[comments->len - 2] != '\n')
    g_string_append_c (comments, '\n');
}

/* Comments that touch the group stay with it, if a blank line parts them from what follows. */
static void
keep_closing_comments (AnimReader *reader)
{
  g_autofree char *later = NULL;

  if (reader->gap <= 0)
    return;

  later = g_strdup (reader->comments->str + reader->gap);
  g_string_truncate (reader->comments, reader->gap);
  anim_reader_keep_piece (reader, ANIM_PLACE_GROUP_END, "");
  g_string_assign (reader->comments, later);
}

static void
finish_group (AnimReader *reader)
{
  AnimRecord *record = reader->record;

  if (reader->header_line == 0)
    return;

  keep_closing_comments (reader);
  anim_reader_migrate_record (reader);
  for (int i = 0; record != NULL && i < record->kind->n_fields; i++)
    if ((record->kind->fields[i].flags & ANIM_FIELD_REQUIRED) && reader->field_lines[i] == 0)
      anim_reader_fault (reader, reader->header_line, _ ("[%s %s] needs a value for %s"),
                         record->kind->group, record->name, record->kind->fields[i].key);

  if (record != NULL)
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

gboolean
anim_reader_note_first (AnimReader *reader, GHashTable *seen, char *name)
{
  int first = GPOINTER_TO_INT (g_hash_table_lookup (seen, name));

  g_hash_table_insert (seen, name, GINT_TO_POINTER (first > 0 ? first : reader->line.number));
  if (first > 0 && seen == reader->groups)
    anim_reader_fault (reader, reader->line.number, _ ("[%s] is already on line %d"),
                       reader->line.name, first);
  else if (first > 0)
    anim_reader_fault (reader, reader->line.number, _ ("%s is already set on line %d"),
                       reader->line.name, first);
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
start_unknown_group (AnimReader *reader)
{
  const char *header = reader->line.name;

  if (!is_group_name (header))
    anim_reader_fault (reader, reader->line.number, _ ("“%s” can’t be the name of a group"),
                       header);
  anim_reader_note_first (reader, reader->groups, g_strdup (header));

  g_string_prepend_c (reader->comments, '\n');
  g_string_append_printf (reader->comments, "[%s]\n", header);
  anim_reader_keep_piece (reader, ANIM_PLACE_FILE_END, header);
}

static void
start_record (AnimReader *reader, const AnimKind *kind, const char *name)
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
  if (kind == &anim_sprite_kind)
    ((AnimSprite *) reader->record)->from_version_1 = reader->version == 1;
  if (kind == &anim_facing_kind)
    ((AnimFacing *) reader->record)->line = reader->line.number;
  anim_reader_keep_piece (reader, ANIM_PLACE_HEADER, "");

  if (kind == &anim_animation_kind && ++reader->n_animations > ANIM_MAX_ANIMATIONS)
    {
      anim_reader_refuse (reader, ANIM_ERROR_LIMIT);
      anim_reader_fault (reader, reader->line.number,
                         _ ("The project is past the limit of %d animations"), ANIM_MAX_ANIMATIONS);
    }
}

static void
read_header (AnimReader *reader)
{
  const char *escaped;
  const AnimKind *kind = find_kind (reader->line.name, &escaped);
  g_autofree char *name = anim_unescape (escaped);

  finish_group (reader);
  reader->header_line = reader->line.number;

  if (kind == NULL)
    start_unknown_group (reader);
  else if (*name == '\0' && kind != &anim_settings_kind)
    anim_reader_fault (reader, reader->line.number, _ ("[%s] needs a name after its first word"),
                       kind->group);
  else if (kind == &anim_facing_kind || /* a second one is a problem for the checks */
           anim_reader_note_first (reader, reader->groups,
                                   g_strconcat (kind->group, " ", name, NULL)))
    start_record (reader, kind, name);
}

static void
read_line (AnimReader *reader)
{
  g_autofree char *migrated = anim_reader_migrate_line (reader);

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
      anim_reader_read_key (reader);
      break;
    case ANIM_LINE_FAULTY:
      anim_reader_fault (reader, reader->line.number, "%s", reader->line.value);

      /* It may be a broken header, whose keys would then all look like duplicates. */
      g_hash_table_remove_all (reader->other_keys);
      for (gsize i = 0; i < G_N_ELEMENTS (reader->field_lines); i++)
        reader->field_lines[i] = -1;
      break;
    }
}

static void
finish_file (AnimReader *reader)
{
  AnimRecord *settings = anim_draft_edit (reader->draft, ANIM_SETTINGS_ID);

  g_autoptr (GBytes) own = NULL;

  read_blank (reader);
  finish_group (reader);
  own = settings->layout;
  if (reader->comments->len > 0)
    {
      /* The end of the file counted as a blank line, which is not one to keep. */
      g_string_truncate (reader->comments, reader->comments->len - 1);
      g_string_prepend_c (reader->comments, '\n');
      anim_reader_keep_piece (reader, ANIM_PLACE_FILE_END, "");
    }
  if (own != NULL)
    g_string_prepend_len (reader->file_end, g_bytes_get_data (own, NULL),
                          (gssize) g_bytes_get_size (own));
  settings->layout = g_bytes_new (reader->file_end->str, reader->file_end->len);

  if (reader->settings_line == 0 && reader->faults->len == 0)
    anim_reader_fault (reader, 1, _ ("There is no [Project] group"));
  else if (reader->version_line == 0 && reader->faults->len == 0)
    anim_reader_fault (reader, reader->settings_line, _ ("[Project] needs Version=%d"),
                       ANIM_PROJECT_VERSION);
}

static void
reader_clear (AnimReader *reader)
{
  g_free (reader->folder);
  anim_draft_free (reader->draft);
  g_ptr_array_unref (reader->faults);
  g_ptr_array_unref (reader->notes);
  g_hash_table_unref (reader->groups);
  g_hash_table_unref (reader->other_keys);
  g_string_free (reader->file_end, TRUE);
  g_string_free (reader->layout, TRUE);
  g_string_free (reader->comments, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimReader, reader_clear)

/* The version and the rules decide how keys are read, and [Project] may come last. */
static void
read_settings_ahead (AnimReader *reader, const GString *text)
{
  g_autoptr (GString) copy = g_string_new_len (text->str, (gssize) text->len);
  AnimLine line = anim_lines_start (copy);
  const AnimField *rules = ANIM_SETTINGS_FIELD (RULES);
  gboolean inside = FALSE;

  while (anim_lines_next (&line) && !(inside && line.kind == ANIM_LINE_HEADER))
    if (line.kind == ANIM_LINE_HEADER)
      inside = g_ascii_strcasecmp (line.name, anim_settings_kind.group) == 0;
    else if (inside && line.kind == ANIM_LINE_KEY &&
             g_ascii_strcasecmp (line.name, rules->key) == 0)
      anim_record_set_field (anim_draft_edit (reader->draft, ANIM_SETTINGS_ID), rules, NULL,
                             line.value, NULL);
    else if (inside && line.kind == ANIM_LINE_KEY && g_ascii_strcasecmp (line.name, "Version") == 0)
      anim_parse_int (line.value, 1, G_MAXINT, &reader->version, NULL);
}

static AnimSnapshot *
parse_text (GString *text, const char *path, GPtrArray *notes, GError **error)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *original = g_strdup (text->str);
  const AnimDiagnostic *first;
  g_auto (AnimReader) reader = {
    .folder = anim_project_get_folder (path),
    .draft = anim_draft_new (empty),
    .line = anim_lines_start (text),
    .faults = anim_diagnostics_new (),
    .notes = anim_diagnostics_new (),
    .original = original,
    .failure = ANIM_ERROR_INVALID,
    .groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .other_keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .file_end = g_string_new (NULL),
    .layout = g_string_new (NULL),
    .comments = g_string_new (NULL),
  };

  read_settings_ahead (&reader, text);
  while (!reader.stopped && anim_lines_next (&reader.line))
    read_line (&reader);
  if (!reader.stopped)
    finish_file (&reader);

  first = reader.faults->len > 0 ? reader.faults->pdata[0] : NULL;
  if (notes != NULL)
    anim_diagnostics_take (notes, first != NULL ? reader.faults : reader.notes);
  if (first == NULL)
    return anim_draft_finish (reader.draft);

  anim_fail (error, reader.failure, "%s:%d: %s", shown, first->line, first->message);
  return NULL;
}

AnimSnapshot *
anim_project_file_parse (GBytes *bytes, const char *path, GPtrArray *notes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = NULL;

  if (!anim_check_text_size (size, error))
    {
      anim_blame_file (error, path);
      return NULL;
    }

  text = anim_charset_decode (data, size);
  return parse_text (text, path, notes, error);
}

gboolean
anim_project_file_recognize (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = anim_charset_decode (data, MIN (size, RECOGNIZED_WITHIN));
  AnimLine line = anim_lines_start (text);

  while (anim_lines_next (&line) && line.kind != ANIM_LINE_FAULTY)
    if (line.kind == ANIM_LINE_HEADER &&
        g_ascii_strcasecmp (line.name, anim_settings_kind.group) == 0)
      return TRUE;
  return FALSE;
}
