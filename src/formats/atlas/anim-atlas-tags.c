#include "formats/atlas/anim-atlas-tags.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "formats/aseprite/anim-tag-plan.h"
#include "formats/aseprite/anim-tags.h"
#include "formats/atlas/anim-atlas-timelines.h"

#define MOST_PLACES (16 * ANIM_MAX_FRAMES)

/* The timelines are laid end to end, so that the tags of each are apart from the others'. */
typedef struct
{
  AnimAtlasReader *atlas;
  AnimTags *out;
  GArray *tags; /* of AnimTag, as the file has them */
  int *uses;    /* for each tag, on how many timelines it plays */
  int n_places;
  int blank; /* the latest, or -1 */
} Layout;

static void
read_tag (gpointer tags, AnimTree *tree, JsonObject *tag)
{
  static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong_reverse",
                                            NULL };
  const char *name = anim_tree_get_string (tree, tag, "name");
  const char *direction_name = anim_tree_get_string (tree, tag, "direction");
  int from = anim_tree_get_int (tree, tag, "from", ANIM_REQUIRED);
  int to = anim_tree_get_int (tree, tag, "to", ANIM_REQUIRED);
  int repeat = anim_tree_get_int (tree, tag, "repeat", 0);
  int direction = ANIM_DIRECTION_FORWARD;
  g_autoptr (GError) cause = NULL;

  if (direction_name != NULL &&
      !anim_parse_keyword (direction_name, directions, &direction, &cause))
    anim_tree_fault (tree, "%s", cause->message);
  g_array_append_vals (tags, &(AnimTag){ name != NULL ? name : "", from, to, direction, repeat },
                       1);
}

static void
read_slice (gpointer tags, AnimTree *tree, JsonObject *slice)
{
  JsonArray *keys = anim_tree_get_array (tree, slice, "keys");
  JsonNode *node;

  anim_tags_add_slice (tags, anim_tree_get_string (tree, slice, "name"));
  for (guint i = 0; (node = anim_tree_next (tree, keys, i)) != NULL; i++)
    {
      JsonObject *object = anim_tree_as_object (tree, node, "keys");
      JsonObject *pivot = anim_tree_get_object (tree, object, "pivot");
      AnimSliceKey key = { .has_pivot = pivot != NULL };

      key.frame = anim_tree_get_int (tree, object, "frame", 0);
      key.bounds = anim_tree_get_rect (tree, object, "bounds");
      key.pivot_x = anim_tree_get_int (tree, pivot, "x", 0);
      key.pivot_y = anim_tree_get_int (tree, pivot, "y", 0);
      anim_tags_add_slice_key (tags, &key);
    }
}

static void
read_layer (gpointer tags, AnimTree *tree, JsonObject *layer)
{
  JsonArray *cels = anim_tree_get_array (tree, layer, "cels");
  JsonNode *node;

  for (guint i = 0; (node = anim_tree_next (tree, cels, i)) != NULL; i++)
    {
      JsonObject *cel = anim_tree_as_object (tree, node, "cels");
      int frame = anim_tree_get_int (tree, cel, "frame", ANIM_REQUIRED);

      anim_tags_add_event (tags, frame, anim_tree_get_string (tree, cel, "data"));
    }
}

static void
read_each (gpointer tags,
           AnimTree *tree,
           JsonObject *meta,
           const char *key,
           void (*read) (gpointer tags, AnimTree *tree, JsonObject *object))
{
  JsonArray *array;
  JsonNode *node;

  anim_tree_enter (tree, "meta");
  array = anim_tree_get_array (tree, meta, key);
  for (guint i = 0; (node = anim_tree_next (tree, array, i)) != NULL; i++)
    {
      anim_tree_enter (tree, _ ("Entry %u of “%s”"), i + 1, key);
      read (tags, tree, anim_tree_as_object (tree, node, key));
    }
}

/* Adds a place that shows @frame. If that is -1 or was left out, it shows a blank, with the size
 * and duration of @neighbour. */
static void
add_place (Layout *layout, int frame, int source, int neighbour)
{
  AnimAtlasReader *atlas = layout->atlas;
  double milliseconds = ANIM_ATLAS_FRAME (atlas, frame >= 0 ? frame : neighbour)->milliseconds;

  if (frame < 0 || ANIM_ATLAS_FRAME (atlas, frame)->view.image == NULL)
    {
      const AnimFrame *like = &ANIM_ATLAS_FRAME (atlas, neighbour)->view;
      const AnimFrame *blank = &ANIM_ATLAS_FRAME (atlas, MAX (layout->blank, 0))->view;

      if (layout->blank < 0 || blank->width != like->width || blank->height != like->height)
        layout->blank = anim_atlas_reader_add_blank (atlas, neighbour);
      frame = layout->blank;
    }
  anim_tags_add_place (layout->out, milliseconds, frame, source);
  layout->n_places++;
}

static void
lay_out_in_order (Layout *layout)
{
  const AnimAtlasReader *atlas = layout->atlas;
  int n_frames = (int) atlas->frames->len, whole = 0;

  while (whole < n_frames - 1 && ANIM_ATLAS_FRAME (atlas, whole)->view.image == NULL)
    whole++;
  for (int i = 0; i < n_frames; i++)
    add_place (layout, i, i, whole);

  for (guint i = 0; i < layout->tags->len; i++)
    {
      const AnimTag *tag = &g_array_index (layout->tags, AnimTag, i);

      anim_tags_add_tag (layout->out, tag->name, tag->from, tag->to, tag->direction, tag->repeat);
    }
  if (layout->tags->len == 0 && layout->blank >= 0)
    anim_tags_add_tag (layout->out, NULL, 0, n_frames - 1, ANIM_DIRECTION_FORWARD, 0);
}

/* A tag that plays on several timelines is named after each. One without tags plays as a whole. */
static void
add_tags_of_timeline (Layout *layout, const AnimTimeline *timeline, gboolean *tagged, int last)
{
  const AnimTag whole = { timeline->title, timeline->first, last };
  gboolean has_tags = timeline->tags->len > 0;

  for (guint i = 0; i < MAX (timeline->tags->len, 1); i++)
    {
      int index = has_tags ? g_array_index (timeline->tags, int, i) : -1;
      const AnimTag *tag = has_tags ? &g_array_index (layout->tags, AnimTag, index) : &whole;
      g_autofree char *name =
          (has_tags ? layout->uses[index] > 1 : timeline->layer != NULL)
              ? g_strdup_printf ("%s (%s)", tag->name,
                                 timeline->layer != NULL ? timeline->layer : timeline->title)
              : g_strdup (tag->name);
      gboolean gaps = FALSE;

      anim_tags_add_tag (layout->out, name, layout->n_places + tag->from,
                         layout->n_places + tag->to, tag->direction, tag->repeat);
      for (int number = tag->from; number <= tag->to; number++)
        {
          tagged[number] = TRUE;
          gaps |= anim_timeline_get_frame (timeline, number) < 0;
        }
      if (gaps)
        anim_import_note (layout->atlas->import, ANIM_SEVERITY_NOTE, "blanks-added",
                          _ ("The sheet lacks frames of “%s”, so it shows blanks there, each as "
                             "long as the frame before"),
                          name);
    }
}

static gboolean
lay_out_timeline (Layout *layout, const AnimTimeline *timeline, GError **error)
{
  int last = timeline->last, neighbour = anim_timeline_get_frame (timeline, timeline->first);
  g_autofree gboolean *tagged = NULL;

  for (guint i = 0; i < timeline->tags->len; i++)
    last = MAX (last,
                g_array_index (layout->tags, AnimTag, g_array_index (timeline->tags, int, i)).to);
  if (layout->n_places + last > MOST_PLACES)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The tags are past the limit of %d frames in all"), MOST_PLACES);

  tagged = g_new0 (gboolean, last + 1);
  add_tags_of_timeline (layout, timeline, tagged, last);
  for (int number = 0; number <= last; number++)
    {
      int frame = anim_timeline_get_frame (timeline, number);

      if (frame >= 0 && ANIM_ATLAS_FRAME (layout->atlas, frame)->view.image != NULL)
        neighbour = frame;
      add_place (layout, tagged[number] ? frame : neighbour, number, neighbour);
    }
  return TRUE;
}

static gboolean
lay_out_timelines (Layout *layout, const GPtrArray *timelines, GError **error)
{
  g_autofree int *uses = layout->uses = g_new0 (int, layout->tags->len);
  AnimImport *import = layout->atlas->import;

  anim_import_note (import, ANIM_SEVERITY_NOTE, "tags-by-name",
                    _ ("The tags count the frames of the Aseprite file and not those of the sheet, "
                       "so their frames were found by name"));
  for (guint i = 0; i < timelines->len; i++)
    {
      const GArray *own = ((const AnimTimeline *) timelines->pdata[i])->tags;

      for (guint k = 0; k < own->len; k++)
        uses[g_array_index (own, int, k)]++;
    }
  for (guint i = 0; i < layout->tags->len; i++)
    if (uses[i] == 0)
      anim_import_note (import, ANIM_SEVERITY_NOTE, "tag-dropped",
                        _ ("Tag “%s” was left out, since the sheet lacks its frames"),
                        g_array_index (layout->tags, AnimTag, i).name);

  for (guint i = 0; i < timelines->len; i++)
    if (!lay_out_timeline (layout, timelines->pdata[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
has_marks (AnimTree *tree, JsonObject *meta)
{
  JsonArray *layers = anim_tree_get_array (tree, meta, "layers");
  JsonNode *node;

  for (guint i = 0; (node = anim_tree_next (tree, layers, i)) != NULL; i++)
    if (anim_tree_get (anim_tree_as_object (tree, node, "layers"), "cels") != NULL)
      return TRUE;
  return anim_tree_next (tree, anim_tree_get_array (tree, meta, "slices"), 0) != NULL;
}

static const char *
get_text (JsonObject *meta, const char *key)
{
  g_auto (AnimTree) ignored = { 0 };

  return anim_tree_get_string (&ignored, meta, key);
}

gboolean
anim_atlas_read_tags (AnimAtlasReader *atlas, AnimTree *tree, JsonObject *meta, GError **error)
{
  g_autoptr (AnimTags) out = anim_tags_new ();
  g_autoptr (GArray) tags = g_array_new (FALSE, FALSE, sizeof (AnimTag));
  g_autoptr (GPtrArray) timelines = NULL;
  Layout layout = { atlas, out, tags, .blank = -1 };

  read_each (tags, tree, meta, "frameTags", read_tag);
  timelines =
      anim_atlas_find_timelines (atlas, tags, get_text (meta, "app"), get_text (meta, "version"));
  if (timelines != NULL && !anim_import_revise (atlas->import))
    g_clear_pointer (&timelines, g_ptr_array_unref);

  if (timelines == NULL)
    lay_out_in_order (&layout);
  else if (!lay_out_timelines (&layout, timelines, error))
    return FALSE;

  if (timelines == NULL || ((AnimTimeline *) timelines->pdata[timelines->len - 1])->file == 0)
    {
      read_each (out, tree, meta, "slices", read_slice);
      read_each (out, tree, meta, "layers", read_layer);
    }
  else if (has_marks (tree, meta))
    anim_import_note (atlas->import, ANIM_SEVERITY_WARNING, "slices-dropped",
                      _ ("The slices and cel user data were left out, since the atlas doesn’t say "
                         "which of its files they are from"));
  return anim_tree_check (tree, error) && anim_tags_import (out, atlas->import, error);
}
