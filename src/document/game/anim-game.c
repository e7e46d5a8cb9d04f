#include "document/game/anim-game.h"

#include "core/anim-error.h"

#define PROJECTILE_SLOWEST_DELAY 256

gboolean
anim_rules_read_field (AnimRules rules, const AnimField *field)
{
  if (rules == ANIM_RULES_STANDARD)
    return field - anim_animation_fields < ANIM_ANIMATION_ROLE;
  if (field == ANIM_ANIMATION_FIELD (SHADOW))
    return rules == ANIM_RULES_YURIS_REVENGE;
  return (field >= ANIM_ANIMATION_FIELD (START) && field <= ANIM_ANIMATION_FIELD (NEXT)) ||
         field > ANIM_ANIMATION_FIELD (ROLE);
}

AnimAnimation *
anim_game_animation_new (const char *name)
{
  AnimAnimation *animation = anim_record_new (&anim_animation_kind, name);

  animation->record.literal = TRUE;
  return animation;
}

const char *
anim_game_get_image (const AnimAnimation *animation)
{
  return animation->game.image != NULL ? animation->game.image : animation->record.name;
}

gboolean
anim_game_is_projectile (const AnimAnimation *animation)
{
  if (anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (ROLE)) &&
      animation->game.role != ANIM_ROLE_OTHER)
    return animation->game.role == ANIM_ROLE_PROJECTILE;
  return (guint8) animation->game.anim_low != 0 || (guint8) animation->game.anim_high != 0;
}

int
anim_game_count_frames (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = anim_snapshot_get (snapshot, &anim_sprite_kind, animation->sprite.id);

  return sprite != NULL ? anim_sprite_get_n_frames (sprite) : 0;
}

static GHashTable *
index_previous (const AnimSnapshot *snapshot)
{
  GHashTable *index = g_hash_table_new (NULL, NULL);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (animation->next.id != 0 &&
        !g_hash_table_contains (index, GUINT_TO_POINTER (animation->next.id)))
      g_hash_table_insert (index, GUINT_TO_POINTER (animation->next.id), (gpointer) animation);
  return index;
}

const AnimAnimation *
anim_game_find_previous (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  return g_hash_table_lookup (anim_snapshot_get_index (snapshot, index_previous),
                              GUINT_TO_POINTER (animation->record.id));
}

/* End or LoopEnd. With NewTheater the game loads the image twice, which takes a 0 for absent. */
static int
resolve_limit (const AnimAnimation *animation, const AnimField *field, int absent, int minus_one)
{
  int value = *(const int *) anim_record_slot (&animation->record, field);

  if (!anim_record_is_set (&animation->record, field) ||
      (value == 0 && animation->game.new_theater))
    return absent;
  return value == -1 ? minus_one : value;
}

static int
resolve_delay (const AnimGameKeys *keys, guint32 seed, int speed)
{
  AnimIntPair range = anim_game_random_rate_to_delays (keys->random_rate);
  int delay = range.second > 0 ? anim_game_draw (seed, G_MAXUINT32, range)
                               : anim_game_rate_to_delay (keys->rate);

  return keys->normalized ? anim_game_normalize_delay (delay, speed) : delay;
}

static AnimGameType
resolve_projectile (const AnimGameKeys *keys)
{
  AnimGameType type = { .projectile = TRUE,
                        .low = (guint8) keys->anim_low,
                        .high = (guint8) keys->anim_high };

  type.loop_start = type.low;
  type.end = type.loop_end = MAX (type.low, type.high) + 1;
  if (type.low != 0 || type.high != 0)
    {
      type.loop_count = ANIM_GAME_ENDLESS;
      type.delay =
          (guint8) keys->anim_rate != 0 ? (guint8) keys->anim_rate : PROJECTILE_SLOWEST_DELAY;
    }
  return type;
}

AnimGameType
anim_game_resolve (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimSettings *settings = anim_snapshot_get_settings (snapshot);
  gboolean has_count = anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (LOOP_COUNT));
  AnimGameType type = {
    .tiberian_sun = settings->rules == ANIM_RULES_TIBERIAN_SUN,
    .start = animation->start,
    .loop_start = animation->loop_start,
    .loop_count = has_count ? (guint8) animation->loop_count : 0,
    .reverse = animation->game.reverse,
    .pingpong = animation->game.pingpong,
    .shadow = animation->shadow && settings->rules == ANIM_RULES_YURIS_REVENGE,
    .loop_delay = animation->game.random_loop_delay,
    .seed = g_str_hash (animation->record.name) + (guint32) settings->seed,
  };
  int visible = anim_game_count_frames (animation, snapshot) / (type.shadow ? 2 : 1);

  if (anim_game_is_projectile (animation))
    return resolve_projectile (&animation->game);

  type.end = resolve_limit (animation, ANIM_ANIMATION_FIELD (END), visible, visible);
  type.loop_end = resolve_limit (animation, ANIM_ANIMATION_FIELD (LOOP_END), visible, type.end);
  type.delay = resolve_delay (&animation->game, type.seed, settings->game_speed);
  return type;
}

AnimDefinition
anim_game_define (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  AnimGameType type = anim_game_resolve (animation, snapshot);
  AnimDefinition definition = {
    .n_frames = anim_game_count_frames (animation, snapshot),
    .cel_duration = anim_rate_to_time (anim_snapshot_get_tick_rate (snapshot), MAX (type.delay, 1)),
    .shadow = type.shadow && !animation->game.flat && !animation->game.tiled,
    .mode = ANIM_MODE_LOOP,
    .start = type.start,
    .end = type.end,
    .loop_start = type.loop_start,
    .loop_end = type.loop_end,
    .loop_count = type.loop_count == ANIM_GAME_ENDLESS ? -1 : type.loop_count,
  };
  gint64 named = MAX ((gint64) type.start + MAX (type.end, 1), type.loop_end);

  /* With no image, the cels are as many as the keys speak of. */
  definition.n_cels = definition.n_frames > 0 ? definition.n_frames / (type.shadow ? 2 : 1)
                                              : (int) CLAMP (named, 1, ANIM_MAX_FRAMES);
  return definition;
}

double
anim_game_get_opacity (const AnimAnimation *animation, const AnimDefinition *definition, int frame)
{
  gint64 position = (gint64) frame - definition->start;
  int clear = animation->game.translucency, quarters = 0;

  if (!animation->game.translucent)
    return clear == 25 || clear == 50 || clear == 75 ? 1 - clear / 100.0 : 1;

  for (gint64 fifths = 1; fifths <= 3; fifths++)
    quarters += position * 5 > definition->end * fifths;
  return 1 - quarters / 4.0;
}
