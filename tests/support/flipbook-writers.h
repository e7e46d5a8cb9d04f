/* Writes GIF, APNG and WebP files from drawings, with no help from the libraries that read them. */

#pragma once

#include "support/drawings.h"

typedef enum
{
  PAGE_KEEP,
  PAGE_CLEAR,
  PAGE_RESTORE, /* not in WebP */
} PageDisposal;

/* A list of these ends with one that has no drawing. */
typedef struct
{
  const char *drawing; /* in WebP, all of its first colour */
  int x, y;            /* in WebP, even */
  int delay;           /* in the format's own unit; APNG's is 1/denominator of a second */
  PageDisposal disposal;
  gboolean replaces;   /* not in GIF */
  gboolean interlaced; /* only in GIF */
  int denominator;
} Page;

/* @loops is the number as the file has it, or -1 for no loop extension. */
GByteArray *gif_new (int width, int height, int loops, const Page *pages);

/* @poster is a drawing for a default image that is not a frame, or NULL. */
GByteArray *apng_new (int width, int height, int plays, const char *poster, const Page *pages);

/* Sets the checksums right after the file was changed. */
void apng_mend_checksums (guint8 *data, gsize size);

/* With @plays of -1 it is a still of the first page. */
GByteArray *webp_new (int width, int height, int plays, const Page *pages);
