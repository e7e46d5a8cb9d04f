#include "formats/css/anim-css-reels.h"

#include "core/anim-error.h"

/* Reels are shared if they would otherwise have more cels than one animation may, and more than so
 * many times the animations' own. */
#define MOST_REPEATS 16

/* What leads to an animation. */
typedef struct
{
  int unsorted; /* how many lead straight to it and are not in the order; in the end, 1 on a cycle
                 */
  int weight;   /* how many lead to it at all */
  int heaviest; /* of those that lead straight to it, or -1 */
} Ways;

static gboolean
unroll (AnimOnReel *place,
        const AnimSnapshot *snapshot,
        const AnimAnimation *animation,
        GHashTable *numbers,
        GError **error)
{
  gpointer next = GUINT_TO_POINTER (anim_animation_get_likeliest_next (animation));

  if ((place->own = anim_unroll (snapshot, animation, ANIM_UNROLL_ALONE, error)) == NULL)
    return FALSE;

  place->next =
      place->own->plays != ANIM_PLAYS_ENDLESS && place->own->playthrough->end < ANIM_FOREVER
          ? GPOINTER_TO_INT (g_hash_table_lookup (numbers, next)) - 1
          : -1;
  if (place->next < 0 || place->own->plays == 1)
    return TRUE;

  anim_unrolled_free (place->own);
  return (place->own = anim_unroll (snapshot, animation, ANIM_UNROLL_FLAT, error)) != NULL;
}

static void
sort (AnimReels *self, Ways *ways)
{
  for (int i = 0; i < self->count; i++)
    {
      ways[i].heaviest = -1;
      if (self->animations[i].next >= 0)
        ways[self->animations[i].next].unsorted++;
    }
  for (int i = 0; i < self->count; i++)
    if (ways[i].unsorted == 0)
      g_array_append_val (self->order, i);

  for (guint i = 0; i < self->order->len; i++)
    {
      int from = g_array_index (self->order, int, i), to = self->animations[from].next;

      if (to < 0)
        continue;
      ways[to].weight += ways[from].weight + 1;
      if (ways[to].heaviest < 0 || ways[from].weight > ways[ways[to].heaviest].weight)
        ways[to].heaviest = from;
      if (--ways[to].unsorted == 0)
        g_array_append_val (self->order, to);
    }
}

static int
count_cels (const AnimOnReel *place)
{
  g_assert (place->own != NULL);

  return place->own->n_cels;
}

static gboolean
needs_sharing (const AnimReels *self, const Ways *ways)
{
  const AnimOnReel *places = self->animations;
  g_autofree gint64 *reach = g_new0 (gint64, self->count); /* the cels of each with its chain */
  gint64 own = 0, all = 0;

  for (int first = 0; first < self->count; first++)
    if (ways[first].unsorted > 0 && reach[first] == 0)
      {
        reach[first] = count_cels (&places[first]);
        for (int i = places[first].next; i != first; i = places[i].next)
          reach[first] += count_cels (&places[i]);
        for (int i = places[first].next; i != first; i = places[i].next)
          reach[i] = reach[first];
      }
  for (guint left = self->order->len; left-- > 0;)
    {
      int i = g_array_index (self->order, int, left);

      reach[i] = count_cels (&places[i]) + (places[i].next >= 0 ? reach[places[i].next] : 0);
    }

  for (int i = 0; i < self->count; i++)
    {
      own += count_cels (&places[i]);
      all += reach[i];
    }
  return all > MAX (ANIM_MAX_UNROLLED_CELS, MOST_REPEATS * own);
}

/* Gives each animation all that it leads to, as if it were its own. */
static gboolean
write_out_chains (AnimReels *self, Ways *ways, const AnimExport *export, GError **error)
{
  for (int i = 0; i < self->count; i++)
    {
      AnimOnReel *place = &self->animations[i];

      ways[i].unsorted = 0;
      if (place->next < 0)
        continue;

      place->next = -1;
      anim_unrolled_free (place->own);
      place->own =
          anim_unroll (export->snapshot, export->animations->pdata[i], ANIM_UNROLL_NEXT, error);
      if (place->own == NULL || !anim_export_step (export, 0, 0, error))
        return FALSE;
    }
  return TRUE;
}

static void
put_on_reel (AnimOnReel *place, AnimReel *reel)
{
  place->reel = reel;
  place->start = reel->length;
  reel->next = place->next;
  for (int i = 0; i < place->own->n_cels; i++)
    {
      AnimTimedCel timed = place->own->cels[i];

      timed.start = reel->length;
      reel->length = anim_time_add (reel->length, timed.duration);
      g_array_append_val (reel->cels, timed);
    }
}

/* Whether the reel that has the animation @from, which is on no cycle, goes on with its Next. */
static gboolean
goes_on (const AnimReels *self, const Ways *ways, int from)
{
  int to = self->animations[from].next;

  return to >= 0 && ways[to].heaviest == from && ways[to].unsorted == 0 &&
         self->animations[to].next >= 0;
}

static void
add_reel (AnimReels *self, const Ways *ways, int first)
{
  AnimOnReel *places = self->animations;
  AnimReel *reel = g_new (AnimReel, 1);
  gboolean is_cycle = ways[first].unsorted > 0;

  *reel = (AnimReel){ g_array_new (FALSE, FALSE, sizeof (AnimTimedCel)), 0,
                      places[first].own->n_intro, places[first].own->plays, first };
  g_ptr_array_add (self->reels, reel);
  put_on_reel (&places[first], reel);
  for (int i = first; is_cycle ? places[i].next != first : goes_on (self, ways, i);
       i = places[i].next)
    put_on_reel (&places[places[i].next], reel);
  if (is_cycle)
    {
      reel->plays = ANIM_PLAYS_ENDLESS;
      reel->next = -1;
    }
}

static void
free_reel (gpointer reel)
{
  g_array_unref (((AnimReel *) reel)->cels);
  g_free (reel);
}

AnimReels *
anim_reels_new (const AnimExport *export, GError **error)
{
  const GPtrArray *animations = export->animations;
  g_autoptr (AnimReels) self = g_new (AnimReels, 1);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autofree Ways *ways = g_new0 (Ways, animations->len);

  *self = (AnimReels){ FALSE, (int) animations->len, g_new0 (AnimOnReel, animations->len),
                       g_array_new (FALSE, FALSE, sizeof (int)),
                       g_ptr_array_new_with_free_func (free_reel) };
  for (int i = 0; i < self->count; i++)
    g_hash_table_insert (numbers, GUINT_TO_POINTER (((AnimRecord *) animations->pdata[i])->id),
                         GINT_TO_POINTER (i + 1));
  for (int i = 0; i < self->count; i++)
    if (!anim_export_step (export, 0, 0, error) ||
        !unroll (&self->animations[i], export->snapshot, animations->pdata[i], numbers, error))
      return NULL;

  sort (self, ways);
  self->shared = needs_sharing (self, ways);
  if (!self->shared && !write_out_chains (self, ways, export, error))
    return NULL;

  for (guint i = 0; i < self->order->len; i++)
    if (self->animations[g_array_index (self->order, int, i)].reel == NULL)
      add_reel (self, ways, g_array_index (self->order, int, i));
  for (int i = 0; i < self->count; i++)
    if (self->animations[i].reel == NULL)
      add_reel (self, ways, i);
  return g_steal_pointer (&self);
}

void
anim_reels_free (AnimReels *self)
{
  for (int i = 0; i < self->count; i++)
    g_clear_pointer (&self->animations[i].own, anim_unrolled_free);
  g_free (self->animations);
  g_array_unref (self->order);
  g_ptr_array_unref (self->reels);
  g_free (self);
}
