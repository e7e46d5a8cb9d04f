#include "formats/export/anim-tiles.h"

#include <glib/gi18n.h>

#include "codecs/anim-png.h"

static const AnimFrame *
get_frame (const AnimTimedCel *timed)
{
  return anim_art_get_frame (timed->compiled->art, timed->frame);
}

AnimSize
anim_tiles_measure (const GPtrArray *cels)
{
  AnimSize tile = { 1, 1 };

  for (guint i = 0; i < cels->len; i++)
    {
      const AnimFrame *frame = get_frame (cels->pdata[i]);

      tile = (AnimSize){ MAX (tile.width, frame->width), MAX (tile.height, frame->height) };
    }
  return tile;
}

AnimRect
anim_tiles_place (AnimSize tile, const AnimTimedCel *timed)
{
  const AnimFrame *frame = get_frame (timed);

  return (AnimRect){ (tile.width - frame->width) / 2, tile.height - frame->height, frame->width,
                     frame->height };
}

/* Where so many tiles of @side end, with the padding after them. */
static int
span (const AnimTileLayout *layout, int side, gint64 count)
{
  gint64 end = layout->padding + count * (side + 2 * layout->extrude + layout->padding);

  return (int) MIN (end, G_MAXINT);
}

AnimSize
anim_tiles_get_size (const AnimTileLayout *layout, guint count)
{
  return (AnimSize){ span (layout, layout->tile.width, layout->columns),
                     span (layout, layout->tile.height, (count - 1) / layout->columns + 1) };
}

static gboolean
draw_tile (AnimImage *image,
           const AnimTileLayout *layout,
           int index,
           const AnimTimedCel *timed,
           GError **error)
{
  g_autoptr (AnimImage) picture = anim_timed_cel_render (timed, error);
  AnimRect place = anim_tiles_place (layout->tile, timed);
  AnimRect tile = { span (layout, layout->tile.width, index % layout->columns) + layout->extrude,
                    span (layout, layout->tile.height, index / layout->columns) + layout->extrude,
                    layout->tile.width, layout->tile.height };

  if (picture == NULL)
    return FALSE;
  anim_image_copy (image, tile.x + place.x, tile.y + place.y, picture,
                   (AnimRect){ 0, 0, place.width, place.height });
  anim_image_extrude (image, tile, layout->extrude);
  return TRUE;
}

GBytes *
anim_tiles_draw (AnimExport *export,
                 const AnimRecord *record,
                 const AnimTileLayout *layout,
                 const GPtrArray *cels,
                 GError **error)
{
  AnimSize size = anim_tiles_get_size (layout, cels->len);
  g_autoptr (AnimImage) image = anim_image_new (size.width, size.height, error);

  if (image == NULL)
    {
      g_prefix_error (error, _ ("The frames of “%s” don’t fit in one picture: "), record->name);
      return NULL;
    }
  for (guint i = 0; i < cels->len; i++)
    if (!draw_tile (image, layout, (int) i, cels->pdata[i], error) ||
        !anim_export_step (export, 0, 0, error))
      return NULL;
  return anim_png_encode (image, error);
}
