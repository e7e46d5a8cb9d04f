/* Two leaks inside GLib and GTK that no program can avoid. Those libraries leave no stack for
 * lsan.supp to match, so the blocks are kept within the leak checker's reach instead. */

#pragma once

/* Call once the display is open. */
void toolkit_leaks_excuse (void);
