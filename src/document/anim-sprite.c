#include "document/anim-sprite.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-diagnostic.h"

/* clang-format off */
const AnimField anim_sprite_fields[ANIM_SPRITE_N_FIELDS] = {
  [ANIM_SPRITE_FILE] = {
    "File", &anim_text_type, offsetof (AnimSprite, file),
    N_("File"), N_("The art, which is never written to"),
    .flags = ANIM_FIELD_REQUIRED | ANIM_FIELD_PATH },
  [ANIM_SPRITE_GRID] = {
    "Grid", &anim_size_type, offsetof (AnimSprite, grid),
    N_("Grid"), N_("The size of a cell, such as 32x48") },
  [ANIM_SPRITE_MARGIN] = {
    "Margin", &anim_int_type, offsetof (AnimSprite, margin),
    N_("Margin"), N_("Pixels before the first cell"),
    .fallback = "0", .max = ANIM_MAX_IMAGE_SIDE },
  [ANIM_SPRITE_SPACING] = {
    "Spacing", &anim_int_type, offsetof (AnimSprite, spacing),
    N_("Spacing"), N_("Pixels between cells"),
    .fallback = "0", .max = ANIM_MAX_IMAGE_SIDE },
  [ANIM_SPRITE_LAYERS] = {
    "Layers", &anim_text_type, offsetof (AnimSprite, layers),
    N_("Layers"), N_("The layers to draw") },
  [ANIM_SPRITE_HASHES] = {
    "Hashes", &anim_text_type, offsetof (AnimSprite, hashes),
    N_("Fingerprints"), N_("By which cels follow changed art") },
};
/* clang-format on */

static void
copy_sprite (AnimRecord *record)
{
  AnimSprite *sprite = (AnimSprite *) record;

  sprite->source = sprite->source ? anim_art_ref (sprite->source) : NULL;
  sprite->art = sprite->art ? anim_art_ref (sprite->art) : NULL;
  sprite->read_error = sprite->read_error ? g_error_copy (sprite->read_error) : NULL;
  sprite->slice_error = sprite->slice_error ? g_error_copy (sprite->slice_error) : NULL;
}

static void
clear_sprite (AnimRecord *record)
{
  AnimSprite *sprite = (AnimSprite *) record;

  g_clear_pointer (&sprite->source, anim_art_unref);
  g_clear_pointer (&sprite->art, anim_art_unref);
  g_clear_error (&sprite->read_error);
  g_clear_error (&sprite->slice_error);
}

static AnimArt *
slice (const AnimSprite *sprite, GError **error)
{
  const AnimFrame *sheet = anim_art_get_frame (sprite->source, 0);
  AnimSize cell = sprite->grid;
  int step_x = cell.width + sprite->spacing, step_y = cell.height + sprite->spacing;
  int columns = (sheet->area.width - sprite->margin + sprite->spacing) / step_x;
  int rows = (sheet->area.height - sprite->margin + sprite->spacing) / step_y;
  AnimArt *art;

  if (columns <= 0 || rows <= 0)
    {
      anim_fail (error, ANIM_ERROR_INVALID, _ ("No %d×%d cell fits in the %d×%d sheet"), cell.width,
                 cell.height, sheet->area.width, sheet->area.height);
      return NULL;
    }
  if (!anim_image_check_size (cell.width, cell.height, (gint64) columns * rows, error))
    return NULL;

  art = anim_art_new ();
  for (int i = 0; i < columns * rows; i++)
    anim_art_add_frame (
        art, &(AnimFrame){ .image = sheet->image,
                           .area = { sheet->area.x + sprite->margin + i % columns * step_x,
                                     sheet->area.y + sprite->margin + i / columns * step_y,
                                     cell.width, cell.height },
                           .width = cell.width,
                           .height = cell.height });
  return art;
}

static void
update_sprite (AnimRecord *record, const AnimRecord *before_record)
{
  AnimSprite *sprite = (AnimSprite *) record;
  const AnimSprite *before = (const AnimSprite *) before_record;

  if (before != NULL && sprite->art != NULL && before->source == sprite->source &&
      before->grid.width == sprite->grid.width && before->grid.height == sprite->grid.height &&
      before->margin == sprite->margin && before->spacing == sprite->spacing)
    return;

  g_clear_pointer (&sprite->art, anim_art_unref);
  g_clear_error (&sprite->slice_error);
  if (anim_sprite_is_sheet (sprite) && sprite->grid.width > 0)
    sprite->art = slice (sprite, &sprite->slice_error);
  else if (sprite->source != NULL)
    sprite->art = anim_art_ref (sprite->source);
}

static void
check_sprite (AnimCheck *check, const AnimRecord *record)
{
  const AnimSprite *sprite = (const AnimSprite *) record;

  if (sprite->read_error != NULL)
    {
      gboolean missing = g_error_matches (sprite->read_error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND);

      anim_check_report (check, missing ? ANIM_SEVERITY_WARNING : ANIM_SEVERITY_ERROR,
                         missing ? "art-missing" : "art-unreadable",
                         &anim_sprite_fields[ANIM_SPRITE_FILE], "%s", sprite->read_error->message);
    }
  if (sprite->slice_error != NULL)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "grid-unusable",
                       &anim_sprite_fields[ANIM_SPRITE_GRID], "%s", sprite->slice_error->message);
}

const AnimKind anim_sprite_kind = {
  .group = "Sprite",
  .size = sizeof (AnimSprite),
  .fields = anim_sprite_fields,
  .n_fields = ANIM_SPRITE_N_FIELDS,
  .copy = copy_sprite,
  .clear = clear_sprite,
  .update = update_sprite,
  .check = check_sprite,
};

void
anim_sprite_set_source (AnimSprite *sprite, AnimArt *source, const GError *read_error)
{
  AnimArt *kept = source != NULL ? anim_art_ref (source) : NULL;
  GError *reason = read_error != NULL ? g_error_copy (read_error) : NULL;

  clear_sprite (&sprite->record);
  sprite->source = kept;
  sprite->read_error = reason;
}

int
anim_sprite_get_n_frames (const AnimSprite *sprite)
{
  int count = 0;

  if (sprite->art != NULL)
    return anim_art_get_n_frames (sprite->art);

  for (const char *c = sprite->hashes; c != NULL && *c != '\0'; c++)
    count += *c == ';';
  return count;
}

gboolean
anim_sprite_is_sheet (const AnimSprite *sprite)
{
  return sprite->source != NULL && anim_art_get_n_frames (sprite->source) == 1;
}
