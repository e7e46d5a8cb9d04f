#include "document/westwood/anim-effect.h"

#include "core/anim-error.h"
#include "document/anim-axis.h"
#include "document/westwood/anim-westwood.h"

#define NEVER G_MAXINT

/* Loops that come round together within this many ticks are shown until they do. */
#define LONGEST_ROUND 450

/* How long the stage stays empty at the end, so that the end can be told from the start. */
#define PAUSE 8

/* Depths are made of a side of the building, a place in the game's sorting, and a tie-breaker. */
#define SIDE (G_GINT64_CONSTANT (1) << 48)
#define CELL_LEPTONS 256

/* What a part creates, from @first to @last ticks after its own creation, at each tick of the
 * game's clock that is a multiple of @separation. */
typedef struct
{
  AnimEffectPart *part;
  gint64 first, last, separation;
} Spawn;

typedef struct
{
  AnimEffectPart *part;
  gint64 tick;
} Creation;

static gint64
count_ticks (const AnimEffect *self, AnimTime time)
{
  return time < ANIM_FOREVER ? MIN (time / self->tick, NEVER) : NEVER;
}

static void
free_part (gpointer data)
{
  AnimEffectPart *part = data;

  anim_playthrough_free (part->playthrough);
  g_array_unref (part->spawns);
  g_free (part);
}

static AnimEffectPart *
add_part (AnimEffect *self, AnimEffectKind kind, AnimPlaythrough *playthrough)
{
  const AnimAnimation *animation = playthrough->first->animation;
  AnimEffectPart *part = g_new0 (AnimEffectPart, 1);

  part->kind = kind;
  part->playthrough = playthrough;
  part->spawns = g_array_new (FALSE, FALSE, sizeof (Spawn));

  /* A trailer is hidden for a tick, which its first frame loses unless it has only that one. */
  part->wait = kind == ANIM_EFFECT_TRAILER;
  part->lag = part->wait && anim_westwood_resolve (animation, playthrough->snapshot).delay == 1;
  part->life = MIN (count_ticks (self, playthrough->end) + part->lag, NEVER);
  part->lands = anim_westwood_is_thrown (&animation->westwood) && part->life >= self->flight;
  if (part->lands)
    part->life = self->flight;

  g_ptr_array_add (self->parts, part);
  return part;
}

/* Tiberian Sun keeps ZAdjust and YSort in a signed byte each. A cell is 24 pixels high there, and
 * later 30, and the games sort by the sum of two coordinates that each cross it once. */
static void
put_in_slot (AnimEffectPart *part, const AnimAnimation *building, const AnimSlotType *type)
{
  const AnimSlot *slot = anim_slot_get (building, type);
  gboolean early =
      anim_westwood_is_tiberian_sun (anim_snapshot_get_settings (part->playthrough->snapshot));
  int z_adjust = early ? (gint8) slot->z_adjust : slot->z_adjust;
  gint64 y_sort = early ? (gint8) slot->y_sort : slot->y_sort;

  part->slot = type;
  part->x = CLAMP (slot->x, -ANIM_MAX_IMAGE_SIDE, ANIM_MAX_IMAGE_SIDE);
  part->y = CLAMP (slot->y, -ANIM_MAX_IMAGE_SIDE, ANIM_MAX_IMAGE_SIDE);
  y_sort += part->y * 2 * CELL_LEPTONS / (early ? 24 : 30);
  part->depth =
      (z_adjust > 0 ? -SIDE : SIDE) + y_sort * ANIM_N_SLOT_TYPES + (type - anim_slot_types);
}

static void
add_slots (AnimEffect *self,
           const AnimSnapshot *snapshot,
           const AnimAnimation *building,
           gboolean damaged)
{
  g_autoptr (GArray) uses = anim_slot_list_uses (snapshot, building);

  for (guint i = 0; i < uses->len; i++)
    {
      const AnimSlotType *type = g_array_index (uses, AnimSlotUse, i).type;
      const AnimAnimation *animation =
          anim_snapshot_get (snapshot, &anim_animation_kind,
                             anim_slot_choose (anim_slot_get (building, type), damaged)->id);

      if (animation != NULL)
        put_in_slot (
            add_part (self, ANIM_EFFECT_ANIMATION, anim_playthrough_new (snapshot, animation)),
            building, type);
    }
}

/* NULL if there is no such animation, or no room for another part. */
static AnimEffectPart *
find_spawned (AnimEffect *self, const AnimEffectPart *parent, AnimEffectKind kind, AnimId id)
{
  const AnimSnapshot *snapshot = parent->playthrough->snapshot;
  const AnimAnimation *animation = anim_snapshot_get (snapshot, &anim_animation_kind, id);
  AnimEffectPart *part;

  for (guint i = 0; i < self->parts->len; i++)
    {
      part = self->parts->pdata[i];
      if (part->kind == kind && part->slot == parent->slot &&
          part->playthrough->first->animation == animation)
        return part;
    }
  if (animation == NULL || self->parts->len >= ANIM_EFFECT_MAX_PARTS)
    return NULL;

  part = add_part (self, kind, anim_playthrough_new (snapshot, animation));
  part->slot = parent->slot;
  part->x = parent->x;
  part->y = parent->y;
  part->depth = 2 * SIDE;
  return part;
}

static void
add_spawn (AnimEffectPart *parent, Spawn spawn)
{
  g_array_append_vals (parent->spawns, &spawn, spawn.part != NULL);
}

/* In a tick the games land an animation, then spawn its trailer, and only then move it on. So each
 * animation of a Next chain spawns from the tick after it appears until the tick that it goes. */
static void
list_spawns (AnimEffect *self, AnimEffectPart *part)
{
  AnimTime time = 0;

  for (gint64 first = 0, last; first <= MIN (part->life, ANIM_EFFECT_TICKS); first = last + 1)
    {
      AnimPlayer player = anim_playthrough_seek (part->playthrough, time, 0);
      const AnimAnimation *animation = anim_compiled_of (player.sample.definition)->animation;
      const AnimWestwoodKeys *keys = &animation->westwood;
      gboolean lands;

      time = anim_playthrough_find_turn_end (part->playthrough, time);
      last = CLAMP (count_ticks (self, time) + part->lag, first, part->life);
      lands = part->lands && last == part->life;
      if (keys->trailer_separation != 0 && !anim_westwood_is_projectile (animation))
        add_spawn (part, (Spawn){ find_spawned (self, part, ANIM_EFFECT_TRAILER, keys->trailer.id),
                                  first, last - lands, ABS ((gint64) keys->trailer_separation) });
      if (lands)
        add_spawn (part, (Spawn){ find_spawned (self, part, ANIM_EFFECT_EXPIRE, keys->expire.id),
                                  last, last, 1 });
    }
}

static gint64
round_up (gint64 value, gint64 step)
{
  return (value + step - 1) / step * step;
}

static void
create (GArray *pending, AnimEffectPart *part, gint64 tick)
{
  if (!part->created[tick])
    g_array_append_vals (pending, &(Creation){ part, tick }, 1);
  part->created[tick] = TRUE;
}

static void
create_all (AnimEffect *self)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (Creation));

  for (guint i = 0; i < self->parts->len; i++)
    if (!anim_effect_part_is_spawned (self->parts->pdata[i]))
      create (pending, self->parts->pdata[i], 0);

  for (guint i = 0; i < pending->len; i++)
    {
      Creation parent = g_array_index (pending, Creation, i);

      for (guint j = 0; j < parent.part->spawns->len; j++)
        {
          Spawn spawn = g_array_index (parent.part->spawns, Spawn, j);
          gint64 tick = round_up (parent.tick + spawn.first, spawn.separation);
          gint64 last = parent.tick + spawn.last;

          for (; tick <= MIN (last, ANIM_EFFECT_TICKS - 1); tick += spawn.separation)
            create (pending, spawn.part, tick);
          spawn.part->goes_on |= tick <= last;
        }
    }
}

/* The ticks until a part has shown all that it has. @round gets those of its endless loop, or 1. */
static gint64
measure_part (const AnimEffect *self, const AnimEffectPart *part, gint64 *round)
{
  g_autoptr (AnimAxis) axis = part->life == NEVER ? anim_axis_new (part->playthrough, 0) : NULL;
  const AnimStretch *last;

  *round = 1;
  if (axis == NULL)
    return part->life + PAUSE;

  last = &g_array_index (axis->stretches, AnimStretch, axis->stretches->len - 1);
  if (axis->ending == ANIM_AXIS_CYCLES)
    *round = count_ticks (self, last->time + last->duration - axis->cycle_time);
  else if (last->kind == ANIM_STRETCH_ENDLESS)
    *round = count_ticks (self, last->duration);
  return count_ticks (self, last->time + last->duration);
}

static AnimTime
measure (const AnimEffect *self)
{
  gint64 length = 0, together = 1;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const AnimEffectPart *part = self->parts->pdata[i];
      const guint8 *first = memchr (part->created, TRUE, ANIM_EFFECT_TICKS);
      gint64 round, span = measure_part (self, part, &round), last = ANIM_EFFECT_TICKS - 1;
      gint64 common = together;

      if (first == NULL)
        continue;

      while (!part->created[last])
        last--;
      length = MAX (length, (part->goes_on ? first - part->created + span : last) + span);
      while (common % MAX (round, 1) != 0 && common <= LONGEST_ROUND)
        common += together;
      together = common <= LONGEST_ROUND ? common : together;
    }
  return MIN (round_up (length, together), (ANIM_FOREVER - 1) / self->tick) * self->tick;
}

AnimEffect *
anim_effect_new (const AnimSnapshot *snapshot,
                 const AnimAnimation *section,
                 AnimEntrance entrance,
                 AnimEffectOptions options)
{
  AnimEffect *self = g_new0 (AnimEffect, 1);
  AnimEntrance state = options.damaged ? ANIM_ENTRANCE_DAMAGED : ANIM_ENTRANCE_CREATED;
  gboolean is_building = anim_westwood_is_building (section);
  const AnimAnimation *host = is_building ? NULL : options.use.building;
  AnimEffectPart *own;

  self->parts = g_ptr_array_new_with_free_func (free_part);
  self->tick = MAX (anim_snapshot_measure_ticks (snapshot, 1), 1);
  self->flight = options.flight;
  own = add_part (self, is_building ? ANIM_EFFECT_BUILDING : ANIM_EFFECT_ANIMATION,
                  anim_playthrough_new_entered (snapshot, section, is_building ? state : entrance));
  if (is_building)
    add_slots (self, snapshot, section, options.damaged);
  if (host != NULL)
    {
      put_in_slot (own, host, options.use.type);
      add_part (self, ANIM_EFFECT_BUILDING, anim_playthrough_new_entered (snapshot, host, state));
    }

  for (guint i = 0; i < self->parts->len; i++)
    if (((AnimEffectPart *) self->parts->pdata[i])->kind != ANIM_EFFECT_BUILDING)
      list_spawns (self, self->parts->pdata[i]);
  create_all (self);
  if (own->lands || self->parts->len > (host != NULL ? 2 : 1))
    self->length = measure (self);
  return self;
}

void
anim_effect_free (AnimEffect *self)
{
  g_ptr_array_unref (self->parts);
  g_free (self);
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const AnimEffectSprite *) a)->part->depth;
  gint64 second = ((const AnimEffectSprite *) b)->part->depth;

  return (first > second) - (first < second);
}

GArray *
anim_effect_list (const AnimEffect *self, AnimTime time)
{
  GArray *sprites = g_array_new (FALSE, FALSE, sizeof (AnimEffectSprite));
  gint64 now = MIN (time / self->tick, NEVER - 1);
  int room = ANIM_EFFECT_MAX_SPAWNED;

  for (gint64 tick = MIN (now, ANIM_EFFECT_TICKS - 1); tick >= 0; tick--)
    for (guint i = self->parts->len; i-- > 0;)
      {
        const AnimEffectPart *part = self->parts->pdata[i];

        if (part->created[tick] && now - tick >= part->wait && now - tick < part->life &&
            (!anim_effect_part_is_spawned (part) || room-- > 0))
          g_array_prepend_vals (
              sprites, &(AnimEffectSprite){ part, time - (tick + part->lag) * self->tick }, 1);
      }

  /* The sort is stable, so what is spawned later stays in front. */
  g_array_sort (sprites, compare_depths);
  return sprites;
}
