#include "formats/volume/anim-bake.h"

#include <glib/gi18n.h>
#include <math.h>

#include "codecs/anim-pixels.h"
#include "codecs/anim-png.h"
#include "core/anim-error.h"
#include "formats/anim-sources.h"
#include "io/anim-disk.h"
#include "io/anim-writer.h"

#define MAX_STEM_CHARACTERS 48

static AnimViewpoint
aim (const AnimFill *fill, const AnimBakeOptions *options, AnimSize frame)
{
  static const struct
  {
    double yaw, pitch;
  } views[] = { { 0, G_PI_2 }, { 0, 0 }, { -G_PI_2, 0 }, { G_PI / 4, G_PI / 6 } };

  return (AnimViewpoint){ anim_aabb_get_center (anim_span_get_box (fill->walls->span)),
                          views[options->view].yaw,
                          views[options->view].pitch,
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
  int n_frames = fill->last_depth - fill->first_depth + MAX (options->fade, 1), columns, rows;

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

/* Each frame draws only its own depth. What earlier ones drew stays under that as it fades, so a
 * faint cell never hides a bright one. */
typedef struct
{
  const AnimVoxelScene *scene;
  const AnimBakeOptions *options;
  AnimViewpoint camera;
  cairo_surface_t *walls; /* what is there before any cell */
  guint32 *colors;        /* of the last cell at each pixel, or 0 */
  int *births;            /* the frame that drew that */
} Trail;

static void
clear_trail (Trail *trail)
{
  cairo_surface_destroy (trail->walls);
  g_free (trail->colors);
  g_free (trail->births);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trail, clear_trail)

/* Every pixel is opaque or clear, so premultiplying has lost nothing. */
static cairo_surface_t *
render_depth (const Trail *trail, int index)
{
  const AnimFill *fill = trail->scene->fill;
  AnimVoxelLook look = { .clip = fill->walls->span,
                         .depth = fill->first_depth + index,
                         .newest_only = trail->options->fade > 0,
                         .walls = trail->options->walls,
                         .ramp = trail->options->ramp };

  return anim_render_voxels (trail->scene, &look, &trail->camera);
}

static void
unpack (guint32 argb, guint8 *pixel)
{
  pixel[0] = argb >> 16;
  pixel[1] = argb >> 8;
  pixel[2] = argb;
  pixel[3] = argb >> 24;
}

static gboolean
draw_frame (AnimBake *bake, Trail *trail, int index, GError **error)
{
  cairo_surface_t *surface = render_depth (trail, index);
  const guint32 *drawn = (const guint32 *) cairo_image_surface_get_data (surface);
  const guint32 *walls = (const guint32 *) cairo_image_surface_get_data (trail->walls);
  gboolean ready = drawn != NULL && walls != NULL && trail->colors != NULL && trail->births != NULL;
  int width = trail->camera.width, height = trail->camera.height,
      fade = MAX (trail->options->fade, 1);
  int left = index % bake->layout.columns * width, top = index / bake->layout.columns * height;

  for (int i = 0; ready && i < width * height; i++)
    {
      guint8 *pixel = anim_image_pixel (bake->sheet, left + i % width, top + i / width), cell[4];

      if (drawn[i] != walls[i])
        {
          trail->colors[i] = drawn[i];
          trail->births[i] = index;
        }
      unpack (walls[i], pixel);
      unpack (trail->colors[i], cell);
      cell[3] = cell[3] * MAX (fade - (index - trail->births[i]), 0) / fade;
      if (cell[3] > 0)
        anim_pixel_blend (pixel, cell);
    }
  cairo_surface_destroy (surface);
  return ready ||
         anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory to draw a frame"));
}

/* The middle of the first seed that is drawn, on a whole pixel. */
static void
place_pivot (AnimBake *bake, const AnimFill *fill, const AnimViewpoint *camera)
{
  for (int i = 0; i < fill->n_seeds && !bake->has_pivot; i++)
    {
      AnimVoxel cell = anim_fill_get_visit (fill, i).cell;
      AnimVec2 at =
          anim_viewpoint_project (camera, (AnimVec3){ cell.x + 0.5, cell.y + 0.5, cell.z + 0.5 });

      bake->has_pivot = anim_span_contains (fill->walls->span, cell);
      bake->pivot =
          (AnimVec2){ floor (at.x + ANIM_VECTOR_EPSILON), floor (at.y + ANIM_VECTOR_EPSILON) };
    }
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
  g_auto (Trail) trail = { scene, options };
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

  trail.camera = aim (scene->fill, options, layout->frame);
  trail.walls = render_depth (&trail, -1);
  trail.colors = g_try_new0 (guint32, (gsize) layout->frame.width * layout->frame.height);
  trail.births = g_try_new0 (int, (gsize) layout->frame.width * layout->frame.height);
  place_pivot (bake, scene->fill, &trail.camera);
  for (int i = 0; i < layout->n_frames; i++)
    if (!anim_job_step (job, i, layout->n_frames, error) || !draw_frame (bake, &trail, i, error))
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
  g_autofree char *pivot = g_strdup_printf ("%.0f,%.0f", bake->pivot.x, bake->pivot.y);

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
  if (bake->has_pivot)
    anim_record_set_field (&animation->record, ANIM_ANIMATION_FIELD (PIVOT), NULL, pivot, NULL);
  return anim_draft_add (draft, animation);
}
