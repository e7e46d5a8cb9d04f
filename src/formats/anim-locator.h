/* Where in a document's files its problems are. */

#pragma once

#include "document/anim-diagnostic.h"

typedef struct AnimLocator AnimLocator;

/* A backing's lines are counted as a save of @snapshot would leave them, which takes a pass over
 * its sections, so make one for a whole list. @snapshot is NULL for a file that did not open. */
AnimLocator *anim_locator_new (const AnimSnapshot *snapshot);
void anim_locator_free (AnimLocator *locator);

/* The absolute path of a backing's main file; NULL for any other document. */
const char *anim_locator_get_path (const AnimLocator *locator);

AnimLocation anim_locator_find (const AnimLocator *locator, const AnimDiagnostic *diagnostic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimLocator, anim_locator_free)
