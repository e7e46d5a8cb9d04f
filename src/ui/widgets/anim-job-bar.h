/* A progress bar for the job that AnimJobs' "label" is about. It pulses if the job doesn't say how
 * far it is, and does nothing while it is hidden. */

#pragma once

#include <gtk/gtk.h>

#include "model/anim-jobs.h"

void anim_job_bar_follow (GtkProgressBar *bar, AnimJobs *jobs);
