#include "formats/project/anim-project-import.h"

#include <glib/gi18n.h>

#include "document/anim-diagnostic.h"
#include "document/anim-settings.h"
#include "document/anim-transfer.h"
#include "document/characters/anim-facing.h"
#include "formats/project/anim-layout.h"

#define CODE "group-left-behind"

GArray *
anim_project_import (AnimDraft *draft,
                     const AnimSnapshot *source,
                     AnimId character,
                     GPtrArray *notes,
                     GError **error)
{
  const AnimRecord *settings = anim_snapshot_get (source, NULL, ANIM_SETTINGS_ID), *stray = NULL;
  AnimPiece piece;

  while ((stray = anim_snapshot_next (source, &anim_facing_kind, stray)) != NULL)
    anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, CODE,
                          _ ("[Facing %s] is left behind, since no animation has it as a facing"),
                          stray->name);

  for (gsize position = 0; anim_layout_next (settings, &position, &piece);)
    {
      g_autofree char *header = g_strdup_printf ("\n[%s]\n", piece.name);

      if (piece.place == ANIM_PLACE_FILE_END && g_str_has_suffix (piece.text, header))
        anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, CODE,
                              _ ("[%s] is left behind, since it is the other game’s own"),
                              piece.name);
      else if (piece.place == ANIM_PLACE_UNKNOWN_KEY)
        anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, CODE,
                              _ ("The key %s of [Project] is left behind, since it is the other "
                                 "game’s own"),
                              piece.name);
    }
  return anim_transfer_all (draft, source, character, notes, error);
}
