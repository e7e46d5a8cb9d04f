#include <string.h>

#include "core/anim-error.h"
#include "formats/volume/anim-volume-jobs.h"
#include "formats/vox/anim-vox.h"
#include "support/memory-files.h"
#include "support/volumes.h"

static const AnimWatcher unwatched;

static void
put_word (GString *out, gint32 value)
{
  gint32 stored = GINT32_TO_LE (value);

  g_string_append_len (out, (const char *) &stored, 4);
}

/* Builds a file from chunks such as "SIZE 3 2 1", between semicolons. A word that starts with a
 * quote is a string, in which commas stand for spaces. */
static GString *
build (const char *text)
{
  g_auto (GStrv) chunks = g_strsplit (text, "; ", -1);
  GString *file = g_string_new ("VOX ");

  put_word (file, 150);
  for (char **chunk = chunks; *chunk != NULL; chunk++)
    {
      g_auto (GStrv) words = g_strsplit (*chunk, " ", -1);
      g_autoptr (GString) content = g_string_new (NULL);

      for (char **word = words + 1; *word != NULL; word++)
        {
          put_word (content, (gint32) (**word == '\'' ? (gint64) strlen (*word + 1)
                                                      : g_ascii_strtoll (*word, NULL, 0)));
          if (**word == '\'')
            g_string_append (content, g_strdelimit (*word + 1, ",", ' '));
        }
      g_string_append (file, words[0]);
      put_word (file, (gint32) content->len);
      put_word (file, 0);
      g_string_append_len (file, content->str, (gssize) content->len);
    }
  return file;
}

static AnimGrid *
decode (const char *text, GError **error)
{
  g_autoptr (GString) file = build (text);

  return anim_vox_decode ((const guint8 *) file->str, file->len, unwatched, error);
}

/* A 4×2×3 model with one voxel, at 3,0,2: that is 1,-1,1 from its middle. */
#define MODEL "MAIN; SIZE 4 2 3; XYZI 1 0x01020003"
#define SHAPE "; nSHP 9 0 1 0 0"

static void
test_placing (void)
{
  const char *const cases[][2] = {
    { MODEL, "3,2,0" },
    { MODEL "; nTRN 0 0 9 -1 0 1 1 '_t '10,20,30" SHAPE, "11,31,19" },
    /* A quarter turn about z takes the centre 1.5,-0.5,1.5 to 0.5,1.5,1.5. */
    { MODEL "; nTRN 0 0 9 -1 0 1 1 '_r '17" SHAPE, "0,1,1" },
    { MODEL "; nTRN 0 0 1 -1 0 1 1 '_r '17; nGRP 1 0 1 2; nTRN 2 0 9 -1 0 1 1 '_t '0,5,0" SHAPE,
      "-5,1,1" },
    { MODEL "; nGRP 0 0 3 1 2 3; nTRN 1 1 '_hidden '1 9 -1 0 1 0; nTRN 2 0 9 -1 4 1 1 '_t '1,0,0"
            "; nTRN 3 0 9 -1 0 1 1 '_t '2,0,0; LAYR 4 1 '_hidden '1 -1; NOTE 1 2 3" SHAPE,
      "3,1,-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimGrid) grid = decode (cases[i][0], NULL);
      AnimVoxel expected;

      g_assert_true (anim_voxel_parse_key (cases[i][1], &expected, NULL));
      g_assert_true (anim_grid_contains (grid, expected));
      g_assert_cmpint (anim_span_count (grid->span), ==, 24);
    }
}

static void
test_damage (void)
{
  const char *const cases[][2] = {
    { "MAIN", "no model" },
    { "MAIN; SIZE 4 2 3; XYZI 9 0", "XYZI chunk at byte 44" },
    { "MAIN; SIZE 4 2 3; XYZI 1 4", "XYZI chunk" },
    { "MAIN; SIZE -1 2 3", "SIZE chunk" },
    { MODEL "; nTRN 0 0 9 -1 0 1 1 '_t '1,2" SHAPE, "nTRN chunk" },
    { MODEL "; nTRN 0 0 9 -1 0 1 1 '_r '5" SHAPE, "nTRN chunk" },
    { MODEL "; nGRP 0 0 1 7", "node 7" },
    { MODEL "; nSHP 0 0 1 5 0", "model 5" },
    { MODEL "; nGRP 0 0 1 0", "holds itself" },
    { MODEL "; nGRP 0 0 2 1 9; nTRN 1 0 9 -1 0 1 1 '_t '900,900,900" SHAPE, "512³" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (decode (cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_cut_short (void)
{
  g_autoptr (AnimFill) fill = make_fill ("Bounds=0,0,0,1,1,1 Seeds=0,0,0");
  g_autoptr (GBytes) whole = anim_vox_encode (fill, unwatched, NULL);

  for (gsize size = 0; size < g_bytes_get_size (whole); size++)
    {
      g_autofree guint8 *part = g_memdup2 (g_bytes_get_data (whole, NULL), size);
      g_autoptr (GError) error = NULL;

      g_assert_null (anim_vox_decode (part, size, unwatched, &error));
      g_assert_error (error, ANIM_ERROR, ANIM_ERROR_INVALID);
    }
}

static void
test_round_trip (gconstpointer keys)
{
  g_autoptr (AnimFill) fill = make_fill (keys);
  g_autoptr (GBytes) bytes = anim_vox_encode (fill, unwatched, NULL);
  g_autoptr (AnimGrid) grid =
      anim_vox_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), unwatched, NULL);
  int count = 0;

  for (int i = 0; i < fill->count; i++)
    g_assert_true (anim_grid_contains (grid, anim_fill_get_visit (fill, i).cell));
  for (int i = 0; i < anim_span_count (grid->span); i++)
    count += anim_bits_get (grid->bits, i);
  g_assert_cmpint (count, ==, fill->count);
}

static void
test_walls_from_file (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (GString) file = build (MODEL);
  AnimVolume *volume =
      make_volume ("Bounds=0,0,0,7,7,7 Seeds=0,0,0 WallFile=/a.vox WallOffset=1,1,1");
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimFill) fill = NULL;

  g_assert_true (anim_volume_read_model (volume, &files->job, NULL));
  g_assert_error (volume->model_error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND);
  g_assert_false (anim_volume_can_fill (volume, empty, NULL));

  memory_files_add (files, "/a.vox", file->str, (gssize) file->len);
  g_assert_true (anim_volume_read_model (volume, &files->job, NULL));
  fill = anim_volume_fill (volume, empty, unwatched, NULL);
  g_assert_cmpint (fill->count, ==, 8 * 8 * 8 - 1);
  g_assert_true (anim_grid_contains (fill->walls, (AnimVoxel){ 4, 3, 1 }));
  anim_record_unref (&volume->record);
}

/* The counts, and the sums of the coordinates, come from a separate script that takes the centre of
 * each voxel up through the scene graph. */
static void
test_corpus (void)
{
  const struct
  {
    const char *name;
    int count;
    AnimVoxel sum;
  } files[] = {
    { "axes.vox", 12452, { 763374, 560020, 920218 } },
    { "placeholder.vox", 4, { -2, 2, -2 } },
    { "test_groups.vox", 1754, { 76524, 21605, 399 } },
    { "test_multiple_model_scene.vox", 12926, { 989168, 125438, 466754 } },
  };
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");

  if (corpus == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (corpus, "vox", files[i].name, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (AnimGrid) grid = anim_read_model (path, NULL, &error);
      AnimVoxel sum = { 0 };
      int count = 0;

      g_assert_no_error (error);
      for (gint64 n = anim_span_count (grid->span) - 1; n >= 0; n--)
        if (anim_bits_get (grid->bits, n))
          {
            sum = anim_voxel_add (sum, anim_span_get_cell (grid->span, n));
            count++;
          }
      g_assert_cmpint (count, ==, files[i].count);
      g_assert_true (anim_voxel_equal (sum, files[i].sum));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/vox/placing", test_placing);
  g_test_add_func ("/vox/damage", test_damage);
  g_test_add_func ("/vox/cut-short", test_cut_short);
  g_test_add_data_func ("/vox/round-trip/tiled",
                        "Bounds=-301,-2,5,300,2,11 Walls=0,-2,5,9,0,9 Seeds=0,1,7;0,9,7",
                        test_round_trip);
  g_test_add_data_func ("/vox/round-trip/empty", "Bounds=0,0,0,3,3,3", test_round_trip);
  g_test_add_func ("/vox/walls-from-file", test_walls_from_file);
  g_test_add_func ("/vox/corpus", test_corpus);
  return g_test_run ();
}
