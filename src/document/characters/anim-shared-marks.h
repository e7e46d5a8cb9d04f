/* Edits to a track that several facings, or a whole character, may show.
 *
 * A facing shows its animation's track unless it has its own, and an animation its character's. The
 * edits go by what is shown: they write a track wherever it differs from the one that would be
 * inherited, and nowhere else. */

#pragma once

#include "document/characters/anim-views.h"

/* One track of an animation that is not a mirror, as one of its facings shows it. */
typedef struct
{
  AnimId animation;
  AnimBearing facing; /* that of a group with frames, or unknown for the animation's own */
  AnimMarkKind kind;
  const char *name; /* the pivot needs none */
} AnimMarkPlace;

typedef enum
{
  ANIM_HOLDER_FACING,    /* this facing alone has it, which may be the animation's own */
  ANIM_HOLDER_ANIMATION, /* other facings show it too, or there are none */
  ANIM_HOLDER_CHARACTER,
} AnimMarkHolder;

AnimMarkHolder anim_mark_place_get_holder (const AnimMarkPlace *place,
                                           const AnimSnapshot *snapshot);

/* The character's track, or that which the animation's own frames show; or NULL. */
const AnimTrack *anim_mark_place_get_inherited (const AnimMarkPlace *place,
                                                const AnimSnapshot *snapshot,
                                                AnimMarkHolder from);

/* Whether some facing shows another track than this one does. */
gboolean anim_mark_place_varies (const AnimMarkPlace *place, const AnimSnapshot *snapshot);

/* Makes this facing show @track, and leaves the others as they look: where the track is new, they
 * get it switched off. */
void anim_mark_place_set (const AnimMarkPlace *place, AnimDraft *draft, const AnimTrack *track);

/* Makes every facing show @track. With NULL they show the character's, or have none. */
void anim_mark_place_set_all (const AnimMarkPlace *place, AnimDraft *draft, const AnimTrack *track);

/* Changes the character's, or with NULL removes it. Whatever showed the old one follows. */
void anim_mark_place_set_character (const AnimMarkPlace *place,
                                    AnimDraft *draft,
                                    const AnimTrack *track);

/* These act in every facing, and for a character's box in the whole character. Renaming fails for
 * a name that is empty or taken there. */
void anim_mark_place_recolor (const AnimMarkPlace *place, AnimDraft *draft, AnimRgb color);
gboolean anim_mark_place_rename (const AnimMarkPlace *place,
                                 AnimDraft *draft,
                                 const char *name,
                                 GError **error);
