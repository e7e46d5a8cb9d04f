/* The text atlas of libGDX and Spine. It is a row of blocks, each a name and then lines of "key:
 * values". A block after a blank line is a page, and those that follow it are its regions. The old
 * syntax has xy, size, offset and orig where the new has bounds and offsets. */

#include <glib/gi18n.h>
#include <string.h>

#include "formats/atlas/anim-atlas-reader.h"
#include "formats/import/anim-import-text.h"
#include "formats/import/anim-tree.h"

#define LOOKED_AHEAD 2048

#define KNOWN_KEY                                                                               \
  "[ "                                                                                          \
  "\t]*(size|format|filter|repeat|pma|scale|xy|bounds|offsets?|orig|origin|rotate|index|split|" \
  "pad)[ \t]*:"
#define REST_OF_LINE "[^\r\n]*(\r\n?|\n)"

/* A line with no known key, after which a region's place is given. */
#define BEFORE_PLACE \
  "(?!" KNOWN_KEY ")" REST_OF_LINE "(" KNOWN_KEY REST_OF_LINE "){0,12}?[ \t]*(xy|bounds)[ \t]*:"

typedef struct
{
  const char *name;
  int line;
  gboolean is_page;
  JsonObject *fields; /* the text of each key */
} Block;

static AnimMatch
recognize_libgdx (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  return *text != '<' && *text != '{' &&
                 g_regex_match_simple ("^[ \t]*(xy|bounds)[ \t]*:[ \t]*-?[0-9]+[ \t]*,", text,
                                       G_REGEX_MULTILINE | G_REGEX_RAW, 0)
             ? ANIM_MATCH_SIGNATURE
             : ANIM_MATCH_NONE;
}

static void
clear_block (gpointer data)
{
  json_object_unref (((Block *) data)->fields);
}

/* A name such as "fx:hit" looks like a field of the user's own, but a block has only one place. */
static gboolean
can_take_place (const GArray *blocks)
{
  const Block *last = blocks->len > 0 ? &g_array_index (blocks, Block, blocks->len - 1) : NULL;

  return last == NULL || !(last->is_page || json_object_has_member (last->fields, "xy") ||
                           json_object_has_member (last->fields, "bounds"));
}

/* The blocks borrow from @text. Keys before the first name are a header, which means nothing. */
static GArray *
split_blocks (char *text)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  g_autoptr (GRegex) before_place =
      g_regex_new (BEFORE_PLACE, G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
  const char *last = text + strlen (text);
  gboolean after_blank = TRUE;

  g_array_set_clear_func (blocks, clear_block);
  for (int number = 1; *text != '\0'; number++)
    {
      char *line = text, *end = text + strcspn (text, "\r\n"), *colon;
      gboolean is_name = !can_take_place (blocks) &&
                         g_regex_match_full (before_place, line, MIN (last - line, LOOKED_AHEAD), 0,
                                             0, NULL, NULL);

      text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
      *end = '\0';
      colon = strchr (g_strstrip (line), ':');
      if (*line == '\0')
        after_blank = TRUE;
      else if (is_name || colon == NULL || colon[1] == '\\' || colon[1] == '/')
        {
          g_array_append_vals (blocks, &(Block){ line, number, after_blank, json_object_new () },
                               1);
          after_blank = FALSE;
        }
      else if (blocks->len > 0)
        {
          Block *block = &g_array_index (blocks, Block, blocks->len - 1);

          *colon = '\0';
          json_object_set_string_member (block->fields, g_strchomp (line), g_strchug (colon + 1));

          /* A blank line that someone left between two regions starts no page. */
          if (blocks->len > 1 && (g_str_equal (line, "xy") || g_str_equal (line, "bounds")))
            block->is_page = FALSE;
        }
    }
  return blocks;
}

/* Returns whether the block has @key. If not, @values are left alone. */
static gboolean
read_ints (AnimTree *tree, const Block *block, const char *key, int count, int *values)
{
  double numbers[4] = { 0 };
  gboolean found = anim_tree_get_numbers (tree, block->fields, key, count, numbers);

  for (int i = 0; found && i < count; i++)
    values[i] = anim_tree_round (tree, numbers[i], key);
  return found;
}

/* It counts degrees anticlockwise, and "true" is 90 of them. */
static int
read_turns (AnimTree *tree, const Block *block)
{
  const char *text = anim_tree_get_string (tree, block->fields, "rotate");
  int degrees = anim_tree_get_int (tree, block->fields, "rotate", 0);

  if (text != NULL && g_ascii_strcasecmp (text, "true") == 0)
    degrees = 90;
  if (degrees % 90 != 0)
    anim_tree_fault (tree, _ ("It is rotated by %d degrees, and only right angles are read"),
                     degrees);
  return (4 - degrees / 90 % 4) % 4;
}

static gboolean
read_region (AnimAtlasReader *atlas, const Block *block, GError **error)
{
  g_auto (AnimTree) tree = { 0 };
  g_autofree char *line = g_strdup_printf (_ ("line %d"), block->line);
  AnimPackedFrame frame = { block->name, .turns = read_turns (&tree, block) };
  int bounds[4] = { 0 }, offsets[4] = { 0 }, origin[2] = { 0 };

  if (!read_ints (&tree, block, "bounds", 4, bounds) &&
      !(read_ints (&tree, block, "xy", 2, bounds) &&
        read_ints (&tree, block, "size", 2, bounds + 2)))
    anim_tree_fault (&tree, _ ("It needs “bounds”, or “xy” and “size”"));
  read_ints (&tree, block, "offset", 2, offsets);
  read_ints (&tree, block, "orig", 2, offsets + 2);
  read_ints (&tree, block, "offsets", 4, offsets);

  frame.index = anim_tree_get_int (&tree, block->fields, "index", -1);
  frame.indexed = frame.index >= 0;
  frame.packed = (AnimRect){ bounds[0], bounds[1], bounds[2], bounds[3] };
  frame.width = offsets[2] > 0 ? offsets[2] : bounds[2];
  frame.height = offsets[3] > 0 ? offsets[3] : bounds[3];

  /* The offset, and the origin that Spine gives, count from the bottom left. */
  frame.x = offsets[0];
  frame.y = frame.height - offsets[1] - frame.packed.height;
  if (read_ints (&tree, block, "origin", 2, origin))
    frame.pivot = (AnimMark){ TRUE, origin[0], frame.height - origin[1] };

  return anim_atlas_reader_add_frame (atlas, &frame, line, tree.error, error);
}

static gboolean
read_page (AnimAtlasReader *atlas, const Block *block, gboolean only, GError **error)
{
  g_auto (AnimTree) tree = { 0 };
  g_autofree char *own_name = g_path_get_basename (atlas->import->path);
  AnimDescribedPage page = { block->name, .only = only };
  int size[2] = { 0 };

  anim_tree_enter (&tree, _ ("line %d"), block->line);
  read_ints (&tree, block, "size", 2, size);
  page.size = (AnimSize){ size[0], size[1] };
  page.scale = anim_tree_get_number (&tree, block->fields, "scale", 1);
  page.premultiplied = anim_tree_get_number (&tree, block->fields, "pma", FALSE) != 0;
  return anim_tree_check (&tree, error) &&
         anim_atlas_reader_open_page (atlas, own_name, &page, error);
}

static gboolean
read_libgdx (AnimImport *import, GError **error)
{
  g_auto (AnimAtlasReader) atlas = anim_atlas_reader_init (import);
  g_autofree char *text = anim_decode_text (import->bytes, error);
  g_autoptr (GArray) blocks = text != NULL ? split_blocks (text) : NULL;
  const char *nine_patch = NULL;
  int n_pages = 0;

  if (blocks == NULL)
    return FALSE;

  for (guint i = 0; i < blocks->len; i++)
    n_pages += g_array_index (blocks, Block, i).is_page;
  for (guint i = 0; i < blocks->len; i++)
    {
      const Block *block = &g_array_index (blocks, Block, i);

      if (!(block->is_page ? read_page (&atlas, block, n_pages == 1, error)
                           : read_region (&atlas, block, error)))
        return FALSE;
      if (anim_tree_get (block->fields, "split") != NULL)
        nine_patch = block->name;
    }

  if (nine_patch != NULL)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "splits-dropped",
                      _ ("Nine-patches such as “%s” were read as plain frames"), nine_patch);
  anim_atlas_reader_group_by_name (&atlas);
  return anim_atlas_reader_finish (&atlas, error);
}

const AnimFormat anim_format_libgdx = {
  .id = "libgdx",
  .label = N_ ("libGDX or Spine atlas"),
  .patterns = "*.atlas;*.atlas.txt",
  .traits = ANIM_TRAIT_ATLAS,
  .recognize = recognize_libgdx,
  .read = read_libgdx,
};
