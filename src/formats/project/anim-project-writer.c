#include "formats/project/anim-project-file.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-animation.h"
#include "document/anim-settings.h"
#include "document/characters/anim-facing.h"
#include "formats/project/anim-layout.h"
#include "formats/project/anim-project-paths.h"
#include "io/anim-disk.h"

typedef struct
{
  GString *out;
  const char *folder;
  const AnimRecord *record;
  GArray *pieces; /* those of the record that have text, and are yet to be written */
} Writer;

/* Writes the pieces at @place, or only those of its member @name if that is not NULL. */
static void
write_pieces (Writer *writer, int place, const char *name)
{
  for (guint i = 0; i < writer->pieces->len; i++)
    {
      AnimPiece *piece = &g_array_index (writer->pieces, AnimPiece, i);

      if (piece->place == place && (name == NULL || g_str_equal (name, piece->name)))
        {
          g_string_append (writer->out, piece->text);
          piece->text = "";
        }
    }
}

static void
select_record (Writer *writer, const AnimRecord *record)
{
  AnimPiece piece;

  writer->record = record;
  g_array_set_size (writer->pieces, 0);
  for (gsize position = 0; anim_layout_next (record, &position, &piece);)
    if (*piece.text != '\0')
      g_array_append_val (writer->pieces, piece);
}

static gboolean
write_key (Writer *writer, const AnimField *field, AnimValue value, GError **error)
{
  const AnimRecord *record = writer->record;
  GString *out = writer->out;
  gsize line_start = out->len, start;

  g_string_append (out, field->key);
  if (value.member != NULL)
    anim_append_escaped (g_string_append_c (out, ' '), value.member, "=");
  start = g_string_append_c (out, '=')->len;

  field->type->format (field, value.slot, out);
  if ((field->flags & ANIM_FIELD_PATH) && out->len > start)
    {
      g_autofree char *path = g_strdup (out->str + start);

      anim_project_append_path (g_string_truncate (out, start), path, writer->folder);
    }

  if (strpbrk (out->str + start, "\r\n") != NULL ||
      (out->len == start && (field->flags & ANIM_FIELD_REQUIRED)))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("[%s %s] needs a value of one line for %s"),
                      record->kind->group, record->name, field->key);

  /* An empty value would read back as the default, so it is not worth a line. */
  if (out->len == start)
    g_string_truncate (out, line_start);
  else
    g_string_append_c (out, '\n');
  return TRUE;
}

/* The comments on a key stay in its place even when the key itself has gone. */
static gboolean
write_field (Writer *writer, int place, GError **error)
{
  const AnimField *field = &writer->record->kind->fields[place];

  if (anim_record_is_set (writer->record, field) || (field->flags & ANIM_FIELD_REQUIRED))
    for (AnimValue value = { 0 }; anim_record_next_value (writer->record, field, &value);)
      {
        write_pieces (writer, place, value.member);
        if (!write_key (writer, field, value, error))
          return FALSE;
      }
  write_pieces (writer, place, NULL);
  return TRUE;
}

/* @owner is the record that holds @record, or NULL. */
static gboolean
write_record (Writer *writer, const AnimRecord *record, const AnimRecord *owner, GError **error)
{
  GString *out = writer->out;
  const AnimFacing *facing;

  select_record (writer, record);
  if (out->len > 0)
    g_string_append_c (out, '\n');
  write_pieces (writer, ANIM_PLACE_HEADER, NULL);

  g_string_append_printf (out, "[%s", record->kind->group);
  if (record->kind != &anim_settings_kind)
    anim_append_escaped (g_string_append_c (out, ' '), record->name, "");
  if (owner != NULL)
    anim_append_escaped (g_string_append_c (out, ' '), owner->name, "");
  g_string_append (out, "]\n");

  if (record->kind == &anim_settings_kind)
    {
      write_pieces (writer, ANIM_PLACE_VERSION, NULL);
      g_string_append_printf (out, "Version=%d\n", ANIM_PROJECT_VERSION);
    }
  for (int i = 0; i < record->kind->n_fields; i++)
    if (!(record->kind->fields[i].flags & ANIM_FIELD_GROUPS) && !write_field (writer, i, error))
      return FALSE;

  write_pieces (writer, ANIM_PLACE_UNKNOWN_KEY, NULL);
  write_pieces (writer, ANIM_PLACE_GROUP_END, NULL);

  for (guint i = 0; (facing = anim_record_get_facing (record, i)) != NULL; i++)
    if (!write_record (writer, &facing->record, record, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_readable (const AnimSnapshot *snapshot, const GString *text, GError **error)
{
  if (anim_snapshot_count (snapshot, &anim_animation_kind) > ANIM_MAX_ANIMATIONS)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The project is past the limit of %d animations"),
                      ANIM_MAX_ANIMATIONS);
  if (!g_utf8_validate_len (text->str, text->len, NULL))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A name or a value is not valid text"));
  return anim_check_text_size (text->len, error);
}

GBytes *
anim_project_file_format (const AnimSnapshot *snapshot, const char *path, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (AnimPiece));
  g_autofree char *folder = anim_project_get_folder (path);
  Writer writer = { .out = out, .folder = folder, .pieces = pieces };
  const AnimRecord *record = NULL;

  for (const AnimKind *const *kind = anim_kinds; *kind != NULL; kind++)
    while ((record = anim_snapshot_next (snapshot, *kind, record)) != NULL)
      if (!write_record (&writer, record, NULL, error))
        return NULL;

  select_record (&writer, anim_snapshot_get (snapshot, NULL, ANIM_SETTINGS_ID));
  write_pieces (&writer, ANIM_PLACE_FILE_END, NULL);

  if (!check_readable (snapshot, out, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&out));
}
