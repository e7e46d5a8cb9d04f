#include "formats/export/anim-cel-list.h"

#include <glib/gi18n.h>

static void
free_list (gpointer data)
{
  AnimCelList *list = data;

  g_array_unref (list->intro);
  g_array_unref (list->loop);
  anim_unrolled_free (list->unrolled);
  g_free (list);
}

static AnimShared
add_steps (GArray *steps, const AnimTimedCel *cels, int count, int unit_ms)
{
  g_autofree gint64 *shares = g_new0 (gint64, count + 1);
  AnimShared shared = anim_timed_cels_share (cels, count, ANIM_SECOND / 1000 * unit_ms, 1, shares);

  for (int i = 0; i < count; i++)
    if (shares[i] > 0)
      g_array_append_vals (steps, &(AnimStep){ &cels[i], shares[i] }, 1);
  return shared;
}

static void
note_changes (AnimExport *export, const AnimCelList *list, AnimShared shared, int unit_ms)
{
  if (shared != ANIM_SHARED_EXACTLY && unit_ms == 1)
    anim_export_note (export, list->animation, "rounded-times",
                      _ ("Times are rounded to whole milliseconds"));
  else if (shared != ANIM_SHARED_EXACTLY)
    anim_export_note (export, list->animation, "rounded-times",
                      _ ("Times are rounded to steps of %d ms"), unit_ms);

  if (shared == ANIM_SHARED_DROPPED)
    anim_export_note (export, list->animation, "dropped-cels",
                      _ ("Some cels are too short for steps of %d ms, and are left out"), unit_ms);
  if (list->unrolled->swept != NULL && list->loop->len > 1)
    anim_export_note (export, list->animation, "lost-parameter",
                      _ ("No parameter picks the cel, so the cels play in turn"));
}

static AnimCelList *
make_list (AnimExport *export, const AnimAnimation *animation, int unit_ms, GError **error)
{
  AnimUnrolled *unrolled =
      anim_unroll (export->snapshot, animation, ANIM_UNROLL_FLAT_AFTER_INTRO, error);
  AnimShared of_intro, of_loop;
  AnimCelList *list;

  if (unrolled == NULL)
    return NULL;

  list = g_new (AnimCelList, 1);
  *list = (AnimCelList){ animation, g_array_new (FALSE, FALSE, sizeof (AnimStep)),
                         g_array_new (FALSE, FALSE, sizeof (AnimStep)), unrolled->plays, unrolled };
  of_intro = add_steps (list->intro, unrolled->cels, unrolled->n_intro, unit_ms);
  of_loop = add_steps (list->loop, unrolled->cels + unrolled->n_intro,
                       unrolled->n_cels - unrolled->n_intro, unit_ms);
  note_changes (export, list, MAX (of_intro, of_loop), unit_ms);
  return list;
}

GPtrArray *
anim_export_make_cel_lists (AnimExport *export, int unit_ms, GError **error)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func (free_list);

  for (guint i = 0; i < export->animations->len; i++)
    {
      AnimCelList *list = NULL;

      if (anim_export_step (export, 0, 0, error))
        list = make_list (export, export->animations->pdata[i], unit_ms, error);
      if (list == NULL)
        return NULL;
      g_ptr_array_add (lists, list);
    }
  return g_steal_pointer (&lists);
}

void
anim_export_note_intros (AnimExport *export, const GPtrArray *lists)
{
  for (guint i = 0; i < lists->len; i++)
    {
      const AnimCelList *list = lists->pdata[i];

      if (list->intro->len > 0)
        anim_export_note (export, list->animation, "lost-intro",
                          _ ("Only the loop plays, without its intro"));
    }
}
