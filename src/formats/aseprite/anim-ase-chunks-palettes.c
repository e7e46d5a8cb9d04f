#include "formats/aseprite/anim-ase-chunks.h"

#include <string.h>

#define COLOR_HAS_NAME 1

/* The palette of the frame being read, which from now on is its own. */
static AnimAsePalette *
edit_palette (AnimAseReader *reader)
{
  GArray *frames = reader->file->frames;
  const AnimAsePalette *palette = reader->frame.palette;

  if (frames->len > 0 && g_array_index (frames, AnimAseFrame, frames->len - 1).palette == palette)
    {
      reader->frame.palette = g_memdup2 (palette, sizeof *palette);
      g_ptr_array_add (reader->file->palettes, (gpointer) reader->frame.palette);
    }
  return (AnimAsePalette *) reader->frame.palette;
}

void
anim_ase_read_old_palette (AnimAseReader *reader, AnimInput *chunk, gboolean six_bits)
{
  AnimAsePalette *palette = edit_palette (reader);
  int index = 0;

  for (int packets = WORD (chunk); packets > 0 && !chunk->overrun; packets--)
    {
      int count;

      index += BYTE (chunk);
      count = BYTE (chunk);
      for (count = count > 0 ? count : 256; count > 0; count--, index++)
        {
          const guint8 *rgb = anim_input_take (chunk, 3);

          if (rgb == NULL || index > 255)
            continue;
          for (int i = 0; i < 3; i++)
            palette->colors[index][i] = six_bits ? rgb[i] << 2 | rgb[i] >> 4 : rgb[i];
          palette->colors[index][3] = 255;
        }
    }
}

void
anim_ase_read_palette (AnimAseReader *reader, AnimInput *chunk)
{
  AnimAsePalette *palette = edit_palette (reader);
  guint32 size = DWORD (chunk);
  guint64 first = DWORD (chunk);
  guint64 last = DWORD (chunk);

  reader->has_new_palette = TRUE;
  anim_input_take (chunk, 8);
  for (guint64 index = first; index <= last && !chunk->overrun; index++)
    {
      int flags = WORD (chunk);
      const guint8 *color = anim_input_take (chunk, 4);

      if (color != NULL && index < 256)
        memcpy (palette->colors[index], color, 4);
      if (flags & COLOR_HAS_NAME)
        anim_input_take (chunk, WORD (chunk));
    }
  for (guint32 index = size; index > 0 && index < 256; index++)
    memset (palette->colors[index], 0, 4);
}
