/* UsedOnly: which frames are packed, and that each keeps its number. */

#include "formats/anim-open.h"
#include "formats/export/anim-atlas.h"
#include "support/exported.h"
#include "support/scratch.h"

#define SPRITE(name) "[Sprite " name "]\nFile=s.png\nGrid=8x8\n"

/* clang-format off */
static const char project[] =
  "[Project]\nVersion=2\n"
  SPRITE ("body") SPRITE ("side") SPRITE ("hat") SPRITE ("orc") SPRITE ("glow") SPRITE ("spare")
  "[Character hero]\nMirrored=true\n"
  "[Animation hero/walk]\nSprite=body\nFrames=1;\nFacing=S\nPoint hand=0:1,1;\nAttach hand=spark\n"
  "[Facing E hero/walk]\nSprite=side\nFrames=2;\n"
  "[Facing N hero/walk]\nFrames=3;\n"
  "[Animation hero/jump]\nSprite=body\nFrames=0;\nShadow=true\n"
  "[Animation spark]\nSprite=glow\nFrames=6;7;\n"
  "[Animation back]\nMirror=spark\n"
  "[Skin hero/hat]\nLayer=1\nSprite side=hat\n"
  "[Skin hero/orc]\nSprite body=orc\nSprite orc=spare\n";
/* clang-format on */

/* For each sprite, the frames that have just their pixels on a page. The others must be clear. */
static void
assert_packed (const char *format, const char *options, const char *expected)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (AnimImage) page = NULL;
  g_autoptr (GString) found = g_string_new (NULL);
  const AnimAtlas *atlas;

  scratch_write_sheet (scratch, "s.png", 8);
  opened = anim_open (scratch_write (scratch, "p.animproj", project, -1), NULL, NULL, NULL, NULL);
  export = exported_try (opened->snapshot, format, options, NULL);
  atlas = export->atlases->pdata[0];
  page = exported_get_image (export, anim_atlas_get_page (atlas, 0)->name);
  for (guint i = 0; i < export->sprites->len; i++)
    {
      const AnimSprite *sprite = export->sprites->pdata[i];

      g_string_append_printf (found, " %s:", sprite->record.name);
      for (int number = 0; number < 8; number++)
        {
          const AnimAtlasFrame *frame = anim_atlas_get_frame (atlas, sprite, number);
          g_autoptr (AnimImage) own =
              anim_frame_flatten (anim_art_get_frame (sprite->art, number), NULL);
          g_autoptr (AnimImage) packed = anim_image_new (frame->width, frame->height, NULL);

          g_assert_true (frame->width == 8 && frame->height == 8);
          anim_image_copy (packed, frame->x, frame->y, page, frame->area);
          if (memcmp (packed->pixels, own->pixels, (gsize) 8 * 8 * 4) == 0)
            g_string_append_printf (found, "%d", number);
          else
            g_assert_cmpint (anim_image_find_content (packed, (AnimRect){ 0, 0, 8, 8 }).width, ==,
                             0);
        }
    }
  g_assert_cmpstr (found->str + 1, ==, expected);
}

static void
test_players (void)
{
  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if (((*format)->uses & ANIM_USES_USED_ONLY) && ((*format)->holds & ANIM_HOLDS_SKINS))
      {
        assert_packed ((*format)->id, "UsedOnly=true",
                       "body:0134 side:2 hat:2 orc:0134 glow:67 spare:");
        assert_packed ((*format)->id, "UsedOnly=true Trim=false Merge=false Animation=hero/walk",
                       "body:13 side:2 hat:2 orc:13 glow:67 spare:");
      }
}

static void
test_others (void)
{
  assert_packed ("aseprite-json", "UsedOnly=true Animation=hero/walk", "body:13 side:2 glow:67");
  assert_packed ("json", "Animation=back", "glow:01234567");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/used-frames/players", test_players);
  g_test_add_func ("/used-frames/others", test_others);
  return g_test_run ();
}
