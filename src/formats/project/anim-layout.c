#include "formats/project/anim-layout.h"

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
