/* Wraps the window's content, and shows what the session has to say over it: toasts, failures, and
 * the progress of any job that takes more than half a second. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_MESSAGES (anim_messages_get_type ())
G_DECLARE_FINAL_TYPE (AnimMessages, anim_messages, ANIM, MESSAGES, AnimPanel)

GtkWidget *anim_messages_new (AnimSession *session, GtkWidget *content);
