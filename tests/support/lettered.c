#include "support/lettered.h"

#include <string.h>

AnimImage *
lettered_sheet_new (const char *letters)
{
  int columns = (int) strcspn (letters, "/"), rows = ((int) strlen (letters) + 1) / (columns + 1);
  AnimImage *sheet = anim_image_new (columns * LETTERED_SIDE, rows * LETTERED_SIDE, NULL);

  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      {
        char letter = letters[y / LETTERED_SIDE * (columns + 1) + x / LETTERED_SIDE];
        int across = 2 * (x % LETTERED_SIDE) - 7, down = 2 * (y % LETTERED_SIDE) - 7;

        if (letter != '.' && across * across + down * down < 40)
          memcpy (anim_image_pixel (sheet, x, y), (guint8[]){ letter, letter * 40, 200, 255 }, 4);
      }
  return sheet;
}
