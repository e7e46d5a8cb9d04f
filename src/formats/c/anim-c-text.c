#include "formats/c/anim-c-text.h"

#include <math.h>
#include <string.h>

#include "core/anim-text.h"

void
anim_c_append_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (; *text != '\0'; text++)
    if (strchr ("\"\\?", *text) != NULL) /* question marks could make a trigraph */
      g_string_append_printf (out, "\\%c", *text);
    else if (g_ascii_isprint (*text))
      g_string_append_c (out, *text);
    else
      g_string_append_printf (out, "\\%03o", (guchar) *text);
  g_string_append_c (out, '"');
}

static void
append_double (GString *out, double value)
{
  gsize start = out->len;

  if (isinf (value))
    {
      g_string_append (out, "INFINITY");
      return;
    }

  /* C++ refuses to narrow a large integer between braces. */
  anim_append_double (out, value + 0.0);
  if (fabs (value) > G_MAXINT && strpbrk (out->str + start, ".e") == NULL)
    g_string_append (out, ".0");
}

void
anim_c_append_doubles (GString *out, int count, const double *values)
{
  for (int i = 0; i < count; i++)
    append_double (g_string_append (out, i > 0 ? ", " : ""), values[i]);
}

char *
anim_c_make_word (const char *name)
{
  GString *word = g_string_new (NULL);
  gboolean gap = FALSE;

  for (; *name != '\0'; name = g_utf8_next_char (name))
    {
      gunichar letter = g_utf8_get_char (name);

      if (!g_unichar_isalnum (letter))
        {
          gap = word->len > 0;
          continue;
        }

      if (gap)
        g_string_append_c (word, '_');
      if (letter < 0x80)
        g_string_append_c (word, g_ascii_tolower (*name));
      else
        g_string_append_printf (word, "u%04x", letter);
      gap = FALSE;
    }
  if (word->len == 0)
    g_string_append (word, "unnamed");
  return g_string_free (word, FALSE);
}
