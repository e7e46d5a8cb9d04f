/* Undoable edits to the editor's selected track, on the editor's cel. Each does nothing when it
 * has nothing to work on. */

#pragma once

#include "model/marks/anim-mark-editor.h"

typedef enum
{
  ANIM_CELS_CURRENT, /* and on to the next key */
  ANIM_CELS_ALONE,   /* the current one, and no other */
  ANIM_CELS_SELECTED,
  ANIM_CELS_ALL,
} AnimCelScope;

/* Puts a key on the cel. With @merge, edits in a row to one key are one step. */
void
anim_mark_editor_set_mark (AnimMarkEditor *self, AnimMark mark, const char *label, gboolean merge);

/* Makes a box or a point that holds from the cel on, and selects it. @name may be NULL, and is
 * made distinct. A @mark that is off stands for the cel's opaque pixels, or their middle. */
void
anim_mark_editor_add (AnimMarkEditor *self, AnimMarkKind kind, const char *name, AnimMark mark);

/* Deletes the whole track, in every facing. The pivot goes back to its default. A character's box
 * is only switched off in the animation, unless the character is selected. */
void anim_mark_editor_delete (AnimMarkEditor *self);

gboolean anim_mark_editor_rename (AnimMarkEditor *self, const char *name, GError **error);
void anim_mark_editor_set_color (AnimMarkEditor *self, AnimRgb color);

/* Gives every facing the track as this one has it, or the character the mark on this cel. */
void anim_mark_editor_share (AnimMarkEditor *self, AnimMarkHolder with);

/* Drops what this facing has in the place of the animation's track, or the character's. */
void anim_mark_editor_inherit (AnimMarkEditor *self, AnimMarkHolder from);

/* Off, or on again as it was on the nearest cel that has it. */
void anim_mark_editor_switch (AnimMarkEditor *self, gboolean on, AnimCelScope scope);

/* Removes the cel's key, or adds one that changes nothing yet. */
void anim_mark_editor_toggle_key (AnimMarkEditor *self);

/* Moves the key on cel @from to cel @to, over whatever lies between. */
void anim_mark_editor_move_key (AnimMarkEditor *self, int from, int to);

/* Moves the mark, or with @resize a box's right and bottom edges. */
void anim_mark_editor_nudge (AnimMarkEditor *self, int dx, int dy, gboolean resize);

/* Fits the box to each cel's own opaque pixels, or puts the point in their middle. */
void anim_mark_editor_fit (AnimMarkEditor *self, AnimCelScope scope);

/* Gives other cels the mark that this one has. */
void anim_mark_editor_spread (AnimMarkEditor *self, AnimCelScope scope);

/* The mark as a line of the project file, such as "Box hit=1,2,3x4". NULL if it is off. */
char *anim_mark_editor_copy (AnimMarkEditor *self);

/* Puts such a line on the selected cels, or with one or none of them, on this one as a key. It
 * goes to the track of that name, which is made if need be. */
gboolean anim_mark_editor_paste (AnimMarkEditor *self, const char *text, GError **error);
