/* The application: its windows, its accelerators and its preferences. */

#pragma once

#include <adwaita.h>

#define ANIM_TYPE_APPLICATION (anim_application_get_type ())
G_DECLARE_FINAL_TYPE (AnimApplication, anim_application, ANIM, APPLICATION, AdwApplication)

AnimApplication *anim_application_new (GApplicationFlags flags);

/* The path of the sample project. */
const char *anim_application_get_sample (void);
