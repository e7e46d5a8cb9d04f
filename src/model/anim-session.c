#include "model/anim-session-private.h"

#include <glib/gi18n.h>

#include "document/anim-settings.h"
#include "io/anim-process.h"
#include "model/anim-action.h"
#include "model/anim-tweening.h"
#include "model/export/anim-targets.h"
#include "model/files/anim-disk-state.h"
#include "model/library/anim-many.h"
#include "model/marks/anim-mark-editor.h"
#include "model/play/anim-play-mode.h"
#include "model/volume/anim-volume-session.h"

G_DEFINE_FINAL_TYPE (AnimSession, anim_session, G_TYPE_OBJECT)

enum
{
  PROP_VIEW = 1,
  PROP_FIRST_NUMBER,
  PROP_SELECTED_ITEM,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal, message_signal, failed_signal;

AnimSession *
anim_session_new (void)
{
  return g_object_new (ANIM_TYPE_SESSION, NULL);
}

AnimProject *
anim_session_get_project (AnimSession *self)
{
  return self->project;
}

AnimPlayback *
anim_session_get_playback (AnimSession *self)
{
  return self->playback;
}

AnimProblems *
anim_session_get_problems (AnimSession *self)
{
  return self->problems;
}

AnimJobs *
anim_session_get_jobs (AnimSession *self)
{
  return self->jobs;
}

AnimFrameMeter *
anim_session_get_meter (AnimSession *self)
{
  return self->meter;
}

AnimDiskState *
anim_session_get_disk_state (AnimSession *self)
{
  return self->disk_state;
}

AnimMarkEditor *
anim_session_get_mark_editor (AnimSession *self)
{
  return self->mark_editor;
}

AnimPlayMode *
anim_session_get_play_mode (AnimSession *self)
{
  return self->play_mode;
}

AnimTweening *
anim_session_get_tweening (AnimSession *self)
{
  return self->tweening;
}

AnimFills *
anim_session_get_fills (AnimSession *self)
{
  return self->fills;
}

AnimVolumeSession *
anim_session_get_volumes (AnimSession *self)
{
  return self->volumes;
}

AnimTargets *
anim_session_get_targets (AnimSession *self)
{
  return self->targets;
}

const AnimSnapshot *
anim_session_get_snapshot (AnimSession *self)
{
  return anim_project_get_snapshot (self->project);
}

const AnimRuleSet *
anim_session_get_rules (AnimSession *self)
{
  return anim_snapshot_get_rules (anim_session_get_snapshot (self));
}

int
anim_session_get_first_number (AnimSession *self)
{
  return self->first_number;
}

const char *
anim_session_get_view (AnimSession *self)
{
  return self->view;
}

void
anim_session_set_view (AnimSession *self, const char *view)
{
  if (view == NULL || g_str_equal (view, self->view))
    return;

  self->view = g_intern_string (view);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEW]);
}

void
anim_session_reveal (AnimSession *self, AnimId id, const AnimField *field)
{
  g_autoptr (GArray) selected = anim_session_list_selected (self);

  /* A field of the first of several is the place to edit them all. */
  if (field != NULL && id == self->selected && selected->len > 1)
    anim_session_select_many (self, (const AnimId *) selected->data, selected->len);
  else if (anim_project_find_position (self->project, id) != G_MAXUINT)
    anim_session_select (self, id);
  g_signal_emit_by_name (self, "reveal", field);
}

/* A message goes from the window when its action is invalidated. */
static void
withdraw (GClosure **action)
{
  if (*action != NULL)
    g_closure_invalidate (*action);
  g_clear_pointer (action, g_closure_unref);
}

static void
project_changed (AnimSession *self)
{
  withdraw (&self->undo_offer);
  withdraw (&self->message);
}

void
anim_session_tell (AnimSession *self, const char *text, const char *button, GClosure *action)
{
  g_autoptr (GClosure) owned = anim_action_keep (action);

  g_signal_emit (self, message_signal, 0, text, button, owned);
}

void
anim_session_tell_until_edited (AnimSession *self,
                                const char *text,
                                const char *button,
                                GClosure *action)
{
  withdraw (&self->message);
  self->message = g_closure_ref (action);
  anim_session_tell (self, text, button, action);
}

void
anim_session_withdraw_message (AnimSession *self)
{
  withdraw (&self->message);
}

static void
edit_refused (AnimSession *self, const char *cause)
{
  anim_session_tell (self, cause, NULL, NULL);
}

void
anim_session_tell_undoable (AnimSession *self, const char *text)
{
  if (anim_project_get_outcome (self->project) == ANIM_EDIT_UNCHANGED)
    anim_session_tell (self, text, NULL, NULL);
  if (anim_project_get_outcome (self->project) != ANIM_EDIT_MADE)
    return;

  withdraw (&self->undo_offer);
  self->undo_offer =
      g_closure_ref (g_cclosure_new_object_swap (G_CALLBACK (anim_session_undo), G_OBJECT (self)));
  anim_session_tell (self, text, _ ("_Undo"), self->undo_offer);
}

void
anim_session_fail (AnimSession *self, const char *heading, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, failed_signal, 0, heading, error->message);
}

static void
anim_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AnimSession *self = ANIM_SESSION (object);

  if (id == PROP_VIEW)
    g_value_set_string (value, self->view);
  else if (id == PROP_SELECTED_ITEM)
    g_value_take_object (value, g_list_model_get_item (G_LIST_MODEL (self->selection), 0));
  else
    g_value_set_int (value, self->first_number);
}

static void
anim_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AnimSession *self = ANIM_SESSION (object);

  if (self->first_number != g_value_get_int (value))
    {
      self->first_number = g_value_get_int (value);
      anim_problems_set_first_number (self->problems, self->first_number);
      g_object_notify_by_pspec (object, pspec);
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
anim_session_finalize (GObject *object)
{
  AnimSession *self = ANIM_SESSION (object);

  withdraw (&self->undo_offer);
  withdraw (&self->message);
  anim_targets_free (self->targets);
  g_object_unref (self->volumes);
  g_object_unref (self->fills);
  g_object_unref (self->tweening);
  g_object_unref (self->play_mode);
  g_object_unref (self->mark_editor);
  g_object_unref (self->disk_state);
  g_object_unref (self->selection);
  g_array_unref (self->cels);
  anim_frame_meter_free (self->meter);
  g_object_unref (self->jobs);
  g_object_unref (self->playback);
  g_object_unref (self->problems);
  g_object_unref (self->project);

  G_OBJECT_CLASS (anim_session_parent_class)->finalize (object);
}

static void
anim_session_class_init (AnimSessionClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = ANIM_TYPE_SESSION;

  object_class->get_property = anim_session_get_property;
  object_class->set_property = anim_session_set_property;
  object_class->finalize = anim_session_finalize;

  properties[PROP_VIEW] =
      g_param_spec_string ("view", NULL, NULL, "sprite", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FIRST_NUMBER] = g_param_spec_int ("first-number", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_SELECTED_ITEM] = g_param_spec_object ("selected-item", NULL, NULL, ANIM_TYPE_ITEM,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("cels-selected", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  message_signal = g_signal_new ("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_CLOSURE);
  failed_signal = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                2, G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new ("reveal", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("reveal-item", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_POINTER, G_TYPE_INT);
}

static void
anim_session_init (AnimSession *self)
{
  self->project = anim_project_new ();
  self->problems = anim_problems_new (self->project);
  self->playback = anim_playback_new ();
  self->jobs = anim_jobs_new (self->project);
  self->cels = g_array_new (FALSE, TRUE, sizeof (gboolean));
  self->meter = anim_frame_meter_new (anim_read_clock, NULL);
  self->selection = g_list_store_new (ANIM_TYPE_ITEM);
  self->view = "sprite";

  g_signal_connect_object (self->project, "changed", G_CALLBACK (project_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->project, "refused", G_CALLBACK (edit_refused), self,
                           G_CONNECT_SWAPPED);
  anim_session_follow_project (self);
  anim_session_follow_playback (self);

  /* These follow the session, so their handlers must come after its own. */
  self->disk_state = anim_disk_state_new (self->project);
  self->mark_editor = anim_mark_editor_new (self);
  self->play_mode = anim_play_mode_new (self);
  self->tweening = anim_tweening_new (self);
  self->fills = anim_fills_new (self);
  self->volumes = anim_volume_session_new (self);
  self->targets = anim_targets_new ();
  anim_many_follow (self);
}
