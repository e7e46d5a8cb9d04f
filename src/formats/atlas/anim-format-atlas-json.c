/* The JSON atlas of TexturePacker, which Aseprite, Phaser and PixiJS each extend. Frames are a list
 * or are keyed by name. Further pages are in "textures", or in files that "meta" names. A file
 * may also be only the list of frames. */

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
} Reader;

static AnimMatch
recognize_json (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  if (!anim_tree_may_be_json (text))
    return ANIM_MATCH_NONE;
  if (strstr (text, "\"frame\"") != NULL)
    return ANIM_MATCH_SIGNATURE;
  return *text != '[' ? ANIM_MATCH_POSSIBLE : ANIM_MATCH_NONE;
}

/* Aseprite's Inner Padding is in "frame" and not in "spriteSourceSize". */
static int
find_padding (AnimTree *tree, JsonObject *trim, AnimRect packed)
{
  int across = packed.width - anim_tree_get_int (tree, trim, "w", packed.width);
  int down = packed.height - anim_tree_get_int (tree, trim, "h", packed.height);

  return across == down && across > 0 && across % 2 == 0 ? across / 2 : 0;
}

/* @key is NULL for a frame of a list. */
static gboolean
read_frame (AnimAtlasReader *atlas, const char *key, JsonNode *node, GError **error)
{
  g_auto (AnimTree) tree = { 0 };
  JsonObject *entry = anim_tree_as_object (&tree, node, "frames");
  AnimPackedFrame frame = { key != NULL ? key : anim_tree_get_string (&tree, entry, "filename"),
                            .keyed = key != NULL };
  JsonObject *trim, *canvas, *pivot;

  frame.packed = anim_tree_get_rect (&tree, entry, "frame");
  frame.turns = anim_tree_get_number (&tree, entry, "rotated", FALSE) != 0;
  frame.milliseconds = anim_tree_get_number (&tree, entry, "duration", 0);
  frame.polygon = anim_tree_get (entry, "vertices") != NULL;

  trim = anim_tree_get_object (&tree, entry, "spriteSourceSize");
  canvas = anim_tree_get_object (&tree, entry, "sourceSize");
  frame.x = anim_tree_get_int (&tree, trim, "x", 0);
  frame.y = anim_tree_get_int (&tree, trim, "y", 0);
  frame.width = anim_tree_get_int (&tree, canvas, "w", frame.x + frame.packed.width);
  frame.height = anim_tree_get_int (&tree, canvas, "h", frame.y + frame.packed.height);
  if (frame.milliseconds > 0)
    frame.padding = find_padding (&tree, trim, frame.packed);

  pivot = anim_tree_get_object (&tree, entry, anim_tree_get (entry, "anchor") ? "anchor" : "pivot");
  frame.pivot.on = pivot != NULL;
  frame.pivot.x = anim_tree_get_number (&tree, pivot, "x", 0) * frame.width;
  frame.pivot.y = anim_tree_get_number (&tree, pivot, "y", 0) * frame.height;

  return anim_atlas_reader_add_frame (atlas, &frame, NULL, tree.error, error);
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  return anim_names_compare (((const AnimTreeMember *) a)->name,
                             ((const AnimTreeMember *) b)->name);
}

/* Aseprite's tags count frames in order, but tools that tidy JSON sort its keys as text, which puts
 * frame 10 before frame 2. Names that differ only in their numbers give the true order. */
static void
restore_order (GArray *members)
{
  g_autofree char *first = anim_names_get_group (g_array_index (members, AnimTreeMember, 0).name);

  for (guint i = 1; i < members->len; i++)
    {
      g_autofree char *group =
          anim_names_get_group (g_array_index (members, AnimTreeMember, i).name);

      if (!g_str_equal (group, first))
        return;
    }
  g_array_sort (members, compare_members);
}

static gboolean
read_frames (Reader *reader, JsonObject *page, GError **error)
{
  JsonNode *frames = anim_tree_get (page, "frames"), *node;
  JsonArray *array;

  if (frames != NULL && JSON_NODE_HOLDS_OBJECT (frames))
    {
      GArray *members = anim_tree_get_members (reader->tree, json_node_get_object (frames));

      if (members != NULL &&
          anim_tree_get (anim_tree_get_object (reader->tree, page, "meta"), "frameTags") != NULL)
        restore_order (members);
      for (guint i = 0; members != NULL && i < members->len; i++)
        {
          const AnimTreeMember *member = &g_array_index (members, AnimTreeMember, i);

          if (!read_frame (reader->atlas, member->name, member->node, error))
            return FALSE;
        }
      return TRUE;
    }

  array = anim_tree_get_array (reader->tree, page, "frames");
  for (guint i = 0; (node = anim_tree_next (reader->tree, array, i)) != NULL; i++)
    if (!read_frame (reader->atlas, NULL, node, error))
      return FALSE;
  return anim_tree_check (reader->tree, error);
}

/* Games don't read the declared size, so one that is garbled is taken for none. */
static AnimSize
read_size (JsonObject *info)
{
  g_auto (AnimTree) tree = { 0 };
  JsonObject *size = anim_tree_get_object (&tree, info, "size");

  return (AnimSize){ anim_tree_get_int (&tree, size, "w", 0),
                     anim_tree_get_int (&tree, size, "h", 0) };
}

/* @info tells of the page's picture, and @page has its frames. */
static gboolean
read_page (Reader *reader,
           const char *file,
           JsonObject *info,
           JsonObject *page,
           gboolean only,
           GError **error)
{
  AnimDescribedPage described = { anim_tree_get_string (reader->tree, info, "image"),
                                  read_size (info),
                                  anim_tree_get_number (reader->tree, info, "scale", 1),
                                  .only = only };

  return anim_tree_check (reader->tree, error) &&
         anim_atlas_reader_open_page (reader->atlas, file, &described, error) &&
         read_frames (reader, page, error);
}

static gboolean
read_file (Reader *reader, const char *file, GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) value = anim_tree_parse (reader->tree, bytes, error);
  JsonObject *root;
  JsonArray *pages;
  JsonNode *node;

  if (value == NULL)
    return FALSE;

  root = JSON_NODE_HOLDS_OBJECT (value) ? json_node_dup_object (value) : json_object_new ();
  g_ptr_array_add (reader->roots, root);
  if (JSON_NODE_HOLDS_ARRAY (value))
    json_object_set_array_member (root, "frames", json_node_dup_array (value));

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
  anim_atlas_reader_add_animation (reader->atlas, name, frames);
}

/* PixiJS lists each animation's frames by name. Several pages may repeat one list. */
static void
read_listed_animations (Reader *reader)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < reader->atlas->frames->len; i++)
    g_hash_table_insert (numbers, (gpointer) ANIM_ATLAS_FRAME (reader->atlas, i)->name,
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

  anim_tree_enter (&tree, "meta");
  return read_animations (&reader, meta, error) && anim_atlas_reader_finish (&atlas, error);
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
  .traits = ANIM_TRAIT_ATLAS,
  .recognize = recognize_json,
  .read = read_json,
  .gather = gather_json,
};
