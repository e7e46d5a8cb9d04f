/* A list view that looks like a boxed list, for the inspector. It hides while it is empty, is as
 * tall as its rows while they are few, and scrolls when they are many. */

#pragma once

#include <adwaita.h>

#include "ui/widgets/anim-list-row.h"

/* Puts one in @slot, and returns its view. @name is its accessible name, and the rest is as for
 * anim_list_view_bind(). */
GtkListView *anim_list_card_new (AdwBin *slot,
                                 const char *name,
                                 gpointer model,
                                 GtkListBoxCreateWidgetFunc create,
                                 gpointer data);

/* Makes @slot, which holds a scrolled list view, as tall as the rows up to a limit,
 * which is the scroller's "max-content-height" if it has one. */
void anim_list_slot_fit_rows (AdwBin *slot);
