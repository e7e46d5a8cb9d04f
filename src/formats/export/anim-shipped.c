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
