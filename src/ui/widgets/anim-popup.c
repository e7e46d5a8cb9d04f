#include "ui/widgets/anim-popup.h"

static void
about_to_pop_up (GtkMenuButton *button, gpointer fill)
{
  /* Or the edit that is being typed would refill the popover just as the focus moves into it. */
  if (GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (button)))))
    gtk_widget_activate_action (GTK_WIDGET (button), "win.leave-field", NULL);
  ((void (*) (GtkWidget *)) fill) (gtk_widget_get_parent (GTK_WIDGET (button)));
}

void
anim_popup_fill_with (gpointer bin, GCallback fill)
{
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (adw_bin_get_child (bin)), about_to_pop_up,
                                         (gpointer) fill, NULL);
}

void
anim_popup_close_all (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      anim_popup_close_all (child);
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
}
