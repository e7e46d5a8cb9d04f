/* The real window's resident memory while an artist saves again and again: a sheet of 4096², and
 * one PNG in a folder of 200. Each is measured in a process of its own, with the sprite on show. */

#include "io/anim-process.h"
#include "support/bench.h"
#include "support/scratch.h"
#include "ui/support/editor.h"

#define SPRITE_ID 2
#define N_FILES 200
#define FILE_SIDE 512

static double
get_resident_megabytes (void)
{
  return (double) anim_measure_memory () / 1e6;
}

/* Every pixel is opaque, so that none of its memory is left untouched. */
static void
save (Scratch *scratch, const char *name, int side, int version)
{
  g_autoptr (AnimImage) image = anim_image_new (side, side, NULL);

  memset (image->pixels, 0xff, (gsize) side * side * 4);
  image->pixels[0] = version % 256;
  image->pixels[1] = version / 256;
  scratch_write_png (scratch, name, image);
}

/* Returns the memory after @last saves. */
static double
save_again (Editor *editor, Scratch *scratch, const char *name, int side, guint last)
{
  for (guint done; (done = anim_project_count_steps (editor->project)) < last;)
    {
      save (scratch, name, side, N_FILES + (int) done);
      editor_wait (anim_project_count_steps (editor->project) > done);
      editor_settle (editor);
    }
  g_print ("  After %3u saves: %.0f MB\n", last, get_resident_megabytes ());
  return get_resident_megabytes ();
}

static void
measure (Scratch *scratch, const char *label, const char *sprite, const char *name, int side)
{
  g_autofree char *text =
      g_strdup_printf ("[Project]\nVersion=1\n[Sprite s]\n%s\n[Animation a]\nSprite=s\n", sprite);
  g_autoptr (Editor) editor = editor_new (scratch_write (scratch, "p.animproj", text, -1));
  double early;

  anim_session_select (editor->session, SPRITE_ID);
  editor_settle (editor);
  save_again (editor, scratch, name, side, 0);
  save_again (editor, scratch, name, side, 1);
  early = save_again (editor, scratch, name, side, 3);
  bench_expect_at_most (label, save_again (editor, scratch, name, side, 100) / early, 1.5);
}

static gboolean
run_apart (const char *program, const char *subject)
{
  int status;

  return g_spawn_sync (NULL, (char **) (const char *[]){ program, subject, NULL }, NULL, 0, NULL,
                       NULL, NULL, NULL, &status, NULL) &&
         status == 0;
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) scratch = NULL;
  gboolean is_sheet = argc > 1 && g_str_equal (argv[1], "sheet");

  if (argc == 1)
    return !run_apart (argv[0], "sheet") + !run_apart (argv[0], "folder");

  editor_init (&argc, &argv);
  scratch = scratch_new ();
  if (is_sheet)
    {
      save (scratch, "s.png", 4096, 0);
      measure (scratch, "A sheet: memory after 100 saves, over 3", "File=s.png\nGrid=256x256",
               "s.png", 4096);
      return bench_finish ();
    }

  for (int i = 0; i < N_FILES; i++)
    {
      g_autofree char *name = g_strdup_printf ("frames/%d.png", i);

      save (scratch, name, FILE_SIDE, i);
    }
  measure (scratch, "A folder: memory after 100 saves, over 3", "File=frames", "frames/7.png",
           FILE_SIDE);
  return bench_finish ();
}
