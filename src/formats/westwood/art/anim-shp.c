#include "formats/westwood/art/anim-shp.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

#define LENGTH_SIZE 2

typedef struct
{
  int x, y, width, height; /* of no size for an empty frame */
  gboolean packed;
  guint32 offset;
} Entry;

typedef struct
{
  AnimExtent *extent;
  AnimPalette palette;
  int width, height, n_frames;
  GBytes *table; /* the start of the file, to the end of the table of frames */

  gboolean ends_in_mask; /* the frame that is last in the file could be a shadow */

  GMutex lock;
  GBytes *content;   /* the whole file, once a frame has been wanted */
  gboolean verified; /* it was found whole */
  gsize shadows;     /* 0 until it is known, then 1 more than whether it ends in shadows */
} Shp;

static void
shp_free (gpointer data)
{
  Shp *shp = data;

  anim_extent_unref (shp->extent);
  g_clear_pointer (&shp->table, g_bytes_unref);
  g_clear_pointer (&shp->content, g_bytes_unref);
  g_mutex_clear (&shp->lock);
  g_free (shp);
}

static Entry
get_entry (const Shp *shp, int index)
{
  AnimInput input = anim_extent_input (shp->table);
  Entry entry;

  anim_input_take (&input, ANIM_SHP_HEADER_SIZE + (gsize) index * ANIM_SHP_ENTRY_SIZE);
  entry.x = (int) anim_input_little (&input, 2);
  entry.y = (int) anim_input_little (&input, 2);
  entry.width = (int) anim_input_little (&input, 2);
  entry.height = (int) anim_input_little (&input, 2);
  entry.packed = (anim_input_little (&input, 1) & ANIM_SHP_PACKED) != 0;
  anim_input_take (&input, 11);
  entry.offset = anim_input_little (&input, 4);
  return entry.width > 0 && entry.height > 0 && entry.offset > 0 ? entry : (Entry){ 0 };
}

/* The part of a frame that is on the canvas. */
static AnimRect
get_visible (const Shp *shp, Entry entry)
{
  int width = MIN (entry.width, shp->width - entry.x);
  int height = MIN (entry.height, shp->height - entry.y);

  return width > 0 && height > 0 ? (AnimRect){ 0, 0, width, height } : (AnimRect){ 0 };
}

static AnimInput
take_row (AnimInput *input, Entry entry)
{
  if (!entry.packed)
    return anim_input_split (input, entry.width);

  /* A length that doesn't cover itself wraps round, and overruns. */
  return anim_input_split (input, (guint64) anim_input_little (input, LENGTH_SIZE) - LENGTH_SIZE);
}

/* @input starts at the frame's data. */
static gboolean
check_rows (AnimInput input, Entry entry, int index, GError **error)
{
  for (int y = 0; y < entry.height && !input.overrun; y++)
    take_row (&input, entry);
  return !input.overrun ||
         anim_fail (error, ANIM_ERROR_INVALID,
                    _ ("Frame %d of the SHP is damaged, or the file is cut short"), index);
}

static AnimInput
get_data (GBytes *content, Entry entry)
{
  AnimInput input = anim_extent_input (content);

  anim_input_take (&input, entry.offset);
  return input;
}

static void
draw_row (const Shp *shp, AnimInput row, gboolean packed, guint8 *pixels, gsize width)
{
  for (gsize i = 0, x = 0; i < row.size && x < width; i++)
    if (row.data[i] != 0 || !packed)
      memcpy (pixels + 4 * x++, shp->palette.colors[row.data[i]], 4);
    else if (++i < row.size)
      x += row.data[i];
}

static GBytes *
read_content (const Shp *shp, GError **error)
{
  g_autoptr (GBytes) content = anim_extent_read (shp->extent, 0, shp->extent->size, error);
  gsize size;
  gconstpointer table = g_bytes_get_data (shp->table, &size);

  if (content == NULL)
    return NULL;
  if (g_bytes_get_size (content) >= size &&
      memcmp (g_bytes_get_data (content, NULL), table, size) == 0)
    return g_steal_pointer (&content);

  anim_fail (error, ANIM_ERROR_INVALID, _ ("The file changed while it was being read"));
  return NULL;
}

static GBytes *
get_content (Shp *shp)
{
  GBytes *content;

  g_mutex_lock (&shp->lock);
  if (shp->content == NULL)
    shp->content = read_content (shp, NULL);
  content = shp->content;
  g_mutex_unlock (&shp->lock);
  return content;
}

static void
decode_frame (gpointer data, int index, AnimFrame *frame)
{
  Shp *shp = data;
  Entry entry = get_entry (shp, index);
  AnimRect area = get_visible (shp, entry);
  GBytes *content = area.width > 0 ? get_content (shp) : NULL;
  AnimImage *image = content != NULL ? anim_image_new (area.width, area.height, NULL) : NULL;
  AnimInput input;

  if (image == NULL)
    {
      frame->image = anim_image_new (1, 1, NULL);
      return;
    }

  input = get_data (content, entry);
  for (int y = 0; y < area.height; y++)
    draw_row (shp, take_row (&input, entry), entry.packed, anim_image_pixel (image, 0, y),
              area.width);
  *frame = (AnimFrame){ image, area, entry.x, entry.y, shp->width, shp->height };
}

/* Frames may share their data, so a small file can hold many rows; but not more than the limit on
 * pixels lets through, since only rows on the canvas are looked at. */
static gboolean
verify (gpointer data, GError **error)
{
  Shp *shp = data;
  g_autoptr (GBytes) content = NULL;

  if (g_atomic_int_get (&shp->verified))
    return TRUE;

  content = read_content (shp, error);
  if (content == NULL)
    return FALSE;

  for (int i = 0; i < shp->n_frames; i++)
    {
      Entry entry = get_entry (shp, i);

      entry.height = get_visible (shp, entry).height;
      if (entry.height > 0 && !check_rows (get_data (content, entry), entry, i, error))
        return FALSE;
    }
  g_atomic_int_set (&shp->verified, TRUE);
  return TRUE;
}

/* The highest palette index in a frame. A shadow has only 0 and 1. @input starts at its data. */
static int
find_highest_index (AnimInput input, Entry entry)
{
  int highest = 0;

  for (int y = 0; y < entry.height && highest <= 1 && !input.overrun; y++)
    {
      AnimInput row = take_row (&input, entry);

      for (gsize i = 0; i < row.size; i += row.data[i] == 0 && entry.packed ? 2 : 1)
        highest = MAX (highest, row.data[i]);
    }
  return highest;
}

static int
find_highest_in_half (Shp *shp, int half)
{
  GBytes *content = get_content (shp);
  int highest = 0;

  for (int i = 0; content != NULL && i < shp->n_frames / 2 && highest <= 1; i++)
    {
      Entry entry = get_entry (shp, half * shp->n_frames / 2 + i);
      int index;

      entry.height = get_visible (shp, entry).height;
      index = find_highest_index (get_data (content, entry), entry);
      highest = MAX (highest, index);
    }
  return highest;
}

static gboolean
ends_in_shadows (gpointer data)
{
  Shp *shp = data;

  if (g_once_init_enter (&shp->shadows))
    g_once_init_leave (&shp->shadows, 1 + (shp->ends_in_mask && shp->n_frames % 2 == 0 &&
                                           find_highest_in_half (shp, 1) == 1 &&
                                           find_highest_in_half (shp, 0) > 1));
  return shp->shadows > 1;
}

static gboolean
read_table (Shp *shp, GError **error)
{
  g_autoptr (GBytes) header = anim_extent_read (shp->extent, 0, ANIM_SHP_HEADER_SIZE, error);
  AnimInput input;
  gsize size;

  if (header == NULL)
    return FALSE;

  input = anim_extent_input (header);
  if (anim_input_little (&input, 2) != 0)
    return anim_fail (
        error, ANIM_ERROR_UNSUPPORTED,
        _ ("This is not an SHP of Tiberian Sun or Red Alert 2. Those games can’t read "
           "the older format of Tiberian Dawn and Red Alert"));

  /* Placeholders have a canvas of no size. */
  shp->width = (int) anim_input_little (&input, 2);
  shp->height = (int) anim_input_little (&input, 2);
  shp->width = MAX (shp->width, 1);
  shp->height = MAX (shp->height, 1);
  shp->n_frames = (int) anim_input_little (&input, 2);
  if (shp->n_frames == 0 && !input.overrun)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The file has no frames"));

  size = ANIM_SHP_HEADER_SIZE + (gsize) shp->n_frames * ANIM_SHP_ENTRY_SIZE;
  shp->table = anim_extent_read (shp->extent, 0, size, error);
  if (shp->table == NULL)
    return FALSE;
  return g_bytes_get_size (shp->table) == size ||
         anim_fail (error, ANIM_ERROR_INVALID, _ ("The SHP ends within its table of frames"));
}

/* Checks the frame that comes last in the file, and adds up the memory that all would take. */
static gboolean
check_frames (Shp *shp, guint64 *bytes, GError **error)
{
  g_autoptr (GBytes) tail = NULL;
  Entry last = { 0 };
  int last_index = 0;

  for (int i = 0; i < shp->n_frames; i++)
    {
      Entry entry = get_entry (shp, i);
      AnimRect area = get_visible (shp, entry);

      *bytes += (guint64) area.width * area.height * 4;
      if (area.width > 0 && entry.offset > last.offset)
        {
          last = entry;
          last.height = area.height;
          last_index = i;
        }
    }

  if (*bytes > ANIM_MAX_PIXEL_BYTES || shp->extent->size > ANIM_MAX_PIXEL_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The file is past the limit of 2 GiB"));
  if (last.offset == 0)
    return TRUE;

  tail = anim_extent_read (shp->extent, last.offset, shp->extent->size, error);
  if (tail == NULL || !check_rows (anim_extent_input (tail), last, last_index, error))
    return FALSE;

  shp->ends_in_mask = find_highest_index (anim_extent_input (tail), last) <= 1;
  return TRUE;
}

gboolean
anim_shp_recognize (const guint8 *data, gsize size)
{
  AnimInput input = { data, size };
  guint32 zero = anim_input_little (&input, 2), width = anim_input_little (&input, 2);
  guint32 height = anim_input_little (&input, 2), n_frames = anim_input_little (&input, 2);

  return zero == 0 && width > 0 && width <= ANIM_MAX_IMAGE_SIDE && height > 0 &&
         height <= ANIM_MAX_IMAGE_SIDE && n_frames > 0 &&
         input.size >= (gsize) n_frames * ANIM_SHP_ENTRY_SIZE;
}

gboolean
anim_shp_read (AnimArt *art, AnimExtent *extent, const AnimPalette *palette, GError **error)
{
  static const AnimArtDecoder decoder = { decode_frame, verify, ends_in_shadows, shp_free };
  guint64 bytes = 0;
  Shp *shp;

  if (extent->cut_short)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("Its archive is damaged, or cut short"));

  shp = g_new0 (Shp, 1);
  shp->extent = anim_extent_ref (extent);
  shp->palette = *palette;
  g_mutex_init (&shp->lock);
  if (!read_table (shp, error) || !anim_image_check_size (shp->width, shp->height, 1, error) ||
      !check_frames (shp, &bytes, error))
    {
      anim_extent_explain (extent, error);
      shp_free (shp);
      return FALSE;
    }

  anim_art_defer_frames (art, shp->n_frames, shp->width, shp->height, bytes, &decoder, shp);
  return TRUE;
}
