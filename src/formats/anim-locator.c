#include "formats/anim-locator.h"

#include "document/anim-backing.h"
#include "formats/project/anim-project-file.h"

struct AnimLocator
{
  AnimSnapshot *snapshot;
  const AnimBacking *backing; /* or NULL */
  GArray *plan;
};

AnimLocator *
anim_locator_new (const AnimSnapshot *snapshot)
{
  AnimLocator *locator = g_new0 (AnimLocator, 1);

  if (snapshot == NULL)
    return locator;

  locator->snapshot = anim_snapshot_ref (snapshot);
  locator->backing = anim_snapshot_get_backing (snapshot);
  if (locator->backing != NULL)
    locator->plan = locator->backing->plan (snapshot);
  return locator;
}

void
anim_locator_free (AnimLocator *locator)
{
  g_clear_pointer (&locator->snapshot, anim_snapshot_unref);
  g_clear_pointer (&locator->plan, g_array_unref);
  g_free (locator);
}

const char *
anim_locator_get_path (const AnimLocator *locator)
{
  return locator->backing != NULL ? locator->backing->path : NULL;
}

AnimLocation
anim_locator_find (const AnimLocator *locator, const AnimDiagnostic *diagnostic)
{
  if (locator->snapshot == NULL)
    return (AnimLocation){ diagnostic->file, diagnostic->line };
  if (locator->backing != NULL)
    return locator->backing->locate (locator->snapshot, locator->plan, diagnostic);
  return (AnimLocation){ NULL, anim_project_file_find_line (locator->snapshot, diagnostic) };
}
