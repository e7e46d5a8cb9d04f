/* What a sprite remembers of the animations that its art came with: its *tags*. When the art is
 * read again, this tells a new tag from one that the user deleted or renamed, and a key that the
 * artist changed from one that the user did.
 *
 * As text, each is the tag, then ">" and the animation if that has another name, then a hash of
 * each key: "walk>stroll,Frames:1a2b3c4d,Fps:5e6f7a8b;". Last comes "!" if the art no longer has
 * the tag, or "<" and a hash of the tag as it was before a change that waits for review. */

#pragma once

#include "document/anim-animation.h"

/* What is escaped in the names of tags and keys. */
#define ANIM_TAG_RESERVED ";,:>"

typedef struct
{
  char *tag;
  AnimReference animation;
  char *hashes; /* the text from its first comma on */
  gboolean gone;
  guint32 reviewed; /* a hash of the hashes as they were when last reviewed, or 0 */
} AnimTagLink;

extern const AnimFieldType anim_tag_links_type; /* a GArray of AnimTagLink, or NULL */

/* Notes that @tag, an animation just as a format read it, is in the project under @name. Returns
 * the note, until the next is made, or NULL for a blank tag. */
AnimTagLink *
anim_tag_links_remember (AnimSprite *sprite, const AnimAnimation *tag, const char *name);

/* Makes @link remember the keys of @tag, in the place of those that it had. */
void anim_tag_link_take_keys (AnimTagLink *link, const AnimAnimation *tag);

/* Keeps @link, whose tag the art no longer has, for the day that it comes back. Following the art
 * has made @before into @after, which is no edit of the user's. Both may be NULL. */
void anim_tag_links_remember_gone (AnimSprite *sprite,
                                   const AnimTagLink *link,
                                   const AnimAnimation *before,
                                   const AnimAnimation *after);

/* Whether @tag says nothing but "all the frames", as for a plain sheet. It is never remembered. */
gboolean anim_tag_link_is_blank (const AnimAnimation *tag);

/* Whether @animation has just the keys and values that the tag had. */
gboolean anim_tag_link_matches (const AnimTagLink *link, const AnimAnimation *animation);

/* The keys to which @animation gives other values than the tag did, as a set of strings. A value
 * that @tag has now, if that is not NULL, is no edit either. */
GHashTable *anim_tag_link_find_edits (const AnimTagLink *link,
                                      const AnimAnimation *animation,
                                      const AnimAnimation *tag);

/* Gives @animation the value that @tag has for every key but those in @edits. */
void anim_tag_link_update (AnimAnimation *animation, const AnimAnimation *tag, GHashTable *edits);
