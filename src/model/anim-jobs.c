#include "model/anim-jobs.h"

#define WHOLE 10000

typedef struct
{
  const AnimJobFuncs *funcs;
  GWeakRef owner;
  gpointer data;
  char *label;
  GCancellable *cancellable;
  GError *error;
  gboolean started, finished;
  gboolean worked; /* guarded by the lock */
  int done;        /* of WHOLE, or -1; atomic */
} Job;

struct _AnimJobs
{
  GObject parent_instance;

  AnimProject *project;
  GPtrArray *jobs;
};

G_DEFINE_FINAL_TYPE (AnimJobs, anim_jobs, G_TYPE_OBJECT)

static GParamSpec *label_property;
static GPrivate current_job;
static GMutex lock;
static GCond work_over;

static void
free_job (Job *job)
{
  if (job->funcs->free != NULL)
    job->funcs->free (job->data);
  g_weak_ref_clear (&job->owner);
  g_clear_error (&job->error);
  g_object_unref (job->cancellable);
  g_free (job->label);
  g_free (job);
}

static Job *
find_labelled (AnimJobs *self)
{
  for (guint i = 0; i < self->jobs->len; i++)
    if (((Job *) self->jobs->pdata[i])->label != NULL)
      return self->jobs->pdata[i];
  return NULL;
}

static Job *
steal_finished (AnimJobs *self)
{
  for (guint i = 0; i < self->jobs->len; i++)
    if (((Job *) self->jobs->pdata[i])->finished)
      return g_ptr_array_steal_index (self->jobs, i);
  return NULL;
}

static Job *
find_first (AnimJobs *self, const char *queue)
{
  for (guint i = 0; i < self->jobs->len; i++)
    if (g_strcmp0 (((Job *) self->jobs->pdata[i])->funcs->queue, queue) == 0)
      return self->jobs->pdata[i];
  return NULL;
}

static void launch (AnimJobs *self, Job *job);

static void
advance (AnimJobs *self, const char *queue)
{
  Job *job;

  while (queue != NULL && (job = find_first (self, queue)) != NULL && !job->started)
    launch (self, job);
}

static void
deliver (AnimJobs *self)
{
  Job *job;

  while (!anim_project_in_gesture (self->project) && (job = steal_finished (self)) != NULL)
    {
      g_autoptr (GObject) owner = g_weak_ref_get (&job->owner);

      if (owner != NULL)
        job->funcs->done (owner, job->data, job->error);
      advance (self, job->funcs->queue);
      free_job (job);
      g_object_notify_by_pspec (G_OBJECT (self), label_property);
    }
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_private_set (&current_job, job);
  job->funcs->work (job->data, job->cancellable, &job->error);

  g_mutex_lock (&lock);
  job->worked = TRUE;
  g_cond_broadcast (&work_over);
  g_mutex_unlock (&lock);
  g_task_return_boolean (task, TRUE);
}

static void
job_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AnimJobs) self = data;

  ((Job *) g_task_get_task_data (G_TASK (result)))->finished = TRUE;
  deliver (self);
}

/* The task is given neither the cancellable, or it would call a finished save cancelled, nor a
 * source object, whose last reference it could drop in the thread. */
static void
launch (AnimJobs *self, Job *job)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&job->owner);
  g_autoptr (GTask) task = NULL;

  job->started = TRUE;
  if (job->funcs->begin != NULL && (owner == NULL || !job->funcs->begin (owner, job->data)))
    {
      g_ptr_array_remove (self->jobs, job);
      return;
    }

  task = g_task_new (NULL, NULL, job_finished, g_object_ref (self));
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
}

AnimJobs *
anim_jobs_new (AnimProject *project)
{
  AnimJobs *self = g_object_new (ANIM_TYPE_JOBS, NULL);

  self->project = g_object_ref (project);
  g_signal_connect_object (project, "gesture-ended", G_CALLBACK (deliver), self, G_CONNECT_SWAPPED);
  return self;
}

void
anim_jobs_start (AnimJobs *self,
                 const char *label,
                 const AnimJobFuncs *funcs,
                 gpointer owner,
                 gpointer data,
                 GCancellable *cancellable)
{
  Job *job = g_new0 (Job, 1);

  job->funcs = funcs;
  job->data = data;
  job->done = -1;
  job->label = g_strdup (label);
  job->cancellable = cancellable != NULL ? g_object_ref (cancellable) : g_cancellable_new ();
  g_weak_ref_init (&job->owner, owner);
  g_ptr_array_add (self->jobs, job);

  if (funcs->queue != NULL)
    advance (self, funcs->queue);
  else
    launch (self, job);
  g_object_notify_by_pspec (G_OBJECT (self), label_property);
}

const char *
anim_jobs_get_label (AnimJobs *self)
{
  const Job *job = find_labelled (self);

  return job != NULL ? job->label : NULL;
}

double
anim_jobs_get_fraction (AnimJobs *self)
{
  Job *job = find_labelled (self);

  return (job != NULL ? g_atomic_int_get (&job->done) : -1) / (double) WHOLE;
}

static void
note_progress (double fraction, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->done, (int) (fraction * WHOLE));
}

AnimJob
anim_jobs_get_current (void)
{
  Job *job = g_private_get (&current_job);

  return (AnimJob){ job->cancellable, note_progress, job };
}

gboolean
anim_jobs_is_idle (AnimJobs *self)
{
  return self->jobs->len == 0;
}

gboolean
anim_jobs_is_busy (AnimJobs *self, const char *queue)
{
  return find_first (self, queue) != NULL;
}

void
anim_jobs_flush (AnimJobs *self, const char *queue)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  for (guint i = 0; i < self->jobs->len; i++)
    {
      Job *job = self->jobs->pdata[i];

      if (g_strcmp0 (job->funcs->queue, queue) != 0)
        continue;
      if (!job->started)
        launch (self, job);
      while (!job->worked)
        g_cond_wait (&work_over, &lock);
    }
}

void
anim_jobs_cancel (AnimJobs *self)
{
  const Job *job = find_labelled (self);

  if (job != NULL)
    g_cancellable_cancel (job->cancellable);
}

static void
anim_jobs_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, anim_jobs_get_label (ANIM_JOBS (object)));
}

static void
anim_jobs_finalize (GObject *object)
{
  AnimJobs *self = ANIM_JOBS (object);

  g_ptr_array_unref (self->jobs);
  g_object_unref (self->project);

  G_OBJECT_CLASS (anim_jobs_parent_class)->finalize (object);
}

static void
anim_jobs_class_init (AnimJobsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_jobs_get_property;
  object_class->finalize = anim_jobs_finalize;

  label_property =
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, label_property);
}

static void
anim_jobs_init (AnimJobs *self)
{
  self->jobs = g_ptr_array_new_with_free_func ((GDestroyNotify) free_job);
}
