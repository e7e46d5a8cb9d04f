#include "document/anim-animation.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-animation-check.h"
#include "document/anim-rules.h"
#include "document/characters/anim-facing.h"
#include "document/control/anim-control.h"
#include "document/reload/anim-facing-cels.h"
#include "document/reload/anim-missing-facings.h"
#include "document/reload/anim-review.h"

static const char *const flips[] = { "horizontal", "vertical", "both", NULL };
static const char *const roles[] = { "animation", "building", "projectile",
                                     "other",     "infantry", NULL };
static const char *const faces[] = { "any", "N", "NE", "E", "SE", "S", "SW", "W", "NW", NULL };
static const char *const modes[] = { "oneshot", "loop", "parameterized", NULL };
static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong-reverse",
                                          NULL };

/* clang-format off */
static const char *const flip_labels[] = { N_("Horizontal"), N_("Vertical"), N_("Both"), NULL };
static const char *const mode_labels[] = { N_("Once"), N_("Loop"), N_("Parameter"), NULL };
static const char *const role_labels[] = {
  N_("Animation"), N_("Building Animation"), N_("Projectile"), N_("Other"), N_("Infantry"), NULL };
static const char *const face_labels[] = {
  N_("Any"), N_("North"), N_("North-East"), N_("East"), N_("South-East"), N_("South"),
  N_("South-West"), N_("West"), N_("North-West"), NULL };
static const char *const direction_labels[] = {
  N_("Forward"), N_("Reverse"), N_("Ping-Pong"), N_("Ping-Pong Reverse"), NULL };

const AnimField anim_animation_fields[ANIM_ANIMATION_N_FIELDS] = {
  [ANIM_ANIMATION_DRAWINGS] = {
    "Drawings", &anim_frame_histories_type, offsetof (AnimAnimation, drawings),
    N_("Fingerprints"), N_("By which cels follow changed art"), .flags = ANIM_FIELD_FOLLOWING },
  [ANIM_ANIMATION_MOVED] = {
    "Moved", &anim_text_type, offsetof (AnimAnimation, moved),
    N_("Fingerprints"), N_("By which cels follow changed art"), .flags = ANIM_FIELD_FOLLOWING },
  [ANIM_ANIMATION_MISSING] = {
    "Missing", &anim_missing_type, offsetof (AnimAnimation, missing),
    N_("Missing Cels"), N_("The cels whose drawings are missing from the art"),
    .flags = ANIM_FIELD_FOLLOWING },
  [ANIM_ANIMATION_REVIEW] = {
    "Review", &anim_review_type, offsetof (AnimAnimation, review),
    N_("Review"), N_("Why to look at it since its art changed"), .flags = ANIM_FIELD_FOLLOWING },
  [ANIM_ANIMATION_SPRITE] = {
    "Sprite", &anim_reference_type, offsetof (AnimAnimation, sprite),
    N_("Sprite"), N_("The frames’ source"), .target = &anim_sprite_kind },
  [ANIM_ANIMATION_MIRROR] = {
    "Mirror", &anim_reference_type, offsetof (AnimAnimation, mirror),
    N_("Mirror Of"), N_("Plays another animation, flipped"), .target = &anim_animation_kind },
  [ANIM_ANIMATION_FLIP] = {
    "Flip", &anim_keyword_type, offsetof (AnimAnimation, flip),
    N_("Flip"), N_("Which way a mirror is flipped"),
    .fallback = "horizontal", .keywords = flips, .choices = flip_labels },
  [ANIM_ANIMATION_FRAMES] = {
    "Frames", &anim_int_list_type, offsetof (AnimAnimation, frames),
    N_("Frames"), N_("The cels, in order") },
  [ANIM_ANIMATION_FACING] = {
    "Facing", &anim_bearing_type, offsetof (AnimAnimation, facing),
    N_("Facing"), N_("The way that its own frames face") },
  [ANIM_ANIMATION_MIRRORED] = {
    "Mirrored", &anim_boolean_type, offsetof (AnimAnimation, mirrored),
    N_("Mirrored"), N_("Flips a facing to make the other side") },
  [ANIM_ANIMATION_FACINGS] = {
    "Facings", &anim_facings_type, offsetof (AnimAnimation, facings),
    N_("Facings"), N_("The other ways that it can face"), .flags = ANIM_FIELD_GROUPS },
  [ANIM_ANIMATION_FPS] = {
    "Fps", &anim_rate_type, offsetof (AnimAnimation, fps),
    N_("Frame Rate"), N_("Cels a second, as a decimal or a fraction"),
    .fallback = G_STRINGIFY (ANIM_DEFAULT_FPS) },
  [ANIM_ANIMATION_DURATIONS] = {
    "Durations", &anim_durations_type, offsetof (AnimAnimation, durations),
    N_("Durations"), N_("How long each cel shows") },
  [ANIM_ANIMATION_DIRECTION] = {
    "Direction", &anim_keyword_type, offsetof (AnimAnimation, direction),
    N_("Direction"), N_("Of the cels"),
    .fallback = "forward", .keywords = directions, .choices = direction_labels },
  [ANIM_ANIMATION_MODE] = {
    "Mode", &anim_keyword_type, offsetof (AnimAnimation, mode),
    N_("Mode"), N_("Whether it plays once, loops or follows a parameter"),
    .fallback = "loop", .keywords = modes, .choices = mode_labels },
  [ANIM_ANIMATION_START] = {
    "Start", &anim_int_type, offsetof (AnimAnimation, start),
    N_("Start"), N_("The first cel, counted from 0"), .fallback = "0" },
  [ANIM_ANIMATION_END] = {
    "End", &anim_int_type, offsetof (AnimAnimation, end),
    N_("End"), N_("A count of cels from Start") },
  [ANIM_ANIMATION_LOOP_START] = {
    "LoopStart", &anim_int_type, offsetof (AnimAnimation, loop_start),
    N_("Loop Start"), N_("The first cel of the loop, counted from 0") },
  [ANIM_ANIMATION_LOOP_END] = {
    "LoopEnd", &anim_int_type, offsetof (AnimAnimation, loop_end),
    N_("Loop End"), N_("The last cel of the loop, counted from 1") },
  [ANIM_ANIMATION_LOOP_COUNT] = {
    "LoopCount", &anim_int_type, offsetof (AnimAnimation, loop_count),
    N_("Loop Count"), N_("Passes in all; -1 is until released"),
    .fallback = "-1", .min = -G_MAXINT, .max = G_MAXINT },
  [ANIM_ANIMATION_NEXT] = {
    "Next", &anim_reference_type, offsetof (AnimAnimation, next),
    N_("Next"), N_("The animation that follows"), .target = &anim_animation_kind },
  [ANIM_ANIMATION_NEXT_ONE_OF] = {
    "NextOneOf", &anim_weights_type, offsetof (AnimAnimation, next_one_of),
    N_("Next, One Of"), N_("A random choice, such as 8:idle;1:yawn"),
    .target = &anim_animation_kind },
  [ANIM_ANIMATION_PRIORITY] = {
    "Priority", &anim_int_type, offsetof (AnimAnimation, priority),
    N_("Priority"), N_("Only a higher one cuts in; 0 gives way to all"), .max = G_MAXINT / 2 },
  [ANIM_ANIMATION_BUFFER] = {
    "Buffer", &anim_duration_type, offsetof (AnimAnimation, buffer),
    N_("Buffer"), N_("How long a request for it waits"), .fallback = "6t" },
  [ANIM_ANIMATION_CANCEL] = {
    "Cancel", &anim_windows_type, offsetof (AnimAnimation, cancels),
    N_("Cancel Window"), N_("The cels in which another animation may cut in"),
    .flags = ANIM_FIELD_FAMILY, .target = &anim_animation_kind,
    .member_target = &anim_animation_kind },
  [ANIM_ANIMATION_SHADOW] = {
    "Shadow", &anim_boolean_type, offsetof (AnimAnimation, shadow),
    N_("Shadow"), N_("The later half of the frames are shadows"), .fallback = "false" },
  [ANIM_ANIMATION_PIVOT] = {
    "Pivot", &anim_pivot_type, offsetof (AnimAnimation, pivot),
    N_("Pivot"), N_("The point that the game places the sprite by") },
  [ANIM_ANIMATION_BOX] = {
    "Box", &anim_box_type, offsetof (AnimAnimation, boxes),
    N_("Box"), N_("A named rectangle on the cels"), .flags = ANIM_FIELD_FAMILY },
  [ANIM_ANIMATION_POINT] = {
    "Point", &anim_point_type, offsetof (AnimAnimation, points),
    N_("Point"), N_("A named place on the cels"), .flags = ANIM_FIELD_FAMILY },
  [ANIM_ANIMATION_ATTACH] = {
    "Attach", &anim_attached_type, offsetof (AnimAnimation, attachments),
    N_("Attachment"), N_("An animation that plays on a point"),
    .flags = ANIM_FIELD_FAMILY, .target = &anim_animation_kind },
  [ANIM_ANIMATION_EVENTS] = {
    "Events", &anim_events_type, offsetof (AnimAnimation, events),
    N_("Events"), N_("What the game is told as cels appear") },
  [ANIM_ANIMATION_TWEENS] = {
    "Tweens", &anim_tweens_type, offsetof (AnimAnimation, tweens),
    N_("Tweens"), N_("How the sprite moves as it plays") },
  [ANIM_ANIMATION_SNAP] = {
    "Snap", &anim_boolean_type, offsetof (AnimAnimation, snap),
    N_("Snap to Pixels"), N_("Tweens move by whole pixels"), .fallback = "false" },
  [ANIM_ANIMATION_ROLE] = {
    "Role", &anim_keyword_type, offsetof (AnimAnimation, westwood.role),
    N_("Role"), N_("What the game uses it as"),
    .fallback = "animation", .keywords = roles, .choices = role_labels },

  /* Modders know these by their keys, in every language. */
  [ANIM_ANIMATION_IMAGE] = {
    "Image", &anim_text_type, offsetof (AnimAnimation, westwood.image),
    "Image", N_("The SHP’s name, if not the section’s") },
  [ANIM_ANIMATION_RATE] = {
    "Rate", &anim_int_type, offsetof (AnimAnimation, westwood.rate),
    "Rate", N_("Frames a minute; 900 is one a tick"), .fallback = "900" },
  [ANIM_ANIMATION_RANDOM_RATE] = {
    "RandomRate", &anim_int_pair_type, offsetof (AnimAnimation, westwood.random_rate),
    "RandomRate", N_("Two rates to draw between, the faster first"), .fallback = "0,0" },
  [ANIM_ANIMATION_NORMALIZED] = {
    "Normalized", &anim_boolean_type, offsetof (AnimAnimation, westwood.normalized),
    "Normalized", N_("Keeps its pace at any game speed"), .fallback = "false" },
  [ANIM_ANIMATION_REVERSE] = {
    "Reverse", &anim_boolean_type, offsetof (AnimAnimation, westwood.reverse),
    "Reverse", N_("Plays down from LoopEnd"), .fallback = "false" },
  [ANIM_ANIMATION_PINGPONG] = {
    "PingPong", &anim_boolean_type, offsetof (AnimAnimation, westwood.pingpong),
    "PingPong", N_("Plays up and down without end"), .fallback = "false" },
  [ANIM_ANIMATION_RANDOM_LOOP_DELAY] = {
    "RandomLoopDelay", &anim_int_pair_type, offsetof (AnimAnimation, westwood.random_loop_delay),
    "RandomLoopDelay", N_("The least and most ticks hidden between passes"), .fallback = "0,0" },
  [ANIM_ANIMATION_ANIM_LOW] = {
    "AnimLow", &anim_int_type, offsetof (AnimAnimation, westwood.anim_low),
    "AnimLow", N_("The frame that a projectile returns to"), .fallback = "0" },
  [ANIM_ANIMATION_ANIM_HIGH] = {
    "AnimHigh", &anim_int_type, offsetof (AnimAnimation, westwood.anim_high),
    "AnimHigh", N_("A projectile’s last frame, counted from 0"), .fallback = "0" },
  [ANIM_ANIMATION_ANIM_RATE] = {
    "AnimRate", &anim_int_type, offsetof (AnimAnimation, westwood.anim_rate),
    "AnimRate", N_("A projectile’s ticks a frame; 0 is 256"), .fallback = "0" },
  [ANIM_ANIMATION_COUNT] = {
    "Count", &anim_int_type, offsetof (AnimAnimation, westwood.count),
    "Count", N_("Frames in each facing; 0 is no such action"), .fallback = "0" },
  [ANIM_ANIMATION_STRIDE] = {
    "Stride", &anim_int_type, offsetof (AnimAnimation, westwood.stride),
    "Stride", N_("From one facing’s first frame to the next’s"), .fallback = "0" },
  [ANIM_ANIMATION_FACES] = {
    "Faces", &anim_keyword_type, offsetof (AnimAnimation, westwood.faces),
    "Faces", N_("The way that the unit is turned"),
    .fallback = "any", .keywords = faces, .choices = face_labels },
  [ANIM_ANIMATION_Y_DRAW_OFFSET] = {
    "YDrawOffset", &anim_int_type, offsetof (AnimAnimation, westwood.y_draw_offset),
    "YDrawOffset", N_("Pixels to draw it lower by"), .fallback = "0" },
  [ANIM_ANIMATION_TRANSLUCENT] = {
    "Translucent", &anim_boolean_type, offsetof (AnimAnimation, westwood.translucent),
    "Translucent", N_("Fades as it plays"), .fallback = "false" },
  [ANIM_ANIMATION_TRANSLUCENCY] = {
    "Translucency", &anim_int_type, offsetof (AnimAnimation, westwood.translucency),
    "Translucency", N_("25, 50 or 75 percent clear"), .fallback = "0" },
  [ANIM_ANIMATION_FLAT] = {
    "Flat", &anim_boolean_type, offsetof (AnimAnimation, westwood.flat),
    "Flat", N_("Lies on the ground, with no shadow"), .fallback = "false" },
  [ANIM_ANIMATION_TILED] = {
    "Tiled", &anim_boolean_type, offsetof (AnimAnimation, westwood.tiled),
    "Tiled", N_("Repeats up the screen, with no shadow"), .fallback = "false" },
  [ANIM_ANIMATION_ALT_PALETTE] = {
    "AltPalette", &anim_boolean_type, offsetof (AnimAnimation, westwood.alt_palette),
    "AltPalette", N_("Uses the unit palette"), .fallback = "false" },
  [ANIM_ANIMATION_ANIM_PALETTE] = {
    "AnimPalette", &anim_boolean_type, offsetof (AnimAnimation, westwood.anim_palette),
    "AnimPalette", N_("A projectile uses the animations’ palette"), .fallback = "false" },
  [ANIM_ANIMATION_DEMAND_LOAD] = {
    "DemandLoad", &anim_boolean_type, offsetof (AnimAnimation, westwood.demand_load),
    "DemandLoad", N_("The image is read when it is first shown"), .fallback = "false" },
  [ANIM_ANIMATION_THEATER] = {
    "Theater", &anim_boolean_type, offsetof (AnimAnimation, westwood.theater),
    "Theater", N_("The image has the theater’s extension"), .fallback = "false" },
  [ANIM_ANIMATION_NEW_THEATER] = {
    "NewTheater", &anim_boolean_type, offsetof (AnimAnimation, westwood.new_theater),
    "NewTheater", N_("The theater replaces the image’s second letter"), .fallback = "false" },
  [ANIM_ANIMATION_TRAILER_ANIM] = {
    "TrailerAnim", &anim_reference_type, offsetof (AnimAnimation, westwood.trailer),
    "TrailerAnim", N_("The animation that it leaves behind"), .target = &anim_animation_kind },
  [ANIM_ANIMATION_TRAILER_SEPARATION] = {
    "TrailerSeperation", &anim_int_type, offsetof (AnimAnimation, westwood.trailer_separation),
    "TrailerSeperation", N_("Ticks between those that it leaves"), .fallback = "0" },
  [ANIM_ANIMATION_EXPIRE_ANIM] = {
    "ExpireAnim", &anim_reference_type, offsetof (AnimAnimation, westwood.expire),
    "ExpireAnim", N_("Plays where it lands"), .target = &anim_animation_kind },
  [ANIM_ANIMATION_BOUNCER] = {
    "Bouncer", &anim_boolean_type, offsetof (AnimAnimation, westwood.bouncer),
    "Bouncer", N_("Is thrown, and ends as it lands"), .fallback = "false" },
  [ANIM_ANIMATION_IS_METEOR] = {
    "IsMeteor", &anim_boolean_type, offsetof (AnimAnimation, westwood.meteor),
    "IsMeteor", N_("Falls, and ends as it lands"), .fallback = "false" },
  [ANIM_ANIMATION_SLOT] = {
    "BuildingSlot", &anim_slot_field_type, offsetof (AnimAnimation, westwood.slots),
    N_("Building Slot"), N_("An animation on a building, and its place"),
    .flags = ANIM_FIELD_FAMILY },
};
/* clang-format on */

static int
derive_int (const AnimRecord *record, const AnimField *field, const AnimSnapshot *snapshot)
{
  AnimDefinition definition = anim_animation_define ((const AnimAnimation *) record, snapshot);

  if (field == ANIM_ANIMATION_FIELD (PRIORITY))
    return anim_animation_get_priority ((const AnimAnimation *) record, snapshot);
  if (field == ANIM_ANIMATION_FIELD (END))
    return definition.end;
  if (field == ANIM_ANIMATION_FIELD (LOOP_START))
    return definition.loop_start;
  if (field == ANIM_ANIMATION_FIELD (LOOP_END))
    return definition.loop_end;
  return field == ANIM_ANIMATION_FIELD (LOOP_COUNT)
             ? 0
             : *(const int *) anim_record_slot (record, field);
}

static void
update_animation (AnimRecord *record, const AnimRecord *before)
{
  AnimAnimation *animation = (AnimAnimation *) record;
  const AnimAnimation *old = (const AnimAnimation *) before;

  if (old == NULL)
    return;

  anim_missing_follow_tracks (animation, old);
  anim_missing_follow_facings (animation, old);
  anim_facings_forget_other_sprites (animation, old);
  if (old->sprite.id != 0 && old->sprite.id != animation->sprite.id && animation->sprite.id != 0)
    anim_record_reset (record, ANIM_ANIMATION_FIELD (DRAWINGS));
}

const AnimKind anim_animation_kind = {
  .group = "Animation",
  .size = sizeof (AnimAnimation),
  .fields = anim_animation_fields,
  .n_fields = ANIM_ANIMATION_N_FIELDS,
  .update = update_animation,
  .follows_rules = TRUE,
  .joins_character = TRUE,
  .derive_int = derive_int,
  .check = anim_animation_check,
};

gboolean
anim_animation_field_counts_cels (const AnimField *field)
{
  return field != NULL && !(field->flags & ANIM_FIELD_FOLLOWING) &&
         (field->type->rearrange != NULL || field == ANIM_ANIMATION_FIELD (FRAMES) ||
          field == ANIM_ANIMATION_FIELD (START) || field == ANIM_ANIMATION_FIELD (END) ||
          field == ANIM_ANIMATION_FIELD (LOOP_START) || field == ANIM_ANIMATION_FIELD (LOOP_END));
}

const AnimAnimation *
anim_animation_get_original (const AnimAnimation *animation,
                             const AnimSnapshot *snapshot,
                             AnimFlip *flip)
{
  const AnimAnimation *original = animation;
  AnimFlip total = ANIM_FLIP_NONE;

  for (int depth = 0;
       original != NULL && original->mirror.name != NULL && !original->record.literal; depth++)
    {
      total ^= original->flip + 1;
      original = depth < ANIM_MAX_NESTING
                     ? anim_snapshot_get (snapshot, &anim_animation_kind, original->mirror.id)
                     : NULL;
    }

  if (flip != NULL)
    *flip = original != NULL ? total : ANIM_FLIP_NONE;
  return original != NULL ? original : animation;
}

const AnimSprite *
anim_animation_get_sprite (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  return anim_snapshot_get (snapshot, &anim_sprite_kind,
                            anim_animation_get_original (animation, snapshot, NULL)->sprite.id);
}

AnimDefinition
anim_animation_define (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  return anim_snapshot_get_rules (snapshot)->define (animation, snapshot);
}

GArray *
anim_animation_list_frames (const AnimAnimation *animation, int n_frames)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (int));

  if (animation->frames != NULL)
    return g_array_append_vals (frames, animation->frames->data, animation->frames->len);

  for (int frame = 0; frame < (animation->shadow ? n_frames / 2 : n_frames); frame++)
    g_array_append_val (frames, frame);
  return frames;
}

AnimDuration
anim_animation_get_duration (const AnimAnimation *animation, int entry)
{
  if (animation->durations == NULL || (guint) entry >= animation->durations->len)
    return (AnimDuration){ 0 };
  return g_array_index (animation->durations, AnimDuration, entry);
}

static void
set_list (AnimAnimation *animation, const AnimField *field, GArray *list)
{
  anim_record_reset (&animation->record, field);
  *(GArray **) anim_record_slot (&animation->record, field) = list;
  anim_record_touch (&animation->record, field);
}

void
anim_animation_set_frames (AnimAnimation *animation, const int *frames, int count)
{
  set_list (animation, ANIM_ANIMATION_FIELD (FRAMES),
            g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), frames, count));
}

void
anim_animation_set_durations (AnimAnimation *animation, const AnimDuration *list, int count)
{
  set_list (animation, ANIM_ANIMATION_FIELD (DURATIONS),
            g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (AnimDuration)), list, count));
}
