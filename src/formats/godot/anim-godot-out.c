#include "formats/godot/anim-godot-out.h"

#include "core/anim-text.h"

void
anim_godot_append_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (; *text != '\0'; text++)
    if (*text == '"' || *text == '\\')
      g_string_append_printf (out, "\\%c", *text);
    else if (g_ascii_iscntrl (*text))
      g_string_append_printf (out, "\\u%04x", *text);
    else
      g_string_append_c (out, *text);
  g_string_append_c (out, '"');
}

void
anim_godot_put_numbers (
    GString *out, const char *key, const char *type, int count, const double *values)
{
  g_string_append_printf (out, "%s = %s(", key, type);
  for (int i = 0; i < count; i++)
    anim_append_double (g_string_append (out, i > 0 ? ", " : ""), values[i] + 0.0);
  g_string_append (out, ")\n");
}

void
anim_godot_put_file (GString *out, const char *type, const char *path, const char *id)
{
  g_string_append_printf (out, "[ext_resource type=\"%s\" path=", type);
  anim_godot_append_string (out, path);
  g_string_append_printf (out, " id=\"%s\"]\n", id);
}

void
anim_godot_put_pages (GString *out, const AnimAtlas *atlas, const char *id)
{
  for (guint i = 0; i < atlas->pages->len; i++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s%u", id, i);

      anim_godot_put_file (out, "Texture2D", anim_atlas_get_page (atlas, (int) i)->name, numbered);
    }
}
