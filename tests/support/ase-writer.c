#include "support/ase-writer.h"

#include "support/bytes.h"

#include <string.h>

#define HEADER_SIZE 128
#define FRAMES_AT 6
#define DEPTH_AT 12
#define CHUNKS_AT 12

static guint32
get_number (const GByteArray *file, gsize at)
{
  guint32 value;

  memcpy (&value, file->data + at, 4);
  return GUINT32_FROM_LE (value);
}

static void
add_to_number (GByteArray *file, gsize at, guint32 amount)
{
  guint32 value = GUINT32_TO_LE (get_number (file, at) + amount);

  memcpy (file->data + at, &value, 4);
}

GByteArray *
ase_new (int width, int height, int depth)
{
  GByteArray *file = g_byte_array_new ();

  bytes_pack (file, "dwwwwwdwzbbz", HEADER_SIZE, 0xA5E0, 0, width, height, depth, 1, 70, 14, 1, 1,
              92);
  return file;
}

void
ase_frame (GByteArray *file, int milliseconds)
{
  bytes_pack (file, "dwwwzd", 16, 0xF1FA, 0, milliseconds, 2, 0);
  add_to_number (file, 0, 16);
  add_to_number (file, FRAMES_AT, 1);
}

/* Takes @body. */
static void
add_chunk (GByteArray *file, int type, GByteArray *body)
{
  gsize frame = HEADER_SIZE;

  while (frame + get_number (file, frame) < file->len)
    frame += get_number (file, frame);

  bytes_pack (file, "dw", body->len + 6, type);
  g_byte_array_append (file, body->data, body->len);
  add_to_number (file, 0, body->len + 6);
  add_to_number (file, frame, body->len + 6);
  add_to_number (file, frame + CHUNKS_AT, 1);
  g_byte_array_unref (body);
}

void
ase_chunk (GByteArray *file, int type, const char *layout, ...)
{
  GByteArray *body = g_byte_array_new ();
  va_list values;

  va_start (values, layout);
  bytes_pack_valist (body, layout, values);
  va_end (values);
  add_chunk (file, type, body);
}

void
ase_layer (GByteArray *file, const char *name, AseLayer layer)
{
  ase_chunk (file, 0x2004, layer.type == 2 ? "wwwzwbzsd" : "wwwzwbzs", layer.flags, layer.type,
             layer.level, 4, layer.mode, 255 - layer.fade, 3, name, layer.tileset);
}

static GByteArray *
start_cel (AseCel cel, int type)
{
  GByteArray *body = g_byte_array_new ();

  bytes_pack (body, "wwwbwwz", cel.layer, cel.x, cel.y, 255 - cel.fade, type, cel.z, 5);
  return body;
}

void
ase_cel (GByteArray *file, AseCel cel, int width, int height, const void *pixels)
{
  GByteArray *body = start_cel (cel, cel.raw ? 0 : 2);
  gsize size = (gsize) width * height * file->data[DEPTH_AT] / 8;

  bytes_pack (body, "ww", width, height);
  if (cel.raw)
    g_byte_array_append (body, pixels, size);
  else
    bytes_append_deflated (body, pixels, size);
  add_chunk (file, 0x2005, body);
}

void
ase_drawing (GByteArray *file, AseCel cel, const char *drawing)
{
  g_autoptr (AnimImage) image = drawing_to_image (drawing);

  ase_cel (file, cel, image->width, image->height, image->pixels);
}

void
ase_link (GByteArray *file, AseCel cel, int frame)
{
  GByteArray *body = start_cel (cel, 1);

  bytes_pack (body, "w", frame);
  add_chunk (file, 0x2005, body);
}

void
ase_tileset (GByteArray *file, int id, int tile_height, const char *drawing)
{
  g_autoptr (AnimImage) image = drawing_to_image (drawing);
  g_autoptr (GByteArray) pixels = g_byte_array_new ();
  GByteArray *body = g_byte_array_new ();

  bytes_append_deflated (pixels, image->pixels, (gsize) image->width * image->height * 4);
  bytes_pack (body, "dddwwwzsd", id, 2 | 4, image->height / tile_height, image->width, tile_height,
              1, 14, "tiles", pixels->len);
  add_chunk (file, 0x2023, g_byte_array_append (body, pixels->data, pixels->len));
}

void
ase_tilemap (GByteArray *file, AseCel cel, int width, int height, const guint32 *tiles)
{
  g_autoptr (GByteArray) map = g_byte_array_new ();
  GByteArray *body = start_cel (cel, 3);

  for (int i = 0; i < width * height; i++)
    bytes_pack (map, "d", tiles[i]);
  bytes_pack (body, "wwwddddz", width, height, 32, 0x1fffffff, ASE_FLIP_X, ASE_FLIP_Y,
              ASE_TRANSPOSE, 10);
  bytes_append_deflated (body, map->data, map->len);
  add_chunk (file, 0x2005, body);
}

void
ase_palette (GByteArray *file, int first, const char *letters)
{
  GByteArray *body = g_byte_array_new ();
  int count = (int) strlen (letters);

  bytes_pack (body, "dddz", 256, first, first + count - 1, 8);
  for (int i = 0; i < count; i++)
    {
      bytes_pack (body, "w", i == 1);
      g_byte_array_append (body, drawing_get_color (letters[i]), 4);
      if (i == 1)
        bytes_pack (body, "s", "a named colour");
    }
  add_chunk (file, 0x2019, body);
}

void
ase_tags (GByteArray *file, const AseTag *tags)
{
  GByteArray *body = g_byte_array_new ();
  int count = 0;

  while (tags[count].name != NULL)
    count++;
  bytes_pack (body, "wz", count, 8);
  for (const AseTag *tag = tags; tag->name != NULL; tag++)
    bytes_pack (body, "wwbwzs", tag->from, tag->to, tag->direction, tag->repeat, 10, tag->name);
  add_chunk (file, 0x2018, body);
}
