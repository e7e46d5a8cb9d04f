#include "formats/anim-json-out.h"

void
anim_json_put_int (JsonBuilder *builder, const char *name, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (builder, name), value);
}

void
anim_json_put_double (JsonBuilder *builder, const char *name, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (builder, name), value);
}

void
anim_json_put_boolean (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, name), value);
}

void
anim_json_put_string (JsonBuilder *builder, const char *name, const char *value)
{
  json_builder_set_member_name (builder, name);
  if (value != NULL)
    json_builder_add_string_value (builder, value);
  else
    json_builder_add_null_value (builder);
}

void
anim_json_put_array (JsonBuilder *builder, const char *name)
{
  json_builder_begin_array (json_builder_set_member_name (builder, name));
}

void
anim_json_put_object (JsonBuilder *builder, const char *name)
{
  json_builder_begin_object (json_builder_set_member_name (builder, name));
}

GBytes *
anim_json_finish (JsonBuilder *builder)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  GString *text = g_string_new (NULL);

  json_generator_set_root (generator, root);
  json_generator_set_pretty (generator, TRUE);
  json_generator_to_gstring (generator, text);

  /* json-glib 1.6 escapes every control character but this one. */
  g_string_replace (text, "\x1f", "\\u001f", 0);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}
