/* Frames are paired from the surest evidence to the weakest. The pairs that kept their order are
 * *anchors*, and the frames between two anchors are a *gap*. */

#include "document/reload/anim-frame-map.h"

#include "core/anim-scalar.h"

typedef struct
{
  AnimFrameMap *map;
  const AnimFingerprints *before, *after;
} Matcher;

/* The old frames old..old_end-1, and the new ones that stand where they stood. */
typedef struct
{
  int old, old_end, now, now_end;
} Gap;

typedef void (*GapFunc) (Matcher *matcher, Gap gap);

static gboolean
are_free (const Matcher *matcher, int old, int now)
{
  return now >= 0 && now < matcher->map->n_new && matcher->map->new_of[old] < 0 &&
         matcher->map->old_of[now] < 0;
}

static gboolean
are_same (const Matcher *matcher, int old, int now)
{
  return anim_fingerprint_equal (matcher->before->hashes[old], matcher->after->hashes[now]);
}

static gboolean
is_drawn (const AnimFingerprints *prints, int frame)
{
  return prints->hashes[frame] != ANIM_EMPTY_FINGERPRINT;
}

static void
pair (Matcher *matcher, int old, int now, AnimFate if_different)
{
  matcher->map->new_of[old] = now;
  matcher->map->old_of[now] = old;
  matcher->map->fates[old] = are_same (matcher, old, now) ? ANIM_FATE_KEPT : if_different;
}

/* A drawing whose cell was cleared is gone, and was not repainted. */
static void
pair_if_free (Matcher *matcher, int old, int now)
{
  if (are_free (matcher, old, now) &&
      (is_drawn (matcher->after, now) || !is_drawn (matcher->before, old)))
    pair (matcher, old, now, ANIM_FATE_REPAINTED);
}

/* The frames that are alike. */
typedef struct
{
  GQueue news;
  int surplus; /* how many more of them the new art has */
} Twins;

static void
free_twins (gpointer data)
{
  g_queue_clear (&((Twins *) data)->news);
  g_free (data);
}

static gpointer
get_key (const AnimFingerprints *prints, int frame, AnimLikeness likeness)
{
  return GUINT_TO_POINTER (anim_fingerprint_get_key (prints->hashes[frame], likeness));
}

/* Pairs frames that are alike, in order. With @sure, only those that are as many as they were. */
static void
pair_alike (Matcher *matcher, Gap gap, AnimLikeness likeness, gboolean sure)
{
  g_autoptr (GHashTable) table = g_hash_table_new_full (NULL, NULL, NULL, free_twins);
  Twins *twins;

  for (int now = gap.now; now < gap.now_end; now++)
    if (matcher->map->old_of[now] < 0)
      {
        gpointer key = get_key (matcher->after, now, likeness);

        if ((twins = g_hash_table_lookup (table, key)) == NULL)
          g_hash_table_insert (table, key, twins = g_new0 (Twins, 1));
        g_queue_push_tail (&twins->news, GINT_TO_POINTER (now));
        twins->surplus++;
      }

  /* Frames that are paired already count too, so a shape that many share is never sure. */
  for (int old = gap.old; old < gap.old_end; old++)
    if ((twins = g_hash_table_lookup (table, get_key (matcher->before, old, likeness))))
      twins->surplus--;

  /* An empty cell is no evidence of anything: it is paired by its place, later. */
  g_hash_table_remove (table, NULL);
  for (int old = gap.old; old < gap.old_end; old++)
    {
      twins = g_hash_table_lookup (table, get_key (matcher->before, old, likeness));
      if (twins && twins->news.length > 0 && matcher->map->new_of[old] < 0 &&
          (!sure || twins->surplus == 0))
        pair (matcher, old, GPOINTER_TO_INT (g_queue_pop_head (&twins->news)), ANIM_FATE_REPAINTED);
    }
}

/* The anchors are the most old frames whose new numbers rise. There is one gap more than those. */
static GArray *
list_gaps (const Matcher *matcher)
{
  const AnimFrameMap *map = matcher->map;
  g_autofree int *ends =
      g_new (int, map->n_old); /* the lowest new frame to end a run of each length */
  g_autofree int *previous = g_new (int, map->n_old);
  GArray *gaps = g_array_new (FALSE, FALSE, sizeof (Gap));
  int longest = 0, old_end = map->n_old, now_end = map->n_new;

  for (int old = 0; old < map->n_old; old++)
    if (map->new_of[old] >= 0)
      {
        int length = anim_count_below (ends, longest, sizeof (int), map->new_of[old]);

        previous[old] = length > 0 ? ends[length - 1] : -1;
        ends[length] = map->new_of[old];
        longest = MAX (longest, length + 1);
      }

  g_array_set_size (gaps, longest + 1);
  for (int i = longest; i > 0; i--)
    {
      int now = i == longest ? ends[i - 1] : previous[old_end];

      g_array_index (gaps, Gap, i) = (Gap){ map->old_of[now] + 1, old_end, now + 1, now_end };
      old_end = map->old_of[now];
      now_end = now;
    }
  g_array_index (gaps, Gap, 0) = (Gap){ 0, old_end, 0, now_end };
  return gaps;
}

static void
foreach_gap (Matcher *matcher, GapFunc func)
{
  g_autoptr (GArray) gaps = list_gaps (matcher);

  for (Gap *gap = (Gap *) gaps->data; gap < (Gap *) gaps->data + gaps->len; gap++)
    if (gap->old < gap->old_end && gap->now < gap->now_end)
      func (matcher, *gap);
}

static void
pair_identical_in_gap (Matcher *matcher, Gap gap)
{
  /* When one of two twins is repainted, it is the other that is still there. */
  if (gap.old_end - gap.old == gap.now_end - gap.now)
    for (int old = gap.old, now = gap.now; old < gap.old_end; old++, now++)
      if (are_free (matcher, old, now) && are_same (matcher, old, now))
        pair (matcher, old, now, ANIM_FATE_KEPT);
  pair_alike (matcher, gap, ANIM_LIKENESS_SAME, FALSE);
}

static void
pair_similar (Matcher *matcher, Gap gap)
{
  pair_alike (matcher, gap, ANIM_LIKENESS_SHIFTED, TRUE);
  pair_alike (matcher, gap, ANIM_LIKENESS_SHAPE, TRUE);
}

/* The first frame from @frame on that has no partner and is @drawn, or else @end. */
static int
find_unpaired (
    const int *partners, const AnimFingerprints *prints, int frame, int end, gboolean drawn)
{
  while (frame < end && (partners[frame] >= 0 || is_drawn (prints, frame) != drawn))
    frame++;
  return frame;
}

static void
pair_leftovers (Matcher *matcher, Gap gap, gboolean drawn)
{
  const AnimFrameMap *map = matcher->map;

  while ((gap.old = find_unpaired (map->new_of, matcher->before, gap.old, gap.old_end, drawn)) <
             gap.old_end &&
         (gap.now = find_unpaired (map->old_of, matcher->after, gap.now, gap.now_end, drawn)) <
             gap.now_end)
    pair (matcher, gap.old, gap.now, ANIM_FATE_REPAINTED);
}

static void
pair_repainted_in_gap (Matcher *matcher, Gap gap)
{
  if (gap.old_end - gap.old == gap.now_end - gap.now)
    for (int old = gap.old, now = gap.now; old < gap.old_end; old++, now++)
      pair_if_free (matcher, old, now);
  pair_leftovers (matcher, gap, TRUE);
  pair_leftovers (matcher, gap, FALSE);
}

/* The new frame in the same row and column, or with the same number if there is no grid. */
static int
find_same_place (const Matcher *matcher, int old)
{
  int before = matcher->before->columns, after = matcher->after->columns;

  if (before == 0 || after == 0)
    return old;
  return old % before < after ? old / before * after + old % before : -1;
}

/* Whether the sheet was widened or narrowed round its drawings, rather than laid out afresh. */
static gboolean
was_resized (const Matcher *matcher)
{
  int votes = 0;

  if (matcher->before->columns == matcher->after->columns)
    return FALSE;

  for (int old = 0; old < matcher->map->n_old; old++)
    if (matcher->map->new_of[old] >= 0)
      votes += matcher->map->new_of[old] == find_same_place (matcher, old) ? 1 : -1;
  return votes >= 0;
}

static void
pair_by_place (Matcher *matcher, gboolean only_identical)
{
  for (int old = 0; old < matcher->map->n_old; old++)
    {
      int now = find_same_place (matcher, old);

      if (are_free (matcher, old, now) && (!only_identical || are_same (matcher, old, now)))
        pair_if_free (matcher, old, now);
    }
}

static gboolean
was_added (const Matcher *matcher, int now)
{
  int old = matcher->map->old_of[now];

  return is_drawn (matcher->after, now) && (old < 0 || !is_drawn (matcher->before, old));
}

static gboolean
was_removed (const Matcher *matcher, int old)
{
  return is_drawn (matcher->before, old) && matcher->map->new_of[old] < 0;
}

/* Frames that only their place pairs are a guess wherever a drawing came or went beside them.
 * @recognised is new_of as it was before they were paired. */
static void
doubt_gap (Matcher *matcher, Gap gap, const int *recognised, gboolean doubtful)
{
  AnimFrameMap *map = matcher->map;

  for (int now = gap.now; now < gap.now_end; now++)
    doubtful |= was_added (matcher, now);
  for (int old = gap.old; old < gap.old_end; old++)
    doubtful |= was_removed (matcher, old);

  for (int old = gap.old; old < gap.old_end && doubtful; old++)
    if (recognised[old] < 0 && map->fates[old] == ANIM_FATE_REPAINTED &&
        is_drawn (matcher->before, old))
      map->fates[old] = ANIM_FATE_GUESSED;
}

/* Pairs what has new pixels and a new shape. */
static void
pair_the_rest (Matcher *matcher, gboolean resized)
{
  AnimFrameMap *map = matcher->map;
  g_autofree int *recognised = g_memdup2 (map->new_of, map->n_old * sizeof (int));
  g_autoptr (GArray) gaps = list_gaps (matcher);

  if (resized)
    pair_by_place (matcher, FALSE);
  foreach_gap (matcher, pair_repainted_in_gap);
  if (map->n_old == map->n_new)
    pair_by_place (matcher, FALSE);

  /* A sheet of another width in which nothing is known may well have cells of another size. */
  for (guint i = 0; i < gaps->len; i++)
    doubt_gap (matcher, g_array_index (gaps, Gap, i), recognised, resized && gaps->len == 1);
}

static void
count_changes (Matcher *matcher)
{
  AnimFrameMap *map = matcher->map;
  g_autoptr (GArray) gaps = list_gaps (matcher);

  for (int old = 0; old < map->n_old; old++)
    if (map->new_of[old] < 0)
      map->removed += was_removed (matcher, old);
    else
      {
        map->moved++;
        map->repainted += map->fates[old] != ANIM_FATE_KEPT && is_drawn (matcher->before, old);
      }
  for (int now = 0; now < map->n_new; now++)
    map->added += was_added (matcher, now);
  map->moved -= (int) gaps->len - 1;
}

static int *
new_partners (int count)
{
  int *partners = g_new0 (int, count);

  for (int i = 0; i < count; i++)
    partners[i] = -1;
  return partners;
}

AnimFrameMap *
anim_frame_map_new (const AnimFingerprints *before, const AnimFingerprints *after)
{
  AnimFrameMap *map = g_new (AnimFrameMap, 1);
  Matcher matcher = { map, before, after };
  Gap all = { 0, before->count, 0, after->count };

  *map = (AnimFrameMap){ before->count, after->count, new_partners (before->count),
                         new_partners (after->count), g_new0 (AnimFate, before->count) };

  pair_alike (&matcher, all, ANIM_LIKENESS_SAME, TRUE);
  if (was_resized (&matcher))
    pair_by_place (&matcher, TRUE);
  foreach_gap (&matcher, pair_identical_in_gap);
  pair_alike (&matcher, all, ANIM_LIKENESS_SAME, FALSE);
  pair_similar (&matcher, all);
  foreach_gap (&matcher, pair_similar);
  pair_the_rest (&matcher, was_resized (&matcher));

  count_changes (&matcher);
  return map;
}

void
anim_frame_map_free (AnimFrameMap *map)
{
  g_free (map->new_of);
  g_free (map->old_of);
  g_free (map->fates);
  g_free (map);
}

gboolean
anim_frame_map_has_changes (const AnimFrameMap *map)
{
  for (int old = 0; old < map->n_old; old++)
    if (map->new_of[old] != old || map->fates[old] != ANIM_FATE_KEPT)
      return TRUE;
  return map->n_old != map->n_new;
}
