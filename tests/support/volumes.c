#include "support/volumes.h"

AnimVolume *
make_volume (const char *keys)
{
  AnimVolume *volume = anim_record_new (&anim_volume_kind, "blast");
  g_auto (GStrv) pairs = g_strsplit (keys, " ", -1);

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      g_auto (GStrv) sides = g_strsplit (*pair, "=", 2);
      g_autoptr (GError) error = NULL;

      anim_record_set (&volume->record, sides[0], sides[1], &error);
      g_assert_no_error (error);
    }
  return volume;
}

AnimSnapshot *
make_volume_project (const char *keys)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);

  anim_draft_add (draft, make_volume (keys));
  return anim_draft_finish (draft);
}

const AnimVolume *
first_volume (const AnimSnapshot *snapshot)
{
  return anim_snapshot_next (snapshot, &anim_volume_kind, NULL);
}

AnimFill *
make_fill (const char *keys)
{
  g_autoptr (AnimSnapshot) snapshot = make_volume_project (keys);
  g_autoptr (GError) error = NULL;
  AnimFill *fill = anim_volume_fill (first_volume (snapshot), snapshot, (AnimWatcher){ 0 }, &error);

  g_assert_no_error (error);
  return fill;
}
