/* What a sprite remembers of the animations that its art came with: its *tags*. When the art is
 * read again, this tells a new tag from one that the user deleted or renamed, and a key that the
 * artist changed from one that the user did.
 *
 * As text, each is the tag, then ">" and the animation if that has another name, then a hash of
 * each key: "walk>stroll,Frames:1a2b3c4d,Fps:5e6f7a8b;". */

#pragma once

#include "document/anim-animation.h"

typedef struct
{
  char *tag;
  AnimReference animation;
  char *hashes; /* the text from its first comma on */
} AnimTagOrigin;

extern const AnimFieldType anim_origins_type; /* a GPtrArray of AnimTagOrigin, or NULL */

/* Notes that @tag, an animation just as a format read it, is in the project under @name. */
void anim_origins_remember (AnimSprite *sprite, const AnimAnimation *tag, const char *name);

/* Whether @tag says nothing but "all the frames", as for a plain sheet. It is never remembered. */
gboolean anim_tag_origin_is_blank (const AnimAnimation *tag);

/* Whether @animation has just the keys and values that the tag had. */
gboolean anim_tag_origin_matches (const AnimTagOrigin *origin, const AnimAnimation *animation);

/* The keys to which @animation gives other values than the tag did, as a set of strings. */
GHashTable *anim_tag_origin_find_edits (const AnimTagOrigin *origin,
                                        const AnimAnimation *animation);

/* Gives @animation the value that @tag has for every key but those in @edits. */
void anim_tag_origin_update (AnimAnimation *animation, const AnimAnimation *tag, GHashTable *edits);
