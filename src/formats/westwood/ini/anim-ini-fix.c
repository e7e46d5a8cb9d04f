#include "formats/westwood/ini/anim-ini-check-text.h"

#include "formats/westwood/ini/anim-ini-plan.h"

/* The draft's edits go into the text along with the fix, and that text is read afresh. */
static void
apply_fix (AnimDraft *draft, AnimId id, const char *argument)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimIniBacking *backing = anim_ini_backing_of (snapshot);
  g_auto (GStrv) parts = g_strsplit (argument, " ", 4);
  guint order = g_ascii_strtoull (parts[0], NULL, 10);
  AnimIniSpan span = { g_ascii_strtoull (parts[1], NULL, 10),
                       g_ascii_strtoull (parts[2], NULL, 10) };
  const AnimIniText *text = backing != NULL && order < backing->ini->texts->len
                                ? backing->ini->texts->pdata[order]
                                : NULL;
  g_autoptr (GArray) patches = anim_ini_patches_new ();
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (GPtrArray) unheld = anim_diagnostics_new ();
  const AnimRecord *record = NULL;
  AnimIni *ini;

  while (text != NULL &&
         (record = anim_snapshot_next (snapshot, &anim_animation_kind, record)) != NULL)
    anim_ini_backing_check_held (backing, &(AnimCheck){ snapshot, record, 0, unheld });
  if (text == NULL || span.end > text->size || unheld->len > 0)
    return;

  anim_ini_patches_add (patches, (AnimIniPatch){ text, span, g_strdup (parts[3]) });
  anim_ini_plan (snapshot, patches);
  files = anim_ini_patches_apply (patches, backing->ini);
  if ((ini = anim_ini_read_again (backing->ini, files, NULL)) != NULL)
    anim_ini_backing_install (draft, ini, backing->lists);
}

void
anim_ini_offer_fix (AnimDiagnostic *diagnostic,
                    const char *label,
                    const AnimIniLine *line,
                    AnimIniSpan span,
                    const char *bytes)
{
  g_autofree char *argument =
      g_strdup_printf ("%d %u %u %s", line->text->order, span.start, span.end, bytes);

  anim_diagnostic_offer_fix (diagnostic, label, apply_fix, argument);
}
