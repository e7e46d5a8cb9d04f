#include "formats/export/anim-shipped.h"

#include "formats/anim-shipped-resources.h"

GBytes *
anim_shipped_get (const char *name)
{
  g_autofree char *path = g_strconcat ("/shipped/", name, NULL);
  GBytes *bytes = g_resource_lookup_data (anim_shipped_get_resource (), path, 0, NULL);

  g_assert (bytes != NULL);
  return bytes;
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

void
anim_shipped_add_folder (AnimExport *export, const char *folder, const char *prefix)
{
  g_autofree char *path = g_strconcat ("/shipped/", folder, NULL);
  g_auto (GStrv) names =
      g_resource_enumerate_children (anim_shipped_get_resource (), path, 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *name = g_strjoin ("/", folder, names[i], NULL);

      anim_export_add_file (export, anim_shipped_get (name), "%s%s", prefix, names[i]);
    }
}
