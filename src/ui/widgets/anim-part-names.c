#include "ui/widgets/anim-part-names.h"

#include <glib/gi18n.h>

#include "ui/widgets/anim-style.h"

static void
name_after (GtkWidget *part, GtkWidget *named)
{
  if (named != NULL)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (part), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    named, NULL, -1);
}

static GtkWidget *
find_label (GtkWidget *widget)
{
  GtkWidget *found = GTK_IS_LABEL (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child);
  return found;
}

/* GTK 4.8 would leave a mnemonic's underline in the name, as in “_Open Open”. */
static void
name_by_label (GtkWidget *button)
{
  gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
  name_after (button, find_label (button));
}

/* A menu's items are labelled by a label that newer GTK leaves out of names. */
static void
name_menu_item (GtkWidget *item)
{
  GtkWidget *label = find_label (item);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (label != NULL)
    anim_style_name_quietly (item, gtk_label_get_text (GTK_LABEL (label)));
}

/* The control whose popover holds @widget, or NULL. */
static GtkWidget *
find_opener (GtkWidget *widget)
{
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);
  GtkWidget *row = gtk_widget_get_ancestor (widget, ADW_TYPE_COMBO_ROW);

  if (popover == NULL)
    return NULL;
  return row != NULL ? row : gtk_widget_get_parent (popover);
}

static void
name_scroller (GtkWidget *widget)
{
  GtkWidget *page = gtk_widget_get_ancestor (widget, ADW_TYPE_STATUS_PAGE);
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (widget);

  anim_style_name_quietly (gtk_scrolled_window_get_hscrollbar (scroller), _ ("Scroll Sideways"));
  anim_style_name_quietly (gtk_scrolled_window_get_vscrollbar (scroller), _ ("Scroll Up or Down"));
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER_MENU) != NULL)
    gtk_widget_set_focusable (widget, FALSE);
  else if (page != NULL)
    name_after (widget, find_label (page));
  else if (GTK_IS_SHORTCUTS_WINDOW (gtk_widget_get_root (widget)))
    anim_style_name_quietly (widget, _ ("Search Results"));
  else
    name_after (widget, find_opener (widget));
}

/* The choice that a closed drop-down shows is in a list too, which the keyboard never enters. */
static gboolean
shows_choice (GtkWidget *widget)
{
  return find_opener (widget) == NULL &&
         (gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN) != NULL ||
          gtk_widget_get_ancestor (widget, ADW_TYPE_COMBO_ROW) != NULL);
}

static void
name_list_part (GtkWidget *widget)
{
  if (shows_choice (widget))
    gtk_widget_set_focusable (widget, FALSE);
  else if (find_opener (widget) != NULL)
    name_after (widget, GTK_IS_LIST_VIEW (widget) ? find_opener (widget) : find_label (widget));
}

static void
name_shortcuts_part (GtkWidget *widget, GtkWidget *parent)
{
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_LIST_BOX_ROW (widget))
    name_by_label (widget);
  else if (GTK_IS_SEARCH_ENTRY (widget) ||
           (GTK_IS_TOGGLE_BUTTON (widget) && !GTK_IS_MENU_BUTTON (parent) &&
            !GTK_IS_STACK_SWITCHER (parent)))
    anim_style_name_quietly (widget, _ ("Search Shortcuts"));
}

static gboolean
has_mnemonic (GtkWidget *widget)
{
  if (GTK_IS_CHECK_BUTTON (widget))
    return gtk_check_button_get_use_underline (GTK_CHECK_BUTTON (widget));
  return GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)) &&
         gtk_button_get_label (GTK_BUTTON (widget)) != NULL;
}

/* GTK 4.8 does not fall back on the tooltip, and tells only tests whether a widget has a name. */
static void
name_by_tooltip (GtkWidget *widget)
{
  if (gtk_widget_get_tooltip_text (widget) != NULL && !GTK_IS_LIST_BOX_ROW (widget) &&
      !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    anim_style_name_quietly (widget, gtk_widget_get_tooltip_text (widget));
}

static void
name_part (GtkWidget *widget, GtkWidget *parent)
{
  name_by_tooltip (widget);
  if (GTK_IS_SCROLLED_WINDOW (widget))
    name_scroller (widget);
  else if (GTK_IS_LIST_VIEW (widget) ||
           g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkListItemWidget"))
    name_list_part (widget);
  else if (GTK_IS_LIST_BOX (widget))
    gtk_widget_set_focusable (widget, FALSE); /* only its rows ever take the keyboard */
  else if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    name_menu_item (widget);
  else if (GTK_IS_DROP_DOWN (widget)) /* newer GTK would call it by its choice alone */
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (GTK_IS_BUTTON (widget) && GTK_IS_DROP_DOWN (parent))
    name_after (widget, parent);
  else if (GTK_IS_BUTTON (widget) && GTK_IS_COLOR_BUTTON (parent))
    anim_style_name_quietly (widget, gtk_color_button_get_title (GTK_COLOR_BUTTON (parent)));
  else if (GTK_IS_MENU_BUTTON (widget) && ADW_IS_SPLIT_BUTTON (parent))
    anim_style_name_quietly (widget,
                             adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (parent)));
  else if (has_mnemonic (widget))
    name_by_label (widget);
  else if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL &&
           g_str_equal (G_OBJECT_TYPE_NAME (parent), "AdwToastWidget"))
    anim_style_name_quietly (widget, _ ("Dismiss"));
  else if (GTK_IS_SHORTCUTS_WINDOW (gtk_widget_get_root (widget)))
    name_shortcuts_part (widget, parent);
}

/* A screen reader also lists what is out of sight, such as a stack's other pages. The children that
 * are on screen have had their own turn by now. */
static void
name_with_hidden_parts (GtkWidget *widget)
{
  name_part (widget, gtk_widget_get_parent (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!gtk_widget_get_mapped (child))
      name_with_hidden_parts (child);
}

static gboolean
widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  name_with_hidden_parts (g_value_get_object (&values[0]));
  return TRUE;
}

/* GTK 4.8 gives a window its role only once it is mapped. A change to what takes the keyboard
 * before that would announce it with none, and a screen reader would never find it active. */
static void
window_added (GListModel *windows, guint position, guint removed, guint added)
{
  g_autoptr (GtkAccessible) window = added > 0 ? g_list_model_get_item (windows, position) : NULL;

  if (window != NULL)
    g_object_set (window, "accessible-role", gtk_accessible_get_accessible_role (window), NULL);
}

void
anim_part_names_init (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, widget_mapped, NULL,
                              NULL);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (window_added), NULL);
}
