#include "document/anim-backing.h"

#include "document/anim-settings.h"

const AnimBacking *
anim_snapshot_get_backing (const AnimSnapshot *snapshot)
{
  return anim_snapshot_get_settings (snapshot)->backing;
}

void
anim_draft_set_backing (AnimDraft *draft, AnimBacking *backing)
{
  AnimSettings *settings = anim_draft_edit (draft, ANIM_SETTINGS_ID);

  g_clear_pointer (&settings->backing, anim_backing_unref);
  settings->backing = backing;
}

void
anim_draft_settle (AnimDraft *draft, const AnimSnapshot *before)
{
  const AnimBacking *backing = anim_snapshot_get_backing (anim_draft_peek (draft));

  if (backing != NULL)
    backing->settle (backing, draft, before);
}

void
anim_backing_unref (AnimBacking *backing)
{
  g_atomic_rc_box_release_full (backing, backing->clear);
}
