/* The JSON atlas of TexturePacker, which Aseprite, Phaser and PixiJS each extend. Frames are a list
 * or are keyed by name. Further pages are in "textures", or in files that "meta" names. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/import/anim-import-text.h"
#include "formats/import/anim-names.h"
#include "formats/atlas/anim-atlas-tags.h"

typedef struct
{
  AnimAtlasReader *atlas;
  AnimTree *tree;
  GPtrArray *roots; /* of JsonObject: the file's, then those of its other pages */
  gboolean has_meshes;
} Reader;

static AnimMatch
recognize_json (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  if (!anim_tree_may_be_json (text))
    return ANIM_MATCH_NONE;
  return strstr (text, "\"frame\"") != NULL ? ANIM_MATCH_SIGNATURE : ANIM_MATCH_POSSIBLE;
}

static gboolean
read_frame (Reader *reader, const char *name, JsonNode *node, GError **error)
{
  AnimTree *tree = reader->tree;
  AnimPackedFrame frame = { name };
  JsonObject *entry, *trim, *canvas, *pivot;

  anim_tree_enter (tree, _ ("Frame %u"), reader->atlas->frames->len);
  entry = anim_tree_as_object (tree, node, "frames");
  if (name == NULL)
    name = anim_tree_get_string (tree, entry, "filename");
  if (name != NULL)
    anim_tree_enter (tree, _ ("Frame “%s”"), name);
  frame.name = name != NULL ? name : "";

  frame.packed = anim_tree_get_rect (tree, entry, "frame");
  frame.rotated = anim_tree_get_number (tree, entry, "rotated", FALSE) != 0;
  frame.milliseconds = anim_tree_get_number (tree, entry, "duration", 0);

  trim = anim_tree_get_object (tree, entry, "spriteSourceSize");
  canvas = anim_tree_get_object (tree, entry, "sourceSize");
  frame.x = anim_tree_get_int (tree, trim, "x", 0);
  frame.y = anim_tree_get_int (tree, trim, "y", 0);
  frame.width = anim_tree_get_int (tree, canvas, "w", frame.x + frame.packed.width);
  frame.height = anim_tree_get_int (tree, canvas, "h", frame.y + frame.packed.height);

  pivot = anim_tree_get_object (tree, entry, anim_tree_get (entry, "anchor") ? "anchor" : "pivot");
  frame.pivot.on = pivot != NULL;
  frame.pivot.x = anim_tree_get_number (tree, pivot, "x", 0) * frame.width;
  frame.pivot.y = anim_tree_get_number (tree, pivot, "y", 0) * frame.height;

  reader->has_meshes |= anim_tree_get (entry, "vertices") != NULL;
  return anim_tree_check (tree, error) &&
         anim_atlas_reader_add_frame (reader->atlas, &frame, error);
}

/* Aseprite's tags count frames in order, but tools that tidy JSON sort its keys as text, which puts
 * frame 10 before frame 2. Names that differ only in their numbers give the true order. */
static GList *
list_names (Reader *reader, JsonObject *page, JsonObject *frames)
{
  GList *names = json_object_get_members (frames);
  g_autofree char *first = names != NULL ? anim_names_get_group (names->data) : NULL;

  if (anim_tree_get (anim_tree_get_object (reader->tree, page, "meta"), "frameTags") == NULL)
    return names;

  for (GList *name = names; name != NULL; name = name->next)
    {
      g_autofree char *group = anim_names_get_group (name->data);

      if (!g_str_equal (group, first))
        return names;
    }
  return g_list_sort (names, (GCompareFunc) anim_names_compare);
}

static gboolean
read_frames (Reader *reader, JsonObject *page, GError **error)
{
  JsonNode *frames = anim_tree_get (page, "frames"), *node;
  JsonArray *array;

  if (frames != NULL && JSON_NODE_HOLDS_OBJECT (frames))
    {
      g_autoptr (GList) names = list_names (reader, page, json_node_get_object (frames));

      for (GList *name = names; name != NULL; name = name->next)
        if (!read_frame (reader, name->data,
                         json_object_get_member (json_node_get_object (frames), name->data), error))
          return FALSE;
      return TRUE;
    }

  array = anim_tree_get_array (reader->tree, page, "frames");
  for (guint i = 0; (node = anim_tree_next (reader->tree, array, i)) != NULL; i++)
    if (!read_frame (reader, NULL, node, error))
      return FALSE;
  return anim_tree_check (reader->tree, error);
}

/* @info has the page's picture and scale, and @page its frames. */
static gboolean
read_page (Reader *reader,
           const char *file,
           JsonObject *info,
           JsonObject *page,
           gboolean only,
           GError **error)
{
  const char *image = anim_tree_get_string (reader->tree, info, "image");
  double scale = anim_tree_get_number (reader->tree, info, "scale", 1);

  if (scale != 1 && reader->atlas->frames->len == 0)
    anim_import_note (reader->atlas->import, ANIM_SEVERITY_NOTE, "atlas-scale",
                      _ ("The atlas was packed at a scale of %g, and its frames keep that size"),
                      scale);
  return anim_tree_check (reader->tree, error) &&
         anim_atlas_reader_open_page (reader->atlas, file, image, only, error) &&
         read_frames (reader, page, error);
}

static gboolean
read_file (Reader *reader, const char *file, GBytes *bytes, GError **error)
{
  JsonObject *root = anim_tree_parse_json (bytes, error);
  JsonArray *pages;
  JsonNode *node;

  if (root == NULL)
    return FALSE;
  g_ptr_array_add (reader->roots, root);

  if (anim_tree_get (root, "frames") != NULL)
    return read_page (reader, file, anim_tree_get_object (reader->tree, root, "meta"), root, TRUE,
                      error);
  if (anim_tree_get (root, "textures") == NULL)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("The JSON is not an atlas: it has no “frames”"));

  pages = anim_tree_get_array (reader->tree, root, "textures");
  for (guint i = 0; (node = anim_tree_next (reader->tree, pages, i)) != NULL; i++)
    {
      JsonObject *page;

      anim_tree_enter (reader->tree, _ ("Entry %u of “%s”"), i + 1, "textures");
      page = anim_tree_as_object (reader->tree, node, "textures");
      if (!read_page (reader, file, page, page, json_array_get_length (pages) == 1, error))
        return FALSE;
    }
  return anim_tree_check (reader->tree, error);
}

static gboolean
read_related_file (Reader *reader, const char *name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = anim_import_read_file (reader->atlas->import, name, &cause);

  if (bytes != NULL)
    return read_file (reader, name, bytes, error) || anim_blame_file (error, name);
  if (!g_error_matches (cause, ANIM_ERROR, ANIM_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  anim_import_note (reader->atlas->import, ANIM_SEVERITY_WARNING, "page-missing",
                    _ ("The page “%s” is missing, and its frames with it"), name);
  return TRUE;
}

static gboolean
read_related_files (Reader *reader, const char *own_name, JsonObject *meta, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  JsonArray *names = anim_tree_get_array (reader->tree, meta, "related_multi_packs");
  JsonNode *node;

  g_hash_table_add (seen, (gpointer) own_name);
  for (guint i = 0; (node = anim_tree_next (reader->tree, names, i)) != NULL; i++)
    {
      const char *name = anim_tree_as_string (reader->tree, node, "related_multi_packs");

      if (name != NULL && g_hash_table_add (seen, (gpointer) name) &&
          !read_related_file (reader, name, error))
        return FALSE;
    }
  return anim_tree_check (reader->tree, error);
}

static void
read_listed_animation (Reader *reader, GHashTable *numbers, JsonObject *lists, const char *name)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
  JsonArray *list = anim_tree_get_array (reader->tree, lists, name);
  const char *missing = NULL;
  JsonNode *node;

  for (guint i = 0; (node = anim_tree_next (reader->tree, list, i)) != NULL; i++)
    {
      const char *frame_name = anim_tree_as_string (reader->tree, node, name);
      int frame = frame_name ? GPOINTER_TO_INT (g_hash_table_lookup (numbers, frame_name)) - 1 : -1;

      if (frame >= 0)
        g_array_append_val (frames, frame);
      else
        missing = frame_name;
    }

  if (missing != NULL)
    anim_import_note (reader->atlas->import, ANIM_SEVERITY_WARNING, "frame-missing",
                      _ ("“%s” lists frames that the atlas lacks, such as “%s”"), name, missing);
  if (frames->len > 0)
    anim_atlas_reader_add_animation (reader->atlas, name, frames);
}

/* PixiJS lists each animation's frames by name. Several pages may repeat one list. */
static void
read_listed_animations (Reader *reader)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  const GArray *frames = reader->atlas->frames;

  for (guint i = 0; i < frames->len; i++)
    g_hash_table_insert (numbers, (gpointer) g_array_index (frames, AnimPackedFrame, i).name,
                         GUINT_TO_POINTER (i + 1));

  anim_tree_enter (reader->tree, "animations");
  for (guint i = 0; i < reader->roots->len; i++)
    {
      JsonObject *lists =
          anim_tree_get_object (reader->tree, reader->roots->pdata[i], "animations");
      g_autoptr (GList) names = lists != NULL ? json_object_get_members (lists) : NULL;

      for (GList *name = names; name != NULL; name = name->next)
        if (g_hash_table_add (seen, name->data))
          read_listed_animation (reader, numbers, lists, name->data);
    }
}

static gboolean
has_entries (Reader *reader, JsonObject *object, const char *key)
{
  return anim_tree_next (reader->tree, anim_tree_get_array (reader->tree, object, key), 0) != NULL;
}

static gboolean
read_animations (Reader *reader, JsonObject *meta, GError **error)
{
  AnimImport *import = reader->atlas->import;
  gboolean from_aseprite = anim_tree_get (meta, "frameTags") || anim_tree_get (meta, "slices") ||
                           anim_tree_get (meta, "layers");

  if (has_entries (reader, meta, "frameTags") ||
      (from_aseprite && anim_atlas_reader_is_one_group (reader->atlas)))
    return anim_atlas_read_tags (reader->atlas, reader->tree, meta, error);

  if (has_entries (reader, meta, "slices"))
    anim_import_note (import, ANIM_SEVERITY_WARNING, "slices-dropped",
                      _ ("The slices were left out, since the frames are of several sprites"));
  read_listed_animations (reader);
  if (import->animations->len == 0)
    anim_atlas_reader_group_by_name (reader->atlas);
  return anim_tree_check (reader->tree, error);
}

static gboolean
read_json (AnimImport *import, GError **error)
{
  g_auto (AnimAtlasReader) atlas = anim_atlas_reader_init (import);
  g_auto (AnimTree) tree = { 0 };
  g_autoptr (GPtrArray) roots = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autofree char *own_name = g_path_get_basename (import->path);
  Reader reader = { &atlas, &tree, roots };
  JsonObject *meta;

  if (!read_file (&reader, own_name, import->bytes, error))
    return FALSE;

  anim_tree_enter (&tree, "meta");
  meta = anim_tree_get_object (&tree, roots->pdata[0], "meta");
  if (!read_related_files (&reader, own_name, meta, error))
    return FALSE;

  if (reader.has_meshes)
    anim_import_note (import, ANIM_SEVERITY_WARNING, "atlas-meshes",
                      _ ("Frames that are packed as polygons were read as rectangles, and may show "
                         "parts of their neighbours"));
  anim_tree_enter (&tree, "meta");
  return read_animations (&reader, meta, error);
}

static char *
gather_json (const char *const *paths, int first, gboolean *taken)
{
  return anim_names_gather_described (paths, first, taken, ".json");
}

const AnimFormat anim_format_atlas_json = {
  .id = "atlas-json",
  .label = N_ ("Aseprite or TexturePacker JSON atlas"),
  .patterns = "*.json",
  .recognize = recognize_json,
  .read = read_json,
  .gather = gather_json,
};
