/* Baking a fill into a sprite, one frame a depth.
 *
 * A bake is drawn, then written, both of which block and may be done on any thread, then applied
 * to a draft. */

#pragma once

#include "formats/anim-import.h"
#include "render/volume/anim-voxel-painter.h"

#define ANIM_DEFAULT_BAKE_SCALE 4
#define ANIM_MAX_BAKE_SCALE 64
#define ANIM_MAX_BAKE_FADE 100

typedef enum
{
  ANIM_BAKE_ABOVE,
  ANIM_BAKE_SOUTH,
  ANIM_BAKE_EAST,
  ANIM_BAKE_ISOMETRIC,
} AnimBakeView;

typedef struct
{
  AnimBakeView view;
  int scale; /* pixels a cell */
  int fade;  /* the frames in which a cell shows, fainter in each; with 0, it stays */
  gboolean walls;
  AnimRamp ramp;
} AnimBakeOptions;

typedef struct
{
  AnimSize frame;
  int n_frames, columns, rows;
} AnimBakeLayout;

typedef struct
{
  AnimBakeLayout layout;
  AnimImage *sheet;
  gboolean has_pivot; /* a seed is within the bounds */
  AnimVec2 pivot;
  char *path; /* once it is written */
} AnimBake;

/* What the sheet would be like. Fails if there is nothing to bake, or past a limit. */
gboolean anim_bake_lay_out (const AnimFill *fill,
                            const AnimBakeOptions *options,
                            AnimBakeLayout *layout,
                            GError **error);

/* @snapshot is the project that it is for, whose art counts towards the limit. */
AnimBake *anim_bake_new (const AnimVoxelScene *scene,
                         const AnimBakeOptions *options,
                         const AnimSnapshot *snapshot,
                         const AnimJob *job,
                         GError **error);
void anim_bake_free (AnimBake *bake);

/* Writes a PNG in @folder, called after @name, with a number added if a file has that name already
 * or one of the project's sprites expects to find it. It fails where a sprite would take the sheet
 * for a frame. */
gboolean anim_bake_write (AnimBake *bake,
                          const char *folder,
                          const char *name,
                          const AnimSnapshot *snapshot,
                          const AnimJob *job,
                          GError **error);

/* Adds the written sheet as a sprite, and an animation of it with its pivot on the first seed.
 * Returns the animation's id. */
AnimId anim_bake_apply (const AnimBake *bake, AnimDraft *draft, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimBake, anim_bake_free)
