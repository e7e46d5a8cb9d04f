/* Adding skins to a character in the window. */

#pragma once

#include "ui/window/anim-window.h"

/* Adds "add-skin" and "add-recolored-skin", which act on the character of what is selected. */
void anim_skin_actions_install (AnimWindow *window);

/* The record that @widget stands for now, or NULL. */
typedef const AnimRecord *(*AnimRecordFunc) (GtkWidget *widget);

/* Files that are dropped on @widget become skins, while it stands for a character or for one of its
 * skins. It must be in an AnimPanel. */
void anim_skin_actions_accept_drops (GtkWidget *widget, AnimRecordFunc get_record);
