#include "formats/anim-places.h"

#include "formats/project/anim-project-file.h"

struct AnimPlaces
{
  AnimSnapshot *snapshot;
};

AnimPlaces *
anim_places_new (const AnimSnapshot *snapshot)
{
  AnimPlaces *places = g_new0 (AnimPlaces, 1);

  places->snapshot = snapshot != NULL ? anim_snapshot_ref (snapshot) : NULL;
  return places;
}

void
anim_places_free (AnimPlaces *places)
{
  g_clear_pointer (&places->snapshot, anim_snapshot_unref);
  g_free (places);
}

AnimPlace
anim_places_find (const AnimPlaces *places, const AnimDiagnostic *diagnostic)
{
  if (places->snapshot == NULL)
    return (AnimPlace){ diagnostic->file, diagnostic->line };
  return (AnimPlace){ NULL, anim_project_file_find_line (places->snapshot, diagnostic) };
}
