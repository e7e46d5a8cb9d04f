/* The XML atlas of Sparrow and Starling: a TextureAtlas of SubTexture elements. */

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "formats/import/anim-import-text.h"
#include "formats/import/anim-names.h"
#include "formats/atlas/anim-atlas-reader.h"

#define FURTHEST 1e8

typedef struct
{
  const char **names, **values;
  GError *error; /* the first */
} Attributes;

static AnimMatch
recognize_sparrow (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  return *text == '<' && strstr (text, "<TextureAtlas") != NULL ? ANIM_MATCH_SIGNATURE
                                                                : ANIM_MATCH_NONE;
}

static const char *
get_text (const Attributes *attributes, const char *name)
{
  for (int i = 0; attributes->names[i] != NULL; i++)
    if (g_str_equal (attributes->names[i], name))
      return attributes->values[i];
  return NULL;
}

/* A @fallback that is not a number makes the attribute required. */
static double
get_number (Attributes *attributes, const char *name, double fallback)
{
  const char *text = get_text (attributes, name);
  double number = isnan (fallback) ? 0 : fallback;

  if (attributes->error != NULL)
    return number;

  if (text == NULL && isnan (fallback))
    anim_fail (&attributes->error, ANIM_ERROR_INVALID, _ ("“%s” is missing"), name);
  else if (text != NULL && !anim_parse_double (text, &number, &attributes->error))
    g_prefix_error (&attributes->error, "%s: ", name);
  return CLAMP (number, -FURTHEST, FURTHEST);
}

static int
get_int (Attributes *attributes, const char *name, double fallback)
{
  return (int) round (get_number (attributes, name, fallback));
}

static void
read_frame (AnimAtlasReader *atlas, Attributes *attributes)
{
  const char *name = get_text (attributes, "name"), *rotated = get_text (attributes, "rotated");
  AnimPackedFrame frame = { name != NULL ? name : "" };

  if (rotated != NULL && !anim_parse_boolean (rotated, &frame.rotated, &attributes->error))
    return;

  /* Unlike the JSON, this gives the size that a rotated frame has on the page. */
  frame.packed.x = get_int (attributes, "x", NAN);
  frame.packed.y = get_int (attributes, "y", NAN);
  frame.packed.width = get_int (attributes, frame.rotated ? "height" : "width", NAN);
  frame.packed.height = get_int (attributes, frame.rotated ? "width" : "height", NAN);

  /* The canvas is given as seen from the pixels. A size of 0 stands for untrimmed. */
  frame.x = -get_int (attributes, "frameX", 0);
  frame.y = -get_int (attributes, "frameY", 0);
  frame.width = get_int (attributes, "frameWidth", 0);
  frame.height = get_int (attributes, "frameHeight", 0);
  if (frame.width <= 0 || frame.height <= 0)
    {
      frame.width = frame.x + frame.packed.width;
      frame.height = frame.y + frame.packed.height;
    }

  frame.pivot.on = get_text (attributes, "pivotX") || get_text (attributes, "pivotY");
  frame.pivot.x = get_number (attributes, "pivotX", 0);
  frame.pivot.y = get_number (attributes, "pivotY", 0);

  if (attributes->error == NULL)
    anim_atlas_reader_add_frame (atlas, &frame, &attributes->error);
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
  Attributes attributes = { names, values };
  const GSList *stack = g_markup_parse_context_get_element_stack (context);
  g_autofree char *own_name = g_path_get_basename (atlas->import->path);
  int line;

  if (g_slist_nth ((GSList *) stack, ANIM_MAX_NESTING) != NULL)
    anim_fail (&attributes.error, ANIM_ERROR_LIMIT, _ ("The nesting is past the limit of %d deep"),
               ANIM_MAX_NESTING);
  else if (g_str_equal (element, "TextureAtlas"))
    anim_atlas_reader_open_page (atlas, own_name, get_text (&attributes, "imagePath"),
                                 atlas->frames->len == 0, error);
  else if (stack->next == NULL || !g_str_equal (stack->next->data, "TextureAtlas"))
    return;
  else if (g_str_equal (element, "SubTexture"))
    read_frame (atlas, &attributes);
  else
    anim_fail (&attributes.error, ANIM_ERROR_UNSUPPORTED,
               _ ("A Sparrow atlas has SubTexture elements, not “%s”"), element);

  g_markup_parse_context_get_position (context, &line, NULL);
  if (attributes.error != NULL)
    g_propagate_prefixed_error (error, attributes.error, _ ("line %d: "), line);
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
