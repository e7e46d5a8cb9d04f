#include "document/marks/anim-track.h"

#include <math.h>

#include "core/anim-scalar.h"

#define RED 0xFFF66151
#define GREEN 0xFF57E389

AnimTrack *
anim_track_new (AnimRgb color, const AnimKey *keys, int n_keys)
{
  AnimTrack *track = g_atomic_rc_box_alloc0 (sizeof (AnimTrack) + n_keys * sizeof (AnimKey));
  gboolean on = FALSE;

  track->color = color;
  for (int i = 0; i < n_keys; i++)
    {
      if (keys[i].mark.on)
        track->keys[track->n_keys++] = keys[i];
      else if (on)
        track->keys[track->n_keys++].entry = keys[i].entry;
      on = keys[i].mark.on;
    }
  return track;
}

AnimTrack *
anim_track_new_from_marks (AnimRgb color, const AnimMark *marks, int n_entries)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (AnimKey));

  for (int entry = 0; entry < n_entries; entry++)
    if (entry == 0 || !anim_mark_equal (marks[entry], marks[entry - 1]))
      g_array_append_vals (keys, &(AnimKey){ entry, marks[entry] }, 1);
  return anim_track_new (color, (AnimKey *) keys->data, (int) keys->len);
}

AnimTrack *
anim_track_ref (const AnimTrack *track)
{
  return g_atomic_rc_box_acquire ((AnimTrack *) track);
}

void
anim_track_unref (AnimTrack *track)
{
  g_atomic_rc_box_release (track);
}

int
anim_track_find_key (const AnimTrack *track, int entry)
{
  if (track == NULL)
    return -1;
  return anim_count_below (track->keys, track->n_keys, sizeof (AnimKey), (gint64) entry + 1) - 1;
}

static AnimMark
get_key_mark (const AnimTrack *track, int key)
{
  return track != NULL && key >= 0 ? track->keys[key].mark : (AnimMark){ 0 };
}

/* Switching off just after the last cel is a natural thing to write. */
int
anim_track_find_stray_key (const AnimTrack *track, int n_entries)
{
  for (int key = anim_track_find_key (track, n_entries - 1) + 1; track && key < track->n_keys;
       key++)
    if (track->keys[key].mark.on)
      return track->keys[key].entry;
  return -1;
}

AnimMark
anim_track_get (const AnimTrack *track, int entry)
{
  return get_key_mark (track, anim_track_find_key (track, entry));
}

AnimBoxRole
anim_track_find_role (const char *name)
{
  if (g_ascii_strncasecmp (name, "hit", 3) == 0 || g_ascii_strncasecmp (name, "attack", 6) == 0)
    return ANIM_BOX_HIT;
  return g_ascii_strncasecmp (name, "hurt", 4) == 0 ? ANIM_BOX_HURT : ANIM_BOX_OTHER;
}

/* Fighting games' viewers have made these two colours the custom. */
AnimRgb
anim_track_find_usual_color (const char *name)
{
  static const AnimRgb colors[] = { [ANIM_BOX_HIT] = RED, [ANIM_BOX_HURT] = GREEN };

  return colors[anim_track_find_role (name)];
}

AnimRgb
anim_track_get_color (const AnimTrack *track, const char *name)
{
  static const AnimRgb others[] = { 0xFF62A0EA, 0xFFFFA348, 0xFFDC8ADD, 0xFF5BD6DC, 0xFFCDAB8F };
  AnimRgb usual = anim_track_find_usual_color (name);

  if (track != NULL && track->color != 0)
    return track->color;
  return usual != 0 ? usual : others[g_str_hash (name) % G_N_ELEMENTS (others)];
}

/* New entries at the front have nothing before them, so they take after the first old one. */
static int
find_first_kept (const int *old_entries, int count)
{
  for (int i = 0; i < count; i++)
    if (old_entries[i] >= 0)
      return old_entries[i];
  return 0;
}

AnimTrack *
anim_track_rearrange (const AnimTrack *track, int n_before, const int *old_entries, int n_after)
{
  g_autoptr (GArray) keys = NULL;
  int old_entry = find_first_kept (old_entries, n_after), holding = -1;

  if (n_before == 0)
    return anim_track_ref (track);

  keys = g_array_new (FALSE, FALSE, sizeof (AnimKey));
  for (int entry = 0; entry < n_after; entry++)
    {
      int key;

      old_entry = old_entries[entry] >= 0 ? old_entries[entry] : old_entry;
      key = anim_track_find_key (track, old_entry);
      if (key != holding)
        g_array_append_vals (keys, &(AnimKey){ entry, get_key_mark (track, key) }, 1);
      holding = key;
    }

  /* Keys that were past the end stay there, rather than being lost. */
  for (int key = anim_track_find_key (track, n_before - 1) + 1; key < track->n_keys; key++)
    g_array_append_vals (
        keys, &(AnimKey){ track->keys[key].entry - n_before + n_after, track->keys[key].mark }, 1);

  return anim_track_new (track->color, (AnimKey *) keys->data, (int) keys->len);
}

AnimTrack *
anim_track_merge_keys (const AnimTrack *track)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (AnimKey));

  for (int key = 0; track != NULL && key < track->n_keys; key++)
    if (key == 0 || !anim_mark_equal (track->keys[key].mark, track->keys[key - 1].mark))
      g_array_append_val (keys, track->keys[key]);
  if (track == NULL || (int) keys->len == track->n_keys)
    return NULL;
  return anim_track_new (track->color, (AnimKey *) keys->data, (int) keys->len);
}

gboolean
anim_mark_equal (AnimMark a, AnimMark b)
{
  if (!a.on || !b.on)
    return !a.on && !b.on;
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height &&
         a.anchor == b.anchor && a.angle == b.angle;
}

/* fmax() turns a NaN into the other value. */
static double
hold (double value, double min)
{
  return fmin (fmax (value, min), ANIM_MAX_MARK_OFFSET);
}

AnimMark
anim_mark_constrain (AnimMark mark, AnimMarkKind kind)
{
  double x = hold (mark.x, -ANIM_MAX_MARK_OFFSET), y = hold (mark.y, -ANIM_MAX_MARK_OFFSET);

  if (!mark.on)
    return (AnimMark){ 0 };
  if (kind == ANIM_MARK_BOX)
    return (AnimMark){ TRUE, floor (x + 0.5), floor (y + 0.5), round (hold (mark.width, 1)),
                       round (hold (mark.height, 1)) };
  if (kind == ANIM_MARK_PIVOT && mark.anchor != ANIM_ANCHOR_NONE)
    return (AnimMark){ .on = TRUE, .anchor = mark.anchor };
  return (AnimMark){ TRUE, x, y,
                     .angle =
                         kind == ANIM_MARK_POINT ? hold (mark.angle, -ANIM_MAX_MARK_OFFSET) : 0 };
}
