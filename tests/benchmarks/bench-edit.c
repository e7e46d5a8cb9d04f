/* One edit in the real window, then an offscreen repaint of its stage and timeline, in a project
 * of 10,000 animations and in one of 10. */

#include "support/bench.h"
#include "support/scratch.h"
#include "ui/support/editor.h"

#define EDITS 100

typedef struct
{
  Editor *editor;
  GtkWidget *drawings[4];
} Subject;

static Subject
open_subject (Scratch *scratch, const char *name, int count)
{
  static const char *const drawings[] = { "Stage", "Cel Strip", "Ruler", "Timeline" };
  g_autoptr (GString) text =
      g_string_new ("[Project]\nVersion=1\n[Sprite s]\nFile=s.png\nGrid=8x8\n");
  Subject subject;

  for (int i = 0; i < count; i++)
    g_string_append_printf (
        text, "[Animation a%d]\nSprite=s\nLoopStart=2\nLoopEnd=5\nLoopCount=6\nNext=a%d\n", i,
        i ^ 1);
  subject.editor = editor_new (scratch_write (scratch, name, text->str, -1));
  for (gsize i = 0; i < G_N_ELEMENTS (drawings); i++)
    subject.drawings[i] = editor_find (subject.editor, ANIM_TYPE_DRAWING, drawings[i]);
  return subject;
}

static void
repaint (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
edit_and_repaint (gpointer data)
{
  Subject *subject = data;

  for (int i = 0; i < EDITS; i++)
    {
      anim_project_set_field (subject->editor->project,
                              anim_session_get_animation (subject->editor->session)->record.id,
                              ANIM_ANIMATION_FIELD (LOOP_START), NULL, i % 2 == 0 ? "1" : "2",
                              NULL);
      for (gsize j = 0; j < G_N_ELEMENTS (subject->drawings); j++)
        repaint (subject->drawings[j]);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) scratch = NULL;
  Subject many, few;

  editor_init (&argc, &argv);
  scratch = scratch_new ();
  scratch_write_sheet (scratch, "s.png", 7);
  many = open_subject (scratch, "many.animproj", 10000);
  few = open_subject (scratch, "few.animproj", 10);

  bench_expect_at_most (
      "An edit and a repaint, 10,000 animations over 10",
      bench_compare ((BenchJob){ "100 edits among 10,000 animations", edit_and_repaint, &many },
                     (BenchJob){ "100 edits among 10 animations", edit_and_repaint, &few }, 7),
      2);
  editor_free (few.editor);
  editor_free (many.editor);
  return bench_finish ();
}
