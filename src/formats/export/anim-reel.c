#include "formats/export/anim-reel.h"

#include <glib/gi18n.h>

static void
free_reel (gpointer data)
{
  AnimReel *reel = data;

  g_array_unref (reel->intro);
  g_array_unref (reel->loop);
  anim_unrolled_free (reel->unrolled);
  g_free (reel);
}

/* A counted loop keeps its count only if nothing comes before it. */
static AnimUnrolled *
unroll (const AnimSnapshot *snapshot, const AnimAnimation *animation, GError **error)
{
  AnimUnrolled *unrolled = anim_unroll (snapshot, animation, ANIM_UNROLL_ALONE, error);

  if (unrolled == NULL || unrolled->n_intro == 0 || unrolled->plays == ANIM_PLAYS_ENDLESS)
    return unrolled;
  anim_unrolled_free (unrolled);
  return anim_unroll (snapshot, animation, ANIM_UNROLL_FLAT, error);
}

static AnimShared
add_steps (GArray *steps, const AnimShowing *showings, int count, int unit_ms)
{
  g_autofree gint64 *shares = g_new0 (gint64, count + 1);
  AnimShared shared =
      anim_showings_share (showings, count, ANIM_SECOND / 1000 * unit_ms, 1, shares);

  for (int i = 0; i < count; i++)
    if (shares[i] > 0)
      g_array_append_vals (steps, &(AnimStep){ &showings[i], shares[i] }, 1);
  return shared;
}

static void
note_changes (AnimExport *export, const AnimReel *reel, AnimShared shared, int unit_ms)
{
  if (shared != ANIM_SHARED_EXACTLY && unit_ms == 1)
    anim_export_note (export, reel->animation, "rounded-times",
                      _ ("Times are rounded to whole milliseconds"));
  else if (shared != ANIM_SHARED_EXACTLY)
    anim_export_note (export, reel->animation, "rounded-times",
                      _ ("Times are rounded to steps of %d ms"), unit_ms);

  if (shared == ANIM_SHARED_DROPPED)
    anim_export_note (export, reel->animation, "dropped-cels",
                      _ ("Some cels are too short for steps of %d ms, and are left out"), unit_ms);
  if (reel->unrolled->swept != NULL && reel->loop->len > 1)
    anim_export_note (export, reel->animation, "lost-parameter",
                      _ ("No parameter picks the cel, so the cels play in turn"));
}

static AnimReel *
make_reel (AnimExport *export, const AnimAnimation *animation, int unit_ms, GError **error)
{
  AnimUnrolled *unrolled = unroll (export->snapshot, animation, error);
  AnimShared of_intro, of_loop;
  AnimReel *reel;

  if (unrolled == NULL)
    return NULL;

  reel = g_new (AnimReel, 1);
  *reel = (AnimReel){ animation, g_array_new (FALSE, FALSE, sizeof (AnimStep)),
                      g_array_new (FALSE, FALSE, sizeof (AnimStep)), unrolled->plays, unrolled };
  of_intro = add_steps (reel->intro, unrolled->showings, unrolled->n_intro, unit_ms);
  of_loop = add_steps (reel->loop, unrolled->showings + unrolled->n_intro,
                       unrolled->n_showings - unrolled->n_intro, unit_ms);
  note_changes (export, reel, MAX (of_intro, of_loop), unit_ms);
  return reel;
}

GPtrArray *
anim_export_make_reels (AnimExport *export, int unit_ms, GError **error)
{
  g_autoptr (GPtrArray) reels = g_ptr_array_new_with_free_func (free_reel);

  for (guint i = 0; i < export->animations->len; i++)
    {
      AnimReel *reel = NULL;

      if (anim_export_step (export, 0, 0, error))
        reel = make_reel (export, export->animations->pdata[i], unit_ms, error);
      if (reel == NULL)
        return NULL;
      g_ptr_array_add (reels, reel);
    }
  return g_steal_pointer (&reels);
}

void
anim_export_note_intros (AnimExport *export, const GPtrArray *reels)
{
  for (guint i = 0; i < reels->len; i++)
    {
      const AnimReel *reel = reels->pdata[i];

      if (reel->intro->len > 0)
        anim_export_note (export, reel->animation, "lost-intro",
                          _ ("Only the loop plays, without its intro"));
    }
}
