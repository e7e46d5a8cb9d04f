/* Runs blocking work in threads, and keeps the list that the window shows with a Cancel button.
 *
 * Property "label", read-only: what the oldest labelled job is doing, or NULL. */

#pragma once

#include "io/anim-job.h"
#include "model/anim-project.h"

#define ANIM_TYPE_JOBS (anim_jobs_get_type ())
G_DECLARE_FINAL_TYPE (AnimJobs, anim_jobs, ANIM, JOBS, GObject)

typedef struct
{
  /* In a thread. It may touch only @data, and leaves its results there. */
  gboolean (*work) (gpointer data, GCancellable *cancellable, GError **error);

  /* Back on the main thread, never during a drag, and not at all once the owner is gone.
   * @error is NULL if the work succeeded, even if it was cancelled afterwards. */
  void (*done) (gpointer owner, gpointer data, const GError *error);

  GDestroyNotify free;

  /* Optional. Jobs that name the same queue run one at a time, in order, and each waits until the
   * one before it is done. */
  const char *queue;

  /* Optional. On the main thread when the job's turn has come, to see what earlier jobs left. The
   * job is dropped if this returns FALSE, or if its owner is gone by then. */
  gboolean (*begin) (gpointer owner, gpointer data);
} AnimJobFuncs;

AnimJobs *anim_jobs_new (AnimProject *project);

/* @label, such as “Saving…”, is shown if the job takes long; NULL shows nothing. @owner is a
 * GObject, held weakly, or NULL. @cancellable may be NULL. */
void anim_jobs_start (AnimJobs *self,
                      const char *label,
                      const AnimJobFuncs *funcs,
                      gpointer owner,
                      gpointer data,
                      GCancellable *cancellable);

const char *anim_jobs_get_label (AnimJobs *self);

/* How much of the job that "label" is about is done, from 0 to 1; or negative if it doesn't say.
 * It changes with no notification. */
double anim_jobs_get_fraction (AnimJobs *self);

/* Only inside a work function: what to hand to blocking functions, for its fraction to be known. */
AnimJob anim_jobs_get_current (void);

gboolean anim_jobs_is_idle (AnimJobs *self);

/* Whether a job of @queue is running or waiting. One whose done function is running is not. */
gboolean anim_jobs_is_busy (AnimJobs *self, const char *queue);

/* Blocks until the work of every job in @queue is over. Their done functions are called later. It
 * is for jobs that have no begin function. */
void anim_jobs_flush (AnimJobs *self, const char *queue);

/* Cancels the job that "label" is about. */
void anim_jobs_cancel (AnimJobs *self);
