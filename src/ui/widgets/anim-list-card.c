#include "ui/widgets/anim-list-card.h"

#include "ui/widgets/anim-style.h"

#define MAX_HEIGHT 640

static GtkSizeRequestMode
get_request_mode (GtkWidget *slot)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
measure_height (GtkWidget *widget, int width)
{
  int least_width, height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width < 0 ? -1 : MAX (width, least_width),
                      &height, NULL, NULL, NULL);
  return height;
}

/* A list view measures its rows as if their labels did not wrap. */
static void
measure (GtkWidget *slot,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *scroller = adw_bin_get_child (ADW_BIN (slot));
  GtkWidget *view = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  int limit = gtk_scrolled_window_get_max_content_height (GTK_SCROLLED_WINDOW (scroller));
  int own_width, width, height;

  gtk_widget_measure (scroller, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  /* Only a popover's list has a width of its own. The popover asks about more width than it then
   * gives, and does not open at all unless its least height fits on the screen. */
  gtk_widget_get_size_request (scroller, &own_width, NULL);
  width = own_width > 0 ? own_width : for_size;
  if (width < 0)
    gtk_widget_measure (scroller, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  height = measure_height (view, -1);
  for (GtkWidget *row = gtk_widget_get_first_child (view); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    height += measure_height (row, width) - measure_height (row, -1);
  *natural = MAX (*minimum, MIN (height, limit > 0 ? limit : MAX_HEIGHT));
  if (own_width <= 0)
    *minimum = *natural;
}

static void
allocate (GtkWidget *slot, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (slot)), width, height, baseline, NULL);
}

void
anim_list_slot_fit_rows (AdwBin *slot)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (slot),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

/* A scrollbar is taller than one row, even while it is hidden. */
static void
count_changed (GtkWidget *scroller)
{
  GtkWidget *view = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  guint count =
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (view))));

  g_object_set (scroller, "vscrollbar-policy",
                count > 2 ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL, NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (scroller), count > 0);
}

GtkListView *
anim_list_card_new (AdwBin *slot,
                    const char *name,
                    gpointer model,
                    GtkListBoxCreateWidgetFunc create,
                    gpointer data)
{
  GtkListView *view =
      g_object_new (GTK_TYPE_LIST_VIEW, "show-separators", TRUE, "focusable", FALSE, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "focusable", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (scroller, "card");
  anim_style_name_quietly (view, name);
  anim_list_view_bind (view, model, create, data);
  adw_bin_set_child (slot, scroller);
  g_signal_connect_object (gtk_list_view_get_model (view), "items-changed",
                           G_CALLBACK (count_changed), scroller, G_CONNECT_SWAPPED);
  count_changed (scroller);
  anim_list_slot_fit_rows (slot);
  return view;
}
