/* An atlas, its data as a Lua module, and the Lua player. docs/targets/love.md describes them. */

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "formats/export/anim-shipped.h"
#include "formats/json/anim-json-definitions.h"

/* LuaJIT allows 65,536 constants in a function, so a list with more nodes than this is built by
 * several functions. */
#define MOST_NODES 8000

/* Up to 50 items of each open list wait in registers, of which there are 250. Lists deeper than
 * this spell out their indexes, which takes none. */
#define DEEPEST_PLAIN_LIST 6

static const char preamble[] =
    "-- Exported by AnimEditor. The next export replaces any changes.\n\n";

static const char join[] = "local function join(parts)\n"
                           "  local list = {}\n"
                           "  for _, part in ipairs(parts) do\n"
                           "    for _, item in ipairs(part()) do\n"
                           "      list[#list + 1] = item\n"
                           "    end\n"
                           "  end\n"
                           "  return list\n"
                           "end\n\n";

static void append_node (GString *out, JsonNode *node, int depth);

static GList *
list_children (JsonNode *node)
{
  if (JSON_NODE_HOLDS_ARRAY (node))
    return json_array_get_elements (json_node_get_array (node));
  return JSON_NODE_HOLDS_OBJECT (node) ? json_object_get_values (json_node_get_object (node))
                                       : NULL;
}

static gsize
count_nodes (JsonNode *node)
{
  g_autoptr (GList) children = list_children (node);
  gsize count = 1;

  for (GList *child = children; child != NULL; child = child->next)
    count += count_nodes (child->data);
  return count;
}

static void
append_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (; *text != '\0'; text++)
    if (*text == '"' || *text == '\\')
      g_string_append_printf (out, "\\%c", *text);
    else if (g_ascii_iscntrl (*text))
      g_string_append_printf (out, "\\%03d", *text);
    else
      g_string_append_c (out, *text);
  g_string_append_c (out, '"');
}

static void
append_value (GString *out, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    append_string (out, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    g_string_append_printf (out, "%" G_GINT64_FORMAT, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE)
    anim_append_double (out, json_node_get_double (node));
  else
    g_string_append (out,
                     type == G_TYPE_BOOLEAN && json_node_get_boolean (node) ? "true" : "false");
}

static void
start_line (GString *out, int depth)
{
  g_string_append_printf (out, "\n%*s", 2 * depth, "");
}

/* The keys are the json format's own, and only one of them is a word of Lua's. */
static void
append_object (GString *out, JsonNode *node, int depth)
{
  JsonObject *object = json_node_get_object (node);
  g_autoptr (GList) keys = json_object_get_members (object);
  gboolean flat = count_nodes (node) == 1 + json_object_get_size (object);

  g_string_append_c (out, '{');
  for (GList *key = keys; key != NULL; key = key->next)
    {
      if (flat)
        g_string_append_c (out, ' ');
      else
        start_line (out, depth + 1);
      g_string_append_printf (out, g_str_equal (key->data, "repeat") ? "[\"%s\"] = " : "%s = ",
                              (const char *) key->data);
      append_node (out, json_object_get_member (object, key->data), depth + 1);
      if (!flat || key->next != NULL)
        g_string_append_c (out, ',');
    }
  if (!flat)
    start_line (out, depth);
  g_string_append (out, flat ? " }" : "}");
}

/* Writes as many items from @first on as one function has room for, and returns the next. */
static guint
append_items (GString *out, JsonArray *array, guint first, int depth)
{
  gsize nodes = 0;
  guint i = first;

  g_string_append_c (out, '{');
  for (; i < json_array_get_length (array); i++)
    {
      JsonNode *item = json_array_get_element (array, i);

      nodes += count_nodes (item);
      if (nodes > MOST_NODES && i > first)
        break;
      start_line (out, depth + 1);
      if (depth > DEEPEST_PLAIN_LIST)
        g_string_append_printf (out, "[%u] = ", i - first + 1);
      append_node (out, item, depth + 1);
      g_string_append_c (out, ',');
    }
  if (i > first)
    start_line (out, depth);
  g_string_append_c (out, '}');
  return i;
}

static void
append_array (GString *out, JsonNode *node, int depth)
{
  JsonArray *array = json_node_get_array (node);

  if (count_nodes (node) <= MOST_NODES)
    {
      append_items (out, array, 0, depth);
      return;
    }

  g_string_append (out, "join({");
  for (guint i = 0; i < json_array_get_length (array);)
    {
      g_string_append (out, "function() return ");
      i = append_items (out, array, i, depth);
      g_string_append (out, " end, ");
    }
  g_string_append (out, "})");
}

static void
append_node (GString *out, JsonNode *node, int depth)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    append_object (out, node, depth);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    append_array (out, node, depth);
  else
    append_value (out, node);
}

/* The module returns the json format's tree, in any Lua from 5.1 on. Null becomes false. */
static gboolean
write_love (AnimExport *export, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;
  GString *out;

  if (!anim_json_add_definitions (builder, export, NULL, error))
    return FALSE;
  root = json_builder_get_root (builder);
  out = g_string_new (preamble);
  if (count_nodes (root) > MOST_NODES)
    g_string_append (out, join);
  append_node (g_string_append (out, "return "), root, 0);
  g_string_append_c (out, '\n');
  anim_export_add_file (export, g_string_free_to_bytes (out), "%s-data.lua", export->name);
  anim_shipped_add_folder (export, "lua", "");
  return TRUE;
}

const AnimFormat anim_format_love = {
  .id = "love",
  .label = N_ ("LÖVE"),
  .patterns = "*.lua",
  .write = write_love,
  .description = N_ ("An atlas, its data and a Lua player that draws it"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES | ANIM_HOLDS_SOUNDS,
};
