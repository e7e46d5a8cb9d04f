/* An export as Aseprite sees a sprite: one row of frames, and a tag on a stretch of it for each
 * animation.
 *
 * The row starts with every sprite's frames, in order. An animation that plays a stretch of them
 * as they are is tagged there, if no other was; any other gets frames of its own after them. No
 * tags overlap, since a tag changes how the one around it plays. */

#pragma once

#include "formats/aseprite/anim-tag-plan.h"
#include "formats/export/anim-cel-list.h"
#include "formats/export/anim-copies.h"

typedef struct
{
  const AnimSprite *sprite; /* NULL for one of the row's copies */
  int frame;
  const AnimStep *step; /* its duration, marks and events; NULL outside all tags */
} AnimSlot;

typedef struct
{
  GArray *slots;     /* of AnimSlot */
  GArray *tags;      /* of AnimTag */
  GHashTable *names; /* of all the tags, which borrow them */
  AnimCopies *copies;
} AnimTagRow;

/* Borrows @lists, whose unit is a millisecond. */
AnimTagRow *anim_tag_row_new (AnimExport *export, const GPtrArray *lists, GError **error);
void anim_tag_row_free (AnimTagRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimTagRow, anim_tag_row_free)
