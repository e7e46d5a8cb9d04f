/* What the stage, the inspector and the timeline share about marks: the tool, the selected track,
 * the cel being edited and the overlay. Like the session's own state, none of it is saved.
 *
 * Marks here are as the selected animation shows them. An edit to a mirror goes, flipped back, to
 * the animation that it mirrors. An edit is for the facing on screen alone, unless the character is
 * selected: then it is for the character's own boxes and pivot.
 *
 * Properties: "tool" ("select", "box", "point" or "pivot"), "visible", "show-cells", "cell-size",
 * "half-open" and "show-overlaps".
 * Signal "changed": the project, the selected track, the cel or a property did. */

#pragma once

#include "document/characters/anim-shared-marks.h"
#include "model/anim-session.h"
#include "render/anim-paint-marks.h"

#define ANIM_TYPE_MARK_EDITOR (anim_mark_editor_get_type ())
G_DECLARE_FINAL_TYPE (AnimMarkEditor, anim_mark_editor, ANIM, MARK_EDITOR, GObject)

/* For the session, which has one: see anim_session_get_mark_editor(). */
AnimMarkEditor *anim_mark_editor_new (AnimSession *session);

AnimSession *anim_mark_editor_get_session (AnimMarkEditor *self);
const AnimMarkView *anim_mark_editor_get_view (AnimMarkEditor *self);

/* The kind of mark that the tool makes. Returns FALSE for the Select tool. */
gboolean anim_mark_editor_get_tool (AnimMarkEditor *self, AnimMarkKind *kind);

/* Whether the tool has made a mark since it was chosen. It then adjusts the selected mark too. */
gboolean anim_mark_editor_get_tool_used (AnimMarkEditor *self);
void anim_mark_editor_set_tool_used (AnimMarkEditor *self);

/* The selected animation, or NULL. Valid until the next change. */
const AnimCompiled *anim_mark_editor_get_compiled (AnimMarkEditor *self);

/* The cel of that animation which is on screen, or which last was. */
int anim_mark_editor_get_cel (AnimMarkEditor *self);

/* While it is held, playing does not change the cel, so that someone can type into its fields.
 */
void anim_mark_editor_hold_cel (AnimMarkEditor *self, gboolean hold);

/* How long an event's flash lasts on the playhead's clock, which is 0 while paused. */
AnimTime anim_mark_editor_get_flash_time (AnimMarkEditor *self);

/* Brings the inspector's page for marks up, if a track is selected. */
void anim_mark_editor_reveal (AnimMarkEditor *self);

/* The pivot needs no @name. */
void anim_mark_editor_select (AnimMarkEditor *self, AnimMarkKind kind, const char *name);
void anim_mark_editor_unselect (AnimMarkEditor *self);

/* Goes round the tracks, forwards or backwards. */
void anim_mark_editor_select_next (AnimMarkEditor *self, int direction);

/* The selected track's index for anim_marks_get_nth(), or -1. @info may be NULL. */
int anim_mark_editor_get_selected (AnimMarkEditor *self, AnimTrackInfo *info);

/* Where a track of the animation is, in the facing on screen. There must be an animation. */
AnimMarkPlace anim_mark_editor_locate (AnimMarkEditor *self, AnimMarkKind kind, const char *name);

/* The character of that animation if it is selected, or NULL. */
const AnimCharacter *anim_mark_editor_get_character (AnimMarkEditor *self);

/* Whether an edit to that track, which may be a new one, goes to the character. */
gboolean
anim_mark_editor_edits_character (AnimMarkEditor *self, AnimMarkKind kind, const char *name);

/* Whether anim_mark_editor_share() and anim_mark_editor_inherit() have anything to do. */
gboolean anim_mark_editor_can_share (AnimMarkEditor *self, AnimMarkHolder with);
gboolean anim_mark_editor_can_inherit (AnimMarkEditor *self, AnimMarkHolder from);

/* The selected track's mark on the cel; off if there is no such track. */
AnimMark anim_mark_editor_get_mark (AnimMarkEditor *self);

/* Whether an edit to the track puts a key on the cel, or sets it for all. The pivot and the
 * character's boxes are set for all, unless they already differ between cels. */
gboolean anim_mark_editor_goes_by_cel (AnimMarkEditor *self, AnimMarkKind kind, const char *name);
void anim_mark_editor_set_pivot_by_cel (AnimMarkEditor *self, gboolean by_cel);
