/* Making skins, and recolouring sprites. */

#include <string.h>

#include "document/anim-palette.h"
#include "document/anim-slicing.h"
#include "document/characters/anim-skinning.h"
#include "document/reload/anim-reload.h"
#include "support/project-text.h"

#define BODY "rrrrrrrrgg/ggrrrrrrrr"

/* A letter is a square of red, green or blue, a dot is clear, and a slash ends a row. */
static AnimSprite *
new_sprite (const char *name, const char *letters, int scale)
{
  gint64 width = (gint64) strcspn (letters, "/"),
         height = ((gint64) strlen (letters) + 1) / (width + 1);
  g_autoptr (AnimImage) image = anim_image_new (width * scale, height * scale, NULL);
  g_autoptr (AnimArt) art = anim_art_new ();
  AnimSprite *sprite = anim_record_new (&anim_sprite_kind, name);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        char letter = letters[y / scale * (width + 1) + x / scale];

        for (int i = 0; i < 4; i++)
          anim_image_pixel (image, x, y)[i] = (i < 3 ? letter == "rgb"[i] : letter != '.') * 255;
      }
  anim_art_add_image (art, image);
  anim_record_set (&sprite->record, "File", "/art.png", NULL);
  anim_sprite_set_source (sprite, art, NULL);
  return sprite;
}

static AnimSnapshot *
new_hero (void)
{
  g_autoptr (AnimSnapshot) start =
      project_text_parse ("[Project]\nVersion=2\n[Character hero]\n"
                          "[Animation hero/walk]\nSprite=body\nFrames=1;0;\nBox hurt=0,0,1x1\n"
                          "[Facing N hero/walk]\nSprite=back\nFrames=0;0;\n");
  g_autoptr (AnimDraft) draft = anim_draft_new (start);
  AnimSprite *body = new_sprite ("body", BODY, 1);

  anim_sprite_set_grid (body, (AnimSheetGrid){ 10, 1 });
  anim_draft_add (draft, new_sprite ("stranger", "r", 1));
  anim_draft_add (draft, new_sprite ("back", "bb", 1));
  anim_draft_add (draft, body);
  return anim_draft_finish (draft);
}

static gconstpointer
get_hero (const AnimSnapshot *snapshot)
{
  return anim_snapshot_next (snapshot, &anim_character_kind, NULL);
}

static void
assert_key (const AnimSnapshot *snapshot,
            const AnimKind *kind,
            const char *name,
            const char *key,
            const char *expected)
{
  g_autofree char *text = anim_record_get (anim_snapshot_find (snapshot, kind, name), key);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_guesses (void)
{
  static const struct
  {
    const char *name, *letters;
    int scale;
    const char *host, *grid, *layer;
  } skins[] = {
    { "orc", ".gggggggg./.gggggggg.", 1, "Sprite body", "10x1", "0" },
    { "cap", "bb......../bb........", 1, "Sprite body", "10x1", "1" },
    { "mail", "..bbbbbb../..bbbbbb..", 1, "Sprite body", "10x1", "2" },
    { "belt", "....bb..../....bb....", 1, "Sprite body", "10x1", "3" },
    { "hood", "gg......../gg........", 1, "Sprite body", "10x1", "1" },
    { "giant", BODY, 3, "Sprite body", "30x3", "0" },
    { "spine", "gg", 1, "Sprite back", "", "0" },
  };
  g_autoptr (AnimSnapshot) before = new_hero ();
  g_autoptr (GPtrArray) hosts = anim_character_list_sprites (get_hero (before), before);
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (AnimSnapshot) after = NULL;

  g_assert_cmpuint (hosts->len, ==, 2);
  for (gsize i = 0; i < G_N_ELEMENTS (skins); i++)
    {
      AnimSprite *sprite = new_sprite (skins[i].name, skins[i].letters, skins[i].scale);
      const AnimSprite *host = anim_skin_choose_host (hosts, sprite->source);

      anim_sprite_slice_like (sprite, host);
      anim_draft_add (draft, sprite);
      anim_character_add_skin (draft, get_hero (before), host, sprite);
    }

  after = anim_draft_finish (draft);
  for (gsize i = 0; i < G_N_ELEMENTS (skins); i++)
    {
      g_autofree char *name = g_strconcat ("hero/", skins[i].name, NULL);

      assert_key (after, &anim_sprite_kind, skins[i].name, "Grid", skins[i].grid);
      assert_key (after, &anim_skin_kind, name, skins[i].host, skins[i].name);
      assert_key (after, &anim_skin_kind, name, "Layer", skins[i].layer);
    }
}

static void
test_copies (void)
{
  g_autoptr (AnimSnapshot) before = new_hero ();
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (AnimSnapshot) after = NULL;

  anim_character_add_copied_skin (draft, get_hero (before), "red");
  anim_character_add_copied_skin (draft, get_hero (before), "red");
  after = anim_draft_finish (draft);
  assert_key (after, &anim_skin_kind, "hero/red", "Sprite back", "back red");
  assert_key (after, &anim_skin_kind, "hero/red 2", "Sprite body", "body red 2");
  assert_key (after, &anim_sprite_kind, "body red 2", "Grid", "10x1");
  g_assert_cmpuint (anim_snapshot_count (after, &anim_animation_kind), ==, 1);
}

static const AnimSprite *
swap (AnimSnapshot **snapshot, guint32 from, guint32 to)
{
  g_autoptr (AnimSnapshot) before = *snapshot;
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  const AnimRecord *body = anim_snapshot_find (before, &anim_sprite_kind, "body");

  anim_sprite_set_swap (anim_draft_edit (draft, body->id), from, to);
  *snapshot = anim_draft_finish (draft);
  return anim_snapshot_get (*snapshot, NULL, body->id);
}

/* The project has been saved, so its cels know their drawings. */
static void
test_recolor (void)
{
  g_autoptr (AnimSnapshot) unsaved = new_hero ();
  g_autoptr (AnimSnapshot) snapshot = anim_reload_stamp (unsaved);
  g_autoptr (GPtrArray) sprites = g_ptr_array_new ();
  g_autoptr (GArray) colors = NULL, one = NULL;
  const AnimSprite *body;
  guint32 color;

  swap (&snapshot, 0xff0000, 0x123456);
  swap (&snapshot, 0x00ff00, 0xff0000);
  swap (&snapshot, 0xff0000, 0x00ff00);
  assert_key (snapshot, &anim_sprite_kind, "body", "Recolour", "#00ff00:#ff0000;#ff0000:#00ff00;");
  assert_key (snapshot, &anim_animation_kind, "hero/walk", "Frames", "1;0;");
  assert_key (snapshot, &anim_animation_kind, "hero/walk", "Review", "");

  body = swap (&snapshot, 0xff0000, 0xff0000);
  g_assert_true (anim_sprite_get_plain_color (body, 1, 0, 0, &color));
  g_assert_cmphex (color, ==, 0x00ff00);
  g_assert_cmphex (anim_sprite_get_swap (body, color), ==, 0xff0000);
  g_assert_false (anim_sprite_get_plain_color (body, 0, 0, 1, &color));

  g_ptr_array_add (sprites, (gpointer) body);
  colors = anim_sprites_list_colors (sprites, 9);
  one = anim_sprites_list_colors (sprites, 1);
  g_assert_cmpmem (colors->data, colors->len * sizeof color, ((guint32[]){ 0xff0000, 0x00ff00 }),
                   2 * sizeof color);
  g_assert_cmpmem (one->data, one->len * sizeof color, &color, sizeof color);

  g_assert_null (swap (&snapshot, 0x00ff00, 0x00ff00)->recolor);
}

static void
test_shared_sprite (void)
{
  g_autoptr (AnimSnapshot) start = project_text_parse (
      "[Project]\nVersion=2\n[Sprite body]\nFile=a.png\n[Sprite blue]\nFile=a.png\n"
      "[Skin a]\nSprite body=blue\n[Skin b]\nSprite body=blue\n");
  g_autoptr (AnimDraft) draft = anim_draft_new (start);
  const AnimRecord *a = anim_snapshot_find (start, &anim_skin_kind, "a");
  const AnimRecord *b = anim_snapshot_find (start, &anim_skin_kind, "b");
  const AnimRecord *blue = anim_snapshot_find (start, &anim_sprite_kind, "blue");
  g_autoptr (AnimSnapshot) result = NULL;
  g_autofree char *text = NULL;

  g_assert_cmpuint (anim_skin_own_sprite (draft, b->id, blue->id), !=, blue->id);
  g_assert_cmpuint (anim_skin_own_sprite (draft, a->id, blue->id), ==, blue->id);
  text = project_text_format (result = anim_draft_finish (draft));
  g_assert_nonnull (strstr (text, "[Skin a]\nSprite body=blue\n\n[Skin b]\nSprite body=blue 2\n"));
}

static void
test_shades (void)
{
  static const guint32 all[] = { 0xc80000, 0x640000, 0x00c800, 0x5a5a5a };
  g_autoptr (GArray) colors = g_array_new (FALSE, FALSE, sizeof (guint32));
  AnimSprite *sprite = anim_record_new (&anim_sprite_kind, "s");

  g_array_append_vals (colors, all, G_N_ELEMENTS (all));
  anim_sprite_swap_shades (sprite, colors, 0xc80000, 0x0000c8);
  g_assert_cmphex (anim_sprite_get_swap (sprite, 0x640000), ==, 0x000064);
  g_assert_cmpuint (sprite->recolor->len, ==, 2);
  anim_sprite_swap_shades (sprite, colors, 0xc80000, 0xc80000);
  g_assert_null (sprite->recolor);
  anim_record_unref (&sprite->record);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/skinning/guesses", test_guesses);
  g_test_add_func ("/skinning/copies", test_copies);
  g_test_add_func ("/skinning/recolor", test_recolor);
  g_test_add_func ("/skinning/shared-sprite", test_shared_sprite);
  g_test_add_func ("/skinning/shades", test_shades);
  return g_test_run ();
}
