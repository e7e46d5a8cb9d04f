/* The XML atlas of Sparrow and Starling: a TextureAtlas of SubTexture elements. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/import/anim-import-text.h"
#include "formats/import/anim-names.h"
#include "formats/atlas/anim-atlas-reader.h"
#include "formats/import/anim-tree.h"

static AnimMatch
recognize_sparrow (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  return *text == '<' && strstr (text, "<TextureAtlas") != NULL ? ANIM_MATCH_SIGNATURE
                                                                : ANIM_MATCH_NONE;
}

static gboolean
read_frame (AnimAtlasReader *atlas, JsonObject *attributes, GError **error)
{
  g_auto (AnimTree) tree = { 0 };
  AnimPackedFrame frame = { json_object_get_string_member_with_default (attributes, "name", "") };

  frame.rotated = anim_tree_get_number (&tree, attributes, "rotated", FALSE) != 0;

  /* Unlike the JSON, this gives the size that a rotated frame has on the page. */
  frame.packed.x = anim_tree_get_int (&tree, attributes, "x", ANIM_REQUIRED);
  frame.packed.y = anim_tree_get_int (&tree, attributes, "y", ANIM_REQUIRED);
  frame.packed.width =
      anim_tree_get_int (&tree, attributes, frame.rotated ? "height" : "width", ANIM_REQUIRED);
  frame.packed.height =
      anim_tree_get_int (&tree, attributes, frame.rotated ? "width" : "height", ANIM_REQUIRED);

  /* The canvas is given as seen from the pixels. A size of 0 stands for untrimmed. */
  frame.x = -anim_tree_get_int (&tree, attributes, "frameX", 0);
  frame.y = -anim_tree_get_int (&tree, attributes, "frameY", 0);
  frame.width = anim_tree_get_int (&tree, attributes, "frameWidth", 0);
  frame.height = anim_tree_get_int (&tree, attributes, "frameHeight", 0);
  if (frame.width <= 0 || frame.height <= 0)
    {
      frame.width = frame.x + frame.packed.width;
      frame.height = frame.y + frame.packed.height;
    }

  frame.pivot.on = anim_tree_get (attributes, "pivotX") || anim_tree_get (attributes, "pivotY");
  frame.pivot.x = anim_tree_get_number (&tree, attributes, "pivotX", 0);
  frame.pivot.y = anim_tree_get_number (&tree, attributes, "pivotY", 0);

  return anim_tree_check (&tree, error) && anim_atlas_reader_add_frame (atlas, &frame, error);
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
  g_autoptr (JsonObject) attributes = json_object_new ();
  const GSList *stack = g_markup_parse_context_get_element_stack (context);
  g_autofree char *own_name = g_path_get_basename (atlas->import->path);
  GError *fault = NULL;
  int line;

  for (int i = 0; names[i] != NULL; i++)
    json_object_set_string_member (attributes, names[i], values[i]);

  if (g_slist_nth ((GSList *) stack, ANIM_MAX_NESTING) != NULL)
    anim_fail (&fault, ANIM_ERROR_LIMIT, _ ("The nesting is past the limit of %d deep"),
               ANIM_MAX_NESTING);
  else if (g_str_equal (element, "TextureAtlas"))
    anim_atlas_reader_open_page (
        atlas, own_name, json_object_get_string_member_with_default (attributes, "imagePath", ""),
        atlas->frames->len == 0, error);
  else if (stack->next == NULL || !g_str_equal (stack->next->data, "TextureAtlas"))
    return;
  else if (g_str_equal (element, "SubTexture"))
    read_frame (atlas, attributes, &fault);
  else
    anim_fail (&fault, ANIM_ERROR_UNSUPPORTED,
               _ ("A Sparrow atlas has SubTexture elements, not “%s”"), element);

  g_markup_parse_context_get_position (context, &line, NULL);
  if (fault != NULL)
    g_propagate_prefixed_error (error, fault, _ ("line %d: "), line);
}

static gboolean
read_sparrow (AnimImport *import, GError **error)
{
  static const GMarkupParser parser = { start_element };
  g_auto (AnimAtlasReader) atlas = anim_atlas_reader_init (import);
  g_autofree char *text = anim_decode_text (import->bytes, error);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &atlas, NULL);

  if (text == NULL || !g_markup_parse_context_parse (context, text, -1, error) ||
      !g_markup_parse_context_end_parse (context, error))
    return FALSE;

  anim_atlas_reader_group_by_name (&atlas);
  return TRUE;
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
