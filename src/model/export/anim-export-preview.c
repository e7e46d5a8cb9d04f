#include "model/export/anim-export-preview.h"

#include "core/anim-error.h"
#include "formats/anim-open.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"
#include "model/export/anim-targets.h"

#define PICTURE_PATH "/preview/picture"

typedef struct
{
  AnimTargetSet *set;
  const AnimTarget *target;
  AnimBatch *batch;
  AnimOutlook outlook;
} Forecast;

typedef struct
{
  AnimFileSource source;
  GBytes *bytes;
  AnimPlaythrough *playthrough;
} Picture;

struct _AnimExportPreview
{
  GObject parent_instance;

  AnimSession *session;
  Forecast *wanted, *shown;
  GCancellable *forecasting; /* NULL unless a job runs, and only one does at a time */
  Picture *wanted_picture, *picture;
  GCancellable *decoding;
};

G_DEFINE_FINAL_TYPE (AnimExportPreview, anim_export_preview, G_TYPE_OBJECT)

static guint changed_signal, picture_signal;

static void
clear_forecast (gpointer data)
{
  Forecast *forecast = data;

  g_free (forecast->outlook.failure);
  g_free (forecast->outlook.folder);
  g_clear_pointer (&forecast->outlook.plan, anim_export_plan_free);
  g_clear_pointer (&forecast->batch, anim_batch_free);
  anim_target_set_free (forecast->set);
}

static void
release_forecast (gpointer forecast)
{
  g_rc_box_release_full (forecast, clear_forecast);
}

static gboolean
is_in_godot_project (const char *folder)
{
  g_autofree char *file = g_build_filename (folder, "project.godot", NULL);
  g_autofree char *parent = g_path_get_dirname (folder);

  return anim_disk_exists (file) || (!g_str_equal (parent, folder) && is_in_godot_project (parent));
}

static gboolean
forecast_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Forecast *forecast = data;
  AnimOutlook *outlook = &forecast->outlook;
  g_autoptr (GError) failure = NULL;
  const AnimExport *export;

  forecast->batch = anim_target_set_new_batch (forecast->set);
  outlook->folder = anim_path_resolve (forecast->target->output);
  outlook->outside_game =
      g_str_equal (forecast->target->format, "godot4") && !is_in_godot_project (outlook->folder);
  outlook->trusted = anim_target_set_trusts (forecast->set, forecast->target);
  export =
      anim_batch_prepare (forecast->batch, forecast->target, &(AnimJob){ cancellable }, &failure);
  if (export != NULL)
    outlook->plan = anim_export_plan_new (export, forecast->target->output, &failure);
  if (outlook->plan != NULL)
    outlook->export = export;
  else
    outlook->failure = g_strdup (anim_target_set_find_cause (forecast->set, failure));
  return TRUE;
}

static void start_forecast (AnimExportPreview *self);

static void
forecast_done (gpointer owner, gpointer forecast, const GError *error)
{
  AnimExportPreview *self = owner;

  g_clear_object (&self->forecasting);
  if (forecast != self->wanted)
    {
      start_forecast (self);
      return;
    }

  g_clear_pointer (&self->shown, release_forecast);
  self->shown = g_rc_box_acquire (forecast);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_forecast (AnimExportPreview *self)
{
  static const AnimJobFuncs funcs = { forecast_work, forecast_done, release_forecast };

  if (self->forecasting != NULL)
    g_cancellable_cancel (self->forecasting);
  else if (self->wanted != NULL)
    {
      self->forecasting = g_cancellable_new ();
      anim_jobs_start (anim_session_get_jobs (self->session), NULL, &funcs, self,
                       g_rc_box_acquire (self->wanted), self->forecasting);
    }
}

AnimExportPreview *
anim_export_preview_new (AnimSession *session)
{
  AnimExportPreview *self = g_object_new (ANIM_TYPE_EXPORT_PREVIEW, NULL);

  self->session = g_object_ref (session);
  return self;
}

static gboolean
is_wanted_already (AnimExportPreview *self, const AnimTarget *target)
{
  return self->wanted != NULL && self->wanted->target == target &&
         self->wanted->set->snapshot == anim_session_get_snapshot (self->session);
}

void
anim_export_preview_update (AnimExportPreview *self, gboolean force)
{
  const AnimTarget *target = anim_targets_get_current (self->session);

  if (!force && is_wanted_already (self, target))
    return;

  g_clear_pointer (&self->wanted, release_forecast);
  if (target != NULL)
    {
      self->wanted = g_rc_box_new0 (Forecast);
      self->wanted->set = anim_targets_capture (self->session);
      self->wanted->target = target;
    }
  if (self->shown != NULL &&
      (target == NULL || target->record.id != self->shown->target->record.id))
    g_clear_pointer (&self->shown, release_forecast);

  start_forecast (self);
  g_signal_emit (self, changed_signal, 0);
}

const AnimOutlook *
anim_export_preview_get_outlook (AnimExportPreview *self)
{
  return self->shown != NULL ? &self->shown->outlook : NULL;
}

gboolean
anim_export_preview_is_busy (AnimExportPreview *self)
{
  return self->wanted != self->shown;
}

static void
clear_picture (gpointer data)
{
  Picture *picture = data;

  g_bytes_unref (picture->bytes);
  g_clear_pointer (&picture->playthrough, anim_playthrough_free);
}

static void
release_picture (gpointer picture)
{
  g_rc_box_release_full (picture, clear_picture);
}

static GBytes *
read_picture (const AnimFileSource *source, const char *path, GError **error)
{
  if (g_str_equal (path, PICTURE_PATH))
    return g_bytes_ref (((const Picture *) source)->bytes);

  anim_fail (error, ANIM_ERROR_NOT_FOUND, "%s", path);
  return NULL;
}

static GStrv
list_nothing (const AnimFileSource *source, const char *folder, GError **error)
{
  anim_fail (error, ANIM_ERROR_NOT_FOUND, "%s", folder);
  return NULL;
}

/* The file itself is read back, so the preview has the very colours and times that it has. */
static gboolean
decode_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Picture *picture = data;
  const AnimJob job = { cancellable, .files = &picture->source };
  g_autoptr (AnimOpened) opened = anim_open (PICTURE_PATH, NULL, NULL, &job, error);

  if (opened != NULL)
    picture->playthrough = anim_playthrough_new (
        opened->snapshot, anim_snapshot_next (opened->snapshot, &anim_animation_kind, NULL));
  return opened != NULL;
}

static void
decode_done (gpointer owner, gpointer picture, const GError *error)
{
  AnimExportPreview *self = owner;

  if (picture != self->wanted_picture)
    return;

  g_clear_pointer (&self->picture, release_picture);
  self->picture = picture != NULL ? g_rc_box_acquire (picture) : NULL;
  g_signal_emit (self, picture_signal, 0);
}

void
anim_export_preview_show_file (AnimExportPreview *self, const AnimBlob *file)
{
  static const AnimJobFuncs funcs = { decode_work, decode_done, release_picture };

  if (file != NULL && self->wanted_picture != NULL &&
      g_bytes_equal (file->bytes, self->wanted_picture->bytes))
    return;

  g_cancellable_cancel (self->decoding);
  g_clear_object (&self->decoding);
  g_clear_pointer (&self->wanted_picture, release_picture);
  if (file == NULL)
    {
      decode_done (self, NULL, NULL);
      return;
    }

  self->decoding = g_cancellable_new ();
  self->wanted_picture = g_rc_box_new0 (Picture);
  *self->wanted_picture = (Picture){ { read_picture, list_nothing }, g_bytes_ref (file->bytes) };
  anim_jobs_start (anim_session_get_jobs (self->session), NULL, &funcs, self,
                   g_rc_box_acquire (self->wanted_picture), self->decoding);
}

const AnimPlaythrough *
anim_export_preview_get_picture (AnimExportPreview *self)
{
  return self->picture != NULL ? self->picture->playthrough : NULL;
}

static void
anim_export_preview_finalize (GObject *object)
{
  AnimExportPreview *self = ANIM_EXPORT_PREVIEW (object);

  g_cancellable_cancel (self->forecasting);
  g_cancellable_cancel (self->decoding);
  g_clear_object (&self->forecasting);
  g_clear_object (&self->decoding);
  g_clear_pointer (&self->wanted, release_forecast);
  g_clear_pointer (&self->shown, release_forecast);
  g_clear_pointer (&self->wanted_picture, release_picture);
  g_clear_pointer (&self->picture, release_picture);
  g_object_unref (self->session);

  G_OBJECT_CLASS (anim_export_preview_parent_class)->finalize (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, ANIM_TYPE_EXPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
anim_export_preview_class_init (AnimExportPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_export_preview_finalize;

  changed_signal = add_signal ("changed");
  picture_signal = add_signal ("picture-changed");
}

static void
anim_export_preview_init (AnimExportPreview *self)
{
}
