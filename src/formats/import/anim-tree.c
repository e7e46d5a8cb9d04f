#include "formats/import/anim-tree.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "formats/import/anim-import-text.h"

#define LARGEST_INT (1 << 29)

/* The code unit of the escape \uXXXX at @text, or -1. */
static int
read_unit (const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (text[i]);
    }
  return unit;
}

/* Returns the string's closing quote, or NULL if it is broken. */
static char *
skip_string (char *quote)
{
  char *c = quote + 1;

  for (; *c != '"'; c++)
    {
      int unit = read_unit (c);

      if (*c == '\0' || (*c == '\\' && (c[1] == '\0' || (c[1] == 'u' && unit < 0))))
        return NULL;
      if (unit >= 0xd800 && unit <= 0xdfff)
        {
          if (unit >= 0xdc00 || (read_unit (c + 6) & ~0x3ff) != 0xdc00)
            return NULL;
          c += 6;
        }
      c += *c == '\\';
    }
  return c;
}

/* Returns the comment's last character. */
static char *
blank_comment (char *c)
{
  const char *close = c[1] == '*' ? strstr (c + 2, "*/") : NULL;
  const char *end = close != NULL ? close + 2 : c + strcspn (c, "\r\n");

  for (; c < end; c++)
    *c = *c == '\n' ? '\n' : ' ';
  return c - 1;
}

/* json-glib recurses without a limit, aborts on half a surrogate pair, and lets a file that is cut
 * short pass for complete, so the text is looked over first. */
static gboolean
screen (char *text, GError **error)
{
  char *c = text;
  int depth = 0;

  for (; *c != '\0'; c++)
    if (*c == '"')
      {
        char *end = skip_string (c);

        if (end == NULL)
          return anim_fail_at (error, text, c, _ ("A string is cut short, or has a broken escape"));
        c = end;
      }
    else if (*c == '/' && (c[1] == '/' || c[1] == '*'))
      c = blank_comment (c);
    else if (*c == '\'' || *c == '/' || *c == '\\')
      return anim_fail_at (error, text, c, _ ("Text must be in double quotes"));
    else if ((*c == '[' || *c == '{') && ++depth > ANIM_MAX_NESTING)
      return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The nesting is past the limit of %d deep"),
                        ANIM_MAX_NESTING);
    else if ((*c == ']' || *c == '}') && --depth <= 0 && c[1 + strspn (c + 1, " \t\r\n")] != '\0' &&
             c[1 + strspn (c + 1, " \t\r\n")] != '/')
      return anim_fail_at (error, text, c, _ ("There is more text after the end of the JSON"));

  return depth <= 0 || anim_fail_at (error, text, c, _ ("The file is cut short"));
}

gboolean
anim_tree_may_be_json (const char *text)
{
  return *text == '{' || (*text == '[' && text[1 + strspn (text + 1, " \t\r\n")] == '{') ||
         (*text == '/' && strstr (text, "\n{") != NULL);
}

static void
clear_member (gpointer data)
{
  g_free (((AnimTreeMember *) data)->name);
  json_node_unref (((AnimTreeMember *) data)->node);
}

void
anim_tree_keep_member (AnimTree *tree, JsonObject *object, const char *name)
{
  AnimTreeMember member = { g_strdup (name),
                            json_node_ref (json_object_get_member (object, name)) };
  GArray *members;

  if (tree->members == NULL)
    tree->members = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) json_object_unref,
                                           (GDestroyNotify) g_array_unref);
  members = g_hash_table_lookup (tree->members, object);
  if (members == NULL)
    {
      members = g_array_new (FALSE, FALSE, sizeof member);
      g_array_set_clear_func (members, clear_member);
      g_hash_table_insert (tree->members, json_object_ref (object), members);
    }
  g_array_append_val (members, member);
}

GArray *
anim_tree_get_members (const AnimTree *tree, JsonObject *object)
{
  return tree->members != NULL ? g_hash_table_lookup (tree->members, object) : NULL;
}

JsonNode *
anim_tree_parse (AnimTree *tree, GBytes *bytes, GError **error)
{
  g_autofree char *text = anim_decode_text (bytes, error);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;

  if (text == NULL || !screen (text, error))
    return NULL;

  if (tree != NULL)
    g_signal_connect_swapped (parser, "object-member", G_CALLBACK (anim_tree_keep_member), tree);
  if (!json_parser_load_from_data (parser, text, -1, &cause))
    {
      const char *place = strchr (cause->message, ':');
      g_autofree char *message = g_utf8_make_valid (place != NULL ? place + 1 : cause->message, -1);

      /* Translators: "line:column: cause", from the JSON parser. */
      anim_fail (error, ANIM_ERROR_INVALID, _ ("The JSON is broken at line %s"), message);
      return NULL;
    }

  return json_parser_get_root (parser) != NULL ? json_node_copy (json_parser_get_root (parser))
                                               : json_node_new (JSON_NODE_NULL);
}

JsonObject *
anim_tree_parse_json (GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) root = anim_tree_parse (NULL, bytes, error);

  if (root == NULL)
    return NULL;
  if (!JSON_NODE_HOLDS_OBJECT (root))
    {
      anim_fail (error, ANIM_ERROR_INVALID, _ ("The JSON is not an object"));
      return NULL;
    }
  return json_node_dup_object (root);
}

void
anim_tree_clear (AnimTree *tree)
{
  g_clear_error (&tree->error);
  g_clear_pointer (&tree->place, g_free);
  g_clear_pointer (&tree->members, g_hash_table_unref);
}

void
anim_tree_enter (AnimTree *tree, const char *format, ...)
{
  va_list arguments;

  if (tree->error != NULL)
    return;

  g_free (tree->place);
  va_start (arguments, format);
  tree->place = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void
anim_tree_fault (AnimTree *tree, const char *format, ...)
{
  va_list arguments;

  if (tree->error != NULL)
    return;

  va_start (arguments, format);
  tree->error = g_error_new_valist (ANIM_ERROR, ANIM_ERROR_INVALID, format, arguments);
  va_end (arguments);
}

gboolean
anim_tree_check (const AnimTree *tree, GError **error)
{
  if (tree->error == NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (tree->error));
  if (tree->place != NULL)
    g_prefix_error (error, "%s: ", tree->place);
  return FALSE;
}

JsonNode *
anim_tree_get (JsonObject *object, const char *key)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, key) : NULL;

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

JsonNode *
anim_tree_next (const AnimTree *tree, JsonArray *array, guint index)
{
  if (tree->error != NULL || array == NULL || index >= json_array_get_length (array))
    return NULL;
  return json_array_get_element (array, index);
}

JsonObject *
anim_tree_as_object (AnimTree *tree, JsonNode *node, const char *what)
{
  if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    return json_node_get_object (node);
  if (node != NULL)
    anim_tree_fault (tree, _ ("“%s” must be an object, in braces"), what);
  return NULL;
}

const char *
anim_tree_as_string (AnimTree *tree, JsonNode *node, const char *what)
{
  if (node != NULL && json_node_get_value_type (node) == G_TYPE_STRING)
    return json_node_get_string (node);
  if (node != NULL)
    anim_tree_fault (tree, _ ("“%s” must be text, in quotes"), what);
  return NULL;
}

static double
as_number (AnimTree *tree, JsonNode *node, const char *what, double fallback)
{
  double number = NAN;
  gboolean flag;

  if (node == NULL && !isnan (fallback))
    return fallback;

  if (node != NULL && json_node_get_value_type (node) == G_TYPE_STRING)
    {
      if (!anim_parse_double (json_node_get_string (node), &number, NULL) &&
          anim_parse_boolean (json_node_get_string (node), &flag, NULL))
        number = flag;
    }
  else if (node != NULL && JSON_NODE_HOLDS_VALUE (node))
    number = json_node_get_double (node);
  if (isfinite (number))
    return number;

  anim_tree_fault (tree, node != NULL ? _ ("“%s” must be a number") : _ ("“%s” is missing"), what);
  return 0;
}

int
anim_tree_round (AnimTree *tree, double number, const char *what)
{
  if (fabs (number) <= LARGEST_INT)
    return (int) round (number);

  anim_tree_fault (tree, _ ("“%s” is too large"), what);
  return 0;
}

int
anim_tree_as_int (AnimTree *tree, JsonNode *node, const char *what, double fallback)
{
  return anim_tree_round (tree, as_number (tree, node, what, fallback), what);
}

JsonObject *
anim_tree_get_object (AnimTree *tree, JsonObject *object, const char *key)
{
  return anim_tree_as_object (tree, anim_tree_get (object, key), key);
}

JsonArray *
anim_tree_get_array (AnimTree *tree, JsonObject *object, const char *key)
{
  JsonNode *node = anim_tree_get (object, key);

  if (node != NULL && JSON_NODE_HOLDS_ARRAY (node))
    return json_node_get_array (node);
  if (node != NULL)
    anim_tree_fault (tree, _ ("“%s” must be a list, in brackets"), key);
  return NULL;
}

const char *
anim_tree_get_string (AnimTree *tree, JsonObject *object, const char *key)
{
  return anim_tree_as_string (tree, anim_tree_get (object, key), key);
}

double
anim_tree_get_number (AnimTree *tree, JsonObject *object, const char *key, double fallback)
{
  return as_number (tree, anim_tree_get (object, key), key, fallback);
}

int
anim_tree_get_int (AnimTree *tree, JsonObject *object, const char *key, double fallback)
{
  return anim_tree_as_int (tree, anim_tree_get (object, key), key, fallback);
}

AnimRect
anim_tree_get_rect (AnimTree *tree, JsonObject *object, const char *key)
{
  JsonObject *sides = anim_tree_get_object (tree, object, key);
  AnimRect rect;

  if (sides == NULL)
    anim_tree_fault (tree, _ ("“%s” is missing"), key);
  rect.x = anim_tree_get_int (tree, sides, "x", ANIM_REQUIRED);
  rect.y = anim_tree_get_int (tree, sides, "y", ANIM_REQUIRED);
  rect.width = anim_tree_get_int (tree, sides, "w", ANIM_REQUIRED);
  rect.height = anim_tree_get_int (tree, sides, "h", ANIM_REQUIRED);
  return rect;
}

gboolean
anim_tree_get_numbers (
    AnimTree *tree, JsonObject *object, const char *key, int count, double *values)
{
  g_autofree char *text = g_strdup (anim_tree_get_string (tree, object, key));

  if (text != NULL && !anim_parse_doubles (g_strdelimit (text, "{}", ' '), count, values, NULL))
    anim_tree_fault (tree, _ ("“%s” must be %d numbers, with commas between"), key, count);
  return text != NULL;
}
