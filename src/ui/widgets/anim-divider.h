/* A bin for a GtkPaned, which keeps the size of the pane at the far end. A small window takes from
 * that pane only what it must, and gives it back on growing. The paned must not resize its start
 * child. */

#pragma once

#include <adwaita.h>

#define ANIM_TYPE_DIVIDER (anim_divider_get_type ())
G_DECLARE_FINAL_TYPE (AnimDivider, anim_divider, ANIM, DIVIDER, AdwBin)

/* The size that was set or dragged to last. With 0 the pane is as small as it can be. */
int anim_divider_get_size (AnimDivider *self);
void anim_divider_set_size (AnimDivider *self, int size);

/* Holds the pane at its least, whatever is dragged. */
#define ANIM_DIVIDER_CUT_ALL G_MAXINT

/* Shows the pane @cut smaller than its size, while a part of it is hidden. */
void anim_divider_set_cut (AnimDivider *self, int cut);
