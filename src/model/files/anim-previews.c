#include "model/files/anim-previews.h"

#include "document/anim-backing.h"
#include "document/anim-settings.h"

#define MAX_REMEMBERED 30

GStrv
anim_previews_list (const AnimSnapshot *snapshot)
{
  const AnimRecord *record = &anim_snapshot_get_settings (snapshot)->record;
  g_autoptr (GPtrArray) keys = anim_record_list_keys (record, "=");
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();

  for (guint i = 0; anim_snapshot_get_backing (snapshot) != NULL && i < keys->len; i++)
    {
      g_autofree char *value = anim_record_get (record, keys->pdata[i]);
      g_autofree char *setting = g_strconcat (keys->pdata[i], "=", value, NULL);

      g_strv_builder_add (list, setting);
    }
  return g_strv_builder_end (list);
}

GVariant *
anim_previews_add (GVariant *history, const char *path, const char *const *settings)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (ANIM_PREVIEWS_TYPE));
  g_variant_builder_add (&builder, "(^ay^aay)", path, settings);
  for (gsize i = 0; i < MIN (g_variant_n_children (history), MAX_REMEMBERED); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (history, i);
      const char *other;

      g_variant_get_child (entry, 0, "^&ay", &other);
      if (!g_str_equal (other, path))
        g_variant_builder_add_value (&builder, entry);
    }
  return g_variant_builder_end (&builder);
}

static GStrv
pick_game_folder (GStrv settings)
{
  for (; *settings != NULL; settings++)
    if (g_str_has_prefix (*settings, "GameFolder="))
      return g_strdupv ((char *[]){ *settings, NULL });
  return NULL;
}

GStrv
anim_previews_find (GVariant *history, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_auto (GStrv) borrowed = NULL;

  for (gsize i = 0; i < g_variant_n_children (history); i++)
    {
      g_autofree char *other = NULL, *other_folder = NULL, *other_name = NULL;
      g_auto (GStrv) settings = NULL;

      g_variant_get_child (history, i, "(^ay^aay)", &other, &settings);
      other_folder = g_path_get_dirname (other);
      other_name = g_path_get_basename (other);
      if (g_str_equal (other, path) || g_str_equal (other_folder, path))
        return g_steal_pointer (&settings);
      if (borrowed == NULL && g_ascii_strcasecmp (other_name, name) == 0)
        borrowed = pick_game_folder (settings);
    }
  return g_steal_pointer (&borrowed);
}
