#include "document/control/anim-key.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

char *
anim_key_from_character (gunichar character)
{
  gunichar lower = g_unichar_tolower (character);

  if (character == ' ')
    return g_strdup (ANIM_KEY_SPACE);
  return g_unichar_isalnum (lower) ? g_ucs4_to_utf8 (&lower, 1, NULL, NULL, NULL) : NULL;
}

char *
anim_key_describe (const char *key)
{
  gunichar upper = g_unichar_toupper (g_utf8_get_char (key));

  if (g_str_equal (key, ANIM_KEY_IDLE))
    return g_strdup (_ ("Idle"));
  if (g_str_equal (key, ANIM_KEY_MOVE))
    return g_strdup (_ ("Arrows"));
  if (g_str_equal (key, ANIM_KEY_SPACE))
    return g_strdup (C_ ("key", "Space"));
  if (g_str_equal (key, ANIM_KEY_OFF))
    return g_strdup (_ ("No Key"));
  return g_ucs4_to_utf8 (&upper, 1, NULL, NULL, NULL);
}

static gboolean
parse_key (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  static const char *const words[] = { ANIM_KEY_IDLE, ANIM_KEY_MOVE, ANIM_KEY_SPACE, ANIM_KEY_OFF,
                                       NULL };
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));
  char **key = slot;

  if (g_strv_contains (words, word))
    *key = g_strdup (word);
  else if (g_utf8_validate (word, -1, NULL) && g_utf8_strlen (word, -1) == 1)
    *key = anim_key_from_character (g_utf8_get_char (word));
  return *key != NULL ||
         anim_fail (error, ANIM_ERROR_INVALID,
                    _ ("“%s” is not a letter, a digit, space, move, idle or off"), text);
}

static void
format_key (const AnimField *field, gconstpointer slot, GString *out)
{
  anim_text_type.format (field, slot, out);
}

const AnimFieldType anim_key_type = { sizeof (char *), parse_key, format_key,
                                      .dup = (AnimDupFunc) g_strdup, .free = g_free };
