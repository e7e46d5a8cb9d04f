#include "formats/aseprite/anim-ase-layers.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"

typedef struct
{
  char *key; /* the escaped path, which no other layer has */
  char *label;
} Names;

static void
clear_names (gpointer data)
{
  g_free (((Names *) data)->key);
  g_free (((Names *) data)->label);
}

static char *
escape (const char *name)
{
  GString *out = g_string_new (NULL);

  anim_append_escaped (out, name, ";/#");
  return g_string_free (out, FALSE);
}

/* Aseprite lets layers share a name. The second is "name#2", and one with no name is "#1". */
static GArray *
name_layers (const AnimAseFile *file)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Names));

  g_array_set_clear_func (all, clear_names);
  for (guint i = 0; i < file->layers->len; i++)
    {
      const AnimAseLayer *layer = anim_ase_file_get_layer (file, (int) i);
      g_autofree char *name = escape (layer->name);
      char *path = layer->parent < 0 ? g_strdup (name)
                                     : g_strconcat (g_array_index (all, Names, layer->parent).key,
                                                    "/", name, NULL);
      int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, path)) + 1;
      Names names;

      names.key =
          count > 1 || *name == '\0' ? g_strdup_printf ("%s#%d", path, count) : g_strdup (path);
      names.label = anim_unescape (names.key);
      g_hash_table_insert (counts, path, GINT_TO_POINTER (count));
      g_array_append_val (all, names);
    }
  return all;
}

/* A path names one layer. Any other entry names every layer that is so called. */
static gboolean
mark_entry (const AnimAseFile *file,
            const GArray *all,
            GHashTable *by_key,
            const char *entry,
            gboolean *listed)
{
  g_autofree char *name = anim_unescape (entry);
  gpointer index;
  gboolean found = FALSE;

  if (g_hash_table_lookup_extended (by_key, entry, NULL, &index))
    return listed[GPOINTER_TO_INT (index)] = TRUE;

  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (anim_ase_file_get_layer (file, (int) i)->name, name) ||
        g_str_equal (g_array_index (all, Names, i).label, name))
      found = listed[i] = TRUE;
  return found;
}

/* Returns whether the list names any layer. */
static gboolean
mark_listed (const AnimAseFile *file, const GArray *all, AnimImport *import, gboolean *listed)
{
  g_auto (GStrv) entries = anim_split_list (import->sprite->layers ? import->sprite->layers : "");
  g_autoptr (GHashTable) by_key = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean any = FALSE;

  for (guint i = 0; i < all->len; i++)
    g_hash_table_insert (by_key, g_array_index (all, Names, i).key, GINT_TO_POINTER (i));

  for (char **entry = entries; *entry != NULL; entry++)
    if (mark_entry (file, all, by_key, *entry, listed))
      any = TRUE;
    else if (**entry != '\0')
      anim_import_note (import, ANIM_SEVERITY_WARNING, "missing-layer",
                        _ ("There is no layer called “%s”"), *entry);
  return any;
}

gboolean *
anim_ase_choose_layers (const AnimAseFile *file, AnimImport *import)
{
  g_autoptr (GArray) all = name_layers (file);
  gboolean *drawn = g_new0 (gboolean, all->len + 1);
  gboolean has_list = mark_listed (file, all, import, drawn);

  for (guint i = 0; i < all->len; i++)
    {
      const AnimAseLayer *layer = anim_ase_file_get_layer (file, (int) i);
      const Names *names = &g_array_index (all, Names, i);

      drawn[i] |= layer->visible && (layer->parent >= 0 ? drawn[layer->parent] : !has_list);
      if (layer->is_art)
        anim_art_add_layer (import->art, names->key, names->label, drawn[i]);
      else if (!layer->is_group)
        drawn[i] = FALSE;
    }
  return drawn;
}
