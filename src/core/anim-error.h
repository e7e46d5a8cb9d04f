/* The error domain of every job that can fail, and the limits past which input is refused. */

#pragma once

#include <glib.h>

#define ANIM_ERROR (anim_error_quark ())

typedef enum
{
  ANIM_ERROR_INVALID,     /* a value or a file is malformed */
  ANIM_ERROR_UNSUPPORTED, /* well formed, but not something this version reads */
  ANIM_ERROR_LIMIT,       /* past one of the limits below */
  ANIM_ERROR_NOT_FOUND,   /* a name that nothing has */
} AnimError;

#define ANIM_MAX_IMAGE_SIDE 16384
#ifndef ANIM_MAX_PIXEL_BYTES /* the fuzzers are built with a lower one */
#define ANIM_MAX_PIXEL_BYTES (G_GUINT64_CONSTANT (2) << 30)
#endif
#define ANIM_MAX_FRAMES 65535
#define ANIM_MAX_ANIMATIONS 100000
#define ANIM_MAX_TEXT_BYTES (64 << 20)
#define ANIM_MAX_NESTING 64
#define ANIM_MAX_UNROLLED_CELS 100000

GQuark anim_error_quark (void);

/* Sets @error and returns FALSE, so that a check and its exit are one statement. */
gboolean anim_fail (GError **error, AnimError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
