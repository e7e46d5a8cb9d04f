#include "ui/export/anim-export-actions.h"

#include "model/export/anim-exports.h"
#include "model/export/anim-targets.h"
#include "ui/export/anim-export-dialog.h"
#include "ui/export/anim-export-question.h"

static void
export_all_anyway (AnimWindow *window)
{
  anim_exports_run (anim_window_get_session (window), 0, &(AnimExportCall){ .keep_foreign = TRUE });
}

static gboolean
all_exported (gpointer window, const AnimExported *result)
{
  if (result->foreign->len > 0)
    anim_export_question_ask (window, anim_window_get_session (window), result->foreign,
                              g_cclosure_new_object_swap (G_CALLBACK (export_all_anyway), window));
  return result->foreign->len > 0;
}

static void
export_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AnimSession *session = anim_window_get_session (window);

  anim_window_finish_typing (window);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "export-again") &&
      anim_targets_get_current (session) != NULL)
    anim_exports_run (session, 0, &(AnimExportCall){ .func = all_exported, .owner = window });
  else if (g_list_model_get_n_items (G_LIST_MODEL (anim_session_get_project (session))) > 0)
    anim_export_dialog_present (window, session);
}

static void
export_once_anyway (GtkWindow *question, const char *response, const AnimTarget *target)
{
  anim_exports_run_once (
      anim_window_get_session (ANIM_WINDOW (gtk_window_get_transient_for (question))),
      anim_format_find (target->format), target->output, &(AnimExportCall){ .keep_foreign = TRUE });
}

static void
release_target (gpointer target, GClosure *closure)
{
  anim_target_unref (target);
}

static gboolean
exported_once (gpointer window, const AnimExported *result)
{
  if (result->foreign->len > 0)
    anim_export_question_ask (window, anim_window_get_session (window), result->foreign,
                              g_cclosure_new (G_CALLBACK (export_once_anyway),
                                              (gpointer) anim_record_ref (&result->failed->record),
                                              release_target));
  return result->foreign->len > 0;
}

static void
export_to_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const AnimFormat *format;
  const char *id, *folder;

  g_variant_get (parameter, "(&s&s)", &id, &folder);
  format = anim_format_find (id);
  anim_window_finish_typing (window);
  if (format != NULL && format->write != NULL)
    anim_exports_run_once (anim_window_get_session (window), format, folder,
                           &(AnimExportCall){ .func = exported_once, .owner = window });
}

/* The list of problems reveals the animation of a target that has lost it. */
static void
reveal (AnimWindow *window, const AnimField *field)
{
  AnimSession *session = anim_window_get_session (window);
  const AnimTarget *target = NULL;

  while (field == ANIM_TARGET_FIELD (ANIMATION) &&
         (target = anim_snapshot_next (anim_session_get_snapshot (session), &anim_target_kind,
                                       target)) != NULL)
    if (target->animation.name != NULL && target->animation.id == 0)
      anim_targets_set_current (session, target->record.id);

  if (field == ANIM_TARGET_FIELD (ANIMATION) || field == ANIM_TARGET_FIELD (OUTPUT))
    anim_export_dialog_present (GTK_WINDOW (window), session);
}

void
anim_export_actions_install (AnimWindow *window)
{
  static const GActionEntry entries[] = {
    { "export", export_activated },
    { "export-again", export_activated },
    { "export-to", export_to_activated, "(ss)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect_object (anim_window_get_session (window), "reveal", G_CALLBACK (reveal), window,
                           G_CONNECT_SWAPPED);
}
