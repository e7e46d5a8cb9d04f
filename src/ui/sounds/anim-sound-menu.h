/* The button in an event's row that shows its sound, with a menu to hear, change and remove it. */

#pragma once

#include "ui/widgets/anim-list-row.h"

/* Appends one to @row, whose items are AnimEventItem. */
void anim_sound_menu_add (AnimListRow *row);
