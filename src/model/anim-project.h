/* The open project: its current snapshot, its history and where it is saved.
 *
 * It is a GListModel of AnimItem in the order of anim-outline.h.
 *
 * Properties, which are read-only and notify only when they change: "path", "title", "dirty",
 *   "undo-label" and "redo-label".
 * Signal "changed" (const AnimSnapshot *before): the snapshot is another, for whatever reason.
 * Signal "reset": the change just announced replaced the whole project, so old ids mean nothing.
 * Signal "refused" (const char *cause): an edit was left out, since the rules can't hold it.
 * Signal "committing" (AnimDraft *draft, const AnimSnapshot *base, const AnimField *stated): a
 * handler may add to the edit. The field is the one that anim_project_set_field() was given, or
 * NULL. Signal "gesture-ended": a drag is over, so other edits may be made again. */

#pragma once

#include <gio/gio.h>

#include "document/anim-snapshot.h"

#define ANIM_TYPE_PROJECT (anim_project_get_type ())
G_DECLARE_FINAL_TYPE (AnimProject, anim_project, ANIM, PROJECT, GObject)

typedef struct _AnimItem AnimItem;

typedef enum
{
  ANIM_EDIT_REFUSED,
  ANIM_EDIT_UNCHANGED,
  ANIM_EDIT_MADE,
} AnimEditOutcome;

/* An empty project, with no file. */
AnimProject *anim_project_new (void);

/* Starts over from @snapshot, which counts as saved. @path is NULL if it has no file yet. */
void anim_project_reset (AnimProject *self, const AnimSnapshot *snapshot, const char *path);

/* Goes up with each reset, so that a job can tell whether its project is still the open one. */
guint anim_project_get_generation (AnimProject *self);

/* Valid until the next change. Take a reference to keep it, or to hand it to a thread. */
const AnimSnapshot *anim_project_get_snapshot (AnimProject *self);

/* A reference to the one item for a record of any kind, or NULL if there is no such record. */
AnimItem *anim_project_dup_item (AnimProject *self, AnimId id);

/* The project's file, or NULL if it has none yet. */
const char *anim_project_get_path (AnimProject *self);

/* The file's name, or until there is one the first sprite's. */
char *anim_project_dup_title (AnimProject *self);

/* Whether it has changes that are not saved. */
gboolean anim_project_is_dirty (AnimProject *self);

/* Says that the file at @path now holds @snapshot, which may be older than the current one. */
void anim_project_mark_saved (AnimProject *self, const AnimSnapshot *snapshot, const char *path);

/* An edit: change the draft, commit it, free it. @label names it for Undo, in title case. An edit
 * that changes nothing leaves no step, and edits in a row with one @merge_key leave one. Committing
 * returns FALSE if the edit was refused, which the "refused" signal then explains. */
AnimDraft *anim_project_edit (AnimProject *self);
gboolean
anim_project_commit (AnimProject *self, AnimDraft *draft, const char *label, const char *merge_key);

/* A step to @snapshot, which is another version of the project with ids of its own. Taking the
 * step, undoing it and redoing it each count as a reset. */
void
anim_project_commit_version (AnimProject *self, const AnimSnapshot *snapshot, const char *label);

/* What came of the latest commit. */
AnimEditOutcome anim_project_get_outcome (AnimProject *self);

/* An amendment brings what is derived, such as found art, up to date within the current step.
 * It can't be undone by itself, and a project that was saved stays so. The draft's new records get
 * ids that no other step has. Never amend during a drag. */
AnimDraft *anim_project_begin_amendment (AnimProject *self);
void anim_project_amend (AnimProject *self, const AnimSnapshot *snapshot);

/* One field as one edit, which merges with others to the same field. See anim_record_set_field().
 * With an @error to fill, this and renaming fail with a refusal's cause and emit no signal. */
gboolean anim_project_set_field (AnimProject *self,
                                 AnimId id,
                                 const AnimField *field,
                                 const char *member,
                                 const char *text,
                                 GError **error);

/* Renames a record, as one edit. It fails for a name that is empty or taken. */
gboolean anim_project_rename (AnimProject *self, AnimId id, const char *name, GError **error);

/* A drag. While it lasts, every edit starts again from the snapshot that the drag began with, and
 * is only shown; the last one becomes one step if the drag ends with @keep. */
void anim_project_begin_gesture (AnimProject *self);
void anim_project_end_gesture (AnimProject *self, gboolean keep);

/* Edits that are no part of a drag, such as a job's result, wait until this is FALSE. */
gboolean anim_project_in_gesture (AnimProject *self);

/* How many steps can be undone. */
guint anim_project_count_steps (AnimProject *self);

/* NULL when there is no such step. */
const char *anim_project_get_undo_label (AnimProject *self);
const char *anim_project_get_redo_label (AnimProject *self);

/* Each returns a record that the step changed and that exists after it, or 0. */
AnimId anim_project_undo (AnimProject *self);
AnimId anim_project_redo (AnimProject *self);

/* The record's place in the list, or G_MAXUINT. */
guint anim_project_find_position (AnimProject *self, AnimId id);
