#include "formats/css/anim-css-text.h"

#include <string.h>

char *
anim_css_pick_name (GHashTable *taken, const char *project, const char *animation)
{
  g_autofree char *joined = g_strconcat (project, "-", animation, NULL);
  g_autoptr (GString) safe = g_string_new (NULL);

  for (const char *c = joined; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar own = g_utf8_get_char (c);

      g_string_append_unichar (
          safe, g_unichar_isalnum (own) || g_unichar_ismark (own) || own == '_' ? own : '-');
    }
  if (g_ascii_isdigit (safe->str[0]) || safe->str[0] == '-')
    g_string_prepend_c (safe, '_');

  return g_strdup (anim_claim_name (taken, safe->str, "-"));
}

void
anim_css_append_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (const char *c = text; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) || strchr ("\"\\<", *c) != NULL)
      g_string_append_printf (out, "\\%x ", *c);
    else
      g_string_append_c (out, *c);
  g_string_append_c (out, '"');
}

void
anim_css_append_number (GString *out, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  gsize length = strlen (g_ascii_formatd (text, sizeof text, "%.6f", value));

  while (text[length - 1] == '0')
    length--;
  g_string_append_len (out, text, (gssize) length - (text[length - 1] == '.'));
}
