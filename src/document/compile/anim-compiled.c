#include "document/compile/anim-compiled.h"

#include <string.h>

#include "document/compile/anim-compiled-links.h"
#include "document/marks/anim-marks-read.h"

typedef struct
{
  AnimCompiled compiled;
  GPtrArray *sources; /* the records that it was made from, and borrows from */
  GPtrArray *tables;  /* the memory that its info points to */
  AnimRecord *resolved;
  guint references;
} Entry;

/* The set of the entries in use. Its lock also guards their counts of references. */
static GHashTable *cache;
G_LOCK_DEFINE_STATIC (cache);

int
anim_flip_sign (AnimFlip flip, AnimChannel channel)
{
  int x = flip & ANIM_FLIP_HORIZONTAL ? -1 : 1, y = flip & ANIM_FLIP_VERTICAL ? -1 : 1;

  if (channel == ANIM_CHANNEL_ROTATION)
    return x * y;
  if (channel == ANIM_CHANNEL_X)
    return x;
  return channel == ANIM_CHANNEL_Y ? y : 1;
}

AnimTime
anim_run_find_frame (const AnimRun *run, int frame)
{
  gint64 steps = ABS ((gint64) frame - run->first);

  if (run->hidden || frame < MIN (run->first, run->last) || frame > MAX (run->first, run->last) ||
      (steps > 0 && run->each > ANIM_FOREVER / steps))
    return ANIM_FOREVER;
  return anim_time_add (run->start, run->each * steps);
}

static gpointer
keep (Entry *entry, gpointer table)
{
  g_ptr_array_add (entry->tables, table);
  return table;
}

/* An animation with no cels plays as one cel. */
static const AnimPlace *
compile_places (Entry *entry, const AnimTrackInfo *track)
{
  int count = MAX (entry->compiled.info.definition.n_cels, 1);
  AnimPlace *places = keep (entry, g_new (AnimPlace, count));

  for (int cel = 0; cel < count; cel++)
    {
      AnimMark mark = anim_compiled_show_track (&entry->compiled, track, cel);
      AnimSize canvas = anim_compiled_get_canvas (&entry->compiled, cel);

      places[cel] =
          track->kind == ANIM_MARK_PIVOT
              ? (AnimPlace){ mark.on, mark.x, mark.y, canvas.width, canvas.height }
              : (AnimPlace){ mark.on, mark.x, mark.y, mark.width, mark.height, mark.angle };
    }
  return places;
}

static void
compile_marks (Entry *entry)
{
  const AnimAnimation *original = entry->compiled.original;
  AnimInfo *info = &entry->compiled.info;
  AnimPlaces *tracks;
  AnimTrackInfo track;

  info->n_boxes = original->boxes != NULL ? (int) original->boxes->len : 0;
  info->n_points = original->points != NULL ? (int) original->points->len : 0;
  tracks = keep (entry, g_new0 (AnimPlaces, info->n_boxes + info->n_points + 1));
  for (int i = 0; anim_marks_get_nth (original, i, &track); i++)
    tracks[i] = (AnimPlaces){ track.name, compile_places (entry, &track) };

  info->boxes = tracks;
  info->points = tracks + info->n_boxes;
  info->pivots = info->points[info->n_points].cels;
}

static void
compile_events (Entry *entry)
{
  AnimInfo *info = &entry->compiled.info;
  AnimCue *cues = keep (entry, g_new (AnimCue, entry->compiled.original->events->len));

  for (int cel = 0, count; cel < info->definition.n_cels; cel++)
    {
      const AnimEvent *events = anim_compiled_get_events (&entry->compiled, cel, &count);

      for (int i = 0; i < count; i++)
        cues[info->n_events++] = (AnimCue){ cel, events[i].name, events[i].text };
    }
  info->events = cues;
}

static const AnimTween *
compile_tweens (Entry *entry, const AnimSnapshot *snapshot)
{
  const AnimTweens *tweens = entry->compiled.original->tweens;
  int count = anim_tweens_count (tweens);
  AnimTween *tree = keep (entry, g_memdup2 (tweens->tree, count * sizeof *tree));

  for (int i = 0; i < count; i++)
    {
      tree[i].easing = *anim_tweens_get_easing (tweens, i, snapshot);
      for (int side = 0; side <= tree[i].vector; side++)
        {
          tree[i].from[side] *= anim_flip_sign (entry->compiled.flip, tree[i].channel + side);
          tree[i].to[side] *= anim_flip_sign (entry->compiled.flip, tree[i].channel + side);
        }
    }
  return tree;
}

static void
compile (Entry *entry, const AnimSnapshot *snapshot)
{
  AnimCompiled *compiled = &entry->compiled;
  const AnimCharacter *character =
      anim_record_get_character (&compiled->animation->record, snapshot);
  AnimInfo *info = &compiled->info;

  compiled->original = anim_animation_resolve (compiled->original, compiled->facing, snapshot);
  entry->resolved = (AnimRecord *) compiled->original;
  *info = (AnimInfo){ .name = compiled->animation->record.name,
                      .definition = anim_animation_define (compiled->original, snapshot),
                      .next = -1,
                      .flip_x = (compiled->flip & ANIM_FLIP_HORIZONTAL) != 0,
                      .flip_y = (compiled->flip & ANIM_FLIP_VERTICAL) != 0,
                      .snap = compiled->original->snap,
                      .character = character != NULL ? character->record.name : NULL,
                      .sprite = (int) compiled->original->sprite.id };
  if (compiled->bearing.known)
    {
      info->facing.name = keep (entry, anim_bearing_format (compiled->bearing));
      info->facing.degrees = compiled->bearing.degrees;
      anim_bearing_to_vector (compiled->bearing, &info->facing.x, &info->facing.y);
    }
  info->definition.owner = compiled;
  compiled->art = compiled->sprite != NULL ? compiled->sprite->art : NULL;

  keep (entry, compiled->rules->compile (compiled, snapshot));
  compile_marks (entry);
  if (compiled->rules->has_release)
    anim_compile_links (compiled, snapshot, entry->tables);
  if (compiled->original->events != NULL)
    compile_events (entry);
  if (compiled->original->tweens != NULL && compiled->rules->has_marks)
    info->tweens = compile_tweens (entry, snapshot);
}

static void
add_source (GPtrArray *sources, const AnimRecord *record)
{
  if (record != NULL)
    g_ptr_array_add (sources, anim_record_ref (record));
}

/* This must list every record that compile() reads, or the cache will give stale results. */
static GPtrArray *
list_sources (const AnimCompiled *compiled, const AnimSnapshot *snapshot)
{
  GPtrArray *sources = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_record_unref);
  const AnimTweens *tweens = compiled->original->tweens;

  add_source (sources, &compiled->animation->record);
  add_source (sources, &compiled->original->record);
  add_source (sources, (const AnimRecord *) compiled->sprite);
  add_source (sources, anim_snapshot_get (snapshot, NULL, compiled->original->sprite.id));
  add_source (sources, anim_snapshot_get (snapshot, NULL, compiled->animation->record.character));
  add_source (sources, anim_snapshot_get (snapshot, NULL, compiled->original->record.character));
  add_source (sources, anim_snapshot_get (snapshot, NULL, ANIM_SETTINGS_ID));
  for (int i = 0; i < anim_tweens_count (tweens); i++)
    add_source (sources, anim_snapshot_get (snapshot, NULL, tweens->curves[i].id));
  return sources;
}

static guint
hash_entry (gconstpointer entry)
{
  const AnimCompiled *compiled = entry;

  return g_direct_hash (compiled->animation) + (guint) compiled->bearing.degrees;
}

static gboolean
entries_equal (gconstpointer a, gconstpointer b)
{
  const Entry *one = a, *other = b;

  return one->compiled.entrance == other->compiled.entrance &&
         one->compiled.flip == other->compiled.flip &&
         one->compiled.facing == other->compiled.facing &&
         anim_bearing_equal (one->compiled.bearing, other->compiled.bearing) &&
         one->sources->len == other->sources->len &&
         memcmp (one->sources->pdata, other->sources->pdata,
                 one->sources->len * sizeof (gpointer)) == 0;
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_ptr_array_unref (entry->tables);
  g_ptr_array_unref (entry->sources);
  g_clear_pointer (&entry->resolved, anim_record_unref);
  g_free (entry);
}

AnimCompiled *
anim_compile_view (const AnimSnapshot *snapshot,
                   const AnimAnimation *animation,
                   const AnimView *view,
                   AnimEntrance entrance)
{
  g_autoptr (GArray) views = view == NULL ? anim_animation_list_views (animation, snapshot) : NULL;
  Entry *wanted = g_new0 (Entry, 1), *entry;
  AnimCompiled *compiled = &wanted->compiled;

  view = view != NULL ? view : &g_array_index (views, AnimView, 0);
  compiled->rules = anim_snapshot_get_rules (snapshot);
  compiled->animation = animation;
  compiled->original = anim_animation_get_original (animation, snapshot, NULL);
  compiled->facing = view->facing;
  compiled->bearing = view->bearing;
  compiled->flip = view->flip;
  compiled->sprite = view->facing != NULL && view->facing->sprite.name != NULL
                         ? anim_snapshot_get (snapshot, &anim_sprite_kind, view->facing->sprite.id)
                         : anim_animation_get_sprite (animation, snapshot);
  compiled->entrance = compiled->rules->has_entrances ? entrance : ANIM_ENTRANCE_CREATED;
  wanted->sources = list_sources (compiled, snapshot);
  wanted->tables = g_ptr_array_new_with_free_func (g_free);

  G_LOCK (cache);
  if (cache == NULL)
    cache = g_hash_table_new_full (hash_entry, entries_equal, free_entry, NULL);
  entry = g_hash_table_lookup (cache, wanted);
  if (entry != NULL)
    free_entry (wanted);
  else
    {
      entry = wanted;
      compile (entry, snapshot);
      g_hash_table_add (cache, entry);
    }
  entry->references++;
  G_UNLOCK (cache);
  return &entry->compiled;
}

void
anim_compiled_unref (AnimCompiled *compiled)
{
  Entry *entry = (Entry *) compiled;

  G_LOCK (cache);
  if (--entry->references == 0)
    g_hash_table_remove (cache, entry);
  G_UNLOCK (cache);
}
