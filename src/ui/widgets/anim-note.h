/* Small print under a control, which wraps to the width that it is given and hides without text.
 *
 * Property "label", for templates: setting it shows a dim note. */

#pragma once

#include <adwaita.h>

#include "document/anim-diagnostic.h"

#define ANIM_TYPE_NOTE (anim_note_get_type ())
G_DECLARE_FINAL_TYPE (AnimNote, anim_note, ANIM, NOTE, AdwBin)

/* @style is a style class, such as "dim-label". With NULL for its text, error or problem, each of
 * these hides the note. */
void anim_note_show (AnimNote *self, const char *text, const char *style);
void anim_note_show_error (AnimNote *self, const GError *error);
void anim_note_show_problem (AnimNote *self, const AnimDiagnostic *problem);
