#include "document/anim-art.h"

#define HASH_FACTOR G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* A frame that a reload left unchanged has one slot in both the old art and the new. */
typedef struct
{
  AnimFrame frame; /* first, so that a slot can stand for it */
  gsize decoded;   /* only for deferred and lazy frames */
  gpointer cached;
  GDestroyNotify destroy_cached;
} Slot;

struct AnimArt
{
  GPtrArray *slots;
  GHashTable *reusable; /* the slots of earlier art, by content, while frames are being added */
  GArray *layers;
  int width, height;
  gpointer hashes;
  GString *origin;
  AnimRecord *sliced;

  AnimLoadFunc load; /* NULL unless it is lazy */
  gpointer load_data;
  GDestroyNotify free_load_data;
  GMutex loading;

  const AnimArtDecoder *decoder; /* NULL unless the frames are deferred */
  gpointer decoder_data;
  guint64 deferred_bytes; /* of lazy frames too */
};

static void
clear_slot (gpointer data)
{
  Slot *slot = data;

  if (slot->cached != NULL)
    slot->destroy_cached (slot->cached);
  g_clear_pointer (&slot->frame.image, anim_image_unref);
}

static void
unref_slot (gpointer slot)
{
  g_atomic_rc_box_release_full (slot, clear_slot);
}

static gsize
count_bytes (AnimRect area)
{
  return (gsize) area.width * area.height * 4;
}

/* Sharing a part of an image would keep all of it alive. */
static gboolean
fills_its_image (const AnimFrame *frame)
{
  return frame->area.width == frame->image->width && frame->area.height == frame->image->height;
}

static const guint8 *
get_row (const AnimFrame *frame, int y)
{
  return anim_image_pixel (frame->image, frame->area.x, frame->area.y + y);
}

/* For a hash table of frames that are not empty. */
static guint
hash_frame (gconstpointer data)
{
  const AnimFrame *frame = data;
  gsize size = (gsize) frame->area.width * 4;
  guint64 hash = size;

  for (int y = 0; y < frame->area.height; y++)
    {
      const guint8 *row = get_row (frame, y);
      guint64 pixels = 0;

      /* An odd pixel first, and the rest in pairs. */
      memcpy (&pixels, row, 4);
      hash = (hash + pixels) * HASH_FACTOR;
      for (gsize at = size % sizeof pixels; at < size; at += sizeof pixels)
        {
          memcpy (&pixels, row + at, sizeof pixels);
          hash = (hash + pixels + (pixels >> 32)) * HASH_FACTOR;
        }
    }
  return hash >> 32;
}

static gboolean
equal_frames (gconstpointer a, gconstpointer b)
{
  const AnimFrame *first = a, *second = b;

  if (first->x != second->x || first->y != second->y || first->width != second->width ||
      first->height != second->height || first->area.width != second->area.width ||
      first->area.height != second->area.height)
    return FALSE;
  for (int y = 0; y < first->area.height; y++)
    if (memcmp (get_row (first, y), get_row (second, y), (gsize) first->area.width * 4) != 0)
      return FALSE;
  return TRUE;
}

static void
clear_layer (gpointer data)
{
  g_free (((AnimLayer *) data)->key);
  g_free (((AnimLayer *) data)->label);
}

AnimArt *
anim_art_new (void)
{
  AnimArt *art = g_atomic_rc_box_new0 (AnimArt);

  art->slots = g_ptr_array_new_with_free_func (unref_slot);
  art->layers = g_array_new (FALSE, FALSE, sizeof (AnimLayer));
  g_array_set_clear_func (art->layers, clear_layer);
  g_mutex_init (&art->loading);
  return art;
}

AnimArt *
anim_art_ref (AnimArt *art)
{
  return g_atomic_rc_box_acquire (art);
}

static void
clear_art (gpointer data)
{
  AnimArt *art = data;

  g_ptr_array_unref (art->slots);
  g_clear_pointer (&art->reusable, g_hash_table_unref);
  g_array_unref (art->layers);
  g_free (art->hashes);
  if (art->origin != NULL)
    g_string_free (art->origin, TRUE);
  g_clear_pointer (&art->sliced, anim_record_unref);
  g_mutex_clear (&art->loading);
  if (art->load != NULL)
    art->free_load_data (art->load_data);
  if (art->decoder != NULL)
    art->decoder->free (art->decoder_data);
}

void
anim_art_unref (AnimArt *art)
{
  g_atomic_rc_box_release_full (art, clear_art);
}

static gboolean
is_decoded_later (const AnimArt *art)
{
  return art->decoder != NULL || art->load != NULL;
}

void
anim_art_reuse_frames (AnimArt *art, const AnimArt *earlier)
{
  g_clear_pointer (&art->reusable, g_hash_table_unref);
  if (earlier == NULL || is_decoded_later (earlier))
    return;

  art->reusable = g_hash_table_new_full (hash_frame, equal_frames, unref_slot, NULL);
  for (guint i = 0; i < earlier->slots->len; i++)
    if (fills_its_image (anim_art_get_frame (earlier, (int) i)))
      g_hash_table_add (art->reusable, g_atomic_rc_box_acquire (earlier->slots->pdata[i]));
}

void
anim_art_add_frame (AnimArt *art, const AnimFrame *frame)
{
  Slot wanted = { .frame = *frame };
  Slot *slot = art->reusable != NULL && fills_its_image (frame)
                   ? g_hash_table_lookup (art->reusable, &wanted)
                   : NULL;

  if (slot == NULL)
    anim_image_ref (frame->image);
  g_ptr_array_add (art->slots, slot != NULL ? g_atomic_rc_box_acquire (slot)
                                            : g_atomic_rc_box_dup (sizeof wanted, &wanted));
  art->width = MAX (art->width, frame->width);
  art->height = MAX (art->height, frame->height);
}

void
anim_art_add_image (AnimArt *art, AnimImage *image)
{
  anim_art_add_frame (art, &(AnimFrame){ .image = image,
                                         .area = { 0, 0, image->width, image->height },
                                         .width = image->width,
                                         .height = image->height });
}

void
anim_art_defer_frames (AnimArt *art,
                       int n_frames,
                       int width,
                       int height,
                       guint64 bytes,
                       const AnimArtDecoder *decoder,
                       gpointer data)
{
  g_assert (art->slots->len == 0);

  for (int i = 0; i < n_frames; i++)
    g_ptr_array_add (art->slots, g_atomic_rc_box_new0 (Slot));
  art->width = width;
  art->height = height;
  art->decoder = decoder;
  art->decoder_data = data;
  art->deferred_bytes = bytes;
}

gboolean
anim_art_is_deferred (const AnimArt *art)
{
  return art->decoder != NULL;
}

gboolean
anim_art_verify (const AnimArt *art, GError **error)
{
  return art->decoder == NULL || art->decoder->verify (art->decoder_data, error);
}

gboolean
anim_art_ends_in_shadows (const AnimArt *art)
{
  return art->decoder != NULL && art->decoder->ends_in_shadows (art->decoder_data);
}

AnimArt *
anim_art_new_lazy (AnimLoadFunc load, gpointer data, GDestroyNotify free, guint64 bytes)
{
  AnimArt *art = anim_art_new ();

  art->load = load;
  art->load_data = data;
  art->free_load_data = free;
  art->deferred_bytes = bytes;
  return art;
}

void
anim_art_add_lazy_frame (AnimArt *art, AnimSize canvas)
{
  Slot slot = { .frame = { .width = canvas.width, .height = canvas.height } };

  g_ptr_array_add (art->slots, g_atomic_rc_box_dup (sizeof slot, &slot));
  art->width = MAX (art->width, canvas.width);
  art->height = MAX (art->height, canvas.height);
}

int
anim_art_get_n_frames (const AnimArt *art)
{
  return (int) art->slots->len;
}

static Slot *
get_slot (const AnimArt *art, int index)
{
  g_assert (index >= 0 && (guint) index < art->slots->len);

  return art->slots->pdata[index];
}

AnimSize
anim_art_get_canvas (const AnimArt *art, int index)
{
  const AnimFrame *frame =
      art->load != NULL ? &get_slot (art, index)->frame : anim_art_get_frame (art, index);

  return (AnimSize){ frame->width, frame->height };
}

/* The size of the canvas is left alone, since another thread may be reading it. */
static gboolean
load_slot (AnimArt *art, int index, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&art->loading);
  Slot *slot = get_slot (art, index);
  AnimFrame frame;

  if (slot->decoded)
    return TRUE;
  if (!art->load (art->load_data, index, &frame, error))
    return FALSE;

  slot->frame.image = frame.image;
  slot->frame.area = frame.area;
  slot->frame.x = frame.x;
  slot->frame.y = frame.y;
  g_atomic_pointer_set (&slot->decoded, TRUE);
  return TRUE;
}

const AnimFrame *
anim_art_load_frame (const AnimArt *art, int index, GError **error)
{
  Slot *slot = get_slot (art, index);

  if (art->load != NULL && !g_atomic_pointer_get (&slot->decoded) &&
      !load_slot ((AnimArt *) art, index, error))
    return NULL;
  if (art->decoder != NULL && g_once_init_enter (&slot->decoded))
    {
      slot->frame = (AnimFrame){ .width = art->width, .height = art->height };
      art->decoder->decode (art->decoder_data, index, &slot->frame);
      g_once_init_leave (&slot->decoded, TRUE);
    }
  return &slot->frame;
}

const AnimFrame *
anim_art_get_frame (const AnimArt *art, int index)
{
  GError *error = NULL;
  const AnimFrame *frame = anim_art_load_frame (art, index, &error);

  if (error != NULL)
    g_error ("%s", error->message);
  return frame;
}

gboolean
anim_art_equal (const AnimArt *a, const AnimArt *b)
{
  if (a->slots->len != b->slots->len)
    return FALSE;
  for (int i = 0; i < anim_art_get_n_frames (a); i++)
    if (get_slot (a, i) != get_slot (b, i) &&
        !equal_frames (anim_art_get_frame (a, i), anim_art_get_frame (b, i)))
      return FALSE;
  return TRUE;
}

const char *
anim_art_get_origin (const AnimArt *art)
{
  GString **origin = &((AnimArt *) art)->origin;

  if (g_once_init_enter (origin))
    {
      g_autofree char *random = g_uuid_string_random ();

      g_once_init_leave (origin, g_string_new (random));
    }
  return (*origin)->str;
}

void
anim_art_add_origin (AnimArt *art, const char *text)
{
  if (art->origin == NULL)
    art->origin = g_string_new (NULL);
  g_string_append_printf (art->origin, "%" G_GSIZE_FORMAT ":%s", strlen (text), text);
}

void
anim_art_set_sliced (AnimArt *art, AnimRecord *sprite)
{
  art->sliced = sprite;
}

gconstpointer
anim_art_get_sliced (const AnimArt *art)
{
  return art->sliced;
}

void
anim_art_add_layer (AnimArt *art, const char *key, const char *label, gboolean drawn)
{
  AnimLayer layer = { g_strdup (key), g_strdup (label), drawn };

  g_array_append_val (art->layers, layer);
}

int
anim_art_get_n_layers (const AnimArt *art)
{
  return (int) art->layers->len;
}

const AnimLayer *
anim_art_get_layer (const AnimArt *art, int index)
{
  g_assert (index >= 0 && (guint) index < art->layers->len);

  return &g_array_index (art->layers, AnimLayer, index);
}

int
anim_art_get_width (const AnimArt *art)
{
  return art->width;
}

int
anim_art_get_height (const AnimArt *art)
{
  return art->height;
}

guint64
anim_art_get_bytes (const AnimArt *art)
{
  g_autoptr (GHashTable) seen = NULL;
  guint64 bytes = 0;

  if (is_decoded_later (art))
    return art->deferred_bytes;

  seen = g_hash_table_new (NULL, NULL);
  for (int i = 0; i < anim_art_get_n_frames (art); i++)
    {
      AnimImage *image = anim_art_get_frame (art, i)->image;

      if (g_hash_table_add (seen, image))
        bytes += (guint64) image->width * image->height * 4;
    }
  return bytes;
}

guint64
anim_art_count_memory (const AnimArt *art, GHashTable *seen)
{
  guint64 bytes = 0;

  if (art == NULL || !g_hash_table_add (seen, (gpointer) art))
    return 0;

  for (guint i = 0; i < art->slots->len; i++)
    {
      Slot *slot = art->slots->pdata[i];
      AnimImage *image;

      if ((is_decoded_later (art) && !g_atomic_pointer_get (&slot->decoded)) ||
          !g_hash_table_add (seen, slot))
        continue;

      image = slot->frame.image;
      if (g_hash_table_add (seen, image))
        bytes += count_bytes ((AnimRect){ 0, 0, image->width, image->height });
      if (g_atomic_pointer_get (&slot->cached) != NULL)
        bytes += count_bytes (slot->frame.area);
    }
  return bytes;
}

gpointer
anim_art_get_cached (const AnimArt *art,
                     int index,
                     gpointer (*make) (const AnimFrame *frame),
                     GDestroyNotify destroy)
{
  Slot *slot = (Slot *) anim_art_get_frame (art, index);

  if (g_once_init_enter (&slot->cached))
    {
      slot->destroy_cached = destroy;
      g_once_init_leave (&slot->cached, make (&slot->frame));
    }
  return slot->cached;
}

gconstpointer
anim_art_get_hashes (const AnimArt *art, gpointer (*make) (const AnimArt *art))
{
  gpointer *hashes = &((AnimArt *) art)->hashes;

  if (g_once_init_enter (hashes))
    g_once_init_leave (hashes, make (art));
  return *hashes;
}

void
anim_art_set_hashes (AnimArt *art, gpointer hashes)
{
  art->hashes = hashes;
}

void
anim_frame_clip_to_canvas (AnimFrame *frame)
{
  int left = MAX (frame->x, 0), right = MIN (frame->x + frame->area.width, frame->width);
  int top = MAX (frame->y, 0), bottom = MIN (frame->y + frame->area.height, frame->height);

  if (left >= right || top >= bottom)
    {
      frame->area = (AnimRect){ 0 };
      frame->x = frame->y = 0;
      return;
    }

  frame->area = (AnimRect){ frame->area.x + left - frame->x, frame->area.y + top - frame->y,
                            right - left, bottom - top };
  frame->x = left;
  frame->y = top;
}

AnimImage *
anim_frame_flatten (const AnimFrame *frame, GError **error)
{
  AnimImage *image = anim_image_new (frame->width, frame->height, error);

  if (image != NULL)
    anim_image_copy (image, frame->x, frame->y, frame->image, frame->area);
  return image;
}

AnimRect
anim_frame_find_content (const AnimFrame *frame)
{
  AnimRect content = anim_image_find_content (frame->image, frame->area);

  content.x += frame->x - frame->area.x;
  content.y += frame->y - frame->area.y;
  return content;
}
