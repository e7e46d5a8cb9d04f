#include "formats/westwood/ini/anim-ini-value.h"

#include "document/westwood/anim-westwood-keys.h"

static const char *const truths[][2] = {
  { "no", "yes" }, { "false", "true" }, { "0", "1" }, { "n", "y" }, { "f", "t" },
};

/* Reads what digits there are, wrapping at 32 bits as the game does. Returns what follows them,
 * or NULL if there are none. */
static const char *
scan_number (const char *text, int base, int *value, gboolean *plain)
{
  const char *digits, *c;
  guint64 total = 0;
  gboolean negative;

  text += strspn (text, " \t");
  negative = *text == '-';
  digits = text + (*text == '-' || *text == '+');
  for (c = digits; g_ascii_isxdigit (*c) && g_ascii_xdigit_value (*c) < base; c++)
    {
      total = (total & G_MAXUINT32) * base + g_ascii_xdigit_value (*c);
      *plain &= total <= (base == 16 ? G_MAXUINT32 : (guint64) G_MAXINT + negative);
    }
  *value = (int) (guint32) (negative ? -total : total);
  return c > digits ? c : NULL;
}

static char *
interpret_int (const char *text, gboolean *plain)
{
  gboolean prefixed = *text == '$';
  gboolean suffixed = !prefixed && g_ascii_tolower (text[strlen (text) - 1]) == 'h';
  int value;
  const char *rest = scan_number (text + prefixed, prefixed || suffixed ? 16 : 10, &value, plain);

  *plain &= rest != NULL && strlen (rest) == (gsize) suffixed;
  return rest == NULL && (prefixed || suffixed) ? NULL : g_strdup_printf ("%d", value);
}

gboolean
anim_ini_value_lacks_number (const AnimField *field, const char *text)
{
  gboolean plain = TRUE, hexadecimal = *text == '$' || g_str_has_suffix (text, "h") ||
                                       g_str_has_suffix (text, "H");

  return field->type == &anim_int_type &&
         scan_number (text + (*text == '$'), hexadecimal ? 16 : 10, &(int){ 0 }, &plain) == NULL;
}

int
anim_ini_value_scan_numbers (const char *text, int *numbers, int count, const char **rest)
{
  gboolean plain = TRUE;
  int found = 0;

  for (*rest = text; found < count && (found == 0 || **rest == ','); found++)
    {
      const char *end = scan_number (*rest + (found > 0), 10, &numbers[found], &plain);

      if (end == NULL)
        break;
      *rest = end;
    }
  return found;
}

static char *
interpret_pair (const char *text, gboolean *plain)
{
  AnimIntPair pair = { 0, 0 };
  const char *rest = scan_number (text, 10, &pair.first, plain);

  rest = rest != NULL && *rest == ',' ? scan_number (rest + 1, 10, &pair.second, plain) : NULL;
  *plain &= rest != NULL && *rest == '\0';
  return g_strdup_printf ("%d,%d", pair.first, pair.second);
}

/* The row of the table that @text is from, or -1. */
static int
find_truth (const char *text)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (truths); i++)
    if (g_ascii_strcasecmp (text, truths[i][0]) == 0 ||
        g_ascii_strcasecmp (text, truths[i][1]) == 0)
      return i;
  return -1;
}

static char *
interpret_boolean (const char *text, gboolean *plain)
{
  *plain = find_truth (text) >= 0;
  if (strchr ("YyTt1", *text) != NULL)
    return g_strdup ("yes");
  return strchr ("NnFf0", *text) != NULL ? g_strdup ("no") : NULL;
}

char *
anim_ini_value_interpret (const AnimField *field, const char *text, gboolean *plain)
{
  gboolean unwanted;

  plain = plain != NULL ? plain : &unwanted;
  *plain = TRUE;
  if (text == NULL || *text == '\0')
    return NULL;
  if (field->type == &anim_int_type)
    return interpret_int (text, plain);
  if (field->type == &anim_int_pair_type)
    return interpret_pair (text, plain);
  if (field->type == &anim_boolean_type)
    return interpret_boolean (text, plain);
  if (field->type == &anim_reference_type &&
      (g_ascii_strcasecmp (text, "none") == 0 || g_ascii_strcasecmp (text, "<none>") == 0))
    return NULL;
  return g_strdup (text);
}

void
anim_ini_value_read (AnimRecord *record, const AnimField *field, const char *text)
{
  g_autofree char *value = anim_ini_value_interpret (field, text, NULL);

  if (value != NULL && field->type == &anim_int_type)
    anim_record_set_int (record, field, (int) g_ascii_strtoll (value, NULL, 10));
  else if (field->type == &anim_reference_type)
    anim_record_set_reference (record, field, value);
  else
    anim_record_set_field (record, field, NULL, value, NULL);
}

char *
anim_ini_value_format (const AnimRecord *record, const AnimField *field)
{
  gconstpointer slot = anim_record_slot (record, field);

  if (!anim_record_is_set (record, field))
    return NULL;
  if (field->type == &anim_boolean_type)
    return g_strdup (truths[0][*(const gboolean *) slot != 0]);
  if (field->type == &anim_reference_type)
    return g_strdup (((const AnimReference *) slot)->name);
  return g_strstrip (anim_record_format (record, field, NULL));
}

gboolean
anim_ini_value_equal (const AnimField *field, const char *a, const char *b)
{
  if (a != NULL && b != NULL && field->type == &anim_reference_type)
    return g_ascii_strcasecmp (a, b) == 0;
  return g_strcmp0 (a, b) == 0;
}

gboolean
anim_ini_value_matches (const AnimRecord *record, const AnimField *field, const char *text)
{
  g_autofree char *read = anim_ini_value_interpret (field, text, NULL);
  g_autofree char *held = anim_ini_value_format (record, field);

  return anim_ini_value_equal (field, read, held);
}

char *
anim_ini_value_spell (const AnimRecord *record, const AnimField *field, const char *old)
{
  int row = find_truth (old);
  char *word;

  if (!anim_record_is_set (record, field))
    return g_strdup (field->fallback != NULL ? field->fallback : "none");
  if (field->type != &anim_boolean_type || row < 0)
    return anim_ini_value_format (record, field);

  word = g_strdup (truths[row][*(const gboolean *) anim_record_slot (record, field) != 0]);
  for (char *c = word; *c != '\0'; c++)
    if (g_ascii_isupper (old[c > word]))
      *c = g_ascii_toupper (*c);
  return word;
}
