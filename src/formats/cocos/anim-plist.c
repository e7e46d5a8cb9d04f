#include "formats/cocos/anim-plist.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/atlas/anim-atlas-xml.h"

typedef struct
{
  AnimTree *tree;
  GQueue open; /* of JsonNode: the dictionaries and lists being read, the innermost first */
  char *key;   /* that waits for its value */
  GString *text;
} Parser;

/* Takes @node. */
static void
add_value (Parser *parser, GMarkupParseContext *context, JsonNode *node, GError **error)
{
  JsonNode *parent = g_queue_peek_head (&parser->open);
  g_autofree char *key = g_steal_pointer (&parser->key);
  g_autofree char *line = NULL;

  if (JSON_NODE_HOLDS_ARRAY (parent))
    json_array_add_element (json_node_get_array (parent), node);
  else if (key != NULL)
    {
      json_object_set_member (json_node_get_object (parent), key, node);
      anim_tree_keep_member (parser->tree, json_node_get_object (parent), key);
    }
  else
    {
      json_node_unref (node);
      line = anim_atlas_describe_line (context);
      anim_fail (error, ANIM_ERROR_INVALID, _ ("%s: A value in a “dict” has no “key”"), line);
    }
}

static gboolean
is_container (const char *element)
{
  return g_str_equal (element, "dict") || g_str_equal (element, "array");
}

static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer data,
               GError **error)
{
  Parser *parser = data;
  JsonNode *node;

  g_string_truncate (parser->text, 0);
  if (!anim_atlas_check_nesting (context, error) || !is_container (element))
    return;

  node = json_node_new (g_str_equal (element, "dict") ? JSON_NODE_OBJECT : JSON_NODE_ARRAY);
  if (JSON_NODE_HOLDS_OBJECT (node))
    json_node_take_object (node, json_object_new ());
  else
    json_node_take_array (node, json_array_new ());
  add_value (parser, context, json_node_copy (node), error);
  g_queue_push_head (&parser->open, node);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Parser *parser = data;
  gboolean is_flag = g_str_equal (element, "true") || g_str_equal (element, "false");

  if (is_container (element))
    json_node_unref (g_queue_pop_head (&parser->open));
  else if (g_str_equal (element, "key"))
    {
      g_free (parser->key);
      parser->key = g_strdup (parser->text->str);
    }
  else if (!g_str_equal (element, "plist"))
    add_value (parser, context,
               json_node_init_string (json_node_alloc (), is_flag ? element : parser->text->str),
               error);
}

static void
add_text (
    GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  g_string_append_len (((Parser *) data)->text, text, (gssize) length);
}

JsonObject *
anim_plist_parse (AnimImport *import, AnimTree *tree, GError **error)
{
  static const GMarkupParser markup = { start_element, end_element, add_text };
  g_autoptr (JsonArray) roots = json_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  Parser parser = { tree, .text = text };
  JsonNode *root;
  gboolean parsed;

  g_queue_push_head (&parser.open, json_node_init_array (json_node_alloc (), roots));
  parsed = anim_atlas_parse_xml (import, &markup, &parser, error);
  g_queue_clear_full (&parser.open, (GDestroyNotify) json_node_unref);
  g_free (parser.key);
  if (!parsed)
    return NULL;

  root = anim_tree_next (tree, roots, 0);
  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    return json_node_dup_object (root);

  anim_fail (error, ANIM_ERROR_INVALID, _ ("The property list holds no “dict”"));
  return NULL;
}
