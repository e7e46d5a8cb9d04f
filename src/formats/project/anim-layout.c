#include "formats/project/anim-layout.h"

#include <glib/gi18n.h>

#include "document/characters/anim-facing.h"
#include "formats/project/anim-project-file.h"

/* A piece is packed as its line, one byte for its place, and its two strings. */

#define LOWEST_PLACE ANIM_PLACE_FILE_END

void
anim_layout_append (GString *layout, AnimPiece piece)
{
  g_string_append_len (layout, (const char *) &piece.line, sizeof piece.line);
  g_string_append_c (layout, (char) (piece.place - LOWEST_PLACE));
  g_string_append_len (layout, piece.name, strlen (piece.name) + 1);
  g_string_append_len (layout, piece.text, strlen (piece.text) + 1);
}

gboolean
anim_layout_next (const AnimRecord *record, gsize *position, AnimPiece *piece)
{
  gsize size = 0;
  const char *data = record->layout != NULL ? g_bytes_get_data (record->layout, &size) : NULL;

  if (*position >= size)
    return FALSE;

  memcpy (&piece->line, data + *position, sizeof piece->line);
  piece->place = (guchar) data[*position + sizeof piece->line] + LOWEST_PLACE;
  piece->name = data + *position + sizeof piece->line + 1;
  piece->text = piece->name + strlen (piece->name) + 1;
  *position = piece->text + strlen (piece->text) + 1 - data;
  return TRUE;
}

int
anim_project_file_find_line (const AnimSnapshot *snapshot, const AnimDiagnostic *diagnostic)
{
  const AnimRecord *record = anim_snapshot_get (snapshot, NULL, diagnostic->record);
  int line = diagnostic->line;
  gsize position = 0;
  AnimPiece piece;

  if (line > 0 || record == NULL)
    return line;

  while (anim_layout_next (record, &position, &piece))
    if (piece.place == ANIM_PLACE_HEADER)
      line = piece.line;
    else if (piece.place >= 0 && &record->kind->fields[piece.place] == diagnostic->field)
      return piece.line;
  return line;
}

static void
note_unknown (const AnimRecord *record, GPtrArray *notes)
{
  AnimPiece piece;

  for (gsize position = 0; anim_layout_next (record, &position, &piece);)
    if (piece.place == ANIM_PLACE_UNKNOWN_KEY)
      anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "unknown-key",
                            _ ("“%s” is not a key of [%s]; it is kept, and has no effect"),
                            piece.name, record->kind->group)
          ->line = piece.line;
    else if (piece.place == ANIM_PLACE_FILE_END && *piece.name != '\0')
      anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "unknown-group",
                            _ ("[%s] is not a known group; it is kept, and has no effect"),
                            piece.name)
          ->line = piece.line;
}

void
anim_project_file_note_unknown (const AnimSnapshot *snapshot, GPtrArray *notes)
{
  const AnimRecord *record = NULL;
  const AnimFacing *facing;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    {
      note_unknown (record, notes);
      for (guint i = 0; (facing = anim_record_get_facing (record, i)) != NULL; i++)
        note_unknown (&facing->record, notes);
    }
}
