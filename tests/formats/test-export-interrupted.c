/* An export that stops halfway loses nothing, and the next one takes its files for its own. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/anim-open.h"
#include "support/exports.h"
#include "support/project-text.h"
#include "support/scratch.h"

#define FRAMES "0000.png 0001.png"

/* Two frames, each @height pixels high. */
static gboolean
export_frames (Scratch *scratch, int height, const AnimJob *job)
{
  g_autoptr (AnimImage) sheet = anim_image_new (16, height, NULL);
  g_autofree char *text =
      g_strdup_printf (PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x%d\n", height);
  const char *path = scratch_write (scratch, "p.animproj", text, -1);
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (AnimExport) export = NULL;

  memset (sheet->pixels, 0xff, (gsize) 16 * height * 4);
  scratch_write_png (scratch, "s.png", sheet);
  opened = anim_open (path, NULL, NULL, NULL, NULL);
  export =
      export_with_defaults (anim_format_find ("frames"), opened->snapshot, path, 0, NULL, NULL);
  return export_write (export, scratch_path (scratch, "out"), job, NULL);
}

static int
get_height (Scratch *scratch, const char *name)
{
  g_autoptr (AnimImage) image = scratch_read_png (scratch, name);

  return image->height;
}

/* All files are on the disk by then, so the first is renamed into place and the second is not. */
static void
block_second (double fraction, gpointer scratch)
{
  if (fraction < 1)
    return;
  g_assert_no_errno (
      g_rename (scratch_path (scratch, "out/s/0001.png"), scratch_path (scratch, "aside")));
  g_assert_no_errno (g_mkdir (scratch_path (scratch, "out/s/0001.png"), 0777));
}

static void
export_half (Scratch *scratch, int height)
{
  g_assert_false (export_frames (scratch, height, &(AnimJob){ NULL, block_second, scratch }));
  g_assert_no_errno (g_rmdir (scratch_path (scratch, "out/s/0001.png")));
  g_assert_no_errno (
      g_rename (scratch_path (scratch, "aside"), scratch_path (scratch, "out/s/0001.png")));
  g_assert_cmpint (get_height (scratch, "out/s/0000.png"), ==, height);
}

static void
test_between_files (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  g_assert_true (export_frames (scratch, 4, NULL));
  export_half (scratch, 5);
  export_half (scratch, 6);
  g_assert_cmpint (get_height (scratch, "out/s/0001.png"), ==, 4);

  g_assert_true (export_frames (scratch, 7, NULL));
  g_assert_cmpstr (scratch_list (scratch, "out/s"), ==, FRAMES);
}

static void
test_copy_outlasts_failure (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  g_assert_true (export_frames (scratch, 4, NULL));
  scratch_write (scratch, "out/s/0000.png", "retouched", -1);
  export_half (scratch, 5);
  g_assert_cmpstr (scratch_read (scratch, "out/s/0000.png.kept"), ==, "retouched");
}

static void
die (double fraction, gpointer data)
{
  if (fraction == 1)
    raise (SIGKILL);
}

static void
test_killed (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  pid_t child;
  int status;

  g_assert_true (export_frames (scratch, 4, NULL));
  scratch_write (scratch, "out/s/0000.png", "retouched", -1);
  if ((child = fork ()) == 0)
    _exit (export_frames (scratch, 5, &(AnimJob){ NULL, die }));
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  g_assert_cmpstr (scratch_read (scratch, "out/s/0000.png"), ==, "retouched");

  g_assert_true (export_frames (scratch, 6, NULL));
  g_assert_cmpstr (scratch_list (scratch, "out"), ==, RECORD " s");
  g_assert_cmpstr (scratch_list (scratch, "out/s"), ==, "0000.png 0000.png.kept 0001.png");
  g_assert_cmpstr (scratch_read (scratch, "out/s/0000.png.kept"), ==, "retouched");
}

/* A build may export to a folder that it can't write to, as long as nothing has changed. */
static void
test_read_only_folder (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  if (geteuid () == 0)
    {
      g_test_skip ("Root may write anywhere");
      return;
    }

  g_assert_true (export_frames (scratch, 4, NULL));
  g_assert_no_errno (g_remove (scratch_path (scratch, "out/" RECORD)));
  g_assert_no_errno (g_chmod (scratch_path (scratch, "out"), 0555));
  g_assert_true (export_frames (scratch, 4, NULL));
  g_assert_false (export_frames (scratch, 5, NULL));
  g_assert_no_errno (g_chmod (scratch_path (scratch, "out"), 0755));
  g_assert_cmpstr (scratch_list (scratch, "out/s"), ==, FRAMES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-interrupted/between-files", test_between_files);
  g_test_add_func ("/export-interrupted/copy-outlasts-failure", test_copy_outlasts_failure);
  g_test_add_func ("/export-interrupted/killed", test_killed);
  g_test_add_func ("/export-interrupted/read-only-folder", test_read_only_folder);
  return g_test_run ();
}
