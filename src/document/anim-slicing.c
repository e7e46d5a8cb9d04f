#include "document/anim-slicing.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/slicing/anim-color-key.h"
#include "core/slicing/anim-islands.h"
#include "core/slicing/anim-uncovered.h"
#include "document/anim-recolor.h"

AnimImage *
anim_sprite_make_sheet (const AnimSprite *sprite, guint32 key, GError **error)
{
  const AnimFrame *frame = anim_art_get_frame (sprite->source, 0);
  AnimImage *image = frame->image;

  if (key == 0 && frame->x == 0 && frame->y == 0 && frame->width == image->width &&
      frame->height == image->height && frame->area.width == image->width &&
      frame->area.height == image->height)
    return anim_image_ref (image);

  image = anim_frame_flatten (frame, error);
  if (image != NULL && key != 0)
    anim_color_key_apply (image, key);
  return image;
}

static gboolean
update_sheet (AnimSprite *sprite, GError **error)
{
  g_autoptr (AnimImage) image = NULL;

  if (sprite->sheet != NULL && sprite->sheet_key == sprite->key_color)
    return TRUE;

  g_clear_pointer (&sprite->sheet, anim_art_unref);
  image = anim_sprite_make_sheet (sprite, sprite->key_color, error);
  if (image == NULL)
    return FALSE;

  sprite->sheet = anim_art_new ();
  sprite->sheet_key = sprite->key_color;
  anim_art_add_image (sprite->sheet, image);
  return TRUE;
}

static void
add_cell (AnimArt *art, AnimImage *sheet, AnimRect area)
{
  anim_art_add_frame (art, &(AnimFrame){ sheet, area, .width = area.width, .height = area.height });
}

static AnimArt *
cut_grid (AnimSprite *sprite, AnimImage *sheet, GError **error)
{
  AnimSheetGrid grid = anim_sprite_get_grid (sprite);
  int columns = anim_sheet_grid_count (grid, grid.width, sheet->width);
  int rows = anim_sheet_grid_count (grid, grid.height, sheet->height);
  AnimArt *art;

  if (columns <= 0 || rows <= 0)
    {
      anim_fail (error, ANIM_ERROR_INVALID, _ ("No %d×%d cell fits in the %d×%d sheet"), grid.width,
                 grid.height, sheet->width, sheet->height);
      return NULL;
    }
  if (!anim_image_check_size (grid.width, grid.height, (gint64) columns * rows, error))
    return NULL;

  art = anim_art_new ();
  for (int i = 0; i < columns * rows; i++)
    add_cell (art, sheet, anim_sheet_grid_get_cell (grid, i % columns, i / columns));
  sprite->uncovered = anim_count_uncovered (sheet, grid);
  return art;
}

static AnimArt *
cut_islands (const AnimSprite *sprite, AnimImage *sheet, GError **error)
{
  g_autoptr (GArray) islands =
      anim_islands_find (sheet, sprite->island_gap, sprite->island_size, error);
  AnimArt *art;

  if (islands == NULL)
    return NULL;
  if (islands->len == 0)
    {
      anim_fail (error, ANIM_ERROR_INVALID, _ ("The sheet has no island that is large enough"));
      return NULL;
    }

  art = anim_art_new ();
  for (guint i = 0; i < islands->len; i++)
    add_cell (art, sheet, g_array_index (islands, AnimRect, i));
  return art;
}

static AnimArt *
cut (AnimSprite *sprite, GError **error)
{
  AnimImage *sheet;

  if (!anim_sprite_is_sheet (sprite))
    return anim_art_ref (sprite->source);
  if (!update_sheet (sprite, error))
    return NULL;

  sheet = anim_art_get_frame (sprite->sheet, 0)->image;
  if (sprite->islands)
    return cut_islands (sprite, sheet, error);
  if (sprite->grid.width > 0)
    return cut_grid (sprite, sheet, error);
  return anim_art_ref (sprite->key_color != 0 ? sprite->sheet : sprite->source);
}

char *
anim_sprite_describe_cutting (const AnimSprite *sprite)
{
  if (sprite->islands)
    return g_strdup_printf ("islands %d %d", sprite->island_gap, sprite->island_size);
  if (sprite->grid.width > 0)
    return g_strdup_printf ("grid %d %d %d %d", sprite->grid.width, sprite->grid.height,
                            sprite->margin, sprite->spacing);
  return g_strdup ("");
}

char *
anim_sprite_describe_slicing (const AnimSprite *sprite)
{
  g_autofree char *cutting = anim_sprite_describe_cutting (sprite);
  GString *text = g_string_new (cutting);

  if (sprite->key_color != 0)
    g_string_append_printf (text, " key %x", sprite->key_color);
  return g_string_free (text, FALSE);
}

/* Text that differs whenever the art that is made from a source does. */
static char *
describe_result (const AnimSprite *sprite)
{
  g_autofree char *reading = anim_sprite_describe_slicing (sprite);
  g_autofree char *colors = anim_record_format (&sprite->record, ANIM_SPRITE_FIELD (RECOLOR), NULL);

  return g_strconcat (reading, colors, NULL);
}

/* Lazy art comes sliced, so that its pixels aren't needed for that. */
static gboolean
take_sliced (AnimSprite *sprite)
{
  const AnimSprite *sliced = anim_art_get_sliced (sprite->source);
  g_autofree char *slicing = sliced != NULL ? describe_result (sliced) : NULL;

  if (sliced == NULL || g_strcmp0 (slicing, sprite->sliced_as) != 0)
    return FALSE;

  g_clear_pointer (&sprite->sheet, anim_art_unref);
  sprite->sheet = sliced->sheet != NULL ? anim_art_ref (sliced->sheet) : NULL;
  sprite->sheet_key = sprite->key_color;
  sprite->plain = sliced->plain != NULL ? anim_art_ref (sliced->plain) : NULL;
  sprite->art = anim_art_ref (sliced->art);
  sprite->uncovered = sliced->uncovered;
  return TRUE;
}

void
anim_sprite_slice (AnimSprite *sprite)
{
  g_autofree char *slicing = describe_result (sprite);

  if (sprite->source == NULL || g_strcmp0 (slicing, sprite->sliced_as) == 0)
    return;

  g_clear_pointer (&sprite->art, anim_art_unref);
  g_clear_pointer (&sprite->plain, anim_art_unref);
  g_clear_error (&sprite->slice_error);
  g_free (sprite->sliced_as);
  sprite->sliced_as = g_steal_pointer (&slicing);
  sprite->uncovered = 0;
  if (take_sliced (sprite))
    return;

  sprite->art = cut (sprite, &sprite->slice_error);
  if (sprite->art != NULL && sprite->recolor != NULL)
    {
      sprite->plain = sprite->art;
      sprite->art = anim_art_recolor (sprite->plain, sprite->recolor, &sprite->slice_error);
    }
}

int
anim_sprite_get_columns (const AnimSprite *sprite)
{
  if (sprite->art == NULL || sprite->sheet == NULL || sprite->islands || sprite->grid.width == 0)
    return 0;
  return anim_sheet_grid_count (anim_sprite_get_grid (sprite), sprite->grid.width,
                                anim_art_get_width (sprite->sheet));
}

AnimSheetGrid
anim_sprite_get_grid (const AnimSprite *sprite)
{
  return (AnimSheetGrid){ sprite->grid.width, sprite->grid.height, sprite->margin,
                          sprite->spacing };
}

void
anim_sprite_set_grid (AnimSprite *sprite, AnimSheetGrid grid)
{
  for (int field = ANIM_SPRITE_GRID; field <= ANIM_SPRITE_ISLAND_SIZE; field++)
    anim_record_reset (&sprite->record, &anim_sprite_fields[field]);
  if (grid.width == 0)
    return;

  sprite->grid = (AnimSize){ grid.width, grid.height };
  anim_record_touch (&sprite->record, ANIM_SPRITE_FIELD (GRID));
  anim_record_set_int (&sprite->record, ANIM_SPRITE_FIELD (MARGIN), grid.margin);
  anim_record_set_int (&sprite->record, ANIM_SPRITE_FIELD (SPACING), grid.spacing);
}

void
anim_sprite_set_islands (AnimSprite *sprite, int gap)
{
  anim_sprite_set_grid (sprite, (AnimSheetGrid){ 0 });
  anim_record_set_int (&sprite->record, ANIM_SPRITE_FIELD (ISLANDS), TRUE);
  anim_record_set_int (&sprite->record, ANIM_SPRITE_FIELD (ISLAND_GAP), gap);
}

gboolean
anim_sprite_is_in_doubt (const AnimSprite *sprite)
{
  return sprite->guess.count > 0 && !sprite->guess.sure;
}
