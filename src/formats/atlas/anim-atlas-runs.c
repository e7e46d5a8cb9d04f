#include "formats/atlas/anim-atlas-runs.h"

#include <string.h>

#include "core/anim-error.h"
#include "formats/import/anim-names.h"

#define MOST_COMPARISONS 4000000

#define RUN(self, index) (&g_array_index ((self)->runs, AnimNameRun, index))
#define TAG(tags, index) (&g_array_index (tags, AnimTag, index))

const char *
anim_name_runs_find_word (const char *text, const char *word)
{
  const char *found = NULL;

  for (const char *c = text; *word != '\0' && (c = strstr (c, word)) != NULL; c++)
    if ((c == text || !g_ascii_isalnum (c[-1])) && !g_ascii_isalnum (c[strlen (word)]))
      found = c;
  return found;
}

/* Takes the number off the end of @stem, and returns it, or -1 if there is none. The only frame of
 * a tag has none, though the name of its tag may end in a digit. */
static int
cut_number (char *stem, GHashTable *tag_names)
{
  char *hash = strrchr (stem, '#'), *end = stem + strlen (stem);
  guint64 number;

  if (hash != NULL && g_hash_table_contains (tag_names, hash + 1))
    return -1;
  while (end > stem && g_ascii_isdigit (end[-1]))
    end--;
  if (*end == '\0')
    return -1;

  number = g_ascii_strtoull (end, NULL, 10);
  *end = '\0';
  return (int) MIN (number, ANIM_MAX_FRAMES);
}

/* Returns the largest number. */
static int
split_runs (AnimNameRuns *self, const AnimAtlasReader *atlas, const GArray *tags)
{
  g_autoptr (GHashTable) tag_names = g_hash_table_new (g_str_hash, g_str_equal);
  AnimNameRun *run = NULL;
  int largest = 0;

  for (guint i = 0; i < tags->len; i++)
    g_hash_table_add (tag_names, (gpointer) TAG (tags, i)->name);

  for (int i = 0; i < (int) atlas->frames->len; i++)
    {
      const char *name = ANIM_ATLAS_FRAME (atlas, i)->name;
      g_autofree char *text = anim_names_get_stem (name);
      int number = cut_number (text, tag_names);

      self->has_extension &=
          g_str_has_suffix (name, ".ase") || g_str_has_suffix (name, ".aseprite");
      self->is_default &= self->has_extension && (number < 0 || g_str_has_suffix (text, " "));
      self->split_by_tag |= strstr (text, " #") != NULL;
      if (run == NULL || !g_str_equal (g_strchomp (text), run->text) ||
          (number >= 0 && number <= self->numbers[i - 1]))
        {
          g_array_append_vals (self->runs, &(AnimNameRun){ i, 0, g_strchomp (g_strdup (text)), -1 },
                               1);
          run = RUN (self, self->runs->len - 1);
        }
      self->numbers[i] = number >= 0 ? number : run->count;
      largest = MAX (largest, self->numbers[i]);
      run->count++;
    }
  return largest;
}

/* Names count from 1 with {frame1}, but they also start there when frame 0 is empty and ignored. */
static int
find_first_number (const AnimNameRuns *self, const GArray *tags, int largest)
{
  int smallest = largest, last_tagged = 0;

  for (guint i = 0; i < self->runs->len; i++)
    smallest = MIN (smallest, self->numbers[RUN (self, i)->first]);
  for (guint i = 0; i < tags->len; i++)
    last_tagged = MAX (last_tagged, TAG (tags, i)->to);
  return smallest == 1 && !self->split_by_tag &&
         (self->is_default ? largest == last_tagged + 1 : largest != last_tagged);
}

static int
get_last_number (const AnimNameRuns *self, const AnimNameRun *run)
{
  return self->numbers[run->first + run->count - 1] + run->shift;
}

/* Whether the run's numbers can count from the start of @tag. */
static gboolean
counts_within (const AnimNameRuns *self, const AnimNameRun *run, const AnimTag *tag)
{
  return get_last_number (self, run) <= tag->to - tag->from;
}

static gboolean
names_tag (const AnimNameRuns *self, const AnimNameRun *run, const AnimTag *tag)
{
  const char *word = anim_name_runs_find_word (run->text, tag->name);

  if (word == NULL || (self->split_by_tag && (word == run->text || word[-1] != '#')))
    return FALSE;
  return counts_within (self, run, tag) || (self->numbers[run->first] + run->shift >= tag->from &&
                                            get_last_number (self, run) <= tag->to);
}

/* The longest name wins. Tags that share a name, as those of several files do, take turns. */
static int
find_named_tag (const AnimNameRuns *self,
                const AnimNameRun *run,
                const GArray *tags,
                const gboolean *used)
{
  int best = -1;

  for (int i = 0; i < (int) tags->len; i++)
    if (names_tag (self, run, TAG (tags, i)) &&
        (best < 0 || strlen (TAG (tags, i)->name) + used[best] > strlen (TAG (tags, best)->name)))
      best = i;
  return best;
}

/* One tag may be exported alone, under names that count from 0 and don't say which it is. */
static int
find_lone_tag (const AnimNameRuns *self, const GArray *tags, const char *file_name)
{
  const AnimNameRun *run = RUN (self, 0);
  gboolean overrun = FALSE;
  int best = -1;

  for (int i = 0; i < (int) tags->len; i++)
    {
      const AnimTag *tag = TAG (tags, i);

      overrun |= tag->to >= run->count;
      if (tag->to - tag->from + 1 == run->count &&
          (best < 0 || anim_name_runs_find_word (file_name, tag->name) != NULL))
        best = i;
    }
  return overrun && self->runs->len == 1 && get_last_number (self, run) == run->count - 1 ? best
                                                                                          : -1;
}

static void
find_tags (AnimNameRuns *self, const GArray *tags, const char *file_name)
{
  g_autofree gboolean *used = g_new0 (gboolean, tags->len);

  for (guint i = 0; i < self->runs->len; i++)
    {
      AnimNameRun *run = RUN (self, i);
      const AnimTag *tag;
      char *word;

      run->tag = find_named_tag (self, run, tags, used);
      if (run->tag < 0 && self->runs->len == 1)
        run->tag = find_lone_tag (self, tags, file_name);
      if (run->tag < 0)
        continue;

      tag = TAG (tags, run->tag);
      used[run->tag] = TRUE;
      if (counts_within (self, run, tag))
        run->shift += tag->from;
      if ((word = (char *) anim_name_runs_find_word (run->text, tag->name)) != NULL)
        memmove (word, word + strlen (tag->name), strlen (word) - strlen (tag->name) + 1);
    }
}

/* Numbers that rise from the first frame to the last are Aseprite's own, whatever else is named. */
static gboolean
rises_throughout (const AnimNameRuns *self)
{
  for (guint i = 1; i < self->runs->len; i++)
    if (self->numbers[RUN (self, i)->first] <= self->numbers[RUN (self, i)->first - 1])
      return FALSE;
  return self->runs->len > 1 && !self->split_by_tag;
}

static void
clear_run (gpointer run)
{
  g_free (((AnimNameRun *) run)->text);
}

AnimNameRuns
anim_name_runs_find (const AnimAtlasReader *atlas, const GArray *tags)
{
  AnimNameRuns self = { g_array_new (FALSE, FALSE, sizeof (AnimNameRun)),
                        g_new0 (int, atlas->frames->len), TRUE, TRUE };
  int largest = split_runs (&self, atlas, tags);
  int first_number = find_first_number (&self, tags, largest);

  g_array_set_clear_func (self.runs, clear_run);
  if (largest >= ANIM_MAX_FRAMES || (gint64) self.runs->len * tags->len > MOST_COMPARISONS)
    g_array_set_size (self.runs, 0);
  for (guint i = 0; i < self.runs->len; i++)
    RUN (&self, i)->shift = -first_number;

  if (rises_throughout (&self))
    {
      g_array_set_size (self.runs, 1);
      RUN (&self, 0)->count = (int) atlas->frames->len;
    }
  else
    find_tags (&self, tags, atlas->import->sprite->record.name);
  return self;
}

void
anim_name_runs_clear (AnimNameRuns *runs)
{
  g_clear_pointer (&runs->runs, g_array_unref);
  g_free (runs->numbers);
}
