/* What following art leaves for the user to look at: the reasons in an animation's Review line, and
 * its missing cels. They are saved, and reported until they are dismissed or discarded. */

#pragma once

#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"

#define ANIM_CODE_ART_REVIEW "art-review"
#define ANIM_CODE_DRAWING_MISSING "drawing-missing"

/* An AnimReview, as "guessed;tag-gone;". */
extern const AnimFieldType anim_review_type;

void anim_review_set (AnimAnimation *animation, AnimReview reason, gboolean set);

/* The new frames that lie between two of the animation's cels and wait to be added, as int. */
GArray *anim_review_list_in_betweens (const AnimAnimation *animation);

void anim_review_check (AnimCheck *check, const AnimAnimation *animation);

/* The edit that dismisses @diagnostic; its apply is NULL unless that asks for a review. It borrows
 * from @diagnostic, and has no label. */
AnimFix anim_review_get_dismissal (const AnimDiagnostic *diagnostic);

void anim_review_dismiss_all (AnimDraft *draft);
