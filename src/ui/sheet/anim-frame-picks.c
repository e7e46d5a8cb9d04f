#include "ui/sheet/anim-frame-picks.h"

#define LONGEST_DESCRIPTION 60

#define FRAME(picks, index) (g_array_index ((picks)->frames, int, index))

void
anim_frame_picks_reset (AnimFramePicks *picks)
{
  g_array_set_size (picks->frames, 0);
  g_ptr_array_set_size (picks->lines, 0);
  picks->n_kept = 0;
  picks->anchor = picks->end = picks->cursor = 0;
}

static gboolean
take_away (AnimFramePicks *picks, int frame)
{
  for (guint i = 0; i < picks->frames->len; i++)
    if (FRAME (picks, i) == frame)
      {
        g_array_remove_index (picks->frames, i);
        return TRUE;
      }
  return FALSE;
}

static void
append_new (AnimFramePicks *picks, const GArray *line, const gboolean *kept)
{
  for (guint i = 0; i < line->len; i++)
    if (!kept[g_array_index (line, int, i)])
      g_array_append_val (picks->frames, g_array_index (line, int, i));
}

static void
replace_latest (AnimFramePicks *picks, const AnimSheetLayout *layout)
{
  g_autofree gboolean *kept = g_new0 (gboolean, layout->n_cells);

  if (picks->rectangle)
    g_ptr_array_extend_and_steal (
        picks->lines,
        anim_sheet_layout_get_block (layout, picks->anchor, picks->end, picks->by_columns));
  else
    g_ptr_array_add (picks->lines, anim_sheet_layout_get_run (layout, picks->anchor, picks->end,
                                                              picks->by_columns));

  g_array_set_size (picks->frames, picks->n_kept);
  for (guint i = 0; i < picks->n_kept; i++)
    kept[FRAME (picks, i)] = TRUE;
  for (guint i = 0; i < picks->lines->len; i++)
    append_new (picks, picks->lines->pdata[i], kept);
}

void
anim_frame_picks_pick (AnimFramePicks *picks,
                       const AnimSheetLayout *layout,
                       int frame,
                       AnimPickMode mode)
{
  gboolean taken = mode == ANIM_PICK_TOGGLE && take_away (picks, frame);

  picks->cursor = frame;
  if (mode == ANIM_PICK_MOVE)
    return;

  picks->end = frame;
  if (mode == ANIM_PICK_REPLACE || mode == ANIM_PICK_TOGGLE)
    {
      picks->n_kept = mode == ANIM_PICK_TOGGLE ? picks->frames->len : 0;
      picks->anchor = frame;
    }
  if (mode != ANIM_PICK_EXTEND)
    picks->rectangle = mode != ANIM_PICK_RUN && layout->sheet != NULL;

  g_ptr_array_set_size (picks->lines, 0);
  if (!taken)
    replace_latest (picks, layout);
  if (picks->n_kept > 0)
    {
      g_ptr_array_set_size (picks->lines, 0);
      g_ptr_array_add (picks->lines, g_array_copy (picks->frames));
    }
}

char *
anim_frame_picks_describe (const AnimFramePicks *picks, int first_number)
{
  GString *text = g_string_new (NULL);
  guint first = 0;

  while (first < picks->frames->len && text->len < LONGEST_DESCRIPTION)
    {
      guint last = first;

      while (last + 1 < picks->frames->len &&
             ABS (FRAME (picks, last + 1) - FRAME (picks, last)) == 1)
        last++;
      g_string_append_printf (text, "%s%d", first > 0 ? ", " : "",
                              FRAME (picks, first) + first_number);
      if (last > first)
        g_string_append_printf (text, "–%d", FRAME (picks, last) + first_number);
      first = last + 1;
    }
  if (first < picks->frames->len)
    g_string_append (text, "…");
  return g_string_free (text, FALSE);
}
