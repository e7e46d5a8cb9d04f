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

void
anim_preferences_remember (const char *key, gpointer object, const char *property)
{
  g_settings_bind (anim_preferences_get (), key, object, property,
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET |
                       G_SETTINGS_BIND_NO_SENSITIVITY);
}
