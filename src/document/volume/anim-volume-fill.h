/* From a volume's fields to its walls and its fill. */

#pragma once

#include "document/anim-art.h"
#include "document/volume/anim-volume.h"

AnimOffsets anim_volume_get_neighbours (const AnimVolume *volume);

/* The cells that hold the model and the frame, which is as thick as the bounds. May be empty. */
AnimSpan anim_volume_get_source_span (const AnimVolume *volume, const AnimSnapshot *snapshot);

/* Fails at once if the volume is too large, or if some of its walls can't be had. */
gboolean
anim_volume_can_fill (const AnimVolume *volume, const AnimSnapshot *snapshot, GError **error);

/* Blocks, on any thread. */
AnimFill *anim_volume_fill (const AnimVolume *volume,
                            const AnimSnapshot *snapshot,
                            AnimWatcher watcher,
                            GError **error);
