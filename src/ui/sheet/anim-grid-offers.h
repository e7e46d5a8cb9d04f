/* The likeliest grids of a sheet whose guess was unsure, each as a picture of its first cells. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_GRID_OFFERS (anim_grid_offers_get_type ())
G_DECLARE_FINAL_TYPE (AnimGridOffers, anim_grid_offers, ANIM, GRID_OFFERS, AnimPanel)
