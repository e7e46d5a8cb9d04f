#include "formats/import/anim-import-text.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-charset.h"
#include "io/anim-disk.h"

#define PEEK_BYTES 8192

char *
anim_import_peek_text (const AnimImport *import)
{
  return g_strchug (
      g_string_free (anim_charset_decode (import->data, MIN (import->size, PEEK_BYTES)), FALSE));
}

gboolean
anim_fail_at (GError **error, const char *text, const char *place, const char *cause)
{
  int line = 1;

  for (const char *c = text; c < place; c++)
    line += *c == '\n' || (*c == '\r' && c[1] != '\n');
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("line %d: %s"), line, cause);
}

char *
anim_decode_text (GBytes *bytes, GError **error)
{
  g_autoptr (GString) text = NULL;
  const char *end;

  if (!anim_check_text_size (g_bytes_get_size (bytes), error))
    return NULL;

  text = anim_charset_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (!g_utf8_validate_len (text->str, text->len, &end))
    {
      anim_fail_at (error, text->str, end, _ ("The text is not UTF-8; save it as that"));
      return NULL;
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}
