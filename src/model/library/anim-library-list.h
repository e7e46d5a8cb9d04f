/* The rows of the library, as a GListModel of AnimItem: the project's outline, without what is
 * folded away or does not match the search. A match is listed under its character or sprite.
 * It holds only ids, and an edit that leaves the outline alone costs it nothing.
 *
 * Signal "changed": the rows, or what folds and is folded, may have.
 * Signal "rearranged": that was for an edit which added, removed or moved records. */

#pragma once

#include "model/anim-session.h"

#define ANIM_TYPE_LIBRARY_LIST (anim_library_list_get_type ())
G_DECLARE_FINAL_TYPE (AnimLibraryList, anim_library_list, ANIM, LIBRARY_LIST, GObject)

/* It unfolds whatever hides the record that the session turns to. */
AnimLibraryList *anim_library_list_new (AnimSession *session);

/* The last two are for rules that name each animation's image. */
void anim_library_list_filter (AnimLibraryList *self,
                               const char *query,
                               gboolean unlisted,
                               gboolean only_with_art);
gboolean anim_library_list_is_filtered (AnimLibraryList *self);

/* 0 past the end. */
AnimId anim_library_list_get_id (AnimLibraryList *self, guint position);

/* The position of a record, or of the first that matches the search itself; or G_MAXUINT. */
guint anim_library_list_find (AnimLibraryList *self, AnimId id);
guint anim_library_list_find_match (AnimLibraryList *self);

/* Of a character or a sprite, whether they are shown or not. */
int anim_library_list_count_animations (AnimLibraryList *self, AnimId id);

/* Nothing is folded during a search. */
gboolean anim_library_list_can_fold (AnimLibraryList *self, AnimId id);
gboolean anim_library_list_is_folded (AnimLibraryList *self, AnimId id);
void anim_library_list_fold (AnimLibraryList *self, AnimId id, gboolean folded);
void anim_library_list_fold_all (AnimLibraryList *self, gboolean folded);
