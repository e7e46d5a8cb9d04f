#include "formats/godot/anim-godot-cels.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-edit.h"
#include "formats/import/anim-cel-times.h"

/* What happens at an animation's very end needs a cel to happen on, which takes this long. */
#define LAST_CEL_SECONDS 0.001

typedef struct
{
  AnimGodotPose *pose;
  GArray *shapes;
  GArray *starts, *frames; /* a double and an int for each cel */
  GArray *marks;           /* for each cel, its pivot and then a box for each shape */
} Cels;

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns whether it looks like the cel before it. */
static gboolean
add_cel (Cels *cels, double start)
{
  guint count = cels->frames->len, stride = cels->shapes->len + 1;
  AnimMark *marks;
  gboolean same;
  int frame;

  g_array_set_size (cels->marks, (count + 1) * stride);
  marks = &g_array_index (cels->marks, AnimMark, (gsize) count * stride);
  frame = anim_godot_pose_get_frame (cels->pose, marks);
  for (guint i = 1; i < stride; i++)
    {
      AnimGodotShape *shape = &g_array_index (cels->shapes, AnimGodotShape, i - 1);

      marks[i] = anim_godot_pose_get_box (cels->pose, shape->node, *marks, &shape->fit);
    }

  same = count > 0 && frame == g_array_index (cels->frames, int, count - 1);
  for (guint i = 0; same && i < stride; i++)
    same = anim_mark_equal (marks[i], (marks - stride)[i]);
  g_array_append_val (cels->starts, start);
  g_array_append_val (cels->frames, frame);
  return same;
}

/* @forced gets the times that start a cel even if nothing changes: those of calls, and of keys that
 * repeat a frame, which keeps the frame rate even. */
static void
list_times (const AnimGodotPose *pose, GArray *times, GArray *forced, guint most)
{
  const AnimGodotAnimation *clip = pose->clip;

  g_array_append_val (times, (double){ 0 });
  g_array_append_val (times, clip->length);
  for (guint i = 0; i < clip->tracks->len; i++)
    {
      const AnimGodotTrack *track = clip->tracks->pdata[i];
      guint first = times->len;

      anim_godot_track_list_times (track, times, most);
      for (double *time = &g_array_index (times, double, first); first < times->len;
           first++, time++)
        if (track->calls || (track->node == pose->sprite && !track->smooth &&
                             *time < clip->length - ANIM_GODOT_INSTANT &&
                             anim_godot_track_picks_frames (track, clip)))
          g_array_append_val (forced, *time);
    }
  g_array_sort (times, compare_times);
  g_array_sort (forced, compare_times);
}

static void
sample (Cels *cels, const GArray *times, const GArray *forced)
{
  AnimGodotPose *pose = cels->pose;
  AnimGodotFiles *files = pose->nodes->files;
  double length = pose->clip->length, last = -1;
  guint n_forced = 0;

  for (guint i = 0; i < times->len && files->tree.error == NULL &&
                    anim_import_step (files->import, 0, 0, &files->tree.error);
       i++)
    {
      double time = CLAMP (g_array_index (times, double, i), 0, length);
      gboolean at_end = time > length - ANIM_GODOT_INSTANT;
      double start = at_end ? fmax (length - LAST_CEL_SECONDS, (last + length) / 2) : time;
      guint passed = n_forced;

      if (time < last + ANIM_GODOT_INSTANT)
        continue;
      while (n_forced < forced->len &&
             g_array_index (forced, double, n_forced) < time + ANIM_GODOT_INSTANT)
        n_forced++;

      /* A loop never shows its end, since that is its start. */
      if (!at_end || !pose->clip->loops)
        pose->time = time;
      if (add_cel (cels, start) && n_forced == passed)
        {
          g_array_set_size (cels->starts, cels->starts->len - 1);
          g_array_set_size (cels->frames, cels->frames->len - 1);
        }
      last = time;
    }
}

static void
set_times (AnimAnimation *animation, const Cels *cels, double speed)
{
  const double *starts = (double *) cels->starts->data;
  guint count = cels->starts->len;
  double length = cels->pose->clip->length, rate = round (count * speed / length);
  g_autofree double *milliseconds = g_new (double, count);
  gboolean even = rate > 0;

  for (guint i = 0; i < count; i++)
    {
      double end = i + 1 < count ? starts[i + 1] : length;

      milliseconds[i] = fmax (round (end / speed * 1e6) - round (starts[i] / speed * 1e6), 1) / 1e3;
      even = even && fabs (end - (i + 1) * speed / rate) < ANIM_GODOT_INSTANT;
    }
  for (guint i = 0; even && i < count; i++)
    milliseconds[i] = 1000 / rate;
  anim_animation_set_times (animation, milliseconds, (int) count);
}

static void
set_marks (AnimAnimation *animation, const Cels *cels)
{
  guint count = cels->frames->len, stride = cels->shapes->len + 1;
  g_autofree AnimMark *marks = g_new (AnimMark, count);

  for (guint i = 0; i < stride; i++)
    {
      gboolean on = FALSE;

      for (guint cel = 0; cel < count; cel++)
        {
          marks[cel] = g_array_index (cels->marks, AnimMark, cel * stride + i);
          on |= marks[cel].on;
        }
      if (on)
        anim_marks_set_track (animation, i == 0 ? ANIM_MARK_PIVOT : ANIM_MARK_BOX,
                              i == 0 ? NULL
                                     : g_array_index (cels->shapes, AnimGodotShape, i - 1).name,
                              anim_track_new_from_marks (0, marks, (int) count));
    }
}

/* A value as Godot writes it, but with no quotes. */
static void
append_values (GString *out, JsonNode *list)
{
  JsonNode *item;

  for (guint i = 0; (item = anim_godot_get_item (list, i)) != NULL; i++)
    {
      g_string_append (out, i > 0 ? ", " : "");
      if (anim_godot_as_text (item) != NULL || JSON_NODE_HOLDS_NULL (item))
        g_string_append (out, JSON_NODE_HOLDS_NULL (item) ? "null" : anim_godot_as_text (item));
      else
        {
          g_string_append_printf (
              out, "%s(", anim_godot_get_text (anim_godot_as_object (item), ANIM_GODOT_CALL));
          append_values (out, item);
          g_string_append_c (out, ')');
        }
    }
}

static void
add_events (AnimAnimation *animation, const Cels *cels, const AnimGodotTrack *track)
{
  guint cel = 0;

  for (guint i = 0; i < track->keys->len; i++)
    {
      const AnimGodotKey *key = &g_array_index (track->keys, AnimGodotKey, i);
      JsonObject *call = anim_godot_as_object (key->value.node);
      g_autoptr (GString) text = g_string_new (NULL);

      while (cel + 1 < cels->starts->len &&
             g_array_index (cels->starts, double, cel + 1) < key->time + ANIM_GODOT_INSTANT)
        cel++;
      append_values (text, anim_tree_get (call, "args"));
      if (*anim_godot_get_text (call, "method") != '\0')
        anim_marks_add_event (animation, (int) cel, anim_godot_get_text (call, "method"),
                              text->str);
    }
}

AnimAnimation *
anim_godot_add_cels (AnimGodotPose *pose, double speed, GArray *shapes, guint *budget)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) forced = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (AnimMark));
  AnimGodotFiles *files = pose->nodes->files;
  Cels cels = { pose, shapes, starts, frames, marks };
  AnimAnimation *animation;

  list_times (pose, times, forced, *budget);
  if (times->len >= *budget)
    anim_tree_fault (&files->tree, _ ("The scene is past the limit of %d keys"),
                     ANIM_MAX_UNROLLED_CELS);
  sample (&cels, times, forced);
  if (files->tree.error != NULL)
    return NULL;

  *budget -= times->len;
  animation = anim_import_add_animation (files->import, pose->clip->name);
  anim_animation_set_frames (animation, (int *) frames->data, (int) frames->len);
  set_times (animation, &cels, speed);
  if (!pose->clip->loops)
    anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (MODE), ANIM_MODE_ONESHOT);
  set_marks (animation, &cels);
  for (guint i = 0; i < pose->clip->tracks->len; i++)
    if (((AnimGodotTrack *) pose->clip->tracks->pdata[i])->calls)
      add_events (animation, &cels, pose->clip->tracks->pdata[i]);
  return animation;
}
