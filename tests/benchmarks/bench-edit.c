/* One edit in the real window, then an offscreen repaint of its stage and timeline, in a project
 * of 10,000 animations and in one of 10; and the same with 300 characters and with 3. */

#include "document/characters/anim-character.h"
#include "support/bench.h"
#include "support/scratch.h"
#include "ui/support/editor.h"

#define EDITS 100

/* Each character has a sprite, a skin, and 20 animations of 8 facings. */
static Editor *
open_cast (Scratch *scratch, const char *name, int count)
{
  g_autoptr (GString) text = g_string_new ("[Project]\nVersion=2\n");

  for (int c = 0; c < count; c++)
    {
      g_string_append_printf (text, "[Sprite c%d]\nFile=s.png\nGrid=8x8\n", c);
      g_string_append_printf (text, "[Character c%d]\nFacing=N\nBox hurt=0:1,1,4x4;\n", c);
      for (int a = 0; a < 20; a++)
        {
          g_string_append_printf (text,
                                  "[Animation "
                                  "c%d/"
                                  "a%d]\nSprite=c%d\nFrames=0;1;2;3;4;5;\nLoopStart=2\nLoopEnd="
                                  "5\nLoopCount=6\nNext=a%d\n",
                                  c, a, c, a ^ 1);
          for (int degrees = 45; degrees < 360; degrees += 45)
            g_string_append_printf (text, "[Facing %d c%d/a%d]\nFrames=6;5;4;3;2;1;\n", degrees, c,
                                    a);
        }
      g_string_append_printf (text, "[Skin c%d/other]\nSprite c%d=c%d\n", c, c, (c + 1) % count);
    }
  return editor_new (scratch_write (scratch, name, text->str, -1));
}

static Editor *
open_animations (Scratch *scratch, const char *name, int count)
{
  g_autoptr (GString) text =
      g_string_new ("[Project]\nVersion=1\n[Sprite s]\nFile=s.png\nGrid=8x8\n");

  for (int i = 0; i < count; i++)
    g_string_append_printf (
        text, "[Animation a%d]\nSprite=s\nLoopStart=2\nLoopEnd=5\nLoopCount=6\nNext=a%d\n", i,
        i ^ 1);
  return editor_new (scratch_write (scratch, name, text->str, -1));
}

static void
edit_and_repaint (gpointer data)
{
  Editor *editor = data;

  for (int i = 0; i < EDITS; i++)
    {
      anim_project_set_field (
          editor->project, anim_session_get_animation (editor->session)->record.id,
          ANIM_ANIMATION_FIELD (LOOP_START), NULL, i % 2 == 0 ? "1" : "2", NULL);
      editor_repaint (editor);
    }
}

/* As when its hurt box is dragged. */
static void
edit_character (gpointer data)
{
  Editor *editor = data;

  for (int i = 0; i < EDITS; i++)
    {
      anim_project_set_field (
          editor->project, anim_session_get_animation (editor->session)->record.character,
          ANIM_CHARACTER_FIELD (BOX), "hurt", i % 2 == 0 ? "0:2,2,4x4" : "0:1,1,4x4", NULL);
      editor_repaint (editor);
    }
}

/* Every character has an animation of this name, and refers to it. */
static void
rename_animation (gpointer data)
{
  Editor *editor = data;

  for (int i = 0; i < EDITS; i++)
    {
      anim_project_rename (editor->project, anim_session_get_animation (editor->session)->record.id,
                           i % 2 == 0 ? "c0/renamed" : "c0/a0", NULL);
      editor_repaint (editor);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) scratch = NULL;
  Editor *many, *few;

  editor_init (&argc, &argv);
  scratch = scratch_new ();
  scratch_write_sheet (scratch, "s.png", 7);
  many = open_animations (scratch, "many.animproj", 10000);
  few = open_animations (scratch, "few.animproj", 10);

  bench_expect_at_most (
      "An edit and a repaint, 10,000 animations over 10",
      bench_compare ((BenchJob){ "100 edits among 10,000 animations", edit_and_repaint, many },
                     (BenchJob){ "100 edits among 10 animations", edit_and_repaint, few }, 7),
      2);
  editor_free (few);
  editor_free (many);

  many = open_cast (scratch, "crowd.animproj", 300);
  few = open_cast (scratch, "three.animproj", 3);
  bench_expect_at_most (
      "An edit and a repaint, 300 characters over 3",
      bench_compare ((BenchJob){ "100 edits among 300 characters", edit_and_repaint, many },
                     (BenchJob){ "100 edits among 3 characters", edit_and_repaint, few }, 5),
      2);
  bench_expect_at_most (
      "The same for an edit of a character’s box",
      bench_compare ((BenchJob){ "100 edits among 300 characters", edit_character, many },
                     (BenchJob){ "100 edits among 3 characters", edit_character, few }, 5),
      2);
  bench_expect_at_most (
      "The same for renaming an animation",
      bench_compare ((BenchJob){ "100 renames among 300 characters", rename_animation, many },
                     (BenchJob){ "100 renames among 3 characters", rename_animation, few }, 3),
      2);
  editor_free (few);
  editor_free (many);
  return bench_finish ();
}
