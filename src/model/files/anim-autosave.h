/* Keeps a recovery of a session's project for as long as that is unsaved, and brings one back.
 * The files are written by jobs. Finalizing it discards the recovery. */

#pragma once

#include "model/anim-session.h"
#include "model/files/anim-recovery.h"

#define ANIM_TYPE_AUTOSAVE (anim_autosave_get_type ())
G_DECLARE_FINAL_TYPE (AnimAutosave, anim_autosave, ANIM, AUTOSAVE, GObject)

AnimAutosave *anim_autosave_new (AnimSession *session);

/* Brings the recovery up to date, and waits until it is on the disk. */
void anim_autosave_flush (AnimAutosave *self);

/* The same for a program that must end without asking: it also stops, and leaves the recovery. */
void anim_autosave_abandon (AnimAutosave *self);

/* Takes a claimed @recovery, and makes its work the session's project, unsaved. If that fails, or
 * the user edits the project meanwhile, the recovery stays for another time. */
void anim_autosave_restore (AnimAutosave *self, AnimRecovery *recovery);
