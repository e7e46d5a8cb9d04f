/* Asking before an export replaces files that its project did not write. */

#pragma once

#include <adwaita.h>

#include "model/anim-session.h"

/* Names the files at @paths. It takes the floating @go_on, which it calls if the user agrees. */
void anim_export_question_ask (GtkWindow *parent,
                               AnimSession *session,
                               const GPtrArray *paths,
                               GClosure *go_on);

/* The first few of @names, with @separator between them, and how many more there are. */
char *anim_export_list_names (const GPtrArray *names, const char *separator);
