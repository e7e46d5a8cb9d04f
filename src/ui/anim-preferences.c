#include "ui/anim-preferences.h"

#include "config.h"
#include "io/anim-install.h"

/* A prefix that is not in XDG_DATA_DIRS must work too. */
static GSettings *
open_settings (void)
{
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (
      anim_runs_uninstalled () ? BUILD_ROOT "/data" : SCHEMADIR,
      g_settings_schema_source_get_default (), TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

GSettings *
anim_preferences_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings ();
  return settings;
}

static gboolean
parse_color (GValue *value, GVariant *text, gpointer data)
{
  GdkRGBA color;

  if (!gdk_rgba_parse (&color, g_variant_get_string (text, NULL)))
    return FALSE;

  g_value_set_boxed (value, &color);
  return TRUE;
}

static GVariant *
format_color (const GValue *value, const GVariantType *type, gpointer data)
{
  return g_variant_new_take_string (gdk_rgba_to_string (g_value_get_boxed (value)));
}

void
anim_preferences_remember (const char *key, gpointer object, const char *property)
{
  gboolean color =
      g_object_class_find_property (G_OBJECT_GET_CLASS (object), property)->value_type ==
      GDK_TYPE_RGBA;

  g_settings_bind_with_mapping (anim_preferences_get (), key, object, property,
                                G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                                    G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY,
                                color ? parse_color : NULL, color ? format_color : NULL, NULL,
                                NULL);
}
