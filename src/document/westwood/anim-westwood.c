#include "document/westwood/anim-westwood.h"

#include "core/anim-error.h"
#include "document/compile/anim-compiled.h"
#include "document/westwood/anim-infantry.h"
#include "document/westwood/anim-slot.h"

#define PROJECTILE_SLOWEST_DELAY 256

#define FIELDS_FROM(name) (G_MAXUINT64 << ANIM_ANIMATION_##name)

/* Tiberian Sun has no Shadow, but its mods carry the key for engines that do. */
#define KEYS ((FIELDS_FROM (START) & ~FIELDS_FROM (PIVOT)) | FIELDS_FROM (IMAGE))

AnimAnimation *
anim_westwood_animation_new (const char *name)
{
  AnimAnimation *animation = anim_record_new (&anim_animation_kind, name);

  animation->record.literal = TRUE;
  return animation;
}

const char *
anim_westwood_get_image (const AnimAnimation *animation)
{
  return animation->westwood.image != NULL ? animation->westwood.image : animation->record.name;
}

gboolean
anim_westwood_is_projectile (const AnimAnimation *animation)
{
  if (anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (ROLE)) &&
      animation->westwood.role != ANIM_ROLE_OTHER)
    return animation->westwood.role == ANIM_ROLE_PROJECTILE;
  return (guint8) animation->westwood.anim_low != 0 || (guint8) animation->westwood.anim_high != 0;
}

int
anim_westwood_count_frames (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = anim_snapshot_get (snapshot, &anim_sprite_kind, animation->sprite.id);

  return sprite != NULL ? anim_sprite_get_n_frames (sprite) : 0;
}

/* End or LoopEnd. With NewTheater the game loads the image twice, which takes a 0 for absent. */
static int
resolve_limit (const AnimAnimation *animation, const AnimField *field, int absent, int minus_one)
{
  int value = *(const int *) anim_record_slot (&animation->record, field);

  if (!anim_record_is_set (&animation->record, field) ||
      (value == 0 && animation->westwood.new_theater))
    return absent;
  return value == -1 ? minus_one : value;
}

static int
resolve_delay (const AnimWestwoodKeys *keys, guint32 seed, int speed)
{
  AnimIntPair range = anim_westwood_random_rate_to_delays (keys->random_rate);
  int delay = range.second > 0 ? anim_westwood_draw (seed, G_MAXUINT32, range)
                               : anim_westwood_rate_to_delay (keys->rate);

  return keys->normalized ? anim_westwood_normalize_delay (delay, speed) : delay;
}

static AnimWestwoodType
resolve_projectile (const AnimWestwoodKeys *keys)
{
  AnimWestwoodType type = { .projectile = TRUE,
                            .low = (guint8) keys->anim_low,
                            .high = (guint8) keys->anim_high };

  type.loop_start = type.low;
  type.end = type.loop_end = MAX (type.low, type.high) + 1;
  if (type.low != 0 || type.high != 0)
    {
      type.loop_count = ANIM_WESTWOOD_ENDLESS;
      type.delay =
          (guint8) keys->anim_rate != 0 ? (guint8) keys->anim_rate : PROJECTILE_SLOWEST_DELAY;
    }
  return type;
}

AnimWestwoodType
anim_westwood_resolve (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimSettings *settings = anim_snapshot_get_settings (snapshot);
  gboolean has_count = anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (LOOP_COUNT));
  AnimWestwoodType type = {
    .tiberian_sun = anim_westwood_is_tiberian_sun (settings),
    .start = animation->start,
    .loop_start = animation->loop_start,
    .loop_count = has_count ? (guint8) animation->loop_count : 0,
    .reverse = animation->westwood.reverse,
    .pingpong = animation->westwood.pingpong,
    .shadow = animation->shadow && anim_westwood_has_shadow_key (settings),
    .loop_delay = animation->westwood.random_loop_delay,
    .seed = g_str_hash (animation->record.name) + (guint32) settings->seed,
  };
  int visible = anim_westwood_count_frames (animation, snapshot) / (type.shadow ? 2 : 1);

  if (anim_is_infantry (animation))
    return anim_infantry_resolve (animation, settings, (AnimBearing){ 0 });
  if (anim_westwood_is_projectile (animation))
    return resolve_projectile (&animation->westwood);

  /* A building stands still on its first frame, and always has a shadow. */
  if (anim_westwood_is_building (animation))
    return (AnimWestwoodType){ .end = 1, .loop_end = 1, .shadow = TRUE };

  type.end = resolve_limit (animation, ANIM_ANIMATION_FIELD (END), visible, visible);
  type.loop_end = resolve_limit (animation, ANIM_ANIMATION_FIELD (LOOP_END), visible, type.end);
  type.delay = resolve_delay (&animation->westwood, type.seed, settings->game_speed);
  return type;
}

/* Its cels are the image's frames. Its loop fields are only for display, since a schedule plays. */
static AnimDefinition
define_type (const AnimAnimation *animation, AnimWestwoodType type, const AnimSnapshot *snapshot)
{
  AnimDefinition definition = {
    .n_frames = anim_westwood_count_frames (animation, snapshot),
    .cel_duration = anim_snapshot_measure_ticks (snapshot, MAX (type.delay, 1)),
    .shadow = type.shadow && !animation->westwood.flat && !animation->westwood.tiled,
    .mode = ANIM_MODE_LOOP,
    .start = type.start,
    .end = type.end,
    .loop_start = type.loop_start,
    .loop_end = type.loop_end,
    .loop_count = type.loop_count == ANIM_WESTWOOD_ENDLESS ? -1 : type.loop_count,
  };
  gint64 named = MAX ((gint64) type.start + MAX (type.end, 1), type.loop_end);

  /* With no image, there are as many cels as the loop keys reach. */
  definition.n_cels = definition.n_frames > 0 ? definition.n_frames / (type.shadow ? 2 : 1)
                                              : (int) CLAMP (named, 1, ANIM_MAX_FRAMES);
  return definition;
}

static AnimDefinition
define (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  return define_type (animation, anim_westwood_resolve (animation, snapshot), snapshot);
}

static double
get_opacity (const AnimAnimation *animation, const AnimDefinition *definition, int frame)
{
  gint64 position = (gint64) frame - definition->start;
  int clear = animation->westwood.translucency, quarters = 0;

  if (!animation->westwood.translucent)
    return clear == 25 || clear == 50 || clear == 75 ? 1 - clear / 100.0 : 1;

  for (gint64 fifths = 1; fifths <= 3; fifths++)
    quarters += position * 5 > definition->end * fifths;
  return 1 - quarters / 4.0;
}

static gboolean
reads_field (const AnimSettings *settings, const AnimAnimation *animation, const AnimField *field)
{
  if (animation != NULL && anim_is_infantry (animation))
    return anim_infantry_reads_field (field);
  if (animation != NULL && anim_animation_field_is_in (field, ANIM_INFANTRY_FIELDS))
    return FALSE;
  if (field == ANIM_ANIMATION_FIELD (SHADOW))
    return anim_westwood_has_shadow_key (settings);
  return anim_animation_field_is_in (field, anim_westwood_rules.fields);
}

static AnimAnimation *
new_animation (const AnimSprite *sprite)
{
  return anim_westwood_animation_new ("NEWANIM");
}

/* Only the keys that must change are set, so that saving leaves the INI's other lines alone. */
static void
set_bounds (AnimAnimation *animation, const AnimDefinition *before, AnimBounds bounds)
{
  AnimBounds old = anim_definition_bounds (before);
  AnimRecord *record = &animation->record;

  if (anim_is_infantry (animation))
    {
      anim_infantry_set_bounds (animation, old, bounds);
      return;
    }
  if (anim_westwood_is_building (animation))
    return;

  if (bounds.first != old.first)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (START), bounds.first);
  if (bounds.first != old.first || bounds.last != old.last)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (END), bounds.last - bounds.first + 1);
  if (bounds.loop_first != old.loop_first)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_START), bounds.loop_first);
  if (bounds.loop_last != old.loop_last)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_END), bounds.loop_last + 1);
}

static gpointer
compile (AnimCompiled *compiled, const AnimSnapshot *snapshot)
{
  const AnimAnimation *animation = compiled->animation;
  AnimWestwoodType type =
      anim_is_infantry (animation)
          ? anim_infantry_resolve (animation, anim_snapshot_get_settings (snapshot),
                                   compiled->bearing)
          : anim_westwood_resolve (animation, snapshot);
  AnimTime tick = anim_snapshot_measure_ticks (snapshot, 1);
  gboolean damaged = compiled->entrance == ANIM_ENTRANCE_DAMAGED;
  AnimSchedule *schedule;

  if (damaged && anim_westwood_is_building (compiled->animation))
    type.start = 1;
  schedule = anim_westwood_compile (&type, damaged ? ANIM_ENTRANCE_CREATED : compiled->entrance,
                                    tick, &compiled->exit);
  compiled->info.definition = define_type (animation, type, snapshot);
  compiled->info.definition.owner = compiled;
  compiled->info.definition.schedule = schedule;
  compiled->offset_y = animation->westwood.y_draw_offset;
  return schedule;
}

static AnimListing
get_listing (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  AnimWestwoodType type = anim_westwood_resolve (animation, snapshot);
  AnimRole role = animation->westwood.role;

  if (role == ANIM_ROLE_ANIMATION && type.projectile)
    role = ANIM_ROLE_PROJECTILE;
  return (AnimListing){ ANIM_ANIMATION_FIELD (ROLE)->keywords[role],
                        anim_westwood_get_image (animation),
                        .unlisted = role == ANIM_ROLE_OTHER || type.absent,
                        .is_still =
                            type.delay == 0 || MAX (type.end, type.loop_end - type.start) <= 1,
                        .is_part = role == ANIM_ROLE_BUILDING,
                        .plays_once = !animation->westwood.pingpong && type.loop_count <= 1,
                        .is_building = anim_westwood_is_building (animation) };
}

static AnimRecord *
edit_part (AnimAnimation *animation, const char *key, const AnimField **field)
{
  const AnimSlotType *type = anim_slot_find_key (key, field);

  return type != NULL ? &anim_slot_edit (animation, type)->record : NULL;
}

const AnimRuleSet anim_westwood_rules = {
  .tick_rate = 15,
  .fields = ~FIELDS_FROM (MIRROR) | KEYS | FIELDS_FROM (ROLE),
  .keys = KEYS,
  .literal = TRUE,
  .has_entrances = TRUE,
  .finds_art = TRUE,
  .reads_field = reads_field,
  .new_animation = new_animation,
  .set_bounds = set_bounds,
  .check = anim_westwood_check,
  .define = define,
  .compile = compile,
  .get_opacity = get_opacity,
  .get_listing = get_listing,
  .edit_part = edit_part,
  .count_facings = anim_infantry_count_facings,
  .lower = anim_westwood_lower,
};
