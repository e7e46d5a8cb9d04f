/* Small pictures as text, and checks on what an import made of a file.
 *
 * In a drawing such as "rg/.b", a slash ends a row and each letter is a pixel: r, g, b, w and k
 * are red, green, blue, white and black; h is red at alpha 128; a dot is clear. */

#pragma once

#include "core/anim-error.h"
#include "support/memory-files.h"

/* The letters, in the order that palettes have them. */
#define DRAWING_LETTERS ".rgbwkh"

const guint8 *drawing_get_color (char letter);
AnimImage *drawing_to_image (const char *drawing);

/* Imports @file, which it takes, under a name that doesn't give its format away. It must open. */
AnimImport *imported (GByteArray *file);

/* @file, which it takes, must be refused with an error that has @words in it. */
void assert_refused (GByteArray *file, AnimError code, const char *words);

/* So must every start of @file that is long enough to be recognised. */
void assert_refused_when_cut (GByteArray *file, guint shortest, const char *words);

/* @drawings has one for every frame, with spaces between. */
void assert_frames (const AnimImport *import, const char *drawings);
void assert_pixel (const AnimImport *import, int frame, int x, int y, guint32 rgba);

/* The codes of its notes, with spaces between. */
void assert_notes (const AnimImport *import, const char *codes);

/* The text of a field of the animation at @index. */
void assert_field (const AnimImport *import, guint index, const char *key, const char *text);

/* The first frames that the animation at @index plays: "0 1 2 end", or "0 1 0 1" if it goes on. */
void assert_plays (const AnimImport *import, guint index, const char *frames);
