#include "document/volume/anim-volume-fill.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-sprite.h"

/* A pixel is a wall when it is at least half opaque, so that a soft edge or a shadow isn't. */
#define WALL_ALPHA 128

AnimOffsets
anim_volume_get_neighbours (const AnimVolume *volume)
{
  switch (volume->neighbours)
    {
    case ANIM_NEIGHBOURS_FACES:
      return anim_offsets_faces ();
    case ANIM_NEIGHBOURS_HORIZONTAL:
      return anim_offsets_horizontal ();
    case ANIM_NEIGHBOURS_VERTICAL:
      return anim_offsets_vertical ();
    case ANIM_NEIGHBOURS_SURROUNDING:
      return anim_offsets_surrounding (volume->step, FALSE);
    default:
      return anim_offsets_towards (volume->neighbours - ANIM_NEIGHBOURS_TOWARDS);
    }
}

/* The frame whose opaque pixels are walls, or NULL if there is none. */
static const AnimFrame *
get_wall_frame (const AnimVolume *volume, const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite =
      anim_snapshot_get (snapshot, &anim_sprite_kind, volume->wall_sprite.id);
  int n_frames = sprite != NULL && sprite->art != NULL ? anim_art_get_n_frames (sprite->art) : 0;

  return n_frames > 0 ? anim_art_get_frame (sprite->art, MIN (volume->wall_frame, n_frames - 1))
                      : NULL;
}

/* The cells behind @area of the frame's canvas, whose bottom left pixel is at the offset. */
static AnimSpan
extrude (const AnimVolume *volume, AnimSpan bounds, const AnimFrame *frame, AnimRect area)
{
  AnimVoxel at = volume->wall_offset;
  int left = at.x + area.x, bottom = frame->height - area.y - area.height;

  if (volume->wall_plane == ANIM_WALL_PLANE_FLOOR)
    return (AnimSpan){ { left, bounds.min.y, at.z + bottom },
                       { left + area.width, bounds.end.y, at.z + bottom + area.height } };
  return (AnimSpan){ { left, at.y + bottom, bounds.min.z },
                     { left + area.width, at.y + bottom + area.height, bounds.end.z } };
}

AnimSpan
anim_volume_get_source_span (const AnimVolume *volume, const AnimSnapshot *snapshot)
{
  const AnimFrame *frame = get_wall_frame (volume, snapshot);
  AnimVoxel last = anim_voxel_subtract (volume->wall_offset, (AnimVoxel){ 1, 1, 1 });
  AnimSpan span = { 0 };

  if (frame != NULL)
    span = extrude (volume, anim_volume_get_span (volume), frame,
                    (AnimRect){ 0, 0, frame->width, frame->height });
  if (volume->model != NULL && anim_span_count (volume->model->span) > 0)
    {
      span =
          anim_span_include (span, anim_voxel_add (volume->model->span.min, volume->wall_offset));
      span = anim_span_include (span, anim_voxel_add (volume->model->span.end, last));
    }
  return span;
}

gboolean
anim_volume_can_fill (const AnimVolume *volume, const AnimSnapshot *snapshot, GError **error)
{
  if (volume->model_error != NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, "%s", volume->model_error->message);
  if (volume->wall_file != NULL && volume->model == NULL)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("%s has not been read"), volume->wall_file);
  if (volume->wall_sprite.name != NULL && get_wall_frame (volume, snapshot) == NULL)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no art from “%s” to make walls of"),
                      volume->wall_sprite.name);
  return anim_grid_check_size (anim_volume_get_span (volume), error);
}

static gboolean
add_frame (AnimGrid *walls,
           const AnimVolume *volume,
           const AnimFrame *frame,
           AnimWatcher watcher,
           GError **error)
{
  AnimRect area = frame->area;

  for (int y = 0; y < area.height && area.width > 0; y++)
    {
      const guint8 *row = anim_image_pixel (frame->image, area.x, area.y + y);

      if (!anim_watcher_step (watcher, 0, 1, error))
        return FALSE;
      for (int start = 0, x = 0; x <= area.width; x++)
        if (x == area.width || row[x * 4 + 3] < WALL_ALPHA)
          {
            AnimRect run = { frame->x + start, frame->y + y, x - start, 1 };

            if (run.width > 0)
              anim_grid_add_span (walls, extrude (volume, walls->span, frame, run));
            start = x + 1;
          }
    }
  return TRUE;
}

static gboolean
add_walls (AnimGrid *walls,
           const AnimVolume *volume,
           const AnimFrame *frame,
           AnimWatcher watcher,
           GError **error)
{
  for (guint i = 0; i < anim_volume_get_n_walls (volume); i++)
    {
      if (!anim_watcher_step (watcher, 0, 1, error))
        return FALSE;
      anim_grid_add_span (walls, anim_volume_get_wall_span (volume, i));
    }
  if (volume->model != NULL)
    anim_grid_add_grid (walls, volume->model, volume->wall_offset);
  return frame == NULL || add_frame (walls, volume, frame, watcher, error);
}

static int
get_limit (const AnimVolume *volume, const AnimField *field)
{
  if (!anim_record_is_set (&volume->record, field))
    return ANIM_FILL_UNLIMITED;
  return *(const int *) anim_record_slot (&volume->record, field);
}

AnimFill *
anim_volume_fill (const AnimVolume *volume,
                  const AnimSnapshot *snapshot,
                  AnimWatcher watcher,
                  GError **error)
{
  g_autoptr (AnimGrid) walls = NULL;
  AnimFillRules rules = {
    .seeds = volume->seeds != NULL ? (const AnimVisit *) volume->seeds->data : NULL,
    .n_seeds = anim_volume_get_n_seeds (volume),
    .neighbours = anim_volume_get_neighbours (volume),
    .max_count = get_limit (volume, ANIM_VOLUME_FIELD (MAX_COUNT)),
    .max_depth = get_limit (volume, ANIM_VOLUME_FIELD (MAX_DEPTH)),
  };

  if (!anim_volume_can_fill (volume, snapshot, error))
    return NULL;

  rules.walls = walls = anim_grid_new (anim_volume_get_span (volume), error);
  if (walls == NULL ||
      !add_walls (walls, volume, get_wall_frame (volume, snapshot), watcher, error))
    return NULL;
  return anim_fill_new (&rules, watcher, error);
}
