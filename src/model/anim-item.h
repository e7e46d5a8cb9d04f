/* A record as a GObject. Each kind has its own subtype (AnimSpriteItem, AnimAnimationItem…) with a
 * property for each field, named after its key: LoopStart is "loop-start". Numbers and switches
 * are ints and booleans, and the rest are text as the project file has it. All have "name".
 *
 * Setting a property is an undoable edit. A value that is refused leaves the old one. */

#pragma once

#include "model/anim-project.h"

#define ANIM_TYPE_ITEM (anim_item_get_type ())
G_DECLARE_DERIVABLE_TYPE (AnimItem, anim_item, ANIM, ITEM, GObject)

struct _AnimItemClass
{
  GObjectClass parent_class;
};

const AnimRecord *anim_item_get_record (AnimItem *self);

/* For the project, which makes its items and keeps them up to date. */
AnimItem *anim_item_new (AnimProject *project, const AnimRecord *record);
void anim_item_update (AnimItem *self, const AnimRecord *record);
