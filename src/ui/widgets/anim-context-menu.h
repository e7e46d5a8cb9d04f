/* The menu of whatever is under the pointer, for drawings and lists alike. The secondary button
 * opens it there, and the Menu key or Shift+F10 opens it at what is selected. */

#pragma once

#include <adwaita.h>

/* Selects what the menu is to act on, and returns the ids of its parts in anim-context-menus.ui,
 * with spaces between, or NULL for no menu. With @by_pointer, @place is where the pointer is in the
 * widget. Otherwise it starts at the widget's middle, and may be moved to what is selected. */
typedef const char *(*AnimMenuFunc) (gpointer owner, gboolean by_pointer, graphene_point_t *place);

/* @widget must be in an AdwBin, or be one, and stay there. @owner must outlive its place in a
 * window. */
void anim_context_menu_attach (gpointer widget, AnimMenuFunc func, gpointer owner);

/* Moves @place to just under a @row of @list. */
void anim_context_menu_place_under (GtkWidget *row, GtkWidget *list, graphene_point_t *place);

/* Gives @button the menu that has those @parts, once it is first pressed. */
void anim_context_menu_give (GtkMenuButton *button, const char *parts);
