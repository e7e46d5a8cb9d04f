/* MagicaVoxel's .vox files. Their z is up and their y is north, so a voxel at x,y,z in the scene is
 * the cell x,z,y. */

#pragma once

#include "core/space/anim-fill.h"

/* The voxels of every visible model, where the scene graph puts them; of an animation, those of
 * its first frame. The grid's span holds the models' boxes. A file with no scene graph gives its
 * first model, at the origin. */
AnimGrid *anim_vox_decode (const guint8 *data, gsize size, AnimWatcher watcher, GError **error);

/* The cells that @fill reached, in their places, with depth as the index into the palette. */
GBytes *anim_vox_encode (const AnimFill *fill, AnimWatcher watcher, GError **error);
