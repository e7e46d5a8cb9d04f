/* What a session's project knows of its files: what they held when they were last read, written or
 * shown to the user. Whatever else is found there later is somebody else's work.
 *
 * Signal "changed": anim_disk_state_get_files() is another list.
 * Signal "overtaken" (const AnimConflict *): a save found changes, which must be merged first.
 * Signal "conflict" (const AnimConflict *): the user must choose between two versions.
 * Signal "settled": whatever conflict there was is over. */

#pragma once

#include "model/anim-session.h"

#define ANIM_TYPE_DISK_STATE (anim_disk_state_get_type ())
G_DECLARE_FINAL_TYPE (AnimDiskState, anim_disk_state, ANIM, DISK_STATE, GObject)

typedef struct
{
  GPtrArray *theirs; /* the AnimBlob that changed on the disk */
  const char *path;  /* where the save that ran into them was going; NULL if there was none */
  GClosure *then;    /* what was to follow that save, or NULL */
  GPtrArray *keys;   /* the names of what both changed; NULL if the two can't be merged at all */
  gboolean undone;   /* theirs were taken in, and the user has undone that */
} AnimConflict;

/* For the session, which has one: see anim_session_get_disk_state(). */
AnimDiskState *anim_disk_state_new (AnimProject *project);

/* Of AnimBlob, and never changed in place; empty if the project has no file. */
GPtrArray *anim_disk_state_get_files (AnimDiskState *self);

/* Whether @real_path, which has no symbolic links, is the project's file. */
gboolean anim_disk_state_is_at (AnimDiskState *self, const char *real_path);

/* @files hold @snapshot. With NULL they hold something else, so the project is unsaved. A
 * @real_path of NULL keeps the last one. */
void anim_disk_state_set (AnimDiskState *self,
                          GPtrArray *files,
                          const char *real_path,
                          const AnimSnapshot *snapshot);

/* The user has seen that the disk has @theirs, and keeps the project as it is. */
void anim_disk_state_overrule (AnimDiskState *self, const GPtrArray *theirs);

/* While the disk is known not to hold the files, the project counts as unsaved. */
void anim_disk_state_set_lost (AnimDiskState *self, gboolean lost);

/* Whether reading the files again would lose anything. Following changed art is no such edit, as
 * opening does it anew. */
gboolean anim_disk_state_has_edits (AnimDiskState *self);

/* Whether the user has gone back to before the files were last reloaded or merged. */
gboolean anim_disk_state_is_undone (AnimDiskState *self);

/* Says that the latest step only followed changed art. */
void anim_disk_state_excuse_step (AnimDiskState *self);

void anim_disk_state_report_conflict (AnimDiskState *self, const AnimConflict *conflict);
void anim_disk_state_report_overtaken (AnimDiskState *self, const AnimConflict *save);
