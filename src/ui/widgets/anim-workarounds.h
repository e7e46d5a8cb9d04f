/* Keeps every window clear of faults in how GTK 4.8 follows the focus, keys and the pointer. */

#pragma once

void anim_workarounds_init (void);
