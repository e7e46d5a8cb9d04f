#include "formats/import/anim-picture-read.h"

#include <glib/gi18n.h>

#include "formats/import/anim-cel-times.h"

/* Browsers treat a delay up to the shortest as none, and show such a frame for the default. */
#define BROWSER_DEFAULT_MILLISECONDS 100
#define BROWSER_SHORTEST_MILLISECONDS 10

/* @delays has a double for each frame, in milliseconds, and 0 where there is none. */
static void
add_animation (AnimImport *import, GArray *delays, guint32 plays)
{
  AnimAnimation *animation = anim_import_add_animation (import, NULL);
  double *times = (double *) delays->data;
  gboolean none = FALSE, brief = FALSE;

  for (guint i = 0; i < delays->len; i++)
    if (times[i] <= 0)
      {
        times[i] = BROWSER_DEFAULT_MILLISECONDS;
        none = TRUE;
      }
    else
      brief |= times[i] <= BROWSER_SHORTEST_MILLISECONDS;
  anim_animation_set_times (animation, times, (int) delays->len);

  if (plays == 1)
    anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (MODE), ANIM_MODE_ONESHOT);
  else if (plays > 1)
    anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (LOOP_COUNT),
                         (int) MIN (plays, G_MAXINT));

  if (none && delays->len > 1)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "no-delay",
                      _ ("Frames with no delay last 100 ms, as they do in browsers"));
  if (brief)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "short-delay",
                      _ ("Delays of 10 ms or less are kept, though browsers slow them to 100 ms"));
}

typedef struct
{
  AnimDecoding decoding;
  AnimImport *import;
  GArray *delays;
} Reader;

static gboolean
check_size (AnimDecoding *decoding, int width, int height, int count, GError **error)
{
  return anim_import_check_size (((Reader *) decoding)->import, width, height, count, error);
}

static void
add_frame (AnimDecoding *decoding, AnimImage *image, AnimRect area, double milliseconds)
{
  Reader *reader = (Reader *) decoding;

  anim_art_add_frame (reader->import->art,
                      &(AnimFrame){ image, area, .width = area.width, .height = area.height });
  g_array_append_val (reader->delays, milliseconds);
}

gboolean
anim_picture_read (AnimImport *import, AnimDecodeFunc decode, GError **error)
{
  static const struct
  {
    AnimDecodedFlags flag;
    const char *code, *message;
  } notes[] = {
    { ANIM_DECODED_MERGED_IMAGES, "merged-images",
      N_ ("Images with no delay were merged into the frames that follow them") },
    { ANIM_DECODED_CLIPPED_IMAGES, "clipped-image",
      N_ ("Parts of images that lie outside the GIF’s canvas are left out") },
    { ANIM_DECODED_WITHOUT_TEXT, "gif-text", N_ ("The GIF’s plain text is not drawn") },
    { ANIM_DECODED_WITHOUT_STILL, "default-image",
      N_ ("The still image that is not part of the animation is left out") },
    { ANIM_DECODED_WITHOUT_PROFILE, "colour-profile", N_ ("The colour profile is not applied") },
    { ANIM_DECODED_WITHOUT_TURN, "orientation",
      N_ ("The file asks to be turned or mirrored, which is not done") },
    { ANIM_DECODED_WITHOUT_PAGES, "first-page-only", N_ ("Only the TIFF’s first page was read") },
    { ANIM_DECODED_WITHOUT_END, "gif-no-end",
      N_ ("The GIF has no end mark, so it may have lost later frames") },
  };
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));
  Reader reader = { { import->data, import->size, import->job, check_size, add_frame },
                    import,
                    delays };

  if (!decode (&reader.decoding, error))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    if (reader.decoding.flags & notes[i].flag)
      anim_import_note (import, ANIM_SEVERITY_NOTE, notes[i].code, "%s", _ (notes[i].message));
  if (reader.decoding.animated && delays->len > 0)
    add_animation (import, delays, reader.decoding.plays);
  return TRUE;
}
