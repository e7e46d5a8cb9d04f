#include "model/anim-history.h"

#include "model/art/anim-art-budget.h"

typedef struct
{
  AnimSnapshot *snapshot;
  char *label; /* of the edit that made it */
} Step;

struct AnimHistory
{
  GArray *steps;
  guint position;
  char *merge_key;
};

static Step *
get_step (const AnimHistory *history, guint index)
{
  return &g_array_index (history->steps, Step, index);
}

static void
clear_step (gpointer data)
{
  Step *step = data;

  anim_snapshot_unref (step->snapshot);
  g_free (step->label);
}

AnimHistory *
anim_history_new (const AnimSnapshot *first)
{
  AnimHistory *history = g_new0 (AnimHistory, 1);
  Step step = { anim_snapshot_ref (first), NULL };

  history->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (history->steps, clear_step);
  g_array_append_val (history->steps, step);
  return history;
}

void
anim_history_free (AnimHistory *history)
{
  g_array_unref (history->steps);
  g_free (history->merge_key);
  g_free (history);
}

const AnimSnapshot *
anim_history_get_current (const AnimHistory *history)
{
  return get_step (history, history->position)->snapshot;
}

void
anim_history_push (AnimHistory *history,
                   const AnimSnapshot *snapshot,
                   const char *label,
                   const char *merge_key)
{
  Step step = { anim_snapshot_ref (snapshot), g_strdup (label) };

  if (merge_key == NULL || g_strcmp0 (merge_key, history->merge_key) != 0)
    history->position++;
  g_array_set_size (history->steps, history->position);
  g_array_append_val (history->steps, step);

  g_free (history->merge_key);
  history->merge_key = g_strdup (merge_key);
}

void
anim_history_amend (AnimHistory *history, const AnimSnapshot *snapshot)
{
  Step *step = get_step (history, history->position);
  AnimSnapshot *before = step->snapshot;

  step->snapshot = anim_snapshot_ref (snapshot);
  anim_snapshot_unref (before);
}

void
anim_history_unload_old_art (AnimHistory *history, const AnimSnapshot *saved)
{
  g_autoptr (GPtrArray) nearest_first = g_ptr_array_new ();

  for (guint distance = 0; distance < history->steps->len; distance++)
    {
      if (distance <= history->position)
        g_ptr_array_add (nearest_first,
                         &get_step (history, history->position - distance)->snapshot);
      if (distance > 0 && history->position + distance < history->steps->len)
        g_ptr_array_add (nearest_first,
                         &get_step (history, history->position + distance)->snapshot);
    }
  anim_art_unload_old ((AnimSnapshot ***) nearest_first->pdata, nearest_first->len, saved);
}

void
anim_history_seal (AnimHistory *history)
{
  g_clear_pointer (&history->merge_key, g_free);
}

guint
anim_history_count_steps (const AnimHistory *history)
{
  return history->position;
}

const char *
anim_history_get_undo_label (const AnimHistory *history)
{
  return get_step (history, history->position)->label;
}

const char *
anim_history_get_redo_label (const AnimHistory *history)
{
  guint next = history->position + 1;

  return next < history->steps->len ? get_step (history, next)->label : NULL;
}

void
anim_history_undo (AnimHistory *history)
{
  anim_history_seal (history);
  if (history->position > 0)
    history->position--;
}

void
anim_history_redo (AnimHistory *history)
{
  anim_history_seal (history);
  if (history->position + 1 < history->steps->len)
    history->position++;
}
