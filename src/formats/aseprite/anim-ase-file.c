#include "formats/aseprite/anim-ase-file.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/aseprite/anim-ase-chunks.h"

#define FILE_MAGIC 0xA5E0
#define FRAME_MAGIC 0xF1FA
#define FILE_HEADER_SIZE 128
#define FRAME_HEADER_SIZE 16
#define CHUNK_HEADER_SIZE 6

#define LAYERS_HAVE_OPACITY 1
#define GROUPS_BLEND 2

typedef struct
{
  AnimAseReader reader;
  const guint8 *start;
  AnimInput input;
  int n_frames;
  int milliseconds; /* for frames that have none of their own, in the oldest files */
} Parser;

gboolean
anim_ase_file_sniff (const guint8 *data, gsize size)
{
  AnimInput input = { data, size };

  anim_input_take (&input, 4);
  return WORD (&input) == FILE_MAGIC;
}

static AnimAseFile *
new_file (void)
{
  AnimAseFile *file = g_new0 (AnimAseFile, 1);

  file->layers = g_array_new (FALSE, FALSE, sizeof (AnimAseLayer));
  file->frames = g_array_new (FALSE, FALSE, sizeof (AnimAseFrame));
  file->cels = g_array_new (FALSE, FALSE, sizeof (AnimAseCel));
  file->tilesets = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  file->palettes = g_ptr_array_new_with_free_func (g_free);
  file->strings = g_string_chunk_new (1024);
  file->tags = anim_tags_new ();
  return file;
}

void
anim_ase_file_free (AnimAseFile *file)
{
  g_array_unref (file->layers);
  g_array_unref (file->frames);
  g_array_unref (file->cels);
  g_hash_table_unref (file->tilesets);
  g_ptr_array_unref (file->palettes);
  g_string_chunk_free (file->strings);
  anim_tags_free (file->tags);
  g_free (file);
}

static gboolean
read_header (Parser *parser, GError **error)
{
  AnimAseFile *file = parser->reader.file;
  AnimInput header = anim_input_split (&parser->input, FILE_HEADER_SIZE);
  guint32 depth, flags, pixel_width, pixel_height;

  anim_input_take (&header, 6);
  parser->n_frames = WORD (&header);
  file->width = WORD (&header);
  file->height = WORD (&header);
  depth = WORD (&header);
  flags = DWORD (&header);
  parser->milliseconds = WORD (&header);
  anim_input_take (&header, 8);
  file->transparent_index = BYTE (&header);
  anim_input_take (&header, 5);
  pixel_width = BYTE (&header);
  pixel_height = BYTE (&header);

  if (header.overrun)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The file is cut short in its header"));
  if (depth != 8 && depth != 16 && depth != 32)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("The colour depth is %u bits, and not 8, 16 or 32"), depth);
  if (parser->n_frames == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The file has no frames"));

  file->colors = depth / 8;
  file->groups_blend = (flags & GROUPS_BLEND) != 0;
  file->losses[ANIM_ASE_LOSS_PIXEL_RATIO] =
      pixel_width != pixel_height && pixel_width != 0 && pixel_height != 0;
  parser->reader.layers_have_opacity = (flags & LAYERS_HAVE_OPACITY) != 0;
  return anim_image_check_size (file->width, file->height, parser->n_frames, error);
}

static gboolean
read_chunk (Parser *parser, AnimInput *frame, GError **error)
{
  guint64 offset = frame->data - parser->start;
  guint32 size = DWORD (frame);
  int type = WORD (frame);
  AnimInput chunk = anim_input_split (frame, (guint64) size - CHUNK_HEADER_SIZE);

  if (chunk.overrun)
    anim_fail (error, ANIM_ERROR_INVALID, _ ("The chunk does not fit in its frame"));
  else if (anim_ase_read_chunk (&parser->reader, type, &chunk, error))
    return TRUE;

  g_prefix_error (error, _ ("byte %.0f: "), (double) offset);
  return FALSE;
}

static gboolean
read_frame (Parser *parser, GError **error)
{
  AnimInput header = anim_input_split (&parser->input, FRAME_HEADER_SIZE), body;
  guint32 size = DWORD (&header);
  guint32 magic = WORD (&header);
  guint32 old_count = WORD (&header);
  int milliseconds = WORD (&header);
  guint32 count;

  anim_input_take (&header, 2);
  count = DWORD (&header);
  if (!header.overrun && (magic != FRAME_MAGIC || size < FRAME_HEADER_SIZE))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The frame’s header is damaged"));
  body = anim_input_split (&parser->input, (guint64) size - FRAME_HEADER_SIZE);
  if (body.overrun)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The file is cut short"));

  anim_tags_add_frame (parser->reader.file->tags,
                       milliseconds > 0 ? milliseconds : parser->milliseconds);
  anim_ase_begin_frame (&parser->reader);
  for (count = count > 0 ? count : old_count; count > 0; count--)
    if (!read_chunk (parser, &body, error))
      return FALSE;
  return anim_ase_end_frame (&parser->reader, error);
}

AnimAseFile *
anim_ase_file_parse (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (AnimAseFile) file = new_file ();
  Parser parser = { .reader.file = file, .start = data, .input = { data, size } };

  if (!read_header (&parser, error))
    return NULL;

  for (int frame = 0; frame < parser.n_frames; frame++)
    if (!read_frame (&parser, error))
      {
        g_prefix_error (error, _ ("Frame %d: "), frame);
        return NULL;
      }
  return g_steal_pointer (&file);
}
