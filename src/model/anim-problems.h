/* The project's problems, kept up to date by checking only what an edit can have affected.
 *
 * Signal "changed": they are different. */

#pragma once

#include "document/anim-diagnostic.h"
#include "model/anim-project.h"

#define ANIM_TYPE_PROBLEMS (anim_problems_get_type ())
G_DECLARE_FINAL_TYPE (AnimProblems, anim_problems, ANIM, PROBLEMS, GObject)

/* Checks @project, and follows it from then on. */
AnimProblems *anim_problems_new (AnimProject *project);

/* What messages call the first cel and frame. */
void anim_problems_set_first_number (AnimProblems *self, int first_number);

/* Lists what opening, importing or a reload had to say, an array of AnimDiagnostic, with the rest.
 * They stay until they are dismissed, or the latest edit, which they are about, is undone. */
void anim_problems_add_notes (AnimProblems *self, GPtrArray *notes);
gboolean anim_problems_has_notes (AnimProblems *self);
void anim_problems_dismiss_notes (AnimProblems *self);

/* How many there are of exactly that severity. */
guint anim_problems_count (AnimProblems *self, AnimSeverity severity);

/* The worst problem of a record, or of its @field if that isn't NULL. NULL if there is none. */
const AnimDiagnostic *
anim_problems_get_worst (AnimProblems *self, AnimId id, const AnimField *field);

/* All of them, the worst first, as AnimProblemItem: "message", "place", "severity", "fix" and
 * "other-fix" (buttons' labels, or empty) and "dismissable". */
GListModel *anim_problems_get_list (AnimProblems *self);

/* The one at @position in that list, which is borrowed until the next change. */
const AnimDiagnostic *anim_problems_get_nth (AnimProblems *self, guint position);
