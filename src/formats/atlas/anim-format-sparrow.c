/* The XML atlas of Sparrow and Starling: a TextureAtlas of SubTexture elements. */

#include <glib/gi18n.h>
#include <string.h>

#include "formats/import/anim-import-text.h"
#include "formats/import/anim-names.h"
#include "formats/atlas/anim-atlas-reader.h"
#include "formats/atlas/anim-atlas-xml.h"
#include "formats/import/anim-tree.h"

static AnimMatch
recognize_sparrow (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  return *text == '<' && strstr (text, "<TextureAtlas") != NULL ? ANIM_MATCH_SIGNATURE
                                                                : ANIM_MATCH_NONE;
}

static AnimPackedFrame
read_frame (AnimTree *tree, JsonObject *attributes)
{
  AnimPackedFrame frame = { anim_tree_get_string (tree, attributes, "name") };

  frame.turns = anim_tree_get_number (tree, attributes, "rotated", FALSE) != 0;
  if (anim_tree_get_number (tree, attributes, "flipX", FALSE) != 0)
    frame.flip |= ANIM_FLIP_HORIZONTAL;
  if (anim_tree_get_number (tree, attributes, "flipY", FALSE) != 0)
    frame.flip |= ANIM_FLIP_VERTICAL;

  /* Unlike the JSON, this gives the size that a rotated frame has on the page. */
  frame.packed.x = anim_tree_get_int (tree, attributes, "x", ANIM_REQUIRED);
  frame.packed.y = anim_tree_get_int (tree, attributes, "y", ANIM_REQUIRED);
  frame.packed.width =
      anim_tree_get_int (tree, attributes, frame.turns ? "height" : "width", ANIM_REQUIRED);
  frame.packed.height =
      anim_tree_get_int (tree, attributes, frame.turns ? "width" : "height", ANIM_REQUIRED);

  /* The canvas is given as seen from the pixels. A size of 0 stands for untrimmed. */
  frame.x = -anim_tree_get_int (tree, attributes, "frameX", 0);
  frame.y = -anim_tree_get_int (tree, attributes, "frameY", 0);
  frame.width = anim_tree_get_int (tree, attributes, "frameWidth", 0);
  frame.height = anim_tree_get_int (tree, attributes, "frameHeight", 0);
  if (frame.width <= 0 || frame.height <= 0)
    {
      frame.width = frame.x + frame.packed.width;
      frame.height = frame.y + frame.packed.height;
    }

  frame.pivot.on = anim_tree_get (attributes, "pivotX") || anim_tree_get (attributes, "pivotY");
  frame.pivot.x = anim_tree_get_number (tree, attributes, "pivotX", 0);
  frame.pivot.y = anim_tree_get_number (tree, attributes, "pivotY", 0);
  return frame;
}

/* Games don't read the declared size, so one that is no number is taken for none. */
static void
open_page (AnimAtlasReader *atlas, JsonObject *attributes, GError **error)
{
  g_auto (AnimTree) tree = { 0 };
  g_autofree char *own_name = g_path_get_basename (atlas->import->path);
  AnimDescribedPage page = { anim_tree_get_string (&tree, attributes, "imagePath"),
                             { anim_tree_get_int (&tree, attributes, "width", 0),
                               anim_tree_get_int (&tree, attributes, "height", 0) },
                             .only = atlas->frames->len == 0 };

  anim_atlas_reader_open_page (atlas, own_name, &page, error);
}

static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer data,
               GError **error)
{
  AnimAtlasReader *atlas = data;
  g_auto (AnimTree) tree = { 0 };
  g_autoptr (JsonObject) attributes = json_object_new ();
  g_autofree char *line = anim_atlas_describe_line (context);
  const GSList *parent = g_markup_parse_context_get_element_stack (context)->next;
  AnimPackedFrame frame;

  if (!anim_atlas_check_nesting (context, error))
    return;

  /* Some exporters write an empty value where they have none. */
  for (int i = 0; names[i] != NULL; i++)
    if (*values[i] != '\0')
      json_object_set_string_member (attributes, names[i], values[i]);

  if (g_str_equal (element, "TextureAtlas"))
    open_page (atlas, attributes, error);
  else if (parent != NULL && g_str_equal (parent->data, "TextureAtlas"))
    {
      if (!g_str_equal (element, "SubTexture"))
        anim_tree_fault (&tree, _ ("A Sparrow atlas has SubTexture elements, not “%s”"), element);
      frame = read_frame (&tree, attributes);
      anim_atlas_reader_add_frame (atlas, &frame, line, tree.error, error);
    }
}

static gboolean
read_sparrow (AnimImport *import, GError **error)
{
  static const GMarkupParser parser = { start_element };
  g_auto (AnimAtlasReader) atlas = anim_atlas_reader_init (import);

  if (!anim_atlas_parse_xml (import, &parser, &atlas, error))
    return FALSE;

  atlas.pivots_hold = TRUE;
  anim_atlas_reader_group_by_name (&atlas);
  return anim_atlas_reader_finish (&atlas, error);
}

static char *
gather_sparrow (const char *const *paths, int first, gboolean *taken)
{
  return anim_names_gather_described (paths, first, taken, ".xml");
}

const AnimFormat anim_format_sparrow = {
  .id = "sparrow",
  .label = N_ ("Sparrow XML atlas"),
  .patterns = "*.xml",
  .recognize = recognize_sparrow,
  .read = read_sparrow,
  .gather = gather_sparrow,
};
