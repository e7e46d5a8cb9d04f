/* The state of bringing one sprite's animations up to date, for the reload and its merge of tags.
 */

#pragma once

#include "document/reload/anim-cel-match.h"
#include "document/reload/anim-reload.h"

typedef struct
{
  AnimDraft *draft;
  const AnimSprite *sprite; /* as it was */
  AnimSprite *next;         /* as it will be */
  AnimArtChange change;
  gboolean redrawn;                /* some frame has other pixels or another number */
  const AnimFingerprints *to_show; /* what the old frame numbers are known to show, or NULL */
  GHashTable *followed;            /* the ids of the animations that are done */
  gboolean changed;                /* some animation plays differently, or has another review */
  int new_tags, changed_tags, lost_tags;
} AnimReload;

/* NULL unless the animation @id plays the sprite's frames as its own. */
const AnimAnimation *anim_reload_get_animation (const AnimReload *reload, AnimId id);

/* A copy of @animation to follow the art with, or NULL if nothing has happened to it. With @anyway
 * it is never NULL. */
AnimAnimation *
anim_reload_begin (AnimReload *reload, const AnimAnimation *animation, gboolean anyway);

/* Keeps the cels of that copy on their drawings, and sets aside those whose drawings are gone.
 * With a @tag its frames are the tag's, and each key but those in the set @edits becomes what the
 * tag says. Without one, @chosen says that the user made its list of frames. */
void anim_reload_follow (const AnimReload *reload,
                         AnimAnimation *animation,
                         const AnimAnimation *tag,
                         GHashTable *edits,
                         gboolean chosen);

/* Takes that copy into the draft if it differs, and returns the animation that the draft then has.
 */
const AnimAnimation *anim_reload_end (AnimReload *reload, AnimAnimation *copy);

/* Follows the animations that came from the sprite's tags, and makes the Tags of reload->next. */
void anim_reload_follow_tags (AnimReload *reload, const GPtrArray *tags);

/* Adds an animation for each new tag. It comes last, since it looks at the followed animations. */
void anim_reload_add_tags (AnimReload *reload, const GPtrArray *tags);

/* The rest is for facings. The animation must have Frames wherever it is changed. */

/* Whether a facing of @animation is on the sprite, and has anything to follow. */
gboolean anim_reload_concerns_facings (const AnimReload *reload, const AnimAnimation *animation);

/* Keeps the facings that are on the sprite on their drawings, and spells out the others, before the
 * animation's own cels follow. @review is what the animation had. */
void
anim_reload_follow_facings (const AnimReload *reload, AnimAnimation *animation, AnimReview review);

/* After that, finds a frame for each cel that has none in a facing, and asks for reviews. */
void anim_reload_settle_facings (const AnimReload *reload,
                                 AnimAnimation *animation,
                                 const AnimAnimation *before);

/* Whether no facing has a drawing for @entry that the user chose. */
gboolean anim_facings_came_with_art (const AnimAnimation *animation, int entry);

/* Notes what the facings show. @prints has the AnimFingerprints of sprites, by id. */
void anim_facings_stamp (AnimAnimation *animation, const AnimAnimation *before, GHashTable *prints);
