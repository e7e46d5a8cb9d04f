#include "ui/marks/anim-mark-list.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-style.h"

struct _AnimMarkList
{
  AnimMarkSection parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (AnimMarkList, anim_mark_list, ANIM_TYPE_MARK_SECTION)

static void
paint_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_TYPE_LIST_BOX_ROW);
  const AnimCompiled *compiled =
      anim_mark_editor_get_compiled (anim_mark_section_get_editor (self));
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  AnimTrackInfo info;

  if (compiled != NULL &&
      anim_marks_get_nth (compiled->original, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)),
                          &info))
    anim_paint_mark_symbol (cr, &theme, &info, (AnimVec2){ width / 2.0, height / 2.0 });
}

static GtkWidget *
make_row (AnimMarkList *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *swatch =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 18, "content-height", 18, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), paint_swatch, self, NULL);
  gtk_box_append (GTK_BOX (line), swatch);
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "single-line-mode",
                                TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "css-classes",
                                (const char *[]){ "dim-label", "caption", "numeric", NULL }, NULL));
  g_object_set (line, "margin-start", 10, "margin-end", 10, "margin-top", 5, "margin-bottom", 5,
                NULL);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
}

static char *
describe (AnimMark mark)
{
  GString *place;

  if (!mark.on)
    return g_strdup (_ ("Off"));
  if (mark.width > 0)
    return g_strdup_printf ("%d × %d", (int) mark.width, (int) mark.height);

  place = g_string_new (NULL);
  anim_append_double (place, mark.x);
  anim_append_double (g_string_append (place, ", "), mark.y);
  return g_string_free (place, FALSE);
}

static void
set_text (GtkWidget *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
    gtk_label_set_text (GTK_LABEL (label), text);
}

static void
show (AnimMarkSection *section, AnimMarkEditor *editor, const AnimCompiled *compiled)
{
  AnimMarkList *self = ANIM_MARK_LIST (section);
  int count = 0, selected = anim_mark_editor_get_selected (editor, NULL);
  GtkListBoxRow *row;
  AnimTrackInfo info;

  for (; anim_marks_get_nth (compiled->original, count, &info); count++)
    {
      g_autofree char *summary =
          describe (anim_compiled_show_track (compiled, &info, anim_mark_editor_get_cel (editor)));
      GtkWidget *swatch;

      if (gtk_list_box_get_row_at_index (self->list, count) == NULL)
        gtk_list_box_append (self->list, make_row (self));
      row = gtk_list_box_get_row_at_index (self->list, count);
      swatch = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));

      gtk_widget_queue_draw (swatch);
      set_text (gtk_widget_get_next_sibling (swatch), info.name);
      set_text (gtk_widget_get_last_child (gtk_list_box_row_get_child (row)), summary);
      anim_style_name_quietly (row, info.name);
    }

  while ((row = gtk_list_box_get_row_at_index (self->list, count)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  row = gtk_list_box_get_row_at_index (self->list, selected);
  if (row != gtk_list_box_get_selected_row (self->list))
    gtk_list_box_select_row (self->list, row);
}

static void
row_selected (AnimMarkList *self, GtkListBoxRow *row)
{
  AnimMarkEditor *editor = anim_mark_section_get_editor (self);
  AnimTrackInfo info;

  if (anim_mark_section_is_listening (self) && row != NULL &&
      anim_marks_get_nth (anim_mark_editor_get_compiled (editor)->original,
                          gtk_list_box_row_get_index (row), &info))
    anim_mark_editor_select (editor, info.kind, info.name);
}

/* Left to itself, Tab would go from row to row, selecting each, before it reached the fields. */
static void
leave_list (AnimMarkList *self, const AnimKeyPress *press)
{
  gtk_widget_set_can_focus (GTK_WIDGET (self->list), FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (GTK_WIDGET (self)), "move-focus",
                         press->shift ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus (GTK_WIDGET (self->list), TRUE);
}

/* Here a row stands for the whole track, so Delete takes all of it. */
const AnimShortcut anim_mark_list_keys[] = {
  { "Tab <Shift>Tab <Control>Tab <Control><Shift>Tab", .run = G_CALLBACK (leave_list) },
  { "Delete", .action = "marks.delete" },
  { 0 },
};

static void
anim_mark_list_class_init (AnimMarkListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_MARK_SECTION_CLASS (klass)->show = show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/marks/anim-mark-list.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimMarkList, list);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
}

static void
anim_mark_list_init (AnimMarkList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_keys_add (self->list, anim_mark_keys, self, NULL);
  gtk_event_controller_set_propagation_phase (
      anim_keys_add (self->list, anim_mark_list_keys, self, NULL), GTK_PHASE_CAPTURE);
}
