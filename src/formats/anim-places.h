/* Where in a document's files its problems are. */

#pragma once

#include "document/anim-diagnostic.h"

typedef struct AnimPlaces AnimPlaces;

typedef struct
{
  const char *file; /* absolute, if it is one that the document includes; otherwise NULL */
  int line;         /* or 0 */
} AnimPlace;

/* An INI's lines are counted as a save of @snapshot would leave them, which takes a pass over its
 * sections, so make one for a whole list. @snapshot is NULL for a file that did not open. */
AnimPlaces *anim_places_new (const AnimSnapshot *snapshot);
void anim_places_free (AnimPlaces *places);

/* The absolute path of an INI's main file; NULL for any other document. */
const char *anim_places_get_ini (const AnimPlaces *places);

AnimPlace anim_places_find (const AnimPlaces *places, const AnimDiagnostic *diagnostic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimPlaces, anim_places_free)
