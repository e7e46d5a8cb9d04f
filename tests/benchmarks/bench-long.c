/* Playing and stepping an animation of 5,000 cels in the real window, over one of 50. Each has 20
 * boxes with a key on every cel, and every frame is drawn offscreen. */

#include "support/bench.h"
#include "support/scratch.h"
#include "ui/support/editor.h"

#define N_BOXES 20
#define N_FRAMES 100

static Editor *
open_long (Scratch *scratch, const char *name, int n_cels)
{
  g_autoptr (GString) text = g_string_new ("[Project]\nVersion=2\n[Sprite s]\nFile=s.png\n"
                                           "Grid=8x8\n[Animation long]\nSprite=s\nFrames=");

  for (int cel = 0; cel < n_cels; cel++)
    g_string_append_printf (text, "%d;", cel * 3 % 7);
  for (int box = 0; box < N_BOXES; box++)
    {
      g_string_append_printf (text, "\nBox b%d=", box);
      for (int cel = 0; cel < n_cels; cel++)
        g_string_append_printf (text, "%d:%d,%d,4x4;", cel, (cel + box) % 5, box % 4);
    }
  g_string_append_c (text, '\n');
  return editor_new (scratch_write (scratch, name, text->str, -1));
}

static void
play (gpointer data)
{
  Editor *editor = data;

  for (int i = 0; i < N_FRAMES; i++)
    {
      anim_playback_seek (editor->playback, i * ANIM_SECOND / 30);
      editor_repaint (editor);
    }
}

static void
step (gpointer data)
{
  Editor *editor = data;

  for (int i = 0; i < N_FRAMES; i++)
    {
      anim_playback_step (editor->playback, i < N_FRAMES / 2 ? 1 : -1);
      editor_repaint (editor);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) scratch = NULL;
  g_autoptr (Editor) many = NULL, few = NULL;

  editor_init (&argc, &argv);
  scratch = scratch_new ();
  scratch_write_sheet (scratch, "s.png", 7);
  many = open_long (scratch, "many.animproj", 5000);
  few = open_long (scratch, "few.animproj", 50);

  bench_expect_at_most ("Playing, 5,000 cels over 50",
                        bench_compare ((BenchJob){ "100 frames of 5,000 cels", play, many },
                                       (BenchJob){ "100 frames of 50 cels", play, few }, 3),
                        2);
  bench_expect_at_most ("Stepping, 5,000 cels over 50",
                        bench_compare ((BenchJob){ "100 steps among 5,000 cels", step, many },
                                       (BenchJob){ "100 steps among 50 cels", step, few }, 3),
                        2);
  return bench_finish ();
}
