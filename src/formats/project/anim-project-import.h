/* Adding one project to another. */

#pragma once

#include "document/anim-snapshot.h"

/* As anim_transfer_all(). @notes also hears of each group of @source that is left behind, other
 * than its targets. */
GArray *anim_project_import (AnimDraft *draft,
                             const AnimSnapshot *source,
                             AnimId character,
                             GPtrArray *notes,
                             GError **error);
