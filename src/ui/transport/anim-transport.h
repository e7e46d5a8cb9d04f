/* The bar that plays: its buttons, the speed, the live read-out and the parameter's slider. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_TRANSPORT (anim_transport_get_type ())
G_DECLARE_FINAL_TYPE (AnimTransport, anim_transport, ANIM, TRANSPORT, AnimPanel)

/* Adds @panel at the bar's end. */
void anim_transport_add_panel (AnimTransport *self, GtkWidget *panel);
