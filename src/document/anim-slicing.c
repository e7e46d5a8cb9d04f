#include "document/anim-slicing.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/slicing/anim-color-key.h"
#include "core/slicing/anim-islands.h"
#include "core/slicing/anim-sheet-grid.h"

/* Fewer islands than this are more likely the parts of one drawing. */
#define FEWEST_PROPOSED_ISLANDS 3

static AnimImage *
make_sheet_image (const AnimSprite *sprite, guint32 key, GError **error)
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
  image = make_sheet_image (sprite, sprite->key_color, error);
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

static int
count_cells (const AnimSprite *sprite, int cell, int length)
{
  return (length - sprite->margin + sprite->spacing) / (cell + sprite->spacing);
}

static AnimArt *
cut_grid (const AnimSprite *sprite, AnimImage *sheet, GError **error)
{
  AnimSize cell = sprite->grid;
  int columns = count_cells (sprite, cell.width, sheet->width);
  int rows = count_cells (sprite, cell.height, sheet->height);
  AnimArt *art;

  if (columns <= 0 || rows <= 0)
    {
      anim_fail (error, ANIM_ERROR_INVALID, _ ("No %d×%d cell fits in the %d×%d sheet"), cell.width,
                 cell.height, sheet->width, sheet->height);
      return NULL;
    }
  if (!anim_image_check_size (cell.width, cell.height, (gint64) columns * rows, error))
    return NULL;

  art = anim_art_new ();
  for (int i = 0; i < columns * rows; i++)
    add_cell (art, sheet,
              (AnimRect){ sprite->margin + i % columns * (cell.width + sprite->spacing),
                          sprite->margin + i / columns * (cell.height + sprite->spacing),
                          cell.width, cell.height });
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

void
anim_sprite_slice (AnimSprite *sprite)
{
  g_autofree char *slicing = anim_sprite_describe_slicing (sprite);

  if (sprite->source == NULL || g_strcmp0 (slicing, sprite->sliced_as) == 0)
    return;

  g_clear_pointer (&sprite->art, anim_art_unref);
  g_clear_error (&sprite->slice_error);
  g_free (sprite->sliced_as);
  sprite->sliced_as = g_steal_pointer (&slicing);
  sprite->art = cut (sprite, &sprite->slice_error);
}

int
anim_sprite_get_columns (const AnimSprite *sprite)
{
  if (sprite->art == NULL || sprite->sheet == NULL || sprite->islands || sprite->grid.width == 0)
    return 0;
  return count_cells (sprite, sprite->grid.width, anim_art_get_width (sprite->sheet));
}

static void
reset_slicing (AnimSprite *sprite)
{
  for (int field = ANIM_SPRITE_GRID; field <= ANIM_SPRITE_ISLAND_SIZE; field++)
    anim_record_reset (&sprite->record, &anim_sprite_fields[field]);
}

static gboolean
propose_grid (AnimSprite *sprite, const AnimImage *sheet)
{
  AnimSheetGrid grid;

  if (!anim_sheet_grid_guess (sheet, &grid))
    return FALSE;

  reset_slicing (sprite);
  sprite->grid = (AnimSize){ grid.width, grid.height };
  anim_record_touch (&sprite->record, ANIM_SPRITE_FIELD (GRID));
  anim_record_set_int (&sprite->record, ANIM_SPRITE_FIELD (MARGIN), grid.margin);
  anim_record_set_int (&sprite->record, ANIM_SPRITE_FIELD (SPACING), grid.spacing);
  return TRUE;
}

static gboolean
propose_islands (AnimSprite *sprite, const AnimImage *sheet, guint fewest)
{
  int gap = anim_islands_guess_gap (sheet);
  g_autoptr (GArray) islands = anim_islands_find (sheet, gap, 1, NULL);

  if (islands == NULL || islands->len < fewest)
    return FALSE;

  reset_slicing (sprite);
  anim_record_set_int (&sprite->record, ANIM_SPRITE_FIELD (ISLANDS), TRUE);
  anim_record_set_int (&sprite->record, ANIM_SPRITE_FIELD (ISLAND_GAP), gap);
  return TRUE;
}

gboolean
anim_sprite_guess_slicing (AnimSprite *sprite, AnimGuess what)
{
  g_autoptr (AnimImage) sheet = NULL;
  guint32 key = sprite->key_color, guessed;

  if (anim_sprite_is_sheet (sprite))
    sheet = make_sheet_image (sprite, key, NULL);
  if (sheet != NULL && key == 0 && anim_color_key_guess (sheet, &guessed))
    {
      key = guessed;
      anim_image_unref (sheet);
      sheet = make_sheet_image (sprite, key, NULL);
    }
  if (sheet == NULL)
    return FALSE;

  if (!((what & ANIM_GUESS_GRID) && propose_grid (sprite, sheet)) &&
      !((what & ANIM_GUESS_ISLANDS) &&
        propose_islands (sprite, sheet, what == ANIM_GUESS_ANY ? FEWEST_PROPOSED_ISLANDS : 1)))
    return FALSE;

  sprite->key_color = key;
  anim_record_touch (&sprite->record, ANIM_SPRITE_FIELD (KEY_COLOR));
  return TRUE;
}
