/* What a project and its items need of each other. Neither holds a reference to the other. */

#pragma once

#include "model/anim-item.h"

AnimItem *anim_item_new (AnimProject *project, const AnimRecord *record);

/* Takes the record's new version, and tells nobody yet. */
void anim_item_set_record (AnimItem *self, const AnimRecord *record);

/* Notifies of whatever is not as it was in @before. */
void anim_item_notify_changes (AnimItem *self, const AnimSnapshot *before);

/* Each is called by the other side when that goes first. */
void anim_item_forget_project (AnimItem *self);
void anim_project_forget_item (AnimProject *self, AnimId id);

/* Tells that the items of @list, which were those with the ids @before, are now those of @after.
 * Without @same_ids, an id that is in both is of another record. */
void anim_items_announce (GListModel *list,
                          const GArray *before,
                          const GArray *after,
                          gboolean same_ids);
