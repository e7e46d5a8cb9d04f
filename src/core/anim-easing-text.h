/* Easings as people write them: "outBack", "ease-in", "cubic-bezier(0.3,0,0.2,1)", "steps(4)" and
 * "spring(1,100,10)". */

#pragma once

#include <glib.h>

#include "runtime/anim-easing.h"

/* Takes any letter case, and spaces round things. A failure names its cause and leaves @easing. */
gboolean anim_easing_parse (const char *text, AnimEasing *easing, GError **error);

/* The shortest text that reads back as @easing, which is not a function. */
void anim_easing_append (GString *out, const AnimEasing *easing);
char *anim_easing_to_string (const AnimEasing *easing);

/* Every easing that has a name, the CSS keywords last. */
GStrv anim_easing_list_names (void);

/* A CSS easing function. What CSS has no name for becomes a linear() within 0.002 of it. */
char *anim_easing_to_css (const AnimEasing *easing);
