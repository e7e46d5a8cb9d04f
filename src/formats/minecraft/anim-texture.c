#include "formats/minecraft/anim-texture.h"

#include <glib/gi18n.h>

static char *
pick_name (AnimExport *export, const AnimAnimation *animation)
{
  g_autofree char *plain = g_utf8_normalize (animation->record.name, -1, G_NORMALIZE_ALL);
  g_autoptr (GString) allowed = g_string_new (NULL);
  char *name;

  for (const char *c = plain; *c != '\0'; c = g_utf8_next_char (c))
    if (!g_unichar_ismark (g_utf8_get_char (c)))
      g_string_append_c (allowed, g_ascii_isalnum (*c) || *c == '-' ? g_ascii_tolower (*c) : '_');

  name = anim_export_pick_stem (export, allowed->str);
  if (!g_str_equal (name, animation->record.name))
    anim_export_note (
        export, animation, "renamed",
        _ ("Textures’ names are changed to small Latin letters, digits, “-” and “_”"));
  return name;
}

static int
compare_cels (gconstpointer a, gconstpointer b)
{
  return (*(const AnimTimedCel *const *) a)->frame - (*(const AnimTimedCel *const *) b)->frame;
}

AnimTexture
anim_texture_init (AnimExport *export, const AnimCelList *list)
{
  g_autoptr (GHashTable) places = g_hash_table_new (anim_timed_cel_hash, anim_timed_cel_equal);
  AnimTexture texture = { pick_name (export, list->animation), g_ptr_array_new (),
                          g_new (int, list->loop->len) };

  for (guint i = 0; i < list->loop->len; i++)
    {
      gpointer timed = (gpointer) anim_steps_get (list->loop, i)->timed;

      if (g_hash_table_add (places, timed))
        g_ptr_array_add (texture.cels, timed);
    }
  g_ptr_array_sort (texture.cels, compare_cels);

  for (guint i = 0; i < texture.cels->len; i++)
    g_hash_table_insert (places, texture.cels->pdata[i], GUINT_TO_POINTER (i));
  for (guint i = 0; i < list->loop->len; i++)
    texture.indices[i] =
        GPOINTER_TO_INT (g_hash_table_lookup (places, anim_steps_get (list->loop, i)->timed));
  return texture;
}

void
anim_texture_clear (AnimTexture *texture)
{
  g_free (texture->name);
  g_ptr_array_unref (texture->cels);
  g_free (texture->indices);
}
