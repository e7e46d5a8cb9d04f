#include "formats/atlas/anim-atlas-timelines.h"

#include <string.h>

#include "core/anim-error.h"
#include "formats/atlas/anim-atlas-runs.h"

#define TIMELINE(timelines, index) ((AnimTimeline *) (timelines)->pdata[index])
#define TAG(tags, index) (&g_array_index (tags, AnimTag, index))

int
anim_timeline_get_frame (const AnimTimeline *timeline, int number)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (timeline->frames, GINT_TO_POINTER (number))) - 1;
}

static AnimTimeline *
timeline_new (const char *text)
{
  AnimTimeline *timeline = g_new (AnimTimeline, 1);
  const char *open = strstr (text, " ("), *close = strrchr (text, ')');
  gboolean layered = open != NULL && close != NULL && close > open;
  gsize length = layered ? (gsize) (open - text) : strlen (text);

  while (length > 0 && strchr (" _-.:/#", text[length - 1]) != NULL)
    length--;
  *timeline = (AnimTimeline){ g_strndup (text, length),
                              layered ? g_strndup (open + 2, close - open - 2) : NULL,
                              g_hash_table_new (NULL, NULL), G_MAXINT,
                              .tags = g_array_new (FALSE, FALSE, sizeof (int)) };
  return timeline;
}

static void
timeline_free (gpointer data)
{
  AnimTimeline *timeline = data;

  g_free (timeline->title);
  g_free (timeline->layer);
  g_hash_table_unref (timeline->frames);
  g_array_unref (timeline->tags);
  g_free (timeline);
}

static void
add_tag (AnimTimeline *timeline, int tag)
{
  guint place = timeline->tags->len;

  while (place > 0 && g_array_index (timeline->tags, int, place - 1) > tag)
    place--;
  if (place == 0 || g_array_index (timeline->tags, int, place - 1) != tag)
    g_array_insert_val (timeline->tags, place, tag);
}

/* Runs whose names are alike but for their tags share a timeline, unless they claim one frame. */
static GPtrArray *
join_runs (const AnimNameRuns *runs)
{
  GPtrArray *timelines = g_ptr_array_new_with_free_func (timeline_free);
  g_autoptr (GHashTable) by_text = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < runs->runs->len; i++)
    {
      const AnimNameRun *run = &g_array_index (runs->runs, AnimNameRun, i);
      AnimTimeline *timeline = g_hash_table_lookup (by_text, run->text);

      for (int frame = run->first; timeline != NULL && frame < run->first + run->count; frame++)
        if (anim_timeline_get_frame (timeline, runs->numbers[frame] + run->shift) >= 0)
          timeline = NULL;
      if (timeline == NULL)
        {
          g_ptr_array_add (timelines, timeline = timeline_new (run->text));
          g_hash_table_insert (by_text, run->text, timeline);
        }

      for (int frame = run->first; frame < run->first + run->count; frame++)
        {
          int number = runs->numbers[frame] + run->shift;

          g_hash_table_insert (timeline->frames, GINT_TO_POINTER (number),
                               GINT_TO_POINTER (frame + 1));
          timeline->first = MIN (timeline->first, number);
          timeline->last = MAX (timeline->last, number);
        }
      if (run->tag >= 0)
        add_tag (timeline, run->tag);
    }
  return timelines;
}

static int
count_frames (const AnimTimeline *timeline, const AnimTag *tag)
{
  int count = 0;

  for (int number = MAX (tag->from, timeline->first); number <= MIN (tag->to, timeline->last);
       number++)
    count += anim_timeline_get_frame (timeline, number) >= 0;
  return count;
}

/* A file's tags are listed by where they start, and one inside another comes after it. So a tag
 * that starts where the last one did may be either that or the first of the next file. */
static gboolean
starts_over (const AnimTag *previous, const AnimTag *tag, gboolean surely)
{
  return tag->from < previous->from ||
         (tag->from == previous->from && (!surely || tag->to > previous->to));
}

/* The file whose title is in the name of @tag, as {title}_{tag} puts it there; or -1. */
static int
find_titled_file (const GPtrArray *timelines, const AnimTag *tag)
{
  const AnimTimeline *best = NULL;

  for (guint i = 0; i < timelines->len; i++)
    if (anim_name_runs_find_word (tag->name, TIMELINE (timelines, i)->title) != NULL &&
        (best == NULL || strlen (TIMELINE (timelines, i)->title) > strlen (best->title)))
      best = timelines->pdata[i];
  return best != NULL ? best->file : -1;
}

/* Deals the tags at the indices @loose out to the files of @timelines, which no name gave a tag. */
static void
deal_tags (const GPtrArray *timelines, const GArray *tags, const GArray *loose)
{
  int file = TIMELINE (timelines, 0)->file;
  int last_file = TIMELINE (timelines, timelines->len - 1)->file, spare = last_file - file;
  g_autofree int *lasts = g_new0 (int, last_file + 1);
  const int *indices = (const int *) loose->data;
  gboolean titled = TRUE;

  for (guint i = 0; i < timelines->len; i++)
    lasts[TIMELINE (timelines, i)->file] =
        MAX (lasts[TIMELINE (timelines, i)->file], TIMELINE (timelines, i)->last);
  for (guint i = 0; i < loose->len; i++)
    {
      titled &= find_titled_file (timelines, TAG (tags, indices[i])) >= 0;
      spare -= i > 0 && starts_over (TAG (tags, indices[i - 1]), TAG (tags, indices[i]), TRUE);
    }

  for (guint i = 0; i < loose->len; i++)
    {
      const AnimTag *tag = TAG (tags, indices[i]), *previous = TAG (tags, indices[i - (i > 0)]);

      if (i > 0 && file < last_file && starts_over (previous, tag, spare <= 0))
        {
          spare -= !starts_over (previous, tag, TRUE);
          file++;
        }
      for (; spare > 0 && file < last_file && tag->to > lasts[file]; spare--)
        file++;
      if (titled)
        file = find_titled_file (timelines, tag);

      for (guint k = 0; k < timelines->len; k++)
        if (TIMELINE (timelines, k)->file == file && count_frames (timelines->pdata[k], tag) > 0)
          add_tag (timelines->pdata[k], indices[i]);
    }
}

/* Names in another format than the default don't tell layers from files. They are layers if the
 * tags are those of one file. */
static void
number_files (const GPtrArray *timelines, const AnimNameRuns *runs, const GArray *tags)
{
  gboolean one_file = !runs->is_default;

  for (guint i = 1; i < tags->len; i++)
    one_file &= !starts_over (TAG (tags, i - 1), TAG (tags, i), FALSE);
  for (guint i = 1; i < timelines->len && !one_file; i++)
    {
      const AnimTimeline *previous = timelines->pdata[i - 1];

      TIMELINE (timelines, i)->file =
          previous->file + !g_str_equal (previous->title, TIMELINE (timelines, i)->title);
    }
}

/* Where names give tags, another tag plays only if all its frames are there too. */
static void
place_loose_tags (const GPtrArray *timelines, const AnimNameRuns *runs, const GArray *tags)
{
  g_autoptr (GPtrArray) bare = g_ptr_array_new ();
  g_autoptr (GArray) loose = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree gboolean *named = g_new0 (gboolean, tags->len + 1);

  for (guint i = 0; i < runs->runs->len; i++)
    named[g_array_index (runs->runs, AnimNameRun, i).tag + 1] = TRUE;
  for (int i = 0; i < (int) tags->len; i++)
    if (!named[i + 1])
      g_array_append_val (loose, i);
  for (guint i = 0; i < timelines->len; i++)
    if (TIMELINE (timelines, i)->tags->len == 0)
      g_ptr_array_add (bare, timelines->pdata[i]);

  if (bare->len > 0)
    deal_tags (bare, tags, loose);
  for (guint i = 0; bare->len == 0 && i < loose->len; i++)
    for (guint k = 0; k < timelines->len; k++)
      {
        const AnimTag *tag = TAG (tags, g_array_index (loose, int, i));

        if (count_frames (timelines->pdata[k], tag) > tag->to - tag->from)
          add_tag (timelines->pdata[k], g_array_index (loose, int, i));
      }
}

/* Returns how many tags play on some timeline, and says whether any does so on other frames than
 * those at its own numbers. */
static guint
count_placed_tags (const GPtrArray *timelines, const GArray *tags, gboolean *moved)
{
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < timelines->len; i++)
    for (guint k = 0; k < TIMELINE (timelines, i)->tags->len; k++)
      {
        const AnimTag *tag = TAG (tags, g_array_index (TIMELINE (timelines, i)->tags, int, k));

        g_hash_table_add (placed, (gpointer) tag);
        for (int number = tag->from; number <= tag->to && !*moved; number++)
          *moved = anim_timeline_get_frame (timelines->pdata[i], number) != number;
      }
  return g_hash_table_size (placed);
}

/* The last frame that a tag has, or -1 if the tags are none that Aseprite would write. */
static int
find_last_tagged (const GArray *tags)
{
  gint64 total = 0;
  int last = -1;

  for (const AnimTag *tag = TAG (tags, 0); tag < TAG (tags, tags->len); tag++)
    {
      total += tag->to - tag->from + 1;
      if (tag->from < 0 || tag->to < tag->from || tag->to >= ANIM_MAX_FRAMES ||
          total > ANIM_MAX_UNROLLED_CELS)
        return -1;
      last = MAX (last, tag->to);
    }
  return last;
}

GPtrArray *
anim_atlas_find_timelines (const AnimAtlasReader *atlas,
                           const GArray *tags,
                           const char *app,
                           const char *version)
{
  int last = tags->len > 0 ? find_last_tagged (tags) : -1, n_frames = (int) atlas->frames->len;
  g_auto (AnimNameRuns) runs = { 0 };
  g_autoptr (GPtrArray) timelines = NULL;
  gboolean fit = last < n_frames, moved = FALSE, is_old;
  guint n_placed;

  if (last < 0)
    return NULL;
  runs = anim_name_runs_find (atlas, tags);

  /* Other tools write this JSON too, with tags that count the sheet's frames. So did Aseprite,
   * until some time before 1.3, when it left empty frames out. */
  is_old = version != NULL && g_regex_match_simple ("^1\\.[0-2]\\b", version, 0, 0);
  if (runs.runs->len == 0 ||
      (!runs.has_extension &&
       (app == NULL || !g_regex_match_simple ("aseprite|libresprite", app, G_REGEX_CASELESS, 0))) ||
      (fit && !runs.split_by_tag &&
       (is_old ? runs.runs->len == 1 || last == n_frames - 1
               : !runs.is_default && last == n_frames - 1)))
    return NULL;

  timelines = join_runs (&runs);
  number_files (timelines, &runs, tags);
  place_loose_tags (timelines, &runs, tags);
  n_placed = count_placed_tags (timelines, tags, &moved);
  if (n_placed == 0 || (fit && n_placed < tags->len && !runs.is_default) ||
      (fit && n_placed == tags->len && !moved && timelines->len == 1))
    return NULL;
  return g_steal_pointer (&timelines);
}
