#include "formats/volume/anim-bake.h"

#include <glib/gi18n.h>
#include <math.h>

#include "codecs/anim-png.h"
#include "core/anim-error.h"
#include "formats/anim-sources.h"
#include "io/anim-disk.h"
#include "io/anim-writer.h"

#define MAX_STEM_CHARACTERS 48

static AnimViewpoint
aim (const AnimFill *fill, const AnimBakeOptions *options, AnimSize frame)
{
  return (AnimViewpoint){ anim_aabb_get_center (anim_span_get_box (fill->walls->span)),
                          options->yaw,
                          options->pitch,
                          options->scale,
                          frame.width,
                          frame.height };
}

gboolean
anim_bake_lay_out (const AnimFill *fill,
                   const AnimBakeOptions *options,
                   AnimBakeLayout *layout,
                   GError **error)
{
  AnimViewpoint camera = aim (fill, options, (AnimSize){ 0 });
  AnimVec2 size =
      anim_vec2_scale (anim_viewpoint_measure (&camera, fill->walls->span), options->scale);
  gint64 width = (gint64) ceil (size.x - ANIM_VECTOR_EPSILON),
         height = (gint64) ceil (size.y - ANIM_VECTOR_EPSILON);
  int n_frames = fill->last_depth - fill->first_depth + 1, columns, rows;

  if (fill->count == 0 || anim_span_count (fill->walls->span) == 0)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("There is nothing to bake until a seed is placed in the bounds"));
  if (!anim_image_check_size (width, height, n_frames, error))
    return FALSE;

  /* As near to a square as can be, which is what fits the most within the limit on a side. */
  columns = (int) fmin (ceil (sqrt (n_frames * (double) height / (double) width)), n_frames);
  columns = MIN (columns, ANIM_MAX_IMAGE_SIDE / (int) width);
  rows = (n_frames + columns - 1) / columns;
  if (!anim_image_check_size (width, height, (gint64) columns * rows, error) ||
      !anim_image_check_size (width * columns, height * rows, 1, error))
    return FALSE;

  *layout = (AnimBakeLayout){ { (int) width, (int) height }, n_frames, columns, rows };
  return TRUE;
}

/* Every pixel of @surface is opaque or clear, so premultiplying has lost nothing. */
static void
copy_frame (AnimImage *sheet, int left, int top, cairo_surface_t *surface)
{
  const guint32 *from = (const guint32 *) cairo_image_surface_get_data (surface);
  int width = cairo_image_surface_get_width (surface),
      height = cairo_image_surface_get_height (surface);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, from++)
      {
        guint8 *to = anim_image_pixel (sheet, left + x, top + y);

        to[0] = *from >> 16;
        to[1] = *from >> 8;
        to[2] = *from;
        to[3] = *from >> 24;
      }
}

static gboolean
draw_frame (AnimBake *bake,
            const AnimVoxelScene *scene,
            const AnimBakeOptions *options,
            int index,
            GError **error)
{
  const AnimBakeLayout *layout = &bake->layout;
  AnimViewpoint camera = aim (scene->fill, options, layout->frame);
  AnimVoxelLook look = { .clip = scene->fill->walls->span,
                         .depth = scene->fill->first_depth + index,
                         .newest_only = options->newest_only,
                         .walls = options->walls };
  cairo_surface_t *surface = anim_render_voxels (scene, &look, &camera);
  gboolean drawn = cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS;

  if (drawn)
    copy_frame (bake->sheet, index % layout->columns * camera.width,
                index / layout->columns * camera.height, surface);
  cairo_surface_destroy (surface);
  return drawn ||
         anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory to draw a frame"));
}

AnimBake *
anim_bake_new (const AnimVoxelScene *scene,
               const AnimBakeOptions *options,
               const AnimSnapshot *snapshot,
               const AnimJob *job,
               GError **error)
{
  g_autoptr (AnimBake) bake = g_new0 (AnimBake, 1);
  const AnimBakeLayout *layout = &bake->layout;
  gint64 width, height;

  if (!anim_bake_lay_out (scene->fill, options, &bake->layout, error))
    return NULL;

  width = (gint64) layout->frame.width * layout->columns;
  height = (gint64) layout->frame.height * layout->rows;
  if (anim_snapshot_get_art_bytes (snapshot) + width * height * 4 > ANIM_MAX_PIXEL_BYTES)
    {
      anim_fail (error, ANIM_ERROR_LIMIT,
                 _ ("The sheet would take the project past the limit of 2 GiB of pixels"));
      return NULL;
    }

  bake->sheet = anim_image_new (width, height, error);
  if (bake->sheet == NULL)
    return NULL;
  for (int i = 0; i < layout->n_frames; i++)
    if (!anim_job_step (job, i, layout->n_frames, error) ||
        !draw_frame (bake, scene, options, i, error))
      return NULL;
  return g_steal_pointer (&bake);
}

void
anim_bake_free (AnimBake *bake)
{
  g_clear_pointer (&bake->sheet, anim_image_unref);
  g_free (bake->path);
  g_free (bake);
}

static char *
pick_path (const char *folder, const char *name, AnimSources *sources)
{
  g_autoptr (GString) stem = g_string_new (NULL);

  for (int i = 0; *name != '\0' && i < MAX_STEM_CHARACTERS; i++, name = g_utf8_next_char (name))
    g_string_append_unichar (
        stem, g_unichar_isalnum (g_utf8_get_char (name)) ? g_utf8_get_char (name) : '-');

  for (int number = 1;; number++)
    {
      g_autofree char *file = number == 1 ? g_strdup_printf ("%s-baked.png", stem->str)
                                          : g_strdup_printf ("%s-%d-baked.png", stem->str, number);
      g_autofree char *path = g_build_filename (folder, file, NULL);

      if (!anim_sources_contain (sources, path) && !anim_disk_exists (path) &&
          !anim_disk_is_link (path))
        return g_steal_pointer (&path);
    }
}

gboolean
anim_bake_write (AnimBake *bake,
                 const char *folder,
                 const char *name,
                 const AnimSnapshot *snapshot,
                 const AnimJob *job,
                 GError **error)
{
  g_autoptr (GBytes) bytes = anim_png_encode (bake->sheet, error);
  g_autoptr (AnimSources) sources = anim_sources_new (snapshot);

  if (bytes == NULL)
    return FALSE;

  g_free (bake->path);
  bake->path = pick_path (folder, name, sources);
  return anim_sources_check (sources, bake->path, error) &&
         anim_write_file (bake->path, bytes, job, error);
}

AnimId
anim_bake_apply (const AnimBake *bake, AnimDraft *draft, const char *name)
{
  g_autofree char *sprite_name = anim_draft_pick_name (draft, &anim_sprite_kind, name);
  g_autofree char *animation_name = anim_draft_pick_name (draft, &anim_animation_kind, name);
  AnimSprite *sprite = anim_record_new (&anim_sprite_kind, sprite_name);
  AnimAnimation *animation = anim_record_new (&anim_animation_kind, animation_name);
  g_autofree int *frames = g_new (int, bake->layout.n_frames);
  g_autoptr (AnimArt) art = anim_art_new ();

  anim_art_add_image (art, bake->sheet);
  anim_record_set_field (&sprite->record, &anim_sprite_fields[ANIM_SPRITE_FILE], NULL, bake->path,
                         NULL);
  sprite->grid = bake->layout.frame;
  anim_record_touch (&sprite->record, &anim_sprite_fields[ANIM_SPRITE_GRID]);
  anim_sprite_set_source (sprite, art, NULL);
  anim_draft_add (draft, sprite);

  /* The sheet's last row may have cells to spare. */
  for (int i = 0; i < bake->layout.n_frames; i++)
    frames[i] = i;
  anim_record_set_reference (&animation->record, ANIM_ANIMATION_FIELD (SPRITE), sprite_name);
  anim_animation_set_frames (animation, frames, bake->layout.n_frames);
  return anim_draft_add (draft, animation);
}
