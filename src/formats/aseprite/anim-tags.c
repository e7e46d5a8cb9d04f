#include "formats/aseprite/anim-tags.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-edit.h"
#include "formats/import/anim-cel-times.h"
#include "formats/aseprite/anim-slices.h"
#include "formats/aseprite/anim-tag-plan.h"

/* What Aseprite gives a new frame. */
#define DEFAULT_MILLISECONDS 100

typedef struct
{
  double milliseconds;
  int frame, source;
} Place;

struct AnimTags
{
  GArray *places;     /* of Place */
  GArray *tags;       /* of AnimTag */
  GArray *slices;     /* of AnimSlice */
  GHashTable *events; /* from a frame to an array of names */
  GStringChunk *strings;
};

static void
clear_slice (gpointer data)
{
  g_array_unref (((AnimSlice *) data)->keys);
}

AnimTags *
anim_tags_new (void)
{
  AnimTags *tags = g_new (AnimTags, 1);

  tags->places = g_array_new (FALSE, FALSE, sizeof (Place));
  tags->tags = g_array_new (FALSE, FALSE, sizeof (AnimTag));
  tags->slices = g_array_new (FALSE, FALSE, sizeof (AnimSlice));
  g_array_set_clear_func (tags->slices, clear_slice);
  tags->events = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  tags->strings = g_string_chunk_new (1024);
  return tags;
}

void
anim_tags_free (AnimTags *tags)
{
  g_array_unref (tags->places);
  g_array_unref (tags->tags);
  g_array_unref (tags->slices);
  g_hash_table_unref (tags->events);
  g_string_chunk_free (tags->strings);
  g_free (tags);
}

static const char *
keep_name (AnimTags *tags, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name != NULL ? name : "", -1);

  return g_string_chunk_insert_const (tags->strings, valid);
}

void
anim_tags_add_place (AnimTags *tags, double milliseconds, int frame, int source)
{
  if (!isfinite (milliseconds) || milliseconds <= 0)
    milliseconds = DEFAULT_MILLISECONDS;
  g_array_append_vals (tags->places, &(Place){ milliseconds, frame, source }, 1);
}

void
anim_tags_add_frame (AnimTags *tags, double milliseconds)
{
  anim_tags_add_place (tags, milliseconds, (int) tags->places->len, (int) tags->places->len);
}

void
anim_tags_add_tag (
    AnimTags *tags, const char *name, int from, int to, AnimDirection direction, int repeat)
{
  AnimTag tag = { keep_name (tags, name), from, to, direction, CLAMP (repeat, 0, G_MAXINT - 1) };

  g_array_append_val (tags->tags, tag);
}

void
anim_tags_add_slice (AnimTags *tags, const char *name)
{
  AnimSlice slice = { keep_name (tags, name), g_array_new (FALSE, FALSE, sizeof (AnimSliceKey)) };

  g_array_append_val (tags->slices, slice);
}

void
anim_tags_add_slice_key (AnimTags *tags, const AnimSliceKey *key)
{
  g_assert (tags->slices->len > 0);

  g_array_append_vals (g_array_index (tags->slices, AnimSlice, tags->slices->len - 1).keys, key, 1);
}

void
anim_tags_add_event (AnimTags *tags, int frame, const char *name)
{
  GPtrArray *names = g_hash_table_lookup (tags->events, GINT_TO_POINTER (frame));

  if (name == NULL || *name == '\0')
    return;
  if (names == NULL)
    {
      names = g_ptr_array_new ();
      g_hash_table_insert (tags->events, GINT_TO_POINTER (frame), names);
    }
  g_ptr_array_add (names, (gpointer) keep_name (tags, name));
}

static void
hold_tags_to_frames (AnimTags *tags, AnimImport *import)
{
  int last = (int) tags->places->len - 1;

  for (guint i = 0; i < tags->tags->len; i++)
    {
      AnimTag *tag = &g_array_index (tags->tags, AnimTag, i);
      int from = CLAMP (MIN (tag->from, tag->to), 0, last);
      int to = CLAMP (MAX (tag->from, tag->to), 0, last);

      if (from != tag->from || to != tag->to)
        anim_import_note (import, ANIM_SEVERITY_WARNING, "tag-range",
                          _ ("Tag “%s” runs from frame %d to %d, and was read as %d to %d"),
                          tag->name, tag->from, tag->to, from, to);
      tag->from = from;
      tag->to = to;
    }
}

static void
set_playback (AnimAnimation *animation, const AnimTagPlan *plan)
{
  AnimRecord *record = &animation->record;

  anim_record_set_int (record, ANIM_ANIMATION_FIELD (DIRECTION), (int) plan->direction);
  if (plan->oneshot)
    {
      anim_record_set_int (record, ANIM_ANIMATION_FIELD (MODE), ANIM_MODE_ONESHOT);
      return;
    }

  anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_COUNT), plan->loop_count);
  if (plan->loop_start > 0)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_START), plan->loop_start);
  if (plan->loop_end < (int) plan->frames->len)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_END), plan->loop_end);
}

/* Gives each entry what belongs to its frame. */
static gboolean
fill_cels (const AnimTags *tags,
           AnimTagPlanner *planner,
           const GArray *places,
           AnimAnimation *animation,
           GError **error)
{
  g_autofree double *times = g_new (double, places->len);
  g_autofree int *frames = g_new (int, places->len);
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (int));
  gint64 n_slices = tags->slices->len;

  /* Adding a track looks through the names of those before it, which is quick but adds up. */
  if (!anim_tag_planner_spend (planner, n_slices * (places->len + n_slices / 16), error))
    return FALSE;

  for (guint entry = 0; entry < places->len; entry++)
    {
      Place place = g_array_index (tags->places, Place, g_array_index (places, int, entry));
      const GPtrArray *names = g_hash_table_lookup (tags->events, GINT_TO_POINTER (place.source));

      times[entry] = place.milliseconds;
      frames[entry] = place.frame;
      g_array_append_val (sources, place.source);
      for (guint i = 0; names != NULL && i < names->len; i++)
        {
          if (!anim_tag_planner_spend (planner, 4 + (gint64) strlen (names->pdata[i]) / 8, error))
            return FALSE;
          anim_marks_add_event (animation, (int) entry, names->pdata[i], NULL);
        }
    }
  anim_slices_apply (tags->slices, sources, animation);
  anim_animation_set_frames (animation, frames, (int) places->len);
  anim_animation_set_times (animation, times, (int) places->len);
  return TRUE;
}

gboolean
anim_tags_import (AnimTags *tags, AnimImport *import, GError **error)
{
  g_autoptr (AnimTagPlanner) planner = NULL;
  gboolean tagged = tags->tags->len > 0;

  if (tags->places->len == 0)
    return TRUE;
  if (tags->tags->len > ANIM_MAX_ANIMATIONS)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("There are %u tags, past the limit of %d animations"), tags->tags->len,
                      ANIM_MAX_ANIMATIONS);

  if (!tagged)
    anim_tags_add_tag (tags, NULL, 0, (int) tags->places->len - 1, ANIM_DIRECTION_FORWARD, 0);
  hold_tags_to_frames (tags, import);
  anim_slices_prepare (tags->slices, tags->strings);
  planner = anim_tag_planner_new (tags->tags);

  for (guint i = 0; i < tags->tags->len; i++)
    {
      const AnimTag *tag = &g_array_index (tags->tags, AnimTag, i);
      AnimAnimation *animation = anim_import_add_animation (import, tag->name);
      AnimTagPlan plan;

      if (!anim_tag_planner_plan (planner, tag, &plan, error) ||
          !fill_cels (tags, planner, plan.frames, animation, error))
        return FALSE;

      /* Without a list, the animation has all the sprite's frames, however many there come to be.
       */
      if (!tagged)
        anim_record_reset (&animation->record, ANIM_ANIMATION_FIELD (FRAMES));
      set_playback (animation, &plan);
      if (plan.simplified)
        anim_import_note (import, ANIM_SEVERITY_WARNING, "tag-too-long",
                          _ ("The tags inside “%s” would make it longer than the limit of %d cels, "
                             "so it plays without them"),
                          tag->name, ANIM_MAX_UNROLLED_CELS);
    }
  return TRUE;
}
