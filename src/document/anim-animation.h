/* An animation: which frames play, in what order, and for how long. */

#pragma once

#include "document/anim-snapshot.h"
#include "document/anim-sprite.h"
#include "document/anim-timing.h"
#include "document/characters/anim-bearing.h"
#include "document/westwood/anim-westwood-keys.h"
#include "document/marks/anim-events.h"
#include "document/marks/anim-track.h"
#include "document/tweens/anim-tweens.h"

#define ANIM_DEFAULT_FPS 12

/* A shadow frame is drawn in black, with its alpha multiplied by this. */
#define ANIM_SHADOW_OPACITY 0.45

typedef enum
{
  ANIM_FLIP_NONE = 0,
  ANIM_FLIP_HORIZONTAL = 1 << 0,
  ANIM_FLIP_VERTICAL = 1 << 1,
} AnimFlip;

/* Why the user should look at an animation after its art changed. */
typedef enum
{
  ANIM_REVIEW_NONE = 0,
  ANIM_REVIEW_REPAINTED = 1 << 0,  /* it has boxes or points, and shows a repainted frame */
  ANIM_REVIEW_GUESSED = 1 << 1,    /* it shows a frame whose match is in doubt */
  ANIM_REVIEW_IN_BETWEEN = 1 << 2, /* the art has a new frame between two of its cels */
  ANIM_REVIEW_TAG_GONE = 1 << 3,
  ANIM_REVIEW_TAG_CHANGED = 1 << 4, /* but the user's own cels were kept */
  ANIM_REVIEW_MERGED = 1 << 5,      /* its marks were edited elsewhere while its cels moved */
} AnimReview;

/* Lists are by entry, as stored: see AnimDefinition. Values are kept as typed, even when they are
 * out of range, and those with no fixed default mean nothing unless they are set. Read them
 * through anim_animation_define(). */
typedef struct
{
  AnimRecord record;
  GArray *drawings; /* of AnimFrameHistory, as of the last change to the art or the last open */
  AnimReference sprite;
  AnimReference mirror;
  int flip; /* an AnimFlip, less 1 */
  GArray *frames;
  AnimBearing facing;
  gboolean mirrored;
  GPtrArray *facings; /* see anim-facing.h */
  AnimRate fps;
  GArray *durations;
  AnimDirection direction;
  AnimMode mode;
  int start, end, loop_start, loop_end, loop_count;
  AnimReference next;
  GArray *next_one_of; /* see anim-control.h for this, cancels and attachments */
  int priority;
  AnimDuration buffer;
  GPtrArray *cancels, *attachments;
  gboolean shadow;
  AnimTrack *pivot;
  GPtrArray *boxes, *points; /* of AnimMember, whose values are AnimTrack */
  AnimEvents *events;
  AnimTweens *tweens;
  gboolean snap;
  GArray *missing; /* of AnimMissingCel */
  char *moved;     /* see anim-moved-cels.h */
  AnimReview review;
  AnimWestwoodKeys westwood;
} AnimAnimation;

typedef enum
{
  /* Git merges two changes cleanly only if they are on lines that don't touch. So what following
   * art writes stands between the two lines that users change least, the header and Sprite. */
  ANIM_ANIMATION_DRAWINGS,
  ANIM_ANIMATION_MOVED,
  ANIM_ANIMATION_MISSING,
  ANIM_ANIMATION_REVIEW,
  ANIM_ANIMATION_SPRITE,
  ANIM_ANIMATION_MIRROR,
  ANIM_ANIMATION_FLIP,
  ANIM_ANIMATION_FRAMES,
  ANIM_ANIMATION_FACING,
  ANIM_ANIMATION_MIRRORED,
  ANIM_ANIMATION_FACINGS,
  ANIM_ANIMATION_FPS,
  ANIM_ANIMATION_DURATIONS,
  ANIM_ANIMATION_DIRECTION,
  ANIM_ANIMATION_MODE,
  ANIM_ANIMATION_START,
  ANIM_ANIMATION_END,
  ANIM_ANIMATION_LOOP_START,
  ANIM_ANIMATION_LOOP_END,
  ANIM_ANIMATION_LOOP_COUNT,
  ANIM_ANIMATION_NEXT,
  ANIM_ANIMATION_NEXT_ONE_OF,
  ANIM_ANIMATION_PRIORITY,
  ANIM_ANIMATION_BUFFER,
  ANIM_ANIMATION_CANCEL,
  ANIM_ANIMATION_SHADOW,
  ANIM_ANIMATION_PIVOT,
  ANIM_ANIMATION_BOX,
  ANIM_ANIMATION_POINT,
  ANIM_ANIMATION_ATTACH,
  ANIM_ANIMATION_EVENTS,
  ANIM_ANIMATION_TWEENS,
  ANIM_ANIMATION_SNAP,

  /* The rest count only under the Westwood rules. */
  ANIM_ANIMATION_ROLE,
  ANIM_ANIMATION_IMAGE,
  ANIM_ANIMATION_RATE,
  ANIM_ANIMATION_RANDOM_RATE,
  ANIM_ANIMATION_NORMALIZED,
  ANIM_ANIMATION_REVERSE,
  ANIM_ANIMATION_PINGPONG,
  ANIM_ANIMATION_RANDOM_LOOP_DELAY,
  ANIM_ANIMATION_ANIM_LOW,
  ANIM_ANIMATION_ANIM_HIGH,
  ANIM_ANIMATION_ANIM_RATE,
  ANIM_ANIMATION_COUNT,
  ANIM_ANIMATION_STRIDE,
  ANIM_ANIMATION_FACES,
  ANIM_ANIMATION_Y_DRAW_OFFSET,
  ANIM_ANIMATION_TRANSLUCENT,
  ANIM_ANIMATION_TRANSLUCENCY,
  ANIM_ANIMATION_FLAT,
  ANIM_ANIMATION_TILED,
  ANIM_ANIMATION_ALT_PALETTE,
  ANIM_ANIMATION_ANIM_PALETTE,
  ANIM_ANIMATION_DEMAND_LOAD,
  ANIM_ANIMATION_THEATER,
  ANIM_ANIMATION_NEW_THEATER,
  ANIM_ANIMATION_TRAILER_ANIM,
  ANIM_ANIMATION_TRAILER_SEPARATION,
  ANIM_ANIMATION_EXPIRE_ANIM,
  ANIM_ANIMATION_BOUNCER,
  ANIM_ANIMATION_IS_METEOR,
  ANIM_ANIMATION_SLOT,
  ANIM_ANIMATION_N_FIELDS,
} AnimAnimationField;

extern const AnimKind anim_animation_kind;
extern const AnimField anim_animation_fields[ANIM_ANIMATION_N_FIELDS];

/* The row of the table for a field, such as ANIM_ANIMATION_FIELD (LOOP_END). */
#define ANIM_ANIMATION_FIELD(name) (&anim_animation_fields[ANIM_ANIMATION_##name])
#define ANIM_ANIMATION_BIT(name) (G_GUINT64_CONSTANT (1) << ANIM_ANIMATION_##name)

/* Whether @field, which may be NULL, is Frames or says something about a cel by its number. */
gboolean anim_animation_field_counts_cels (const AnimField *field);

static inline gboolean
anim_animation_field_is_in (const AnimField *field, guint64 bits)
{
  return (bits >> (field - anim_animation_fields) & 1) != 0;
}

/* A mirror has only its own name, Flip and what follows it, and takes all else from the animation
 * that it mirrors, though it may have its own Priority, Buffer, Cancel and Attach. Returns the
 * animation whose cels @animation plays, and how they are flipped: itself, unless it is a working
 * mirror. @flip may be NULL. */
const AnimAnimation *anim_animation_get_original (const AnimAnimation *animation,
                                                  const AnimSnapshot *snapshot,
                                                  AnimFlip *flip);

/* NULL when it names no sprite that exists. */
const AnimSprite *anim_animation_get_sprite (const AnimAnimation *animation,
                                             const AnimSnapshot *snapshot);

/* What the player needs, with every default worked out. It borrows from the snapshot. It has no
 * offsets, so it times cels by the frame rate alone: anim_compile() adds those. */
AnimDefinition anim_animation_define (const AnimAnimation *animation, const AnimSnapshot *snapshot);

/* The frame of each entry, as int, if its sprite had @n_frames. */
GArray *anim_animation_list_frames (const AnimAnimation *animation, int n_frames);

/* An entry's duration as typed. */
AnimDuration anim_animation_get_duration (const AnimAnimation *animation, int entry);

void anim_animation_set_frames (AnimAnimation *animation, const int *frames, int count);
void anim_animation_set_durations (AnimAnimation *animation, const AnimDuration *list, int count);
