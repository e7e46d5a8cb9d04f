/* Random changes to a sheet, with saves and restores in between. The test knows which drawing is in
 * each cell, and each cel has an event that is named after its drawing. */

#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "model/anim-files.h"
#include "model/art/anim-art-jobs.h"
#include "support/art-story.h"
#include "support/sessions.h"

#define N_STEPS 8
#define N_DRAWINGS 12
#define MAX_CELLS 32

typedef struct
{
  int drawing; /* from 1, or 0 for an empty cell */
  int paint;
} Cell;

typedef struct
{
  Cell cells[MAX_CELLS];
  int count, columns;
} Sheet;

typedef struct
{
  GRand *rand;
  Scratch *scratch;
  AnimSession *session; /* NULL when the project is opened for each save */
  gboolean shaped;      /* no two drawings have one silhouette */
  gboolean faced;
  Sheet sheet;
  int n_drawings, n_paints;
  gboolean went_back; /* an earlier sheet has been restored */
} Run;

static int
pick (Run *run, int count)
{
  return g_rand_int_range (run->rand, 0, count);
}

static void
write_sheet (Run *run)
{
  const Sheet *sheet = &run->sheet;
  int rows = (sheet->count + sheet->columns - 1) / sheet->columns;
  g_autoptr (AnimImage) image = anim_image_new (8 * sheet->columns, 8 * rows, NULL);

  for (int i = 0; i < sheet->count; i++)
    {
      Cell cell = sheet->cells[i];

      for (int n = 0; cell.drawing > 0 && n < (run->shaped ? cell.drawing : 8); n++)
        memcpy (anim_image_pixel (image, i % sheet->columns * 8 + n % 8,
                                  i / sheet->columns * 8 + n / 8),
                (guint8[]){ cell.drawing, cell.paint, 9, 255 }, 4);
    }
  scratch_write_png (run->scratch, "hero.png", image);
}

static void
insert_cell (Sheet *sheet, int at, Cell cell)
{
  memmove (sheet->cells + at + 1, sheet->cells + at, (sheet->count++ - at) * sizeof (Cell));
  sheet->cells[at] = cell;
}

static Cell
remove_cell (Sheet *sheet, int at)
{
  Cell cell = sheet->cells[at];

  memmove (sheet->cells + at, sheet->cells + at + 1, (--sheet->count - at) * sizeof (Cell));
  return cell;
}

static void
change_sheet (Run *run)
{
  Sheet *sheet = &run->sheet;
  int at = pick (run, sheet->count), other = pick (run, sheet->count);

  switch (pick (run, 8))
    {
    case 0:
      insert_cell (sheet, at, (Cell){ ++run->n_drawings });
      break;
    case 1:
      insert_cell (sheet, other, remove_cell (sheet, at));
      break;
    case 2:
      if (sheet->count > 1)
        remove_cell (sheet, at);
      break;
    case 3:
      sheet->count = MAX (1, sheet->count - sheet->columns);
      break;
    case 4:
      sheet->cells[at].drawing = 0;
      break;
    case 5:
      sheet->cells[at].paint = ++run->n_paints;
      break;
    case 6:
      run->n_paints++;
      for (int i = 0; i < sheet->count; i++)
        sheet->cells[i].paint = run->n_paints;
      break;
    default:
      sheet->columns = 3 + pick (run, 4);
    }
}

static const char *
get_path (Run *run)
{
  return scratch_path (run->scratch, "p.animproj");
}

static void
reloaded (gpointer owner, AnimId sprite, GPtrArray *files, const GError *error)
{
  g_assert_no_error (error);
}

static void
follow_and_save (Run *run)
{
  g_autoptr (AnimOpened) opened = NULL;

  write_sheet (run);
  if (run->session != NULL)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();

      anim_art_reload (run->session, ANIM_SETTINGS_ID + 1, cancellable, reloaded, run->session);
      sessions_wait (run->session);
      anim_files_save (run->session, get_path (run), NULL);
      sessions_wait (run->session);
      return;
    }

  opened = anim_open (get_path (run), NULL, NULL, NULL, NULL);
  g_assert_true (anim_save (opened->snapshot, get_path (run), NULL, NULL));
}

static void
append_facing (GString *text, int animation, int first)
{
  g_string_append_printf (text, "Facing=S\n[Facing N %c]\nFrames=", animation);
  for (int cel = 0; cel < 4; cel++)
    g_string_append_printf (text, "%d;", first + cel);
  g_string_append (text, "\nPoint on=");
  for (int cel = 0; cel < 4; cel++)
    g_string_append_printf (text, "%d:%d,0;", cel, first + cel + 1);
  g_string_append_c (text, '\n');
}

/* Three animations of four cels, each with a box, and each cel with its own duration. A facing
 * shows the next animation's drawings, and has a point whose x is the drawing. */
static void
start (Run *run, gboolean in_window)
{
  g_autoptr (GString) text =
      g_string_new ("[Project]\nVersion=2\n[Sprite hero]\nFile=hero.png\nGrid=8x8\n");

  run->sheet = (Sheet){ .count = N_DRAWINGS, .columns = 5 };
  for (run->n_drawings = 0; run->n_drawings < N_DRAWINGS; run->n_drawings++)
    run->sheet.cells[run->n_drawings].drawing = run->n_drawings + 1;

  for (int first = 0; first < N_DRAWINGS; first += 4)
    {
      g_string_append_printf (text, "[Animation %c]\nSprite=hero\nFrames=", 'a' + first / 4);
      for (int cel = 0; cel < 4; cel++)
        g_string_append_printf (text, "%d;", first + cel);
      g_string_append (text,
                       "\nDurations=1t;2t;3t;4t;\nBox hit=1:0,0,2x2;2:1,1,2x2;3:off;\nEvents=");
      for (int cel = 0; cel < 4; cel++)
        g_string_append_printf (text, "%d:on%dx;", cel, first + cel + 1);
      g_string_append_c (text, '\n');
      if (run->faced)
        append_facing (text, 'a' + first / 4, (first + 4) % N_DRAWINGS);
    }
  scratch_write (run->scratch, "p.animproj", text->str, -1);
  follow_and_save (run);

  if (in_window)
    {
      run->session = anim_session_new ();
      anim_files_open (run->session, get_path (run), FALSE);
      sessions_wait (run->session);
    }
}

/* Returns whether the animation asks for a look. */
static gboolean
assert_events (Run *run, GKeyFile *file, const char *group, int first)
{
  g_autofree int *frames = g_key_file_get_integer_list (file, group, "Frames", &(gsize){ 0 }, NULL);
  g_autofree char *events = g_key_file_get_value (file, group, "Events", NULL);
  g_autofree char *missing = g_key_file_get_value (file, group, "Missing", NULL);
  g_autofree char *review = g_key_file_get_value (file, group, "Review", NULL);
  gboolean flagged = review != NULL && strcmp (review, "in-between;") != 0;

  for (int drawing = first; drawing < first + 4; drawing++)
    {
      g_autofree char *name = g_strdup_printf ("on%dx", drawing);
      const char *event = events != NULL ? strstr (events, name) : NULL;

      if (event == NULL)
        assert_said (missing != NULL ? missing : "", name);
      else if (!flagged)
        g_assert_cmpint (run->sheet.cells[frames[event[-2] - '0']].drawing, ==, drawing);
    }
  return flagged;
}

static gboolean
has_drawing (const Sheet *sheet, int drawing)
{
  for (int i = 0; i < sheet->count; i++)
    if (sheet->cells[i].drawing == drawing)
      return TRUE;
  return FALSE;
}

static void
assert_facing (Run *run, GKeyFile *file, int animation, gboolean flagged)
{
  g_autofree char *group = g_strdup_printf ("Facing N %c", 'a' + animation);
  g_autofree char *owner = g_strdup_printf ("Animation %c", 'a' + animation);
  g_autofree int *frames = g_key_file_get_integer_list (file, group, "Frames", &(gsize){ 0 }, NULL);
  g_autofree char *points = g_key_file_get_value (file, group, "Point on", NULL);
  g_autofree char *missing = g_key_file_get_value (file, owner, "Missing", NULL);
  g_auto (GStrv) drawings = g_key_file_get_string_list (file, group, "Drawings", NULL, NULL);

  for (int cel = 0; cel < 4; cel++)
    {
      int drawing = (4 * animation + 4) % N_DRAWINGS + cel + 1;
      g_autofree char *place = g_strdup_printf (":%d,0", drawing);
      const char *key = strstr (points, place);

      if (key == NULL)
        assert_said (missing != NULL ? missing : "", place);
      else if (strchr (drawings[key[-1] - '0'], '/') != NULL)
        g_assert_true (run->n_paints > 0 || !has_drawing (&run->sheet, drawing));
      else if (!flagged)
        g_assert_cmpint (run->sheet.cells[frames[key[-1] - '0']].drawing, ==, drawing);
    }
}

static void
assert_marks (Run *run)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (file, get_path (run), G_KEY_FILE_NONE, NULL));
  for (int i = 0; i < N_DRAWINGS / 4; i++)
    {
      g_autofree char *group = g_strdup_printf ("Animation %c", 'a' + i);
      gboolean flagged = assert_events (run, file, group, 4 * i + 1);

      if (run->faced)
        assert_facing (run, file, i, flagged);

      /* Drawings that only move or go are never in doubt. One that comes back may look like the
       * repainting of another that goes. */
      if (run->n_paints == 0 && run->n_drawings == N_DRAWINGS && !run->went_back)
        g_assert_false (flagged);
    }
}

static void
run_history (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (Scratch) scratch = scratch_new ();
  Run run = { rand, scratch, .shaped = seed & 1, .faced = (seed & 4) != 0 };
  Sheet past[N_STEPS + 1];
  const char *first;

  g_test_message ("Seed %u", seed);
  start (&run, (seed & 2) != 0);
  first = scratch_read (scratch, "p.animproj");
  past[0] = run.sheet;
  for (int step = 1; step <= N_STEPS; step++)
    {
      if (pick (&run, 5) == 0)
        {
          run.sheet = past[pick (&run, step)];
          run.went_back = TRUE;
        }
      else
        for (int n = pick (&run, 2); n >= 0; n--)
          change_sheet (&run);
      past[step] = run.sheet;
      follow_and_save (&run);
      assert_marks (&run);
    }

  run.sheet = past[0];
  follow_and_save (&run);
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, first);
  g_clear_object (&run.session);
}

static void
test_marks_are_never_lost (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 20000 : 300); seed++)
    run_history (seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random-art/marks-are-never-lost", test_marks_are_never_lost);
  return g_test_run ();
}
