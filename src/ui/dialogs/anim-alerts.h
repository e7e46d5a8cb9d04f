/* Telling the user that something failed. */

#pragma once

#include <adwaita.h>

void anim_alert_failure (GtkWindow *parent, const char *heading, const char *cause);
