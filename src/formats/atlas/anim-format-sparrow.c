/* The XML atlas of Sparrow and Starling: a TextureAtlas of SubTexture elements. */

#include <glib/gi18n.h>
#include <string.h>

#include "formats/import/anim-import-text.h"
#include "formats/import/anim-names.h"
#include "formats/atlas/anim-atlas-reader.h"
#include "formats/atlas/anim-atlas-xml.h"
#include "formats/import/anim-tree.h"

#define PAGE "TextureAtlas"

typedef struct
{
  char *name, *line;
  JsonObject *attributes;
} Element;

static AnimMatch
recognize_sparrow (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  return *text == '<' && strstr (text, "<" PAGE) != NULL ? ANIM_MATCH_SIGNATURE : ANIM_MATCH_NONE;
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

static void
clear_element (gpointer data)
{
  Element *element = data;

  g_free (element->name);
  g_free (element->line);
  json_object_unref (element->attributes);
}

static void
start_element (GMarkupParseContext *context,
               const char *name,
               const char **names,
               const char **values,
               gpointer elements,
               GError **error)
{
  const GSList *parent = g_markup_parse_context_get_element_stack (context)->next;
  Element element;

  if (!anim_atlas_check_nesting (context, error) ||
      !(g_str_equal (name, PAGE) || (parent != NULL && g_str_equal (parent->data, PAGE))))
    return;

  /* Some exporters write an empty value where they have none. */
  element = (Element){ g_strdup (name), anim_atlas_describe_line (context), json_object_new () };
  for (int i = 0; names[i] != NULL; i++)
    if (*values[i] != '\0')
      json_object_set_string_member (element.attributes, names[i], values[i]);
  g_array_append_val (elements, element);
}

/* Games read neither the name of the picture nor its size, so these are often stale or absent. */
static gboolean
open_page (AnimAtlasReader *atlas, const GArray *elements, guint index, GError **error)
{
  g_auto (AnimTree) ignored = { 0 };
  g_autofree char *own_name = g_path_get_basename (atlas->import->path);
  JsonObject *attributes = g_array_index (elements, Element, index).attributes;
  AnimDescribedPage page = { anim_tree_get_string (&ignored, attributes, "imagePath"),
                             { anim_tree_get_int (&ignored, attributes, "width", 0),
                               anim_tree_get_int (&ignored, attributes, "height", 0) },
                             .only = atlas->frames->len == 0 };

  while (++index < elements->len &&
         !g_str_equal (g_array_index (elements, Element, index).name, PAGE))
    {
      AnimPackedFrame frame =
          read_frame (&ignored, g_array_index (elements, Element, index).attributes);
      AnimRect area = anim_packed_frame_get_area (&frame);

      page.extent.width = MAX (page.extent.width, area.x + area.width);
      page.extent.height = MAX (page.extent.height, area.y + area.height);
    }
  return anim_atlas_reader_open_page (atlas, own_name, &page, error);
}

static gboolean
add_frame (AnimAtlasReader *atlas, const Element *element, GError **error)
{
  g_auto (AnimTree) tree = { 0 };
  AnimPackedFrame frame;

  if (!g_str_equal (element->name, "SubTexture"))
    anim_tree_fault (&tree, _ ("A Sparrow atlas has SubTexture elements, not “%s”"), element->name);
  frame = read_frame (&tree, element->attributes);
  return anim_atlas_reader_add_frame (atlas, &frame, element->line, tree.error, error);
}

static gboolean
read_sparrow (AnimImport *import, GError **error)
{
  static const GMarkupParser parser = { start_element };
  g_auto (AnimAtlasReader) atlas = anim_atlas_reader_init (import);
  g_autoptr (GArray) elements = g_array_new (FALSE, FALSE, sizeof (Element));

  g_array_set_clear_func (elements, clear_element);
  if (!anim_atlas_parse_xml (import, &parser, elements, error))
    return FALSE;

  for (guint i = 0; i < elements->len; i++)
    {
      const Element *element = &g_array_index (elements, Element, i);

      if (!(g_str_equal (element->name, PAGE) ? open_page (&atlas, elements, i, error)
                                              : add_frame (&atlas, element, error)))
        return FALSE;
    }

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
  .traits = ANIM_TRAIT_ATLAS,
  .recognize = recognize_sparrow,
  .read = read_sparrow,
  .gather = gather_sparrow,
};
