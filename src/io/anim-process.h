/* What the program asks of the system about itself: the time, its code, its memory and its signals.
 */

#pragma once

#include <gio/gio.h>

/* The monotonic clock in milliseconds, as an AnimClockFunc. */
double anim_read_clock (gpointer unused);

/* The resident memory in bytes, or 0 if it is not known. */
guint64 anim_measure_memory (void);

/* Text that differs for any other build of the program or of a library that it has loaded; or NULL
 * if the system won't say. */
char *anim_describe_code (void);

/* Asks for large pages under @memory, which is about to be filled for the first time. */
void anim_prefer_huge_pages (guint8 *memory, gsize size);

/* Has the main loop call @func when the program is told to end, or its terminal closes. */
void anim_on_termination (GSourceFunc func, gpointer data);

/* For a program without a main loop. From now on an interrupt does not end it, and a write past the
 * limit on file sizes fails as on a full disk. */
void anim_catch_interrupts (void);
gboolean anim_was_interrupted (void);
