#include "formats/aseprite/anim-ase-composite.h"

#include <glib/gi18n.h>

#include "formats/aseprite/anim-ase-unpack.h"

typedef struct
{
  const AnimAseFile *file;
  AnimAseUnpacker *unpacker;
  const AnimAsePalette *palette;
  AnimRect area; /* the part of the canvas that the frame's cels cover */
} Painter;

/* A cel, or a group that is flattened alone, among the things that are laid on one image. */
typedef struct
{
  int layer, place, z;
  gboolean background;
  const AnimAseCel *const *cels;
  guint n_cels;
} Item;

/* A cel's z-index moves it by so many layers, and wins a tie. Nothing goes under the background.
 * When groups blend, only the members of its own group count, and a group is one of them. */
static int
compare_items (gconstpointer a, gconstpointer b)
{
  const Item *x = a, *y = b;

  if (x->background != y->background)
    return y->background - x->background;
  if (x->place + x->z != y->place + y->z)
    return (x->place + x->z) - (y->place + y->z);
  return x->z - y->z;
}

/* @layer, or when groups blend, the one of its groups that lies directly in @group. */
static int
find_member (const AnimAseFile *file, int layer, int group)
{
  while (file->groups_blend && anim_ase_file_get_layer (file, layer)->parent != group)
    layer = anim_ase_file_get_layer (file, layer)->parent;
  return layer;
}

static GArray *
plan_items (const AnimAseFile *file, const AnimAseCel *const *cels, guint n_cels, int group)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  for (guint i = 0; i < n_cels; i++)
    {
      int member = find_member (file, cels[i]->layer, group);
      Item *last = items->len > 0 ? &g_array_index (items, Item, items->len - 1) : NULL;
      const AnimAseLayer *layer = anim_ase_file_get_layer (file, member);
      Item item = { member,
                    file->groups_blend ? layer->place : member,
                    member == cels[i]->layer ? cels[i]->z : 0,
                    layer->background,
                    cels + i,
                    1 };

      if (last != NULL && last->layer == member)
        last->n_cels++;
      else
        g_array_append_val (items, item);
    }
  g_array_sort (items, compare_items);
  return items;
}

static AnimImage *paint_group (
    Painter *painter, const AnimAseCel *const *cels, guint n_cels, int group, GError **error);

static gboolean
paint_item (Painter *painter, const Item *item, AnimImage *canvas, GError **error)
{
  const AnimAseLayer *layer = anim_ase_file_get_layer (painter->file, item->layer);
  g_autoptr (AnimImage) image = NULL;
  AnimRect area = painter->area;
  int opacity = layer->opacity;

  if (layer->is_group)
    image = paint_group (painter, item->cels, item->n_cels, item->layer, error);
  else
    {
      area = anim_ase_cel_get_area (painter->file, item->cels[0]);
      opacity = anim_blend_scale (opacity, item->cels[0]->opacity);
      image = anim_ase_unpack_cel (painter->unpacker, item->cels[0], painter->palette, error);
      if (image == NULL)
        g_prefix_error (error, _ ("layer “%s”: "), layer->name);
    }

  for (int y = 0; image != NULL && y < area.height; y++)
    anim_blend_row (
        anim_image_pixel (canvas, area.x - painter->area.x, area.y - painter->area.y + y),
        anim_image_pixel (image, 0, y), area.width, layer->mode, opacity);
  return image != NULL;
}

/* @cels are by rising layer, and all inside @group, which is -1 for the whole sprite. */
static AnimImage *
paint_group (
    Painter *painter, const AnimAseCel *const *cels, guint n_cels, int group, GError **error)
{
  g_autoptr (GArray) items = plan_items (painter->file, cels, n_cels, group);
  g_autoptr (AnimImage) canvas =
      anim_image_new (MAX (painter->area.width, 1), MAX (painter->area.height, 1), error);

  for (guint i = 0; canvas != NULL && i < items->len; i++)
    if (!paint_item (painter, &g_array_index (items, Item, i), canvas, error))
      return NULL;
  return g_steal_pointer (&canvas);
}

/* The cels of @frame that show, with the area that they cover. */
static GPtrArray *
gather_cels (const AnimAseFile *file,
             const AnimAseFrame *frame,
             const gboolean *drawn,
             AnimRect *area)
{
  GPtrArray *cels = g_ptr_array_new ();

  *area = (AnimRect){ 0 };
  for (guint i = 0; i < frame->n_cels; i++)
    {
      AnimAseCel *cel = anim_ase_file_get_cel (file, frame, i);
      AnimRect covered = anim_ase_cel_get_area (file, cel);

      if (drawn[cel->layer] && anim_ase_file_get_layer (file, cel->layer)->is_art &&
          covered.width > 0)
        {
          g_ptr_array_add (cels, cel);
          *area = anim_rect_unite (*area, covered);
        }
    }
  return cels;
}

/* Equal for frames that are drawn from the same things in the same way. */
static GBytes *
describe (const GPtrArray *cels, const AnimAsePalette *palette)
{
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "%p", (const void *) palette);
  for (guint i = 0; i < cels->len; i++)
    {
      const AnimAseCel *cel = cels->pdata[i];

      g_string_append_printf (out, " %p,%d,%d,%d,%d", (const void *) cel->block.data, cel->x,
                              cel->y, cel->z, cel->opacity);
    }
  return g_string_free_to_bytes (out);
}

gboolean
anim_ase_composite (const AnimAseFile *file,
                    const gboolean *drawn,
                    AnimImport *import,
                    GError **error)
{
  g_autoptr (AnimAseUnpacker) unpacker = anim_ase_unpacker_new (file);
  g_autoptr (GHashTable) painted =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                             (GDestroyNotify) anim_image_unref);

  for (guint i = 0; i < file->frames->len; i++)
    {
      const AnimAseFrame *frame = &g_array_index (file->frames, AnimAseFrame, i);
      Painter painter = { file, unpacker, frame->palette };
      g_autoptr (GPtrArray) cels = gather_cels (file, frame, drawn, &painter.area);
      g_autoptr (GBytes) description = describe (cels, frame->palette);
      AnimImage *image = g_hash_table_lookup (painted, description);

      if (!anim_import_step (import, i, file->frames->len, error))
        return FALSE;
      if (image == NULL)
        {
          image = paint_group (&painter, (const AnimAseCel **) cels->pdata, cels->len, -1, error);
          if (image == NULL)
            {
              g_prefix_error (error, _ ("Frame %d: "), (int) i);
              return FALSE;
            }
          g_hash_table_insert (painted, g_steal_pointer (&description), image);
        }

      anim_art_add_frame (import->art,
                          &(AnimFrame){
                              .image = image,
                              .area = { 0, 0, painter.area.width, painter.area.height },
                              .x = painter.area.x,
                              .y = painter.area.y,
                              .width = file->width,
                              .height = file->height,
                          });
    }
  return TRUE;
}
