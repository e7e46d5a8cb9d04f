/* Work on a volume that touches files: each runs in a thread, and ends as one undoable edit or as a
 * message from the session. */

#pragma once

#include "document/volume/anim-volume.h"
#include "formats/volume/anim-bake.h"
#include "model/art/anim-art-jobs.h"

/* Makes a MagicaVoxel file the walls of the volume @id, or of a new one if that is 0, and fits the
 * bounds round it unless the volume had that file already. */
void anim_volume_load_model (AnimSession *session, AnimId id, const char *path);

/* What anim_art_reload() does for a sprite, for a volume that has a WallFile. */
void anim_volume_reload_model (AnimSession *session,
                               const AnimVolume *volume,
                               GCancellable *cancellable,
                               AnimReloadFunc func,
                               gpointer owner);

/* Fits the selected volume's bounds round its model, its frame and its walls. */
void anim_volume_fit_bounds (AnimSession *session);

/* Bakes the selected volume's fill to a sheet in @folder. */
void anim_volume_bake (AnimSession *session, const AnimBakeOptions *options, const char *folder);
