/* The fills of a session's volumes, worked out in a thread, one at a time, as they are wanted. Only
 * the selected volume's is kept whole.
 *
 * Signal "changed": a fill has finished, failed or been cancelled, or the session has changed. */

#pragma once

#include "model/anim-session.h"
#include "render/volume/anim-voxel-scene.h"

#define ANIM_TYPE_FILLS (anim_fills_get_type ())
G_DECLARE_FINAL_TYPE (AnimFills, anim_fills, ANIM, FILLS, GObject)

/* For the session, which has one: see anim_session_get_fills(). */
AnimFills *anim_fills_new (AnimSession *session);

/* The selected volume's latest fill, or NULL. It may be from before an edit. */
const AnimVoxelScene *anim_fills_get_scene (AnimFills *self);

/* Whether that is the fill of the volume as it is now. */
gboolean anim_fills_is_current (AnimFills *self);

/* Why the selected volume has no fill, or NULL. */
const GError *anim_fills_get_error (AnimFills *self);

/* Starts again on a fill that was cancelled. */
void anim_fills_retry (AnimFills *self);

/* A line about a volume, such as “1,204 cells · depth 14”; or its size, until that is known. A
 * large volume is not filled just for this. */
char *anim_fills_describe (AnimFills *self, AnimId id);
