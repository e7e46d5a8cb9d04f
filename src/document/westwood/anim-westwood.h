/* An animation under the rules of Tiberian Sun or Yuri's Revenge: which of its keys count, and
 * what they come to. */

#pragma once

#include "document/westwood/anim-westwood-schedule.h"

/* One rule set serves all the games, and reads the project's settings where they differ. */
extern const AnimRuleSet anim_westwood_rules;

/* What only a key of an infantry sequence has. It has a Start too. */
#define ANIM_INFANTRY_FIELDS \
  (ANIM_ANIMATION_BIT (COUNT) | ANIM_ANIMATION_BIT (STRIDE) | ANIM_ANIMATION_BIT (FACES))

/* Whether any of the games reads @field from a section. Sprite and Role are the editor's own,
 * and a slot is several keys. */
static inline gboolean
anim_westwood_is_key (const AnimField *field)
{
  return field != ANIM_ANIMATION_FIELD (SLOT) &&
         anim_animation_field_is_in (field, anim_westwood_rules.keys & ~ANIM_INFANTRY_FIELDS);
}

/* With or without Vinifera. */
static inline gboolean
anim_westwood_is_tiberian_sun (const AnimSettings *settings)
{
  return settings->rules == ANIM_RULES_TIBERIAN_SUN || settings->rules == ANIM_RULES_VINIFERA;
}

static inline gboolean
anim_westwood_has_shadow_key (const AnimSettings *settings)
{
  return settings->rules != ANIM_RULES_TIBERIAN_SUN;
}

/* An animation with the games' defaults. */
AnimAnimation *anim_westwood_animation_new (const char *name);

/* The name of its SHP, before any theater is applied. */
const char *anim_westwood_get_image (const AnimAnimation *animation);

/* By its Role, or where that does not say, by whether it has AnimLow or AnimHigh. */
gboolean anim_westwood_is_projectile (const AnimAnimation *animation);

/* The frames of its image, shadows included; 0 if there is none. */
int anim_westwood_count_frames (const AnimAnimation *animation, const AnimSnapshot *snapshot);

/* Its keys, with the defaults, the project's game speed and the random rate worked out. */
AnimWestwoodType anim_westwood_resolve (const AnimAnimation *animation,
                                        const AnimSnapshot *snapshot);

/* These report what the games do with an animation's keys that its author is unlikely to want. */
void anim_westwood_check (AnimCheck *check, const AnimAnimation *animation);
void anim_westwood_check_frames (AnimCheck *check,
                                 const AnimAnimation *animation,
                                 const AnimWestwoodType *type);

/* The frames as the games draw them: over their shadows, and translucent. The animation must have
 * art, and gets that back if there is nothing to draw in. With @blank, an empty frame follows the
 * last. @anchor_y gets the row of the canvas that the games place. */
AnimArt *anim_westwood_bake (const AnimAnimation *animation,
                             const AnimSnapshot *snapshot,
                             gboolean blank,
                             int *anchor_y,
                             GError **error);

/* With @only 0, the result has all the animations that have art and are listed. They keep their
 * ids, and frames keep their numbers; the number after the last is a blank. One that plays
 * differently after Next is there a second time, as "NAME_next". */
AnimSnapshot *
anim_westwood_lower (const AnimSnapshot *snapshot, AnimId only, GPtrArray *notes, GError **error);
