#include "ui/widgets/anim-popup.h"

static void
about_to_pop_up (GtkMenuButton *button, gpointer fill)
{
  ((void (*) (GtkWidget *)) fill) (gtk_widget_get_parent (GTK_WIDGET (button)));
}

void
anim_popup_fill_with (gpointer bin, GCallback fill)
{
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (adw_bin_get_child (bin)), about_to_pop_up,
                                         (gpointer) fill, NULL);
}
