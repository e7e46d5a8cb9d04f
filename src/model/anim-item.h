/* A record as a GObject. Each kind has its own subtype (AnimSpriteItem, AnimAnimationItem…) with a
 * property for each field, named after its key: LoopStart is "loop-start". Numbers and switches
 * are ints and booleans, and the rest are text as the project file has it. All have "name".
 *
 * A property notifies only when its value has changed, and after the session has caught up. Setting
 * one is an undoable edit, and a value that is refused leaves the old one. Once its record is
 * deleted, or the project is reset, an item keeps its last values and can't be edited.
 *
 * Signal "changed": the record did, or one that it takes values from, which are the settings, its
 *   sprite and the animation that it mirrors. */

#pragma once

#include "model/anim-project.h"

#define ANIM_TYPE_ITEM (anim_item_get_type ())
G_DECLARE_DERIVABLE_TYPE (AnimItem, anim_item, ANIM, ITEM, GObject)

struct _AnimItemClass
{
  GObjectClass parent_class;
};

/* The subtype for records of @kind. */
GType anim_item_get_kind_type (const AnimKind *kind);

/* The name of the property for @field, as an interned string. */
const char *anim_item_get_property_name (const AnimField *field);

/* The record as it is now, which is valid until the next change. */
const AnimRecord *anim_item_get_record (AnimItem *self);

/* Whether its record is still in the project. */
gboolean anim_item_is_live (AnimItem *self);
