/* The sprite frames of Cocos2d, in a property list. Its four formats give the same things other
 * keys. Sizes are those of the upright frame, and offsets are between centres, with y up. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/atlas/anim-atlas-reader.h"
#include "formats/cocos/anim-plist.h"
#include "formats/import/anim-import-text.h"

#define BINARY_SIGNATURE "bplist0"
#define LAST_FORMAT 3

typedef struct
{
  double rect[4], offset[2], size[2];
} Geometry;

static gboolean
is_binary (const AnimImport *import)
{
  return anim_import_has_prefix (import, BINARY_SIGNATURE, strlen (BINARY_SIGNATURE));
}

static AnimMatch
recognize_cocos (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  return is_binary (import) || (*text == '<' && strstr (text, "<plist") != NULL)
             ? ANIM_MATCH_SIGNATURE
             : ANIM_MATCH_NONE;
}

/* Hand-made files often have no format, or a wrong one, so it is the keys that tell. */
static Geometry
read_geometry (AnimTree *tree, JsonObject *entry)
{
  Geometry geometry = { 0 };

  if (anim_tree_get_numbers (tree, entry, "textureRect", 4, geometry.rect))
    {
      anim_tree_get_numbers (tree, entry, "spriteSize", 2, geometry.rect + 2);
      anim_tree_get_numbers (tree, entry, "spriteOffset", 2, geometry.offset);
      anim_tree_get_numbers (tree, entry, "spriteSourceSize", 2, geometry.size);
    }
  else if (anim_tree_get_numbers (tree, entry, "frame", 4, geometry.rect))
    {
      anim_tree_get_numbers (tree, entry, "offset", 2, geometry.offset);
      anim_tree_get_numbers (tree, entry, "sourceSize", 2, geometry.size);
    }
  else
    {
      geometry.rect[0] = anim_tree_get_number (tree, entry, "x", ANIM_REQUIRED);
      geometry.rect[1] = anim_tree_get_number (tree, entry, "y", ANIM_REQUIRED);
      geometry.rect[2] = anim_tree_get_number (tree, entry, "width", ANIM_REQUIRED);
      geometry.rect[3] = anim_tree_get_number (tree, entry, "height", ANIM_REQUIRED);
      geometry.offset[0] = anim_tree_get_number (tree, entry, "offsetX", 0);
      geometry.offset[1] = anim_tree_get_number (tree, entry, "offsetY", 0);
      geometry.size[0] = fabs (anim_tree_get_number (tree, entry, "originalWidth", 0));
      geometry.size[1] = fabs (anim_tree_get_number (tree, entry, "originalHeight", 0));
    }

  if (geometry.size[0] <= 0 || geometry.size[1] <= 0)
    memcpy (geometry.size, geometry.rect + 2, sizeof geometry.size);
  return geometry;
}

/* Sets @rounded if the frame lies between pixels. */
static gboolean
read_frame (AnimAtlasReader *atlas, const AnimTreeMember *member, gboolean *rounded, GError **error)
{
  g_auto (AnimTree) tree = { 0 };
  JsonObject *entry = anim_tree_as_object (&tree, member->node, "frames");
  Geometry geometry = read_geometry (&tree, entry);
  JsonArray *aliases = anim_tree_get_array (&tree, entry, "aliases");
  double x = (geometry.size[0] - geometry.rect[2]) / 2 + geometry.offset[0];
  double y = (geometry.size[1] - geometry.rect[3]) / 2 - geometry.offset[1];
  AnimPackedFrame frame = { member->name, .keyed = TRUE };
  double anchor[2] = { 0 };
  JsonNode *alias;

  frame.packed.x = anim_tree_round (&tree, geometry.rect[0], "x");
  frame.packed.y = anim_tree_round (&tree, geometry.rect[1], "y");
  frame.packed.width = anim_tree_round (&tree, geometry.rect[2], "width");
  frame.packed.height = anim_tree_round (&tree, geometry.rect[3], "height");
  frame.width = anim_tree_round (&tree, geometry.size[0], "sourceSize");
  frame.height = anim_tree_round (&tree, geometry.size[1], "sourceSize");
  frame.x = anim_tree_round (&tree, floor (x), "offset");
  frame.y = anim_tree_round (&tree, floor (y), "offset");
  *rounded |= tree.error == NULL && (frame.x != x || frame.y != y);

  frame.turns = anim_tree_get_number (&tree, entry, "rotated", FALSE) != 0 ||
                anim_tree_get_number (&tree, entry, "textureRotated", FALSE) != 0;
  frame.polygon = anim_tree_get (entry, "vertices") != NULL;
  if (anim_tree_get_numbers (&tree, entry, "anchor", 2, anchor))
    frame.pivot = (AnimMark){ TRUE, anchor[0] * frame.width, (1 - anchor[1]) * frame.height };

  if (!anim_atlas_reader_add_frame (atlas, &frame, NULL, tree.error, error))
    return FALSE;
  for (guint i = 0; (alias = anim_tree_next (&tree, aliases, i)) != NULL; i++)
    {
      frame.name = anim_tree_as_string (&tree, alias, "aliases");
      if (!anim_atlas_reader_add_frame (atlas, &frame, NULL, tree.error, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
open_page (AnimAtlasReader *atlas, AnimTree *tree, JsonObject *root, GError **error)
{
  g_autofree char *own_name = g_path_get_basename (atlas->import->path);
  JsonObject *metadata = anim_tree_get_object (tree, root, "metadata");
  JsonObject *texture = anim_tree_get_object (tree, root, "texture");
  int format = anim_tree_get_int (tree, metadata, "format", 0);
  double size[2] = { anim_tree_get_number (tree, texture, "width", 0),
                     anim_tree_get_number (tree, texture, "height", 0) };
  AnimDescribedPage page = { anim_tree_get_string (tree, metadata, "textureFileName"),
                             .only = TRUE };

  if (format > LAST_FORMAT)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("The atlas has format %d, and only Cocos’s formats 0 to %d are read"),
                      format, LAST_FORMAT);

  anim_tree_get_numbers (tree, metadata, "size", 2, size);
  page.size.width = anim_tree_round (tree, size[0], "size");
  page.size.height = anim_tree_round (tree, size[1], "size");
  page.premultiplied = anim_tree_get_number (tree, metadata, "premultiplyAlpha", FALSE) != 0;
  return anim_tree_check (tree, error) &&
         anim_atlas_reader_open_page (atlas, own_name, &page, error);
}

static gboolean
read_cocos (AnimImport *import, GError **error)
{
  g_auto (AnimAtlasReader) atlas = anim_atlas_reader_init (import);
  g_auto (AnimTree) tree = { 0 };
  g_autoptr (JsonObject) root = NULL;
  const GArray *members;
  gboolean rounded = FALSE;

  if (is_binary (import))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("This is a binary property list, and only XML ones are read. Export the "
                         "atlas again, or convert it with “plutil -convert xml1” or “plistutil”"));
  if ((root = anim_plist_parse (import, &tree, error)) == NULL)
    return FALSE;
  if (anim_tree_get (root, "frames") == NULL)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("The property list is not a Cocos atlas: it has no “frames”"));

  members = anim_tree_get_members (&tree, anim_tree_get_object (&tree, root, "frames"));
  if (!open_page (&atlas, &tree, root, error))
    return FALSE;
  for (guint i = 0; members != NULL && i < members->len; i++)
    if (!read_frame (&atlas, &g_array_index (members, AnimTreeMember, i), &rounded, error))
      return FALSE;

  if (rounded)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "offsets-rounded",
                      _ ("Frames that lie between pixels were moved left or up to whole ones"));
  anim_atlas_reader_group_by_name (&atlas);
  return anim_atlas_reader_finish (&atlas, error);
}

const AnimFormat anim_format_cocos = {
  .id = "cocos",
  .label = N_ ("Cocos property list atlas"),
  .patterns = "*.plist",
  .traits = ANIM_TRAIT_ATLAS,
  .recognize = recognize_cocos,
  .read = read_cocos,
};
