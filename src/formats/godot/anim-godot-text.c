#include "formats/godot/anim-godot-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/import/anim-import-text.h"
#include "formats/import/anim-tree.h"

#define LARGEST_NUMBER 1e6

typedef struct
{
  const char *path, *text, *at;
  int depth;
  GError **error;
} Parser;

static JsonNode *parse_value (Parser *parser);

static gpointer
fail (Parser *parser, const char *cause)
{
  anim_fail_at (parser->error, parser->text, parser->at,
                *parser->at == '\0' ? _ ("The file is cut short") : cause);
  return NULL;
}

/* The next character that is neither a space nor in a comment. */
static char
peek (Parser *parser)
{
  while (g_ascii_isspace (*parser->at) || *parser->at == ';')
    parser->at += *parser->at == ';' ? strcspn (parser->at, "\r\n") : 1;
  return *parser->at;
}

static gboolean
accept (Parser *parser, char wanted)
{
  if (peek (parser) != wanted)
    return FALSE;
  parser->at++;
  return TRUE;
}

static char *
parse_word (Parser *parser)
{
  const char *start;

  peek (parser);
  start = parser->at;
  parser->at += strcspn (start, " \t\r\n\f\v=,:;()[]{}\"");
  return parser->at > start ? g_strndup (start, parser->at - start)
                            : fail (parser, _ ("A name or a value is missing"));
}

/* After the backslash. */
static gboolean
parse_escape (Parser *parser, GString *out)
{
  static const char letters[] = "btnfr", meanings[] = "\b\t\n\f\r";
  char letter = *parser->at;
  int digits = letter == 'u' ? 4 : letter == 'U' ? 6 : 0;
  gunichar code = 0;

  if (letter == '\0')
    return FALSE;

  parser->at++;
  if (digits == 0)
    {
      g_string_append_c (
          out, strchr (letters, letter) ? meanings[strchr (letters, letter) - letters] : letter);
      return TRUE;
    }
  for (; digits > 0 && g_ascii_isxdigit (*parser->at); digits--)
    code = code * 16 + g_ascii_xdigit_value (*parser->at++);
  g_string_append_unichar (out, code != 0 && g_unichar_validate (code) ? code : 0xfffd);
  return digits == 0;
}

/* After the opening quote. */
static char *
parse_string (Parser *parser)
{
  g_autoptr (GString) out = g_string_new (NULL);

  while (*parser->at != '"')
    {
      char c = *parser->at;

      parser->at += c != '\0';
      if (c == '\0' || (c == '\\' && !parse_escape (parser, out)))
        return fail (parser, _ ("A string is cut short, or has a broken escape"));
      if (c != '\\')
        g_string_append_c (out, c);
    }
  parser->at++;
  return g_string_free (g_steal_pointer (&out), FALSE);
}

/* The values up to @close. A colon parts them as a comma does, so keys and values alternate. */
static JsonArray *
parse_list (Parser *parser, char close)
{
  g_autoptr (JsonArray) values = json_array_new ();

  if (++parser->depth > ANIM_MAX_NESTING)
    {
      anim_fail (parser->error, ANIM_ERROR_LIMIT, _ ("The nesting is past the limit of %d deep"),
                 ANIM_MAX_NESTING);
      return NULL;
    }
  while (!accept (parser, close))
    {
      JsonNode *value = parse_value (parser);

      if (value == NULL)
        return NULL;
      json_array_add_element (values, value);
      if (!accept (parser, ',') && !accept (parser, ':') && peek (parser) != close)
        return fail (parser, _ ("A comma or a closing bracket is missing"));
    }
  parser->depth--;
  return g_steal_pointer (&values);
}

static JsonNode *
parse_dictionary (Parser *parser)
{
  g_autoptr (JsonArray) values = parse_list (parser, '}');
  g_autoptr (JsonObject) object = json_object_new ();

  if (values == NULL)
    return NULL;

  for (guint i = 0; i + 1 < json_array_get_length (values); i += 2)
    if (json_node_get_value_type (json_array_get_element (values, i)) == G_TYPE_STRING)
      json_object_set_member (object, json_array_get_string_element (values, i),
                              json_array_dup_element (values, i + 1));
  return json_node_init_object (json_node_alloc (), object);
}

static JsonNode *
parse_call (Parser *parser, const char *name)
{
  g_autoptr (JsonArray) arguments = parse_list (parser, ')');
  g_autoptr (JsonObject) call = json_object_new ();

  if (arguments == NULL)
    return NULL;

  /* Array[Type]([…]) is that array. */
  if ((g_str_equal (name, "Array") || g_str_equal (name, "Dictionary")) &&
      json_array_get_length (arguments) == 1)
    return json_array_dup_element (arguments, 0);

  json_object_set_string_member (call, ANIM_GODOT_CALL, name);
  json_object_set_string_member (call, ANIM_GODOT_FILE, parser->path);
  json_object_set_array_member (call, ANIM_GODOT_ARGUMENTS, g_steal_pointer (&arguments));
  return json_node_init_object (json_node_alloc (), call);
}

/* Numbers, true and false stay as their text, which is read only if it is wanted. */
static JsonNode *
parse_bare_value (Parser *parser)
{
  g_autofree char *word = parse_word (parser);

  if (word == NULL)
    return NULL;

  if (*parser->at == '[' && accept (parser, '['))
    {
      g_autoptr (JsonArray) types = parse_list (parser, ']');

      if (types == NULL)
        return NULL;
    }
  if (accept (parser, '('))
    return parse_call (parser, word);
  if (g_str_equal (word, "null"))
    return json_node_new (JSON_NODE_NULL);
  return json_node_init_string (json_node_alloc (), word);
}

static JsonNode *
parse_value (Parser *parser)
{
  /* These mark a string as a name, or as the path of a node. */
  if (peek (parser) != '\0' && strchr ("&^@", *parser->at) != NULL && parser->at[1] == '"')
    parser->at++;

  if (accept (parser, '"'))
    {
      g_autofree char *text = parse_string (parser);

      return text != NULL ? json_node_init_string (json_node_alloc (), text) : NULL;
    }
  if (accept (parser, '['))
    {
      g_autoptr (JsonArray) values = parse_list (parser, ']');

      return values != NULL ? json_node_init_array (json_node_alloc (), values) : NULL;
    }
  return accept (parser, '{') ? parse_dictionary (parser) : parse_bare_value (parser);
}

static gboolean
parse_assignment (Parser *parser, JsonObject *section, const char *prefix)
{
  g_autofree char *key = NULL;
  g_autofree char *member = NULL;
  JsonNode *value;

  if (accept (parser, '"'))
    key = parse_string (parser);
  else
    {
      gsize length = strcspn (parser->at, "=\r\n]");

      key = g_strchomp (g_strndup (parser->at, length));
      parser->at += length;
    }
  if (key == NULL)
    return FALSE;

  value = accept (parser, '=') ? parse_value (parser) : fail (parser, _ ("A “=” is missing"));
  member = g_strconcat (prefix, key, NULL);
  if (value != NULL)
    json_object_set_member (section, member, value);
  return value != NULL;
}

static gboolean
parse_section (Parser *parser, JsonObject *section)
{
  g_autofree char *word = accept (parser, '[') ? parse_word (parser)
                                               : fail (parser, _ ("This is not a Godot resource"));

  if (word == NULL)
    return FALSE;

  while (!accept (parser, ']'))
    if (!parse_assignment (parser, section, "@"))
      return FALSE;
  while (peek (parser) != '[' && peek (parser) != '\0')
    if (!parse_assignment (parser, section, ""))
      return FALSE;

  json_object_set_string_member (section, ANIM_GODOT_SECTION, word);
  return TRUE;
}

JsonArray *
anim_godot_parse (GBytes *bytes, const char *path, GError **error)
{
  g_autofree char *text = anim_decode_text (bytes, error);
  g_autoptr (JsonArray) sections = json_array_new ();
  Parser parser = { path, text, text, 0, error };

  if (text == NULL)
    return NULL;

  do
    {
      JsonObject *section = json_object_new ();

      json_array_add_object_element (sections, section);
      if (!parse_section (&parser, section))
        return NULL;
    }
  while (peek (&parser) != '\0');
  return g_steal_pointer (&sections);
}

const char *
anim_godot_as_text (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}

JsonObject *
anim_godot_as_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

JsonNode *
anim_godot_get_item (JsonNode *list, guint index)
{
  if (anim_godot_as_object (list) != NULL)
    list = anim_tree_get (json_node_get_object (list), ANIM_GODOT_ARGUMENTS);
  return list != NULL && JSON_NODE_HOLDS_ARRAY (list) &&
                 index < json_array_get_length (json_node_get_array (list))
             ? json_array_get_element (json_node_get_array (list), index)
             : NULL;
}

double
anim_godot_as_number (JsonNode *node, double fallback)
{
  const char *text = anim_godot_as_text (node);
  double number = text == NULL                 ? fallback
                  : g_str_equal (text, "true") ? 1
                                               : g_ascii_strtod (text, NULL);

  return isnan (number) ? fallback : CLAMP (number, -LARGEST_NUMBER, LARGEST_NUMBER);
}

const char *
anim_godot_get_text (JsonObject *object, const char *key)
{
  const char *text = anim_godot_as_text (anim_tree_get (object, key));

  return text != NULL ? text : "";
}
