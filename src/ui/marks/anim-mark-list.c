#include "ui/marks/anim-mark-list.h"

#include "document/marks/anim-marks-edit.h"
#include "model/marks/anim-mark-lists.h"
#include "ui/marks/anim-mark-actions.h"
#include "ui/widgets/anim-context-menu.h"
#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-list-row.h"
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
  const AnimCompiled *compiled =
      anim_mark_editor_get_compiled (anim_mark_section_get_editor (self));
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  AnimTrackInfo info;

  if (compiled != NULL &&
      anim_marks_get_nth (compiled->original, anim_list_row_get_position (area), &info))
    anim_paint_mark_symbol (cr, &theme, &info, (AnimVec2){ width / 2.0, height / 2.0 });
}

static void
hide_if_empty (GtkLabel *label)
{
  gtk_widget_set_visible (GTK_WIDGET (label), *gtk_label_get_text (label) != '\0');
}

static GtkWidget *
create_row (gpointer item, gpointer self)
{
  AnimListRow *row = anim_list_row_new (item, 8);
  GtkDrawingArea *swatch = anim_list_row_add (
      row, GTK_TYPE_DRAWING_AREA, "content-width", 18, "content-height", 18, "valign",
      GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *name =
      anim_list_row_add (row, GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "single-line-mode",
                         TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *holder = anim_list_row_add (
      row, GTK_TYPE_LABEL, "css-classes", (const char *[]){ "holder", "caption", NULL }, "valign",
      GTK_ALIGN_CENTER, "visible", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *summary =
      anim_list_row_add (row, GTK_TYPE_LABEL, "css-classes",
                         (const char *[]){ "dim-label", "caption", "numeric", NULL }, NULL);

  g_object_set (row, "margin-start", 10, "margin-end", 10, "margin-top", 5, "margin-bottom", 5,
                NULL);
  gtk_drawing_area_set_draw_func (swatch, paint_swatch, self, NULL);
  anim_list_row_watch (row, G_CALLBACK (gtk_widget_queue_draw), swatch);
  anim_list_row_bind (row, "name", name, "label");
  anim_list_row_bind (row, "summary", summary, "label");
  g_signal_connect (holder, "notify::label", G_CALLBACK (hide_if_empty), NULL);
  anim_list_row_bind (row, "holder", holder, "label");
  anim_list_row_name_after (row, name, NULL);
  return GTK_WIDGET (row);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  g_autoptr (AnimList) tracks =
      anim_mark_editor_list_tracks (anim_session_get_mark_editor (session));

  gtk_list_box_bind_model (ANIM_MARK_LIST (panel)->list, G_LIST_MODEL (tracks), create_row, panel,
                           NULL);
}

static void
show (AnimMarkSection *section, AnimMarkEditor *editor, const AnimCompiled *compiled)
{
  AnimMarkList *self = ANIM_MARK_LIST (section);
  GtkListBoxRow *row =
      gtk_list_box_get_row_at_index (self->list, anim_mark_editor_get_selected (editor, NULL));
  const AnimCharacter *character = anim_mark_editor_get_character (editor);
  AnimTrackInfo info;

  /* A character lists its own, and whatever was picked on the stage. */
  for (int i = 0; anim_marks_get_nth (compiled->original, i, &info); i++)
    {
      GtkListBoxRow *each = gtk_list_box_get_row_at_index (self->list, i);

      if (each != NULL)
        gtk_widget_set_visible (
            GTK_WIDGET (each),
            character == NULL || each == row || info.kind == ANIM_MARK_PIVOT ||
                anim_record_find_track (&character->record, info.kind, info.name) != NULL);
    }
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

static const char *
choose_menu (gpointer owner, gboolean by_pointer, graphene_point_t *place)
{
  GtkListBox *list = ANIM_MARK_LIST (owner)->list;
  GtkListBoxRow *row = by_pointer ? gtk_list_box_get_row_at_y (list, (int) place->y)
                                  : gtk_list_box_get_selected_row (list);

  if (row == NULL)
    return NULL;

  gtk_list_box_select_row (list, row);
  gtk_widget_grab_focus (GTK_WIDGET (row));
  if (!by_pointer)
    anim_context_menu_place_under (GTK_WIDGET (row), GTK_WIDGET (list), place);
  return anim_mark_actions_choose_menu (anim_mark_section_get_editor (owner), "name mark");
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

  ANIM_PANEL_CLASS (klass)->setup = setup;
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
  anim_context_menu_attach (self->list, choose_menu, self);
  anim_keys_add (self->list, anim_mark_keys, self, NULL);
  gtk_event_controller_set_propagation_phase (
      anim_keys_add (self->list, anim_mark_list_keys, self, NULL), GTK_PHASE_CAPTURE);
}
