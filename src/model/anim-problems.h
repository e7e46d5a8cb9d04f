/* The project's problems, kept up to date by checking only what an edit can have affected.
 *
 * Signal "changed": they may be different. */

#pragma once

#include "document/anim-diagnostic.h"
#include "model/anim-project.h"

#define ANIM_TYPE_PROBLEMS (anim_problems_get_type ())
G_DECLARE_FINAL_TYPE (AnimProblems, anim_problems, ANIM, PROBLEMS, GObject)

AnimProblems *anim_problems_new (AnimProject *project);

/* What messages call the first cel and frame. */
void anim_problems_set_first_number (AnimProblems *self, int first_number);

/* What opening or importing had to say. They are listed with the rest until the next call.
 * @notes, an array of AnimDiagnostic, may be NULL. */
void anim_problems_set_notes (AnimProblems *self, GPtrArray *notes);

guint anim_problems_count (AnimProblems *self, AnimSeverity severity);

/* The worst problem of a record, or of its @field if that isn't NULL. NULL if there is none. */
const AnimDiagnostic *
anim_problems_get_worst (AnimProblems *self, AnimId id, const AnimField *field);

/* Up to @limit of them, the worst first. They are borrowed until the next change. */
GPtrArray *anim_problems_list (AnimProblems *self, guint limit);
