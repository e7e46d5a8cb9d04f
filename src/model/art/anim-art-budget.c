#include "model/art/anim-art-budget.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "document/reload/anim-reload.h"

typedef struct
{
  GHashTable *kept; /* the art, frames and images that are paid for */
  guint64 spent;
  const AnimSnapshot *step;
  AnimDraft *draft; /* of that step, once it has lost any art */
} Budget;

/* The art that the rules found stays in its files, and is looked for again after an undo. */
static const AnimSprite *
as_loaded_sprite (const AnimRecord *record)
{
  const AnimSprite *sprite = (const AnimSprite *) record;

  return record != NULL && record->kind == &anim_sprite_kind && sprite->source != NULL &&
                 sprite->found_as == NULL
             ? sprite
             : NULL;
}

gboolean
anim_art_is_left_behind (const AnimSnapshot *before, const AnimSnapshot *after)
{
  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    {
      const AnimSprite *then = as_loaded_sprite (change.before),
                       *now = as_loaded_sprite (change.after);

      if (then != NULL && (now == NULL || now->source != then->source || now->art != then->art))
        return TRUE;
    }
  return FALSE;
}

static guint64
keep (Budget *budget, const AnimSprite *sprite)
{
  return anim_art_count_memory (sprite->source, budget->kept) +
         anim_art_count_memory (sprite->sheet, budget->kept) +
         anim_art_count_memory (sprite->art, budget->kept);
}

static void
keep_for_free (Budget *budget, const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = NULL;

  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    keep (budget, sprite);
}

static void
unload (AnimDraft *draft, AnimId id)
{
  g_autoptr (GError) reason =
      g_error_new_literal (G_IO_ERROR, G_IO_ERROR_PENDING, _ ("The art is being read again"));

  anim_reload_stamp_sprite (draft, id);
  anim_sprite_set_source (anim_draft_edit (draft, id), NULL, reason);
}

/* The art that passes the bound is still kept, so the latest reload can always be undone. */
static void
keep_or_unload (Budget *budget, const AnimRecord *old)
{
  const AnimSprite *sprite = as_loaded_sprite (old);

  if (sprite == NULL ||
      g_hash_table_contains (budget->kept, sprite->art != NULL ? sprite->art : sprite->source))
    return;

  if (budget->spent < ANIM_OLD_ART_BYTES)
    budget->spent += keep (budget, sprite);
  else
    {
      if (budget->draft == NULL)
        budget->draft = anim_draft_new (budget->step);
      unload (budget->draft, old->id);
    }
}

void
anim_art_unload_old (AnimSnapshot ***steps, guint n_steps, const AnimSnapshot *saved)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  Budget budget = { kept };

  keep_for_free (&budget, *steps[0]);
  keep_for_free (&budget, saved);
  for (guint i = 1; i < n_steps; i++)
    {
      budget.step = *steps[i];
      for (AnimChange change = { 0 }; anim_snapshot_next_change (*steps[0], budget.step, &change);)
        keep_or_unload (&budget, change.after);
      if (budget.draft != NULL)
        {
          g_autoptr (AnimSnapshot) loaded = *steps[i];

          *steps[i] = anim_draft_finish (budget.draft);
          g_clear_pointer (&budget.draft, anim_draft_free);
        }
    }
}

gboolean
anim_art_is_unloaded (const AnimRecord *record)
{
  return record != NULL && record->kind == &anim_sprite_kind &&
         g_error_matches (((const AnimSprite *) record)->read_error, G_IO_ERROR,
                          G_IO_ERROR_PENDING);
}
