/* The part of the inspector that has a row for the bounds, for each wall or for each seed. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_VOLUME_LIST (anim_volume_list_get_type ())
G_DECLARE_FINAL_TYPE (AnimVolumeList, anim_volume_list, ANIM, VOLUME_LIST, AnimPanel)

/* @field is the volume's Bounds, Walls or Seeds. */
GtkWidget *anim_volume_list_new (AnimSession *session, const AnimField *field);
