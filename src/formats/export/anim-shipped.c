#include "formats/export/anim-shipped.h"

#include "core/anim-text.h"
#include "formats/anim-shipped-resources.h"

void
anim_shipped_add (AnimExport *export, const char *source, const char *name)
{
  g_autofree char *path = g_strconcat ("/shipped/", source, NULL);
  GBytes *bytes = g_resource_lookup_data (anim_shipped_get_resource (), path, 0, NULL);

  g_assert (bytes != NULL);
  anim_export_add_file (export, bytes, "%s", name);
  g_hash_table_add (export->shared, export->files->pdata[export->files->len - 1]);
}

void
anim_shipped_add_folder (AnimExport *export, const char *folder, const char *prefix)
{
  g_autofree char *path = g_strconcat ("/shipped/", folder, NULL);
  g_auto (GStrv) names =
      g_resource_enumerate_children (anim_shipped_get_resource (), path, 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, anim_compare_strings);
  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *source = g_strjoin ("/", folder, names[i], NULL);
      g_autofree char *name = g_strconcat (prefix, names[i], NULL);

      anim_shipped_add (export, source, name);
    }
}
