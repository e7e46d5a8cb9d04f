/* The message dialogs. Each answers by activating one of its parent window's actions. */

#pragma once

#include <adwaita.h>

void anim_alert_failure (GtkWindow *parent, const char *heading, const char *cause);

/* Activates "win.save-and-close" or "win.discard", or nothing. */
void anim_alert_unsaved (GtkWindow *parent, const char *title);

/* Activates "win.export-as" with a format's id, or nothing. @chosen, an id, may be NULL. */
void anim_alert_export (GtkWindow *parent, const char *chosen);
