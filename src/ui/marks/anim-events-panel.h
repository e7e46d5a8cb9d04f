/* The inspector's page for an animation's events. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_EVENTS_PANEL (anim_events_panel_get_type ())
G_DECLARE_FINAL_TYPE (AnimEventsPanel, anim_events_panel, ANIM, EVENTS_PANEL, AnimPanel)
