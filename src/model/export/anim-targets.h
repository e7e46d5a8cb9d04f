/* A session's targets, and the edits to them. */

#pragma once

#include "formats/anim-format.h"
#include "model/anim-list.h"
#include "model/anim-session.h"
#include "model/export/anim-target-set.h"

/* For the session, which keeps in this what the functions below remember. */
AnimTargets *anim_targets_new (void);
void anim_targets_free (AnimTargets *self);

/* What holds the targets and their undo steps. That is the session's project, unless it is an INI,
 * which has no place for them: then it is another, which is never saved. */
AnimProject *anim_targets_get_store (AnimSession *session);

/* A new list of them as AnimTargetSummary: "id", "title", "folder" and "on-save". */
AnimList *anim_targets_list (AnimSession *session);

/* The one that the user dealt with last, or else the first; NULL if there are none. */
const AnimTarget *anim_targets_get_current (AnimSession *session);
void anim_targets_set_current (AnimSession *session, AnimId id);

/* For an INI, turns the current target to the selected animation, unless it exports them all. */
void anim_targets_follow_selection (AnimSession *session);

/* Adds one with a folder of its own beside the project, and makes it current. */
void anim_targets_add (AnimSession *session, const AnimFormat *format);

/* Its neighbour becomes current. */
void anim_targets_remove (AnimSession *session, AnimId id);

/* As anim_project_set_field(), but a path may start from the project's folder or from "~", and what
 * can never be a folder is refused as one. */
gboolean anim_targets_set_field (
    AnimSession *session, AnimId id, const AnimField *field, const char *text, GError **error);

/* @path in the shortest of the forms that that takes. */
char *anim_targets_show_path (AnimSession *session, const char *path);

/* What files are named after when a target has no FileName. */
char *anim_targets_dup_stem (AnimSession *session);

/* What the window calls each, translated. */
const char *anim_format_get_title (const AnimFormat *format);
const char *anim_target_get_title (const AnimTarget *target);

/* The user has seen the target's folder, and wants it. See anim_target_set_trusts(). */
void anim_targets_accept (AnimSession *session, AnimId id);

/* All that a job needs, as it is now. */
AnimTargetSet *anim_targets_capture (AnimSession *session);
