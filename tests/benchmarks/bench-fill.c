/* The fill against a hash table of keys and against itself at other sizes, and drawing it. */

#include <locale.h>
#include <malloc.h>

#include "render/volume/anim-voxel-painter.h"
#include "support/bench.h"
#include "support/naive-fill.h"

typedef struct
{
  AnimVisit seed;
  AnimFillRules rules;
  int repeats;
} Room;

/* A cube with a wall across three quarters of it, and a seed on one side. */
static void
build_room (Room *room, int side, int repeats)
{
  AnimGrid *walls = anim_grid_new ((AnimSpan){ { 0 }, { side, side, side } }, NULL);

  anim_grid_add_span (walls,
                      (AnimSpan){ { side / 2, 0, 0 }, { side / 2 + 1, side, side * 3 / 4 } });
  room->seed = (AnimVisit){ { side / 4, side / 2, side / 4 } };
  room->rules = (AnimFillRules){
    walls, &room->seed, 1, anim_offsets_faces (), ANIM_FILL_UNLIMITED, ANIM_FILL_UNLIMITED
  };
  room->repeats = repeats;
}

static void
run_dense (gpointer data)
{
  Room *room = data;

  for (int i = 0; i < room->repeats; i++)
    anim_fill_free (anim_fill_new (&room->rules, (AnimWatcher){ 0 }, NULL));
}

static void
run_hashed (gpointer data)
{
  gboolean truncated;

  g_array_unref (naive_fill (&((Room *) data)->rules, &truncated));
}

/* One view from start to finish of the fill, as scrubbing draws it. */
static void
run_drawing (gpointer data)
{
  const AnimVoxelScene *scene = data;
  AnimViewpoint camera = { .yaw = 0.6, .pitch = 0.5, .width = 1280, .height = 1280 };

  anim_viewpoint_fit (&camera, scene->fill->walls->span, 0);
  for (int i = 1; i <= 8; i++)
    {
      AnimVoxelLook look = { scene->fill->walls->span, scene->fill->last_depth * i / 8,
                             .walls = TRUE };

      cairo_surface_destroy (anim_render_voxels (scene, &look, &camera));
    }
}

static gsize peak_bytes;

static gboolean
note_peak (gconstpointer data, gint64 done, gint64 total, GError **error)
{
  struct mallinfo2 heap = mallinfo2 ();

  peak_bytes = MAX (peak_bytes, heap.uordblks + heap.hblkhd);
  return TRUE;
}

static double
measure_bytes_a_cell (int side)
{
  g_autoptr (AnimFill) fill = NULL;
  gsize before;
  Room room;

  note_peak (NULL, 0, 0, NULL);
  before = peak_bytes;
  build_room (&room, side, 1);
  fill = anim_fill_new (&room.rules, (AnimWatcher){ note_peak }, NULL);
  return (double) (peak_bytes - before) / fill->count;
}

static AnimVoxelScene *
make_scene (const Room *room)
{
  return anim_voxel_scene_new (anim_fill_new (&room->rules, (AnimWatcher){ 0 }, NULL),
                               (AnimWatcher){ 0 }, NULL);
}

int
main (void)
{
  g_autoptr (AnimVoxelScene) small_scene = NULL;
  g_autoptr (AnimVoxelScene) medium_scene = NULL;
  Room small, medium, large;

  setlocale (LC_CTYPE, "");
  bench_expect_at_most ("Peak bytes a cell at 128³, walls included", measure_bytes_a_cell (128),
                        12);

  build_room (&small, 64, 64);
  build_room (&medium, 128, 1);
  build_room (&large, 256, 1);
  bench_expect_at_most ("Time a cell, 256³ over 64³",
                        bench_compare ((BenchJob){ "One 256³ fill", run_dense, &large },
                                       (BenchJob){ "64 fills of 64³", run_dense, &small }, 3),
                        3);

  small_scene = make_scene (&small);
  medium_scene = make_scene (&medium);
  bench_expect_at_most (
      "Drawing, 128³ over 64³",
      bench_compare ((BenchJob){ "Eight 1280² views of 128³", run_drawing, medium_scene },
                     (BenchJob){ "Eight 1280² views of 64³", run_drawing, small_scene }, 5),
      6);

  bench_expect_at_least (
      "Speed of the 128³ fill over a hash table’s",
      bench_compare ((BenchJob){ "128³ over a GHashTable of keys", run_hashed, &medium },
                     (BenchJob){ "128³ on the dense grid", run_dense, &medium }, 3),
      50);
  return bench_finish ();
}
