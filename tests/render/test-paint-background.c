/* What is painted behind the art, on the stage and in a thumbnail. */

#include "render/anim-paint-background.h"
#include "support/project-text.h"

#define WIDTH 8

static guint32 pixels[WIDTH];

static cairo_t *
begin (void)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, WIDTH, 1, sizeof pixels);
  cairo_t *cr = cairo_create (surface);

  memset (pixels, 0, sizeof pixels);
  cairo_surface_destroy (surface);
  return cr;
}

static AnimArt *
new_art (guint32 left, guint32 right)
{
  g_autoptr (AnimImage) image = anim_image_new (2, 1, NULL);
  const guint32 colors[] = { GUINT32_TO_BE (left), GUINT32_TO_BE (right) };
  AnimArt *art = anim_art_new ();

  memcpy (image->pixels, colors, sizeof colors);
  anim_art_add_image (art, image);
  return art;
}

/* Its middle is at 1 in the world, so it covers 0 to 2, which is 1 to 7 in the widget. */
static void
test_backdrop (void)
{
  const guint32 red = 0xffff0000, green = 0xff00ff00, blue = 0xff0000ff;
  const guint32 expected[WIDTH] = { green, red, red, red, blue, blue, blue, green };
  g_autoptr (AnimArt) art = new_art (0xff0000ff, 0x0000ffff);
  AnimTheme theme = anim_theme_make (NULL, FALSE, FALSE);
  cairo_t *cr = begin ();

  anim_paint_background (cr, &theme, &(AnimBackground){ TRUE, { 0, 1, 0 }, art, 1, 0 },
                         &(cairo_matrix_t){ 3, 0, 0, 3, 1, 0 });
  cairo_destroy (cr);
  g_assert_cmpmem (pixels, sizeof pixels, expected, sizeof expected);
}

/* Whether there is paint beside a thumbnail of those two colours. */
static gboolean
has_mat (guint32 left, guint32 right)
{
  g_autoptr (AnimSnapshot) bare =
      project_text_parse ("[Project]\nVersion=2\n[Animation a]\nSprite=s\n");
  g_autoptr (AnimDraft) draft = anim_draft_new (bare);
  g_autoptr (AnimArt) art = new_art (left, right);
  AnimSprite *sprite = anim_record_new (&anim_sprite_kind, "s");
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autoptr (AnimCompiled) compiled = NULL;
  cairo_t *cr = begin ();

  anim_sprite_set_source (sprite, art, NULL);
  anim_draft_add (draft, sprite);
  snapshot = anim_draft_finish (draft);
  compiled = anim_compile (snapshot, anim_snapshot_find (snapshot, &anim_animation_kind, "a"));
  anim_paint_thumbnail (cr, compiled, 0, (AnimRect){ 0, 0, 2, 1 }, (AnimRect){ 0, 0, WIDTH, 1 });
  cairo_destroy (cr);
  return pixels[2] != 0;
}

static void
test_mat (void)
{
  g_assert_true (has_mat (0xffffffff, 0xfff8e0ff));
  g_assert_true (has_mat (0x000000ff, 0x101018ff));
  g_assert_false (has_mat (0xffffffff, 0x000000ff));
  g_assert_false (has_mat (0x0000ffff, 0x0000ffff));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paint-background/backdrop", test_backdrop);
  g_test_add_func ("/paint-background/mat", test_mat);
  return g_test_run ();
}
