/* What one window is looking at in the selected volume: the playhead, the slice and the tool. None
 * of it is saved or undone. The volume's panels share it, and reach each other only through it.
 *
 * Signal "changed": the state, the fill or the session did. */

#pragma once

#include "document/volume/anim-volume-edits.h"
#include "model/volume/anim-fills.h"

#define ANIM_TYPE_VOLUME_SESSION (anim_volume_session_get_type ())
G_DECLARE_FINAL_TYPE (AnimVolumeSession, anim_volume_session, ANIM, VOLUME_SESSION, GObject)

#define ANIM_VOLUME_BOX_NONE (-2)

typedef enum
{
  ANIM_VOLUME_TOOL_SELECT,
  ANIM_VOLUME_TOOL_SEED,
  ANIM_VOLUME_TOOL_WALL,
  ANIM_VOLUME_TOOL_ERASE,
  ANIM_VOLUME_N_TOOLS,
} AnimVolumeTool;

typedef struct
{
  int depth; /* the playhead, within the fill's depths */
  gboolean playing;
  int rate; /* depths a second */

  int axis;         /* the one that the slice cuts across */
  AnimVoxel cursor; /* within the bounds; the slice is the layer that it is in */
  AnimVolumeTool tool;
  int box; /* the selected wall, ANIM_VOLUME_BOX_BOUNDS or ANIM_VOLUME_BOX_NONE */

  gboolean pointing; /* at a cell, with the pointer or the keyboard */
  AnimVoxel pointed;

  gboolean cutaway, newest_only, walls;
} AnimVolumeState;

/* For the session, which has one: see anim_session_get_volumes(). */
AnimVolumeSession *anim_volume_session_new (AnimSession *session);

/* NULL when no volume is selected. */
const AnimVolume *anim_volume_session_get_volume (AnimVolumeSession *self);

/* As anim_fills_get_scene(). */
const AnimVoxelScene *anim_volume_session_get_scene (AnimVolumeSession *self);

/* To change the state, get it, change the copy and set it. Values are held to their ranges. */
AnimVolumeState anim_volume_session_get_state (AnimVolumeSession *self);
void anim_volume_session_set_state (AnimVolumeSession *self, AnimVolumeState state);

/* Says which cell is pointed at; NULL for none. */
void anim_volume_session_point (AnimVolumeSession *self, const AnimVoxel *cell);

/* Pauses at @depth. */
void anim_volume_session_seek (AnimVolumeSession *self, int depth);

/* Moves on by @seconds if it is playing. It rests a moment at the last depth, then starts over. */
void anim_volume_session_advance (AnimVolumeSession *self, double seconds);

/* An edit of the selected volume, which must exist: change it, then commit @draft and free it. */
AnimVolume *anim_volume_session_edit (AnimVolumeSession *self, AnimDraft **draft);
void anim_volume_session_commit (AnimVolumeSession *self, AnimDraft *draft, const char *label);

/* Each of these is one edit. Adding a wall selects it. */
void anim_volume_session_toggle_seed (AnimVolumeSession *self, AnimVoxel cell);
void anim_volume_session_add_wall (AnimVolumeSession *self, AnimSpan span);
void anim_volume_session_remove_wall (AnimVolumeSession *self, int index);
void anim_volume_session_erase (AnimVolumeSession *self, AnimSpan span);
