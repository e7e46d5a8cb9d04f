#include "formats/export/anim-used-frames.h"

#include "document/characters/anim-skin.h"
#include "document/compile/anim-compiled.h"

static GHashTable *
make_table (const AnimExport *export)
{
  GHashTable *used = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (guint i = 0; i < export->sprites->len; i++)
    {
      const AnimSprite *sprite = export->sprites->pdata[i];

      g_hash_table_insert (
          used, GUINT_TO_POINTER (sprite->record.id),
          g_array_set_size (g_array_new (FALSE, TRUE, 1), anim_sprite_get_n_frames (sprite)));
    }
  return used;
}

static void
mark (GHashTable *used, AnimId sprite, int frame)
{
  GArray *frames = g_hash_table_lookup (used, GUINT_TO_POINTER (sprite));

  if (frames != NULL && frame >= 0 && (guint) frame < frames->len)
    frames->data[frame] = TRUE;
}

/* An animation with no cels plays as one cel. */
static void
mark_cels (GHashTable *used, const AnimCompiled *compiled)
{
  const AnimDefinition *definition = &compiled->info.definition;

  for (int cel = 0; compiled->sprite != NULL && cel < MAX (definition->n_cels, 1); cel++)
    {
      int frame = anim_definition_frame (definition, cel), half = definition->n_frames / 2;

      mark (used, compiled->sprite->record.id, frame);
      if (definition->shadow && frame < half)
        mark (used, compiled->sprite->record.id, frame + half);
    }
}

/* Mirrors, attachments and whatever else an animation leads to are among the export's own. */
static void
mark_animations (GHashTable *used, const AnimExport *export)
{
  for (guint i = 0; i < export->animations->len; i++)
    {
      const AnimAnimation *animation = export->animations->pdata[i];
      g_autoptr (GArray) views = anim_animation_list_views (animation, export->snapshot);

      for (guint view = 0; view < views->len; view++)
        {
          g_autoptr (AnimCompiled) compiled =
              anim_compile_view (export->snapshot, animation,
                                 &g_array_index (views, AnimView, view), ANIM_ENTRANCE_CREATED);

          mark_cels (used, compiled);
        }
    }
}

static void
mark_swap (GHashTable *used, GHashTable *shown, const AnimMember *swap)
{
  const GArray *host = g_hash_table_lookup (shown, GUINT_TO_POINTER (swap->id));

  for (guint frame = 0; host != NULL && frame < host->len; frame++)
    if (host->data[frame])
      mark (used, ((const AnimReference *) swap->value)->id, (int) frame);
}

GHashTable *
anim_export_find_used_frames (const AnimExport *export)
{
  g_autoptr (GHashTable) shown = make_table (export);
  GHashTable *used = make_table (export);

  mark_animations (shown, export);
  mark_animations (used, export);
  for (guint i = 0; i < export->skins->len; i++)
    {
      const GPtrArray *swaps = ((const AnimSkin *) export->skins->pdata[i])->sprites;

      for (guint swap = 0; swaps != NULL && swap < swaps->len; swap++)
        mark_swap (used, shown, swaps->pdata[swap]);
    }
  return used;
}
