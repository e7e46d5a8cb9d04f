/* What every blocking job is given: a way to stop it, to hear from it, and to reach files.
 *
 * A job runs on any thread. All its members are optional, and so is the job itself: NULL reads
 * the disk and can't be cancelled. A job's error starts with the file that it is about, as
 * "PATH: cause" or "PATH:LINE: cause"; a cancelled one fails with G_IO_ERROR_CANCELLED. */

#pragma once

#include <gio/gio.h>

/* Where a job's input comes from. Paths are absolute. The functions fail with
 * ANIM_ERROR_NOT_FOUND when there is no such file, or no such folder, and name only the cause. */
typedef struct AnimFileSource AnimFileSource;
struct AnimFileSource
{
  GBytes *(*read) (const AnimFileSource *source, const char *path, GError **error);

  /* The names of the files in a folder, without its subfolders, in any order. */
  GStrv (*list) (const AnimFileSource *source, const char *folder, GError **error);

  /* Those of its subfolders. It is optional. */
  GStrv (*list_folders) (const AnimFileSource *source, const char *folder, GError **error);
};

typedef struct
{
  GCancellable *cancellable;
  void (*progress) (double fraction, gpointer data); /* called on the job's thread */
  gpointer progress_data;
  const AnimFileSource *files;
} AnimJob;

/* Reports that @done of @total steps are behind. Fails if the job has been cancelled. */
gboolean anim_job_step (const AnimJob *job, gint64 done, gint64 total, GError **error);

/* The same job without its progress, for a part of it that counts its own steps. */
AnimJob anim_job_quiet (const AnimJob *job);

/* These use the job's file source, or else the disk. */
GBytes *anim_job_read (const AnimJob *job, const char *path, GError **error);
GStrv anim_job_list (const AnimJob *job, const char *folder, GError **error);
GStrv anim_job_list_folders (const AnimJob *job, const char *folder, GError **error);

/* Puts "@path: " in front of the message, and returns FALSE. */
gboolean anim_blame_file (GError **error, const char *path);
