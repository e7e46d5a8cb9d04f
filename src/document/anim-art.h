/* The decoded frames of a sprite. Whoever makes the art adds its frames; once shared it never
 * changes. Frames are views into images, so slicing a sheet copies no pixels. */

#pragma once

#include "core/anim-image.h"
#include "document/anim-record.h"

typedef struct
{
  AnimImage *image;
  AnimRect area;     /* the frame's pixels in the image; of no size for an empty frame */
  int x, y;          /* where they lie on the canvas, which is otherwise clear */
  int width, height; /* of the canvas */
} AnimFrame;

/* A layer of the file that the frames were flattened from. */
typedef struct
{
  char *key;      /* what a sprite's Layers field calls it */
  char *label;    /* its name, after those of its groups */
  gboolean drawn; /* it is part of these frames */
} AnimLayer;

typedef struct AnimArt AnimArt;

AnimArt *anim_art_new (void);
AnimArt *anim_art_ref (AnimArt *art);
void anim_art_unref (AnimArt *art);

/* From now on, a frame that is added and that @earlier has too is shared with that. This goes for
 * frames that fill their image, which must be finished by then. NULL ends it. */
void anim_art_reuse_frames (AnimArt *art, const AnimArt *earlier);

/* Takes its own reference to the frame's image. */
void anim_art_add_frame (AnimArt *art, const AnimFrame *frame);
void anim_art_add_image (AnimArt *art, AnimImage *image);

/* How frames that are left in their file are got from it. The functions may run on any thread. */
typedef struct
{
  /* Gives @frame, which is empty but for the size of its canvas, an image. It can't fail: what is
   * damaged stays clear. */
  void (*decode) (gpointer data, int index, AnimFrame *frame);

  /* Looks for damage, without decoding. */
  gboolean (*verify) (gpointer data, GError **error);

  gboolean (*ends_in_shadows) (gpointer data);

  GDestroyNotify free;
} AnimArtDecoder;

/* Instead of adding frames: gives empty art @n_frames that are each decoded when first asked for,
 * and that would take @bytes in all. The art takes @data. */
void anim_art_defer_frames (AnimArt *art,
                            int n_frames,
                            int width,
                            int height,
                            guint64 bytes,
                            const AnimArtDecoder *decoder,
                            gpointer data);
gboolean anim_art_is_deferred (const AnimArt *art);

/* Fails if a deferred frame is damaged. It may read the art's file. */
gboolean anim_art_verify (const AnimArt *art, GError **error);

/* Whether its file has shadow masks, and no other art, in the later half of the frames. It may read
 * the file. */
gboolean anim_art_ends_in_shadows (const AnimArt *art);

/* Gives @frame a reference to its image, and its place on the canvas. It may run on any thread, but
 * on one at a time. */
typedef gboolean (*AnimLoadFunc) (gpointer data, int index, AnimFrame *frame, GError **error);

/* Art whose frames have only their sizes until their pixels are asked for, and would then take
 * @bytes. Unlike deferred art, it stands for any other art, such as a sheet. It takes @data. */
AnimArt *anim_art_new_lazy (AnimLoadFunc load, gpointer data, GDestroyNotify free, guint64 bytes);
void anim_art_add_lazy_frame (AnimArt *art, AnimSize canvas);

int anim_art_get_n_frames (const AnimArt *art);

/* The size of a frame's canvas, for which nothing is loaded. */
AnimSize anim_art_get_canvas (const AnimArt *art, int index);

/* Only lazy art can fail to load, as when memory runs out. That ends the program, unless the frame
 * is first asked for with anim_art_load_frame(). */
const AnimFrame *anim_art_get_frame (const AnimArt *art, int index);
const AnimFrame *anim_art_load_frame (const AnimArt *art, int index, GError **error);

/* Whether they have the same frames, down to the colours under clear pixels. */
gboolean anim_art_equal (const AnimArt *a, const AnimArt *b);

/* Text that no art with other frames has, in any run of this program. It is random, unless the
 * art's maker has said, in one or more pieces, all that the frames were made from. */
const char *anim_art_get_origin (const AnimArt *art);
void anim_art_add_origin (AnimArt *art, const char *text);

/* A sprite without a source, that has what its own slicing makes of this art; or NULL. The art
 * takes @sprite. */
void anim_art_set_sliced (AnimArt *art, AnimRecord *sprite);
gconstpointer anim_art_get_sliced (const AnimArt *art);

/* Layers run from the bottom up. Most art has none. */
void anim_art_add_layer (AnimArt *art, const char *key, const char *label, gboolean drawn);
int anim_art_get_n_layers (const AnimArt *art);
const AnimLayer *anim_art_get_layer (const AnimArt *art, int index);

/* The size of the largest canvas. */
int anim_art_get_width (const AnimArt *art);
int anim_art_get_height (const AnimArt *art);

/* The memory that its images take once decoded, each counted once. */
guint64 anim_art_get_bytes (const AnimArt *art);

/* The memory that it takes now, with the painters' copies, apart from what is in the set @seen.
 * What it counts is added to that. @art may be NULL. */
guint64 anim_art_count_memory (const AnimArt *art, GHashTable *seen);

/* The painters keep their converted copy of a frame here, so that it lives as long as the art.
 * The first caller's @make fills the slot. Safe from any thread. */
gpointer anim_art_get_cached (const AnimArt *art,
                              int index,
                              gpointer (*make) (const AnimFrame *frame),
                              GDestroyNotify destroy);

/* The frames' fingerprints, which the first caller's @make works out. They are freed with the art,
 * by g_free(). Safe from any thread. */
gconstpointer anim_art_get_hashes (const AnimArt *art, gpointer (*make) (const AnimArt *art));
void anim_art_set_hashes (AnimArt *art, gpointer hashes);

/* Shrinks the frame's area to the part that lies on its canvas. */
void anim_frame_clip_to_canvas (AnimFrame *frame);

/* A new image of the whole canvas. */
AnimImage *anim_frame_flatten (const AnimFrame *frame, GError **error);

/* The bounds, on the canvas, of the pixels that aren't clear. */
AnimRect anim_frame_find_content (const AnimFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimArt, anim_art_unref)
