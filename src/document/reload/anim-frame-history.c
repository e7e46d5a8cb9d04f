#include "document/reload/anim-frame-history.h"

#include <stdlib.h>
#include <string.h>

#include "document/reload/anim-review.h"

#define USUAL_ENTRY_LENGTH 19

static void
append_flag (GString *out, gboolean set, char flag)
{
  if (set)
    g_string_append_c (out, flag);
}

void
anim_frame_history_append (GString *out, const AnimFrameHistory *history)
{
  for (const AnimSighting *seen = history->seen; seen < history->seen + history->count; seen++)
    {
      g_string_append_printf (out, "%s%d:", seen > history->seen ? "<" : "", seen->frame);
      anim_fingerprint_append (out, seen->drawing);
      append_flag (out, (seen->doubt & ANIM_REVIEW_REPAINTED) != 0, '*');
      append_flag (out, (seen->doubt & ANIM_REVIEW_GUESSED) != 0, '?');
      append_flag (out, seen->resliced, '~');
    }
  append_flag (out, history->offered, '!');
  append_flag (out, history->gap_by_art, '^');
  if (history->added != 0)
    g_string_append_printf (out, "+%04x", history->added);
}

static gboolean
scan_flag (const char **text, char flag)
{
  gboolean found = **text == flag;

  *text += found;
  return found;
}

static gboolean
scan_number (const char **text, guint base, int max, int *value)
{
  const char *start = *text;
  guint64 number = g_ascii_strtoull (start, (char **) text, base);

  *value = (int) MIN (number, (guint64) max);
  return *text > start && number <= (guint64) max;
}

gboolean
anim_frame_history_parse (const char *text, AnimFrameHistory *history)
{
  int added = 0;

  *history = (AnimFrameHistory){ 0 };
  do
    {
      AnimSighting *seen = &history->seen[history->count++];

      if (!scan_number (&text, 10, G_MAXUINT16, &seen->frame) || !scan_flag (&text, ':') ||
          !anim_fingerprint_scan (&text, &seen->drawing))
        return FALSE;
      seen->doubt |= scan_flag (&text, '*') ? ANIM_REVIEW_REPAINTED : 0;
      seen->doubt |= scan_flag (&text, '?') ? ANIM_REVIEW_GUESSED : 0;
      seen->resliced = scan_flag (&text, '~');
    }
  while (history->count < ANIM_MAX_SIGHTINGS && scan_flag (&text, '<'));

  history->offered = scan_flag (&text, '!');
  history->gap_by_art = scan_flag (&text, '^');
  if (scan_flag (&text, '+') && !scan_number (&text, 16, G_MAXUINT16, &added))
    return FALSE;
  history->added = (guint16) added;
  return *text == '\0' || *text == ';';
}

static int
compare_frames (gconstpointer a, gconstpointer b)
{
  int first = ((const AnimFrameHistory *) a)->seen[0].frame;
  int second = ((const AnimFrameHistory *) b)->seen[0].frame;

  return (first > second) - (first < second);
}

/* Leaves one history for each frame: the longest, since it has the most to lose. */
static void
sort_histories (GArray *histories)
{
  AnimFrameHistory *list = (AnimFrameHistory *) histories->data;
  guint count = 0;

  g_array_sort (histories, compare_frames);
  for (guint i = 0; i < histories->len; i++)
    if (count == 0 || compare_frames (&list[count - 1], &list[i]) != 0)
      list[count++] = list[i];
    else
      {
        gboolean gap_by_art = list[count - 1].gap_by_art || list[i].gap_by_art;

        if (list[i].count > list[count - 1].count)
          list[count - 1] = list[i];
        list[count - 1].gap_by_art = gap_by_art;
      }
  g_array_set_size (histories, count);
}

static gboolean
parse_histories (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  GArray *histories = g_array_sized_new (FALSE, FALSE, sizeof (AnimFrameHistory),
                                         strlen (text) / USUAL_ENTRY_LENGTH);
  AnimFrameHistory history;

  /* Every animation has this line, so it is read in place. */
  for (; *text != '\0'; text += strspn (text, "; "))
    {
      if (anim_frame_history_parse (text, &history))
        g_array_append_val (histories, history);
      text += strcspn (text, ";");
    }
  sort_histories (histories);
  *(GArray **) slot = histories;
  return TRUE;
}

static void
format_history (const AnimField *field, gconstpointer slot, GString *out)
{
  anim_frame_history_append (out, slot);
}

const AnimFieldType anim_frame_histories_type = {
  sizeof (GArray *), parse_histories, anim_items_format,
  .item = &(const AnimFieldType){ sizeof (AnimFrameHistory), .format = format_history }
};

void
anim_frame_history_push (AnimFrameHistory *history, AnimSighting next)
{
  AnimSighting *seen = history->seen;

  next.doubt |= seen[0].doubt;

  /* Stepping a grid's size passes through many slicings, none of which is worth going back to. */
  if (!(next.resliced && seen[0].resliced) && seen[0].drawing != ANIM_UNKNOWN_FINGERPRINT)
    {
      /* When there is no room, the oldest stays, since the marks were made on it. */
      int kept = history->count < ANIM_MAX_SIGHTINGS ? history->count++ : ANIM_MAX_SIGHTINGS - 2;

      memmove (seen + 1, seen, kept * sizeof *seen);
    }
  seen[0] = next;
}

void
anim_frame_history_go_back (AnimFrameHistory *history, int index)
{
  history->count -= index;
  memmove (history->seen, history->seen + index, history->count * sizeof *history->seen);
}

const AnimFrameHistory *
anim_frame_history_find (const AnimAnimation *animation, int frame)
{
  const AnimFrameHistory wanted = { .seen = { { frame } } };
  const GArray *histories = animation->drawings;

  if (histories == NULL || histories->len == 0)
    return NULL;
  return bsearch (&wanted, histories->data, histories->len, sizeof wanted, compare_frames);
}

AnimFrameHistory
anim_frame_history_get (const AnimAnimation *animation, int frame, const AnimFingerprints *prints)
{
  const AnimFrameHistory *found = anim_frame_history_find (animation, frame);
  AnimFrameHistory history = { 1, { { frame, anim_fingerprints_at (prints, frame) } } };

  if (found != NULL)
    history = *found;
  history.offered = FALSE;
  for (int i = 0; i < history.count; i++)
    history.seen[i].doubt &= animation->review;
  return history;
}

AnimReview
anim_frame_histories_list_doubts (const GArray *histories)
{
  AnimReview review = ANIM_REVIEW_NONE;

  for (guint i = 0; histories != NULL && i < histories->len; i++)
    {
      const AnimFrameHistory *history = &g_array_index (histories, AnimFrameHistory, i);

      review |= history->offered ? ANIM_REVIEW_IN_BETWEEN : history->seen[0].doubt;
    }
  return review;
}

void
anim_frame_histories_set (AnimAnimation *animation, GArray *histories)
{
  AnimReview review = animation->review & ~anim_frame_histories_list_doubts (animation->drawings);
  guint count = 0;

  /* A frame number that the sprite lacks has nothing to remember, unless it has a past. */
  for (guint i = 0; i < histories->len; i++)
    {
      AnimFrameHistory history = g_array_index (histories, AnimFrameHistory, i);

      if (history.count > 1 || history.seen[0].drawing != ANIM_UNKNOWN_FINGERPRINT)
        g_array_index (histories, AnimFrameHistory, count++) = history;
    }
  sort_histories (g_array_set_size (histories, count));

  anim_record_reset (&animation->record, ANIM_ANIMATION_FIELD (DRAWINGS));
  animation->drawings = histories;
  anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (DRAWINGS));
  anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (REVIEW),
                       (int) (review | anim_frame_histories_list_doubts (histories)));
}

void
anim_frame_histories_stamp (AnimAnimation *animation,
                            const AnimFingerprints *prints,
                            AnimReview doubt)
{
  GArray *histories = g_array_new (FALSE, FALSE, sizeof (AnimFrameHistory));
  g_autoptr (GArray) frames = anim_animation_list_frames (animation, prints->count);
  g_autoptr (GArray) in_betweens = anim_review_list_in_betweens (animation);

  g_array_append_vals (frames, in_betweens->data, in_betweens->len);
  for (guint i = 0; i < frames->len; i++)
    {
      int frame = g_array_index (frames, int, i);
      AnimFrameHistory history = anim_frame_history_get (animation, frame, prints);
      AnimFingerprint drawing = anim_fingerprints_at (prints, frame);

      if (doubt != ANIM_REVIEW_NONE && history.seen[0].drawing != ANIM_UNKNOWN_FINGERPRINT &&
          !anim_fingerprint_equal (history.seen[0].drawing, drawing))
        anim_frame_history_push (&history, (AnimSighting){ frame, drawing, doubt });
      history.seen[0].drawing = drawing;
      history.offered = i >= frames->len - in_betweens->len;
      g_array_append_val (histories, history);
    }
  anim_frame_histories_set (animation, histories);
}
