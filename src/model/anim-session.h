/* What one window is looking at: the selection, the playhead and the view. None of it is saved or
 * undone. Panels share the session, and reach each other only through it.
 *
 * Properties: "view", the name of the page in the centre ("sprite", "sheet", "easing", "volume"
 * or "flow"); "first-number", what the window calls the first cel and frame (0 or 1); and
 * "selected-item", the first AnimItem of the selection or NULL. Only "first-number" is writable.
 * Signal "changed": the project, the selection, "first-number", the facing or the worn skins did,
 *   and the session has caught up. Drawings follow this, while rows and lists bind to items.
 * Signal "cels-selected": the selection of cels changed.
 * Signal "message" (const char *text, const char *button, GClosure *action): for a toast.
 * Signal "failed" (const char *heading, const char *cause): for a dialog.
 * Signal "reveal" (const AnimField *field): show and focus this field of the selected record, or
 *   with NULL its name. */

#pragma once

#include "core/anim-frame-meter.h"
#include "document/characters/anim-character.h"
#include "model/anim-item.h"
#include "model/anim-jobs.h"
#include "model/anim-playback.h"
#include "model/anim-problems.h"

#define ANIM_TYPE_SESSION (anim_session_get_type ())
G_DECLARE_FINAL_TYPE (AnimSession, anim_session, ANIM, SESSION, GObject)

typedef struct _AnimFills AnimFills;
typedef struct _AnimMarkEditor AnimMarkEditor;
typedef struct _AnimPlayMode AnimPlayMode;
typedef struct _AnimDiskState AnimDiskState;
typedef struct _AnimTweening AnimTweening;
typedef struct _AnimVolumeSession AnimVolumeSession;
typedef struct AnimTargets AnimTargets;

/* A session on an empty project. */
AnimSession *anim_session_new (void);

/* The session's parts, which it owns, and which stay the same for its life. */
AnimProject *anim_session_get_project (AnimSession *self);
AnimPlayback *anim_session_get_playback (AnimSession *self);
AnimProblems *anim_session_get_problems (AnimSession *self);
AnimJobs *anim_session_get_jobs (AnimSession *self);
AnimFrameMeter *anim_session_get_meter (AnimSession *self);
AnimDiskState *anim_session_get_disk_state (AnimSession *self);
AnimMarkEditor *anim_session_get_mark_editor (AnimSession *self);
AnimPlayMode *anim_session_get_play_mode (AnimSession *self);
AnimTweening *anim_session_get_tweening (AnimSession *self);
AnimFills *anim_session_get_fills (AnimSession *self);
AnimVolumeSession *anim_session_get_volumes (AnimSession *self);
AnimTargets *anim_session_get_targets (AnimSession *self);

/* The project's current snapshot, which is valid until the next change. */
const AnimSnapshot *anim_session_get_snapshot (AnimSession *self);

/* The rules that the project is under. */
const AnimRuleSet *anim_session_get_rules (AnimSession *self);

/* The properties "first-number" and "view". */
int anim_session_get_first_number (AnimSession *self);
const char *anim_session_get_view (AnimSession *self);
void anim_session_set_view (AnimSession *self, const char *view);

/* Selects a record, and turns to a view that shows it. A character or a skin is shown by one of its
 * animations, and the skin is put on. */
void anim_session_select (AnimSession *self, AnimId id);

/* Selects @count different records. The first is the one that the view and the inspector show. */
void anim_session_select_many (AnimSession *self, const AnimId *ids, guint count);

/* The selected records, as AnimItem. One that is deleted leaves the list, and across a reload each
 * gives way to the record of its kind and name. */
GListModel *anim_session_get_selection (AnimSession *self);

/* The same as a GArray of AnimId. */
GArray *anim_session_list_selected (AnimSession *self);

/* Whether @item is in that list. */
gboolean anim_session_is_selected (AnimSession *self, AnimItem *item);

/* The first selected record if it is of @kind (NULL for any), or NULL. */
gconstpointer anim_session_get_selected (AnimSession *self, const AnimKind *kind);

/* The animation on the timeline, or NULL. It stays while its sprite, character or skin is selected.
 */
const AnimAnimation *anim_session_get_animation (AnimSession *self);

/* The one whose cels that plays, which edits to cels, marks and tweens should go to. */
const AnimAnimation *anim_session_get_original (AnimSession *self);

/* The selected character, or that of the selected animation or skin; or NULL. */
const AnimCharacter *anim_session_get_character (AnimSession *self);

/* Its group whose frames are on screen, or NULL for its own. */
const AnimFacing *anim_session_get_facing (AnimSession *self);

/* The selected sprite, or else the one on the stage. NULL if there is neither. */
const AnimSprite *anim_session_get_sprite (AnimSession *self);

/* The animation's cel that is on screen, or -1 if another animation is there, or nothing. */
int anim_session_get_shown_cel (AnimSession *self);

/* The selected cels, as one gboolean for each of the animation's. While playback is paused, the
 * cel on screen is among them, unless there are none or they never play. Selecting and editing
 * bring the playhead to the selection, and a playhead that stops elsewhere takes it along. */
const gboolean *anim_session_get_cels (AnimSession *self, int *n_cels);

/* The first and last selected cel. Returns FALSE when there is none. */
gboolean anim_session_get_cel_range (AnimSession *self, int *first, int *last);

/* Selects @count cels from @first, and no others. */
void anim_session_select_cels (AnimSession *self, int first, int count);
void anim_session_toggle_cel (AnimSession *self, int cel);

/* Pauses, and where a plain pause would take the selection along, goes back to it instead. */
void anim_session_pause_on_cels (AnimSession *self);

/* Each also selects what the step was about. */
void anim_session_undo (AnimSession *self);
void anim_session_redo (AnimSession *self);

/* Selects the record, and shows the user its @field. With NULL, the user types a new name. */
void anim_session_reveal (AnimSession *self, AnimId id, const AnimField *field);

/* A passing message, in plain text. The floating @action, such as g_cclosure_new_object_swap()
 * makes, is called with no other arguments if the user presses @button. Both may be NULL. */
void anim_session_tell (AnimSession *self, const char *text, const char *button, GClosure *action);

/* The same for a message that is true only until the next edit, the next such message, or a call
 * to anim_session_withdraw_message(). @action must not be NULL. */
void anim_session_tell_until_edited (AnimSession *self,
                                     const char *text,
                                     const char *button,
                                     GClosure *action);
void anim_session_withdraw_message (AnimSession *self);

/* A message about the edit just made, with a button that undoes it. One that changed nothing gets
 * no button, and one that was refused no message. */
void anim_session_tell_undoable (AnimSession *self, const char *text);

/* A job failed, and the user must know. A cancelled one is passed over. */
void anim_session_fail (AnimSession *self, const char *heading, const GError *error);
