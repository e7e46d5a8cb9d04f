#include "ui/library/anim-library-drag.h"

#include <glib/gi18n.h>

#include "model/anim-commands.h"

#define SCROLL_EDGE 28
#define SCROLL_STEP 8

/* What is dragged is the session's selection, so the session stands for it. */
static GdkContentProvider *
prepare (AnimLibraryRow *row)
{
  return gdk_content_provider_new_typed (ANIM_TYPE_SESSION, anim_panel_get_session (row));
}

static void
drag_began (AnimLibraryRow *row, GdkDrag *drag)
{
  GtkWidget *label =
      gtk_label_new (gtk_label_get_text (GTK_LABEL (anim_library_row_get_title (row))));
  g_autofree char *text = NULL;
  guint count;

  anim_library_row_include (row);
  count = g_list_model_get_n_items (anim_session_get_selection (anim_panel_get_session (row)));
  text = g_strdup_printf (ngettext ("%u item", "%u items", count), count);
  if (count > 1)
    gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_add_css_class (label, "dragged");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), label);
  gdk_drag_set_hotspot (drag, -12, -8);
}

/* Its record is 0 if what is dragged can't go there. */
static AnimSpot
find_place (AnimLibraryRow *row, const GValue *value, double y)
{
  AnimSession *session = anim_panel_get_session (row);
  const AnimRecord *record = anim_library_row_get_record (row);
  const AnimRecord *dragged = anim_session_get_selected (session, NULL);
  AnimSpot place = { record != NULL ? record->id : 0,
                     2 * y > gtk_widget_get_height (GTK_WIDGET (row)) };

  if (value == NULL || g_value_get_object (value) != session || dragged == NULL ||
      !anim_arrange_can_move (anim_session_get_snapshot (session), dragged, place))
    place.beside = 0;
  return place;
}

static void
hide_place (GtkWidget *row)
{
  gtk_widget_remove_css_class (row, "drop-before");
  gtk_widget_remove_css_class (row, "drop-behind");
  gtk_widget_remove_css_class (row, "drop-into");
}

static GdkDragAction
show_place (AnimLibraryRow *row, double x, double y, GtkDropTarget *target)
{
  AnimSpot place = find_place (row, gtk_drop_target_get_value (target), y);
  const char *style = place.behind ? "drop-behind" : "drop-before";

  hide_place (GTK_WIDGET (row));
  if (place.beside == 0)
    return 0;

  if (anim_session_get_selected (anim_panel_get_session (row),
                                 anim_library_row_get_record (row)->kind) == NULL)
    style = "drop-into";
  gtk_widget_add_css_class (GTK_WIDGET (row), style);
  return GDK_ACTION_MOVE;
}

static gboolean
rows_dropped (AnimLibraryRow *row, const GValue *value, double x, double y)
{
  AnimSpot place = find_place (row, value, y);

  hide_place (GTK_WIDGET (row));
  if (place.beside != 0)
    anim_commands_move_records (anim_panel_get_session (row), place);
  return place.beside != 0;
}

/* Each kind of thing that a row takes has a drop target of its own here. */
void
anim_library_drag_attach (AnimLibraryRow *row)
{
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkDropTarget *rows = gtk_drop_target_new (ANIM_TYPE_SESSION, GDK_ACTION_MOVE);

  g_signal_connect_swapped (source, "prepare", G_CALLBACK (prepare), row);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (drag_began), row);
  gtk_widget_add_controller (GTK_WIDGET (row), GTK_EVENT_CONTROLLER (source));

  gtk_drop_target_set_preload (rows, TRUE);
  g_signal_connect_swapped (rows, "enter", G_CALLBACK (show_place), row);
  g_signal_connect_swapped (rows, "motion", G_CALLBACK (show_place), row);
  g_signal_connect_swapped (rows, "leave", G_CALLBACK (hide_place), row);
  g_signal_connect_swapped (rows, "drop", G_CALLBACK (rows_dropped), row);
  gtk_widget_add_controller (GTK_WIDGET (row), GTK_EVENT_CONTROLLER (rows));
}

typedef struct
{
  int direction;
  gboolean ticking;
} Scroll;

static gboolean
scroll_on (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));
  Scroll *scroll = data;

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) +
                                            scroll->direction * SCROLL_STEP);
  return scroll->ticking = scroll->direction != 0;
}

static void
drag_moved (GtkEventController *motion, double x, double y, Scroll *scroll)
{
  GtkWidget *list = gtk_event_controller_get_widget (motion);

  scroll->direction = (y > gtk_widget_get_height (list) - SCROLL_EDGE) - (y < SCROLL_EDGE);
  if (!scroll->ticking)
    gtk_widget_add_tick_callback (list, scroll_on, scroll, NULL);
  scroll->ticking = TRUE;
}

static void
drag_left (Scroll *scroll)
{
  scroll->direction = 0;
}

void
anim_library_drag_scroll (GtkListView *list)
{
  GtkEventController *motion = gtk_drop_controller_motion_new ();
  Scroll *scroll = g_new0 (Scroll, 1);

  g_object_set_data_full (G_OBJECT (list), "drag-scroll", scroll, g_free);
  g_signal_connect (motion, "motion", G_CALLBACK (drag_moved), scroll);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (drag_left), scroll);
  gtk_widget_add_controller (GTK_WIDGET (list), motion);
}
