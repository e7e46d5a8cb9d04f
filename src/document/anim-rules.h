/* A rule set says what an animation's fields mean. Other code calls its functions and reads its
 * capabilities, and never asks which one a project has. */

#pragma once

#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"
#include "document/anim-settings.h"

typedef struct AnimCompiled AnimCompiled;

/* How an animation came to play, which may decide where it opens and which way it runs. */
typedef enum
{
  ANIM_ENTRANCE_CREATED,
  ANIM_ENTRANCE_NEXT,
  ANIM_ENTRANCE_NEXT_BACKWARD, /* after one that was running backwards */
  ANIM_ENTRANCE_DAMAGED,       /* which only a building tells from being created */
} AnimEntrance;

/* What a rule set adds to a record's entry in a list. */
typedef struct
{
  const char *role, *image; /* or NULL */
  gboolean unlisted;        /* it is shown only on request */
  gboolean is_part;         /* it is drawn as part of something larger */
  gboolean is_still;        /* it shows one frame */
  gboolean plays_once;      /* whatever its definition's mode says */
  gboolean is_building;     /* the library shows it, though it is unlisted */
} AnimListing;

typedef struct
{
  int tick_rate;  /* the default */
  guint64 fields; /* a bit for each field that an animation may have */
  guint64 keys;   /* those that users know by their keys, in every language */

  gboolean literal;       /* its animations are: see AnimRecord */
  gboolean editable_cels; /* an animation has its own list of cels, with their durations */
  gboolean has_marks;     /* and a pivot, boxes, points, events and tweens */
  gboolean has_release;   /* an endless loop can be left */
  gboolean has_entrances; /* an animation plays differently after another one */
  gboolean finds_art;     /* sprites are found by the animations' keys, and are not listed */

  /* With @animation NULL, whether it does of any. */
  gboolean (*reads_field) (const AnimSettings *settings,
                           const AnimAnimation *animation,
                           const AnimField *field);

  /* @sprite is the current one, or NULL. Returns NULL if it needs one. */
  AnimAnimation *(*new_animation) (const AnimSprite *sprite);
  void (*set_bounds) (AnimAnimation *animation, const AnimDefinition *before, AnimBounds bounds);
  void (*check) (AnimCheck *check, const AnimAnimation *animation);
  AnimDefinition (*define) (const AnimAnimation *animation, const AnimSnapshot *snapshot);

  /* Gives the definition its offsets or its schedule. Returns that memory, or NULL. */
  gpointer (*compile) (AnimCompiled *compiled, const AnimSnapshot *snapshot);

  /* The rest are optional. The opacity, from 0 to 1, takes the place of a tween's. */
  double (*get_opacity) (const AnimAnimation *animation, const AnimDefinition *own, int frame);
  AnimListing (*get_listing) (const AnimAnimation *animation, const AnimSnapshot *snapshot);

  /* For a @key that is no field: the record inside @animation that holds it, and its @field; or
   * NULL. */
  AnimRecord *(*edit_part) (AnimAnimation *animation, const char *key, const AnimField **field);

  /* How many ways it faces, evenly spaced from north, each of which compile() gives its frames. */
  int (*count_facings) (const AnimAnimation *animation);

  /* Makes a project that plays the same under the standard rules, which are all that exporters and
   * players know. It has the animation @only and those that follow it, or with 0 all. */
  AnimSnapshot *(*lower) (const AnimSnapshot *from, AnimId only, GPtrArray *notes, GError **error);
} AnimRuleSet;

extern const AnimRuleSet anim_standard_rules;

const AnimRuleSet *anim_snapshot_get_rules (const AnimSnapshot *snapshot);

/* All zeros unless @id is an animation's, and the rules have something to add. */
AnimListing anim_snapshot_get_listing (const AnimSnapshot *snapshot, AnimId id);
