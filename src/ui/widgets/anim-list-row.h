/* The contents of one row of a list: a box whose widgets are bound to the properties of an item.
 * In a list view, the row is given another item as the list scrolls. */

#pragma once

#include <gtk/gtk.h>

#include "model/anim-list.h"

#define ANIM_TYPE_LIST_ROW (anim_list_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimListRow, anim_list_row, ANIM, LIST_ROW, GtkBox)

/* @item is NULL for a list view's row. */
AnimListRow *anim_list_row_new (gpointer item, int spacing);

/* Makes a widget as g_object_new() does, appends it and returns it. */
gpointer anim_list_row_add (AnimListRow *self, GType type, const char *first_property, ...);

/* Keeps @target_property of @widget equal to the item's @property. */
void anim_list_row_bind (AnimListRow *self,
                         const char *property,
                         gpointer widget,
                         const char *target_property);

/* Calls @func with @data and the item, now and whenever the item is another or has changed. */
void anim_list_row_watch (AnimListRow *self, GCallback func, gpointer data);

/* Makes the text of @label, then that of @more unless it is NULL, the row's accessible name. */
void anim_list_row_name_after (AnimListRow *self, gpointer label, gpointer more);

/* The item of the row that @widget is or is in, or NULL if that has none. */
gpointer anim_list_row_get_item (gpointer widget);

/* Where that item is in its AnimList, or -1. */
int anim_list_row_get_position (gpointer widget);

/* Has @view show @model, which it takes, in rows from @create. Rows that can be neither selected
 * nor activated leave the keyboard and the pointer to their widgets. */
void anim_list_view_bind (GtkListView *view,
                          gpointer model,
                          GtkListBoxCreateWidgetFunc create,
                          gpointer data);

/* Scrolls to the row at @position and returns it, or NULL if there is none. */
GtkWidget *anim_list_view_show_row (GtkListView *view, int position);

/* The same, and gives the row the keyboard. Returns whether it did. */
gboolean anim_list_view_focus_row (GtkListView *view, int position);
