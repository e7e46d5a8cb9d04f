/* A thumbnail shows the same pixels as the player's parts, whatever is worn. */

#include "render/anim-paint-worn.h"
#include "support/drawings.h"
#include "support/project-text.h"

#define WIDTH 6

static AnimSnapshot *
new_project (void)
{
  static const char *const arts[][2] = {
    { "body", ".rr.r." }, { "orc", ".ggg.." }, { "hat", "b.b" }, { "cape", "hh.hhh" }
  };
  g_autoptr (AnimSnapshot) bare = project_text_parse (
      "[Project]\nVersion=2\n[Animation right]\nSprite=body\n[Animation left]\nMirror=right\n"
      "[Animation flash]\nSprite=cape\nTweens=tint #33ffff 0.5 to 0.5 over 1t\n"
      "[Skin orc]\nSprite body=orc\n[Skin hat]\nLayer=1\nSprite body=hat\n"
      "[Skin cape]\nLayer=-1\nSprite body=cape\n");
  g_autoptr (AnimDraft) draft = anim_draft_new (bare);

  for (gsize i = 0; i < G_N_ELEMENTS (arts); i++)
    {
      AnimSprite *sprite = anim_record_new (&anim_sprite_kind, arts[i][0]);
      g_autoptr (AnimImage) image = drawing_to_image (arts[i][1]);
      g_autoptr (AnimArt) art = anim_art_new ();

      anim_art_add_image (art, image);
      anim_sprite_set_source (sprite, art, NULL);
      anim_draft_add (draft, sprite);
    }
  return anim_draft_finish (draft);
}

static void
paint (const AnimPlaythrough *playthrough, gboolean thumbnail, guint32 pixels[WIDTH])
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, WIDTH, 1, WIDTH * sizeof *pixels);
  cairo_t *cr = cairo_create (surface);
  AnimPlayer player = anim_playthrough_seek (playthrough, 0, 0);
  AnimRect canvas = { 0, 0, WIDTH, 1 };

  if (thumbnail)
    anim_paint_worn_thumbnail (cr, &player, playthrough->first, 0, canvas, canvas);
  else
    anim_paint_parts (cr, &player, 1);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_outfits (void)
{
  g_autoptr (AnimSnapshot) snapshot = new_project ();

  for (int outfit = 0; outfit < 16; outfit++)
    {
      g_autoptr (AnimPlaythrough) playthrough =
          anim_playthrough_new (snapshot, anim_snapshot_find (snapshot, &anim_animation_kind,
                                                              outfit & 8 ? "left" : "right"));
      guint32 thumbnail[WIDTH] = { 0 }, parts[WIDTH] = { 0 };
      const AnimSkin *skin = NULL;

      for (int bit = 1; (skin = anim_snapshot_next (snapshot, &anim_skin_kind, skin)); bit <<= 1)
        if (outfit & bit)
          anim_playthrough_wear (playthrough, 0, skin);
      paint (playthrough, TRUE, thumbnail);
      paint (playthrough, FALSE, parts);
      g_assert_cmphex (parts[outfit & 8 ? 3 : 2], !=, 0);
      g_assert_cmpmem (thumbnail, sizeof thumbnail, parts, sizeof parts);
    }
}

/* Red at an alpha of 128 keeps that, and 60% of its red. */
static void
test_tint (void)
{
  g_autoptr (AnimSnapshot) snapshot = new_project ();
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, anim_snapshot_find (snapshot, &anim_animation_kind, "flash"));
  guint32 pixels[WIDTH] = { 0 };

  paint (playthrough, FALSE, pixels);
  g_assert_cmphex (pixels[1], ==, 0x804d0000);
  g_assert_cmphex (pixels[2], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paint-worn/outfits", test_outfits);
  g_test_add_func ("/paint-worn/tint", test_tint);
  return g_test_run ();
}
