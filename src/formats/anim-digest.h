/* SHA-256, several times as fast as GLib makes it. */

#pragma once

#include <glib.h>

typedef struct
{
  guint8 bytes[32];
} AnimDigest;

AnimDigest anim_digest (gconstpointer data, gsize size);

/* In hexadecimal. */
char *anim_digest_to_text (AnimDigest digest);

/* The same for the digest of @bytes. */
char *anim_digest_format (GBytes *bytes);
