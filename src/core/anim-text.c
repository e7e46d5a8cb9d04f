#include "core/anim-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

gboolean
anim_parse_int (const char *text, int min, int max, int *value, GError **error)
{
  char *end;
  gint64 number = g_ascii_strtoll (text, &end, 10);

  if (end == text || *skip_spaces (end) != '\0')
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a whole number"), text);
  if (number < min || number > max)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not between %d and %d"), text, min,
                      max);

  *value = (int) number;
  return TRUE;
}

gboolean
anim_parse_double (const char *text, double *value, GError **error)
{
  char *end;
  double number = g_ascii_strtod (text, &end);

  if (end != text && *end == ',')
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not a number: write decimals with a point, not a comma"), text);
  if (end == text || *skip_spaces (end) != '\0' || !isfinite (number) || strpbrk (text, "xX"))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a number"), text);

  *value = number;
  return TRUE;
}

gboolean
anim_parse_doubles (const char *text, int count, double *values, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  g_autofree double *numbers = g_new (double, count);

  if (g_strv_length (parts) != (guint) count)
    return anim_fail (
        error, ANIM_ERROR_INVALID,
        ngettext ("“%s” is not %d number", "“%s” is not %d numbers between commas", count), text,
        count);
  for (int i = 0; i < count; i++)
    if (!anim_parse_double (g_strstrip (parts[i]), &numbers[i], error))
      return FALSE;

  memcpy (values, numbers, count * sizeof (double));
  return TRUE;
}

gboolean
anim_parse_boolean (const char *text, gboolean *value, GError **error)
{
  static const char *const words[] = { "false", "true", "no", "yes", "0", "1", NULL };
  int index = 0;

  if (!anim_parse_keyword (text, words, &index, NULL))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is neither true nor false"), text);

  *value = index % 2;
  return TRUE;
}

gboolean
anim_parse_keyword (const char *text, const char *const *keywords, int *value, GError **error)
{
  const char *word = skip_spaces (text);
  g_autofree char *choices = NULL;

  for (int i = 0; keywords[i] != NULL; i++)
    {
      gsize length = strlen (keywords[i]);

      if (g_ascii_strncasecmp (word, keywords[i], length) == 0 &&
          *skip_spaces (word + length) == '\0')
        {
          *value = i;
          return TRUE;
        }
    }

  choices = g_strjoinv (", ", (char **) keywords);
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not one of: %s"), text, choices);
}

gboolean
anim_parse_color (const char *text, guint32 *rgb, GError **error)
{
  gsize digits = *text == '#' ? strspn (text + 1, "0123456789abcdefABCDEF") : 0;

  if ((digits != 3 && digits != 6) || text[digits + 1] != '\0')
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a colour such as #33d17a"), text);

  *rgb = 0;
  for (int i = 0; i < 6; i++)
    *rgb = *rgb << 4 | g_ascii_xdigit_value (text[1 + (digits == 6 ? i : i / 2)]);
  return TRUE;
}

GStrv
anim_split_list (const char *text)
{
  GStrv entries = g_strsplit (text, ";", -1);
  guint count = 0;

  for (; entries[count] != NULL; count++)
    g_strstrip (entries[count]);
  if (count > 0 && *entries[count - 1] == '\0')
    g_clear_pointer (&entries[count - 1], g_free);
  return entries;
}

void
anim_append_double (GString *out, double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      /* Adding zero turns -0 into 0. */
      g_ascii_formatd (buffer, sizeof buffer, formats[i], value + 0.0);
      if (g_ascii_strtod (buffer, NULL) == value)
        break;
    }
  g_string_append (out, buffer);
}

void
anim_append_doubles (GString *out, int count, const double *values)
{
  for (int i = 0; i < count; i++)
    {
      if (i > 0)
        g_string_append_c (out, ',');
      anim_append_double (out, values[i]);
    }
}

void
anim_append_escaped (GString *out, const char *name, const char *reserved)
{
  for (const char *c = name; *c != '\0'; c++)
    {
      gboolean edge_space = *c == ' ' && (c == name || c[1] == '\0');

      if (edge_space || g_ascii_iscntrl (*c) || strchr ("%[]\\", *c) || strchr (reserved, *c))
        g_string_append_printf (out, "%%%02X", (guchar) *c);
      else
        g_string_append_c (out, *c);
    }
}

char *
anim_unescape (const char *text)
{
  GString *name = g_string_sized_new (strlen (text));

  for (const char *c = text; *c != '\0'; c++)
    {
      gboolean escape = c[0] == '%' && g_ascii_isxdigit (c[1]) && g_ascii_isxdigit (c[2]);
      int byte = escape ? g_ascii_xdigit_value (c[1]) * 16 + g_ascii_xdigit_value (c[2]) : 0;

      /* Only ASCII is ever escaped, so the result stays valid UTF-8. */
      if (byte > 0 && byte < 0x80)
        {
          g_string_append_c (name, (char) byte);
          c += 2;
        }
      else
        g_string_append_c (name, *c);
    }
  return g_string_free (name, FALSE);
}

guint
anim_hash_any_case (gconstpointer name)
{
  guint hash = 5381;

  for (const char *c = name; *c != '\0'; c++)
    hash = hash * 33 + ((guchar) *c | 0x20);
  return hash;
}

gboolean
anim_equal_any_case (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

int
anim_compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

const char *
anim_claim_name (GHashTable *taken, const char *name, const char *separator)
{
  char *picked = g_strdup (name);

  for (int number = 2; g_hash_table_contains (taken, picked); number++)
    {
      g_free (picked);
      picked = g_strdup_printf ("%s%s%d", name, separator, number);
    }
  g_hash_table_add (taken, picked);
  return picked;
}
