/* An entry whose text counts once Enter is pressed or the focus leaves, and which Escape puts back.
 * With the input purpose "number", Up and Down step it.
 *
 * Property "value", for bindings: setting it is anim_mark_entry_show().
 * Signal "edited": the user changed the text. */

#pragma once

#include <gtk/gtk.h>

#define ANIM_TYPE_MARK_ENTRY (anim_mark_entry_get_type ())
G_DECLARE_FINAL_TYPE (AnimMarkEntry, anim_mark_entry, ANIM, MARK_ENTRY, GtkEntry)

/* Leaves what is being typed alone, unless the value is another than before. */
void anim_mark_entry_show (AnimMarkEntry *self, const char *text);
void anim_mark_entry_show_number (AnimMarkEntry *self, double value);

const char *anim_mark_entry_get_text (AnimMarkEntry *self);
