/* An animation under the rules of Tiberian Sun or Yuri's Revenge: which of its keys count, and
 * what they come to. */

#pragma once

#include "document/anim-animation.h"
#include "document/anim-settings.h"

/* Whether the games read @field, of an animation, from art.ini. Under the standard rules,
 * whether it is one of theirs. Sprite and Role count in a game's project, but no game reads them.
 */
gboolean anim_rules_read_field (AnimRules rules, const AnimField *field);

/* An animation with the games' defaults. */
AnimAnimation *anim_game_animation_new (const char *name);

/* The name of its SHP, before any theater is applied. */
const char *anim_game_get_image (const AnimAnimation *animation);

/* By its Role, or where that does not say, by whether it has AnimLow or AnimHigh. */
gboolean anim_game_is_projectile (const AnimAnimation *animation);

/* The frames of its image, shadows included; 0 if there is none. */
int anim_game_count_frames (const AnimAnimation *animation, const AnimSnapshot *snapshot);

/* The first animation whose Next is @animation, or NULL. */
const AnimAnimation *anim_game_find_previous (const AnimAnimation *animation,
                                              const AnimSnapshot *snapshot);

/* Its keys, with the defaults, the project's game speed and the random rate worked out. */
AnimGameType anim_game_resolve (const AnimAnimation *animation, const AnimSnapshot *snapshot);

/* Its cels are the image's frames. Its loop fields are only for display, since a schedule plays. */
AnimDefinition anim_game_define (const AnimAnimation *animation, const AnimSnapshot *snapshot);

/* From 0 to 1, while it shows @frame. */
double
anim_game_get_opacity (const AnimAnimation *animation, const AnimDefinition *definition, int frame);
