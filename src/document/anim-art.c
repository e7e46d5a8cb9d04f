#include "document/anim-art.h"

typedef struct
{
  AnimFrame frame;
  gsize decoded; /* only for deferred frames */
  gpointer cached;
  GDestroyNotify destroy_cached;
} Slot;

struct AnimArt
{
  GArray *slots;
  GArray *layers;
  int width, height;
  gpointer hashes;

  const AnimArtDecoder *decoder; /* NULL unless the frames are deferred */
  gpointer decoder_data;
  guint64 deferred_bytes;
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
clear_layer (gpointer data)
{
  g_free (((AnimLayer *) data)->key);
  g_free (((AnimLayer *) data)->label);
}

AnimArt *
anim_art_new (void)
{
  AnimArt *art = g_atomic_rc_box_new0 (AnimArt);

  art->slots = g_array_new (FALSE, TRUE, sizeof (Slot));
  g_array_set_clear_func (art->slots, clear_slot);
  art->layers = g_array_new (FALSE, FALSE, sizeof (AnimLayer));
  g_array_set_clear_func (art->layers, clear_layer);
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

  g_array_unref (art->slots);
  g_array_unref (art->layers);
  g_free (art->hashes);
  if (art->decoder != NULL)
    art->decoder->free (art->decoder_data);
}

void
anim_art_unref (AnimArt *art)
{
  g_atomic_rc_box_release_full (art, clear_art);
}

void
anim_art_add_frame (AnimArt *art, const AnimFrame *frame)
{
  Slot slot = { .frame = *frame };

  anim_image_ref (frame->image);
  g_array_append_val (art->slots, slot);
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

  g_array_set_size (art->slots, n_frames);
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

int
anim_art_get_n_frames (const AnimArt *art)
{
  return (int) art->slots->len;
}

const AnimFrame *
anim_art_get_frame (const AnimArt *art, int index)
{
  Slot *slot;

  g_assert (index >= 0 && (guint) index < art->slots->len);

  slot = &g_array_index (art->slots, Slot, index);
  if (art->decoder != NULL && g_once_init_enter (&slot->decoded))
    {
      slot->frame = (AnimFrame){ .width = art->width, .height = art->height };
      art->decoder->decode (art->decoder_data, index, &slot->frame);
      g_once_init_leave (&slot->decoded, TRUE);
    }
  return &slot->frame;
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

  if (art->decoder != NULL)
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
