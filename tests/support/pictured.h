/* Exports of art that is in memory, and animated pictures read back from them. */

#pragma once

#include "formats/anim-export.h"
#include "support/drawings.h"

/* A frame for each drawing; they have spaces between. */
AnimArt *pictured_art_new (const char *drawings);

/* Exports the animation "a" of @lines, which are as marked_snapshot_new() takes them. With no @art,
 * the sprite is that function's too. */
AnimExport *
pictured_export (const char *format, AnimArt *art, const char *lines, int scale, GError **error);

/* Reads the export's one file. */
AnimImport *pictured_read (const AnimExport *export);

/* How long a frame of a picture that was read lasts, in ms. */
double pictured_get_delay (const AnimImport *import, int frame);

/* Asserts those of all its frames, with spaces between. */
void pictured_assert_delays (const AnimImport *import, const char *delays);

gboolean pictured_has_note (const AnimExport *export, const char *code);

/* The frames that were read must be exactly those of @art. */
void pictured_assert_art (const AnimImport *import, const AnimArt *art);
