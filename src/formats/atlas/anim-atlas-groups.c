/* The animations of an atlas that has no tags: lists of frames, most often found by their names. */

#include "formats/atlas/anim-atlas-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/marks/anim-marks-edit.h"
#include "formats/import/anim-cel-times.h"
#include "formats/import/anim-names.h"

/* Adobe Animate numbers frames with four digits, straight after the name of their symbol. */
#define ADOBE_DIGITS 4

/* Adobe Animate gives a pivot only to an animation's first frame. */
static void
hold_pivots (AnimImport *import, AnimMark *pivots, int count)
{
  AnimMark held = { 0 };

  for (int i = 0; i < count && !held.on; i++)
    held = pivots[i];
  for (int i = 0; i < count; i++)
    if (pivots[i].on)
      held = pivots[i];
    else if (anim_import_revise (import))
      pivots[i] = held;
}

void
anim_atlas_reader_add_animation (AnimAtlasReader *atlas, const char *name, const GArray *frames)
{
  g_autofree int *shown = g_new (int, frames->len);
  g_autofree double *times = g_new (double, frames->len);
  g_autofree AnimMark *pivots = g_new (AnimMark, frames->len);
  gboolean timed = TRUE, pivoted = FALSE;
  AnimAnimation *animation;
  int count = 0;

  for (guint i = 0; i < frames->len; i++)
    {
      const AnimPackedFrame *frame = ANIM_ATLAS_FRAME (atlas, g_array_index (frames, int, i));

      if (frame->view.image == NULL)
        continue;
      shown[count] = g_array_index (frames, int, i);
      times[count] = frame->milliseconds;
      pivots[count++] = frame->pivot;
      timed &= frame->milliseconds > 0;
      pivoted |= frame->pivot.on;
    }
  if (count == 0)
    return;

  animation = anim_import_add_animation (atlas->import, name);
  anim_animation_set_frames (animation, shown, count);
  if (timed)
    anim_animation_set_times (animation, times, count);
  if (pivoted && atlas->pivots_hold)
    hold_pivots (atlas->import, pivots, count);
  if (pivoted)
    anim_marks_set_track (animation, ANIM_MARK_PIVOT, NULL,
                          anim_track_new_from_marks (0, pivots, count));
}

/* What the name of each frame has before its last number. */
static GPtrArray *
list_plain_groups (const AnimAtlasReader *atlas)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < atlas->frames->len; i++)
    {
      const AnimPackedFrame *frame = ANIM_ATLAS_FRAME (atlas, i);

      g_ptr_array_add (groups, frame->indexed ? g_strdup (frame->name)
                                              : anim_names_get_group (frame->name));
    }
  return groups;
}

gboolean
anim_atlas_reader_is_one_group (const AnimAtlasReader *atlas)
{
  g_autoptr (GPtrArray) groups = list_plain_groups (atlas);

  for (guint i = 1; i < groups->len; i++)
    if (!g_str_equal (groups->pdata[i], groups->pdata[0]))
      return FALSE;
  return TRUE;
}

/* The name without its last number of four digits, or NULL if it has none. Digits before those
 * belong to the name, unless they are only more zeros. @ends is whether no text follows it. */
static char *
cut_adobe_number (const char *name, gboolean *ends)
{
  g_autofree char *stem = anim_names_get_stem (name);
  char *start = NULL, *end = NULL;

  for (char *c = stem; *c != '\0'; c += MAX (strspn (c, "0123456789"), 1))
    {
      gsize length = strspn (c, "0123456789");

      if (length >= ADOBE_DIGITS && c[length - ADOBE_DIGITS] == '0')
        {
          end = c + length;
          start = strspn (c, "0") >= length - ADOBE_DIGITS ? c : end - ADOBE_DIGITS;
        }
    }
  if (start == NULL)
    return NULL;

  while (start > stem && strchr (" _-./\\#", start[-1]) != NULL)
    start--;
  *ends = *end == '\0';
  return g_strdup_printf ("%.*s%s", (int) (start - stem), stem,
                          start == stem ? end + strspn (end, " _-") : end);
}

static GHashTable *
count_names (const GPtrArray *names)
{
  GHashTable *counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < names->len; i++)
    if (names->pdata[i] != NULL)
      g_hash_table_insert (
          counts, g_strdup (names->pdata[i]),
          GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, names->pdata[i])) + 1));
  return counts;
}

/* A number that has text after it counts only if it joins frames that would each be alone. */
static GPtrArray *
list_groups (AnimAtlasReader *atlas)
{
  GPtrArray *groups = list_plain_groups (atlas);
  g_autoptr (GPtrArray) cut = g_ptr_array_new_with_free_func (g_free);
  g_autofree gboolean *ends = g_new0 (gboolean, groups->len);
  g_autoptr (GHashTable) plain_counts = count_names (groups);
  g_autoptr (GHashTable) cut_counts = NULL;
  gboolean noted = FALSE;

  for (guint i = 0; i < groups->len; i++)
    {
      const AnimPackedFrame *frame = ANIM_ATLAS_FRAME (atlas, i);

      g_ptr_array_add (cut, frame->indexed ? NULL : cut_adobe_number (frame->name, &ends[i]));
    }
  cut_counts = count_names (cut);

  for (guint i = 0; i < groups->len; i++)
    {
      char *plain = groups->pdata[i], *other = cut->pdata[i];

      if (other == NULL || *other == '\0' || g_str_equal (plain, other) ||
          (ends[i] ? !g_ascii_isdigit (other[strlen (other) - 1])
                   : GPOINTER_TO_INT (g_hash_table_lookup (plain_counts, plain)) > 1 ||
                         GPOINTER_TO_INT (g_hash_table_lookup (cut_counts, other)) == 1) ||
          !anim_import_revise (atlas->import))
        continue;

      if (!noted)
        anim_import_note (atlas->import, ANIM_SEVERITY_NOTE, "names-guessed",
                          _ ("Four digits were taken for each frame’s number, so “%s” is a frame "
                             "of “%s”"),
                          ANIM_ATLAS_FRAME (atlas, i)->name, other);
      noted = TRUE;
      groups->pdata[i] = other;
      cut->pdata[i] = plain;
    }
  return groups;
}

static int
compare_frames (gconstpointer a, gconstpointer b, gpointer data)
{
  const AnimAtlasReader *atlas = data;
  const AnimPackedFrame *first = ANIM_ATLAS_FRAME (atlas, *(const int *) a);
  const AnimPackedFrame *second = ANIM_ATLAS_FRAME (atlas, *(const int *) b);

  if (first->indexed != second->indexed)
    return second->indexed - first->indexed;
  return first->indexed ? first->index - second->index
                        : anim_names_compare (first->name, second->name);
}

void
anim_atlas_reader_group_by_name (AnimAtlasReader *atlas)
{
  g_autoptr (GPtrArray) names = list_groups (atlas);
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);

  for (int i = 0; i < (int) names->len; i++)
    {
      GArray *frames = g_hash_table_lookup (groups, names->pdata[i]);

      if (frames == NULL)
        {
          frames = g_array_new (FALSE, FALSE, sizeof (int));
          g_hash_table_insert (groups, names->pdata[i], frames);
        }
      g_array_append_val (frames, i);
    }

  for (guint i = 0; i < names->len; i++)
    {
      GArray *frames = g_hash_table_lookup (groups, names->pdata[i]);

      if (frames == NULL)
        continue;
      g_array_sort_with_data (frames, compare_frames, atlas);
      anim_atlas_reader_add_animation (atlas, names->pdata[i], frames);
      g_hash_table_remove (groups, names->pdata[i]);
    }
}
