/* The blocking jobs on a volume that opening, exporting and the command line share. */

#pragma once

#include "document/volume/anim-volume-fill.h"
#include "formats/anim-export.h"

/* Tells @job, which may be NULL, of progress, and stops when it is cancelled. */
AnimWatcher anim_job_get_watcher (const AnimJob *job);

/* The voxels of a MagicaVoxel file. */
AnimGrid *anim_read_model (const char *path, const AnimJob *job, GError **error);

/* Reads the volume's WallFile, if it has one, into the volume, which keeps the reason if the file
 * can't be read. Fails only if the job is cancelled. */
gboolean anim_volume_read_model (AnimVolume *volume, const AnimJob *job, GError **error);

/* The fill of one of the export's volumes. An error starts with the volume's name. */
AnimFill *anim_export_fill (const AnimExport *export, const AnimVolume *volume, GError **error);
