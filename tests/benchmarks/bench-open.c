/* Opening a project of 10,000 animations, art included, against GKeyFile's parser alone. */

#include <sys/resource.h>

#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "support/bench.h"
#include "support/scratch.h"

#define N_ANIMATIONS 10000
#define N_SPRITES 20
#define N_FRAMES 64
#define ROUNDS 15

static void
open_project (gpointer path)
{
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, NULL);

  g_assert_cmpint (anim_snapshot_count (opened->snapshot, &anim_animation_kind), ==, N_ANIMATIONS);
}

static void
load_key_file (gpointer path)
{
  g_autoptr (GKeyFile) key_file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (key_file, path, G_KEY_FILE_NONE, NULL));
}

/* Twelve keys, none at its default. */
static void
append_animation (GString *text, int number)
{
  g_string_append_printf (text, "[Animation move %d]\nSprite=sprite %d\nFrames=", number,
                          number % N_SPRITES);
  for (int cel = 0; cel < 8; cel++)
    g_string_append_printf (text, "%d;", (number + cel) % N_FRAMES);
  g_string_append_printf (text,
                          "\nFps=%d\nDurations=100ms;5t;;;83ms;;;2t;\nDirection=pingpong\nStart=1\n"
                          "End=7\nLoopStart=2\nLoopEnd=6\nLoopCount=%d\nNext=move %d\nSnap=true\n",
                          13 + number % 20, 2 + number % 9, (number + 1) % N_ANIMATIONS);
}

/* It is saved once, so that it has the fingerprints that opening then compares. */
static const char *
write_project (Scratch *scratch)
{
  g_autoptr (GString) text = g_string_new ("[Project]\nVersion=1\n");
  g_autoptr (AnimOpened) opened = NULL;
  const char *path;

  scratch_write_sheet (scratch, "sheet.png", N_FRAMES);
  for (int i = 0; i < N_SPRITES; i++)
    g_string_append_printf (text, "[Sprite sprite %d]\nFile=sheet.png\nGrid=8x8\n", i);
  for (int i = 0; i < N_ANIMATIONS; i++)
    append_animation (text, i);

  path = scratch_write (scratch, "large.animproj", text->str, -1);
  opened = anim_open (path, NULL, NULL, NULL, NULL);
  g_assert_true (anim_save (opened->snapshot, path, NULL, NULL));
  return path;
}

int
main (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  gpointer path = (gpointer) write_project (scratch);
  struct rusage usage;

  open_project (path);
  getrusage (RUSAGE_SELF, &usage);
  bench_expect_at_most ("Peak memory of the process, in MB", usage.ru_maxrss * 1024 / 1e6, 100);

  bench_expect_at_most (
      "Opening 10,000 animations, against GKeyFile",
      bench_compare ((BenchJob){ "anim_open", open_project, path },
                     (BenchJob){ "g_key_file_load_from_file", load_key_file, path }, ROUNDS),
      3);
  return bench_finish ();
}
