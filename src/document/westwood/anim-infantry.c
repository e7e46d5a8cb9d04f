#include "document/westwood/anim-infantry.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "document/anim-animation-check.h"

#define N_FACINGS 8

/* Frame numbers are held to this, so that their sums fit. No image comes near it. */
#define FARTHEST (1 << 24)

/* The delay of a key that a game does not read. */
#define UNREAD (-1)

typedef enum
{
  ONCE = 0,
  LOOPS = 1 << 0,
  NORMALIZED = 1 << 1,
} Manner;

typedef struct
{
  const char *key;
  int tiberian_sun, red_alert; /* ticks a frame; 0 stays on the first */
  Manner manner;
} Action;

/* clang-format off */
static const Action actions[] = {
  { "Ready", 0, 0, LOOPS },                 { "Guard", 0, 0, LOOPS },
  { "Prone", 6, 6, LOOPS },                 { "Walk", 3, 3, LOOPS },
  { "FireUp", 1, 1, ONCE },                 { "Down", 1, 1, ONCE },
  { "Crawl", 1, 1, LOOPS },                 { "Up", 1, 1, ONCE },
  { "FireProne", 1, 1, ONCE },              { "Idle1", 1, 3, NORMALIZED },
  { "Idle2", 1, 3, NORMALIZED },            { "Die1", 1, 1, ONCE },
  { "Die2", 1, 1, ONCE },                   { "Die3", 1, 1, ONCE },
  { "Die4", 1, 1, ONCE },                   { "Die5", 1, 1, ONCE },
  { "Hover", 1, 2, LOOPS | NORMALIZED },    { "Fly", 1, 1, LOOPS },
  { "Tumble", 1, 1, ONCE },                 { "FireFly", 1, 1, ONCE },
  { "Struggle", 3, UNREAD, LOOPS },         { "Tread", UNREAD, 3, LOOPS },
  { "Swim", UNREAD, 1, LOOPS },             { "WetIdle1", UNREAD, 3, NORMALIZED },
  { "WetIdle2", UNREAD, 3, NORMALIZED },    { "WetDie1", UNREAD, 1, ONCE },
  { "WetDie2", UNREAD, 1, ONCE },           { "WetAttack", UNREAD, 1, ONCE },
  { "Deploy", UNREAD, 1, ONCE },            { "Deployed", UNREAD, 1, LOOPS },
  { "DeployedFire", UNREAD, 1, ONCE },      { "DeployedIdle", UNREAD, 1, ONCE },
  { "Undeploy", UNREAD, 1, ONCE },          { "Cheer", UNREAD, 3, NORMALIZED },
  { "Paradrop", UNREAD, 1, LOOPS },         { "AirDeathStart", UNREAD, 3, ONCE },
  { "AirDeathFalling", UNREAD, 1, LOOPS },  { "AirDeathFinish", UNREAD, 3, ONCE },
  { "Panic", UNREAD, 4, LOOPS },            { "Shovel", UNREAD, 6, LOOPS },
  { "Carry", UNREAD, 3, LOOPS },            { "SecondaryFire", UNREAD, 1, ONCE },
  { "SecondaryProne", UNREAD, 1, ONCE },
};
/* clang-format on */

const char *
anim_infantry_get_nth_key (guint index)
{
  return index < G_N_ELEMENTS (actions) ? actions[index].key : NULL;
}

const char *
anim_infantry_get_key (const AnimAnimation *animation)
{
  const char *slash = strrchr (animation->record.name, '/');

  return slash != NULL ? slash + 1 : animation->record.name;
}

gboolean
anim_infantry_reads_field (const AnimField *field)
{
  return anim_animation_field_is_in (
      field, ANIM_INFANTRY_FIELDS | ANIM_ANIMATION_BIT (START) | ANIM_ANIMATION_BIT (SPRITE) |
                 ANIM_ANIMATION_BIT (ROLE) | ANIM_ANIMATION_BIT (IMAGE) |
                 ANIM_ANIMATION_BIT (THEATER) | ANIM_ANIMATION_BIT (NEW_THEATER));
}

int
anim_infantry_count_facings (const AnimAnimation *animation)
{
  return anim_is_infantry (animation) && animation->westwood.stride > 0 ? N_FACINGS : 0;
}

static Action
find_action (const char *key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].key, key))
      return actions[i];
  return (Action){ key, UNREAD, UNREAD, ONCE };
}

/* The facings run anticlockwise from north, and a bearing runs clockwise. */
static int
find_start (const AnimAnimation *animation, AnimBearing bearing)
{
  int facing = (N_FACINGS - (int) lround (bearing.degrees / ANIM_COMPASS_POINT)) % N_FACINGS;

  return CLAMP (animation->start, -FARTHEST, FARTHEST) +
         facing * CLAMP (animation->westwood.stride, 0, FARTHEST);
}

AnimWestwoodType
anim_infantry_resolve (const AnimAnimation *animation,
                       const AnimSettings *settings,
                       AnimBearing bearing)
{
  Action action = find_action (anim_infantry_get_key (animation));
  gboolean tiberian_sun = anim_westwood_is_tiberian_sun (settings);
  int delay = tiberian_sun ? action.tiberian_sun : action.red_alert;
  int start = find_start (animation, bearing),
      count = CLAMP (animation->westwood.count, 0, FARTHEST);
  AnimWestwoodType type = {
    .tiberian_sun = tiberian_sun,
    .start = start,
    .end = count,
    .loop_start = start,
    .loop_end = start + count,
    .loop_count = action.manner & LOOPS ? ANIM_WESTWOOD_ENDLESS : 0,
    .delay = MAX (delay, 0),
    .shadow = TRUE,
    .absent = count == 0 || delay == UNREAD,
  };

  /* Tiberian Sun does so only for idling, and Hover is the one other such key that it has. */
  if ((action.manner & NORMALIZED) && !(tiberian_sun && (action.manner & LOOPS)))
    type.delay = anim_westwood_normalize_delay (type.delay, settings->game_speed);
  return type;
}

void
anim_infantry_set_bounds (AnimAnimation *animation, AnimBounds before, AnimBounds after)
{
  gboolean by_loop = after.loop_first != before.loop_first || after.loop_last != before.loop_last;
  int first = by_loop ? after.loop_first : after.first,
      last = by_loop ? after.loop_last : after.last;

  anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (START),
                       find_start (animation, (AnimBearing){ 0 }) + first - before.first);
  anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (COUNT), last - first + 1);
}

static void
check_frames (AnimCheck *check, const AnimAnimation *animation, const AnimWestwoodType *type)
{
  int frames = anim_westwood_count_frames (animation, check->snapshot) / 2,
      base = check->first_number;
  int shown = type->delay > 0 ? type->end : 1;
  int highest = find_start (animation, anim_bearing_from_degrees (ANIM_COMPASS_POINT)) + shown - 1;
  const AnimField *field = type->start >= frames          ? ANIM_ANIMATION_FIELD (START)
                           : type->start + shown > frames ? ANIM_ANIMATION_FIELD (COUNT)
                                                          : ANIM_ANIMATION_FIELD (STRIDE);

  if (type->start < 0)
    ANIM_REPORT (WARNING, "frame-outside-image", START,
                 _ ("It reaches frame %d, before the image’s first, so nothing is drawn there"),
                 type->start + base);
  else if (frames > 0 && highest >= frames)
    anim_check_report (
        check, ANIM_SEVERITY_WARNING, "frame-outside-image", field,
        _ ("It reaches frame %d, but the image’s last is %d, and the rest are shadows"),
        highest + base, frames - 1 + base);
}

void
anim_infantry_check (AnimCheck *check, const AnimAnimation *animation)
{
  AnimWestwoodType type = anim_westwood_resolve (animation, check->snapshot);
  const AnimSprite *sprite = anim_animation_get_sprite (animation, check->snapshot);

  if (type.absent)
    return;

  /* Every unit walks, so a damaged image is told of once. */
  if (sprite != NULL && sprite->read_error != NULL &&
      g_str_equal (anim_infantry_get_key (animation), "Walk"))
    ANIM_REPORT (WARNING, "image-damaged", IMAGE, "%s", sprite->read_error->message);
  check_frames (check, animation, &type);
}
