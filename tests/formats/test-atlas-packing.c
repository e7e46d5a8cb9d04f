/* The atlas that exports share, against a checker that looks at every pixel. */

#include "formats/export/anim-atlas.h"
#include "support/exported.h"

#define N_FRAMES 14

static const AnimAtlas *
get_atlas (const AnimExport *export)
{
  g_assert_cmpuint (export->atlases->len, ==, 1);
  return export->atlases->pdata[0];
}

static const AnimAtlasFrame *
get_frame (const AnimExport *export, int frame)
{
  return anim_atlas_get_frame (get_atlas (export), export->sprites->pdata[0], frame);
}

static gboolean
contains (AnimRect rect, int x, int y)
{
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static AnimRect
grow (AnimRect rect, int by)
{
  return (AnimRect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}

/* Frames are views into a sparse sheet, so that some are alike and some are empty. */
static AnimArt *
make_art (GRand *random)
{
  g_autoptr (AnimImage) sheet = anim_image_new (12, 12, NULL);
  AnimArt *art = anim_art_new ();

  for (int i = 0; i < 12 * 12; i++)
    if (g_rand_int_range (random, 0, 4) == 0)
      memcpy (sheet->pixels + (gsize) i * 4, drawing_get_color ("rgh"[i % 3]), 4);

  for (int i = 0; i < N_FRAMES; i++)
    {
      int largest = i % 2 == 0 ? 3 : 9;
      AnimFrame frame = { sheet,
                          { g_rand_int_range (random, 0, 4), g_rand_int_range (random, 0, 4),
                            g_rand_int_range (random, 1, largest),
                            g_rand_int_range (random, 1, largest) },
                          g_rand_int_range (random, 0, 2),
                          g_rand_int_range (random, 0, 2) };

      frame.width = frame.x + frame.area.width + g_rand_int_range (random, 0, 2);
      frame.height = frame.y + frame.area.height + g_rand_int_range (random, 0, 2);
      anim_art_add_frame (art, &frame);
    }
  return art;
}

/* The page and the entry make the whole canvas again, from no more than trimming allows. */
static void
assert_frame (const AnimExport *export, int number, const GPtrArray *pages)
{
  const AnimSprite *sprite = export->sprites->pdata[0];
  g_autoptr (AnimImage) canvas =
      anim_frame_flatten (anim_art_get_frame (sprite->art, number), NULL);
  const AnimAtlasFrame *frame = get_frame (export, number);
  AnimRect kept = { frame->x, frame->y, frame->area.width, frame->area.height };
  int edges = 0;

  g_assert_true (frame->width == canvas->width && frame->height == canvas->height);
  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        const guint8 *found = drawing_get_color ('.');

        if (frame->page >= 0 && contains (kept, x, y))
          found = anim_image_pixel (pages->pdata[frame->page], frame->area.x + x - kept.x,
                                    frame->area.y + y - kept.y);
        g_assert_cmpmem (found, 4, anim_image_pixel (canvas, x, y), 4);
        if (found[3] != 0)
          edges |= (x == kept.x) | (y == kept.y) << 1 | (x == kept.x + kept.width - 1) << 2 |
                   (y == kept.y + kept.height - 1) << 3;
      }

  if (export->target->trim)
    g_assert_cmpint (edges, ==, frame->page >= 0 ? 15 : 0);
  else
    g_assert_true (kept.width == canvas->width && kept.height == canvas->height);
}

static gboolean
share_rectangle (const AnimAtlasFrame *a, const AnimAtlasFrame *b)
{
  return a->page == b->page && memcmp (&a->area, &b->area, sizeof a->area) == 0;
}

static gboolean
look_alike (const AnimAtlasFrame *a, const AnimAtlasFrame *b, const GPtrArray *pages)
{
  gboolean alike = a->area.width == b->area.width && a->area.height == b->area.height;

  for (int y = 0; alike && y < a->area.height; y++)
    alike = memcmp (anim_image_pixel (pages->pdata[a->page], a->area.x, a->area.y + y),
                    anim_image_pixel (pages->pdata[b->page], b->area.x, b->area.y + y),
                    (gsize) a->area.width * 4) == 0;
  return alike;
}

/* A pixel is of one frame, or its extrusion, and far enough from all others; or it is clear.
 * Returns whether it is in a frame's rectangle. */
static gboolean
assert_page_pixel (const AnimExport *export, int page, const AnimImage *image, int x, int y)
{
  const AnimTarget *target = export->target;
  const AnimAtlasFrame *owner = NULL;
  const guint8 *wanted = drawing_get_color ('.');

  for (int i = 0; i < N_FRAMES; i++)
    if (get_frame (export, i)->page == page &&
        contains (grow (get_frame (export, i)->area, target->extrude), x, y))
      owner = get_frame (export, i);

  if (owner != NULL)
    {
      AnimRect area = owner->area;

      wanted = anim_image_pixel (image, CLAMP (x, area.x, area.x + area.width - 1),
                                 CLAMP (y, area.y, area.y + area.height - 1));
      g_assert_true (contains (
          grow ((AnimRect){ 0, 0, image->width, image->height }, -target->padding), x, y));
      for (int i = 0; i < N_FRAMES; i++)
        if (get_frame (export, i)->page == page && !share_rectangle (get_frame (export, i), owner))
          g_assert_false (contains (
              grow (get_frame (export, i)->area, target->extrude + target->padding), x, y));
    }
  g_assert_cmpmem (anim_image_pixel (image, x, y), 4, wanted, 4);
  return owner != NULL && contains (owner->area, x, y);
}

static AnimImage *
assert_page (const AnimExport *export, int number)
{
  const AnimAtlasPage *page = anim_atlas_get_page (get_atlas (export), number);
  AnimImage *image = exported_get_image (export, page->name);
  int used = 0;

  g_assert_true (image->width == page->width && image->height == page->height);
  g_assert_cmpint (MAX (page->width, page->height), <=, export->target->max_size);
  if (export->target->power_of_two)
    g_assert_cmpint ((page->width & (page->width - 1)) | (page->height & (page->height - 1)), ==,
                     0);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      used += assert_page_pixel (export, number, image, x, y);
  g_assert_cmpint (page->used, ==, used);
  return image;
}

static void
assert_atlas (const AnimExport *export)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_image_unref);

  for (guint i = 0; i < get_atlas (export)->pages->len; i++)
    g_ptr_array_add (pages, assert_page (export, (int) i));

  for (int i = 0; i < N_FRAMES; i++)
    {
      const AnimAtlasFrame *frame = get_frame (export, i);

      assert_frame (export, i, pages);
      for (int j = 0; j < i && frame->page >= 0; j++)
        g_assert_cmpint (share_rectangle (frame, get_frame (export, j)), ==,
                         export->target->merge && look_alike (frame, get_frame (export, j), pages));
    }
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint most_pages = 0;

  for (int round = 0; round < 8 * 9 * 2; round++)
    {
      g_autoptr (AnimSnapshot) snapshot = exported_project_new (make_art (random), "");
      g_autofree char *options = g_strdup_printf (
          "Trim=%s Merge=%s PowerOfTwo=%s Padding=%d Extrude=%d MaxSize=%d",
          round & 1 ? "yes" : "no", round & 2 ? "yes" : "no", round & 4 ? "yes" : "no",
          round / 8 % 3, round / 24 % 3, g_rand_int_range (random, round & 4 ? 32 : 18, 48));
      g_autoptr (AnimExport) export = exported_try (snapshot, "json", options, NULL);
      g_autoptr (AnimExport) again = exported_try (snapshot, "json", options, NULL);

      assert_atlas (export);
      exported_assert_losses (export, "");
      most_pages = MAX (most_pages, get_atlas (export)->pages->len);
      for (guint i = 0; i < export->files->len; i++)
        g_assert_true (g_bytes_equal (((AnimBlob *) export->files->pdata[i])->bytes,
                                      ((AnimBlob *) again->files->pdata[i])->bytes));
    }
  g_assert_cmpint (most_pages, >, 2);
}

static void
test_extrusion (void)
{
  g_autoptr (AnimExport) export =
      exported_new ("json", "Padding=0 Extrude=1",
                    "......../......../......../...rr.../...rr.../......../......../........", "");

  exported_assert_image (export, "p-atlas.png", "rrrr/rrrr/rrrr/rrrr");
  g_assert_cmpmem (get_frame (export, 0), sizeof (AnimAtlasFrame),
                   (&(AnimAtlasFrame){ 0, { 1, 1, 2, 2 }, 3, 3, 8, 8 }), sizeof (AnimAtlasFrame));
}

static void
test_padding (void)
{
  g_autoptr (AnimExport) export = exported_new ("json", "Padding=1", "r g b w", "");

  exported_assert_image (export, "p-atlas.png", "...../.r.g./...../.b.w./.....");
}

static void
test_oversized (void)
{
  g_autofree char *wide = g_strnfill (70, 'r');
  g_autofree char *drawings = g_strconcat ("g ", wide, " b", NULL);
  g_autoptr (AnimExport) export = exported_new ("json", "Padding=0 MaxSize=64", drawings, "");

  exported_assert_files (export, "p-atlas.png p-atlas-2.png p.json");
  exported_assert_image (export, "p-atlas.png", wide);
  exported_assert_losses (export, "page-too-large");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/atlas-packing/random", test_random);
  g_test_add_func ("/atlas-packing/extrusion", test_extrusion);
  g_test_add_func ("/atlas-packing/padding", test_padding);
  g_test_add_func ("/atlas-packing/oversized", test_oversized);
  return g_test_run ();
}
