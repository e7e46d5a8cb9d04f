/* The panes of a window that has a project, and the one place where each feature's views,
 * sections, stage layers and timeline lanes are put together. */

#pragma once

#include "ui/widgets/anim-divider.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_WORKSPACE (anim_workspace_get_type ())
G_DECLARE_FINAL_TYPE (AnimWorkspace, anim_workspace, ANIM, WORKSPACE, AnimPanel)

/* Adds the actions that are about the panes. */
void anim_workspace_install_actions (AnimWorkspace *self, GActionMap *map);

/* Puts the keyboard in the centre's view, where the bare keys work. */
void anim_workspace_focus_view (AnimWorkspace *self);

/* The dividers after the library, before the inspector and above the timeline. */
typedef struct
{
  GtkPaned *library;
  AnimDivider *inspector, *time;
} AnimDividers;

AnimDividers anim_workspace_get_dividers (AnimWorkspace *self);
