#include "formats/westwood/art/anim-palette.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-charset.h"

#define BINARY_SIZE ((gsize) ANIM_PALETTE_SIZE * 3)
#define LARGEST_FILE (64 << 10)
#define JASC_SIGNATURE "JASC-PAL"
#define JASC_HEADER_LINES 3

void
anim_palette_init_grey (AnimPalette *palette)
{
  for (int i = 0; i < ANIM_PALETTE_SIZE; i++)
    {
      memset (palette->colors[i], i, 3);
      palette->colors[i][3] = i > 0 ? 255 : 0;
    }
}

/* Paint programs write the same layout with all eight bits. */
static void
read_binary (AnimPalette *palette, const guint8 *data)
{
  int shift = 2;

  for (gsize i = 0; i < BINARY_SIZE; i++)
    if (data[i] > 63)
      shift = 0;
  for (gsize i = 0; i < BINARY_SIZE; i++)
    palette->colors[i / 3][i % 3] = (guint8) (data[i] << shift);
}

/* Returns how many numbers of at most @most the line holds, or 0 if it holds anything else. */
static int
read_numbers (const char *line, guint64 most, guint64 numbers[4])
{
  g_auto (GStrv) words = g_strsplit_set (line, " \t", -1);
  int count = 0;

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' &&
        (count == 4 || !g_ascii_string_to_unsigned (*word, 10, 0, most, &numbers[count++], NULL)))
      return 0;
  return count;
}

/* A fourth number on a line is the colour's opacity. */
static gboolean
read_jasc (AnimPalette *palette, const char *text, GError **error)
{
  const char *line_end = strchr (text, '\n') != NULL ? "\n" : "\r";
  g_auto (GStrv) lines = g_strsplit (text, line_end, -1);
  int count = -1, seen = 0;

  for (int i = 0; lines[i] != NULL && seen - JASC_HEADER_LINES < MAX (count, 0); i++)
    {
      const char *line = g_strstrip (lines[i]);
      guint64 numbers[4] = { [3] = 255 };

      if (*line == '\0' || ++seen < JASC_HEADER_LINES)
        continue;
      if (count < 0 && read_numbers (line, ANIM_PALETTE_SIZE, numbers) != 1)
        return anim_fail (error, ANIM_ERROR_INVALID,
                          _ ("Line %d is not a number of colours, up to 256"), i + 1);
      if (count < 0)
        count = (int) numbers[0];
      else if (read_numbers (line, 255, numbers) < 3)
        return anim_fail (error, ANIM_ERROR_INVALID, _ ("Line %d is not a colour such as 255 0 0"),
                          i + 1);
      else
        for (int channel = 0; channel < 4; channel++)
          palette->colors[seen - JASC_HEADER_LINES - 1][channel] = (guint8) numbers[channel];
    }

  return (count >= 0 && seen - JASC_HEADER_LINES == count) ||
         anim_fail (error, ANIM_ERROR_INVALID, _ ("The palette ends before its last colour"));
}

gboolean
anim_palette_read (AnimPalette *palette, const AnimExtent *extent, GError **error)
{
  g_autoptr (GBytes) bytes = anim_extent_read (extent, 0, LARGEST_FILE, error);
  g_autofree char *text = NULL;
  const char *data;
  AnimPalette read = { 0 };
  gsize size;

  if (bytes == NULL)
    return FALSE;

  data = g_bytes_get_data (bytes, &size);
  text = g_string_free (anim_charset_decode (data, size), FALSE);
  for (int i = 0; i < ANIM_PALETTE_SIZE; i++)
    read.colors[i][3] = 255;

  if (g_str_has_prefix (text + strspn (text, " \t\r\n"), JASC_SIGNATURE))
    {
      if (!read_jasc (&read, text, error))
        return FALSE;
    }
  else if (size == BINARY_SIZE)
    read_binary (&read, (const guint8 *) data);
  else
    {
      anim_fail (error, ANIM_ERROR_INVALID,
                 _ ("This is not a palette: neither 768 bytes nor JASC text"));
      anim_extent_explain (extent, error);
      return FALSE;
    }

  memset (read.colors[0], 0, sizeof read.colors[0]);
  *palette = read;
  return TRUE;
}

GBytes *
anim_palette_encode (const AnimPalette *palette)
{
  guint8 data[BINARY_SIZE];

  for (gsize i = 0; i < BINARY_SIZE; i++)
    data[i] = palette->colors[i / 3][i % 3] >> 2;
  return g_bytes_new (data, sizeof data);
}

static guint
get_brightness (const guint8 *color)
{
  return MAX (color[0], MAX (color[1], color[2]));
}

void
anim_palette_set_player_color (AnimPalette *palette, guint32 color)
{
  guint brightest = 1;

  for (int i = ANIM_PALETTE_FIRST_PLAYER; i <= ANIM_PALETTE_LAST_PLAYER; i++)
    brightest = MAX (brightest, get_brightness (palette->colors[i]));

  for (int i = ANIM_PALETTE_FIRST_PLAYER; i <= ANIM_PALETTE_LAST_PLAYER; i++)
    {
      guint brightness = get_brightness (palette->colors[i]);

      for (int channel = 0; channel < 3; channel++)
        palette->colors[i][channel] =
            (guint8) ((color >> (16 - 8 * channel) & 0xff) * brightness / brightest);
    }
}
