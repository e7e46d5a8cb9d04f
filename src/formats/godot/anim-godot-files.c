#include "formats/godot/anim-godot-files.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/import/anim-foreign.h"

#define PROJECT_PREFIX "res://"

static JsonArray *
parse (AnimGodotFiles *files, GBytes *bytes, const char *path, GError **error)
{
  JsonArray *sections = anim_godot_parse (bytes, path, error);

  if (sections == NULL)
    {
      anim_explain_foreign_file (path, bytes, error);
      return NULL;
    }

  for (guint i = 0; i < json_array_get_length (sections); i++)
    {
      JsonObject *section = json_array_get_object_element (sections, i);
      const char *kind = anim_godot_get_text (section, ANIM_GODOT_SECTION);
      gboolean external = g_str_equal (kind, "ext_resource");

      if (external || g_str_equal (kind, "sub_resource"))
        g_hash_table_insert (files->resources,
                             g_strconcat (path, external ? " ExtResource " : " SubResource ",
                                          anim_godot_get_text (section, "@id"), NULL),
                             section);

      /* The main resource's type is in the file's first line. */
      if (i > 0 && g_str_equal (kind, "resource"))
        json_object_set_string_member (
            section, "@type",
            anim_godot_get_text (json_array_get_object_element (sections, 0), "@type"));
    }
  g_hash_table_insert (files->parsed, g_strdup (path), sections);
  return sections;
}

void
anim_godot_files_init (AnimGodotFiles *files, AnimImport *import)
{
  *files = (AnimGodotFiles){
    import,
    .parsed =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) json_array_unref),
    .resources = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  files->sections = parse (files, import->bytes, import->path, &files->tree.error);
}

void
anim_godot_files_clear (AnimGodotFiles *files)
{
  anim_tree_clear (&files->tree);
  g_clear_pointer (&files->parsed, g_hash_table_unref);
  g_clear_pointer (&files->resources, g_hash_table_unref);
  g_clear_pointer (&files->root, g_free);
}

JsonArray *
anim_godot_files_read (AnimGodotFiles *files, const char *path, GError **error)
{
  JsonArray *sections = g_hash_table_lookup (files->parsed, path);
  g_autoptr (GBytes) bytes =
      sections == NULL ? anim_import_read_file (files->import, path, error) : NULL;

  if (bytes != NULL && (sections = parse (files, bytes, path, error)) == NULL)
    anim_blame_file (error, path);
  return sections;
}

static gboolean
holds (AnimGodotFiles *files, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = anim_import_read_file (files->import, path, NULL);

  return bytes != NULL;
}

/* The nearest folder, from the import's own upwards, that holds @name. */
static char *
find_above (AnimGodotFiles *files, const char *name)
{
  char *folder = g_path_get_dirname (files->import->path);

  while (!holds (files, folder, name))
    {
      g_autofree char *child = folder;

      if (g_str_equal (child, "/"))
        return NULL;
      folder = g_path_get_dirname (child);
    }
  return folder;
}

static char *
resolve_path (AnimGodotFiles *files, const char *referrer, const char *written)
{
  g_autofree char *folder = g_path_get_dirname (referrer);
  g_autofree char *name = g_path_get_basename (written);

  if (!g_str_has_prefix (written, PROJECT_PREFIX))
    return g_canonicalize_filename (written, folder);

  /* Resources get copied out of their projects, with their folders or without. */
  if (files->root == NULL)
    files->root = find_above (files, "project.godot");
  if (files->root == NULL)
    files->root = find_above (files, written + strlen (PROJECT_PREFIX));
  if (files->root != NULL)
    return g_build_filename (files->root, written + strlen (PROJECT_PREFIX), NULL);

  if (holds (files, folder, name))
    anim_import_note (files->import, ANIM_SEVERITY_NOTE, "image-guessed",
                      _ ("No Godot project holds “%s”, so it was looked for beside the resource"),
                      written);
  return g_build_filename (folder, name, NULL);
}

JsonObject *
anim_godot_files_follow (AnimGodotFiles *files, JsonNode *reference)
{
  const char *kind = anim_godot_get_text (anim_godot_as_object (reference), ANIM_GODOT_CALL);
  const char *file = anim_godot_get_text (anim_godot_as_object (reference), ANIM_GODOT_FILE);
  const char *id = anim_godot_as_text (anim_godot_get_item (reference, 0));
  g_autofree char *key = g_strjoin (" ", file, kind, id, NULL);
  JsonObject *section = g_hash_table_lookup (files->resources, key);
  JsonArray *sections;

  if (files->tree.error != NULL || !g_str_has_suffix (kind, "Resource"))
    return NULL;
  if (section == NULL)
    anim_tree_fault (&files->tree, _ ("The file has no “%s”"), key + strlen (file) + 1);

  if (anim_tree_get (section, "@path") != NULL && anim_tree_get (section, "@found") == NULL)
    {
      g_autofree char *path = resolve_path (files, file, anim_godot_get_text (section, "@path"));

      json_object_set_string_member (section, "@found", path);
    }
  if (!g_str_has_suffix (anim_godot_get_text (section, "@found"), ".tres"))
    return section;

  sections =
      anim_godot_files_read (files, anim_godot_get_text (section, "@found"), &files->tree.error);
  return sections != NULL
             ? json_array_get_object_element (sections, json_array_get_length (sections) - 1)
             : NULL;
}

JsonObject *
anim_godot_files_open (AnimGodotFiles *files, JsonNode *reference)
{
  JsonObject *section = anim_godot_files_follow (files, reference);

  if (anim_tree_get (section, "@found") == NULL)
    return section;

  anim_tree_fault (&files->tree, _ ("“%s” is not a text resource. In Godot, save it as a .tres"),
                   anim_godot_get_text (section, "@path"));
  return NULL;
}
