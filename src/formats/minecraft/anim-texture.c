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
compare_showings (gconstpointer a, gconstpointer b)
{
  return (*(const AnimShowing *const *) a)->frame - (*(const AnimShowing *const *) b)->frame;
}

AnimTexture
anim_texture_init (AnimExport *export, const AnimReel *reel)
{
  g_autoptr (GHashTable) places = g_hash_table_new (anim_showing_hash, anim_showing_equal);
  AnimTexture texture = { pick_name (export, reel->animation), g_ptr_array_new (),
                          g_new (int, reel->loop->len) };

  for (guint i = 0; i < reel->loop->len; i++)
    {
      gpointer showing = (gpointer) anim_steps_get (reel->loop, i)->showing;

      if (g_hash_table_add (places, showing))
        g_ptr_array_add (texture.showings, showing);
    }
  g_ptr_array_sort (texture.showings, compare_showings);

  for (guint i = 0; i < texture.showings->len; i++)
    g_hash_table_insert (places, texture.showings->pdata[i], GUINT_TO_POINTER (i));
  for (guint i = 0; i < reel->loop->len; i++)
    texture.indices[i] =
        GPOINTER_TO_INT (g_hash_table_lookup (places, anim_steps_get (reel->loop, i)->showing));
  return texture;
}

void
anim_texture_clear (AnimTexture *texture)
{
  g_free (texture->name);
  g_ptr_array_unref (texture->showings);
  g_free (texture->indices);
}
