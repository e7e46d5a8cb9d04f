#include "document/characters/anim-skinning.h"

#include "document/anim-slicing.h"
#include "document/characters/anim-facing.h"

/* Another body covers about nine tenths of a figure, and a coat or hair under a half. */
#define MOSTLY 0.7

/* Enough to judge by, and quick enough for the window's thread. */
#define MOST_PIXELS (1 << 21)

static void
add_sprite (GPtrArray *sprites, const AnimSnapshot *snapshot, AnimId id)
{
  gconstpointer sprite = anim_snapshot_get (snapshot, &anim_sprite_kind, id);

  if (sprite != NULL && !g_ptr_array_find (sprites, sprite, NULL))
    g_ptr_array_add (sprites, (gpointer) sprite);
}

GPtrArray *
anim_character_list_sprites (const AnimCharacter *character, const AnimSnapshot *snapshot)
{
  GPtrArray *sprites = g_ptr_array_new ();
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (anim_record_get_character (&animation->record, snapshot) == character)
      {
        const AnimAnimation *original = anim_animation_get_original (animation, snapshot, NULL);
        const AnimFacing *facing;

        add_sprite (sprites, snapshot, original->sprite.id);
        for (guint i = 0; (facing = anim_record_get_facing (&original->record, i)) != NULL; i++)
          add_sprite (sprites, snapshot, facing->sprite.id);
      }
  return sprites;
}

const AnimSprite *
anim_skin_choose_host (const GPtrArray *sprites, const AnimArt *source)
{
  const AnimSprite *best = sprites->pdata[0];
  int most = 0;

  for (guint i = 0; i < sprites->len; i++)
    {
      const AnimArt *own = ((const AnimSprite *) sprites->pdata[i])->source;
      int likeness = own == NULL
                         ? 0
                         : 3 * (anim_art_get_n_frames (own) == anim_art_get_n_frames (source)) +
                               (anim_art_get_width (own) == anim_art_get_width (source)) +
                               (anim_art_get_height (own) == anim_art_get_height (source));

      best = likeness > most ? sprites->pdata[i] : best;
      most = MAX (most, likeness);
    }
  return best;
}

static void
scale_grid (AnimSprite *sprite, const AnimSprite *host)
{
  gint64 width = anim_art_get_width (sprite->source), height = anim_art_get_height (sprite->source);
  gint64 host_width = anim_art_get_width (host->source);

  if (width * anim_art_get_height (host->source) == height * host_width &&
      host->grid.width * width % host_width == 0 && host->grid.height * width % host_width == 0)
    anim_sprite_set_grid (sprite,
                          (AnimSheetGrid){ (int) (host->grid.width * width / host_width),
                                           (int) (host->grid.height * width / host_width) });
}

void
anim_sprite_slice_like (AnimSprite *sprite, const AnimSprite *host)
{
  if (!anim_sprite_is_sheet (sprite))
    return;

  for (int field = ANIM_SPRITE_GRID; field <= ANIM_SPRITE_KEY_COLOR; field++)
    {
      g_autofree char *text = anim_record_format (&host->record, &anim_sprite_fields[field], NULL);

      anim_record_set_field (&sprite->record, &anim_sprite_fields[field], NULL, text, NULL);
    }
  if (anim_sprite_get_columns (host) > 0 && host->margin == 0 && host->spacing == 0)
    scale_grid (sprite, host);
  anim_sprite_slice (sprite);
}

static gboolean
is_drawn (const AnimFrame *frame, int x, int y)
{
  x -= frame->x;
  y -= frame->y;
  return x >= 0 && y >= 0 && x < frame->area.width && y < frame->area.height &&
         anim_image_pixel (frame->image, frame->area.x + x, frame->area.y + y)[3] != 0;
}

static gboolean
covers (const AnimArt *over, const AnimArt *under)
{
  int count = over != NULL && under != NULL
                  ? MIN (anim_art_get_n_frames (over), anim_art_get_n_frames (under))
                  : 0;
  gint64 drawn = 0, covered = 0;

  for (gint64 i = 0; i < count; i += 1 + (gint64) count * anim_art_get_width (under) *
                                             anim_art_get_height (under) / MOST_PIXELS)
    {
      const AnimFrame *low = anim_art_get_frame (under, (int) i),
                      *high = anim_art_get_frame (over, (int) i);
      int dx, dy;

      anim_skin_center_frame (low, high, &dx, &dy);
      for (int y = low->y; y < low->y + low->area.height; y++)
        for (int x = low->x; x < low->x + low->area.width; x++)
          if (is_drawn (low, x, y))
            {
              drawn++;
              covered += is_drawn (high, x - dx, y - dy);
            }
    }
  return (double) covered > MOSTLY * (double) drawn;
}

static const AnimSkin *
next_skin (const AnimCharacter *character, const AnimSnapshot *snapshot, const AnimSkin *skin)
{
  do
    skin = anim_snapshot_next (snapshot, &anim_skin_kind, skin);
  while (skin != NULL && anim_record_get_character (&skin->record, snapshot) != character);
  return skin;
}

int
anim_character_pick_layer (const AnimCharacter *character, const AnimSnapshot *snapshot)
{
  int top = 0;

  for (const AnimSkin *skin = NULL; (skin = next_skin (character, snapshot, skin)) != NULL;)
    top = MAX (top, skin->layer);
  return MIN (top, G_MAXINT - 1) + 1;
}

static int
guess_layer (const AnimCharacter *character,
             const AnimSnapshot *snapshot,
             const AnimSprite *host,
             const AnimSprite *sprite)
{
  if (sprite->art == NULL || host->art == NULL || covers (sprite->art, host->art))
    return 0;

  for (const AnimSkin *skin = NULL; (skin = next_skin (character, snapshot, skin)) != NULL;)
    {
      const AnimMember *member =
          anim_record_find_member (&skin->record, ANIM_SKIN_FIELD (SPRITE), host->record.name);
      const AnimSprite *other =
          member != NULL ? anim_snapshot_get (snapshot, &anim_sprite_kind,
                                              ((const AnimReference *) member->value)->id)
                         : NULL;

      if (skin->layer != 0 && other != NULL && covers (sprite->art, other->art) &&
          covers (other->art, sprite->art))
        return skin->layer;
    }
  return anim_character_pick_layer (character, snapshot);
}

static AnimSkin *
new_skin (const AnimDraft *draft, const AnimCharacter *character, const char *name)
{
  g_autofree char *wanted = anim_character_qualify (character, name);
  g_autofree char *full = anim_draft_pick_name (draft, &anim_skin_kind, wanted);

  return anim_record_new (&anim_skin_kind, full);
}

AnimId
anim_character_add_skin (AnimDraft *draft,
                         const AnimCharacter *character,
                         const AnimSprite *host,
                         const AnimSprite *sprite)
{
  AnimSkin *skin = new_skin (draft, character, sprite->record.name);
  AnimId id;

  anim_record_set_int (&skin->record, ANIM_SKIN_FIELD (LAYER),
                       guess_layer (character, anim_draft_peek (draft), host, sprite));
  anim_skin_set_sprite (skin, host->record.name, sprite->record.name);
  id = anim_draft_add (draft, skin);

  /* The next skin's guess must see this one. */
  anim_draft_link (draft);
  return id;
}

static const AnimRecord *
copy_sprite (AnimDraft *draft, const AnimRecord *sprite, const char *wanted)
{
  g_autofree char *name = anim_draft_pick_name (draft, &anim_sprite_kind, wanted);
  AnimRecord *copy = anim_record_copy (sprite);

  g_clear_pointer (&copy->layout, g_bytes_unref);
  anim_record_rename (copy, name);
  anim_draft_add (draft, copy);
  return copy;
}

AnimId
anim_character_add_copied_skin (AnimDraft *draft, const AnimCharacter *character, const char *name)
{
  g_autoptr (GPtrArray) hosts = anim_character_list_sprites (character, anim_draft_peek (draft));
  AnimSkin *skin = new_skin (draft, character, name);

  for (guint i = 0; i < hosts->len; i++)
    {
      const AnimRecord *host = hosts->pdata[i];
      g_autofree char *wanted = g_strconcat (host->name, " ", name, NULL);

      anim_skin_set_sprite (skin, host->name, copy_sprite (draft, host, wanted)->name);
    }
  return anim_draft_add (draft, skin);
}

/* Clears the id at @wanted when it meets it. */
static void
cross_off (AnimReference *reference, const AnimKind *kind, gpointer wanted)
{
  if (reference->id == *(AnimId *) wanted)
    *(AnimId *) wanted = 0;
}

AnimId
anim_skin_own_sprite (AnimDraft *draft, AnimId id, AnimId sprite)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimRecord *record = NULL, *copy;
  AnimId unused = sprite;

  while (unused != 0 && (record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (record->id != id)
      anim_record_foreach_reference (record, cross_off, &unused);
  if (unused != 0)
    return sprite;

  record = anim_snapshot_get (snapshot, NULL, sprite);
  copy = copy_sprite (draft, record, record->name);
  record = anim_draft_edit (draft, id);
  for (AnimValue value = { 0 }; anim_record_next_value (record, ANIM_SKIN_FIELD (SPRITE), &value);)
    if ((*(AnimReference **) value.slot)->id == sprite)
      (*(AnimReference **) value.slot)->id = copy->id;
  return copy->id;
}
